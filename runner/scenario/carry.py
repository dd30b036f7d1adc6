"""`from`: a unit's figures and survivors, out of the records of earlier battles."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from runner import limits
from runner.bestiary import classes
from runner.declare import marked
from runner.file_paths import relative
from runner.problems import Problem, UserError
from runner.reading import document
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import FAULTY, Map, Place, items
from runner.scenario.dump import Data
from runner.scenario.fields import given
from runner.scenario.model.unit import CREATURE, NOT_CARRIED, Unit
from runner.scenario.model.values import percent
from runner.scenario.roster import Named, Roster
from runner.scenario.stock import stock
from runner.scenario.stored import DAMAGED, Heads, Stored, taken

_LEFT_BEHIND = (*marked(Unit, NOT_CARRIED), "origin", "merged")


@dataclass(frozen=True)
class _Part:
    """One unit of an earlier battle, as a `from` asks for it."""

    asked: Map
    figures: Data  # as it began that battle
    outcome: Data
    heads: Heads
    origin: Data


class Records:
    """The records that one scenario draws on, each read once."""

    def __init__(self, scenario: Path, findings: Findings) -> None:
        self.scenario, self.findings = scenario, findings
        self.read: dict[Path, tuple[Stored, Roster]] = {}
        self.remarks: list[str] = []

    def recall_class(self, unit: Map) -> None:
        """A ready-made character with a new `level` is still of the class that it had."""
        if not (sources(unit) and unit.has("level")) or any(
            map(unit.has, ("class", "creature", "statblock"))
        ):
            return
        if not (parts := self._parts(sources(unit)[0], unit)):
            unit.put("class", FAULTY, unit.at("level"))
        elif was := classes.named(str(parts[0].figures.get("based_on", ""))):
            unit.put("class", was[0], unit.at("level"))
            self.remarks.append(
                f"{unit.get('name')}: it has the figures of a ready-made {was[0]} of its new `level`."
                " Repeat any key of your own, such as `ac`."
            )

    def figures(self, unit: Map, creature: Map | None) -> Map | None:
        """What a unit that has `from` inherits, with a `creature`'s figures if any. None after a problem."""
        lots = [self._parts(asked, unit) for asked in sources(unit)]
        parts = [part for lot in lots for part in lot]
        if not lots or not all(lots) or not unit.is_whole("from") or self._has_repeat(parts):
            return None
        place, first = unit.at("from"), parts[0]
        old = {key: value for key, value in first.figures.items() if key not in _LEFT_BEHIND}
        figures = self._conformed(old, place) if creature is None else creature
        count = sum(map(_count, parts))
        carried = {"count": count, "origin": first.origin, "merged": [part.origin for part in parts[1:]]}
        with self._reading(first.asked):
            first.origin["full_uses"] = _restock(figures, parts, {} if creature else _full_uses(first))
            carried |= _kept_wounds(parts, unit.get("count", count), unit.get("hp", figures["hp"]))
            self.remarks += (f"{unit.get('name')}: {each}" for each in _remarks(unit, parts, count))
        for key, value in self._conformed(carried, place).items():
            figures.put(key, value, place)
        return figures

    def _conformed(self, unit: Data, place: Place) -> Map:
        figures: Map = conform(unit, schema("scenario", "$defs/unit"), place, self.findings)
        return figures

    def _parts(self, written: Map, unit: Map) -> list[_Part]:
        """Empty after a problem."""
        asked = given(written, schema("scenario", "$defs/from"), self.findings)
        if "record" not in asked or not asked.is_whole("unit"):
            return []
        names = [*items(asked.get("unit") or [*filter(None, [unit.get("name")])], asked.at("unit"))]
        if not names and not unit.has("name"):
            self.findings.add(asked.place, "`from` does not say which unit.", "Give it `unit`.")
        with self._reading(asked):
            record, roster = self._record(asked)
            found = [Named(*ref) for name, place in names if (ref := roster.unit(name, place))]
            if found and len(found) == len(names):
                parts = [self._part(asked, record, named, roster.data[named]) for named in found]
                _take_losses(parts, asked.get("losses", 0))
                parts[0].origin["recruits"] = asked.get("recruits", 0)
                return parts
        return []

    @contextmanager
    def _reading(self, asked: Map) -> Iterator[None]:
        try:
            with self.findings.catching():
                yield
        except DAMAGED:
            cause = f"'{self._path(asked)}' is not the record of a battle, or it is damaged."
            fix = "Name the .json file that `battle run` wrote, as it wrote it."
            self.findings.add(asked.at("record"), cause, fix)

    def _path(self, asked: Map) -> Path:
        return self.scenario.parent / self._named(asked)

    def _named(self, asked: Map) -> Path:
        """A report's name, or a battle's with no ending, stands for the record beside it."""
        path = Path(asked["record"])
        if path.suffix.lower() == ".md":
            return path.with_suffix(".json")
        whole = Path(f"{path}.json")
        return whole if not path.suffix and os.path.isfile(self.scenario.parent / whole) else path  # noqa: PTH113

    def _record(self, asked: Map) -> tuple[Stored, Roster]:
        if (path := self._path(asked)) not in self.read:
            place = asked.at("record")
            record = Stored(path, json.loads(document.read_bytes(path, place, limits.RECORD_BYTES)), place)
            if record.is_of(self.scenario):
                cause = f"'{path}' is this scenario's own output, so each run would feed the next."
                raise UserError(
                    Problem(cause, "Copy this file under a new name for the next battle.", *place)
                )
            roster = Roster(record.data["scenario"]["sides"], self.findings, f" in '{path.name}'")
            self.read[path] = record, roster
        return self.read[path]

    def _part(self, asked: Map, record: Stored, named: Named, figures: Data) -> _Part:
        outcome = {Named(unit["side"], unit["name"]): unit for unit in record.data["units"]}[named]
        heads = record.heads(outcome)
        origin = named._asdict() | {
            "record": self._relative(self._named(asked)),
            "fingerprint": record.fingerprint,
            "battle": record.data["name"],
            "survivors": heads.survivors,
            "withdrew": heads.withdrew,
            "recovered": heads.fallen * percent(asked.get("recover", "0")) // 100,
            "rallied": heads.routed * percent(asked.get("rally", "0")) // 100,
            "ransomed": heads.captured * percent(asked.get("ransom", "0")) // 100,
            "share": asked.get("share", "100%"),
        }
        return _Part(asked, figures, outcome, heads, origin)

    def _has_repeat(self, parts: list[_Part]) -> bool:
        seen = set()
        for part in parts:
            if (key := tuple(part.origin[key] for key in ("fingerprint", "side", "unit"))) in seen:
                cause = f"`from` names {part.origin['unit']} of '{part.origin['battle']}' twice."
                self.findings.add(part.asked.place, cause, "Name each unit once, with `unit`.")
                return True
            seen.add(key)
        return False

    def _relative(self, record: Path) -> str:
        """A record holds no absolute path, so that a campaign's folder can be moved."""
        return relative(record, self.scenario.parent) if record.is_absolute() else record.as_posix()


