"""Taking from a unit's pools: an action's own `uses` or `recharge`, and shared slots and points."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, indices_where, sum_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, worth
from runner.engine.log.entries import Paid
from runner.engine.state import Battle
from runner.rules.conditions import Effect
from runner.scenario.model import Action


def enough(battle: Battle, who: Who, action: Sets, uses: Ints) -> Bools:
    """Whether every pool that the action draws on has so many uses left."""
    table, left = battle.plan.pools, battle.pools.left.every_slot(who)
    short = any_of(table.paid_by_use[who.unit].overlaps(action) & (left < uses))
    if table.prices.used:
        due = table.prices.users[who.unit].overlaps(action)
        short |= any_of(due & (table.prices.uses_left(who.unit, left) < uses))
    return ~short


def spend(battle: Battle, who: Who, action: Sets, level: Numbers = 0) -> Ints:
    """Pay for an action. Returns the level of the slot that it took, the lowest from `level` up; or 0."""
    table, taken = battle.plan.pools, np.zeros(len(who), np.int64)
    if (paying := indices_where(action.overlaps(table.limited[who.unit]))) is not None:
        who, action = who[paying], action[paying]
        left = battle.pools.left.every_slot(who) - table.paid_by_use[who.unit].overlaps(action)
        if table.prices.used:
            taken[paying] = _pay_prices(battle, who, action, left, (taken + level)[paying])
        set_left(battle, who, left)
    return taken


def _pay_prices(battle: Battle, who: Who, action: Sets, left: Ints, level: Ints) -> Ints:
    """Takes them off `left`."""
    prices, taken = battle.plan.pools.prices, np.zeros_like(level)
    due, pool = prices.users[who.unit].overlaps(action), np.arange(len(left))[:, None]
    while (owing := any_of(due)).any():
        price = due.argmax(axis=0)
        first, stop, amount = (table[price, who.unit] for table in (prices.first, prices.stop, prices.amount))
        is_slot = owing & (first < prices.levels[who])
        open_to = (
            (pool >= np.maximum(first, (level - 1) * is_slot)) & (pool < stop) & (left >= amount) & owing
        )
        drawn_on = open_to & (open_to.cumsum(axis=0) == 1)
        left -= amount * drawn_on
        taken += sum_of((pool + 1) * drawn_on) * is_slot
        due[price, np.arange(len(price))] = False
    own_turn = battle.initiative.turn[who] == battle.turn(who)
    battle.pools.has_cast[who.where(own_turn & action.overlaps(prices.spells[who.unit]))] = True
    return taken


def set_left(battle: Battle, who: Who, left: Ints) -> None:
    table = battle.plan.pools
    spent = table.spent(who.unit, left)
    if battle.pools.has_cast.used:
        spent |= table.prices.spells[who.unit].where(battle.pools.has_cast[who])
    battle.pools.left.set_every_slot(who, left)
    battle.pools.spent[who] = spent
    worth.revalue(battle, who)


def close_turn(battle: Battle, who: Who) -> None:
    """Those who have cast a spell with a slot may do so again on their next turn."""
    if who := who.having(battle.pools.has_cast):
        battle.pools.has_cast[who] = False
        set_left(battle, who, battle.pools.left.every_slot(who))


def reactions_left(battle: Battle, who: Who) -> Ints:
    """One for each creature that can act. The surprised have none."""
    out = able.under(battle, who, Effect.SITS_OUT | Effect.NO_REACTIONS)
    creatures = battle.troops.standing[who] - (0 if out is None else out)
    left: Ints = np.maximum(creatures - battle.pools.reactions_paid[who], 0)
    return np.where(battle.arrivals.surprised[who], 0, left)


def paid(action: Action, level: int) -> Paid:
    """For the log."""
    return Paid(slot=level, spent=str(action.spends) if action.spends else None)
