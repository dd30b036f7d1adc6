"""What bursts from a creature as it dies."""

import numpy as np

from runner.dice.arrays import any_of, indices_where
from runner.dice.keyed import label
from runner.engine.batch.who import Who
from runner.engine.creatures.modifiers import Aim
from runner.engine.field import reach, sides
from runner.engine.log.volleys import Circumstances
from runner.engine.state import Battle
from runner.engine.turn import initiative, volleys
from runner.scenario.model import Cost


def go_off(battle: Battle) -> bool:
    """For all who have died since it was last called. Returns whether any had."""
    bursting = battle.blows.bursting
    if bursting.used and (dead := bursting[battle.everyone(battle.going_on)] > 0).any():
        units = np.flatnonzero(battle.plan.menus.count[Cost.DEATH].values)
        for who in initiative.in_order(battle, battle.each_of(units, battle.going_on[any_of(dead)])):
            if who := who.having(bursting):
                _burst(battle, who)
        return True
    return False


def _burst(battle: Battle, who: Who) -> None:
    """At the enemy that it has just fought hand to hand, from as many as could be next to that one."""
    state, plan = battle.blows, battle.plan
    foe, dead = who.other(np.maximum(state.foe[who] - 1, 0)), state.bursting[who]
    state.bursting[who] = 0
    strike = plan.options.step_strike[0][plan.options.term_option[0][plan.menus.first[Cost.DEATH][who]]]
    everyone = battle.everyone(who.battles)
    near = sides.enemies_present(battle, who)
    near &= reach.apart(battle, who, everyone) <= plan.strikes.long[strike]
    if (
        some := indices_where(
            (state.foe[who] > 0) & (state.fought_in[who] >= battle.round - 1) & foe.own(near)
        )
    ) is None:
        return
    attacks = (
        np.minimum(dead, battle.units.elbow_room[foe] * battle.troops.standing[foe])
        * plan.spending.attacks[strike]
    )
    # Each death has dice of its own.
    key = battle.key(who, label("burst")) + battle.troops.standing[who].astype(np.uint64) * label("left")
    order = volleys.Order(Aim(who, foe, strike), attacks, key, Circumstances(cost=Cost.DEATH.on_top))
    volleys.strike(battle, order[some], plan.strikes.as_set[strike].where(near), some)
