"""A reaction that raises AC against one attack, as points of AC against a whole volley."""

import numpy as np

from runner.dice.arrays import Ints, divide_up

_FACES = 20
_UNUSED = 12  # allows for reactions that meet no narrow hit, which tells most when they are few


def points(ac: Ints, reactions: Ints, attacks: Ints) -> Ints:
    """20 × reactions / (attacks + 12 / ac), to the nearest, and at most `ac`."""
    over = attacks * ac + _UNUSED
    nearest: Ints = (2 * _FACES * reactions * ac + over) // (2 * over)
    return np.minimum(ac, nearest)


def turned(points: Ints, attacks: Ints) -> Ints:
    """Each point turns a twentieth of the attacks."""
    return divide_up(points * attacks, _FACES)
