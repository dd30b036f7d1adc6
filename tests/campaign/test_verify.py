import json
import shlex
from pathlib import Path

import pytest

from tests.support import sure, unit

ONE = Path("war/reports/one-seed-1.json")


@pytest.fixture(autouse=True)
def war(fight, heirs):
    fight("one")
    fight("two", heirs("one"))


def change(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_campaign_verifies_after_a_move_and_with_crlf(battle, fight, monkeypatch):
    fight("one", None, "--set", "Folk.count=5", "--seed", "9")
    Path("war").rename("moved")
    for file in Path("moved").rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert battle("verify", "moved") == (0, "Verified 3 records.\n", "")
    monkeypatch.chdir("moved/reports")
    assert battle("verify", ".") == (0, "Verified 3 records.\n", "")


def test_a_comment_or_another_seed_in_the_scenario_changes_no_history(battle):
    change("war/scenarios/one.yaml", "{", '# A comment\n{"seed": 5,')
    assert battle("verify", "war").code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"winner": "Red"',
            '"winner": "Blue"',
            'does not replay: winner is "Blue" here and "Red" in the replay',
        ),
        ('"fallen": 2,', '"fallen": 3,', "Red.Axes.fallen is 3 here and 2 in the replay"),
        ('"killed": 2,', '"killed": 3,', "log.1.killed is 3 here and 2"),
        ('"killed": 2, ', "", "log.1.killed is not given here"),
        ('"log": [', '"log": [5,', "does not replay"),
        ('"log": [', '"log": [{"kind": "leave", "unit": []},', "does not replay"),
        ('  "rounds"', '<<<<<<< HEAD\n  "rounds"', "one-seed-1.json:8: This record is damaged"),
        ('"rounds": 1', '"rounds": "one"', "damaged at $.rounds"),
        ('"rules_version"', '"version"', "damaged"),
        ('"name": "Axes"', '"name": "Hammers"', "not those of its scenario"),
        ('"format": 1', '"format": 2', "Upgrade"),
    ],
)
def test_a_changed_record_is_explained(battle, old, new, message):
    change(ONE, old, new)
    ran = battle("verify", "war")
    assert (ran.code, message in ran.err) == (1, True)
    assert battle("chronicle", "war").code in (0, 1)


def test_a_changed_scenario_is_explained_with_a_command_that_mends_it(battle):
    change("war/scenarios/two.yaml", '"count": 20', '"count": 30')
    ran = battle("verify", "war")
    assert (ran.code, ran.out) == (1, "1 of 2 records failed.\n")
    assert "has changed: Blue.Folk.count was 20 and is now 30." in ran.err
    battle(*shlex.split(ran.err.split("again: ")[1])[1:])
    assert battle("verify", "war").code == 0


def test_an_earlier_battle_that_changed_is_named(battle, fight):
    fight("one", unit("Axes", 150, sure(2), initiative=-50))
    ran = battle("verify", "war")
    assert (ran.code, ran.out) == (1, "1 of 2 records failed.\n")
    assert "two-seed-1.json: An earlier battle has changed since this one drew on it: One" in ran.err


def test_a_missing_or_broken_scenario_is_explained(battle):
    Path("war/scenarios/one.yaml").unlink()
    Path("war/scenarios/two.yaml").write_text("sides: [")
    ran = battle("verify", "war")
    assert "scenarios/one.yaml, is gone" in ran.err
    assert "two.yaml, can no longer be read" in ran.err
    assert ran.code == 1


def test_a_record_from_other_rules_stands_as_recorded(battle, fight, heirs):
    record = json.loads(ONE.read_text(encoding="utf-8"))
    ONE.write_text(
        json.dumps(record | {"rules_version": 0, "rounds": 77, "log": [{"round": 1, "kind": "old"}]})
    )
    ran = battle("verify", "war")
    assert (ran.code, "another version of the rules" in ran.out) == (0, True)
    fight("three", heirs("one"))
    battle("chronicle", "war")
    assert "in round 77" in Path("war/chronicle.md").read_text(encoding="utf-8")


def test_a_campaign_with_no_battles_yet_passes(battle):
    ran = battle("verify", "war/scenarios")
    assert (ran.code, "no records" in ran.out) == (0, True)
