"""The ordinary game: every attack and save has its own d20, and hits land one by one."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers
from runner.dice.notation import Dice

CRITICAL = 20


def roll_needed(ac: Ints, to_hit: Numbers) -> Ints:
    """A 1 always misses and a 20 always hits."""
    needed: Ints = np.minimum(np.maximum(ac - to_hit, 2), CRITICAL)
    return needed


def critical_dice(dice: Dice) -> Dice:
    return dice + Dice(dice.pools)


def saves(d20: Ints, bonus: Ints, dc: Ints) -> Bools:
    return d20 >= dc - bonus


def land(damage: Ints, hp: Ints, wounds: Ints, endures: Bools | None, once: Bools | None = None) -> Bools:
    """Land blows, one row after another, on the one wounded creature. Updates `wounds`; says which killed.

    What exceeds the creature's hit points is lost. Where it `endures` a blow that would kill it, it keeps
    1 hit point; `endures` is narrowed to those blows. One that does so only `once` must have had more.
    """
    kills = np.zeros(damage.shape, bool)
    if endures is not None:
        endures &= damage > 0
    for blow in np.flatnonzero(damage.any(axis=1)).tolist():
        if once is not None and endures is not None:
            endures[blow] &= ~once | (wounds < hp - 1)
        wounds += damage[blow]
        dead = np.greater_equal(wounds, hp, out=kills[blow])
        if endures is not None:
            endures[blow] &= dead
            dead ^= endures[blow]
            np.minimum(wounds, hp - 1, out=wounds, where=endures[blow])
        wounds *= ~dead
    return kills
