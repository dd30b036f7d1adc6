"""What the boons and banes of both units do to a volley."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, indices_where
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, conditions
from runner.engine.creatures.modifiers import EDGE_FOR
from runner.engine.log.volleys import BoonAtWork, BoonEffect
from runner.engine.plan.boons import Bearing
from runner.engine.plan.defences import DEX
from runner.engine.state import Battle
from runner.engine.systems.volley import Volley
from runner.rules.d20 import ADVANTAGE, DISADVANTAGE, HELPLESS
from runner.scenario.model import Boon

_EDGES = {"advantage": ADVANTAGE, "disadvantage": DISADVANTAGE, "critical": HELPLESS}


class _Change(NamedTuple):
    effect: BoonEffect
    where: Bools
    amount: Numbers = 0


def applied(battle: Battle, volley: Volley) -> Volley:
    """With both `own_boons` and `their_boons`, even if there are none."""
    volley, none = (
        applied_if_any(battle, volley),
        np.zeros((len(battle.plan.boons.all), len(volley.who)), np.bool),
    )
    own, theirs = (none if side is None else side for side in (volley.own_boons, volley.their_boons))
    return replace(volley, own_boons=own, their_boons=theirs)


def applied_if_any(battle: Battle, volley: Volley) -> Volley:
    """Their dice are rolled once for the volley."""
    if not (table := battle.plan.boons).used:
        return volley
    own = _at_work(battle, table.on_maker, volley.strike, volley.who, volley.nth, volley.target)
    theirs = _at_work(battle, table.on_target, volley.strike, volley.target, volley.nth_target, volley.who)
    if own is None and theirs is None:
        return volley
    volley = replace(volley, own_boons=own, their_boons=theirs)
    for side, changes in ((own, _of_the_attacker), (theirs, _of_the_target)):
        for number, boon, has in () if side is None else boons.each(battle, side):
            for change in changes(battle, volley, number, boon):
                if (where := change.where & has).any():
                    _change(volley, change, where)
                    if battle.log is not None:
                        amount = np.asarray(change.amount).item()
                        volley.at_work += (BoonAtWork(boon=boon.name, effect=change.effect, amount=amount),)
    return volley


def _at_work(
    battle: Battle, bearing: Bearing, strike: Ints, who: Who, nth: Numbers, facing: Who
) -> Bools | None:
    """By boon and battle: those of the unit that bear on the strike. None if there are none."""
    lent = battle.conditions.has_any
    if not (
        bearing.aura.any(strike)
        or (lent.used and (lent[who] & bearing.any.take(strike)).any())
        or (bearing.standing.used and (bearing.holder.take(who.unit) & bearing.standing[strike]).any())
    ):
        return None
    has = boons.held(battle, who, nth, facing) & bearing.by_boon.take(strike, axis=1)
    return has if has.any() else None


def _change(volley: Volley, change: _Change, where: Bools) -> None:
    if change.effect in ("to_hit", "dc"):
        volley.bonus = volley.bonus + change.amount * where
    elif change.effect in ("ac", "saves"):
        volley.defence = volley.defence + change.amount * where
    else:
        volley.edge = volley.edge | np.int64((_EDGES | EDGE_FOR).get(change.effect, 0)) * where


def _of_the_attacker(battle: Battle, volley: Volley, number: int, boon: Boon) -> Iterator[_Change]:
    strikes = battle.plan.strikes
    rolls, saves = strikes.rolls_to_hit[volley.strike], strikes.allows_save[volley.strike]
    if boon.to_hit:
        yield _Change("to_hit", rolls, boons.roll(battle, boon.to_hit, volley.key + volley.part, boon.name))
    if boon.dc:
        yield _Change("dc", saves, boon.dc)
    if boon.damage:
        yield _Change("damage", rolls)
    if boon.critical_hits:
        yield _Change("critical", rolls)
    if "attacks" in boon.advantage:
        yield _Change("advantage", rolls)
    if "attacks" in boon.disadvantage:
        yield _Change("disadvantage", rolls)


def _of_the_target(battle: Battle, volley: Volley, number: int, boon: Boon) -> Iterator[_Change]:
    strikes, table, strike = battle.plan.strikes, battle.plan.boons, volley.strike
    rolls, saves = strikes.rolls_to_hit[strike], strikes.allows_save[strike]
    if boon.ac:
        yield _Change("ac", rolls, boon.ac)
    if boon.saves:
        bits = volley.key + volley.part + battle.units.label[volley.target]
        adds = table.adds_to_save[number][strikes.defence[strike]]
        yield _Change("saves", adds, boons.roll(battle, boon.saves, bits, boon.name, "save"))
    if boon.attacked_with:
        yield _Change(boon.attacked_with, rolls)
    edge = (
        boons.edge_of_save(battle, number, strikes.defence[strike], strikes.afflictions.of_strike[strike])
        * saves
    )
    yield _Change("advantage", edge & ADVANTAGE > 0)
    yield _Change("disadvantage", edge & DISADVANTAGE > 0)
    if boon.evasion:
        yield _Change("evasion", strikes.half_on_save[strike] & (strikes.defence[strike] == DEX))
    yield _Change("ward", table.wards[number, strike])


def use_up(battle: Battle, volley: Volley) -> None:
    """The boons that work `once` are over, for as many creatures as took part."""
    table, first = battle.plan.boons, battle.plan.strikes.afflictions.first_boon
    for who, has in ((volley.who, volley.own_boons), (volley.target, volley.their_boons)):
        if has is not None and table.once.any():
            for number, _, where in boons.each(battle, has & table.once[:, None]):
                conditions.lift(battle, who.where(where), first + number)
    for number in table.until_it_strikes:
        if who := volley.who.where(battle.conditions.share[first + number, volley.who] > 0):
            conditions.lift(battle, who, first + number)


def prick(battle: Battle, volley: Volley, hits: Ints) -> None:
    """Counts the hits that `thorns` will answer."""
    table = battle.plan.boons
    assert volley.their_boons is not None
    for place, number in enumerate(table.thorny):
        pricked = hits * (volley.their_boons[number] & table.touches[volley.strike])
        if (some := indices_where(pricked > 0)) is not None:
            battle.boons.pricked[place, volley.who[some]] += pricked[some]


def layers(battle: Battle, who: Who, relevant: Bools) -> list[tuple[Ints, Numbers]]:
    """The parts of a unit that have different boons: how many creatures, and the number of the first."""
    standing = battle.troops.standing[who]
    holders = boons.holders(battle, who) * relevant
    partly = (holders > 0) & (holders < standing)
    if not (rows := any_of(partly.T)).any():
        return [(standing, 0)]
    ends = [*np.sort(np.where(partly, holders, standing)[rows], axis=0), standing]
    return [(end - start, start) for start, end in zip([0 * standing, *ends], ends, strict=False)]
