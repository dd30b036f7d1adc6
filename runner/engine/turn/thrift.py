"""Keeping slots and points for an enemy who is worth them, and choosing the level of a slot."""

import numpy as np

from runner.dice.arrays import Ints, any_of, indices_where, sum_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, wounds
from runner.engine.field import areas, reach
from runner.engine.state import Battle


def usable(battle: Battle, who: Who, menu: Ints) -> Sets:
    """`reach.usable`, less what the unit cannot pay for or would waste."""
    strikes, options = reach.usable(battle, who, menu), battle.plan.options
    if options.borrows.any(menu):
        strikes &= (
            options.term_set[menu]
            .where(~options.term_multiattack[menu].overlaps(battle.pools.spent[who]))
            .union()
        )
    if battle.plan.boons.used:
        strikes = _sparing_the_warded(battle, who, strikes)
    if (
        battle.plan.pools.prices.used
        and (some := indices_where(battle.plan.spending.has_dear[who])) is not None
    ):
        strikes[some] = _without_waste(battle, who[some], menu[some], strikes[some])
    return strikes


def _sparing_the_warded(battle: Battle, who: Who, strikes: Sets) -> Sets:
    """Not a mere condition against those whom a boon or an aura makes immune to it."""
    table, everyone = battle.plan.strikes, battle.everyone(who.battles)
    for number in np.flatnonzero(table.only_afflicts.values & any_of(battle.plan.boons.blocks)).tolist():
        strike = table.as_set[np.full(len(who), number)].where(who.unit == table.unit[number])
        if (aimed_at := strikes.overlaps(strike)).any():
            held = boons.held(
                battle, everyone.those(aimed_at), battle.troops.standing[everyone][aimed_at] - 1
            )
            aimed_at[aimed_at.nonzero()] = any_of(held & battle.plan.boons.blocks[:, number, None])
            strikes -= strike.where(aimed_at)
    return strikes


def _without_waste(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Sets:
    """Against an enemy whom it has no other way to hurt, a unit spends what it has."""
    table, options = battle.plan.spending, battle.plan.options
    health, least = battle.troops.health[battle.everyone(who.battles)], table.least[who]
    weak = (health < least) & strikes.filled()
    # An area may catch several weak units together.
    dear = table.dear[who.unit] - table.areas[who.unit].where(sum_of(health * weak) >= least)
    wasted = dear.where(weak) | table.too_strong[who.unit]
    if options.borrows.any(menu):
        cheap = ~options.term_multiattack[menu].overlaps(table.dear_multiattacks[who.unit])
        wasted |= (strikes - options.term_set[menu].where(cheap).union()).where(weak)
    free = (strikes if (menu == who.unit).all() else reach.usable(battle, who, who.unit)) & table.free[
        who.unit
    ]
    return strikes - wasted.where(free.filled())


def not_worth_it(battle: Battle, who: Who, target: Who) -> Sets:
    """The multiattacks that it would not pay for against this target."""
    table = battle.plan.spending
    return table.dear_multiattacks[who.unit].where(battle.troops.health[target] < table.least[who])


def with_smites(battle: Battle, who: Who, menu: Ints, worth: Ints) -> Ints:
    """What its action's attacks are worth, with what it would pay to add to their hits."""
    table = battle.plan.add_ons
    if not table.per_cent.used:
        return worth
    able = (table.pays[who.unit] - battle.pools.spent[who]).filled() & (menu == who.unit)
    return worth + worth * sum_of(table.per_cent.values[:, who.unit] * able) // 100


def slot_for(battle: Battle, who: Who, strike: Ints, target: Who) -> Ints:
    """The highest slot whose gain would not be wasted on the target, or else the lowest that will do."""
    table, left = battle.plan.spending, battle.pools.left.every_slot(who)
    slot, levels = table.slot[strike], battle.plan.pools.prices.levels[who]
    standing, health = battle.troops.standing[target], battle.troops.health[target]
    one_has = np.where(standing > 1, battle.units.hp[target], wounds.least_left(battle, target))
    chosen = np.zeros_like(slot)
    for level in range(1, levels.max() + 1):
        there = (left[level - 1] > 0) & (slot > 0) & (level >= slot) & (level <= levels)
        now, then = table.cast[chosen, strike], table.cast[level, strike]
        each, attacks = table.twice_average[now], table.attacks[now]
        gains = (table.twice_average[then] > each) & (table.twice_average[then] <= 2 * one_has)
        gains |= (table.attacks[then] > attacks) & (table.attacks[then] * np.maximum(each, 1) <= 2 * health)
        gains |= np.greater(*areas.caught(battle, target, np.stack([then, now])))
        if table.gains_otherwise.any(strike):
            worth = (battle.plan.matchups.worth(each, battle.figures.stance[target]) for each in (then, now))
            gains |= np.greater(*worth) & table.gains_otherwise[strike]
        chosen = np.where(there & ((chosen == 0) | gains), level, chosen)
    return chosen
