"""At a frontage, places are kept for those who name the unit as their `target` until they have acted."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine import conditions, movement, reach, room
from runner.engine.attack import attacking
from runner.engine.battle import Battle
from runner.engine.tables.stats import HABITS
from runner.engine.who import Who


def stake(battle: Battle) -> None:
    """At the start of a round, each such unit claims places at the target it would strike in melee now."""
    if not (battle.has.frontage and battle.has.policies):
        return
    policy = battle.stat["policy"]
    # The hardest hitters claim first, so that a rabble does not keep its own ram from the gate.
    for unit in np.argsort(-battle.plan.threat, kind="stable").tolist():
        if not policy.varies and policy.values[unit] <= len(HABITS):
            continue
        who = battle.who(unit, battle.rows)
        ready = (policy[who] > len(HABITS)) & (conditions.able(battle, who) > 0) & ~battle.surprised[who.cell]
        who = who[ready]
        strikes = reach.in_range(
            battle, who, reach.in_principle(battle, who, who.unit), movement.speed(battle, who)
        )
        can_strike = strikes.any(axis=0)
        if not (who := who[can_strike]):
            continue
        target, option = attacking.choose(battle, who, who.unit, strikes[:, can_strike])
        named = battle.plan.stats.preference[target.unit, policy[who]] > 0
        free = np.minimum(room.elbow_room_left(battle, target), room.frontage_left(battle, target))
        places = np.minimum(conditions.able(battle, who), free) * (named & battle.plan.options.melee[option])
        front = battle.front[target.cell]
        battle.claim[:, who.cell] = front, places
        battle.front_claimed[front] += places


def release(battle: Battle, who: Who) -> None:
    if battle.has.frontage and battle.has.policies:
        _give_up(battle, who.cell[battle.claim[1, who.cell] > 0])


def release_the_gone(battle: Battle, rows: Ints) -> None:
    if battle.has.frontage and battle.has.policies:
        everyone = battle.everyone(rows)
        units, places = ((everyone.of(battle.claim[1]) > 0) & ~everyone.of(battle.present)).nonzero()
        _give_up(battle, battle.who(units, rows[places]).cell)


def _give_up(battle: Battle, cells: Ints) -> None:
    front, places = battle.claim[:, cells]
    np.subtract.at(battle.front_claimed, front, places)
    battle.claim[1, cells] = 0
