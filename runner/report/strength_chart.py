"""The chart of each side's strength, round by round."""

from runner.engine.result import Result
from runner.report import axes
from runner.report.svg import Chart
from runner.report.tally import by_round


def strength_chart(result: Result) -> str:
    strengths = by_round(result, "hit_points")
    chart = Chart(
        "Strength by round",
        axes.span("After round", 0, result.rounds),
        axes.amounts("Hit points on the field", max(map(max, strengths.values()))),
        list(strengths),
    )
    for series, strength in enumerate(strengths.values()):
        chart.line(series, _corners(strength))
        chart.dot(series, (len(strength) - 1, strength[-1]))
    return chart.svg()


def _corners(strength: list[int]) -> list[tuple[int, int]]:
    """Without the rounds in the middle of a level stretch, which draw nothing."""
    return [
        (number, value)
        for number, value in enumerate(strength)
        if not number or strength[number - 1 : number + 2] != [value] * 3
    ]
