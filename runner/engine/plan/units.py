"""The figures of each unit that never change, and that many rules read."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from runner.dice.arrays import Bools, Ints, bools, ints, keys
from runner.dice.keyed import label
from runner.dice.notation import DAMAGE_TYPES
from runner.engine.batch.fields import Figure
from runner.engine.batch.sets import Sets
from runner.rules import damage, guards
from runner.rules.damage import Listed
from runner.scenario.model import Scenario, Trigger, Unit, Units

# What damage can be dealt with, by the number of its *make*. False and True stand for the first two.
METALS = ("silvered", "adamantine")
MAKES: list[Listed] = [(), ("magical",), ("silvered",), ("adamantine",), METALS]
MAKES += [(*make, "siege") for make in MAKES]
# Every kind of damage: its type, and its make.
DAMAGE_KINDS = [(kind, make) for kind in (None, *DAMAGE_TYPES) for make in range(len(MAKES))]

_ROOM_FOR_ALL = 2**31
_HARMLESS_TO_STRUCTURES = ("poison", "psychic")


def damage_types(lists: Iterable[Iterable[str | None]]) -> Sets:
    """A set for each list of damage types."""
    numbers = ((DAMAGE_TYPES.index(kind) for kind in kinds if kind) for kinds in lists)
    return Sets.of(numbers, len(DAMAGE_TYPES))


class UnitTable:
    """Units are numbered in the order of `scenario.units`. For a figure of one rule, see `Plan.trait`."""

    def __init__(self, scenario: Scenario) -> None:
        units, rules = scenario.units, scenario.rules
        self.all = units
        self.numbers = {unit.ref: number for number, unit in enumerate(units)}
        self.label = Figure(keys(label(unit.side, unit.name) for unit in units))
        self.side = Figure(ints(number for number, side in enumerate(scenario.sides) for _ in side.units))
        self.count = ints(unit.count for unit in units)  # a rule reads `troops.mustered`; see `alike.py`
        self.lone = Figure(self.count == 1)
        self.hp = Figure(ints(unit.hp for unit in units))
        self.wounds = Figure(ints(unit.wounds if unit.count else 0 for unit in units))
        self.structure = Figure(bools(unit.structure for unit in units))
        self.late = Figure(bools(unit.arrives is not None for unit in units))
        self.threshold = Figure(ints(unit.threshold for unit in units))
        self.elbow_room = Figure(ints(_elbow_room(unit, rules.as_written) for unit in units))
        self.carry_below = Figure(
            ints(guards.carry_below(u.rounding or rules.rounding, u.hp, rules.as_written) for u in units)
        )
        self.halves_taken = ints(_halves_taken(unit) for unit in units).T.copy()  # by kind and unit
        self.resists = Figure(bools((self.halves_taken != damage.FULL).any(axis=0)))
        self.absorbing = Figure(bools(unit.absorbs for unit in units))
        self.regeneration_stopped_by = damage_types(map(_stopped_by, units))

    def __len__(self) -> int:
        return len(self.all)

    @cached_property
    def absorbs(self) -> Bools:
        """By kind and unit."""
        return np.array([[kind in unit.absorbs for unit in self.all] for kind, _ in DAMAGE_KINDS])

    @cached_property
    def halves_taken_petrified(self) -> Ints:
        return ints(_halves_taken(unit, petrified=True) for unit in self.all).T.copy()

    @cached_property
    def halves_taken_resisting(self) -> Ints:
        """By a unit that resists the damage, whether or not it does by nature."""
        return ints(_halves_taken(replace(unit, resist=DAMAGE_TYPES)) for unit in self.all).T.copy()

    def named(self, units: Units) -> Ints:
        return ints(self.numbers[unit] for unit in units)

    def creatures_of(self, side: int) -> Ints:
        """The side's units, without its structures."""
        return np.flatnonzero((self.side.values == side) & ~self.structure.values)

    def in_whole_side(self, named: Ints) -> Bools:
        """For each of the named units, whether all the rest of its side are named too."""
        side = self.side.values
        whole_side: Bools = np.bincount(side[named], minlength=side.max() + 1) == np.bincount(side)
        return whole_side[side[named]]

    def watched(self, trigger: Trigger) -> Ints:
        """Where a whole side is named, its creatures are meant and not its walls."""
        units = self.named(trigger.units)
        creatures: Ints = units[~(self.structure.values[units] & self.in_whole_side(units))]
        return creatures if creatures.size else units


def _elbow_room(unit: Unit, as_written: bool) -> int:
    # A wall has no size in the game's terms: its frontage says how wide it is.
    if as_written or (unit.structure and unit.frontage):
        return _ROOM_FOR_ALL
    return guards.ELBOW_ROOM[unit.size]


def _immunities(unit: Unit) -> tuple[str, ...]:
    return unit.immune + unit.absorbs + (_HARMLESS_TO_STRUCTURES if unit.structure else ())


def _halves_taken(unit: Unit, petrified: bool = False) -> list[int]:
    halves = halves_by_kind(unit.resist, _immunities(unit), unit.vulnerable, unit.bypassed_by, petrified)
    if not unit.structure:
        return halves
    return [
        each * (1 + ("siege" in MAKES[make])) for each, (_, make) in zip(halves, DAMAGE_KINDS, strict=True)
    ]


@lru_cache(maxsize=1024)
def halves_by_kind(
    resist: Listed, immune: Listed, vulnerable: Listed = (), metals: Listed = (), petrified: bool = False
) -> list[int]:
    gets_past = [not {"magical", *metals}.isdisjoint(make) for make in MAKES]
    return [
        damage.halves_taken(kind, gets_past[make], resist, immune, vulnerable, petrified)
        for kind, make in DAMAGE_KINDS
    ]


def _stopped_by(unit: Unit) -> set[str]:
    return set(unit.regenerate.stopped_by if unit.regenerate else ()) - set(_immunities(unit))
