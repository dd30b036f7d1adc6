"""The search, on curves whose answer is known."""

from math import log, tanh

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from runner.analysis.search import Search, Trial

MOST = 5_000
LUCK = np.random.default_rng(1).random(MOST)


@pytest.fixture(params=["one at a time", "together"], scope="module")
def search(request):
    def companions(_value, others, _runs):
        return list(others) if request.param == "together" else []

    def search(curve, goal=0.5, bounds=(0, 1_000_000), allowed=lambda value: True):
        def fight(values, which):
            assert all(bounds[0] <= value <= bounds[1] and allowed(value) for value in values)
            hunt.batches += 1
            luck = LUCK[which.start : which.stop]
            return [Trial(len(which), int((luck < curve(value)).sum())) for value in values]

        hunt = Search(goal, MOST, bounds, allowed, fight, companions)
        hunt.batches = 0
        return hunt

    search.together = request.param == "together"
    return search


def s_curve(middle, steepness):
    return lambda value: (1 + tanh(steepness * log((value + 1) / (middle + 1)))) / 2


@given(
    middle=st.integers(200, 200_000),
    start=st.integers(0, 1_000_000),
    steepness=st.sampled_from([-4, -1, 1, 4]),
    goal=st.sampled_from([0.1, 0.5, 0.75]),
)
def test_it_finds_the_goal_from_anywhere_in_either_direction_and_cheaply(
    search, middle, start, steepness, goal
):
    curve = s_curve(middle, steepness)
    hunt = search(curve, goal)
    found = min(hunt.find(start), key=hunt.miss)
    hunt.fill_curve(found)
    assert curve(found) == pytest.approx(goal, abs=0.025)
    assert sum(trial.runs for trial in hunt.trials.values()) <= 7 * MOST


@pytest.mark.parametrize("start", [0, 7, 8, 900])
def test_a_jump_gives_the_two_neighbours(search, start):
    assert search(lambda value: 0.9 if value <= 7 else 0.2).find(start) == (7, 8)


def test_it_goes_below_zero_where_that_is_allowed(search):
    assert search(lambda value: 0.9 if value > -12 else 0.1, bounds=(-50, 50)).find(5) == (-12, -11)


def test_out_of_reach_means_that_both_ends_were_tried(search):
    hunt = search(lambda value: min(value, 300) / 1000, allowed=lambda value: 3 <= value <= 4321)
    assert hunt.find(100) == ()
    assert (min(hunt.trials), max(hunt.trials)) == (3, 4321)
    assert 280 <= hunt.nearest(100) < 4321


def test_it_finds_an_answer_just_short_of_a_refusal(search):
    hunt = search(lambda value: 0.8 if value >= 4321 else 0.0, allowed=lambda value: value <= 4321)
    assert hunt.find(100) == (4320, 4321)


def test_a_number_that_changes_nothing_is_left_alone_and_costs_little(search):
    hunt = search(lambda value: 0.48)
    assert hunt.find(100) == ()
    assert hunt.nearest(100) == 100
    assert sum(trial.runs for trial in hunt.trials.values()) <= 8 * MOST


def test_a_scenario_that_is_already_even_is_left_alone(search):
    even = np.sort(LUCK)[MOST // 2]
    assert search(lambda value: even).find(100) == (100,)


def test_the_curve_covers_the_slope(search):
    hunt = search(s_curve(500, 4))
    hunt.fill_curve(hunt.find(500)[0])
    rates = [hunt.trials[value].rate for value in sorted(hunt.trials)]
    assert rates[0] < 0.1 and rates[-1] > 0.9
    assert np.diff(rates).max() < 0.25


def test_looking_ahead_saves_batches(search):
    hunt = search(lambda value: 0.9 if value <= 777 else 0.1)
    assert hunt.find(10) == (777, 778)
    # Halving a gap of over 500 takes nine looks, and cutting it in eight takes three.
    assert hunt.batches <= 7 if search.together else hunt.batches >= 9