def sources(unit: Map) -> list[Map]:
    """A unit's `from`, which is one mapping or a list of them."""
    written = unit.get("from", [])
    return written if isinstance(written, list) else [written]


def check_count(unit: Map, findings: Findings) -> None:
    """Of the file as written: a what-if may still set the count outright."""
    for key in ("recover", "rally", "ransom", "share", "losses", "recruits"):
        if "count" in unit and any(key in asked for asked in sources(unit)):
            cause = f"`count` overrides the number carried over, so `{key}` would do nothing."
            findings.add(unit.at("count"), cause, "Remove one of them.")


def _count(part: _Part) -> int:
    count: int = taken(part.origin) - part.origin["losses"] + part.origin.get("recruits", 0)
    return count


def _take_losses(parts: list[_Part], losses: int | str) -> None:
    """Off each unit in turn."""
    there = sum(taken(part.origin) for part in parts)
    left = losses if isinstance(losses, int) else there * percent(losses) // 100
    for part in parts:
        part.origin["losses"] = min(left, taken(part.origin))
        left -= part.origin["losses"]


def _kept_wounds(parts: list[_Part], count: int, hp: int) -> Data:
    kept = [_wounds(part, hp) for part in parts if part.asked.get("keep_wounds")]
    hurt = sum(creatures for creatures, _ in kept)
    wounded = min(hurt, count)
    wounds = min(sum(total for _, total in kept) * wounded // max(hurt, 1), wounded * (hp - 1))
    return {"wounds": wounds} | ({"wounded": wounded} if wounded > 1 else {}) if wounds else {}


def _wounds(part: _Part, hp: int) -> tuple[int, int]:
    """The wounded that it brings, and their wounds. Where only some of it comes, so do that part of them."""
    if part.outcome["fate"] == "down" and part.heads.survivors:
        return 1, hp - 1
    total = int(part.outcome["wounds"])
    wounded = int(part.outcome.get("wounded", total > 0))
    alive = max(part.outcome["standing"] + part.outcome["fled"] or part.outcome.get("captured", 0), 1)
    coming = min(-(-wounded * (taken(part.origin) - part.origin["losses"]) // alive), wounded)
    return coming, total * coming // max(wounded, 1)


def _full_uses(part: _Part) -> dict[str, int]:
    return dict(part.figures.get("origin", {}).get("full_uses", {}))


def _restock(figures: Map, parts: list[_Part], full_uses: dict[str, int]) -> dict[str, int]:
    """Sets what is left of all that runs out. Returns the full size of what is short, for a later rest."""
    unrested, short = [_spent(part) for part in parts if part.asked.get("keep_uses")], {}
    for name, holder, key in stock(figures):
        full = full_uses.get(name, holder[key])
        holder[key] = max(full - max([0, *(spent.get(name, 0) for spent in unrested)]), 0)
        if holder[key] < full:
            short[name] = full
    return short


def _spent(part: _Part) -> dict[str, int]:
    """Since its last rest. A hero who has gained a level keeps what that adds."""
    left, full = part.outcome["uses_left"], _full_uses(part)
    sizes = {name: full.get(name, holder[key]) for name, holder, key in stock(part.figures)}
    return {name: size - left.get(name, size) for name, size in sizes.items()}


def _remarks(unit: Map, parts: list[_Part], count: int) -> Iterator[str]:
    first, *others = parts
    if not count and "count" not in unit:
        yield f"nobody is left. {_why_empty(first)}"
    for part in parts:
        if part.heads.withdrew and percent(part.asked.get("rally", "100")) < 100:
            yield (
                f"`rally` is for the routed, and {part.origin['unit']} withdrew in good order, so all"
                f" {part.heads.withdrew:,} come back. `losses` takes some away."
            )
    for part in others if not unit.keys() & {"creature", "statblock"} else ():
        keys = (key for key in marked(Unit, CREATURE) if key not in (*unit, *_LEFT_BEHIND))
        if unlike := [f"`{key}`" for key in keys if part.figures.get(key) != first.figures.get(key)]:
            yield (
                f"it has the figures of {first.origin['unit']}, which is named first."
                f" {part.origin['unit']} had other {', '.join(unlike)}."
            )


def _why_empty(part: _Part) -> str:
    battle = f"'{part.origin['battle']}'"
    if part.origin["losses"]:
        return f"`losses` takes all {part.origin['losses']:,} who came from {battle}."
    if there := taken(part.origin | {"share": "100%"}):
        return f"A `share` of {part.origin['share']} of {there:,} is rounded down to none."
    if part.outcome["fate"] == "down":
        return f"It was down when {battle} ended, and its side did not win. `recover: 100%` brings it back."
    ways = (
        (part.heads.fallen, "fell", "recover"),
        (part.heads.routed, "fled", "rally"),
        (part.heads.captured, "went into captivity", "ransom"),
    )
    lost = {key: f"{heads:,} {verb}" for heads, verb, key in ways if heads}
    if not lost:
        return f"It had nobody in {battle} either. `recruits` adds some."
    keys = " or ".join(f"`{key}`" for key in lost)
    return f"In {battle}, {' and '.join(lost.values())}. {keys} brings back a part, rounded down."
