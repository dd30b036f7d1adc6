"""What `battle balance` gives: a page with the curve of the odds, and a summary for the terminal."""

from dataclasses import replace
from typing import Any

from runner.analysis.balance import Balance, Point
from runner.analysis.search import FLAT
from runner.report import axes, naming
from runner.report.pages import render
from runner.report.svg import Chart
from runner.report.text import number
from runner.scenario.model import Scenario


def file_names(scenario: Scenario) -> tuple[str, str]:
    stem = naming.stem(scenario.source, "balance")
    return f"{stem}.md", f"{stem}.svg"


def summary(scenario: Scenario, found: Balance) -> str:
    return render("balance.txt.j2", **_values(scenario, found))


def pages(scenario: Scenario, found: Balance) -> dict[str, str]:
    page, chart = file_names(scenario)
    return {page: render("balance.md.j2", chart=chart, **_values(scenario, found)), chart: _chart(found)}


def _values(scenario: Scenario, found: Balance) -> dict[str, Any]:
    source, goal, runs = scenario.source, _goal(found), ("--runs", found.nearest.runs)
    changed = replace(
        source, settings=(*source.settings, f"{found.vary}={found.nearest.value}{found.suffix}")
    )
    asked = ("--vary", found.vary, "--side", found.side, "--win", goal)
    return {
        "scenario": scenario,
        "found": found,
        "goal": goal,
        "check": naming.command("odds", changed, *runs),
        "command": naming.command("balance", source, *asked, *runs),
    }


def _goal(found: Balance) -> str:
    return f"{100 * found.goal:.9f}".rstrip("0").rstrip(".") + "%"


def _chart(found: Balance) -> str:
    points = _sloping_part(found)
    x = axes.span(f"{found.vary} {found.suffix}".strip(), points[0].value, points[-1].value)
    chart = Chart(f"The chance for {found.side}, with its 95% interval", x, axes.chances("Chance"))
    lows, highs = ([(point.value, point.interval[end]) for point in points] for end in (0, 1))
    chart.band(0, lows, highs)
    chart.guide((x.low, found.goal), (x.high, found.goal))
    chart.line(0, [(point.value, point.win_rate) for point in points])
    for point in points:
        chart.dot(0, (point.value, point.win_rate))
    # Labels go in the corners that the curve leaves empty.
    rising = points[-1].win_rate > points[0].win_rate
    edge, anchor = (x.low, "start") if rising else (x.high, "end")
    chart.label((edge, found.goal), f"Goal: {_goal(found)}", anchor, (0, -10))
    if found.value is not None:
        chart.guide((found.value, 0), (found.value, 1))
        chart.dot(1, (found.value, found.nearest.win_rate))
        chart.label((found.value, 1), number(found.value) + found.suffix, "middle", (0, -10))
    return chart.svg()


def _sloping_part(found: Balance) -> list[Point]:
    """Without the long level tails that the search crossed, which would squeeze the slope to nothing."""
    points = list(found.curve)
    for end, inner in ((0, 1), (-1, -2)):
        last = points[end]
        while (
            len(points) > 4
            and points[end] not in (found.nearest, found.other)
            and _level(last, points[inner])
        ):
            del points[end]
    return points


def _level(one: Point, other: Point) -> bool:
    overlap = one.interval[0] <= other.interval[1] and other.interval[0] <= one.interval[1]
    return overlap or abs(one.win_rate - other.win_rate) < FLAT
