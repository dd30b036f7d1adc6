"""Taking an action, or paying any other cost: striking, healing, closing or waiting, by their worth."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import spending
from runner.engine.field import able, reach
from runner.engine.log import entries
from runner.engine.state import Battle
from runner.engine.turn import (
    attack,
    charging,
    choosing,
    giving,
    healing,
    lasting,
    marching,
    movement,
    pools,
    thrift,
)
from runner.scenario.model import Cost


def take_turn(battle: Battle, acting: Who) -> None:
    """A march or an action, and a bonus action. That comes first if it can raise an ally."""
    if battle.plan.menus.count[Cost.BONUS_ACTION].used:
        take(battle, healing.able_to_raise(battle, acting, Cost.BONUS_ACTION), Cost.BONUS_ACTION)
    prepare(battle, acting)
    take(battle, marching.march(battle, acting), Cost.ACTION)
    _press_on(battle, acting)
    take(battle, acting, Cost.BONUS_ACTION)
    spending.close_turn(battle, acting)


def _press_on(battle: Battle, who: Who) -> None:
    """One creature for each kill takes the bonus action that a kill allows."""
    menus = battle.plan.menus
    if not (who := who.having(menus.count[Cost.AFTER_KILL]).having(battle.blows.kills)):
        return
    menu, creatures = (
        menus.first[Cost.AFTER_KILL][who],
        np.minimum(battle.blows.kills[who], able.to_act(battle, who)),
    )
    strikes = reach.right_now(battle, who, thrift.usable(battle, who, menu))
    ready = any_of(strikes.filled()) & (creatures > 0) & (battle.pools.bonus_actions_paid[who] == 0)
    if (some := indices_where(ready)) is not None:
        battle.pools.bonus_actions_paid[who[some]] += 1
        attack.make(battle, who[some], menu[some], strikes[some], creatures[some])


def take(battle: Battle, who: Who, cost: Cost) -> None:
    """Those who can pay the cost choose from the menu that it buys. Only the action comes with a move."""
    if not battle.plan.menus.count[cost].used:
        return
    who, menu = (who, who.unit) if cost == Cost.ACTION else pools.pay(battle, who, cost)
    if not who:
        return
    usable = thrift.usable(battle, who, menu)
    route = movement.plan(battle, who, _to_close_for(battle, who, usable)) if cost == Cost.ACTION else None
    if route is not None:
        movement.move(battle, who, route.walk)
    charging.set_off(battle, who, cost, route)
    strikes = reach.right_now(battle, who, usable)
    striking, creatures = any_of(strikes.filled()), able.free_to_act(battle, who)
    striking &= creatures > 0
    if route is not None:
        striking &= ~route.hurries

    heals: list[healing.Healing] = []
    gifts: list[giving.Giving] = []
    idle = ~striking
    if battle.plan.heals.offered.any(menu) or battle.plan.boons.offered.any(menu):
        instead = _worth_of_not_healing(battle, who, menu, striking, strikes, usable, route)
        heals, healers = healing.choose(battle, who, menu, instead, striking)
        gifts, givers = giving.choose(battle, who, menu, instead, striking, creatures - healers)
        healers = healers + givers
        creatures = creatures - healers
        striking, idle = striking & (creatures > 0), idle & (healers == 0)

    if route is not None:
        movement.move(battle, who, route.dash * idle)
        movement.write(battle, who, route, idle)
    if battle.log is not None and idle and cost == Cost.ACTION:
        _write_if_crowded_out(battle, who, usable)
    for heal in heals:
        healing.give(battle, heal)
    giving.give(battle, gifts)
    if (subset := indices_where(striking)) is not None:
        attack.make(battle, who[subset], menu[subset], strikes[subset], creatures[subset])
    charging.pull_up(battle, who, cost, route, idle)


def take_automatic(battle: Battle, who: Who) -> None:
    """What strikes by itself: an aura of fear, or a spell that is still going on."""
    lasting.open_turn(battle, who)
    count, first = battle.plan.menus.count[Cost.NOTHING], battle.plan.menus.first[Cost.NOTHING]
    for nth in range(count.values.max() if count.used else 0):
        if not (who := who.where((count[who] > nth) & battle.troops.present[who])):
            return
        menu = first[who] + nth
        strikes = reach.right_now(battle, who, reach.usable(battle, who, menu))
        if (some := indices_where(any_of(strikes.filled()))) is not None:
            attack.make(battle, who[some], menu[some], strikes[some], able.to_act(battle, who[some]))


def prepare(battle: Battle, who: Who) -> None:
    """A boon that costs a bonus action is given before the action, so that the action gains by it."""
    menus, cost = battle.plan.menus, Cost.BONUS_ACTION
    if not (battle.plan.boons.gifts and (who := who.having(menus.count[cost]))):
        return
    if not (who := who.where(battle.plan.boons.offered[menus.first[cost][who]])):
        return
    menu, usable = menus.first[cost][who], reach.usable(battle, who, menus.first[cost][who])
    strikes = reach.right_now(battle, who, usable)
    striking = any_of(strikes.filled())
    instead = _worth_of_not_healing(battle, who, menu, striking, strikes, usable, None)
    free = able.to_act(battle, who) * (healing.choose(battle, who, menu, instead, striking)[1] == 0)
    for gift in giving.choose(battle, who, menu, instead, striking, free, _worth_of_a_slot(battle, who))[0]:
        pools.pay(battle, gift.who, cost)
        giving.give(battle, [gift])


def _worth_of_a_slot(battle: Battle, who: Who) -> Ints:
    """To this turn's action, which could take none if the bonus action did."""
    worth = np.zeros(len(who), np.int64)
    if battle.plan.pools.prices.used:
        strikes = reach.right_now(battle, who, thrift.usable(battle, who, who.unit))
        for sign, allowed in ((1, strikes), (-1, strikes & battle.plan.spending.free[who.unit])):
            if (some := indices_where(any_of(allowed.filled()))) is not None:
                worth[some] += sign * choosing.worth(battle, who[some], who.unit[some], allowed[some])
    return np.maximum(worth, 0)


