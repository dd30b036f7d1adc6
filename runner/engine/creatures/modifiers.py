"""The one layer that AC, to-hit, saves, advantage and damage pass through.

A rule that changes any of these belongs here, and then holds under every system and on the table sheet.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, indices_where, sum_of
from runner.engine.batch.columns import Columns
from runner.engine.batch.who import Who
from runner.engine.creatures import boons
from runner.engine.field import able, formation, reach, sides
from runner.engine.plan.defences import DEX
from runner.engine.plan.extras import Occasion
from runner.engine.state import Battle
from runner.rules import damage
from runner.rules.conditions import Effect
from runner.rules.d20 import ADVANTAGE, DISADVANTAGE, HELPLESS
from runner.scenario.model import Unit


@dataclass(slots=True)
class Aim(Columns):
    """Who uses which strike on whom."""

    who: Who
    target: Who
    strike: Ints
    splash: bool = False  # the target was caught by an area aimed at another
    at_the_prone: bool = False  # only those of the target who are down are attacked


def bonus(battle: Battle, aim: Aim) -> Ints:
    """The attacker's bonus to hit, or the DC of the save."""
    return battle.plan.strikes.bonus[aim.strike]


def defence(battle: Battle, who: Who, against: Numbers) -> Ints:
    """AC or a save bonus, with cover. `against` is ARMOUR, or an ability's number."""
    defences, stance = battle.plan.defences, battle.figures.stance
    return defences.values.take(against * len(defences) + (stance[who] if stance.varies else who.unit))


def defence_against(battle: Battle, aim: Aim) -> Ints:
    strikes = battle.plan.strikes
    total = defence(battle, aim.target, strikes.defence[aim.strike])
    if strikes.ignores_cover.any(aim.strike):
        total = total - cover(battle, aim.target) * strikes.ignores_cover[aim.strike]
    return total


def cover(battle: Battle, who: Who) -> Ints:
    return battle.plan.defences.cover[battle.figures.stance[who]]


def halves_taken(battle: Battle, target: Who, kind: Numbers) -> Ints:
    """How many halves of a kind of damage get through resistance, immunity and vulnerability."""
    return battle.units.halves_taken.take(kind * len(battle.units) + target.unit)


def damage_dealt(
    battle: Battle, target: Who, kind: Ints, rolled: Ints, petrified: Bools | None, wards: Bools | None
) -> Ints:
    """`wards` are the target's boons, from `boons.held`."""
    units, table = battle.units, battle.plan.boons
    if petrified is None and wards is None and not units.resists.used:
        return rolled
    halves = halves_taken(battle, target, kind)
    if petrified is not None:
        halves = np.where(petrified, units.halves_taken_petrified[kind, target.unit], halves)
    for number, _, has in boons.each(battle, wards) if wards is not None else ():
        resisted = np.minimum(halves, units.halves_taken_resisting[kind, target.unit])
        halves = np.where(has & table.resists[number][kind], resisted, halves)
        halves = halves * ~(has & table.immune[number][kind])
    return damage.dealt(rolled, halves)


def mostly_petrified(battle: Battle, who: Who) -> Bools | None:
    """For damage that falls on a unit as a whole."""
    creatures = able.under(battle, who, Effect.RESISTS_ALL)
    return None if creatures is None else 2 * creatures > battle.troops.standing[who]


def past_threshold(battle: Battle, target: Who, dealt: Ints) -> Ints:
    threshold = battle.units.threshold
    return damage.over_threshold(dealt, threshold[target]) if threshold.used else dealt


# Advantage and disadvantage. An *edge* is seen from the attacker's side, and carries its reasons for the log.


def pack_tactics(unit: Unit) -> bool:
    return unit.pack_tactics


def magic_resistance(unit: Unit) -> bool:
    return unit.magic_resistance


def _at_long_range(battle: Battle, aim: Aim) -> Bools | None:
    strikes = battle.plan.strikes
    if not (battle.phases.movement and strikes.shot.any(aim.strike)):
        return None
    return strikes.shot[aim.strike] & (reach.apart(battle, aim.who, aim.target) > strikes.normal[aim.strike])


def _locked_in_melee(battle: Battle, aim: Aim) -> Bools | None:
    shot = battle.plan.strikes.shot
    if not (battle.melee.struck_in.varies and shot.any(aim.strike)):
        return None
    shots = shot[aim.strike]
    return shots & formation.locked(battle, aim.who, shots if shots.ndim == 1 else any_of(shots))


def _with_pack_tactics(battle: Battle, aim: Aim) -> Bools | None:
    if aim.splash or not (trait := battle.plan.trait(pack_tactics)).used:
        return None
    return with_an_ally_near(battle, aim, trait[aim.who] & battle.plan.strikes.rolls_to_hit[aim.strike])


def _with_extra(occasion: Occasion, battle: Battle, aim: Aim) -> Bools | None:
    having = battle.plan.strikes.has_extra.get(occasion)
    return None if having is None or aim.splash else having[aim.strike]


def _at_the_prone(battle: Battle, aim: Aim) -> Bools | None:
    return battle.plan.strikes.rolls_to_hit[aim.strike] if aim.at_the_prone else None


