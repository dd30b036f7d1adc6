"""Who acts when."""

from collections.abc import Iterator

import numpy as np

from runner.dice.keyed import die
from runner.engine.battle import Battle
from runner.engine.who import Who

_UNIT_BITS = 12
_TIE_BITS = 32


def roll(battle: Battle) -> None:
    """d20 + initiative, once a battle. Further dice break ties."""
    everyone = battle.everyone(battle.rows)
    luck = battle.luck(everyone, "initiative")
    total = die(luck, 20) + (battle.units.initiative[:, None] + 1)
    battle.initiative = total.astype(np.int8).ravel()
    # Sorting one number that holds the total, the tie-break and the unit is much faster than an argsort.
    rank = (luck & (1 << _TIE_BITS) - 1).view(np.int64) - (total << _TIE_BITS)
    rank = rank << _UNIT_BITS | everyone.unit
    rank.sort(axis=0)
    battle.order = (rank & (1 << _UNIT_BITS) - 1).astype(np.int16)


def turns(battle: Battle) -> Iterator[Who]:
    """Whose turn it is in each battle still going on, whether or not they are on the field."""
    for turn, units in enumerate(battle.order):
        if not battle.rows.size:
            return
        battle.turn = turn
        yield battle.who(units[battle.rows].astype(np.int64), battle.rows)
