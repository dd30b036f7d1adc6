"""The engine's own promises: what it skips changes nothing, and a battle can go on from any round."""

import json
from dataclasses import astuple, fields

import numpy as np
import pytest

import runner
from runner.dice import arrays
from runner.engine import sequence
from runner.engine.batch import fields as storage
from runner.engine.plan import plan, prepare
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.generate import generated, in_places
from tests.support import FIRST, column, final, many, run, scenario, sure, swing, unit


def assert_same(one, other):
    np.testing.assert_equal(astuple(one), astuple(other))


def skip_nothing(monkeypatch):
    monkeypatch.setattr(plan.Plan, "_phases", lambda _: plan.Phases(*[True] * len(fields(plan.Phases))))
    always = property(lambda _: True, lambda *_: None)
    for kind in (storage.Column, storage.Figure, storage._Cells):
        monkeypatch.setattr(kind, "used", always, raising=False)


def assert_consistent(result, seed, monkeypatch):
    """A battle is the same in a batch and with nothing skipped, and its scenario survives the record."""
    batch = many(result.scenario, 12, first_seed=seed)
    assert batch.standing[:, 0].tolist() == [each.standing for each in result.units]
    assert batch.wounds[:, 0].tolist() == [each.wounds for each in result.units]
    assert from_data(json.loads(json.dumps(to_data(result.scenario)))) == result.scenario
    amounts = ("damage", "healed", "drained", "soaked")
    assert all(entry.get(key, 0) >= 0 for entry in result.log for key in amounts)
    assert runner.render(result)
    skip_nothing(monkeypatch)
    assert_same(many(result.scenario, 12, first_seed=seed), batch)


def either(number):
    return from_data((generated if number % 4 else in_places)(number))


@pytest.mark.parametrize("number", range(32))
def test_skipping_nothing_changes_no_result(number, monkeypatch):
    fight = either(number)
    outcomes, log = many(fight, 30), runner.run(fight).log
    skip_nothing(monkeypatch)
    assert all(astuple(prepare(fight).phases))
    assert_same(many(fight, 30), outcomes)
    assert runner.run(fight).log == log


@pytest.mark.parametrize("number", range(12))
def test_the_layout_for_many_units_changes_no_result(number, monkeypatch):
    fight, seeds, picked = either(number), np.arange(1, 13), np.array([7, 0, 7, 3])
    outcomes, branch = many(fight, 12), sequence.finish(after(1, fight, seeds).branch(picked, picked))
    monkeypatch.setattr(arrays, "TALL", 2)
    assert_same(many(fight, 12), outcomes)
    assert_same(sequence.finish(after(1, fight, seeds).branch(picked, picked)), branch)


def after(rounds, fight, seeds):
    battle = sequence.start(prepare(fight), seeds)
    while battle.round < rounds and battle.going_on.size:
        sequence.play_round(battle)
    return battle


@pytest.mark.parametrize("number", range(25))
def test_a_battle_goes_on_from_the_end_of_a_round_as_if_it_had_never_stopped(number):
    fight, seeds, picked = either(number), np.arange(1, 13), np.array([7, 0, 7, 3, 11, 3])
    stopped = after(1 + number % 3, fight, seeds)
    assert_same(
        sequence.finish(stopped.branch(picked, seeds[picked])), sequence.fight(prepare(fight), seeds[picked])
    )
    assert_same(sequence.finish(stopped), many(fight, 12))


def test_a_branch_keeps_the_past_and_rolls_the_future_afresh():
    fight = scenario(unit("A", 300, swing()), unit("B", 300, swing()))
    stopped = after(1, fight, np.array([5]))
    standing = stopped.troops.standing[stopped.everyone(stopped.going_on)]
    assert tuple(standing.ravel()) == runner.run(fight, 5).musters[1].standing
    outcomes = sequence.finish(stopped.branch(np.zeros(200, int), np.arange(200)))
    assert (outcomes.standing <= standing).all()
    assert len(np.unique(outcomes.standing.sum(axis=0))) > 20


@pytest.mark.parametrize("bystanders", [[], [unit("Crowd", 0, sure(uses=1))]])
def test_a_bonus_action_comes_on_top_of_the_action_from_the_same_places(bystanders):
    pack = unit("Pack", 20, sure(2), sure(9, "Quick jab", uses=2, bonus_action=True), **FIRST)
    result = run([pack, *bystanders], unit("Giant", 1, hp=900), rounds=3)
    assert column(result, "action") == ["Blow", "Quick jab"] * 2 + ["Blow"]
    assert final(result, "Giant").wounds == 8 * (3 * 2 + 2 * 9)  # 8 have elbow room


def test_a_heal_may_be_a_bonus_action():
    monk = unit(
        "Monk", 1, sure(), {"name": "Quick mend", "heal": "4", "bonus_action": True}, hp=30, wounds=20
    )
    assert column(run(monk, unit("Post", 1, hp=99), rounds=1), "kind") == ["attack", "heal"]


def test_a_unit_closes_for_its_bonus_action_and_the_report_marks_it():
    result = run(
        unit("Imp", 1, sure(3, "Quick sting", bonus_action=True), distance=30),
        unit("Post", 1, hp=99),
        rounds=1,
    )
    assert column(result, "kind") == ["move", "attack"]
    assert "with Quick sting (bonus action)" in runner.render(result)