def _in_the_flank(battle: Battle, aim: Aim) -> Bools | None:
    marches, strikes = battle.marches, battle.plan.strikes
    if not marches.flanking.used:
        return None
    return (
        marches.flanking[aim.who]
        & ~marches.has_fought[aim.who]
        & strikes.melee[aim.strike]
        & strikes.rolls_to_hit[aim.strike]
    )


def _against_magic_resistance(battle: Battle, aim: Aim) -> Bools | None:
    strikes = battle.plan.strikes
    if not (trait := battle.plan.trait(magic_resistance)).used:
        return None
    return trait[aim.target] & strikes.magical[aim.strike] & strikes.allows_save[aim.strike]


def evasion(unit: Unit) -> bool:
    return unit.evasion


def _against_evasion(battle: Battle, aim: Aim) -> Bools | None:
    strikes = battle.plan.strikes
    if not (trait := battle.plan.trait(evasion)).used:
        return None
    dodged: Bools = strikes.half_on_save[aim.strike] & (strikes.defence[aim.strike] == DEX)
    return trait[aim.target] & dodged


def evades(edge: Numbers) -> Bools | None:
    """Where Evasion is among the reasons. None if nowhere."""
    return where if (where := np.asarray(edge & EDGE_FOR["evasion"] != 0)).any() else None


def _against_an_object(battle: Battle, aim: Aim) -> Bools | None:
    structure = battle.units.structure
    return (
        structure[aim.target] & (battle.plan.strikes.defence[aim.strike] <= DEX) if structure.used else None
    )


class Reason(NamedTuple):
    name: str  # in the log; report/templates/log/parts/edge.j2 words it
    gives: int
    applies: Callable[[Battle, Aim], Bools | None] | None  # None from it is "nowhere"


REASONS = (
    Reason("long_range", DISADVANTAGE, _at_long_range),
    Reason("locked", DISADVANTAGE, _locked_in_melee),
    Reason("pack_tactics", ADVANTAGE, _with_pack_tactics),
    Reason("flank", ADVANTAGE, _in_the_flank),
    *(Reason(occasion.name.lower(), 0, partial(_with_extra, occasion)) for occasion in Occasion),
    Reason("knocked_down", ADVANTAGE, _at_the_prone),
    Reason("magic_resistance", DISADVANTAGE, _against_magic_resistance),
    Reason("evasion", 0, _against_evasion),
    Reason("object", HELPLESS, _against_an_object),
    # Conditions set parts of a unit apart, so `systems/parts.py` applies these three.
    Reason("attacker_condition", 0, None),
    Reason("target_condition", 0, None),
    Reason("petrified", 0, None),
)
EDGE_FOR = {reason.name: reason.gives | HELPLESS << place for place, reason in enumerate(REASONS, 1)}


def edge(battle: Battle, aim: Aim) -> Numbers:
    own = battle.plan.strikes.edge
    total: Numbers = own[aim.strike] if own.used else 0
    for name, _, applies in REASONS:
        if applies and (where := applies(battle, aim)) is not None:
            total = total | where * np.int64(EDGE_FOR[name])
    return total


def reasons(edge: int) -> list[str]:
    return [name for name, flags in (EDGE_FOR | {"helpless": HELPLESS}).items() if edge & flags == flags]


def hampered(battle: Battle, aim: Aim) -> Bools | None:
    """Shots at long range or from a melee."""
    far, locked = _at_long_range(battle, aim), _locked_in_melee(battle, aim)
    return far if locked is None else locked if far is None else far | locked


def with_an_ally_near(battle: Battle, aim: Aim, asking: Bools, engaged: Bools | None = None) -> Bools:
    """Of those asking: it has company and, for a shot, the target was struck in melee this round or last."""
    near = asking.copy()
    if (subset := indices_where(asking)) is not None:
        aim = aim[subset]
        company = battle.troops.standing[aim.who] > 1
        if (alone := indices_where(~company)) is not None:
            who = aim.who[alone]
            company[alone] = (
                sum_of(sides.allies(battle, who) & sides.creatures_present(battle, who.battles)) > 1
            )
        in_a_melee = battle.melee.struck_in[aim.target] >= battle.round - 1
        in_a_melee |= False if engaged is None else engaged[subset]
        near[subset] = company & (battle.plan.strikes.melee[aim.strike] | in_a_melee)
    return near


def edge_of_magic(battle: Battle, who: Who, magical: Bools) -> Numbers:
    """Against a unit's save that is not part of a volley's own roll."""
    trait = battle.plan.trait(magic_resistance)
    return (trait[who] & magical) * np.int64(DISADVANTAGE) if trait.used else 0


def edge_of_conditions(battle: Battle, who: Who, ability: Ints) -> Numbers:
    """Against a unit that saves as one, from conditions that all of it has, or from being an object."""
    structure = battle.units.structure
    total: Numbers = (structure[who] & (ability <= DEX)) * HELPLESS if structure.used else 0
    for effect, applies, gives in (
        (Effect.FAILS_BODY_SAVES, ability <= DEX, HELPLESS),
        (Effect.DODGES_WORSE, ability == DEX, ADVANTAGE),
    ):
        if (creatures := able.under(battle, who, effect)) is not None:
            total = total | (applies & (creatures == battle.troops.standing[who])) * gives
    return total
