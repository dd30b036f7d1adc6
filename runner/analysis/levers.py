"""What each mission does to a side's chance. The dataclasses are also the JSON of `odds --levers --json`."""

import json
from dataclasses import dataclass
from functools import partial
from math import ceil

import numpy as np

from runner import limits
from runner.analysis.batches import Pace, fight_in_batches
from runner.analysis.chance import Interval, paired, wilson
from runner.analysis.goals import Goal
from runner.analysis.missions import Mission
from runner.analysis.workers import WorkerPool
from runner.dice.arrays import Bools
from runner.engine.plan import Plan, prepare
from runner.problems import Problem, UserError
from runner.scenario.load import load
from runner.scenario.model import Scenario, Source

_SHARE = 5  # no mission gets more than this part of the runs asked for
_FIRST_LOOK = 250
_WIDEST = 0.3  # the variance of one seed's change, at which a mission gets all that it may


@dataclass(frozen=True)
class Lever:
    name: str
    changes: dict[str, int | str]
    runs: int = 0
    difference: float = 0.0
    difference_interval: Interval = (0.0, 0.0)
    refused: str | None = None  # why it could not be fought

    @property
    def is_clear(self) -> bool:
        low, high = self.difference_interval
        return low > 0 or high < 0


@dataclass(frozen=True)
class Levers:
    name: str
    side: str
    runs: int
    win_rate: float
    interval: Interval
    levers: tuple[Lever, ...]  # the best first


def levers(scenario: Scenario, team: str, tried: list[Mission], seeds: range, pool: WorkerPool) -> Levers:
    if len(tried) > limits.LEVERS:
        cause = f"This battle has {len(tried):,} things to try, and the limit is {limits.LEVERS}."
        raise UserError(Problem(cause, "Join like units, or write `variants` for those that matter."))
    seeds = seeds[: max(len(seeds) // _SHARE, _FIRST_LOOK)]
    plan = prepare(scenario)
    pace = Pace(plan)
    won = np.concatenate(
        list(pool.share(partial(_wins, plan, team), seeds, len(seeds), pace.seconds(len(seeds)), 0))
    )
    job = partial(_weigh_some, scenario.source, team, seeds, won, tried)
    expected = len(tried) * pace.seconds(len(seeds) // 2)
    found = [lever for part in pool.share(job, range(len(tried)), 1, expected) for lever in part]
    found.sort(key=lambda lever: (bool(lever.refused), -lever.difference))
    wins = int(won.sum())
    return Levers(scenario.name, team, len(seeds), wins / len(seeds), wilson(wins, len(seeds)), tuple(found))


def _weigh_some(
    source: Source, team: str, seeds: range, won: Bools, tried: list[Mission], which: range
) -> list[Lever]:
    return [_weigh(source, team, seeds, won, tried[at]) for at in which]


def _weigh(source: Source, team: str, seeds: range, won: Bools, mission: Mission) -> Lever:
    """A first look tells how many results it changes, and so how many seeds it needs."""
    settings = [f"{path}={json.dumps(value, ensure_ascii=False)}" for path, value in mission.changes.items()]
    try:
        plan = prepare(load(source.path, variant=source.variant, settings=[*source.settings, *settings]))
    except UserError as error:
        return Lever(*mission, refused=error.problems[0].cause)
    wins = _wins(plan, team, seeds[:_FIRST_LOOK])
    needed = ceil(len(seeds) * np.var(wins.astype(int) - won[: len(wins)]) / _WIDEST)
    if needed > 1.5 * len(wins) and (more := seeds[len(wins) : needed]):
        wins = np.concatenate([wins, _wins(plan, team, more)])
    runs, before = len(wins), won[: len(wins)]
    gained, lost = int((wins & ~before).sum()), int((before & ~wins).sum())
    return Lever(*mission, runs, (gained - lost) / runs, paired(gained, lost, runs))


def _wins(plan: Plan, team: str, seeds: range) -> Bools:
    return np.concatenate([Goal(team).met(plan.scenario, each) for each in fight_in_batches(plan, seeds)])
