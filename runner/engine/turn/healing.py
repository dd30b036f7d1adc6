"""Whether healing is worth more than what else a unit could do, and healing."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, divide_up, max_of, sum_of
from runner.dice.keyed import label, mix
from runner.engine.batch.columns import Columns
from runner.engine.batch.who import Who
from runner.engine.creatures import recovery, spending, wounds
from runner.engine.field import able, reach
from runner.engine.log import entries
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.turn import targeting
from runner.rules.d20 import PAIRS
from runner.scenario.model import Cost

_SEVERAL = 3


@dataclass(slots=True)
class Healing(Columns):
    """A heal that some of a unit's creatures have chosen."""

    who: Who
    menu: Ints
    place: int  # among the menu's heals
    doses: Ints
    missing: Ints  # a grid: the hit points that it is to give back to each unit
    slot: Numbers = 0  # its level, once it is paid for


def choose(
    battle: Battle, who: Who, menu: Ints, instead: Ints, may_strike: Bools
) -> tuple[list[Healing], Ints]:
    """The heals that are worth more than a creature's turn spent `instead`, and how many creatures they take.

    `instead` is in the terms of `choosing.worth`. A unit uses the first heal on its menu that is worth it.
    """
    heals, chosen, healers = battle.plan.heals, [], np.zeros(len(who), np.int64)
    for place in range(len(heals.dice)):
        spent = battle.pools.spent[who]
        its_turn = ~(heals.after.at(place)[menu] - spent).filled()  # nothing is before it in `tactics`
        ready = (heals.as_set.at(place)[menu] - spent).filled() & (healers == 0) & (its_turn | ~may_strike)
        if (asked := np.flatnonzero(ready)).size:
            told_to = heals.in_tactics[place][menu[asked]] & its_turn[asked]
            healing = _weigh(battle, who[asked], menu[asked], place, instead[asked] * ~told_to, told_to)
            healers[asked] = divide_up(healing.doses, heals.doses[place][healing.menu])
            chosen.append(healing.where(healing.doses > 0))
    return [healing for healing in chosen if healing is not None], healers


def able_to_raise(battle: Battle, who: Who, cost: Cost) -> Who:
    """Those who have an ally down, and a heal for that cost which could reach one."""
    menus, heals = battle.plan.menus, battle.plan.heals
    if not (who := who.having(menus.count[cost])):
        return who
    menu = menus.first[cost][who]
    ready = _left_for_allies(battle, who, menu)
    near = reach.allies_within(battle, who, max_of(heals.feet[:, menu] * ready) + able.speed(battle, who))
    return who.where(
        any_of(ready) & any_of(near & (battle.troops.fate[battle.everyone(who.battles)] == Fate.DOWN))
    )


