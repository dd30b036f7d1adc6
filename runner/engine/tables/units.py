"""The figures of each unit that never change."""

import numpy as np

from runner.dice.arrays import Ints, column
from runner.dice.keyed import label
from runner.dice.notation import DAMAGE_TYPES
from runner.rules import damage, guards
from runner.scenario.model import Scenario, Trigger, Unit, Units

# Every kind of damage: its type, and whether it is magical.
DAMAGE_KINDS = [(kind, magical) for kind in (None, *DAMAGE_TYPES) for magical in (False, True)]

_ROOM_FOR_ALL = 2**31
_HARMLESS_TO_STRUCTURES = ("poison", "psychic")


def type_bit(kind: str | None) -> int:
    return 1 << DAMAGE_TYPES.index(kind) if kind else 0


class UnitTable:
    def __init__(self, scenario: Scenario) -> None:
        units, rules = scenario.units, scenario.rules
        self.all = units
        self.numbers = {unit.ref: number for number, unit in enumerate(units)}
        self.label = column((label(unit.side, unit.name) for unit in units), np.uint64)
        self.side = column(number for number, side in enumerate(scenario.sides) for _ in side.units)
        self.count = column(unit.count for unit in units)
        self.hp = column(unit.hp for unit in units)
        self.wounds = column(unit.wounds if unit.count else 0 for unit in units)
        self.health = self.count * self.hp - self.wounds
        self.initiative = column(unit.initiative for unit in units)
        self.structure = column((unit.structure for unit in units), bool)
        self.threshold = column(unit.threshold for unit in units)
        self.elbow_room = column(_elbow_room(unit, rules.as_written) for unit in units)
        self.carry_below = column(
            guards.carry_below(unit.rounding or rules.rounding, unit.hp, rules.as_written) for unit in units
        )
        self.halves_taken = column(_halves_taken(unit) for unit in units).T.copy()  # by kind and unit
        self.late = column((unit.arrives is not None for unit in units), bool)
        self.surprised = column((unit.surprised for unit in units), bool)
        self.death_saves = column((unit.death_saves for unit in units), bool)
        self.regenerates = column(unit.regenerate.hp if unit.regenerate else 0 for unit in units)
        self.stopped_by = column(_stopped_by(unit) for unit in units)
        self.legendary_resistance = column(unit.legendary_resistance for unit in units)
        self.legendary_actions = column(len(unit.legendary_actions) for unit in units)
        self.pack_tactics = column((unit.pack_tactics for unit in units), bool)
        self.undead_fortitude = column((unit.undead_fortitude for unit in units), bool)
        self.magic_resistance = column((unit.magic_resistance for unit in units), bool)

    def __len__(self) -> int:
        return len(self.all)

    def named(self, units: Units) -> Ints:
        return column(self.numbers[unit] for unit in units)

    def watched(self, trigger: Trigger) -> Ints:
        """Where a whole side is named, its creatures are meant and not its walls."""
        units = self.named(trigger.units)
        whole_side = np.bincount(self.side[units], minlength=self.side.max() + 1) == np.bincount(self.side)
        creatures = units[~(self.structure[units] & whole_side[self.side[units]])]
        return creatures if creatures.size else units


def _elbow_room(unit: Unit, as_written: bool) -> int:
    # A wall has no size in the game's terms: its frontage says how wide it is.
    if as_written or (unit.structure and unit.frontage):
        return _ROOM_FOR_ALL
    return guards.ELBOW_ROOM[unit.size]


def _immunities(unit: Unit) -> tuple[str, ...]:
    return unit.immune + (_HARMLESS_TO_STRUCTURES if unit.structure else ())


def _halves_taken(unit: Unit) -> list[int]:
    lists = unit.resist, _immunities(unit), unit.vulnerable
    return [damage.halves_taken(kind, magical, *lists) for kind, magical in DAMAGE_KINDS]


def _stopped_by(unit: Unit) -> int:
    kinds = set(unit.regenerate.stopped_by if unit.regenerate else ()) - set(_immunities(unit))
    return sum(map(type_bit, kinds))
