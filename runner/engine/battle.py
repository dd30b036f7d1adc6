"""The state of a batch of battles. What only some scenarios need is made when it is first used."""

from collections import defaultdict
from functools import cached_property
from typing import Any

import numpy as np

from runner.dice.arrays import Ints, Keys
from runner.dice.keyed import label, mix, numbered
from runner.engine.plan import Plan
from runner.engine.result import DRAW, Entry, Fate
from runner.engine.rolls import Rolls
from runner.engine.who import Everyone, Stat, Who

GOING_ON = -1
NEVER = 2**30


class Battle:
    # Set by `initiative.roll`.
    initiative: Ints
    order: Ints  # by turn and row: whose turn it is

    def __init__(self, plan: Plan, seeds: Ints, keep_log: bool = False) -> None:
        """A log can be kept only for a batch of one."""
        self.plan, self.has, self.units = plan, plan.has, plan.units
        self.seeds = seeds
        self.size = size = len(seeds)
        self.rolls = Rolls(plan.dice)
        self.log: list[Entry] | None = [] if keep_log else None
        self.round = 0
        self.turn = 0  # the place in the initiative order
        self.moment = 1  # counts turns from the start of the battle
        self.rows = np.arange(size)  # the battles still going on
        self._keys = mix(numbered(seeds) + plan.units.label[:, None]).ravel()

        # By cell. A unit that is not on the field has nobody standing and no health.
        self.present = self.cells(bool)
        self.standing, self.wounds = self.cells(), self.cells()
        # Choosing a target reads everyone's health and room, so those two are kept small.
        self.health = self.cells(np.int32 if (plan.units.count * plan.units.hp).sum() < 2**31 else np.int64)
        self.has_space = self.cells(bool)
        self.places_taken = self.cells()  # by melee attackers, this round
        self.fled = self.cells(np.int32)
        self.fate = np.full_like(self.present, Fate.ABSENT, np.int8)
        self.left_at = self.cells(np.int32)
        self.due = self.cells(bool)  # will arrive in a known round
        moving = {"distance"} if plan.has.distance else set()
        self.stat = {
            name: Stat(first, size, name in plan.stats.changed | moving)
            for name, first in plan.stats.first.items()
        }

        # By row.
        self.winner, self.ending = np.full(size, DRAW), np.full(size, GOING_ON)
        self.rounds = np.zeros(size, np.int64)
        self.shaken = np.zeros(size, bool)  # someone has come, gone or changed
        self.busy = np.zeros(size, bool)  # something has happened this round

    def cells(self, dtype: Any = np.int64) -> Ints:
        return np.zeros(len(self.units) * self.size, dtype)

    def who(self, unit: Ints | int, row: Ints) -> Who:
        units = unit if isinstance(unit, np.ndarray) else np.full(len(row), unit)
        return Who(units, row, units * self.size + row)

    def at(self, cell: Ints) -> Who:
        return Who(*np.divmod(cell, self.size), cell)

    def everyone(self, row: Ints) -> Everyone:
        """`row` is in rising order."""
        return Everyone(len(self.units), self.size, row)

    def key(self, who: Who, purpose: Keys) -> Keys:
        return who.of(self._keys) + np.add(purpose, label("round", self.round))

    def luck(self, who: Who, *purpose: str | int) -> Keys:
        return mix(self.key(who, label(*purpose)))

    def _pairs(self) -> Ints:
        """A number for each unit (down) about each cell (across)."""
        return np.zeros((len(self.units), len(self.present)), np.int16)

    @cached_property
    def turn_of(self) -> Ints:
        turns = np.empty_like(self.order)
        np.put_along_axis(turns, self.order, np.arange(len(self.units))[:, None], axis=0)
        return turns.ravel()

    @cached_property
    def arrival(self) -> Ints:
        """The round that a unit's own `arrives` gives."""
        return np.full_like(self.present, NEVER, np.int32)

    @cached_property
    def surprised(self) -> Ints:
        return self.units.surprised.repeat(self.size)

    @cached_property
    def ready(self) -> Ints:
        """The bits of the actions that are not spent."""
        return self.plan.limits.ready.repeat(self.size)

    @cached_property
    def uses_left(self) -> Ints:
        """By limited action and cell."""
        return self.plan.limits.uses.repeat(self.size, axis=1)

    @cached_property
    def afflicted(self) -> Ints:
        """By condition and cell: the share of the unit that has it. See `conditions`."""
        return np.zeros((len(self.plan.strikes.afflictions.conditions), len(self.present)), np.int64)

    @cached_property
    def is_afflicted(self) -> Ints:
        """Whether any of `afflicted` is above 0."""
        return self.cells(bool)

    @cached_property
    def afflicted_until(self) -> Ints:
        """The round in which the last of its timed conditions runs out."""
        return self.cells(np.int16)

    @cached_property
    def batches(self) -> defaultdict[int, list[Ints]]:
        """The cases of a condition, by the round in which they next save or run out. See `afflictions`."""
        return defaultdict(list)

    @cached_property
    def assailed_until(self) -> Ints:
        """By attacker and cell: the round of the victim's next turn after a melee attack."""
        return self._pairs()

    @cached_property
    def assailed_in(self) -> Ints:
        """The last round in which anyone struck the unit in melee."""
        return np.full_like(self.present, -1, np.int16)

    @cached_property
    def placed_in(self) -> Ints:
        """By target and cell: the last round in which a legendary creature took a place beside it."""
        return self._pairs()

    @cached_property
    def sheltered(self) -> Ints:
        """Behind a wall that stands."""
        return self.cells(bool)

    @cached_property
    def screened(self) -> Ints:
        """In the rear, while its team has a front rank."""
        return self.cells(bool)

    @cached_property
    def closing(self) -> Ints:
        """It moved on its last turn, or has not had one yet."""
        return np.ones_like(self.present)

    @cached_property
    def swept_at(self) -> Ints:
        """The last moment at which a volley killed all of it that was exposed."""
        return self.cells(np.int32)

    @cached_property
    def swooping(self) -> Ints:
        return self.cells(bool)

    @cached_property
    def placed(self) -> Ints:
        """By row: the battle has ranks or distances, so melee hampers shooting."""
        return np.zeros(self.size, bool)

    @cached_property
    def front(self) -> Ints:
        """Its place in `front_filled`."""
        return self.cells()

    @cached_property
    def front_width(self) -> Ints:
        return self.cells(np.int32)

    @cached_property
    def front_filled(self) -> Ints:
        """Attackers at each frontage this round: the units' own, then the sides'."""
        return np.zeros((len(self.units) + len(self.plan.scenario.sides)) * self.size, np.int32)

    @cached_property
    def front_claimed(self) -> Ints:
        return np.zeros_like(self.front_filled)

    @cached_property
    def claim(self) -> Ints:
        """For each cell: the frontage at which places are kept for it, and how many."""
        return np.zeros((2, len(self.present)), np.int64)

    @cached_property
    def gang_carried(self) -> Ints:
        """By the place of the strike among its unit's, target and cell."""
        places = self.plan.strikes.place.max() + 1
        return np.zeros((places, len(self.units), len(self.present)), np.int16)

    @cached_property
    def stumbling(self) -> Ints:
        """Attacks that a mob loses this round, and next round."""
        return np.zeros((2, len(self.present)), np.int64)

    @cached_property
    def health_last_turn(self) -> Ints:
        return self.units.health.repeat(self.size)

    @cached_property
    def scorched(self) -> Ints:
        """Took damage that stops regeneration."""
        return self.cells(bool)

    @cached_property
    def death_saves(self) -> Ints:
        """Successes and failures, by cell."""
        return np.zeros((2, len(self.present)), np.int8)

    @cached_property
    def resistance_left(self) -> Ints:
        return self.units.legendary_resistance.repeat(self.size)

    @cached_property
    def legendary_taken(self) -> Ints:
        return self.cells(np.int8)

    @cached_property
    def happened(self) -> Ints:
        """By event and row."""
        return np.zeros((len(self.plan.scenario.events), self.size), bool)
