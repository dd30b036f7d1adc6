"""What `battle balance` gives: a page with the curve of the odds, and a summary for the terminal."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from runner import shell
from runner.analysis.balance import Balance, Point
from runner.analysis.goals import Goal
from runner.analysis.search import FLAT
from runner.reading.words import fold
from runner.report import axes, naming
from runner.report.colours import series_of
from runner.report.pages import render
from runner.report.svg import Chart
from runner.report.text import number
from runner.scenario.dump import fingerprint
from runner.scenario.model import Scenario
from runner.scenario.settings import overridden

_ASKING = ("--vary", "--side", "--hold", "--survive", "--win")


def question(vary: Sequence[str], aim: Goal, goal: float) -> list[str]:
    """The options that ask it."""
    words = [word for path in vary for word in ("--vary", path)]
    words += ["--survive" if aim.living else "--side", aim.who, *(("--hold", aim.hold) if aim.hold else ())]
    return [*words, "--win", _percent(goal)]


def file_names(scenario: Scenario, question: list[str]) -> tuple[str, str]:
    """A scenario's first question takes the plain name, and each later one has a name of its own."""
    source, asked = scenario.source, _asked(question)
    own = f"balance-{naming.slug_of(question[1])}"
    stems = [naming.stem(source, kind) for kind in ("balance", own, f"{own}-{fingerprint(asked)[:6]}")]
    taken = {stem: _asked_in(Path(source.out, f"{stem}.md")) for stem in stems}
    stem = min(stems, key=lambda stem: (taken[stem] != asked, bool(taken[stem])))
    return f"{stem}.md", f"{stem}.svg"


def _asked(words: list[str]) -> list[str]:
    return [fold(option + value) for option, value in pairwise(words) if option in _ASKING]


def _asked_in(page: Path) -> list[str] | None:
    """The question that a page answers, from the command at its foot."""
    with suppress(OSError, ValueError):
        text = page.read_text(encoding="utf-8") if page.is_file() else ""
        words = [*map(shell.unescaped, shlex.split(text.rpartition("\nbattle balance ")[2].split("\n")[0]))]
        return _asked(words) or None
    return None


def summary(scenario: Scenario, found: Balance) -> str:
    return render("balance/terminal.txt.j2", **_values(scenario, found))


def pages(scenario: Scenario, found: Balance, question: list[str], names: tuple[str, str]) -> dict[str, str]:
    page, chart = names
    command = naming.command("balance", scenario.source, *question, "--runs", found.nearest.runs)
    return {
        page: render("balance/page.md.j2", chart=chart, command=command, **_values(scenario, found)),
        chart: _chart(scenario, found),
    }


def _values(scenario: Scenario, found: Balance) -> dict[str, Any]:
    source, goal, runs = scenario.source, _percent(found.goal), ("--runs", found.nearest.runs)
    outdated = overridden([*source.settings, *found.settings])
    kept = (each for each in source.settings if each not in outdated)
    changed = replace(source, settings=(*kept, *found.settings))
    return {
        "scenario": scenario,
        "found": found,
        "goal": goal,
        "check": naming.command("odds", changed, *runs),
    }


def _percent(goal: float) -> str:
    return f"{100 * goal:.9f}".rstrip("0").rstrip(".") + "%"


def _chart(scenario: Scenario, found: Balance) -> str:
    points, series = _sloping_part(found), series_of(scenario.sides).get(found.side)
    x = axes.span(f"{found.vary} {found.suffix}".strip(), points[0].value, points[-1].value)
    aim = f"hold {found.hold}" if found.hold else {0: "win", 1: "live"}.get(found.survive, "lose no hero")
    chart = Chart(f"The chance for {found.side} to {aim}, with its 95% interval", x, axes.chances(""))
    lows, highs = ([(point.value, point.interval[end]) for point in points] for end in (0, 1))
    chart.band(series, lows, highs)
    chart.guide((x.low, found.goal), (x.high, found.goal))
    chart.line(series, [(point.value, point.win_rate) for point in points])
    for point in points:
        chart.dot(series, (point.value, point.win_rate))
    _mark(chart, x, found, rising=points[-1].win_rate > points[0].win_rate)
    return chart.svg()


def _mark(chart: Chart, x: axes.Axis, found: Balance, *, rising: bool) -> None:
    """The goal and the answer, labelled where the curve leaves room."""
    high_goal = found.goal >= 0.5
    edge, anchor, inwards = (x.low, "start", 6) if rising == high_goal else (x.high, "end", -6)
    chart.label(
        (edge, found.goal),
        f"Goal: {_percent(found.goal)}",
        anchor,
        (inwards, 10 if found.goal > 0.9 else -10),
    )
    if found.value is not None:
        chart.guide((found.value, 0), (found.value, 1))
        chart.dot(None, (found.value, found.nearest.win_rate), hollow=True)
        anchor, aside = ("start", 6) if x.share(found.value) < 0.85 else ("end", -6)
        chart.label(
            (found.value, 0.05 if high_goal else 0.95), number(found.value) + found.suffix, anchor, (aside, 0)
        )


def _sloping_part(found: Balance) -> list[Point]:
    """Without the long level tails that the search crossed, which would squeeze the slope to nothing."""
    points = list(found.curve)
    for end, inner in ((-1, -2), (0, 1)):
        last = points[end]
        while len(points) > 4 and points[end] not in (found.nearest, found.other):
            long = 3 * abs(points[end].value - points[inner].value) > points[-1].value - points[0].value
            if not (long and _level(last, points[inner])):
                break
            del points[end]
    return points


def _level(one: Point, other: Point) -> bool:
    overlap = one.interval[0] <= other.interval[1] and other.interval[0] <= one.interval[1]
    return overlap or abs(one.win_rate - other.win_rate) < FLAT
