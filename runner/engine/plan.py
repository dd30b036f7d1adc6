"""A scenario made ready to fight."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from runner.dice.arrays import Ints, column
from runner.dice.distribution import DiceTable
from runner.dice.notation import Dice
from runner.engine.tables.defences import DefenceTable
from runner.engine.tables.matchups import MatchupTable, Route, rolls_its_own
from runner.engine.tables.options import OptionTable
from runner.engine.tables.ranges import RangeTable
from runner.engine.tables.repertoire import Repertoire
from runner.engine.tables.stats import NOBODY, StatTable
from runner.engine.tables.strikes import DamageTable, StrikeTable
from runner.engine.tables.supplies import HealTable, LimitTable
from runner.engine.tables.units import UnitTable
from runner.rules.damage import FULL
from runner.scenario.model import Scenario

# A batch should be long enough to hide NumPy's cost per call, and short enough to stay in the cache.
_MOST_SEEDS = 32_768
_MOST_CELLS = 800_000
_LARGE_BLOCK = 30_000_000
_MOST_PAIRS = 16_000_000


@dataclass(frozen=True)
class Features:
    """Which rules a scenario uses. The engine skips the rest, which changes no result."""

    several_targets: bool
    areas: bool
    resistances: bool
    thresholds: bool
    on_hit: bool
    conditions: bool
    limits: bool
    healing: bool
    support: bool
    policies: bool
    second_weapons: bool
    sure_hits: bool
    edges: bool
    ranks: bool
    walls: bool
    fliers: bool
    locking: bool
    distance: bool
    frontage: bool
    exposed: bool
    morale: bool
    retreat: bool
    surprise: bool
    death_saves: bool
    regeneration: bool
    legendary_resistance: bool
    legendary_actions: bool
    undead_fortitude: bool
    magic_resistance: bool

    @property
    def shared_room(self) -> bool:
        """Whether a unit can find places in melee already taken."""
        return self.several_targets or self.second_weapons

    @property
    def melee_matters(self) -> bool:
        """Whether anything depends on who has fought whom hand to hand."""
        return self.locking or self.fliers or self.support


class Plan:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.rules, self.teams = scenario, scenario.rules, scenario.teams
        changes = [change for event in scenario.events for change in event.set]
        self.units = units = UnitTable(scenario)
        self.defences = DefenceTable(units, changes)
        self.stats = StatTable(scenario, units, changes)
        self.dice = DiceTable()
        self.repertoires = [Repertoire(unit) for unit in units.all]
        self.strikes = StrikeTable(self.repertoires, self.dice, self._rolls_criticals())
        self.options = OptionTable(self.repertoires, self.strikes)
        self.matchups = MatchupTable(self.rules, units, self.defences, self.strikes)
        self.limits = LimitTable(self.repertoires, self.strikes.bits_type)
        self.heals = HealTable(self.repertoires, self.dice, self.strikes.bits_type)
        self.watched = {n: units.watched(event.when) for n, event in enumerate(scenario.events) if event.when}
        self.harms = [harm for event in scenario.events for harm in event.damage]
        self.harm_damage = DamageTable(((harm.amount, False) for harm in self.harms), self.dice, False)
        cures = [cure.amount for event in scenario.events for cure in event.heal]
        for dice in cures + [unit.arrives for unit in units.all if isinstance(unit.arrives, Dice)]:
            self.dice.add(dice)
        self.has = self._features()

    @cached_property
    def ranges(self) -> RangeTable:
        return RangeTable(self.strikes, len(self.units))

    @cached_property
    def affects(self) -> Ints:
        """By stance and attacker: the strikes that can harm it, and none for a lasting ally."""
        if "team" in self.stats.changed:
            return self.matchups.affects
        team = self.stats.first["team"]
        return self.matchups.affects * (team[self.defences.unit, None] != team)

    @cached_property
    def ranged_bits(self) -> Ints:
        return self.strikes.bits_by_unit(~self.strikes.melee, len(self.units))

    @cached_property
    def only_afflicting(self) -> list[tuple[int, Ints]]:
        """For each condition, by unit: the bits of the strikes that do nothing but impose it."""
        strikes = self.strikes
        found = []
        for number, name in enumerate(strikes.afflictions.conditions):
            chosen = strikes.harmless & column(
                (strike.imposes.condition == name for strike in strikes.all), bool
            )
            if chosen.any():
                found.append((number, strikes.bits_by_unit(chosen, len(self.units))))
        return found

    @cached_property
    def threat(self) -> Ints:
        """What one creature of each unit can do with its best option."""
        return column(max([0, *(option.merit for option in each.options)]) for each in self.repertoires)

    @property
    def batch_size(self) -> int:
        units = len(self.units)
        size = min(_MOST_SEEDS, _MOST_CELLS // units)
        if self.has.locking or self.has.legendary_actions or Route.MOB_ATTACK in self.matchups.routes:
            size = min(size, _MOST_PAIRS // (units**2 * self._pair_tables()))
        return max(size, 1)

    def _pair_tables(self) -> int:
        """A mob carries a part of a gang for each of its strikes."""
        return int(self.strikes.place.max(initial=0)) + 1 if Route.MOB_ATTACK in self.matchups.routes else 1

    def _rolls_criticals(self) -> bool:
        return any(
            rolls_its_own(unit, self.rules) or (unit.system or self.rules.system) != "proportional"
            for unit in self.units.all
        )

    def _features(self) -> Features:
        units, stats, strikes = self.units, self.stats, self.strikes
        sheltered = "behind" in stats.changed or (stats.first["behind"] != NOBODY).any()
        placed = any(unit.rank or unit.distance is not None for unit in units.all)
        return Features(
            several_targets=len(units) > 2,
            areas=strikes.spreads.any(),
            resistances=bool(np.any(units.halves_taken != FULL)),
            thresholds=units.threshold.any(),
            on_hit=any(strike.on_hit for strike in strikes.all),
            conditions=bool(strikes.afflictions.all),
            limits=any(repertoire.limited for repertoire in self.repertoires),
            healing=self.heals.healer.any(),
            support=any(unit.pack_tactics or unit.martial_advantage for unit in units.all),
            policies=stats.used("policy"),
            edges=strikes.edge.any(),
            second_weapons=self.options.any_choice,
            sure_hits=strikes.always.any(),
            ranks=stats.used("rear"),
            walls=sheltered,
            fliers=stats.used("flying"),
            locking=placed or stats.used("rear", "distance"),
            distance=stats.used("distance"),
            frontage=stats.used("frontage", "side_frontage"),
            exposed=stats.used("exposed"),
            morale=stats.used("morale_dc"),
            retreat=stats.used("retreat_at", "side_retreat_at"),
            surprise=units.surprised.any(),
            death_saves=units.death_saves.any(),
            regeneration=units.regenerates.any(),
            legendary_resistance=units.legendary_resistance.any(),
            legendary_actions=units.legendary_actions.any(),
            undead_fortitude=units.undead_fortitude.any(),
            magic_resistance=units.magic_resistance.any(),
        )


def prepare(scenario: Scenario) -> Plan:
    # Once glibc has freed one large block it keeps freed memory, and stops faulting pages in for every array.
    np.empty(_LARGE_BLOCK, np.uint8)
    return Plan(scenario)
