"""Building events."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from runner.declare import keys_of
from runner.reading import forms, words
from runner.reading.conform import conform
from runner.reading.schemas import Schema, schema, types
from runner.reading.tree import FAULTY, NONE, Map, Place, Seq, copied
from runner.scenario import boons, figure_changes, paths, settings
from runner.scenario.context import Context
from runner.scenario.fields import given, read, read_fields
from runner.scenario.figures import NOT_FOR_STRUCTURES
from runner.scenario.model import (
    Action,
    Change,
    Cure,
    Event,
    EventBoon,
    Harm,
    Kill,
    Trigger,
    Unit,
    UnitRef,
    Units,
)
from runner.scenario.model.event import SETTABLE, TriggerKind
from runner.scenario.model.values import percent
from runner.scenario.now import build_now
from runner.scenario.roster import Named, in_order
from runner.scenario.settings import Setting
from runner.scenario.teams import team_called, unknown_team
from runner.scenario.units import read_value

_EFFECTS = [key for key in keys_of(Event) if key not in ("round", "when")]
_ALL_SETTABLE = f"{', '.join(SETTABLE + figure_changes.OF_UNITS)}, and an action's " + ", ".join(
    figure_changes.OF_ACTIONS
)
_LEAVINGS: tuple[TriggerKind, ...] = ("falls", "dies", "flees")


def changes_teams(events: list[Map]) -> bool:
    written = (setting for event in events for setting in _settings(event))
    return any(words.fold(setting.path.rpartition(".")[2]) == "team" for setting in written)


def build_events(listed: list[Map], units: Iterable[Unit], context: Context) -> tuple[Event, ...]:
    builder = _Builder(units, context)
    events = [builder.event(data) for data in listed]
    # Last, since the winner may be a team that a later event founds.
    return tuple(
        replace(event, win=builder.team(data, "win")) for event, data in zip(events, listed, strict=True)
    )


def _settings(event: Map) -> Iterator[Setting]:
    for setting in settings.of_mapping(event["set"]) if "set" in event else ():
        if isinstance(setting.value, Map) and not _takes_mapping(setting.path.rpartition(".")[2]):
            yield from settings.of_mapping(setting.value, f"{setting.path}.")
        else:
            yield setting


def _takes_mapping(word: str) -> bool:
    key = words.keyword(word, (*SETTABLE, "saves"))
    return "properties" in _schema_of(key) if key else False


def _schema_of(key: str) -> Schema:
    return schema("scenario", f"$defs/{'unit' if key in keys_of(Unit) else 'side'}/properties/{key}")


def _instead(key: str) -> str:
    """What to write in place of a key that an event cannot set."""
    if words.keyword(key, ["count", "standing"]) or words.meant(key, ["count"]):
        return "Use the event's `now`, as in now: {unit: Orcs, standing: 40}, or its `arrive` or `kill`."
    if words.keyword(key, ["wounds", "current_hp"]):
        return "Use the event's `now`, as in now: {unit: Captain, hp: 12}, or its `damage` or `heal`."
    if words.keyword(key.partition(".")[0], ["slots", "pools"]) or key.endswith(".uses"):
        return "Use the event's `now`, as in now: {unit: Mage, slots: [4, 3, 1], left: {ki: 2}}."
    if "morale" in key.lower():
        return "Set all of it, as in morale: {at: 50%, dc: 12}."
    near = words.nearest(key, SETTABLE, 0.75)
    return f"Did you mean '{near}'?" if near else f"It can set {_ALL_SETTABLE}."


class _Builder:
    def __init__(self, units: Iterable[Unit], context: Context) -> None:
        self.built = {unit.ref: unit for unit in units}
        self.context, self.roster, self.add = context, context.roster, context.findings.add
        self.teams, self.boons = dict(context.teams), 0

    def event(self, data: Map) -> Event:
        self.check(data)
        named: dict[str, Any] = {
            "when": self.trigger(data["when"]) if "when" in data else None,
            "arrive": self.arrivals(data),
            "now": tuple(
                build_now(
                    each, [self.built[unit] for unit in self.units(each, "unit")], self.context.findings
                )
                for each in data.get("now", ())
            ),
            "set": self.changes(data),
            "boon": (*self.set_boons, *map(self.boon, data.get("boon", ()))),
            "damage": tuple(
                Harm(self.units(harm, "unit"), forms.cached_damage(harm.get("amount", "0")), harm.get("hits"))
                for harm in data.get("damage", ())
            ),
            "heal": tuple(
                Cure(self.units(cure, "unit"), forms.cached_dice(cure.get("amount", "0")))
                for cure in data.get("heal", ())
            ),
            "kill": tuple(self.kill(*item) for item in data["kill"].placed()) if "kill" in data else (),
            **{key: self.units(data, key) for key in ("rout", "retreat", "surrender", "rally")},
        }
        of, findings = schema("scenario", "$defs/event"), self.context.findings
        return Event(**named, **read_fields(Event, given(data, of, findings), of, findings, *named))

    def boon(self, data: Map) -> EventBoon:
        of, findings = schema("scenario", "$defs/event")["properties"]["boon"]["items"], self.context.findings
        units, data = self.units(data, "unit"), given(data, of, findings)
        figures = [self.figures(unit) for unit in units]
        actions = [action.get("name", "") for each in figures for action in each.get("actions", ())]
        boons.check(data, findings, actions if figures else None)
        if data.get("ends") and (not data.has("name") or data.keys() - {"name", "unit", "ends"}):
            self.add(
                data.at("ends"), "`ends` takes a `name` and a `unit`, and no more.", "Name the boon to end."
            )
        self.boons += 1
        boon = EventBoon(units=units, **read_fields(EventBoon, data, of, findings, "unit"))
        return boons.named(boon, f"Event boon {self.boons}")

    def check(self, data: Map) -> None:
        if "round" in data and "when" in data:
            self.add(
                data.at("when"), "This event has both `round` and `when`.", "Keep one, or make two events."
            )
        elif not data.has("round") and not data.has("when"):
            self.add(data.place, "This event does not say when it happens.", "Give it `round` or `when`.")
        self.context.check_round(data.get("round", 1), "round", data.at("round"))
        if not data.faulty and not any(data.get(key) or not data.is_whole(key) for key in _EFFECTS):
            self.add(data.place, "This event does nothing.", f"Give it any of: {', '.join(_EFFECTS)}.")

    def units(self, data: Map, key: str) -> Units:
        names: Seq = data.get(key, Seq(data.place))
        if key in ("unit", *_LEAVINGS) and key in data and not names and not names.faulty:
            self.add(data.at(key), f"`{key}` names nobody.", "Name a unit or a side.")
        once = dict(names.placed()).items()
        return in_order(unit for name, place in once for unit in self.roster.units(name, place))

    def trigger(self, when: Map) -> Trigger:
        if not when.faulty and set(when) not in (
            *({key} for key in _LEAVINGS),
            {"unit", "losses"},
            {"taken"},
            {"taken", "by"},
        ):
            cause = "`when` takes one of `falls`, `dies`, `flees` and `taken` alone, or `unit` with `losses`."
            self.add(when.place, cause, "Write {falls: Gate}, or {unit: Town guard, losses: 50%}.")
        if "taken" in when:
            place = self.context.places.named(when["taken"], when.at("taken"))
            return Trigger((), taken=place, by=self.team(when, "by"), kind="taken")
        named = {key: self.units(when, key) for key in (*_LEAVINGS, "unit")}
        if "losses" in when:
            return Trigger(named["unit"], percent(when["losses"]), kind="losses")
        if named["flees"] and all(self.figures(unit).get("structure") for unit in named["flees"]):
            self.add(when.at("flees"), "A structure never flees.", "Use `falls`.")
        kind: TriggerKind = next((key for key in _LEAVINGS if key in when), "falls")
        return Trigger(named[kind], kind=kind)

    def arrivals(self, data: Map) -> Units:
        """Of a side, only the units that are still to come."""
        due: list[UnitRef] = []
        for name, place in dict(data["arrive"].placed()).items() if "arrive" in data else ():
            units = self.roster.units(name, place)
            waiting = [u for u in units if self.figures(u).has("arrives")]
            waiting = [u for u in waiting if self.figures(u).get("arrives") != NONE]
            if units and not waiting:
                self.add(place, f"'{name}' is on the field from the start.", "Give it `arrives: event`.")
            due += waiting
        return in_order(due)

    def figures(self, unit: UnitRef) -> Map:
        figures: Map = self.roster.data[Named(*unit)]
        return figures

    def kill(self, item: Any, place: Place) -> Kill:
        if isinstance(item, Map):
            return Kill(self.units(item, "unit"), item.get("count"))
        return Kill(self.roster.units(item, place))

    def team(self, data: Map, key: str) -> str | None:
        if key not in data:
            return None
        team = team_called(data[key], self.teams)
        if not team and self.roster.complete:
            self.add(data.at(key), *unknown_team(data[key], self.teams))
        return team

    def changes(self, data: Map) -> tuple[Change, ...]:
        changes: dict[tuple[Named, str], Change] = {}
        self.set_boons: list[EventBoon] = []
        for setting in _settings(data):
            if words.fold(setting.path.partition(".")[0]) == "rules" and not self._is_named("rules"):
                self.add(setting.place, "An event cannot change the `rules`.", "A variant can.")
                continue
            found = paths.owner(setting.path, self.roster, setting.place, lambda *_: True)
            if found and (change := self.change(*found, setting)):
                if (found[0], change.key) in changes:
                    self.add(setting.place, f"This event sets '{setting.path}' twice.", "Remove one.")
                changes[found[0], change.key] = change
        # Sides first, so that a unit's own value stands whatever the order of the file.
        return tuple(
            changes[key] for key in sorted(changes, key=lambda k: (bool(k[0].unit), str(k[0]), k[1]))
        )

    def _is_named(self, name: str) -> bool:
        return any(words.fold(named.unit or named.side) == name for named in self.roster.data)

    def change(self, named: Named, rest: str, setting: Setting) -> Change | None:
        key = words.keyword(rest, SETTABLE)
        if not key and self.change_by_boon(named, rest, setting):
            return None
        if not key:
            self.add(
                setting.place, f"An event cannot set {words.quote(rest or setting.path)}.", _instead(rest)
            )
            return None
        part = _schema_of(key)
        value = conform(setting.value, part, setting.place, self.context.findings, key)
        if value is FAULTY:
            return None
        units = self.roster.members(named)
        if key == "team":
            value = team_called(value, self.teams) or self.teams.setdefault(value, value)
        elif value == NONE and "null" in types(part):
            value = None
        else:
            value = read_value(key, value, setting.place, units, self.context)
        units = self.affected(units, key, value, named, setting)
        return Change(key, value, units, None if named.unit else named.side)

    def change_by_boon(self, named: Named, rest: str, setting: Setting) -> bool:
        """Whether the path is one of those. On a side, an action's is for the units that have it."""
        units, typed = [self.built[unit] for unit in self.roster.members(named)], setting.value
        first, _, ability = rest.partition(".")
        if ability and words.keyword(first, ["saves"]):
            rest, typed = first, copied({ability: typed}, setting.place)
        found = [(unit, *path) for unit in units if (path := figure_changes.path(rest, unit))]
        for unit, action, key in found:
            of = schema("scenario", f"$defs/{'action' if action else 'unit'}/properties/{key}")
            value = conform(typed, of, setting.place, self.context.findings, key)
            if value is FAULTY:
                break
            declared = keys_of(Action if action else Unit)[key].value
            if key != "saves":
                value = None if value == NONE else read(declared, value, of, self.context.findings)
            try:
                self.set_boons += figure_changes.as_boons(unit, action, key, value)
            except figure_changes.CannotSet as error:
                self.add(
                    setting.place, f"An event cannot set {words.quote(setting.path)} to that.", str(error)
                )
                break
        return bool(found)

    def affected(self, units: Units, key: str, value: Any, named: Named, setting: Setting) -> Units:
        """A side's change skips the units that its default would skip."""
        if key == "behind":
            return tuple(unit for unit in units if unit != value)
        if named.unit and key == "morale" and value and self.figures(units[0]).get("structure"):
            self.add(
                setting.place, f"'{named.unit}' is a structure, which cannot lose heart.", "Remove this."
            )
        if not named.unit and key in NOT_FOR_STRUCTURES:
            return tuple(unit for unit in units if not self.figures(unit).get("structure"))
        return units
