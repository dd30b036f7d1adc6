"""Conditions on part of a unit.

What is kept is the *share* of the unit that has each condition, so deaths fall on the affected and the
unaffected in proportion with no more work. New cases add to the share, which counts as at most the whole:
they fall first on creatures without the condition. Two conditions overlap as little as they can.
"""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine import journal
from runner.engine.battle import Battle
from runner.engine.who import Who
from runner.rules.conditions import CONDITIONS, Effect

_SHARE_BITS = 30
WHOLE = 1 << _SHARE_BITS


def share_of(creatures: Ints, standing: Ints) -> Ints:
    return -(-creatures * WHOLE // standing)


def creatures_in(share: Ints, standing: Ints) -> Ints:
    return (np.minimum(share, WHOLE) * standing + WHOLE // 2) >> _SHARE_BITS


def causes(battle: Battle, effect: Effect) -> list[int]:
    """The numbers of this scenario's conditions that have the effect."""
    return [
        n for n, name in enumerate(battle.plan.strikes.afflictions.conditions) if effect & CONDITIONS[name]
    ]


def suffering(battle: Battle, who: Who, effect: Effect) -> Ints | None:
    """How many creatures are under the effect, or None if nothing in the scenario has it."""
    if not (conditions := causes(battle, effect)):
        return None
    share = sum(battle.afflicted[condition][who.cell] for condition in conditions)
    return creatures_in(share, battle.standing[who.cell])


def able(battle: Battle, who: Who) -> Ints:
    """How many creatures can act."""
    out = suffering(battle, who, Effect.SITS_OUT)
    return battle.standing[who.cell] if out is None else battle.standing[who.cell] - out


def those_able(battle: Battle, who: Who) -> Who:
    """The units in which anyone can act."""
    if (out := suffering(battle, who, Effect.SITS_OUT)) is None:
        return who
    standing = battle.standing[who.cell]
    if battle.log is not None and out.any():
        journal.note(battle, "sits_out", who, creatures=out, standing=standing)
    return who.where(out < standing)
