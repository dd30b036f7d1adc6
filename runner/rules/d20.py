"""Advantage and disadvantage. An *edge* is a set of flags, always seen from the attacker's side."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers

ADVANTAGE = 1
DISADVANTAGE = 2
HELPLESS = 4  # the target fails its save, or every melee hit is critical
BOTH = ADVANTAGE | DISADVANTAGE

# Two d20s can fall 400 ways, so every chance here is a whole number of 400ths.
PAIRS = 400

_FIRST, _SECOND = np.indices((20, 20)).reshape(2, PAIRS) + 1
_COUNTED = np.concatenate([_FIRST, np.maximum(_FIRST, _SECOND), np.minimum(_FIRST, _SECOND), _FIRST])
_CHANCE = (_COUNTED.reshape(4, 1, PAIRS) >= np.arange(22)[:, None]).sum(axis=2)


def pair(first: int, second: int) -> int:
    return (first - 1) * 20 + second - 1


def faces(pair: int) -> tuple[int, int]:
    return int(_FIRST[pair]), int(_SECOND[pair])


def helpless(edge: Numbers) -> Bools:
    return np.asarray(edge & HELPLESS, np.bool)


def counted(pair: Ints, edge: Numbers) -> Ints:
    """The die that counts: the first, or the higher or lower of the two."""
    return _COUNTED.take(pair + (edge & BOTH) * PAIRS if np.count_nonzero(edge) else pair)


def defenders_edge(edge: Numbers) -> Numbers:
    """When the defender rolls, the attacker's advantage is its disadvantage."""
    return (edge & ADVANTAGE) << 1 | (edge & DISADVANTAGE) >> 1


def chance(needed: Ints, edge: Numbers) -> Ints:
    """The chance, in 400ths, of rolling `needed` or more."""
    chances: Ints = _CHANCE[edge & BOTH, np.clip(needed, 0, 21)]
    return chances
