"""Marking a battle as the one that happened, and letting nothing else take its place unasked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from runner import files
from runner.campaign import conflicts, folders, marks
from runner.campaign.history import History
from runner.campaign.links import Links
from runner.campaign.outline import Outline, outlines
from runner.file_paths import located, relative
from runner.problems import Problem, UserError


def records_around(paths: Iterable[Path]) -> list[Outline]:
    """The records of the campaign that these files are in, and any next door that draw on them."""
    own, next_door = map(outlines, folders.around(paths))
    inside = {each.place for each in own}
    return [*own, *(each for each in next_door if any(draw.path in inside for draw in each.draws))]


def links_around(record: Outline) -> Links:
    paths = (record.path, record.scenario_file, *(draw.path for draw in record.draws))
    return Links(records_around(filter(None, paths)))


def keep(record: Outline, *, force: bool, texts: Mapping[Path, files.Content] = {}) -> list[Problem]:
    """`texts` are its files, if they are yet to be written. Returns any conflicts that this has made."""
    links, marked = links_around(record), replace(record, is_marked=True)
    if not force and marks.read(record.path) not in (None, [record.fingerprint]):
        cause = "Another battle was kept under this name."
        raise UserError(Problem(cause, "Restore that one from git, or add --force.", record.shown_path))
    joined = Links(with_record(links, marked))
    given_up = [each for each in joined.of_same_scenario(marked) if each.is_marked and each is not marked]
    after = [replace(each, is_marked=False) if each in given_up else each for each in joined.records]
    made = weigh(links, marked, after, force=force)
    old_marks = [marks.path_of(each.path) for each in given_up]
    files.check(old_marks)
    files.write({**texts, marks.path_of(record.path): marks.text(record.fingerprint)})
    for mark in old_marks:
        mark.unlink()
    return made


def marked_for(scenario: Path, usual: Path) -> Path:
    """The record of a scenario that is marked, or else the usual one."""
    own = (each for each in records_around([scenario, usual]) if each.scenario_file == located(scenario))
    return next((each.path for each in own if each.is_marked), usual)


def undo(path: Path) -> str:
    """Takes a record's mark away, even if the record is gone. Returns what to tell the user."""
    was_marked, shown = (mark := marks.path_of(path)).is_file(), relative(path, Path())
    if was_marked:
        files.check([mark])
        mark.unlink()
    for record in outlines([path]):
        links = links_around(record)
        if (seen := links.at(path)) and links.is_kept(seen):
            still = f"{record} still counts as kept: {why_kept(seen, links)}"
            if was_marked:
                return f"The mark is gone, but {still}"
            raise UserError(
                Problem(still, "Change their `from` and run them again, or delete their records.")
            )
    if not was_marked:
        raise UserError(Problem("This battle is not kept, so there is nothing to undo.", "", shown))
    return f"{shown} is no longer kept."


def with_record(links: Links, new: Outline) -> list[Outline]:
    """The campaign as it will be, with this record added or put in place of the one at its path."""
    return [*{each.place: each for each in (*links.records, new)}.values()]


def weigh(links: Links, new: Outline, records: Sequence[Outline], *, force: bool) -> list[Problem]:
    """Refuse a change that would take a kept battle out of the history. Returns the conflicts it makes."""
    after = History(records)
    if not force:
        # What this scenario drew on in earlier tries is its own to change.
        tries = {each.place for each in after.of_same_scenario(new)}
        before = History([each for each in links.records if links.is_kept(each) or each.place not in tries])
        for record in filter(before.is_kept, before.told):
            if after.standing_for(after.by_place.get(record.place)) not in after.told:
                cause = f"This would take the place of a kept battle, {record}. {why_kept(record, before)}"
                raise UserError(
                    Problem(cause, "Nothing was written. If it did not happen, add --force.", new.shown_path)
                )
    found = [*conflicts.conflicts(after)]
    if not force and new.is_marked and new not in after.told and not _was_marked(new, links):
        cause = "This battle does not follow from those that happened, so it was not kept."
        reasons = (problem for each, problem in found if each is new)
        raise UserError(Problem(cause, "To keep it even so, add --force.", new.shown_path), *reasons)
    known = {problem for _, problem in conflicts.conflicts(History(links.records))} if found else set()
    return [problem for each, problem in found if each is new or problem not in known]


def _was_marked(record: Outline, links: Links) -> bool:
    old = links.at(record.path)
    return bool(old and old.is_marked)


def why_kept(record: Outline, links: Links) -> str:
    if later := links.depending_on([record]):
        return f"{conflicts.listed(later)} {'depends' if len(later) == 1 else 'depend'} on it."
    return "No later battle depends on it yet."
