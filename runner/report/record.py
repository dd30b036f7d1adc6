"""A battle as JSON that stands alone. schemas/record.schema.json describes it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from runner.engine.log.data import EntryData, as_data
from runner.engine.result import RULES_VERSION, Result, UnitResult
from runner.file_paths import trail
from runner.reading.document import FORMAT
from runner.scenario.dump import to_data
from runner.scenario.model import Source

_LINE_LENGTH = 110
LOG_OPENS = '  "log": ['  # how that line begins


def outcome(result: Result) -> dict[str, Any]:
    """The part of a record that a replay must repeat, but for the log."""
    held = zip(result.scenario.places, result.musters[-1].held_by, strict=True)
    places = [{"name": place.name, "held_by": team} for place, team in held]
    return {
        "name": result.scenario.name,
        "seed": result.seed,
        "winner": result.winner,
        "ending": result.ending,
        "rounds": result.rounds,
        "units": list(map(unit_data, result.units)),
    } | ({"places": places} if places else {})


def unit_data(unit: UnitResult) -> dict[str, Any]:
    """Without the keys that it has no use for."""
    return {
        key: value
        for key, value in asdict(unit).items()
        if value or key not in ("wounded", "captured", "place")
    }


def what_if(source: Source) -> dict[str, Any] | None:
    if source.variant is None and not source.settings:
        return None
    return {"variant": source.variant, "settings": list(source.settings)}


def log_of(result: Result) -> Iterator[EntryData]:
    """Unlike `result.log`, it is never all in memory."""
    return (as_data(round_, entry) for round_, entry in result.entries)


def record(result: Result, folder: Path) -> str:
    """The record to be kept in `folder`, with a line for each unit and each entry so that it diffs well."""
    return "".join(in_pieces(result, folder))


def in_pieces(result: Result, folder: Path) -> Iterator[str]:
    """The same text, with each entry made only as it is wanted."""
    head = laid_out(without_log(result, folder))
    if not result.entries:
        yield head
        return
    before = head.removesuffix("]\n}\n")
    for entry in log_of(result):
        yield f"{before}\n    {_flat(entry)}"
        before = ","
    yield "\n  ]\n}\n"


def without_log(result: Result, folder: Path) -> dict[str, Any]:
    scenario = result.scenario
    return {
        "format": FORMAT,
        "rules_version": RULES_VERSION,
        **outcome(result),
        "what_if": what_if(scenario.source),
        "scenario_file": trail(Path(scenario.source.path), folder),
        "scenario": to_data(scenario),
        **({"positions": [asdict(each) for each in result.positions]} if result.positions else {}),
        "log": [],
    }


def laid_out(data: dict[str, Any]) -> str:
    """Never change this layout: an old record is laid out again to check it against its seal."""
    lines = [
        f'"{key}": ' + (_block("[]", map(_flat, value), 1) if key in ("units", "log") else _fitted(value, 1))
        for key, value in data.items()
    ]
    return _block("{}", lines, 0) + "\n"


def _flat(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fitted(value: Any, depth: int) -> str:
    """On one line if it is short, or else on a line for each item."""
    flat = _flat(value)
    if len(flat) + 2 * depth <= _LINE_LENGTH or not isinstance(value, dict | list):
        return flat
    if isinstance(value, list):
        return _block("[]", (_fitted(item, depth + 1) for item in value), depth)
    return _block("{}", (f"{_flat(key)}: {_fitted(item, depth + 1)}" for key, item in value.items()), depth)


def _block(brackets: str, lines: Iterable[str], depth: int) -> str:
    margin = "  " * depth
    body = ",\n".join(f"{margin}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{margin}{brackets[1]}" if body else brackets
