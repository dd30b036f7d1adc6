"""A batch of battles of one scenario, one for each seed, all at the same point in the round."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

import numpy as np

from runner.dice.arrays import Ints, Keys
from runner.dice.keyed import label, mix, numbered
from runner.engine.batch.fields import Field, Lasts
from runner.engine.batch.who import Everyone, Layout, Who
from runner.engine.log.entries import Entry, Log
from runner.engine.plan import Plan
from runner.engine.state import fields
from runner.engine.state.conditions import Conditions
from runner.engine.state.rolls import Rolls
from runner.scenario.model import UnitRef

_GROUPS = (
    "course", "initiative", "troops", "arrivals", "figures", "formation", "marches", "melee", "frontages",
    "pools", "conditions", "boons", "recovery", "mobs", "charges", "reactions", "blows",
    "spirits", "engines", "lasting",
)  # fmt: skip


class Battle:
    def __init__(self, plan: Plan, seeds: Ints, keep_log: bool = False) -> None:
        """A log can be kept only for a batch of one."""
        self.plan, self.phases, self.units = plan, plan.phases, plan.units
        self.rolls = Rolls(plan.dice)
        self.log = Log() if keep_log else None
        self.round = 0
        self.moment = 1  # counts turns from the start of the battle
        size = len(seeds)
        self.course = fields.Course(plan, size)
        self.initiative = fields.Initiative(plan, size)
        self.troops = fields.Troops(plan)
        self.arrivals = fields.Arrivals(plan)
        self.figures = fields.Figures(plan)
        self.formation = fields.Formation(plan)
        self.charges = fields.Charges(plan)
        self.spirits = fields.Spirits(plan)
        self.engines = fields.Engines(plan)
        self.marches = fields.Marches(plan, size)
        self.melee = fields.Melee(plan)
        self.frontages = fields.Frontages(plan)
        self.pools = fields.Pools(plan)
        self.conditions = Conditions(plan)
        self.boons = fields.Boons(plan)
        self.lasting = fields.Lasting(plan)
        self.recovery = fields.Recovery(plan)
        self.reactions = fields.Reactions(plan)
        self.blows = fields.Blows(plan)
        self.mobs = fields.Mobs(plan)
        self._begin_with(seeds)

    def _begin_with(self, seeds: Ints) -> None:
        self.seeds, self.size = seeds, len(seeds)
        self.going_on: Ints = np.flatnonzero(self.course.ending.values == fields.GOING_ON)
        self.layout = Layout(len(self.units), self.size)
        self._everyone = Everyone(self.going_on, self.layout)
        self.frontage_layout = Layout(len(self.frontages.filled.first), self.size)
        self._keys = self.layout.cells(mix(numbered(seeds) + self.units.label.values[:, None]))
        self._lasting = {lasts: [f for _, _, f in self._fields() if f.lasts is lasts] for lasts in Lasts}

    def branch(self, battles: Ints, seeds: Ints) -> "Battle":
        """A new batch that goes on from where these battles stand, with the dice of these seeds.

        Call it between rounds. To fight the rest of one battle a thousand ways, give it a thousand times.
        """
        branch = copy(self)
        branch.log = self.log.copy() if self.log is not None and len(seeds) == 1 else None
        for group in _GROUPS:
            setattr(branch, group, copy(getattr(self, group)))
        for group, name, field in self._fields():
            setattr(getattr(branch, group), name, field.select(battles))
        branch._begin_with(seeds)
        return branch

    def expire(self, lasts: Lasts, who: Who | None = None) -> None:
        """Put the fields of that lifetime back to their first values."""
        for field in self._lasting[lasts]:
            field.clear(who)

    def _fields(self) -> Iterator[tuple[str, str, Field]]:
        return (
            (group, name, field) for group in _GROUPS for name, field in vars(getattr(self, group)).items()
        )

    # Picking units.

    def who(self, unit: Ints | int, battles: Ints) -> Who:
        """A unit in each of these battles: the same one in all, or one for each."""
        return Who(
            unit if isinstance(unit, np.ndarray) else np.full(len(battles), unit), battles, self.layout
        )

    def each_of(self, units: Ints, battles: Ints) -> Who:
        """All of these units in all of these battles. What is read for them is a grid."""
        return Who(units[:, None], battles, self.layout)

    def everyone(self, battles: Ints) -> Everyone:
        if self._everyone.battles is not battles:
            self._everyone = Everyone(battles, self.layout)
        return self._everyone

    def turn(self, who: Who) -> Ints:
        """How far the round has got in their battles, as a place in the initiative order."""
        return self.initiative.now[who.battles]

    # Dice.

    def key(self, who: Who, purpose: Keys | np.uint64) -> Keys:
        """Says who rolls, in which round and why. `mix` turns it into random bits."""
        return who.read(self._keys) + np.add(purpose, label("round", self.round))

    def random_bits(self, who: Who, *purpose: str | int) -> Keys:
        """The same for the same unit, round and purpose. `keyed.die` makes a die of them."""
        return mix(self.key(who, label(*purpose)))

    # The log.

    def logged(self, who: Who) -> UnitRef | None:
        """The unit, if a log is kept and `who` holds anyone. Its arrays then hold one value each."""
        return self.name_of(who) if self.log is not None and who else None

    def name_of(self, who: Who) -> UnitRef:
        return self.units.all[who.unit.item()].ref

    def write(self, entry: Entry) -> None:
        """Where there are places, the entry gets that of the unit that it is about."""
        if self.log is not None:
            if self.plan.places.used and not entry.place and (unit := getattr(entry, "unit", None)):
                place = self.figures.place[self.who(self.units.numbers[unit], np.zeros(1, np.int64))]
                entry = replace(entry, place=self.plan.places.names[place.item()])
            self.log.append(self.round, entry)
