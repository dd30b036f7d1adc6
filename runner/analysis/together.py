"""Fighting several versions of a scenario in one batch, which for a few seeds is nearly as quick as one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil

import numpy as np

from runner.analysis.batches import EFFICIENT, as_array, batch_size
from runner.dice.arrays import ints
from runner.engine.plan import alike, prepare
from runner.engine.result import Outcomes
from runner.engine.sequence import fight
from runner.scenario.model import Scenario


def groups(versions: Sequence[Scenario], runs: int, cores: int = 1) -> list[list[int]]:
    """The places in the list of those to fight together, for so many seeds each, with work for each core."""
    found, most = list[list[int]](), max(min(EFFICIENT // runs, ceil(len(versions) / cores)), 1)
    for at, version in enumerate(versions):
        fitting = (each for each in found if len(each) < most and alike.are_alike(versions[each[0]], version))
        if group := next(fitting, None):
            group.append(at)
        else:
            found.append([at])
    return found


def fight_together(group: Sequence[Scenario], seeds: Sequence[range]) -> Iterator[tuple[int, Outcomes]]:
    """Each of a group on its own seeds, a part at a time, with the outcomes that it would have alone."""
    plan = prepare(alike.largest(group))
    counts = ints([unit.count for unit in version.units] for version in group).T
    for batch in _filled(seeds, batch_size(plan)):
        runs = [len(some) for some in batch.values()]
        each = counts[:, [*batch]].repeat(runs, axis=1) if len(group) > 1 else None
        outcomes = fight(plan, np.concatenate([*map(as_array, batch.values())]), counts=each)
        for at, ends in zip(batch, pairwise(accumulate(runs, initial=0)), strict=True):
            yield at, outcomes.part(slice(*ends))


def _filled(seeds: Sequence[range], size: int) -> Iterator[dict[int, range]]:
    """Batches of that size, each with the seeds that it takes from each range."""
    batch, room = dict[int, range](), size
    for at, left in enumerate(seeds):
        while left:
            batch[at], left = left[:room], left[room:]
            if not (room := room - len(batch[at])):
                yield batch
                batch, room = {}, size
    if batch:
        yield batch
