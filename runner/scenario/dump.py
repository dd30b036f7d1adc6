"""A scenario as plain data in the scenario format: resolved, canonical and standing alone.

Records keep this data, and hashes of it, for ever. So defaults are left out: a key added in a later release
must not change what an older scenario gives.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from itertools import groupby
from typing import Any

from runner.dice.notation import Damage, Dice
from runner.reading import forms
from runner.reading.tree import NONE
from runner.scenario.model import ABILITIES, Change, Event, Origin, Scenario, Side, Unit, UnitRef, Units
from runner.scenario.roster import Named

Data = dict[str, Any]


def fingerprint(data: Any) -> str:
    """A short hash of JSON data, the same on every machine and for any order of keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def to_data(scenario: Scenario) -> Data:
    return _Writer(scenario).scenario(scenario)


def _percent(number: int) -> str:
    return f"{number}%"


def _without_empty(data: Data) -> Data:
    return {key: value for key, value in data.items() if value not in ({}, [])}


class _Writer:
    def __init__(self, scenario: Scenario) -> None:
        self.sizes = {side.name: len(side.units) for side in scenario.sides}
        self.writers: dict[str, Callable[[Any], Any]] = {
            "area": lambda area: forms.write_area(*area),
            "range": lambda feet: forms.write_range(*feet) if feet.long else "self",
            "recharge": forms.write_recharge,
            "saves": lambda saves: {name: n for name, n in zip(ABILITIES, saves, strict=True) if n},
            "morale": lambda morale: {"at": _percent(morale.at), "dc": morale.dc},
            "regenerate": lambda r: _without_empty({"hp": r.hp, "stopped_by": list(r.stopped_by)}),
            "retreat_at": _percent,
            "losses": _percent,
            "behind": lambda unit: str(Named(*unit)),
            "target": self.target,
            "origin": self.origin,
            "full_uses": dict,
            "set": lambda changes: dict(map(self.change, changes)),
        }

    def keys(self, thing: Any, *skipped: str) -> Data:
        """A dataclass's fields, less those at their defaults."""
        return {
            field.name: self.value(field.name, getattr(thing, field.name))
            for field in fields(thing)
            if field.name not in skipped and getattr(thing, field.name) != field.default
        }

    def value(self, key: str, value: Any) -> Any:
        if key in self.writers:
            return self.writers[key](value)
        if isinstance(value, Dice | Damage):
            return str(value)
        if isinstance(value, tuple):
            is_units = value and isinstance(value[0], UnitRef)
            return self.names(value) if is_units else [self.value("", item) for item in value]
        if is_dataclass(value):
            return {"unit" if key == "units" else key: item for key, item in self.keys(value).items()}
        return value

    def names(self, units: Units) -> list[str]:
        names = []
        for side, group in groupby(units, key=lambda unit: unit.side):
            members = [str(Named(*unit)) for unit in group]
            names += [str(Named(side))] if len(members) == self.sizes[side] > 1 else members
        return names

    def scenario(self, scenario: Scenario) -> Data:
        rules = self.keys(scenario.rules)
        rules["mob"] = {key: rules.pop(key) for key in ("fractions", "swing") if key in rules}
        return _without_empty(
            self.keys(scenario, "sides", "rules", "events", "source")
            | {
                "rules": _without_empty(rules),
                "sides": [self.side(side) for side in scenario.sides],
                "events": [self.event(event) for event in scenario.events],
            }
        )

    def side(self, side: Side) -> Data:
        data = self.keys(side, "units", "team" if side.team == side.name else "")
        return data | {"units": [self.unit(unit) for unit in side.units]}

    def unit(self, unit: Unit) -> Data:
        data = self.keys(unit, "side", "creature", "speed")
        if unit.speed != (0 if unit.structure else Unit.speed):
            data["speed"] = unit.speed
        # Not `creature`, which would be looked up again.
        return data | ({"based_on": unit.creature} if unit.creature else {})

    def origin(self, origin: Origin) -> Data:
        return self.keys(origin, "unit") | {"side": origin.unit.side, "unit": origin.unit.name}

    def target(self, target: Any) -> Any:
        return target if isinstance(target, str) else [name for step in target for name in self.names(step)]

    def event(self, event: Event) -> Data:
        data = self.keys(event)
        if event.when and event.when.losses is None:
            data["when"] = {"falls": data["when"]["unit"]}
        return data

    def change(self, change: Change) -> tuple[str, Any]:
        owner = Named(change.side) if change.side else Named(*change.units[0])
        return f"{owner}.{change.key}", NONE if change.value is None else self.value(change.key, change.value)
