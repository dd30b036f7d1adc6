"""Whether giving a boon is worth more than what else a unit could do, and giving it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, divide_up, max_of, sum_of
from runner.dice.keyed import label
from runner.dice.notation import Dice
from runner.engine.batch.columns import Columns
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, conditions, spending, temporary
from runner.engine.field import able, reach, sides
from runner.engine.log import boons as entries
from runner.engine.plan.boons import Gift
from runner.engine.state import Battle
from runner.engine.state.conditions import creatures_in, share_of
from runner.rules.d20 import PAIRS
from runner.scenario.model import Cost

_ROUNDS = 4  # at most, that a boon is counted on for
_QUARTERS = 4
_NEAR = 120  # feet: with no enemy so close, it is too soon
_ALL_OF_IT = 2**12
_MOST = 2**24
_MOST_EACH = 2**40


class Giving(NamedTuple):
    gift: Gift
    who: Who
    recipients: Ints  # a grid of creatures
    slot: Ints  # the least level that it takes


@dataclass(slots=True)
class _Outlook(Columns):
    """How the fight looks, in each battle."""

    threat: Ints  # a grid: the danger of each enemy unit
    exposure: Ints  # a grid: the part of that which falls on one creature of each allied unit
    hit_point: Ints  # what one of the enemy's is worth
    quarters: Ints  # of a round, that it has left to run
    needs_help: Bools  # the unit could not end it alone in a round


def choose(
    battle: Battle,
    who: Who,
    menu: Ints,
    instead: Ints,
    may_strike: Bools,
    free: Ints,
    for_a_slot: Numbers = 0,
) -> tuple[list[Giving], Ints]:
    """The best boon that is worth more than a turn spent `instead`, and how many of the `free` it takes.

    One that takes a slot must be worth `for_a_slot` more.
    """
    givers, best, choice = np.zeros((3, len(who)), np.int64)
    if not battle.plan.boons.offered.any(menu):
        return [], givers
    on_offer = set(np.unique(menu).tolist())
    spent, busy = battle.pools.spent[who], battle.boons.concentrating[who]
    outlook, weighed, places = _outlook(battle, who, may_strike), [], []
    for gift in (gift for gift in battle.plan.boons.gifts if gift.menu in on_offer):
        its_turn = ~(gift.after - spent).filled()
        ready = (menu == gift.menu) & (gift.as_set - spent).filled() & (its_turn | ~may_strike) & (free > 0)
        told = its_turn & gift.in_tactics
        ready &= (outlook.quarters >= _quarters_needed(gift, outlook)) | (told & (outlook.quarters > 0))
        if not (asked := np.flatnonzero(ready & ~(busy & gift.action.concentration))).size:
            continue
        slot = _highest_slot(battle, who[asked], gift)
        reached = free[asked] * gift.targets[slot]
        recipients, worth = _recipients(battle, who[asked], gift, outlook[asked], reached, told[asked])
        if not (gift.action.upcast and gift.action.upcast.dice):  # no higher than reaches them all
            slot = np.minimum(slot, gift.targets.searchsorted(divide_up(sum_of(recipients), free[asked])))
        needed = divide_up(sum_of(recipients), gift.targets[slot])
        price = instead + for_a_slot * bool(gift.action.slot)
        gain = np.where(told[asked], 2**62 * (needed > 0), worth - price[asked] * needed)
        better = gain > best[asked]
        weighed.append(Giving(gift, who[asked], recipients, slot))
        places.append(asked)
        chosen = asked[better]
        best[chosen], givers[chosen], choice[chosen] = gain[better], needed[better], len(weighed)
    battle.course.made_progress[who.battles[(givers > 0) & may_strike]] = True  # it has only put off its blow
    taken = zip(weighed, (choice[asked] == nth for nth, asked in enumerate(places, 1)), strict=True)
    return [
        Giving(each.gift, each.who.where(own), each.recipients[:, own], each.slot[own])
        for each, own in taken
        if own.any()
    ], givers


def _quarters_needed(gift: Gift, outlook: _Outlook) -> Numbers:
    """Of the fight still to run. What runs out is not wasted on one that is as good as won."""
    if not gift.limited:
        return 1
    return np.where(outlook.needs_help & (gift.action.cost == Cost.BONUS_ACTION), _QUARTERS // 2, _QUARTERS)


def _highest_slot(battle: Battle, who: Who, gift: Gift) -> Ints:
    """That it would spend on a boon. The upper half of its levels is kept for other spells."""
    slot, own = np.zeros(len(who), np.int64), gift.action.slot
    if own and gift.action.upcast:
        left, levels = battle.pools.left.every_slot(who), len(gift.targets) - 1
        for level in range(own, levels + 1):
            slot = np.where((left[level - 1] > 0) & ((slot == 0) | (2 * level <= levels + 1)), level, slot)
    return slot


def _outlook(battle: Battle, who: Who, may_strike: Bools) -> _Outlook:
    everyone, danger = battle.everyone(who.battles), battle.plan.danger
    present = sides.creatures_present(battle, who.battles)
    enemies, rate = (
        sides.enemies(battle, who) & present,
        danger.full[everyone] * battle.troops.standing[everyone],
    )
    health = sum_of(battle.troops.health[everyone] * enemies)
    # A fireball is no great help against one dragon.
    at_most = battle.plan.boons.danger_to_one[everyone] * sum_of(battle.troops.standing[everyone] * enemies)
    ours = np.minimum(danger.full[everyone], at_most) * battle.troops.standing[everyone]
    quarters = divide_up(20 * _QUARTERS * health, np.maximum(sum_of(ours * sides.allies(battle, who)), 1))
    if battle.phases.movement:
        quarters *= may_strike | any_of(enemies & (reach.apart(battle, who, everyone) <= _NEAR))
    weight = np.where(battle.formation.screened[everyone], 1, 4) * (sides.allies(battle, who) & present)
    exposure = weight * _ALL_OF_IT // np.maximum(sum_of(weight * battle.troops.standing[everyone]), 1)
    threat = np.minimum(rate * enemies, 2**30)
    hit_point = max_of(danger.hit_point[everyone] * enemies)
    return _Outlook(threat, exposure, hit_point, quarters, 20 * health > who.own(ours))


def _recipients(
    battle: Battle, who: Who, gift: Gift, outlook: _Outlook, reached: Ints, told: Bools
) -> tuple[Ints, Ints]:
    """A grid of those who gain the most by it, and what that is worth."""
    everyone = battle.everyone(who.battles)
    near = reach.allies_within(battle, who, gift.feet + able.speed(battle, who))
    near = near & ~battle.units.structure[everyone] & ((everyone.unit == who.unit) | (not gift.self_only))
    worth = np.maximum(_worth(battle, everyone, gift, outlook), told)
    lacking = _lacking(battle, everyone, gift) * (near & (worth > 0))
    order = np.argsort(-worth, axis=0, kind="stable")
    queue = np.take_along_axis(lacking, order, axis=0)
    recipients = np.empty_like(lacking)
    served = np.clip(reached - (queue.cumsum(axis=0) - queue), 0, queue)
    np.put_along_axis(recipients, order, served, axis=0)
    return recipients, sum_of(recipients * worth)


def _lacking(battle: Battle, everyone: Who, gift: Gift) -> Ints:
    table, standing = battle.plan.boons, battle.troops.standing[everyone]
    if not table.all[gift.boon].lasts:
        return temporary.of(battle, everyone).bare
    first, alike = battle.plan.strikes.afflictions.first_boon, table.namesakes[gift.boon]
    share = sum((battle.conditions.share[first + each, everyone] for each in alike), np.int64(0))
    always = any_of(table.standing[alike])[:, None]
    lacking: Ints = (standing - creatures_in(np.asarray(share), standing)) * ~always
    return lacking


def _worth(battle: Battle, everyone: Who, gift: Gift, outlook: _Outlook) -> Ints:
    """To one creature of each unit, in the terms of `choosing.worth`."""
    table, danger = battle.plan.boons, battle.plan.danger
    boon = table.all[gift.boon]
    kept_off = sum_of(outlook.threat * table.protects_from[gift.boon][:, None]) // 100
    dealt = np.clip(danger.full[everyone] * table.offence_for[gift.boon][:, None] // 100, -_MOST, _MOST)
    spared = np.clip(kept_off * outlook.exposure // _ALL_OF_IT, -_MOST, _MOST)
    rounds = 1 if boon.once or boon.until_it_strikes else min(gift.action.rounds or _ROUNDS, _ROUNDS)
    quarters = np.minimum(outlook.quarters, rounds * _QUARTERS)
    # A rate is in twentieths of a hit point, and a score in 800ths.
    striking = quarters
    if gift.self_only and gift.action.cost == Cost.ACTION and gift.action.rounds:  # its first round is spent
        striking = np.minimum(quarters, (gift.action.rounds - 1) * _QUARTERS)
    spared *= not boon.until_it_strikes  # it is only spared the round that it has lost
    worth = dealt * outlook.hit_point * striking + spared * danger.hit_point[everyone] * quarters
    worth *= 2 * PAIRS // 20 // _QUARTERS
    if gift.action.concentration:  # it may be lost, and bars other spells
        worth = worth * 2 // 3
    if boon.temp_hp:  # like healing, they may never be needed
        taken = np.minimum(sum_of(outlook.threat) * outlook.exposure // _ALL_OF_IT, _MOST) * _ROUNDS // 10
        worth += PAIRS // 2 * np.minimum(boon.temp_hp.twice_average, taken) * danger.hit_point[everyone]
    return np.asarray(np.clip(worth, 0, _MOST_EACH))


def give(battle: Battle, chosen: list[Giving]) -> None:
    for giving in chosen:
        _give(battle, *giving)


def _give(battle: Battle, gift: Gift, who: Who, recipients: Ints, least: Ints) -> None:
    boon = battle.plan.boons.all[gift.boon]
    slot = spending.spend(battle, who, gift.as_set.where(np.ones(len(who), np.bool)), least)
    temp_hp = np.zeros(len(who), np.int64)
    for level in np.unique(slot).tolist() if boon.temp_hp else ():
        dice = (gift.action.cast_at(level).boon or boon).temp_hp or Dice()
        rolled = boons.roll(battle, dice, battle.key(who, label(gift.action.name))).clip(0)
        temp_hp = np.where(slot == level, rolled, temp_hp)
    units = np.flatnonzero(recipients.any(axis=1)).tolist()
    if battle.log is not None:  # the giver is told of last
        units.sort(key=lambda unit: unit == who.unit.item())
    for unit in units:
        some = np.flatnonzero(recipients[unit])
        target, creatures = battle.who(unit, who.battles[some]), recipients[unit, some]
        if boon.lasts:
            share = share_of(creatures, battle.troops.standing[target])
            conditions.begin(battle, target, np.full(some.size, gift.affliction), share, battle.turn(target))
        if boon.temp_hp:
            temporary.give(battle, target, temp_hp[some], creatures)
        if name := battle.logged(who):
            battle.write(
                entries.Give(
                    unit=name,
                    action=gift.action.name,
                    cost=battle.plan.menus.cost[gift.menu].on_top,
                    paid=spending.paid(gift.action, slot.item()),
                    target=battle.name_of(target),
                    creatures=creatures.item(),
                    temp_hp=temp_hp.item(),
                    same_use=unit != units[0],
                )
            )
