"""A charge within a turn, with the blow of a braced enemy before it and that at the fallen after it."""

import numpy as np

from runner.dice.arrays import Bools, Ints, indices_where
from runner.dice.keyed import label
from runner.engine.batch.who import Who
from runner.engine.creatures import spending
from runner.engine.creatures.modifiers import Aim
from runner.engine.field import able, formation, runs
from runner.engine.log import entries
from runner.engine.log.volleys import Circumstances
from runner.engine.plan.extras import Occasion
from runner.engine.state import Battle
from runner.engine.systems import resolve
from runner.engine.turn import movement, volleys
from runner.rules import areas
from runner.scenario.model import Cost, Unit


def squares(unit: Unit) -> int:
    """The 5 ft squares that one creature covers. It runs on to a point for each."""
    return (areas.SPACING[unit.size] // areas.CLOSE_ORDER) ** 2


def set_off(battle: Battle, who: Who, cost: Cost, route: movement.Route | None) -> None:
    if cost == Cost.ACTION and runs.matter(battle):
        runs.begin(battle, who, 0 if route is None else abs(route.walk) * ~route.away)


def pull_up(battle: Battle, who: Who, cost: Cost, route: movement.Route | None, idle: Bools) -> None:
    if cost == Cost.ACTION and runs.matter(battle):
        runs.end(battle, who, 0 if route is None else abs(route.walk + route.dash * idle) * ~route.away)


def meet(battle: Battle, who: Who, target: Who, in_melee: Bools, creatures: Ints) -> None:
    """A braced target strikes first, as its reaction, at so many creatures who come at it at a run."""
    meeting = in_melee & (spending.reactions_left(battle, target) > 0)
    if (met := indices_where(meeting & runs.set_against(battle, who, target) & (creatures > 0))) is None:
        return
    who, pikes = who[met], target[met]
    attacks = np.minimum(
        spending.reactions_left(battle, pikes), creatures[met] * battle.plan.trait(squares)[who]
    )
    battle.pools.reactions_paid[pikes] += attacks
    aim = Aim(pikes, who, battle.plan.braced_blow[pikes] - 1)
    _strike(battle, aim, attacks, "brace", Cost.REACTION)
    formation.clash(battle, pikes, who)


def write_run(battle: Battle, aim: Aim) -> None:
    """Says so, once, if it had to draw back for this charge."""
    charges = battle.plan.strikes.has_extra.get(Occasion.CHARGE)
    if charges is not None and (who := aim.who.where(charges[aim.strike])):
        needed, run = battle.plan.trait(runs.feet_needed)[who], battle.charges.run[who]
        battle.charges.run[who] = np.maximum(run, needed)
        if (unit := battle.logged(who)) and run < needed:
            battle.write(entries.DrawBack(unit=unit, feet=needed.item()))


def follow_up(battle: Battle, aim: Aim, made: Ints) -> None:
    """Of those who `made` a charge, as many as have a prone enemy at their feet attack again."""
    strikes = battle.plan.strikes
    if not strikes.then.any(aim.strike) or "prone" not in strikes.afflictions.conditions:
        return
    prone = able.with_condition(battle, aim.target, strikes.afflictions.conditions.index("prone"))
    attacks = np.where(prone == battle.troops.standing[aim.target], made, np.minimum(made, prone))
    able_to = (strikes.then[aim.strike] > 0) & (battle.pools.bonus_actions_paid[aim.who] == 0)
    if (more := indices_where(able_to & (prone > 0) & (attacks > 0))) is not None:
        aim = aim[more]
        battle.pools.bonus_actions_paid[aim.who] += 1
        aim = Aim(aim.who, aim.target, strikes.then[aim.strike] - 1, at_the_prone=True)
        _strike(battle, aim, attacks[more], "follow up", Cost.BONUS_ACTION)


def _strike(battle: Battle, aim: Aim, attacks: Ints, purpose: str, cost: Cost) -> None:
    order = volleys.Order(aim, attacks, battle.key(aim.who, label(purpose)), Circumstances(cost=cost.on_top))
    resolve.fire(battle, volleys.volley_of(battle, order), order.how)
