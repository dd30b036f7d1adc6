"""A scenario made ready to fight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

import numpy as np

from runner.dice.arrays import Int, bools, ints
from runner.dice.distribution import DiceTable
from runner.dice.notation import Dice
from runner.engine.batch.fields import Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan import routes
from runner.engine.plan.add_on_table import AddOnTable
from runner.engine.plan.boons import BoonTable, afflictions_of
from runner.engine.plan.danger import DangerTable
from runner.engine.plan.defences import DefenceTable
from runner.engine.plan.duties import CommandTable, CrewTable
from runner.engine.plan.events import EventTable
from runner.engine.plan.extras import Occasion
from runner.engine.plan.figures import FigureTable
from runner.engine.plan.heals import HealTable
from runner.engine.plan.lasting import LastingTable, with_repeats
from runner.engine.plan.matchups import MatchupTable
from runner.engine.plan.menus import MenuTable, OptionTable
from runner.engine.plan.places import PlaceTable
from runner.engine.plan.pools import PoolTable
from runner.engine.plan.ranges import RangeTable
from runner.engine.plan.reactions import ReactionTable
from runner.engine.plan.repertoire import Repertoire
from runner.engine.plan.routes import Route
from runner.engine.plan.spending import SpendingTable
from runner.engine.plan.strikes import DamageTable, StrikeTable
from runner.engine.plan.units import UnitTable
from runner.scenario.model import Change, Cost, Scenario, Unit

# A batch should be long enough to hide NumPy's cost per call, and short enough to stay in the cache.
_MOST_SEEDS = 32_768
_MOST_VALUES = 800_000  # in a field with one for each unit and battle
_MOST_PAIRS = 16_000_000  # in the fields with one for each pair of units, together
_LARGE_BLOCK = 30_000_000

MOST_HARM = 2**27  # that is weighed, so that it can be multiplied by a worth


@dataclass(frozen=True)
class Phases:
    """The bookkeeping that a scenario needs. Skipping the rest saves time and changes no result.

    A new rule needs no flag here: `who.having(...)` already skips a rule that no unit has.
    """

    targeting: bool  # there may be more than one unit to choose from
    crowding: bool  # a unit can find places in melee already taken
    frontage: bool
    melee_memory: bool  # something depends on who has fought whom hand to hand
    movement: bool
    morale: bool


class Plan:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.rules, self.teams = scenario, scenario.rules, scenario.teams
        changes = [change for event in scenario.events for change in event.set]
        self.units = units = UnitTable(scenario)
        self.places = PlaceTable(scenario, units)
        leaving = Change("cover", "none", tuple(units.numbers))
        covers = [
            *(unit.cover for unit in units.all),
            *(each.value for each in changes if each.key == "cover"),
        ]
        may_leave = self.places.used or "total" in covers or any(unit.crew for unit in units.all)
        self.defences = DefenceTable(units, changes + [leaving] * may_leave)
        self.without_cover = self.defences.after(leaving)  # by stance, for a unit that leaves its place
        self.figures = FigureTable(scenario, units, changes)
        self.dice = DiceTable()
        self.repertoires = [Repertoire(with_repeats(unit)) for unit in units.all]
        boons = list(afflictions_of(scenario))
        self.strikes = strikes = StrikeTable(self.repertoires, self.dice, self._rolls_criticals(), boons)
        self.menus = MenuTable(self.repertoires)
        self.options = OptionTable(self.menus, strikes)
        self.heals = HealTable(self.menus, self.dice, strikes.set_size)
        self.boons = BoonTable(scenario, self.menus, strikes, self.dice)
        self.lasting = LastingTable(self.repertoires, strikes)
        self.pools = PoolTable(self.repertoires, strikes.set_size)
        self.matchups = MatchupTable(self.rules, units, self.defences, strikes)
        self.add_ons = AddOnTable(self.repertoires, strikes)
        self.reactions = ReactionTable(self.repertoires, self.dice, strikes.set_size)
        self.ranged = strikes.by_unit(~strikes.melee)
        self.events = EventTable(scenario, units)
        self.over_walls = strikes.by_unit(bools(not strike.from_its_user for strike in strikes.all))
        self.has_tactics = Figure(bools(unit.tactics for unit in units.all))
        self.danger = DangerTable(self.repertoires, strikes)
        self.crews, self.command = CrewTable(units, self.danger), CommandTable(scenario, units)
        self.harms = [harm for event in scenario.events for harm in event.damage]
        self.harm_damage = DamageTable(((harm.amount, False) for harm in self.harms), self.dice, False)
        cures = [cure.amount for event in scenario.events for cure in event.heal]
        for dice in cures + [unit.arrives for unit in units.all if isinstance(unit.arrives, Dice)]:
            self.dice.add(dice)
        # Attackers are held back only if there may be anyone left for them.
        self.spares_attackers = len(units) > 2 or self.figures.ever("exposed")
        self.phases = self._phases()
        self._traits: dict[Callable[[Unit], int], Figure[Any]] = {}

    @overload
    def trait(self, read: Callable[[Unit], bool]) -> Figure[np.bool]: ...  # type: ignore[overload-overlap]
    @overload
    def trait(self, read: Callable[[Unit], int]) -> Figure[Int]: ...
    def trait(self, read: Callable[[Unit], int]) -> Figure[Any]:
        """A figure that one rule reads off each unit. `read` is a plain function in that rule's module."""
        if read not in self._traits:
            self._traits[read] = Figure(np.array([read(unit) for unit in self.units.all]))
        return self._traits[read]

    @cached_property
    def harm_type(self) -> type[Int]:
        """The narrowest that holds what any menu can do to a unit, since grids of that are slow work."""
        most = self.matchups.most[self.options.term_strike] * self.options.term_attacks
        return np.int32 if most.sum(axis=0).max() < MOST_HARM else np.int64

    @cached_property
    def swing_rollers(self) -> Figure[Int]:
        """As written, mobs share one swing die at a target: that of the first by name on another side."""
        units = self.units.all
        mobs = [unit for unit in units if (unit.system or self.rules.system) == "mob" and unit.actions]
        first = (min((mob.ref for mob in mobs if mob.side != unit.side), default=unit.ref) for unit in units)
        return Figure(self.units.named(tuple(first)))

    @cached_property
    def unloading(self) -> Sets:
        """By unit: the strikes that its `reload` follows."""
        return self.strikes.by_unit(bools(strike.unloads for strike in self.strikes.all))

    @cached_property
    def braced_blow(self) -> Figure[Int]:
        """For a unit that can brace, the strike that it makes then, counted from 1."""
        blows = (each.blow() if each.unit.brace else None for each in self.repertoires)
        numbers = self.strikes.numbers
        return Figure(ints(numbers[s] + s.offset(Occasion.BRACE) + 1 if s else 0 for s in blows))

    @cached_property
    def spending(self) -> SpendingTable:
        return SpendingTable(self.repertoires, self.strikes, self.matchups)

    @cached_property
    def ranges(self) -> RangeTable:
        return RangeTable(self.repertoires, self.strikes)

    @cached_property
    def only_afflicting(self) -> list[tuple[int, Sets]]:
        """Each condition with, by unit, the strikes that do nothing but impose it."""
        strikes, found = self.strikes, []
        afflictions = strikes.afflictions
        for number in range(len(afflictions.conditions)):
            chosen = strikes.only_afflicts.values & (afflictions.condition[afflictions.of_strike] == number)
            if chosen.any():
                found.append((number, strikes.by_unit(chosen)))
        return found

    @cached_property
    def threat(self) -> Figure[Int]:
        """Twice the average damage of one creature's best action, and of its best bonus action."""

        def best(repertoire: Repertoire, bonus: bool) -> int:
            options = (
                each
                for each in repertoire.options
                if (each.action.cost == Cost.BONUS_ACTION) == bonus and not each.action.on_death
            )
            return max([0, *(option.merit for option in options)])

        return Figure(ints(best(each, False) + best(each, True) for each in self.repertoires))

    @property
    def batch_size(self) -> int:
        units = len(self.units)
        pairs = int(self.menus.acts_again.values.max()) + self.phases.melee_memory * units // 8
        pairs += len(self.strikes.all) if Route.MOB_ATTACK in self.matchups.routes else 0
        pairs += 4 * len(self.boons.all)
        return max(min(_MOST_SEEDS, _MOST_VALUES // units, _MOST_PAIRS // (units * max(pairs, 1))), 1)

    def _rolls_criticals(self) -> bool:
        strikes = (strike for repertoire in self.repertoires for strike in repertoire.strikes)
        die_by_die = any(routes.is_struck_die_by_die(unit, self.rules) for unit in self.units.all)
        return die_by_die or any(
            routes.guarded(strike, self.rules, False) >= Route.MOB_ATTACK for strike in strikes
        )

    def _phases(self) -> Phases:
        units, ever = self.units.all, self.figures.ever
        shots_and_blows = self.strikes.shot.used and bool(self.strikes.melee.any())
        support = any(unit.pack_tactics or unit.reload for unit in units) or bool(self.strikes.has_extra)
        support |= "ally near" in self.add_ons.when or self.menus.count[Cost.DEATH].used
        support |= len(units) > 2 and any(unit.count == 1 and unit.actions for unit in units)
        return Phases(
            targeting=len(units) > 2,
            crowding=len(units) > 2 or self.menus.has_choice.used,
            frontage=ever("frontage", "side_frontage") or bool(self.places.frontage.any()),
            melee_memory=shots_and_blows or support or self.places.used or ever("flying", "rear"),
            movement=self.places.used or ever("distance", "orders"),
            morale=ever("morale_dc"),
        )


def prepare(scenario: Scenario) -> Plan:
    # Once glibc has freed one large block it keeps freed memory, and stops faulting pages in for every array.
    # That saves a tenth or more of the time of a small battle's odds.
    np.empty(_LARGE_BLOCK, np.uint8)
    return Plan(scenario)
