"""Versions of a scenario that share a batch come out as each does alone."""

import random
from copy import deepcopy

import numpy as np
import pytest

from runner.analysis.together import fight_together, groups
from runner.engine.plan import Plan
from runner.problems import UserError
from runner.scenario.load import from_data
from tests import generate
from tests.engine.test_state import assert_same
from tests.support import data, many, swing, unit

MAKERS = ["generated", "in_places", "with_troops", "with_heroes", "with_boons", "with_monsters"]


def recounted(written, maker):
    written = deepcopy(written)
    units = [each for side in written["sides"] for each in side["units"]]
    each = maker.choice([each for each in units if each.get("count", 1) > 1] or units)
    each["count"] = maker.choice([0, 1, 2, 3, 7, 3 * each.get("count", 1)])
    return written


def versions_of(written, maker):
    found = [from_data(written)]
    for _ in range(7):
        try:
            found.append(from_data(recounted(written, maker)))
        except UserError:
            continue
    return found


@pytest.mark.parametrize("kind", MAKERS)
def test_sharing_a_batch_changes_no_outcome(kind):
    shared = 0
    for number in range(5):
        versions = versions_of(getattr(generate, kind)(number), random.Random(number))
        for places in (places for places in groups(versions, 10) if len(places) > 1):
            group, seeds = [versions[at] for at in places], [range(at, 2 * at + 6) for at in places]
            for at, outcomes in fight_together(group, seeds):
                assert_same(outcomes, many(group[at], len(seeds[at]), first_seed=seeds[at].start))
                shared += 1
    assert shared >= 10


def orcs(count, **more):
    return from_data(data(unit("Guards", 20, swing(3, 4)), unit("Orcs", count, swing(5, 9), **more)))


def test_only_counts_may_differ_and_a_lone_creature_goes_apart():
    assert groups([orcs(9), orcs(1), orcs(9, ac=19), orcs(0), orcs(500), orcs(8, ac=19)], 100) == [
        [0, 3, 4],
        [1],
        [2, 5],
    ]


def test_groups_leave_work_for_each_core_and_are_not_made_of_many_seeds():
    versions = [orcs(count) for count in range(2, 6)]
    assert groups(versions, 100, cores=2) == [[0, 1], [2, 3]]
    assert groups(versions, 10_000) == [[0], [1], [2], [3]]


def test_a_version_may_be_cut_between_batches(monkeypatch):
    group, seeds = [orcs(8), orcs(0), orcs(11)], [range(1, 10), range(0), range(5, 17)]
    alone = [many(group[0], 9).rounds, [], many(group[2], 12, first_seed=5).rounds]
    monkeypatch.setattr(Plan, "batch_size", 4)
    rounds = [[], [], []]
    for at, outcomes in fight_together(group, seeds):
        rounds[at] += outcomes.rounds.tolist()
    np.testing.assert_equal(rounds, [list(each) for each in alone])
