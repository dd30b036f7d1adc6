"""Each strike against each unit: how it is resolved, how many it catches, and what it is worth."""

from enum import IntEnum

import numpy as np

from runner.dice.arrays import Bools, Ints, column
from runner.engine.tables.defences import DefenceTable
from runner.engine.tables.repertoire import Strike
from runner.engine.tables.strikes import DamageTable, StrikeTable
from runner.engine.tables.units import UnitTable
from runner.rules import d20, damage, mob, proportional
from runner.rules.conditions import CONDITIONS, Effect
from runner.scenario.model import Rules, Unit


class Route(IntEnum):
    """Volleys that go the same way are resolved together."""

    PROPORTIONAL_ATTACK = 0
    PROPORTIONAL_ON_HIT = 1
    PROPORTIONAL_SAVE = 2
    MOB_ATTACK = 3
    INDIVIDUAL_ATTACK = 4
    INDIVIDUAL_SAVE = 5


def rolls_its_own(unit: Unit, rules: Rules) -> bool:
    """The guard for lone creatures."""
    return unit.count == 1 and unit.system is None and not rules.as_written


class MatchupTable:
    def __init__(self, rules: Rules, units: UnitTable, defences: DefenceTable, strikes: StrikeTable) -> None:
        self._rules, self._units, self._defences, self._strikes = rules, units, defences, strikes
        self.own_saves = column((rolls_its_own(u, rules) or u.legendary_resistance for u in units.all), bool)
        open_to = {
            name: column((not unit.structure and name not in unit.immune for unit in units.all), bool)
            for name in strikes.afflictions.conditions
        }
        count = len(strikes.all)
        self.susceptible = np.zeros((count, len(units)), bool)  # to the strike's condition
        self.route = np.zeros((count, len(units)), np.int8)
        self.catches = np.ones((count, len(units)), np.int16)
        self.worth = np.zeros(
            (count, len(defences)), np.int32
        )  # by strike and stance; 0 if it can do nothing
        self.affects = np.zeros((len(defences), len(units)), strikes.bits_type)  # by stance and attacker
        for number, strike in enumerate(strikes.all):
            self.route[number] = self._route(strike, strikes.spreads[number])
            if strike.imposes.condition:
                self.susceptible[number] = open_to[strike.imposes.condition]
            if strikes.spreads[number]:
                self.catches[number] = [strike.catches(unit.spacing, unit.depth) for unit in units.all]
            self.worth[number] = self._worth(number, strike) * self._can_land(number, strike)
            self.affects[:, strikes.unit[number]] |= strikes.bit[number] * (self.worth[number] > 0)
        self.routes = [route for route in Route if (self.route == route).any()]

    def _route(self, strike: Strike, spreads: bool) -> Ints:
        system = strike.unit.system or self._rules.system
        if rolls_its_own(strike.unit, self._rules) and not (spreads and strike.action.save):
            system = "individual"
        if system == "proportional" and strike.on_hit:
            return Route.PROPORTIONAL_ON_HIT
        if not strike.action.save:
            return Route[f"{system.upper()}_ATTACK"]
        one_by_one = self.own_saves | (system != "proportional")
        return np.where(one_by_one, Route.INDIVIDUAL_SAVE, Route.PROPORTIONAL_SAVE)

    def _can_land(self, number: int, strike: Strike) -> Bools:
        """Whether the best roll achieves anything."""
        if strike.action.to_hit == "always" or strike.action.half_on_save:
            return True
        bonus, defence = self._strikes.bonus[number], self._defences.values[self._strikes.defence[number]]
        route = self.route[number, self._defences.unit]
        if not strike.action.save:
            return (route > Route.PROPORTIONAL_SAVE) | (proportional.attack_share(20, bonus, defence) > 0)
        by_formula = proportional.save_share(20, bonus, defence) > 0
        return np.where(route == Route.PROPORTIONAL_SAVE, by_formula, 1 + defence < bonus)

    def _worth(self, number: int, strike: Strike) -> Ints:
        """The chance to land, in 400ths, times twice the hit points it takes from one creature."""
        hp = self._units.hp
        harm = self._harm(self._strikes.damage, number) + self._harm(self._strikes.extra_damage, number)
        if name := strike.imposes.condition:
            one_part_in = 2 if Effect.SITS_OUT in CONDITIONS[name] else 8
            one_part_in *= (2 if strike.imposes.rounds == 1 else 1) * (2 if strike.on_hit else 1)
            harm += self.susceptible[number] * np.maximum(2 * hp // one_part_in, 1)
        in_full = np.minimum(harm, 2 * hp)[self._defences.unit]
        on_a_save = np.minimum(harm // 2, 2 * hp)[self._defences.unit] * strike.action.half_on_save
        chance = self._chance(number, strike)
        return np.maximum(chance * in_full + (d20.PAIRS - chance) * on_a_save, in_full > 0)

    def _chance(self, number: int, strike: Strike) -> Ints:
        if strike.action.to_hit == "always":
            return d20.PAIRS
        bonus, defence = self._strikes.bonus[number], self._defences.values[self._strikes.defence[number]]
        edge = self._strikes.edge[number]
        if strike.action.save:
            return d20.PAIRS - d20.chance(bonus - defence, d20.defenders_edge(edge))
        return mob.hit_chance(defence, bonus, edge | (strike.melee and strike.unit.pack_tactics))

    def _harm(self, table: DamageTable, number: int) -> Ints:
        """Twice the average damage to each unit; at least 1 wherever the highest roll does anything."""
        average, highest = np.zeros((2, len(self._units)), np.int64)
        for part, kinds in zip(table.written[number], table.kind, strict=False):
            halves = self._units.halves_taken[kinds[number]]
            average += damage.dealt(max(part.dice.twice_average, 0), halves)
            highest += damage.dealt(max(part.dice.highest, 0), halves)
        threshold = self._units.threshold
        possible = damage.over_threshold(highest, threshold) > 0
        return possible * np.maximum(damage.over_threshold(average, 2 * threshold), 1)
