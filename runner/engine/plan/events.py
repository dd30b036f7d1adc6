"""What can be known of a scenario's events before the battle."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine.plan.units import UnitTable
from runner.scenario.model import Scenario


class Garrison(NamedTuple):
    """Creatures whom an event brings, itself or through others, and a structure that it watches."""

    event: int
    structure: int
    units: Ints


class EventTable:
    def __init__(self, scenario: Scenario, units: UnitTable) -> None:
        self._events = events = scenario.events
        self._units = units
        self.change_teams = scenario.teams_change
        # By the number of each event that has `when`.
        self.watched = {
            number: units.watched(each.when)
            for number, each in enumerate(events)
            if each.when and each.when.units
        }
        self.triggered = [number for number, each in enumerate(events) if each.when]
        self.garrisons = self._garrisons()

    def _garrisons(self) -> list[Garrison]:
        units, found = self._units, []
        for number, watched in self.watched.items():
            structures, when = watched[units.structure.values[watched]], self._events[number].when
            if structures.size and when and when.kind != "flees":
                brought = self._brought(number) & ~units.structure.values & (units.count > 0)
                found += [Garrison(number, each, np.flatnonzero(brought)) for each in structures.tolist()]
        return [garrison for garrison in found if garrison.units.size]

    def _brought(self, first: int) -> Bools:
        """By unit: whether the event brings it, or one that watches what it brings or harms, and so on."""
        brought, touched = np.zeros((2, len(self._units)), np.bool)
        chain = [first]
        for number in chain:
            event = self._events[number]
            brought[self._units.named(event.arrive)] = True
            for units in (event.arrive, *(each.units for each in event.kill + event.damage)):
                touched[self._units.named(units)] = True
            chain += [n for n, watched in self.watched.items() if n not in chain and touched[watched].any()]
        return np.array(brought)
