"""Each side's chance of winning after every round of one battle."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from runner.analysis.batches import Pace, as_array
from runner.analysis.workers import WorkerPool
from runner.dice.arrays import Ints, ints
from runner.engine import sequence
from runner.engine.plan import Plan, prepare
from runner.engine.result import DRAW, Result
from runner.engine.state.fields import GOING_ON

RUNS = 1_000  # from each round
_FEWEST_RUNS = 100
_MOST_POINTS = 40
_TURN = 0.2  # a change of chance that counts as turning the battle
_MOST_TURNS = 3
_ITSELF = -1  # the battle that is being told, which comes first in the batch


@dataclass(frozen=True)
class Turn:
    round: int
    since: int  # the round that it is compared with
    team: str
    before: float
    after: float


@dataclass(frozen=True)
class Chances:
    runs: int
    rounds: tuple[int, ...]  # 0 is when initiative has been rolled
    by_team: dict[str, tuple[float, ...]]

    def turns(self, team: str) -> list[Turn]:
        """The few rounds that changed that team's chance the most."""
        chances = self.by_team[team]
        steps = zip(self.rounds[1:], self.rounds, chances, chances[1:], strict=False)
        turns = [Turn(at, since, team, old, new) for at, since, old, new in steps if abs(new - old) >= _TURN]
        greatest = sorted(turns, key=lambda turn: -abs(turn.after - turn.before))[:_MOST_TURNS]
        return sorted(greatest, key=lambda turn: turn.round)


def chances(result: Result, pool: WorkerPool | None = None) -> Chances:
    """The figure after a round is what `odds --after` gives for that round, with as many runs."""
    scenario, plan = result.scenario, prepare(result.scenario)
    step = -(-(result.rounds + 1) // _MOST_POINTS)
    rounds = sorted({*range(0, result.rounds, step), result.rounds})
    runs = max(min(RUNS, 4 * plan.batch_size // len(rounds)), _FEWEST_RUNS)
    job, expected = partial(_wins, plan, result.seed, rounds), Pace(plan).seconds(runs * len(rounds) // 2)
    wins = np.sum(list((pool or WorkerPool()).share(job, range(1, runs + 1), runs, expected)), axis=0)
    if result.ending != "stopped":
        wins[-1, scenario.teams.index(result.winner) if result.winner else DRAW] = runs
    by_team = {team: tuple((wins[:, at] / runs).tolist()) for at, team in enumerate(scenario.teams)}
    return Chances(runs, tuple(rounds), by_team)


def _wins(plan: Plan, seed: int, rounds: list[int], others: range) -> Ints:
    """By round and team, with draws last: the wins of these other seeds, going on from that round.

    One batch holds the battle itself and all that branch from it, so that each round is played only once.
    """
    scenario = plan.scenario
    wins = np.zeros((len(rounds), len(scenario.teams) + 1), np.int64)
    battle = sequence.start(plan, np.array([scenario.dice_for(0, seed)]))
    began_at = ints([_ITSELF])  # for each battle of the batch: its place in `rounds`
    while battle.going_on.size:
        kept, is_there = battle.going_on, began_at[battle.going_on[0]] == _ITSELF
        fresh = as_array(others if is_there and battle.round in rounds else others[:0])
        kept = kept[1:] if is_there and battle.round == rounds[-1] else kept
        seeds = np.where(
            began_at[kept] == _ITSELF, scenario.dice_for(battle.round + 1, seed), battle.seeds[kept]
        )
        began_at = np.concatenate(
            [began_at[kept], np.full_like(fresh, np.searchsorted(rounds, battle.round))]
        )
        battle = sequence.go_on(
            battle, np.concatenate([kept, np.zeros_like(fresh)]), np.concatenate([seeds, fresh])
        )
        sequence.play_round(battle)
        over = (battle.course.ending.values != GOING_ON) & (began_at != _ITSELF)
        np.add.at(wins, (began_at[over], battle.course.winner.values[over]), 1)
    return wins
