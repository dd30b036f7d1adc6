"""What each mission does to a side's chance. The dataclasses are also the JSON of `odds --levers --json`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np

from runner import limits
from runner.analysis.batches import Pace
from runner.analysis.chance import Interval, paired, wilson
from runner.analysis.goals import Goal
from runner.analysis.missions import Mission
from runner.analysis.together import fight_together, groups
from runner.analysis.workers import WorkerPool
from runner.dice.arrays import Bools
from runner.engine.plan import prepare
from runner.problems import Problem, UserError
from runner.scenario.load import Loader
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


class _Ready(NamedTuple):
    mission: Mission
    version: Scenario


def levers(scenario: Scenario, team: str, tried: list[Mission], seeds: range, pool: WorkerPool) -> Levers:
    if len(tried) > limits.LEVERS:
        cause = f"This battle has {len(tried):,} things to try, and the limit is {limits.LEVERS}."
        raise UserError(Problem(cause, "Join like units, or write `variants` for those that matter."))
    seeds = seeds[: max(len(seeds) // _SHARE, _FIRST_LOOK)]
    pace, loader = Pace(prepare(scenario)), Loader(scenario.source.path)
    own = pool.share(
        lambda some: _wins([scenario], team, [some])[0], seeds, len(seeds), pace.seconds(len(seeds)), 0
    )
    won = np.concatenate([*own])
    found, ready = list[Lever](), list[_Ready]()
    for mission in tried:
        try:
            ready.append(_Ready(mission, _version(loader, scenario.source, mission)))
        except UserError as error:
            found.append(Lever(*mission, refused=error.problems[0].cause))
    cores = pool.cores_for(len(ready) * pace.seconds(_FIRST_LOOK))
    together = [
        [ready[at] for at in group] for group in groups([each.version for each in ready], _FIRST_LOOK, cores)
    ]
    expected = sum(pace.seconds(len(group) * len(seeds) // 2) for group in together)
    job, each = partial(_weigh_some, team, seeds, won, together), len(tried) / max(len(together), 1)
    found += [lever for part in pool.share(job, range(len(together)), 1, expected, each) for lever in part]
    place = {mission.name: at for at, mission in enumerate(tried)}
    found.sort(key=lambda lever: (bool(lever.refused), -lever.difference, place[lever.name]))
    wins = int(won.sum())
    return Levers(scenario.name, team, len(seeds), wins / len(seeds), wilson(wins, len(seeds)), tuple(found))


def _version(loader: Loader, source: Source, mission: Mission) -> Scenario:
    settings = [f"{path}={json.dumps(value, ensure_ascii=False)}" for path, value in mission.changes.items()]
    return loader.load(source.variant, [*source.settings, *settings])


def _weigh_some(
    team: str, seeds: range, won: Bools, together: list[list[_Ready]], which: range
) -> list[Lever]:
    return [lever for at in which for lever in _weigh(team, seeds, won, together[at])]


def _weigh(team: str, seeds: range, won: Bools, group: list[_Ready]) -> Iterator[Lever]:
    """A first look tells how many results each changes, and so how many seeds it needs."""
    versions = [each.version for each in group]
    first = _wins(versions, team, [seeds[:_FIRST_LOOK]] * len(group))
    second = _wins(versions, team, [_more_seeds(seeds, won, wins) for wins in first])
    for each, *looks in zip(group, first, second, strict=True):
        wins = np.concatenate(looks)
        runs, before = len(wins), won[: len(wins)]
        gained, lost = int((wins & ~before).sum()), int((before & ~wins).sum())
        yield Lever(*each.mission, runs, (gained - lost) / runs, paired(gained, lost, runs))


def _more_seeds(seeds: range, won: Bools, wins: Bools) -> range:
    needed = ceil(len(seeds) * np.var(wins.astype(int) - won[: len(wins)]) / _WIDEST)
    return seeds[len(wins) : needed if needed > 1.5 * len(wins) else 0]


def _wins(group: list[Scenario], team: str, seeds: list[range]) -> list[Bools]:
    wins = [[np.zeros(0, np.bool)] for _ in group]
    for at, outcomes in fight_together(group, seeds) if any(seeds) else ():
        wins[at].append(Goal(team).met(group[at], outcomes))
    return [*map(np.concatenate, wins)]
