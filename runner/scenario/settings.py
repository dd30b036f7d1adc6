"""What-ifs: the settings of a variant or of --set, and applying them to a scenario's data."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from runner.bestiary.casting import learn_spells
from runner.bestiary.pasted import read_pasted
from runner.reading import words
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.parse import parse
from runner.reading.reuse import own
from runner.reading.schemas import Schema, schema
from runner.reading.shorthand import spelt_out
from runner.reading.tree import FAULTY, Map, Place, copied, entries
from runner.rules.editions import Edition
from runner.scenario import paths
from runner.scenario.figures import SIDE_DEFAULTS, name_by_default
from runner.scenario.roster import Named, Roster

_FIXED = ("format", "variants")
_NAMING = ("name", "units", "sides")


class Setting(NamedTuple):
    path: str
    value: Any  # as typed: only the path tells how to tidy it
    place: Place


def of_mapping(mapping: Map, prefix: str = "") -> Iterator[Setting]:
    for path, value, place in entries(mapping, mapping.place):
        yield Setting(prefix + path, value, place)


def of_options(options: Iterable[str], findings: Findings) -> Iterator[Setting]:
    """Each `--set PATH=VALUE`."""
    for option in options:
        place = Place(f"--set {words.quote(option)}")
        if "=" not in option:
            findings.add(place, "This has no =.", "Write it like --set 'Orcs.count=300'.")
            continue
        path, value = _split(option)
        with findings.catching():
            # Only brackets and quotes are YAML here, so that a # or a colon needs no second layer of quotes.
            is_yaml = value[:1] + value[-1:] in ("[]", "{}", '""', "''") or value[:1] in ("[", "{")
            yield Setting(path, parse(value, place.file, findings, None) if is_yaml else value, place)


def overridden(options: Sequence[str]) -> list[str]:
    """Each `--set` whose path a later one sets again. A mapping only adds to what came before it."""
    split = [(words.fold(path), value) for path, value in map(_split, options)]
    last = {path: number for number, (path, value) in enumerate(split) if not value.startswith("{")}
    return [options[number] for number, (path, _) in enumerate(split) if number < last.get(path, 0)]


def _split(option: str) -> tuple[str, str]:
    """At the first = that follows a key, since names and values may hold one too."""
    parts = [
        schema("scenario"),
        *(schema("scenario", f"$defs/{part}") for part in ("side", "unit", "action")),
    ]
    keys = [key for part in parts for key in part["properties"]]
    signs = [at for at, character in enumerate(option[:1000]) if character == "="] or [option.index("=")]
    at = next((at for at in signs if words.keyword(option[:at].rpartition(".")[2], keys)), signs[0])
    return words.clean(option[:at]), option[at + 1 :].strip()


class Editor:
    """Applies settings in two passes: what a unit inherits can be changed only after it is filled in."""

    def __init__(self, data: Map, findings: Findings) -> None:
        self.data, self.findings = data, findings
        self.roster = self._make_roster()
        self._later: list[tuple[Map, Setting]] = []
        self._for_crews: list[Setting] = []

    def _make_roster(self) -> Roster:
        for side in self.data.get("sides", ()):
            for unit in side.get("units", ()):
                name_by_default(unit)
        return Roster(self.data.get("sides", ()), self.findings)

    def start(self, path: str, place: Place) -> tuple[Map, Schema, str] | None:
        """The unit, side or scenario that a path starts at, its schema and the rest of the path."""
        top = paths.first_key(path, schema("scenario"))
        named = any(_takes(n, rest) for name, rest in paths.cuts(path) for n in self.roster.meanings(name))
        if top in _FIXED and not named:
            self.findings.add(place, f"A what-if cannot change `{top}`.", "Change it in the file.")
        elif top and not named:
            return self.data, schema("scenario"), path
        elif found := paths.owner(path, self.roster, place, _takes):
            return own(self.roster.data[found[0]]), paths.schema_of(found[0]), found[1]
        return None

    def apply(self, setting: Setting) -> None:
        if self._may_mean_a_crew(setting.path):
            self._for_crews.append(setting)
        else:
            self._apply(setting)

    def apply_to_crews(self, any_added: bool) -> None:
        """An engine's automatic crew can be named only once it is there."""
        if any_added:
            self.roster = self._make_roster()
        for setting in self._for_crews:
            self._apply(setting)

    def _may_mean_a_crew(self, path: str) -> bool:
        for name, _ in paths.cuts(path):
            if self.roster.meanings(name):
                return False
            engine, _, last = name.rpartition(" ")
            if words.same(last) == "crew" and self.roster.meanings(engine):
                return True
        return False

    def _apply(self, setting: Setting) -> None:
        if start := self.start(setting.path, setting.place):
            self._apply_at(start[0], start[1], setting._replace(path=start[2]))

    def _apply_at(self, holder: Map, of: Schema, setting: Setting) -> None:
        key = paths.first_key(setting.path, of)
        if not setting.path and isinstance(setting.value, Map):
            for inner in of_mapping(setting.value):
                self._apply_at(holder, of, inner)
            return
        if "add_actions" in of["properties"] and setting.path and key != "from":
            if not key or "." in setting.path or _inner(setting, of["properties"][key]):
                self._later.append((holder, setting))
                return
            self._later = [
                (unit, old)
                for unit, old in self._later
                if unit is not holder or (paths.first_key(old.path, of) or "actions") != key
            ]
        for unit in holder.get("units", ()) if key == "units" else ():
            own(unit)
        self._assign(holder, of, setting)
        if key in _NAMING:
            self.roster = self._make_roster()

    def finish(self, edition: Edition) -> None:
        for unit, setting in self._later:
            self._assign(own(unit), schema("scenario", "$defs/unit"), setting)
        for unit, _ in self._later:
            read_pasted(unit, self.findings)
            learn_spells(unit, self.findings, edition)
        self._later = []

    def _assign(self, holder: Map, of: Schema, setting: Setting) -> None:
        spot = paths.descend(holder, of, setting.path, setting.place, self.findings)
        if not spot:
            return
        part = spot.schema["properties"][spot.key] if spot.key else spot.schema
        if further := _inner(setting, part):
            for inner in further:
                self._assign(holder, of, inner)
        elif spot.key:
            value = conform(setting.value, part, setting.place, self.findings, spot.key)
            if spot.key == "desc":  # a new line replaces all but what an action's name can say
                kept = {key: spot.holder[key] for key in ("name", "uses", "recharge") if key in spot.holder}
                spot.holder.become(copied(kept, setting.place))
            spot.holder.put(spot.key, value, setting.place)
            if value is not FAULTY:
                self._check_use(spot, setting.place)
        else:
            cause = f"This path stops at {part['title']}."
            self.findings.add(setting.place, cause, "End it with a key, as in Orcs.count.")

    def _check_use(self, spot: paths.Spot, place: Place) -> None:
        units = spot.holder.get("units", ())
        if spot.key in SIDE_DEFAULTS and units and all(spot.key in unit for unit in units):
            cause = f"Every unit of this side has its own `{spot.key}`, so this would change nothing."
            self.findings.add(place, cause, f"Set the units' own, as in {units[0].get('name')}.{spot.key}.")


def _inner(setting: Setting, part: Schema) -> list[Setting]:
    """The further settings in a value that is a mapping, which leaves the other keys as they are."""
    value = spelt_out(setting.value, part, setting.place)
    is_mapping = isinstance(value, Map) and "properties" in part
    return list(of_mapping(value, f"{setting.path}.")) if is_mapping else []


def _takes(named: Named, rest: str) -> bool:
    return bool(paths.first_key(rest, paths.schema_of(named)))
