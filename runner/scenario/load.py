"""Reading a scenario: tidy and validate it, apply any what-if, fill in its figures, and build the model."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from runner import limits
from runner.problems import Problem, UserError
from runner.reading import document, reuse, words
from runner.reading.findings import Findings
from runner.reading.parse import parse
from runner.reading.tree import Map, Seq, copied
from runner.scenario import carry, numbers
from runner.scenario.build import build
from runner.scenario.figures import Filler, name_by_default
from runner.scenario.model import Scenario, Source
from runner.scenario.settings import Editor, Setting, of_mapping, of_options

File = str | PathLike[str]

_OUR_OWN = re.compile(r'^(?:\[//\]: # \(battle-runner:| *"rules_version":)', re.MULTILINE)


class _Loaded(NamedTuple):
    scenario: Scenario
    editor: Editor


class Loader:
    """For many what-ifs of one file. It redoes only the units that each changes, and sees no later edit."""

    def __init__(self, path: File) -> None:
        self._path, self._memory = str(path), reuse.memory()
        self._data, problems = _read(Path(path))
        findings = Findings()
        findings.include(*problems)
        for side in self._data.get("sides", ()):
            for unit in side.get("units", ()):
                carry.check_count(unit, findings)
        self._problems = findings.problems
        self.variants: tuple[str, ...] = tuple(self._data.get("variants", ()))

    def load(self, variant: str | None = None, settings: Iterable[str] = ()) -> Scenario:
        return self.edited(variant, settings).scenario

    def edited(self, variant: str | None, settings: Iterable[str]) -> _Loaded:
        data, findings = _draft(self._data), Findings()
        findings.include(*self._problems)
        options = (settings,) if isinstance(settings, str) else tuple(settings)
        chosen = None if variant is None else _variant(data, variant, findings)
        changes = [*of_mapping(copied(data["variants"][chosen], data.place))] if chosen else []
        changes += of_options(options, findings)
        source = Source(self._path, chosen, options, self.variants)
        return _resolve(data, source, changes, findings, self._memory)


def load(path: File, *, variant: str | None = None, settings: Iterable[str] = ()) -> Scenario:
    """`settings` are as --set takes them, and follow the variant. Raises UserError with every problem."""
    return Loader(path).load(variant, settings)


def from_data(data: Any, file: str = "") -> Scenario:
    """Read plain data in the scenario format, such as a record holds. `file` is named in any problem."""
    findings = Findings()
    conformed = document.conform_file(data, "scenario", file, findings)
    return _resolve(conformed, Source(file), [], findings, reuse.memory()).scenario


def numbers_at(
    path: File, key_paths: Iterable[str], *, variant: str | None = None, settings: Iterable[str] = ()
) -> list[numbers.Number]:
    """The number that each path such as `Orcs.count` has now, and the lowest and highest that it may have."""
    editor = Loader(path).edited(variant, settings).editor
    return [numbers.read(editor, key_path) for key_path in key_paths]


def written(path: Path, key: str) -> Any:
    """A top-level key as the file has it, even if the scenario has problems. None if that cannot be told."""
    with suppress(UserError):
        return _read(path)[0].get(key, getattr(Scenario, key, None))
    return None


def _read(path: Path) -> tuple[Map, list[Problem]]:
    return _conformed(document.read_bytes(path), str(path))


@lru_cache(maxsize=2)
def _conformed(content: bytes, file: str) -> tuple[Map, list[Problem]]:
    """Kept, because odds, balance and check read one file many times. Callers must not change it."""
    findings = Findings()
    most = {"units": limits.UNITS, "sides": limits.UNITS, "events": limits.EVENTS}
    text = document.decode(content, file)
    if _OUR_OWN.search(text):
        cause = "This is a battle's report or record, and not a scenario."
        raise UserError(Problem(cause, "Name the .yaml file that you wrote.", file))
    raw = parse(text, file, findings, most=most)
    data = document.conform_file(raw, "scenario", file, findings)
    for side in data.get("sides", ()):
        for unit in side.get("units", ()):
            name_by_default(unit)
    return data, findings.problems


def _draft(data: Map) -> Map:
    """A copy to change. It only borrows the units, which are most of a large file."""
    draft = Map(data.place)
    for key in data.written():
        draft.take(key, data)
        if key in data and key in _LISTED:
            draft[key] = Seq(data[key].place, ((_LISTED[key](each), at) for each, at in data[key].placed()))
            draft[key].faulty = data[key].faulty
        elif key in data and key != "variants":
            draft[key] = copied(data[key], data.at(key))
    return draft


_LISTED: dict[str, Callable[[Map], Map]] = {"sides": _draft, "units": reuse.Borrowed}


def _variant(data: Map, name: str, findings: Findings) -> str | None:
    variants: list[str] = list(data.get("variants", ()))
    for spelling in (words.clean, words.same):
        for known in variants:
            if spelling(known) == spelling(name):
                return known
    if data.is_whole("variants"):
        fix = words.suggest(name, variants) or "This file has no `variants`."
        findings.add(data.at("variants"), f"There is no variant called {words.quote(name)}.", fix)
    return None


def _resolve(
    data: Map, source: Source, changes: list[Setting], findings: Findings, memory: Callable[..., reuse.Done]
) -> _Loaded:
    path = Path(source.path)
    if not data.has("name"):
        data.put("name", words.clean(path.stem)[: limits.NAME].strip() or "Battle", data.place)
    editor = Editor(data, findings)
    for change in changes:
        editor.apply(change)
    _check_size(data, findings)
    filler = Filler(data, path, findings)
    filler.fill(editor.roster, memory)
    editor.finish(filler.edition)
    crews = filler.add_crews()
    editor.apply_to_crews(bool(crews))
    for crew, side in crews:
        filler.fill_crew(crew, side)
    editor.finish(filler.edition)
    _check_size(data, findings)
    source = replace(
        source,
        files=(source.path, *filler.files),
        remarks=tuple(filler.records.remarks),
        carried=tuple(filler.carried),
    )
    return _Loaded(build(data, source, findings, memory), editor)


def _check_size(data: Map, findings: Findings) -> None:
    units = sum(len(side.get("units", ())) for side in data.get("sides", ()))
    if units > limits.UNITS:
        cause = f"There are {units:,} units, and the limit is {limits.UNITS:,}."
        raise findings.stop(data.at("sides"), cause, "Join like units into one with a larger `count`.")
    boons = sum(len(event.get("boon", ())) for event in data.get("events", ()))
    if boons > limits.EVENT_BOONS:
        cause = f"The events give {boons:,} boons, and the limit is {limits.EVENT_BOONS:,}."
        raise findings.stop(data.at("events"), cause, "One boon can name several units.")
