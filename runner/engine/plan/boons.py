"""Every boon and bane by number, who always has each, and the actions that give them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from runner import limits
from runner.bestiary.titles import same_action
from runner.dice.arrays import Bools, Ints, any_of, bools, ints
from runner.dice.distribution import DiceTable
from runner.dice.notation import DAMAGE_TYPES, Dice
from runner.engine.batch.fields import Column, Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan.afflictions import Affliction, imposed_by
from runner.engine.plan.danger import against_attacks, against_saves, offence, strength
from runner.engine.plan.menus import MenuTable
from runner.engine.plan.repertoire import MELEE_REACH, Menu, Repertoire, Strike
from runner.engine.plan.strikes import DamageTable, StrikeTable
from runner.engine.plan.units import halves_by_kind
from runner.rules import areas, damage
from runner.rules.conditions import CONDITIONS
from runner.rules.d20 import ADVANTAGE, DISADVANTAGE
from runner.scenario.model import ABILITIES, Action, Boon, Range, Scenario

_RESISTING, _BLOCKING, _THORNS = 45, 15, 30  # per cent
_MOST_DANGER = 2**24


class Gift(NamedTuple):
    """An action that gives a boon, on one menu."""

    action: Action
    boon: int
    affliction: int
    menu: int
    as_set: Sets
    limited: bool
    in_tactics: bool
    after: Sets  # the actions that `tactics` puts before it
    targets: Ints  # by level of slot, from 0

    @property
    def feet(self) -> int:
        action = self.action
        return max(action.reach or 0, action.range.long if action.range else 0) or limits.FEET**2

    @property
    def self_only(self) -> bool:
        return self.action.range == Range(0, 0)


class Aura(NamedTuple):
    boon: int
    feet: int
    bearers: Ints  # units
    covers: Ints  # by unit: how many of it are near one bearer


class Bearing:
    """Which boons bear on each strike, for its maker or for its target. Most volleys meet none."""

    def __init__(self, by_boon: Bools, standing: Bools, auras: list[Aura]) -> None:
        self.by_boon = by_boon  # and strike
        self.any = any_of(by_boon)  # by strike
        self.aura = Column(any_of(by_boon[[aura.boon for aura in auras]]))
        # One of the standing boons bears on the strike; and the unit has one that bears on anything.
        self.standing = Column(any_of(by_boon[standing.any(axis=1)]))
        self.holder = any_of(standing[by_boon.any(axis=1)])


def afflictions_of(scenario: Scenario) -> Iterator[Affliction]:
    """Those that no strike imposes."""
    actions = [action for unit in scenario.units for action in unit.actions]
    sources = [each for action in actions for each in (action, action.on_hit, action.extra) if each]
    imposed = {
        way.condition for each in sources for way in (each, each.failed_by_5, each.failed_again) if way
    }
    imposed |= {"prone"} if any(unit.charge for unit in scenario.units) else set()
    needless = {f"saves against {name}" for name in CONDITIONS.keys() - imposed}
    for number, unit in enumerate(scenario.units):
        # Brave knights cost a battle nothing where nobody frightens them.
        idle = [
            b for b in unit.boons if b == Boon(b.name, advantage=b.advantage) and needless >= {*b.advantage}
        ]
        yield from (Affliction(boon) for boon in unit.boons if boon not in idle)
        yield from (Affliction(aura.plain) for aura in unit.aura)
        yield from filter(
            None, (imposed_by(action, action, number) for action in unit.actions if action.boon)
        )
    for event in scenario.events:
        yield from (Affliction(boon.plain, boon.rounds, by_event=True) for boon in event.boon)


class BoonTable:
    def __init__(self, scenario: Scenario, menus: MenuTable, strikes: StrikeTable, dice: DiceTable) -> None:
        units = scenario.units
        self.all, self.used = strikes.afflictions.boons, bool(strikes.afflictions.boons)
        self.numbers = {boon: number for number, boon in enumerate(self.all)}
        self.standing = np.zeros((len(self.all), len(units)), np.bool)  # by boon and unit
        bearers: dict[tuple[int, int], Bools] = {}
        for number, unit in enumerate(units):
            self.standing[[self.numbers[boon] for boon in unit.boons if boon in self.numbers], number] = True
            for aura in unit.aura:
                key = self.numbers[aura.plain], aura.range
                bearers.setdefault(key, np.zeros(len(units), np.bool))[number] = True
        self.auras = [
            Aura(
                boon,
                feet,
                np.flatnonzero(its),
                ints(areas.caught((feet, "radius"), None, u.spacing, u.depth) for u in units),
            )
            for (boon, feet), its in bearers.items()
        ]
        self.thorny = [number for number, boon in enumerate(self.all) if boon.thorns]
        self.thorns = DamageTable(((boon.thorns, True) for boon in self.all), dice, criticals=False)
        self.touches = strikes.melee & ~strikes.allows_save & (strikes.normal <= MELEE_REACH)  # by strike
        concentrates = any(action.concentration for unit in units for action in unit.actions)
        self.counts_blows = concentrates or bool(self.thorny)
        # Each ends in a 0, for an attack roll and for a save against no condition.
        self.edge_by_ability = [
            ints([*(_edge(boon, "saves", f"{ability} saves") for ability in ABILITIES), 0])
            for boon in self.all
        ]
        against = [strikes.afflictions.plain[number] for number in strikes.afflictions.condition]
        self.edge_by_affliction = [
            ints([*(_edge(boon, f"saves against {name}") for name in against), 0]) for boon in self.all
        ]
        self.adds_to_save = [
            bools([*(not b.only_saves or ability in b.only_saves for ability in ABILITIES), False])
            for b in self.all
        ]
        self.resists = [_kinds(boon.resist) for boon in self.all]
        self.immune = [_kinds(boon.immune) for boon in self.all]
        # By boon and strike: it changes the strike for its maker; keeps off its harm; bears on its target.
        self.affects, self.wards, self.guards = np.zeros((3, len(self.all), len(strikes.all)), np.bool)
        self.blocks = np.zeros_like(self.wards)  # the strike's condition
        # By boon and unit, in per cent: how much it adds to the unit's harm, and takes off it for a victim.
        self.offence_for, self.protects_from = np.zeros((2, len(self.all), len(units)), np.int64)
        known = {strike: rate for each, _ in menus.all for strike, rate in each.strike_rate.items()}
        rates = ints(known.get(strike, 0) for strike in (strikes.all if self.used else ()))
        for number, boon in enumerate(self.all):
            self._compare(number, boon, strikes, rates)
        self.on_maker, self.on_target = (
            Bearing(by_boon, self.standing, self.auras) for by_boon in (self.affects, self.guards)
        )
        # The conditions that do something by themselves, as most boons do not.
        self.hindering = [n for n, effects in enumerate(strikes.afflictions.effects) if effects]
        self.conditional = [number for number, boon in enumerate(self.all) if boon.while_]
        self.once = bools(boon.once for boon in self.all)
        self.until_it_strikes = [number for number, boon in enumerate(self.all) if boon.until_it_strikes]
        self.changes_attacks = any(boon.attacks or boon.slowed for boon in self.all)
        self.harmful = [number for number, boon in enumerate(self.all) if boon.ongoing]
        # Of two with the same name, a creature has only the one that is listed first here.
        by_name: dict[str, list[int]] = {}
        for number in sorted(range(len(self.all)), key=lambda number: -strength(self.all[number])):
            by_name.setdefault(self.all[number].name, []).append(number)
        self.namesakes = [by_name[boon.name] for boon in self.all]
        self.outranked = [number for number, alike in enumerate(self.namesakes) if alike[0] != number]
        self.damage = DamageTable(((boon.damage, False) for boon in self.all), dice, criticals=True)
        self.ongoing = DamageTable(((boon.ongoing, True) for boon in self.all), dice, criticals=False)
        for each in (each for boon in self.all for each in (boon.to_hit, boon.saves, boon.temp_hp) if each):
            dice.add(from_zero(each))
        for action in (action for unit in units for action in unit.actions if action.upcast):
            for cast in map(action.cast_at, range(limits.SLOT_LEVELS + 1)):
                if cast.boon and cast.boon.temp_hp:
                    dice.add(from_zero(cast.boon.temp_hp))
        self.remembers_hits = any(boon.while_ == "not hit" for boon in self.all)
        self.gifts = sorted(
            self._gifts(scenario, menus, strikes) if self.used else (),
            key=lambda gift: (gift.menu, not gift.in_tactics, int(gift.after.bits[0]).bit_count()),
        )
        giving = {gift.menu for gift in self.gifts}
        self.offered = Column(bools(menu in giving for menu in range(len(menus.all))))
        # By unit: its danger to a single enemy, for judging how long a fight has left to run.
        numbers, at_one = {unit.ref: n for n, unit in enumerate(units)}, np.zeros(len(units), np.int64)
        for repertoire, menu in menus.all if self.gifts else ():
            at_one[numbers[repertoire.unit.ref]] += _rate_at_one(repertoire, menu)
        self.danger_to_one = Figure(np.minimum(at_one, _MOST_DANGER))

    def _compare(self, number: int, boon: Boon, strikes: StrikeTable, rates: Ints) -> None:
        rolls, saves = strikes.rolls_to_hit, strikes.allows_save
        attacks = bool(boon.to_hit or boon.damage or "attacks" in boon.advantage + boon.disadvantage)
        attacks |= bool(boon.attacks or boon.critical_hits or boon.slowed)
        self.affects[number] = (rolls & attacks | saves & bool(boon.dc)) & bools(
            _is_for(boon, strike) for strike in strikes.all
        )
        self.blocks[number] = bools(strike.imposes.condition in boon.immune for strike in strikes.all)
        kinds = self.resists[number] | self.immune[number]
        for table in (strikes.damage, strikes.extra_damage):
            for place, kind in enumerate(table.kind):
                self.wards[number] |= kinds[kind] & (table.part_count > place)
        self.wards[number] |= self.blocks[number]
        on_saves = boon.saves or boon.evasion or set(boon.advantage + boon.disadvantage) - {"attacks"}
        self.guards[number] = rolls & bool(boon.ac or boon.attacked_with) | saves & bool(on_saves)
        self.guards[number] |= self.wards[number] | self.touches & bool(boon.thorns)
        # A blessing does little for a wizard, whose best spells make no attack roll.
        helped, best = np.zeros((2, self.standing.shape[1]), np.int64)
        np.maximum.at(helped, strikes.unit, rates * self.affects[number])
        np.maximum.at(best, strikes.unit, rates)
        self.offence_for[number] = offence(boon) * helped // np.maximum(best, 1)
        kept_off = rolls * against_attacks(boon) + saves * against_saves(boon)
        kept_off += self.wards[number] * np.where(self.blocks[number], _BLOCKING, _RESISTING)
        kept_off += self.touches * _THORNS * bool(boon.thorns)
        # Against each unit's usual strike, which is its first.
        usual = np.unique(strikes.unit, return_index=True)
        self.protects_from[number, usual[0]] = kept_off[usual[1]]

    def _gifts(self, scenario: Scenario, menus: MenuTable, strikes: StrikeTable) -> Iterator[Gift]:
        units = {unit.ref: number for number, unit in enumerate(scenario.units)}
        for number, (repertoire, menu) in enumerate(menus.all):
            tactics = repertoire.unit.tactics
            for action in menu.boons:
                affliction = imposed_by(action, action, units[repertoire.unit.ref])
                assert affliction and action.boon
                earlier = tactics[: tactics.index(action.name)] if action.name in tactics else tactics
                yield Gift(
                    action,
                    self.numbers[action.boon],
                    strikes.afflictions.numbers[affliction],
                    number,
                    Sets.of([repertoire.places[action.name]], strikes.set_size),
                    bool(repertoire.draws_on(action)),
                    action.name in tactics,
                    Sets.of([repertoire.places_of(earlier)], strikes.set_size),
                    ints(action.cast_at(level).targets for level in range(len(repertoire.unit.slots) + 1)),
                )


def from_zero(dice: Dice) -> Dice:
    """No roll of the table is under 0, so a penalty is rolled as this and then lowered."""
    return dice + Dice(bonus=-dice.lowest)


def _rate_at_one(repertoire: Repertoire, menu: Menu) -> int:
    rates = (
        repertoire.sustained_rate(option)
        // max(s.catches(areas.CLOSE_ORDER, depth=1) for s in option.strikes)
        for option in menu.options
        if not option.action.repeats
    )
    return max(rates, default=0)


def _edge(boon: Boon, *saves: str) -> int:
    """Seen from the attacker's side."""
    better, worse = (not set(saves).isdisjoint(rolls) for rolls in (boon.advantage, boon.disadvantage))
    return DISADVANTAGE * better | ADVANTAGE * worse


def _is_for(boon: Boon, strike: Strike) -> bool:
    action = strike.action
    words = {action.repeats or action.name, "melee" if strike.melee else "ranged"}
    if action.to_hit is not None and not action.spell:
        words.add("weapons")
    return not boon.only or not set(map(same_action, words)).isdisjoint(map(same_action, boon.only))


def _kinds(listed: tuple[str, ...]) -> Bools:
    """By kind of damage."""
    listed = DAMAGE_TYPES if "all" in listed else listed
    return bools(each < damage.FULL for each in halves_by_kind(listed, ()))
