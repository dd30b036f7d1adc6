"""What the three systems have in common: a volley goes in, and an outcome comes out."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers, any_of
from runner.dice.keyed import label, mix
from runner.engine.batch.columns import Columns
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, damage, modifiers
from runner.engine.creatures.damage import Harm
from runner.engine.field import able
from runner.engine.log import volleys
from runner.engine.plan.units import damage_types
from runner.engine.state import Battle
from runner.engine.state.rolls import Purpose
from runner.scenario.model import Unit

WHOLE_UNIT = np.uint64(0)  # in place of a part's label

_RADIANT = damage_types([["radiant"]])


@dataclass(slots=True)
class Volley(Columns):
    """One strike by one unit at one target, in each of some battles, with its modifiers applied."""

    who: Who
    target: Who
    strike: Ints
    attempts: Ints  # attacks × targets per attack
    targets_per_attack: Numbers
    max_kills: Ints
    bonus: Ints  # to hit, or the DC
    defence: Ints  # the AC, or the save bonus
    edge: Numbers
    key: Keys  # the same against every target in a turn
    part: Keys | np.uint64 = WHOLE_UNIT  # added to the key, for a part that conditions set apart
    petrified: Bools | None = None  # that part of the target is
    add_ons: Bools | None = None  # by place in its unit's list: those that these attackers may use
    braced: Ints | None = None  # the part of `defence` that a reaction gives
    # Where an area is split between parts of its target:
    share_of_area: Ints | None = None  # how many of `targets_per_attack` are in this part
    passed_over: Numbers = 0  # the most wounded, whom it has caught in earlier parts
    # The creatures whose boons stand for this part of each unit, and those boons; see `boons.held`.
    nth: Numbers = 0
    nth_target: Numbers = 0
    own_boons: Bools | None = None
    their_boons: Bools | None = None
    at_work: tuple[volleys.BoonAtWork, ...] = ()  # for the log

    @property
    def width(self) -> Numbers:
        """How many creatures each attack falls on."""
        return self.targets_per_attack if self.share_of_area is None else self.share_of_area


class Working(NamedTuple):
    """A system's account of what it did, for the log."""

    volley: volleys.Proportional | volleys.OneByOne
    harm: Harm  # before any `rider`
    guards: tuple[volleys.Guard, ...] = ()
    rider: volleys.Rider | None = None
    struck: int | None = None  # where later areas found fewer creatures than the first


class Outcome(NamedTuple):
    harm: Harm
    used: Ints  # of the attempts; the rest were not needed
    working: Working | None  # when a log is kept
    afflicted: Ints | None = None
    extra_landed: Bools | None = None  # some of the damage of an `on_hit` was dealt
    hits: Ints | None = None  # of attacks, where the volley has add-ons
    sapped_on_hit: Numbers = 0  # the damage that its `on_hit` drains
    failed_badly: Numbers = 0  # of the afflicted


def cases_needed(battle: Battle, volley: Volley) -> Ints | None:
    """For a strike that only imposes a condition, how many are left to get it; 0 for any other strike."""
    strikes = battle.plan.strikes
    if not strikes.only_afflicts.any(volley.strike):
        return None
    condition = strikes.afflictions.condition[strikes.afflictions.of_strike[volley.strike]]
    without = battle.troops.standing[volley.target] - able.with_condition(battle, volley.target, condition)
    cases: Ints = np.clip(without, 1, volley.max_kills) * strikes.only_afflicts[volley.strike]
    return cases


def susceptible(battle: Battle, volley: Volley) -> Bools:
    open_to = battle.plan.matchups.susceptible(volley.strike, volley.target)
    if volley.petrified is not None:
        open_to &= ~(volley.petrified & battle.plan.strikes.poisons[volley.strike])
    if volley.their_boons is not None:
        open_to &= ~any_of(volley.their_boons & battle.plan.boons.blocks.take(volley.strike, axis=1))
    return open_to


def roll_damage(
    battle: Battle, volley: Volley, bits: Keys, purpose: Purpose, critical: Bools | None = None
) -> damage.Rolled:
    """The strike's own damage or, as `extra`, that of its `on_hit`."""
    table = battle.plan.strikes.extra_damage if purpose == "extra" else battle.plan.strikes.damage
    wards = volley.petrified, volley.their_boons
    rolled = damage.roll(battle, table, volley.strike, volley.target, bits, purpose, critical, *wards)
    if purpose == "extra" or volley.own_boons is None:
        return rolled
    return _with_boons(battle, volley, rolled, bits, critical)


def _with_boons(
    battle: Battle, volley: Volley, rolled: damage.Rolled, bits: Keys, critical: Bools | None
) -> damage.Rolled:
    """Their damage joins any of the same type, before resistance."""
    assert volley.own_boons is not None
    strikes, table, strike = battle.plan.strikes, battle.plan.boons.damage, volley.strike
    adding = volley.own_boons & (table.part_count > 0)[:, None] & strikes.rolls_to_hit[strike]
    if not (adding := adding & (strikes.damage.part_count[strike] > 0)).any():
        return rolled
    amounts, written = [amount for amount, _ in rolled.parts], [*rolled.written]
    kinds = [kind[strike] for kind in strikes.damage.kind[: len(amounts)]]
    for number, boon, has in boons.each(battle, adding):
        for place, part in enumerate(table.written[number]):
            dice = np.where(
                False if critical is None else critical,
                *(each[place][number] for each in (table.critical_dice, table.dice)),
            )
            more = battle.plan.dice.roll(dice, mix(bits + label("boon", boon.name, place))) * has
            kind = table.kind[place][number] + strikes.make[strike] if part.type else kinds[0]
            apart = has
            for nth, other in enumerate(kinds):
                amounts[nth], apart = amounts[nth] + more * (apart & (other == kind)), apart & (other != kind)
            if apart.any():
                amounts, kinds, written = [*amounts, more * apart], [*kinds, kind], [*written, part]
    parts = [
        (
            amount,
            modifiers.damage_dealt(battle, volley.target, kind, amount, volley.petrified, volley.their_boons),
        )
        for amount, kind in zip(amounts, kinds, strict=True)
    ]
    return damage.Rolled(
        sum((dealt for _, dealt in parts[1:]), parts[0][1]), parts, tuple(written), rolled.absorbed
    )


def imposed(battle: Battle, volley: Volley, afflicted: Ints | None) -> volleys.Imposed | None:
    """For the log."""
    condition = battle.plan.strikes.all[volley.strike.item()].inflicts
    if afflicted is None or not condition or not susceptible(battle, volley):
        return None
    return volleys.Imposed(condition=condition, afflicted=afflicted.item())


def relentless(unit: Unit) -> int:
    return unit.relentless


def shrugs_off(battle: Battle, volley: Volley, dealt: Ints) -> Bools | None:
    """The blows that are small enough for `relentless`. None if no target has it."""
    trait = battle.plan.trait(relentless)
    return dealt <= most if trait.used and (most := trait[volley.target]).any() else None


def undead_fortitude(unit: Unit) -> bool:
    return unit.undead_fortitude


def may_endure(battle: Battle, volley: Volley) -> Bools | None:
    """Where the target has Undead Fortitude, and the strike is not radiant. None if nowhere."""
    trait = battle.plan.trait(undead_fortitude)
    if not (trait.used and (undead := trait[volley.target]).any()):
        return None
    return undead & ~battle.plan.strikes.damage.types[volley.strike].overlaps(_RADIANT)
