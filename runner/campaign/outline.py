"""The little that places a record in a history. Thousands of these fit in memory, where records would not."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from sys import intern

from runner import limits
from runner.campaign import marks
from runner.engine.result import RULES_VERSION
from runner.file_paths import located, relative
from runner.problems import UserError
from runner.report.record import LOG_OPENS
from runner.scenario.dump import Data
from runner.scenario.model import Scenario, Source, UnitRef
from runner.scenario.stored import DAMAGED, Heads, Stored, origins, share_of, taken

_ref = lru_cache(maxsize=4096)(UnitRef)  # the same names come up in battle after battle


@dataclass(frozen=True, slots=True)
class Draw:
    """What one unit took from one unit of an earlier battle."""

    record: str  # as its `from` named it
    path: Path | None  # where that leads, unless the scenario is gone
    fingerprint: str
    battle: str
    unit: UnitRef
    heads: tuple[int, ...]  # those it could take: of the survivors, the fled, the fallen and the prisoners
    part: Fraction  # how much of those it took


@dataclass(frozen=True, eq=False)
class Outline:
    path: Path  # as it was found
    place: Path  # the same in full
    name: str
    seed: int
    files_seed: int  # the scenario's own, on the day
    rules_version: int
    variant: str | None
    settings: tuple[str, ...]
    fingerprint: str
    scenario_file: Path | None
    scenario_trail: str
    is_marked: bool
    draws: tuple[Draw, ...]
    heads: dict[UnitRef, Heads]

    def __str__(self) -> str:
        return f"{self.name} ({self.shown_path})"

    @property
    def what_if(self) -> tuple[str, ...]:
        return tuple(change for change in (self.variant, *self.settings) if change is not None)

    @property
    def is_of_other_rules(self) -> bool:
        return self.rules_version != RULES_VERSION

    @property
    def source(self) -> Source:
        """How to read its scenario again, from the current folder."""
        file = relative(self.scenario_file, Path()) if self.scenario_file else self.scenario_trail
        return Source(file, self.variant, self.settings, out=str(self.path.parent))

    @property
    def shown_path(self) -> str:
        return relative(self.path, Path())


def outline(stored: Stored) -> Outline:
    data, scenario = stored.data, stored.data["scenario"]
    what_if = data.get("what_if") or {}
    units = (unit for side in scenario["sides"] for unit in side["units"])
    return Outline(
        path=stored.path,
        place=located(stored.path),
        name=str(data["name"]),
        seed=int(data["seed"]),
        files_seed=scenario.get("seed", Scenario.seed),
        rules_version=data["rules_version"],
        variant=what_if.get("variant"),
        settings=tuple(what_if.get("settings", ())),
        fingerprint=stored.fingerprint,
        scenario_file=stored.scenario_file,
        scenario_trail=data.get("scenario_file", ""),
        is_marked=marks.path_of(stored.path).is_file(),
        draws=tuple(_draws(units, stored.scenario_file)),
        heads={_ref(unit["side"], unit["name"]): stored.heads(unit) for unit in data["units"]},
    )


def outlines(paths: Iterable[Path]) -> list[Outline]:
    """Of those files that are records, and can be read. It is for the caller to complain of the others."""
    found = []
    for path in paths:
        with suppress(OSError, UserError, *DAMAGED):
            if path.is_file() and path.stat().st_size <= limits.RECORD_BYTES:
                found.append(outline(Stored(path, head_of(path))))
    return found


def head_of(path: Path) -> Data:
    """A record with an empty log. That is most of it, and nothing here needs it."""
    opens = LOG_OPENS.encode()
    with path.open("rb") as file:
        lines = takewhile(lambda line: not line.startswith(opens), file)
        head = b"".join(lines)
        is_as_written = len(head) < file.tell() and b'\n  "scenario": ' in head and b'\n  "units": ' in head
    content = head + opens + b"]}" if is_as_written else path.read_bytes()
    if b"rules_version" not in content.replace(b"\0", b""):  # PowerShell's > writes UTF-16
        raise ValueError
    data: Data = json.loads(content)
    return data


def _draws(units: Iterable[Data], file: Path | None) -> Iterator[Draw]:
    paths: dict[str, Path | None] = {}
    for unit in units:
        carried = sum(taken(origin) - origin.get("losses", 0) for origin in origins(unit))
        # A smaller `count` beside `from` leaves the others behind.
        part = min(Fraction(unit.get("count", 1), carried), Fraction(1)) if carried else Fraction(1)
        for origin in origins(unit):
            if (record := intern(origin["record"])) not in paths:
                paths[record] = located(file.parent / record) if file else None
            fled = origin.get("withdrew", 0) + origin.get("rallied", 0)
            yield Draw(
                record,
                paths[record],
                intern(origin["fingerprint"]),
                intern(origin["battle"]),
                _ref(origin["side"], origin["unit"]),
                (origin["survivors"], fled, origin.get("recovered", 0), origin.get("ransomed", 0)),
                part * share_of(origin) / 100,
            )
