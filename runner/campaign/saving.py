"""Writing a battle's files without losing history."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import dropwhile, islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from runner import files
from runner.campaign import changes, conflicts, keeping, marks
from runner.campaign.differences import Difference, listed
from runner.campaign.links import Links
from runner.campaign.outline import Outline, head_of, outline
from runner.engine.result import RULES_VERSION, Result
from runner.problems import Problem, UserError
from runner.report import bundle, record, seals
from runner.scenario.load import from_data
from runner.scenario.stored import DAMAGED, Stored

_ONLY_WORDS = ("name", "date", "notes")


class Saved(NamedTuple):
    paths: list[Path]
    conflicts: list[Problem]  # those that it has made in the history


def save(result: Result, *, force: bool, keep: bool = False, extras: bundle.Extras | None = None) -> Saved:
    path, extras = bundle.record_path(result.scenario.source, result.seed), extras or bundle.Extras()
    if result.ending == "stopped":
        pages = bundle.pages(result, extras, happened=False)
        return Saved(seals.publish(path.parent, pages, result.scenario, force=force), [])
    was_marked = marks.read(path) is not None
    pages = bundle.pages(result, extras, happened=was_marked or keep)
    new = outline(Stored(path, json.loads(json.dumps(record.without_log(result, path.parent)))))
    old = stored_at(path)
    differs = old is not None and not is_same_battle(old, result)
    links = keeping.links_around(new) if not old or differs or new.draws else None
    if links:
        _refuse_circle(new, links)
    if not force:
        if old and links and differs:
            _refuse_loss(old, result, links)
        if links and not old:
            _refuse_impostor(new, links)
    texts = seals.sealed(path.parent, pages, result.scenario, force=force)
    if keep:
        return Saved([*texts], keeping.keep(new, force=force, texts=texts))
    made = keeping.weigh(links, new, keeping.with_record(links, new), force=force) if links else []
    # A kept battle that is replaced by force hands its mark on.
    files.write(texts | ({marks.path_of(path): marks.text(new.fingerprint)} if was_marked and force else {}))
    return Saved([*texts], made)


def stored_at(path: Path) -> Stored | None:
    """None if there is no whole record there. Its seal then decides whether the file may be replaced."""
    with suppress(OSError, *DAMAGED):
        if path.is_file():
            is_ours = seals.is_untouched_file(path)
            written = head_of(path) | {"log": _LogOnDisk(path)} if is_ours else json.loads(path.read_bytes())
            outline(stored := Stored(path, written))
            return stored
    return None


@dataclass(frozen=True)
class _LogOnDisk:
    """Of a record that is as it was written. Read whole, a long one would take seven times its size."""

    path: Path

    def __iter__(self) -> Iterator[Any]:
        with self.path.open(encoding="utf-8-sig") as file:
            lines = islice(dropwhile(lambda line: not line.startswith(record.LOG_OPENS), file), 1, None)
            for line in takewhile(lambda line: line.startswith("    "), lines):
                yield json.loads(line.rstrip(",\n"))


def is_same_battle(old: Stored, result: Result) -> bool:
    """Whether the same figures fought the same way. A better name or note does not make it another."""
    with suppress(UserError, *DAMAGED):
        renamed = replace(result, scenario=replace(result.scenario, name=old.data["name"]))
        return not changes.in_replay(old, renamed) and not _other_figures(old, result)
    return False


def _other_figures(old: Stored, result: Result) -> list[Difference]:
    found = changes.in_scenario(old, from_data(old.data["scenario"], str(old.path)), result.scenario)
    return [each for each in found if each.path[-1] not in _ONLY_WORDS and not changes.is_of_origin(each)]


def _refuse_loss(old: Stored, result: Result, links: Links) -> None:
    known = links.at(old.path)
    is_kept = bool(known and links.is_kept(known))
    other_rules = old.data["rules_version"] != RULES_VERSION
    if not is_kept and (not other_rules or changes.has_same_outcome(old, result)):
        return
    cause, lines = "This run would replace a battle of other rules with another outcome.", []
    if known and is_kept:
        cause = "This battle is kept, and this run would replace it with a different one."
        lines = [keeping.why_kept(known, links)]
    lines += [
        *_why_it_differs(old, result),
        "Nothing was written. You can:",
        "- leave it as it happened, and do nothing: it still verifies, and still feeds later battles;",
        "- try the battle as it is now, with another --seed, with --json or with `battle odds`;",
        "- replace it, with --force.",
    ]
    raise UserError(Problem(cause, "".join(f"\n  {line}" for line in lines), str(old.path)))


def _refuse_impostor(new: Outline, links: Links) -> None:
    """A kept battle whose record is gone or damaged may only be fought again as it was."""
    later = [
        each
        for each in links.records
        if any(draw.path == new.place and draw.fingerprint != new.fingerprint for draw in each.draws)
    ]
    if later or marks.read(new.path) not in (None, [new.fingerprint]):
        cause = "A different battle was kept under this name, and its record is gone or damaged."
        cause += f" {conflicts.listed(later)} drew on it." * bool(later)
        raise UserError(Problem(cause, "Restore it from git, or replace it with --force.", str(new.path)))


def _why_it_differs(old: Stored, result: Result) -> Iterator[str]:
    if (version := old.data["rules_version"]) != RULES_VERSION:
        yield f"It was fought under version {version} of the rules, and this is version {RULES_VERSION}."
    with suppress(UserError):
        if figures := _other_figures(old, result):
            yield f"Its figures have changed: {listed(figures)}."
    then = _ending(old.data["winner"], old.data["rounds"], sum(unit["fallen"] for unit in old.data["units"]))
    now = _ending(result.winner, result.rounds, sum(unit.fallen for unit in result.units))
    if then != now:
        yield f"Then, {then}; now, {now}."


def _ending(winner: str | None, rounds: int, fallen: int) -> str:
    return f"{winner or 'nobody'} won in round {rounds:,} with {fallen:,} fallen in all"


def _refuse_circle(new: Outline, links: Links) -> None:
    own = [
        each for each in links.records if each.scenario_file == new.scenario_file or each.place == new.place
    ]
    later = {*own, *links.depending_on(own)}
    for draw in new.draws:
        if draw.path and links.at(draw.path) in later:
            cause = f"This scenario draws on its own output: {draw.battle} ({draw.record}) follows from it."
            raise UserError(
                Problem(cause, "Name the record of an earlier battle in `from`.", new.source.path)
            )