def _to_close_for(battle: Battle, who: Who, usable: Sets) -> Sets:
    """A unit whose action is of no use closes for its bonus action."""
    menus = battle.plan.menus
    if not (battle.phases.movement and menus.count[Cost.BONUS_ACTION].used):
        return usable
    asking = (menus.count[Cost.BONUS_ACTION][who] > 0) & ~any_of(usable.filled())
    return usable | thrift.usable(
        battle, who, np.where(asking, menus.first[Cost.BONUS_ACTION][who], who.unit)
    )


def _worth_of_not_healing(
    battle: Battle,
    who: Who,
    menu: Ints,
    striking: Bools,
    strikes: Sets,
    usable: Sets,
    route: movement.Route | None,
) -> Ints:
    """Of one creature's turn: its attack or, under fire, its dash."""
    worth, healers = (
        np.zeros(len(who), np.int64),
        battle.plan.heals.offered[menu] | battle.plan.boons.offered[menu],
    )
    if (subset := indices_where(healers & striking)) is not None:
        worth[subset] = choosing.worth(battle, who[subset], menu[subset], strikes[subset])
        worth = thrift.with_smites(battle, who, menu, worth)
    if route is not None and (subset := indices_where(healers & ~striking & (route.haste > 0))) is not None:
        # The whole unit stays behind if any of it heals.
        attack = choosing.worth(battle, who[subset], menu[subset], usable[subset])
        worth[subset] = attack * route.haste[subset] // movement.WHOLE * able.to_act(battle, who[subset])
    return worth


def _write_if_crowded_out(battle: Battle, who: Who, usable: Sets) -> None:
    in_range = reach.in_range(battle, who, usable)
    if in_range.filled().any() and not reach.with_room(battle, who, in_range).filled().any():
        battle.write(entries.Idle(unit=battle.name_of(who), cause="no_room"))
