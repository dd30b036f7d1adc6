"""Paying for actions: their costs, ammunition and `recharge`. See also `creatures/spending.py`."""

import numpy as np

from runner.dice.arrays import Ints, any_of, divide_up, indices_where, sum_of
from runner.dice.keyed import die, mix
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures.spending import set_left
from runner.engine.field import able
from runner.engine.log import entries
from runner.engine.plan.pools import ONE_EACH
from runner.engine.state import Battle
from runner.rules.conditions import Effect
from runner.scenario.model import Cost


def pay(battle: Battle, who: Who, cost: Cost) -> tuple[Who, Ints]:
    """Those who can pay a cost other than their action do so. Returns them, and the menus that it buys."""
    menus, paid = battle.plan.menus, battle.pools.paid(cost)
    if who := who.having(menus.count[cost]):
        ready = (able.to_act(battle, who) > 0) & ~battle.arrivals.surprised[who]
        if cost == Cost.BONUS_ACTION and (slowed := able.under(battle, who, Effect.SLOWED)) is not None:
            ready &= 2 * slowed <= battle.troops.standing[who]
        who = who.where(ready & (paid[who] < menus.count[cost][who]))
    menu = menus.first[cost][who] + paid[who]
    paid[who] += 1
    return who, menu


def draw_ammunition(battle: Battle, who: Who, strike: Sets, attacks: Ints) -> None:
    """Cuts `attacks` down to those that the unit has ammunition for, and takes that.

    Creatures share what they carry, and the dead take theirs with them.
    """
    table = battle.plan.pools
    if (shooting := indices_where(strike.overlaps(table.shots[who.unit]))) is None:
        return
    who = who[shooting]
    left, standing = battle.pools.left.every_slot(who), battle.troops.standing[who]
    drawn_on = table.paid_by_shot[who.unit].overlaps(strike[shooting])
    carried = divide_up(np.maximum(sum_of(left * drawn_on), 0) * standing, ONE_EACH)
    attacks[shooting] = np.minimum(attacks[shooting], carried)
    set_left(battle, who, left - divide_up(attacks[shooting] * ONE_EACH, standing) * drawn_on)


def write_what_ran_out(battle: Battle, who: Who, newly_spent: Sets) -> None:
    table = battle.plan.pools
    for place in np.flatnonzero(
        table.paid_by_shot[who.unit].overlaps(newly_spent) & (battle.pools.left.every_slot(who) <= 0)
    ).tolist():
        battle.write(
            entries.OutOfAmmunition(unit=battle.name_of(who), action=table.all[who.unit.item()][place].name)
        )


def recharge(battle: Battle, who: Who) -> None:
    """A pool with a `recharge` that is empty rolls a d6, unless its action has run out for good."""
    table = battle.plan.pools
    if not (who := who.having(table.has_recharge)) or not (
        who := who.where(battle.pools.spent[who].filled())
    ):
        return
    left, lowest, users = (
        battle.pools.left.every_slot(who),
        table.recharge[:, who.unit],
        table.users[who.unit],
    )
    gone = users.where((left <= 0) & (lowest == 0)).union()
    rolling = (left <= 0) & (lowest > 0) & ~users.overlaps(gone)
    roll = die(mix(battle.key(who, table.label[:, who.unit])), 6) + 1
    refilled = rolling & (roll >= lowest)
    set_left(battle, who, np.where(refilled, table.size[:, who.unit], left))
    battle.course.made_progress[who.where(any_of(rolling)).battles] = True
    if unit := battle.logged(who):
        for place in np.flatnonzero(rolling).tolist():
            name = table.all[who.unit.item()][place].name
            battle.write(
                entries.Recharge(unit=unit, action=name, d6=roll.item(place), recharged=refilled.item(place))
            )


def uses_left(battle: Battle, who: Who) -> dict[str, int]:
    """For one unit in one battle: what is left of each pool of uses."""
    pools = zip(battle.plan.pools.all[who.unit.item()], battle.pools.left.every_slot(who), strict=False)
    return {pool.name: left.item() for pool, left in pools if not (pool.recharge or pool.ammunition)}
