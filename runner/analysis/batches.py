"""Cutting a range of seeds into batches for the engine."""

from collections.abc import Iterator
from math import ceil, sqrt
from time import process_time

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.plan import Plan
from runner.engine.sequence import fight
from runner.scenario.workload import rolled_attacks

_MOST_CELLS = 200_000  # units × seeds in a batch, for the sake of memory...
EFFICIENT = 10_000  # ...but with fewer seeds than this, NumPy's cost per call tells
_MOST_ROLLED = 25_000_000  # attacks in one round of a batch, which then takes a second or two
_WORTH_TIMING = 200  # seeds


def batch_size(plan: Plan) -> int:
    """No more than the engine's choice, and small enough for several cores to have one each."""
    rolled = sum(attacks for _, attacks in rolled_attacks(plan.scenario))
    light = max(_MOST_CELLS // len(plan.units), EFFICIENT)
    return max(min(light, _MOST_ROLLED // max(rolled, 1), plan.batch_size), 1)


class Pace:
    """A guess at how long a scenario's battles take, from timing one. It may be out by half."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._one, self.batch_size = plan, 0.0, batch_size(plan)

    def seconds(self, runs: int) -> float:
        """0 for so few that timing one would add to the wait."""
        if runs < _WORTH_TIMING:
            return 0.0
        if not self._one:
            started = process_time()
            fight(self._plan, as_array(range(1)))
            self._one = process_time() - started
        # A batch of 10,000 takes about as long as 50 single battles, and one of 400 as 10.
        size = min(runs, self.batch_size)
        return self._one * sqrt(size) / 2 * runs / size


def even_size(runs: int, most: int, parts: int = 1) -> int:
    """For the fewest equal batches of at `most` so many seeds, in a multiple of `parts`."""
    return ceil(runs / (parts * ceil(runs / (most * parts))))


def batches(seeds: range, size: int) -> Iterator[range]:
    return (seeds[start : start + size] for start in range(0, len(seeds), size))


def as_array(seeds: range) -> Ints:
    return np.arange(seeds.start, seeds.stop, dtype=np.int64)
