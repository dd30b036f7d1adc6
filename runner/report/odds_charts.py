"""The charts of the odds page."""

from collections.abc import Sequence
from dataclasses import replace

from runner.analysis.odds import Odds
from runner.analysis.whatifs import WhatIf
from runner.report import axes
from runner.report.svg import Chart
from runner.report.text import percent
from runner.scenario.model import Scenario

MOST_SERIES = 12  # past this a chart is a tangle, so it keeps the leaders and the tables give the rest
ROW = 34  # pixels

_CHANCES = replace(axes.chances(""), high=1.08)  # with room for a label after the longest bar


def chances(odds: Odds) -> str:
    leaders = sorted(enumerate(odds.sides), key=lambda pair: -pair[1].wins)[:MOST_SERIES]
    bars: list[tuple[int | None, str, int]] = [(series, side.name, side.wins) for series, side in leaders]
    if odds.draws:
        bars.append((None, "A draw", odds.draws))
    names = axes.rows([name for _, name, _ in bars])
    chart = Chart(f"Who won, in {odds.runs:,} battles", _CHANCES, names, height=ROW * len(bars))
    for row, (series, _, wins) in enumerate(bars):
        rate = wins / odds.runs
        chart.bar(series, (0, row - 0.3), (rate, row + 0.3))
        _label_bar(chart, rate, row)
    return chart.svg()


def lengths(odds: Odds) -> str:
    least, most = odds.rounds.least, odds.rounds.most
    first = min(least, max(most - 5, 1))
    last = max(most, first + 5)
    ticks = axes.span("", first, last).ticks
    rounds = axes.Axis("Rounds", first - 0.6, last + 0.6, ticks, grid=False)
    chart = Chart(
        "How long the battles lasted", rounds, axes.amounts("Battles", max(odds.lengths)), height=160
    )
    for length, battles in enumerate(odds.lengths):
        if battles:
            chart.bar(None, (length - 0.4, 0), (length + 0.4, battles))
    return chart.svg()


def strength(scenario: Scenario, odds: Odds) -> str:
    strongest = sorted(odds.strength, key=lambda band: -max(band.high))[:MOST_SERIES]
    # The first side of each team comes first, and so has its team's colour in the other charts.
    firsts = {side.team: side.name for side in reversed(scenario.sides)}
    order = list(dict.fromkeys([*map(firsts.get, sorted(firsts)), *(side.name for side in scenario.sides)]))
    bands = sorted(strongest, key=lambda band: order.index(band.side))
    last = _last_round_shown(odds)
    chart = Chart(
        "Strength by round: the median, and the band of 9 battles in 10",
        axes.span("After round", 0, last),
        axes.amounts("Hit points on the field", max(max(band.high) for band in bands)),
        [band.side for band in bands],
    )
    for series, band in enumerate(bands):
        chart.band(series, list(enumerate(band.low[: last + 1])), list(enumerate(band.high[: last + 1])))
    for series, band in enumerate(bands):
        chart.line(series, enumerate(band.median[: last + 1]))
    return chart.svg()


def what_ifs(title: str, odds: Odds, versions: Sequence[WhatIf], *, with_base: bool) -> str:
    """A group of bars for each version, one for each side that wins any."""
    groups = [("As it stands", odds.sides)] if with_base else []
    groups += [(version.name, version.sides) for version in versions if not version.refused]
    teams = list(
        dict.fromkeys(side.name for sides in (odds.sides, *(s for _, s in groups)) for side in sides)
    )
    rows = axes.rows([name for name, _ in groups] or [""])
    best = {
        team: max((s.wins for _, sides in groups for s in sides if s.name == team), default=0)
        for team in teams
    }
    shown = [team for team in teams if team in sorted(teams, key=lambda team: -best[team])[:MOST_SERIES]]
    chart = Chart(title, _CHANCES, rows, shown, height=(18 * len(shown) + 16) * len(groups))
    thick = 18 / (18 * len(shown) + 16)
    for row, (_, sides) in enumerate(groups):
        rates = {side.name: side.win_rate for side in sides}
        for series, team in enumerate(shown):
            middle, rate = row + (series - (len(shown) - 1) / 2) * thick, rates.get(team, 0)
            chart.bar(series, (0, middle - 0.44 * thick), (rate, middle + 0.44 * thick))
            _label_bar(chart, rate, middle)
    return chart.svg()


def _label_bar(chart: Chart, rate: float, row: float) -> None:
    words = "none" if rate == 0 else "all" if rate == 1 else percent(rate, 0 if 0.01 <= rate <= 0.99 else 1)
    chart.label((rate, row), words, nudge=(6, 0))


def _last_round_shown(odds: Odds) -> int:
    """A rare long battle would squeeze the rest to one edge, so stop where 99 in 100 are over."""
    over = 0
    for length, battles in enumerate(odds.lengths):
        over += battles
        if over * 100 >= odds.runs * 99:
            return length
    return odds.rounds.most
