"""Sharing out a range of seeds: in this process while the work is short, then over every core."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import TypeVar

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.plan import Plan
from runner.scenario.workload import rolled_attacks

Part = TypeVar("Part")

# In seconds. Shorter work would not repay starting the workers.
LONG_WORK = 3.0
WORTH_SHARING = 1.0  # still to do
ERRAND = 0.25  # sent to a worker at one time

_MOST_CELLS = 200_000  # units × seeds in a batch, for the sake of memory...
_EFFICIENT = 4_000  # ...but with fewer seeds than this, NumPy's cost per call tells
_MOST_ROLLED = 25_000_000  # attacks in one round of a batch, which then takes a second or two


def batch_size(*plans: Plan) -> int:
    """No more than the engine's choice, and small enough for several cores to have one each."""
    rolled = sum(attacks for plan in plans for _, attacks in rolled_attacks(plan.scenario))
    light = max(_MOST_CELLS // len(plans[0].units), _EFFICIENT)
    return max(min(light, _MOST_ROLLED // max(rolled, 1), *(plan.batch_size for plan in plans)), 1)


def batches(seeds: range, size: int) -> Iterator[range]:
    return (seeds[start : start + size] for start in range(0, len(seeds), size))


def as_array(seeds: range) -> Ints:
    return np.arange(seeds.start, seeds.stop, dtype=np.int64)


@dataclass
class Crew:
    """Who does the work. It never changes a result: parts come back in the order of their seeds."""

    cores: int | None = None  # None is all of them
    progress: Callable[[int], None] | None = None  # told how many more seeds are done
    _worked: float = 0.0

    def share(self, job: Callable[[range], Part], seeds: range, size: int) -> Iterator[Part]:
        """The answers of `job` for one run of `seeds` after another."""
        for done, part in self._parts(job, seeds, size):
            if self.progress:
                self.progress(len(done))
            yield part

    def _parts(self, job: Callable[[range], Part], seeds: range, size: int) -> Iterator[tuple[range, Part]]:
        for batch in batches(seeds, size):
            started = perf_counter()
            part = job(batch)
            took = max(perf_counter() - started, 1e-6)
            self._worked += took
            yield batch, part
            rest = range(batch.stop, seeds.stop)
            if self._worth_sharing(took * len(rest) / size):
                from runner.analysis.workers import on_cores  # slow to import

                yield from on_cores(self._cores(), job, rest, size * max(1, int(ERRAND / took)))
                return

    def _worth_sharing(self, ahead: float) -> bool:
        return ahead > WORTH_SHARING and self._worked + ahead > LONG_WORK and self._cores() > 1

    def _cores(self) -> int:
        if self.cores is not None:
            return self.cores
        from joblib import cpu_count

        return int(cpu_count())
