"""Rolling damage against a target's resistances."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys
from runner.dice.keyed import label, mix
from runner.dice.notation import DamagePart
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.rolls import Purpose
from runner.engine.tables.strikes import DamageTable
from runner.engine.tables.units import type_bit
from runner.engine.volley import Volley
from runner.engine.who import Who
from runner.rules import damage


class Rolled(NamedTuple):
    dealt: Ints
    parts: list[tuple[Ints, Ints]]  # rolled and dealt, for each damage type
    written: tuple[DamagePart, ...]  # in the first battle, for the log

    def working(self, always: bool = False) -> Entry:
        """The parts of a single roll, where they are not plain from the total."""
        parts = [
            {"type": part.type, "rolled": rolled.item(0), "dealt": dealt.item(0)}
            for part, (rolled, dealt) in zip(self.written, self.parts, strict=False)
        ]
        telling = always or len(parts) > 1 or any(part["rolled"] != part["dealt"] for part in parts)
        return {"damage_parts": parts} if telling else {}


def roll_damage(
    battle: Battle,
    table: DamageTable,
    number: Ints,
    target: Who,
    luck: Keys,
    purpose: Purpose,
    critical: Bools = None,
) -> Rolled:
    """`luck` may hold many rolls for each target, one row after another."""
    parts = []
    for place in range(table.part_count[number].max() if len(table.dice) > 1 else 1):
        dice = table.dice[place][number]
        if critical is not None:
            dice = np.where(critical, table.critical_dice[place][number], dice)
        rolled = dealt = battle.rolls.total(
            dice, mix(luck + label("type", place)) if place else luck, purpose
        )
        if battle.has.resistances:
            halves = battle.units.halves_taken.take(
                table.kind[place][number] * len(battle.units) + target.unit
            )
            dealt = damage.dealt(rolled, halves)
        parts.append((rolled, dealt))
    total = sum((dealt for _, dealt in parts[1:]), parts[0][1]) if parts else np.zeros(luck.shape, np.int64)
    return Rolled(total, parts, table.written[number[0]])


def past_threshold(battle: Battle, target: Who, dealt: Ints) -> Ints:
    return (
        damage.over_threshold(dealt, battle.units.threshold[target.unit]) if battle.has.thresholds else dealt
    )


def may_endure(battle: Battle, volley: Volley) -> Bools:
    """Where the target has Undead Fortitude, and the strike is not radiant."""
    radiant = battle.plan.strikes.damage.types[volley.strike] & type_bit("radiant") != 0
    return battle.units.undead_fortitude[volley.target.unit] & ~radiant
