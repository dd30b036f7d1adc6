"""One strike at one target, and the rest of an area falling on the target's allies."""

from dataclasses import dataclass, replace

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Subset, any_of, columns, divide_up, indices_where
from runner.dice.keyed import label
from runner.engine.batch.columns import Columns
from runner.engine.batch.sets import Sets
from runner.engine.creatures import modifiers
from runner.engine.creatures.modifiers import Aim
from runner.engine.field import areas, victims
from runner.engine.log.volleys import Circumstances
from runner.engine.state import Battle
from runner.engine.systems import resolve
from runner.engine.systems.volley import Volley
from runner.engine.turn import targeting


@dataclass(slots=True)
class Order(Columns):
    """So many attacks, to be made with these dice."""

    aim: Aim
    attacks: Ints
    key: Keys
    how: Circumstances  # for the log


def strike(battle: Battle, order: Order, open_strikes: Sets, subset: Subset) -> Ints:
    """Returns the attacks used. That subset of `open_strikes` is the grid of what it could strike."""
    strikes, aim = battle.plan.strikes, order.aim
    if not strikes.spreads.any(aim.strike):
        return resolve.fire(battle, volley_of(battle, order), order.how)
    could_catch = battle.plan.matchups.catches(aim.strike, aim.target)
    volley = volley_of(battle, order, could_catch)
    rest = could_catch - volley.targets_per_attack
    how = replace(order.how, estimate=could_catch.item()) if battle.log is not None and rest else order.how
    used = divide_up(resolve.fire(battle, volley, how), volley.targets_per_attack)
    if battle.phases.targeting and (wider := indices_where(rest > 0)) is not None:
        splash = Order(aim, used, order.key, replace(how, crowded=None, splash=True))[wider]
        in_reach = open_strikes[np.arange(len(open_strikes))[subset][wider]]
        near = areas.beside(battle, splash.aim.target, splash.aim.strike)
        _splash(
            battle,
            splash,
            rest[wider],
            near & in_reach.overlaps(battle.plan.lasting.with_repeat[splash.aim.strike]),
        )
    return used


def volley_of(battle: Battle, order: Order, could_catch: Ints | None = None) -> Volley:
    """The order with every modifier applied. `could_catch` is for an action with several targets."""
    aim = order.aim
    exposed = areas.exposed(battle, aim.target)
    if battle.plan.strikes.choosy.any(aim.strike):
        exposed = victims.limited(battle, aim.who, aim.target, aim.strike, exposed)
    each = 1 if could_catch is None else np.minimum(could_catch, exposed)
    return Volley(
        who=aim.who,
        target=aim.target,
        strike=aim.strike,
        attempts=order.attacks if could_catch is None else order.attacks * each,
        targets_per_attack=each,
        max_kills=exposed,
        bonus=modifiers.bonus(battle, aim),
        defence=modifiers.defence_against(battle, aim),
        edge=modifiers.edge(battle, aim),
        key=order.key,
    )


def _splash(battle: Battle, order: Order, rest: Ints, near: Bools) -> None:
    for nth in range(len(battle.units)):
        order.aim.target.put(near, False)
        near &= battle.troops.present[battle.everyone(order.aim.who.battles)]
        if (more := indices_where(any_of(near) & (rest > 0))) is None:
            return
        order, rest, near = order[more], rest[more], columns(near, more)
        caught = targeting.by_hit_points(battle, order.aim.who, near, label("splash", nth))
        order = replace(order, aim=Aim(order.aim.who, caught, order.aim.strike, splash=True))
        volley = volley_of(battle, order, rest)
        rest = rest - volley.targets_per_attack
        resolve.fire(battle, volley, order.how)