def _weigh(battle: Battle, who: Who, menu: Ints, place: int, instead: Ints, told_to: Bools) -> Healing:
    heals, everyone, troops = battle.plan.heals, battle.everyone(who.battles), battle.troops
    hp, down = battle.units.hp[everyone], troops.fate[everyone] == Fate.DOWN
    patients = reach.allies_within(battle, who, heals.feet[place][menu] + able.speed(battle, who))
    patients &= ~battle.units.structure[everyone] & (
        (everyone.unit == who.unit) | ~heals.self_only[place][menu]
    )
    missing = (troops.wounds[everyone] * troops.present[everyone] + hp * down) * patients

    if (lost := wounds.beyond_healing(battle, everyone)) is not None:
        missing = np.maximum(missing - lost, 0)
        patients &= missing > 0
    # In halves of a hit point, as averages are.
    dose, each = np.maximum(heals.twice_average[place][menu], 1), heals.doses[place][menu]
    # Healing may never be needed, so it must be worth twice as much, except to a lone creature in danger.
    in_danger = battle.units.lone[everyone] & (2 * missing >= hp)
    least = divide_up(
        instead * np.where(in_danger, 1, 2) + 1, PAIRS * each * battle.plan.danger.hit_point[everyone]
    )
    # A heal that runs out is kept until half of it would be used, and a slot from a hero's scratches.
    least = np.maximum(least, dose // 2 * (heals.limited[place][menu] & ~told_to))
    doses = np.where(dose >= least, 2 * missing // dose + (2 * missing % dose >= least), 0)
    doses *= in_danger | ~battle.units.lone[everyone] | told_to | ~heals.takes_slot[place][menu]
    # Raising the fallen is worth half their hit points more, for the turns that they get back.
    doses = np.maximum(doses, down & patients & (dose + hp >= least))
    if ((targets := heals.targets[place][menu]) > 1).any():  # a dose each, and kept until several need it
        doses = np.where(targets > 1, np.minimum(doses, _hurt(battle, everyone)), doses)
        only_hope = any_of(down & patients) & ~_can_heal_one(battle, who, menu)
        doses *= told_to | only_hope | (sum_of(doses) >= np.minimum(targets, _SEVERAL))
    wanted = np.minimum(sum_of(doses), able.to_act(battle, who) * each)
    # Once a creature heals, it has all its doses. So has a whole unit, where a use is spent for all.
    wanted = (
        np.where((wanted > 0) & (told_to | (instead == 0)), able.to_act(battle, who), divide_up(wanted, each))
        * each
    )
    return Healing(who, menu, place, wanted, missing * (doses > 0))


def _can_heal_one(battle: Battle, who: Who, menu: Ints) -> Bools:
    """It has a heal left that is for a single ally."""
    return any_of(_left_for_allies(battle, who, menu) & (battle.plan.heals.targets[:, menu] == 1))


def _left_for_allies(battle: Battle, who: Who, menu: Ints) -> Bools:
    """By place on the menu: the heals that are not spent, and not for their user alone."""
    heals = battle.plan.heals
    left: Bools = (heals.as_set[menu] - battle.pools.spent[who]).filled() & ~heals.self_only[:, menu]
    return left


def _hurt(battle: Battle, who: Who) -> Ints:
    """A grid of the most who may be: one, unless wounds are spread."""
    return np.maximum(battle.troops.bands[who].astype(np.bool) * battle.troops.standing[who], 1)


def give(battle: Battle, healing: Healing) -> None:
    """One roll stands for every healer. The worst hurt come first."""
    heals, place = battle.plan.heals, healing.place
    healing.slot = spending.spend(battle, healing.who, heals.as_set.at(place)[healing.menu])
    for nth in range(len(battle.units)):
        who, missing = healing.who, healing.missing
        roll = battle.plan.dice.roll(
            heals.cast_dice[healing.slot, place, healing.menu],
            mix(battle.key(who, heals.label[place][healing.menu])),
        )
        need = divide_up(missing * 1000, battle.units.hp[battle.everyone(who.battles)])
        patient = targeting.by_dice(
            battle, who, (need == max_of(need)).astype(np.int64), label("patient", nth)
        )
        used = np.minimum(healing.doses, recovery.doses_needed(battle, patient, roll))
        used = np.where(
            heals.targets[place][healing.menu] > 1,
            np.minimum(used, wounds.wounded(battle, patient).clip(1)),
            used,
        )
        was_down = ~battle.troops.present[patient]
        healed = recovery.heal(battle, patient, used * roll, dose=roll)
        if unit := battle.logged(who):
            action = heals.all[healing.menu.item()][place].action
            paid_before = nth > 0 and battle.troops.standing[who] == 1
            battle.write(
                entries.Heal(
                    unit=unit,
                    action=action.name,
                    paid=entries.Paid()
                    if paid_before
                    else spending.paid(action, np.asarray(healing.slot).item()),
                    cost=battle.plan.menus.cost[healing.menu.item()].on_top,
                    target=battle.name_of(patient),
                    roll=roll.item(),
                    healers=used.item(),
                    healed=healed.item(),
                    raised=bool(was_down & (healed > 0)),
                    wounds=battle.troops.wounds[patient].item(),
                    spread=wounds.listed(battle, patient),
                )
            )
        patient.put(missing, 0)
        healing.doses = healing.doses - used
        if (more := healing.where((healing.doses > 0) & any_of(missing > 0))) is None:
            return
        healing = more
