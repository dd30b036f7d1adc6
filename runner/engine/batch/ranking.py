"""Ordering the units of each battle, and choosing one, with the help of the dice."""

import numpy as np

from runner import limits
from runner.dice.arrays import Ints, Keys, max_of
from runner.dice.keyed import below

_UNIT_BITS = 12
_TIE_BITS = 32


def ranked(scores: Ints, bits: Keys) -> Ints:
    """The rows of each column, from the highest score down. The low half of `bits` breaks ties."""
    # Sorting one number that holds the score, the tie-break and the row is much faster than an argsort.
    rank = (bits & (1 << _TIE_BITS) - 1).view(np.int64) - (scores << _TIE_BITS)
    rank = rank << _UNIT_BITS | np.arange(len(scores))[:, None]
    rank.sort(axis=0)
    return rank & (1 << _UNIT_BITS) - 1


def highest(scores: Ints, places: Ints) -> Ints:
    """The place that goes with the highest score of each column; the lowest of them if there is a tie."""
    best = scores == max_of(scores)
    if best.flags.fnc:  # in a tall grid, few are best
        cells = np.flatnonzero(best.T)
        firsts = cells.searchsorted(np.arange(0, best.size, len(best)))
        return np.minimum.reduceat(places.T.take(cells), firsts)
    # Much faster than an argmax down the columns.
    return limits.UNITS - max_of((limits.UNITS - places) * best)


def weighted_choice(weights: Ints, bits: Keys) -> Ints:
    """A row of each column, with a chance in proportion to its weight."""
    running = weights.cumsum(axis=0, dtype=weights.dtype)
    roll = below(bits, running[-1]).astype(running.dtype)
    chosen: Ints = (running <= roll).sum(axis=0, dtype=np.int16)
    return chosen.astype(np.int64)
