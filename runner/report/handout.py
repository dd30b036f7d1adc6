"""The battle as the players may hear of it. Only what could be seen on the field is passed to the page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from runner.engine.result import Result
from runner.report import pages
from runner.report.entries import lines
from runner.report.line import Line
from runner.report.record import what_if
from runner.report.tally import tally
from runner.report.turning_points import VOLLEYS


@dataclass
class Deed:
    """All that one unit did to another in a turn."""

    unit: str
    target: str
    actions: list[str]
    lone: bool
    killed: int
    hurt: bool
    conditions: list[str]
    kind: str = "deed"


def handout(result: Result) -> str:
    log = [line for line in lines(result) if _seen(line)]
    return pages.render(
        "handout.md.j2",
        name=result.scenario.name,
        date=result.scenario.date,
        what_if=bool(what_if(result.scenario.source)),
        outcome=tally(result),
        rounds=[(at, list(_told(list(run)))) for at, run in groupby(log, lambda line: line.round)],
    )


def _seen(line: Line) -> bool:
    if line.kind in VOLLEYS or line.kind in ("event_damage", "event_kill"):
        return bool(line.damage or line.killed or line.afflicted)
    return bool(
        line.kind in ("arrive", "leave", "surprised") or line.say or line.raised or line.state == "up"
    )


def _told(log: list[Line]) -> Iterator[Line | Deed]:
    for (volley, unit, target), run in groupby(
        log, lambda line: (line.kind in VOLLEYS, line.unit, line.target)
    ):
        if not volley:
            yield from run
            continue
        blows = list(run)
        yield Deed(
            unit,
            target,
            actions=list(dict.fromkeys(blow.action for blow in blows)),
            lone=blows[0].victim.count == 1,
            killed=sum(blow.killed for blow in blows),
            hurt=any(blow.damage for blow in blows),
            conditions=list(dict.fromkeys(blow.condition for blow in blows if blow.afflicted)),
        )
