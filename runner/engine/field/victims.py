"""Strikes that need a victim with a condition (`target_is`), or room to hold one more (`holds`)."""

import numpy as np

from runner import limits
from runner.dice.arrays import Ints
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able
from runner.engine.state import Battle
from runner.engine.state.conditions import creatures_in


def without_the_idle(battle: Battle, who: Who, strikes: Sets) -> Sets:
    """Takes off a grid the strikes that have no victim there."""
    table = battle.plan.strikes
    for number in np.flatnonzero(table.choosy.values).tolist():
        if (own := who.unit == table.unit[number]).any():
            none = _open_to(battle, number, who, battle.everyone(who.battles)) <= 0
            strikes = strikes - table.as_set[np.full(len(who), number)].where(own & none)
    return strikes


def limited(battle: Battle, who: Who, target: Who, strike: Ints, most: Ints, each: Ints | int = 1) -> Ints:
    """`most`, cut down to `each` for every creature that the strike is open to."""
    for number in np.unique(strike[battle.plan.strikes.choosy[strike]]).tolist():
        victims = np.maximum(_open_to(battle, number, who, target), 1)
        most = np.where(strike == number, np.minimum(most, victims * each), most)
    return most


def _open_to(battle: Battle, number: int, who: Who, target: Who) -> Ints:
    table = battle.plan.strikes
    action, affliction = table.all[number].action, table.afflictions.of_strike[number]
    creatures = np.full(battle.troops.standing[target].shape, limits.COUNT)
    if action.target_is:
        creatures = able.with_any(battle, target, action.target_is)
        if table.afflicts.values[number] and table.all[number].imposes.condition in action.target_is:
            # Those who have been swallowed are restrained too, and cannot be swallowed again.
            own = table.afflictions.condition[affliction]
            others = able.with_any(battle, target, action.target_is, apart_from=own)
            creatures = np.minimum(
                others, battle.troops.standing[target] - able.with_condition(battle, target, own)
            )
    if action.holds:
        room = action.holds * battle.troops.standing[who] - _held(battle, affliction)[who.battles]
        creatures = np.minimum(creatures, room)
    return creatures


def _held(battle: Battle, affliction: int) -> Ints:
    """By battle: the living creatures that have it."""
    held = np.zeros(battle.size, np.int64)
    for cases in battle.conditions.active.every():
        creatures = creatures_in(cases.share, battle.troops.standing[cases.who(battle.layout)])
        np.add.at(held, cases.battles, creatures * (cases.affliction == affliction))
    return held
