"""Whether a campaign's records still tell the truth."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from pathlib import Path

from runner.analysis.workers import WorkerPool
from runner.campaign import conflicts, folders
from runner.campaign.history import History
from runner.campaign.inspection import Change, Inspection, inspect
from runner.campaign.keeping import records_around
from runner.campaign.links import Links
from runner.campaign.outline import Outline, outlines
from runner.problems import Problem
from runner.report import naming

_AT_A_TIME = 20  # records


@dataclass
class Findings:
    checked: int = 0
    failed: int = 0
    problems: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)  # worth knowing, but no failure
    other_rules: list[Path] = field(default_factory=list)  # checked in every way but by a replay


def verify(folder: Path, progress: Callable[[int, int], None] = lambda done, total: None) -> Findings:
    contents = folders.contents(folder)
    checker = _Checker(History(outlines(paths := contents.json_files)))
    checker.found.problems += [*contents.unreadable, *_lost_records(contents.marks)]
    job = partial(_inspect_some, Path.cwd(), [*map(str, paths)])
    inspections = chain.from_iterable(WorkerPool().share(job, range(len(paths)), _AT_A_TIME))
    for done, (path, inspection) in enumerate(zip(paths, inspections, strict=True), 1):
        progress(done, len(paths))
        if inspection:
            checker.add(path, inspection)
    return checker.found


def _inspect_some(start: Path, paths: list[str], numbers: range) -> list[Inspection | None]:
    with chdir(start):  # a worker may have been started elsewhere
        return [inspect(Path(paths[number])) for number in numbers]


def _lost_records(mark_files: list[Path]) -> Iterator[Problem]:
    for record in (mark.with_suffix(".json") for mark in mark_files):
        if not record.exists():
            fix = f"Restore it from git, or give it up: {naming.command_on('keep', record, '--undo')}"
            yield Problem("This battle was kept, but its record is gone.", fix, str(record))


class _Checker:
    """Weighs what was found in each record against its place in the history."""

    def __init__(self, history: History) -> None:
        self.history, self.found = history, Findings()
        self.conflicts = defaultdict(list)
        for record, problem in conflicts.conflicts(history):
            self.conflicts[record].append(problem)

    def add(self, path: Path, inspection: Inspection) -> None:
        problems = inspection.problems
        if inspection.is_whole and (record := self.history.at(path)):
            self.found.other_rules += [path] * record.is_of_other_rules
            problems += self.conflicts[record]
            if not (self.conflicts[record] and self.history.broken_link(record)):
                problems += self._out_of_date(record, inspection.change)
        self.found.checked += 1
        self.found.failed += bool(problems)
        self.found.problems += problems
        self.found.remarks += inspection.remarks

    def _out_of_date(self, record: Outline, change: Change | None) -> Iterator[Problem]:
        broken = self.history.broken_link(record)
        if not change and not broken:
            return
        if record.is_of_other_rules or self._has_kept_battle(record):
            if change and record in self.history.chosen:
                self.found.remarks += [Problem(change.cause, "The record stands as it is.", str(record.path))]
        elif broken:
            yield conflicts.unsound(record, broken, self.history)
        elif change:
            keep = naming.command_on("keep", record.path)
            fix = f"\n  If this battle happened, keep it: {keep}\n  If not, {change.fix}"
            yield Problem(change.cause, fix, str(record.path))
            yield from change.problems

    def _has_kept_battle(self, record: Outline) -> bool:
        """Then no record of its scenario has to follow the file any more."""
        return self.history.has_kept_battle(record.path) or self._whole_campaign.has_kept_battle(record.path)

    @cached_property
    def _whole_campaign(self) -> Links:
        """The later battle that draws on a record may lie outside the folder that is being checked."""
        files = (file for each in self.history.records for file in (each.path, each.scenario_file) if file)
        return Links(records_around(files))
