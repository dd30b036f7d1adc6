"""The value of one number in a scenario that gives a side the odds asked for.

The dataclasses are also the JSON that `battle balance --json` prints.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from math import sqrt
from typing import Literal

from runner import limits
from runner.analysis.batches import Pace
from runner.analysis.chance import Interval, wilson
from runner.analysis.goals import Goal
from runner.analysis.search import AHEAD, Search, Trial
from runner.analysis.survey import seed_range
from runner.analysis.together import fight_together
from runner.analysis.varied import varied
from runner.analysis.workers import WorkerPool
from runner.engine.plan import prepare
from runner.engine.plan.alike import are_alike
from runner.engine.result import DRAW
from runner.problems import UserError
from runner.scenario.load import Loader
from runner.scenario.model import Scenario

# The search keeps clear of the seeds from 1 up. Those confirm its answer, and `battle odds` repeats them.
FIRST_SEARCH_SEED = limits.RUNS + 1
_WORTH_SPLITTING = 2_000  # seeds: half of fewer take nearly as long as all
_NEARLY_FREE = 150_000  # units × seeds, which cost about what a batch costs however small it is

Verdict = Literal["reached", "jumps", "out_of_reach", "unconfirmed"]


@dataclass(frozen=True)
class Point:
    value: int
    runs: int
    wins: int
    draws: int
    win_rate: float
    interval: Interval
    confirmed: bool  # fought on the fresh seeds


@dataclass(frozen=True)
class Balance:
    name: str
    vary: str
    together: bool  # several numbers were scaled, and the values are percentages of them as they stand
    settings: tuple[str, ...]  # those of `nearest`
    suffix: str  # "%" when the values are percentages
    side: str
    hold: str | None  # the place that it is to hold
    survive: int  # how many are to live, when that is the goal
    goal: float
    start: int | None  # None when the scenario does not give this number
    verdict: Verdict
    value: int | None  # None when the goal is out of reach
    win_rate: float | None
    interval: Interval | None
    nearest: Point
    other: Point | None  # when the odds jump: the neighbour on the far side of the goal
    curve: tuple[Point, ...]


def balance(
    scenario: Scenario,
    vary: Sequence[str],
    aim: Goal,
    goal: float,
    runs: int = 10_000,
    pool: WorkerPool | None = None,
) -> Balance:
    source, fresh, numbers = scenario.source, seed_range(runs, 1), varied(scenario, vary)
    number = numbers.scale
    start, bounds = number.value, (number.lowest, number.highest)

    loader = Loader(source.path)

    @lru_cache(maxsize=2 * AHEAD)
    def version(value: int) -> Scenario:
        return loader.load(source.variant, source.settings + numbers.settings(value))

    given = start if version(start) == scenario else None
    trials = partial(_trials, pool or WorkerPool(), Pace(prepare(scenario)), aim)

    def search_trials(values: list[int], which: range) -> list[Trial]:
        seeds = range(FIRST_SEARCH_SEED + which.start, FIRST_SEARCH_SEED + which.stop)
        return trials([*map(version, values)], seeds)

    def companions(value: int, others: Iterable[int], runs: int) -> list[int]:
        alike = (other for other in others if are_alike(version(value), version(other)))
        return [*islice(alike, _NEARLY_FREE // (len(scenario.units) * runs))]

    def confirm(value: int) -> Point:
        return _point(value, trials([version(value)], fresh)[0], confirmed=True)

    search = Search(goal, max(runs // 2, 1), bounds, partial(_allowed, version), search_trials, companions)
    verdict, nearest, other = _judge(search, start, confirm)
    search.fill_curve(nearest.value)
    curve = {value: _point(value, tried) for value, tried in search.trials.items()}
    curve |= {point.value: point for point in (nearest, other) if point}
    answered = verdict != "out_of_reach"
    return Balance(
        name=scenario.name,
        vary=" and ".join(vary),
        together=numbers.together,
        settings=numbers.settings(nearest.value),
        suffix=number.suffix,
        side=aim.who,
        hold=aim.hold,
        survive=len(aim.living),
        goal=goal,
        start=given,
        verdict=verdict,
        value=nearest.value if answered else None,
        win_rate=nearest.win_rate if answered else None,
        interval=nearest.interval if answered else None,
        nearest=nearest,
        other=other,
        curve=tuple(curve[value] for value in sorted(curve)),
    )


def _judge(
    search: Search, start: int, confirm: Callable[[int], Point]
) -> tuple[Verdict, Point, Point | None]:
    found = sorted(search.find(start), key=search.miss)
    points = []
    for value in found or [search.nearest(start)]:
        points.append(confirm(value))
        if _close_enough(points[-1], search.goal):
            return "reached", points[-1], None
    points.sort(key=lambda point: abs(point.win_rate - search.goal))
    if len(points) == 2 and (points[0].win_rate > search.goal) != (points[1].win_rate > search.goal):
        return "jumps", points[0], points[1]
    return "unconfirmed" if found else "out_of_reach", points[0], None


def _close_enough(point: Point, goal: float) -> bool:
    """Within 2.5 points of 50%, 1.5 of 10% or 90%, and so on; or as near as so few battles can tell."""
    low, high = point.interval
    return abs(point.win_rate - goal) <= 0.05 * sqrt(goal * (1 - goal)) or low <= goal <= high


def _allowed(version: Callable[[int], Scenario], value: int) -> bool:
    try:
        version(value)
    except UserError:
        return False
    return True


def _point(value: int, trial: Trial, *, confirmed: bool = False) -> Point:
    interval = wilson(trial.wins, trial.runs)
    return Point(value, trial.runs, trial.wins, trial.draws, trial.rate, interval, confirmed)


def _trials(pool: WorkerPool, pace: Pace, aim: Goal, group: list[Scenario], seeds: range) -> list[Trial]:
    battles = len(seeds) * len(group)
    expected = pace.seconds(battles) if battles >= _WORTH_SPLITTING else 0
    parts = pool.share(partial(_fight_chunk, group, aim), seeds, pace.batch_size, expected, len(group))
    return [sum(its, Trial()) for its in zip(*parts, strict=True)]


def _fight_chunk(group: list[Scenario], aim: Goal, seeds: range) -> list[Trial]:
    trials = [Trial()] * len(group)
    for at, each in fight_together(group, [seeds] * len(group)):
        met, drawn = aim.met(group[at], each), each.winner == DRAW
        trials[at] += Trial(len(met), int(met.sum()), int(drawn.sum()))
    return trials
