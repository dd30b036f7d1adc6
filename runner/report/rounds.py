"""The log as the report lists it: by round and place, and with a unit's doings in a row drawn together."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from runner.engine.log import entries, events, marches
from runner.engine.log.volleys import Strike
from runner.engine.result import Result
from runner.report.line import Line
from runner.report.places import by_place, in_order
from runner.report.tally import by_round

_STEPS = entries.Move | marches.March | marches.SetOut | marches.Reach


class Item(NamedTuple):
    """One item of the list. Every line but the first begins with the same unit, which is left unsaid."""

    lines: list[Line]
    is_nested: bool


class Round(NamedTuple):
    """Or a run of rounds in which nothing happened."""

    first: int
    last: int
    places: list[tuple[str | None, list[Item]]]
    sides: list[tuple[str, int, int]]  # after it: each side's name, creatures and hit points on the field


def rounds(result: Result, log: list[Line]) -> Iterator[Round]:
    standing, strength = by_round(result, "standing"), by_round(result, "hit_points")
    in_round, places = defaultdict(list), in_order(result, log)
    for line in log:
        in_round[line.round].append(line)
    runs = (list(run) for _, run in groupby(range(1, result.rounds + 1), lambda at: at in in_round and at))
    return (
        Round(
            at,
            run[-1],
            [(place, _items(here)) for place, here in by_place(places, in_round.get(at, []))],
            [(side, standing[side][at], strength[side][at]) for side in standing],
        )
        for run in runs
        for at in run[:1]
    )


def _items(log: list[Line]) -> list[Item]:
    """It also marks each line as `brief`, and as one that `repeats` the blow before it."""
    items: list[Item] = []
    for line in log:
        line.brief = True
        last = items[-1].lines[-1] if items else None
        if last and last.unit == line.unit and isinstance(last.entry, _STEPS) and _goes_on(line):
            items[-1].lines.append(line)
            continue
        if last and last.kind == "on_hit":
            last = last.follows
        line.repeats = bool(last and _is_same_blow(last, line))
        items.append(Item([line], bool(line.follows or line.repeats)))
    return _with_whole_events(items)


def _with_whole_events(items: list[Item]) -> list[Item]:
    """What happens between an event's effects is nested too, or the later ones would seem to come of it."""
    since = len(items)  # the last event or effect
    for at, item in enumerate(items):
        if isinstance(entry := item.lines[0].entry, events.Effect):
            items[since + 1 : at] = [Item(each.lines, True) for each in items[since + 1 : at]]
        if isinstance(entry, events.Happened | events.Effect):
            since = at
    return items


def _goes_on(line: Line) -> bool:
    return isinstance(line.entry, _STEPS | Strike | entries.Idle)


def _is_same_blow(last: Line, line: Line) -> bool:
    one, other = last.entry, line.entry
    if not (isinstance(one, Strike) and isinstance(other, Strike)) or other.how.splash:
        return False
    return (one.unit, one.action, one.target) == (other.unit, other.action, other.target)
