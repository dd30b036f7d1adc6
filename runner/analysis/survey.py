"""Fighting a scenario and its what-ifs on the same seeds, and counting what happens."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np

from runner import limits
from runner.analysis.batches import Pace, as_array, batch_size, even_size
from runner.analysis.spreadsheet import header, rows
from runner.analysis.tally import Score, Tally
from runner.analysis.together import fight_together, groups
from runner.analysis.workers import WorkerPool
from runner.dice.arrays import Ints
from runner.engine.plan import Plan, prepare
from runner.engine.result import DRAW
from runner.engine.sequence import fight
from runner.problems import Problem, UserError
from runner.scenario.model import Scenario


def seed_range(runs: int, first_seed: int) -> range:
    if not 1 <= runs <= limits.RUNS:
        raise UserError(Problem(f"The number of runs must be from 1 to {limits.RUNS:,}, not {runs:,}."))
    if not 0 <= first_seed <= limits.SEED - runs + 1:
        cause = f"These seeds would go from {first_seed:,} to {first_seed + runs - 1:,}."
        raise UserError(Problem(cause, f"Seeds must be from 0 to {limits.SEED:,}."))
    return range(first_seed, first_seed + runs)


class _Fought(NamedTuple):
    version: int  # 0 is the scenario itself
    counts: Tally | Score
    winners: Ints
    rows: str = ""  # for the spreadsheet


@dataclass
class _Job:
    """Tasks are numbered batch by batch: one for the scenario, and one for each group of the others."""

    plan: Plan  # the scenario's own
    others: Sequence[Scenario]
    groups: list[list[int]]
    seeds: range
    size: int
    with_rows: bool

    def __call__(self, tasks: range) -> list[_Fought]:
        fought = list[_Fought]()
        for batch, group in (divmod(task, 1 + len(self.groups)) for task in tasks):
            seeds = self.seeds[batch * self.size :][: self.size]
            fought += self._fight_others(self.groups[group - 1], seeds) if group else [self._fight(seeds)]
        return fought

    def _fight_others(self, group: list[int], seeds: range) -> Iterator[_Fought]:
        scores = [Score(self.others[at]) for at in group]
        winners: list[list[Ints]] = [[] for _ in group]
        for nth, outcomes in fight_together([score.scenario for score in scores], [seeds] * len(group)):
            scores[nth].count(outcomes)
            winners[nth].append(outcomes.winner)
        for at, score, its_winners in zip(group, scores, winners, strict=True):
            yield _Fought(at + 1, score, np.concatenate(its_winners))

    def _fight(self, seeds: range) -> _Fought:
        scenario = self.plan.scenario
        tally = Tally(scenario)
        counter = tally.strengths.counter(len(seeds))
        outcomes = fight(self.plan, as_array(seeds), counter.after_round)
        counter.finish(outcomes)
        tally.count(as_array(seeds), outcomes)
        return _Fought(
            0, tally, outcomes.winner, rows(scenario, as_array(seeds), outcomes) if self.with_rows else ""
        )


class Survey:
    """A tally of the scenario, and a score for each of the `others`."""

    def __init__(self, scenario: Scenario, others: Sequence[Scenario] = ()) -> None:
        self.scenario, self.others = scenario, tuple(others)
        self.tally = Tally(scenario)
        self.scores = [Score(other) for other in others]
        # For each of the others, by the scenario's teams: the seeds which that team won both ways.
        self.won_both = np.zeros((len(others), len(scenario.teams)), dtype=np.int64)

    def fight(self, seeds: range, pool: WorkerPool) -> None:
        for _ in self._fight(seeds, pool, with_rows=False):
            pass

    def fight_for_csv(self, seeds: range, pool: WorkerPool) -> Generator[str, None, None]:
        """Fights as the pieces of the spreadsheet are taken, so that they never pile up."""
        yield header(self.scenario)
        yield from self._fight(seeds, pool, with_rows=True)

    def _fight(self, seeds: range, pool: WorkerPool, *, with_rows: bool) -> Iterator[str]:
        """Each fight of each batch is a task, so that even one batch of many is shared."""
        plan, together = prepare(self.scenario), groups(self.others, len(seeds))
        runs = [len(seeds), *(len(seeds) * len(group) for group in together)]  # in each fight
        expected = sum(map(Pace(plan).seconds, runs)) if pool.cores != 1 else 0
        size = even_size(len(seeds), batch_size(plan), ceil(pool.cores_for(expected) / len(runs)))
        tasks = range(ceil(len(seeds) / size) * len(runs))
        job = _Job(plan, self.others, together, seeds, size, with_rows)
        for part in pool.share(job, tasks, 1, expected, each=len(seeds) / len(tasks)):
            for fought in part:
                self._count(fought)
                yield fought.rows

    def _count(self, fought: _Fought) -> None:
        """The scenario's own fight of a batch comes before those of the others."""
        if isinstance(fought.counts, Tally):
            self.tally.merge(fought.counts)
            self._winners = fought.winners
        else:
            score, both = self.scores[fought.version - 1], self.won_both[fought.version - 1]
            score.merge(fought.counts)
            winners = self._as_our_teams(score.scenario)[fought.winners]
            both += np.bincount(winners[(winners == self._winners) & (winners != DRAW)], minlength=len(both))

    def _as_our_teams(self, other: Scenario) -> Ints:
        """A what-if may have other teams. The last entry is for DRAW, which is −1."""
        ours = {team: at for at, team in enumerate(self.scenario.teams)}
        return np.array([*(ours.get(team, DRAW) for team in other.teams), DRAW])
