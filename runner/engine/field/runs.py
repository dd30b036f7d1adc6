"""Who is coming on at a run, and who is set to receive them."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine.batch.who import Who
from runner.engine.field import able, formation
from runner.engine.plan.figures import SKIRMISH
from runner.engine.state import Battle
from runner.scenario.model import Unit

A_RUN = 10  # feet, to be met by a braced unit


def feet_needed(unit: Unit) -> int:
    return max((charge.feet for charge in unit.charge), default=0)


def matter(battle: Battle) -> bool:
    return battle.plan.trait(feet_needed).used or battle.plan.braced_blow.used


def begin(battle: Battle, who: Who, walked: Ints | int) -> None:
    """After its move. One that is out of melee, and short of a run, draws back for it if it has the speed."""
    charges, needed, speed = battle.charges, battle.plan.trait(feet_needed)[who], able.speed(battle, who)
    charges.run[who] = run = (charges.run[who] + walked) * (speed > 0)
    has_room = ~(charges.in_melee[who] | formation.locked(battle, who))
    has_room &= (2 * needed - walked <= speed) & (battle.figures.orders[who] != SKIRMISH)
    charges.charging[who] = (needed > 0) & ((run >= needed) | has_room)


def end(battle: Battle, who: Who, moved: Ints | int) -> None:
    """After its action. A run goes on into the next turn, unless it has ended in a melee."""
    battle.charges.in_melee[who] = in_melee = battle.formation.swooping[who]
    battle.charges.run[who] = np.where(in_melee, 0, moved)
    battle.charges.charging[who] = False


def set_against(battle: Battle, who: Who, target: Who) -> Bools:
    """Whether the target has its points towards the unit: it is ready, and not taken in the flank."""
    braced = battle.plan.braced_blow[target] > 0
    if not braced.any():
        return braced
    round_the_side = able.gets_round(battle, who) | battle.marches.flanking[who]
    ready = ~battle.arrivals.surprised[target] & (able.to_act(battle, target) > 0)
    return braced & ready & ~round_the_side & ~formation.locked(battle, target)
