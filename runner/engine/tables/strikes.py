"""Every strike of every unit, by number."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Ints, column
from runner.dice.distribution import DiceTable
from runner.dice.keyed import label
from runner.dice.notation import Damage, DamagePart, Dice
from runner.engine.tables.defences import ARMOUR, DEX, defence_number
from runner.engine.tables.repertoire import Repertoire, Strike
from runner.engine.tables.units import DAMAGE_KINDS, type_bit
from runner.rules import d20, individual
from runner.rules.conditions import CONDITIONS, Effect
from runner.scenario.model import Ability, OnHit

NO_AFFLICTION = -1

_NO_PART = DamagePart(Dice())


class DamageTable:
    """Damage rolls by part (one for each damage type) and number."""

    def __init__(self, rolls: Iterable[tuple[Damage | None, bool]], dice: DiceTable, criticals: bool) -> None:
        """`rolls` holds each damage, and whether it is magical."""
        listed = [(damage.parts if damage else (), magical) for damage, magical in rolls]
        self.written = [parts for parts, _ in listed]
        self.part_count = column(map(len, self.written))
        self.types = column(sum(type_bit(part.type) for part in parts) for parts in self.written)
        self.dice, self.critical_dice, self.kind = [], [], []
        for place in range(max([1, *self.part_count])):
            row = [(parts[place] if place < len(parts) else _NO_PART, magical) for parts, magical in listed]
            doubled = (individual.critical_dice(part.dice) if criticals else Dice() for part, _ in row)
            self.dice.append(column(dice.add(part.dice) for part, _ in row))
            self.critical_dice.append(column(map(dice.add, doubled)))
            self.kind.append(column(DAMAGE_KINDS.index((part.type, magical)) for part, magical in row))


class Affliction(NamedTuple):
    """A condition, and how it ends."""

    condition: str
    rounds: int | None
    save: Ability | None
    dc: int
    magical: bool


class StrikeTable:
    def __init__(self, repertoires: list[Repertoire], dice: DiceTable, criticals: bool) -> None:
        owned = [
            (way, unit, repertoire.strike_bit[strike])
            for unit, repertoire in enumerate(repertoires)
            for strike in repertoire.strikes
            for way in dict.fromkeys([strike, strike.supported])
        ]
        most_bits = max(max(repertoire.action_bits.values(), default=1) for repertoire in repertoires)
        self.bits_type = np.min_scalar_type(most_bits)
        self.all = strikes = [strike for strike, _, _ in owned]
        self.numbers = {strike: number for number, strike in enumerate(strikes)}
        self.unit = column(unit for _, unit, _ in owned)
        self.bit = column((bit for _, _, bit in owned), self.bits_type)
        self.place = np.bitwise_count(self.bit - 1).astype(np.int64)  # among its unit's strikes
        self.melee = column((strike.melee for strike in strikes), bool)
        self.normal = column(strike.normal for strike in strikes)
        self.long = column(strike.long for strike in strikes)

        actions = [strike.action for strike in strikes]
        self.defence = column(defence_number(action.save) for action in actions)
        self.always = column((action.to_hit == "always" for action in actions), bool)
        self.rolls_to_hit = column((isinstance(action.to_hit, int) for action in actions), bool)
        self.shot = self.rolls_to_hit & ~self.melee
        self.allows_save = self.defence != ARMOUR
        self.bonus = column(a.to_hit if isinstance(a.to_hit, int) else a.dc or 0 for a in actions)  # or DC
        self.edge = column(a.advantage * d20.ADVANTAGE | a.disadvantage * d20.DISADVANTAGE for a in actions)
        self.spreads = column((bool(a.area) or (a.hits_per_attack or 1) > 1 for a in actions), bool)
        self.span = column(strike.span for strike in strikes)
        self.half_on_save = column((action.half_on_save for action in actions), bool)
        self.magical = column((action.magical for action in actions), bool)
        self.damage = DamageTable(((s.damage, s.action.magical) for s in strikes), dice, criticals)

        on_hits = [strike.on_hit or OnHit() for strike in strikes]
        self.has_on_hit = column((strike.on_hit is not None for strike in strikes), bool)
        self.on_hit_defence = column(defence_number(on_hit.save or "con") for on_hit in on_hits)
        self.on_hit_dc = column(on_hit.dc or 0 for on_hit in on_hits)  # 0 allows no save
        self.on_hit_half = column((on_hit.half_on_save for on_hit in on_hits), bool)
        extra = ((on_hit.damage, action.magical) for on_hit, action in zip(on_hits, actions, strict=True))
        self.extra_damage = DamageTable(extra, dice, criticals=False)

        self.afflictions = AfflictionTable([_affliction(strike) for strike in strikes])
        self.harmless = self.damage.part_count + self.extra_damage.part_count == 0
        self.harmless &= self.afflictions.of_strike != NO_AFFLICTION
        self.exploits = self._exploits()

    def _exploits(self) -> list[Ints]:
        """By condition and strike: whether it leaves a target helpless, easier to strike, or harder."""

        def has(effect: Effect) -> Ints:
            return column((effect in CONDITIONS[name] for name in self.afflictions.conditions), bool)[:, None]

        melee = self.rolls_to_hit & self.melee
        helpless = has(Effect.MELEE_HITS_ARE_CRITICAL) & melee | has(Effect.FAILS_BODY_SAVES) & (
            self.defence <= DEX
        )
        easier = has(Effect.EASIER_IN_MELEE) & melee | has(Effect.EASIER_AT_RANGE) & self.shot
        easier |= has(Effect.DODGES_WORSE) & (self.defence == DEX)
        harder = has(Effect.HARDER_IN_MELEE) & melee | has(Effect.HARDER_AT_RANGE) & self.shot
        return [helpless, easier & ~helpless, harder]

    def bits_by_unit(self, chosen: Ints, units: int) -> Ints:
        """For each unit, the bits of those of its strikes that are chosen."""
        bits = np.zeros(units, self.bits_type)
        np.bitwise_or.at(bits, self.unit[chosen], self.bit[chosen])
        return bits


class AfflictionTable:
    def __init__(self, by_strike: list[Affliction | None]) -> None:
        self.all = list(dict.fromkeys(filter(None, by_strike)))
        self.conditions = sorted({affliction.condition for affliction in self.all})
        self.of_strike = column(self.all.index(each) if each else NO_AFFLICTION for each in by_strike)
        self.condition = column(self.conditions.index(each.condition) for each in self.all)
        self.rounds = column(each.rounds or 0 for each in self.all)  # 0 sets no time
        self.dc = column(each.dc for each in self.all)  # 0 allows no save
        self.defence = column(defence_number(each.save or "con") for each in self.all)
        self.magical = column((each.magical for each in self.all), bool)
        self.label = column((label("recover", each.condition, each.dc) for each in self.all), np.uint64)


def _affliction(strike: Strike) -> Affliction | None:
    source = strike.imposes
    if not source.condition:
        return None
    save, dc = (source.save, source.dc or 0) if source.save_ends else (None, 0)
    return Affliction(source.condition, source.rounds, save, dc, strike.action.magical)
