"""The figures of each unit that an event may set, as numbers."""

from typing import Any

import numpy as np

from runner.dice.arrays import Bools, Ints, ints, laid_out
from runner.engine.plan.units import UnitTable
from runner.scenario.model import Change, Scenario, Target

BY_WORTH = 0  # the policy of a unit that has no `target`
HABITS = ("largest", "weakest", "deadliest")  # policies 1 to 3; lists of names follow

HOLD, ASSAULT, SKIRMISH = 1, 2, 3  # `orders`

_ORDERS = {None: 0, "hold": HOLD, "assault": ASSAULT, "skirmish": SKIRMISH}
_OF_SIDES = ("frontage", "retreat_at", "surrender_at")
_OF_UNITS = (
    "rank", "frontage", "exposed", "morale", "retreat_at", "target", "behind",
    "speed", "distance", "flying", "flanks", "place", "route", "falls_back_to", "orders", "surrender_at",
)  # fmt: skip


class FigureTable:
    """`first` holds each figure's starting values by unit, with 0 for "none". `state.Figures` names them."""

    def __init__(self, scenario: Scenario, units: UnitTable, changes: list[Change]) -> None:
        self._units, self._teams = units, scenario.teams
        self._policies: dict[Any, int] = {policy: number for number, policy in enumerate([(), *HABITS])}
        self._places = {place.name: number for number, place in enumerate(scenario.places)}
        self._routes: dict[tuple[str, ...], int] = {(): 0}
        rows: list[dict[str, int]] = []
        for side in scenario.sides:
            shared = self._numbers("team", side.team)
            for key in _OF_SIDES:
                shared |= self._numbers(f"side_{key}", getattr(side, key))
            for unit in side.units:
                row = {"stance": len(rows)} | shared
                for key in _OF_UNITS:
                    row |= self._numbers(key, getattr(unit, key))
                rows.append(row)
        self.first: dict[str, Ints] = {name: ints(row[name] for row in rows) for name in rows[0]}
        self._given: dict[str, Bools] = {name: first != 0 for name, first in self.first.items()}
        for change in changes:
            for name in self.set_by(change):
                self._given[name][units.named(change.units)] = True
        # By route and stop: places counted from 1, and then 0.
        self.routes = np.zeros((len(self._routes), max(map(len, self._routes)) + 1), np.int64)
        for stops, number in self._routes.items():
            self.routes[number, : len(stops)] = [self._places[stop] + 1 for stop in stops]
        # By unit and policy.
        self.preference = laid_out(ints(self._preference(policy) for policy in self._policies).T)
        self.named = self.preference > 0

    def set_by(self, change: Change) -> dict[str, int | None]:
        """The figures that a change sets. A new stance depends on the one before, so it is given as None."""
        if change.key in ("ac", "cover"):
            return {"stance": None}
        of_side = change.side is not None and change.key in _OF_SIDES
        return {**self._numbers(f"side_{change.key}" if of_side else change.key, change.value)}

    def ever(self, *names: str) -> bool:
        """Whether any unit has one of these figures, or may be given it."""
        return any(self._given[name].any() for name in names)

    def units_with(self, name: str) -> Ints:
        """The units that have the figure, or may be given it."""
        return self._given[name].nonzero()[0]

    def _numbers(self, key: str, value: Any) -> dict[str, int]:
        match key:
            case "team":
                return {"team": self._teams.index(value)}
            case "rank":
                return {"rear": value == "rear"}
            case "morale":
                return {"morale_at": value.at if value else 0, "morale_dc": value.dc if value else 0}
            case "target":
                return {"policy": self._policies.setdefault(value or (), len(self._policies))}
            case "place":
                return {"place": self._places.get(value, 0)}
            case "route":
                return {"route": self._routes.setdefault(value or (), len(self._routes))}
            case "falls_back_to":
                return {"fallback": self._places.get(value, -1) + 1}
            case "orders":
                return {"orders": _ORDERS[value]}
            case "behind":
                return {"has_wall": bool(value), "wall": self._units.numbers[value] if value else -1}
            case _:
                return {key: 0 if value is None else value}

    def _preference(self, policy: Target) -> Ints:
        """By unit: higher for those named earlier, and 0 for those not named."""
        wanted = np.zeros(len(self._units), np.int64)
        for place, units in enumerate(() if isinstance(policy, str) else reversed(policy), 1):
            wanted[self._units.named(units)] = place
        return wanted
