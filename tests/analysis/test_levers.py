"""`battle odds --levers`, and balancing whole armies for other goals than a win."""

import json
import re
from pathlib import Path

import pytest

from runner import limits
from runner.analysis.missions import missions
from runner.scenario.load import from_data
from tests.support import data, swing, unit

SIEGE = data(
    {
        "place": "Yard",
        "units": [
            {"name": "Gate", "structure": True, "ac": 10, "hp": 30},
            unit("Guards", 14, swing(), behind="Gate"),
            unit(
                'Ann: *the* "Bold"',
                1,
                swing(6, "2d6+3"),
                hp=30,
                death_saves=True,
                place="Hall",
                orders="hold",
            ),
            unit("Riders", 3, swing(), arrives="1d4+2"),
        ],
    },
    {
        "place": "Yard",
        "units": [
            unit("Orcs", 16, swing()),
            unit("Wolves", 6, swing(), arrives="event"),
            unit("Chief", 1, swing(5, "2d6"), hp=30),
            unit("Cooks", 2, swing(), arrives=12),
        ],
    },
    events=[{"round": 2, "arrive": "Wolves"}],
    rounds=15,
) | {"places": [{"name": "Yard", "held_by": "Red", "next_to": {"Hall": 60}}, {"name": "Hall"}]}
ANN = SIEGE["sides"][0]["units"][2]["name"]


@pytest.fixture
def ask(battle):
    Path("siege.yaml").write_text(json.dumps(SIEGE))

    def as_json(command, *words):
        ran = battle(command, "siege.yaml", *words, "--json")
        assert ran.code == 0, ran.err
        return json.loads(ran.out)

    return as_json


def test_what_is_tried_and_how_hard(ask):
    found = ask("odds", "--levers", "--runs", 4000)
    levers = {lever["name"]: lever for lever in found["levers"]}
    assert found["side"] == "Red"
    assert set(levers) == {
        *(f"{verb} {name}" for verb in ("Remove", "Halve") for name in ("Orcs", "Wolves", "Cooks")),
        *("Kill Chief", "Delay Wolves by 3 rounds", "Delay Cooks by 3 rounds", "Hasten Riders by 2 rounds"),
        *("Make Gate twice as strong", "The party stands at Yard"),
    }
    assert not any(lever["refused"] for lever in levers.values())
    assert found["levers"][0]["name"] == "Remove Orcs"
    assert levers["Remove Orcs"]["difference"] > levers["Halve Orcs"]["difference"] > 0
    assert levers["Delay Cooks by 3 rounds"]["runs"] == 250 < levers["Halve Orcs"]["runs"]


def test_each_pasted_variant_gives_the_same_change(ask, battle):
    levers = ask("odds", "--levers", "--runs", 60)["levers"]
    assert battle("odds", "siege.yaml", "--levers", "--runs", 60).code == 0
    pasted = re.search(r"(?s)```yaml\n(.*?)```", Path("reports/siege-levers-red.md").read_text())[1]
    Path("siege.yaml").write_text(
        "".join(f"{key}: {json.dumps(value)}\n" for key, value in SIEGE.items()) + pasted
    )
    variants = {
        each["name"]: each["sides"][1]["difference"] for each in ask("odds", "--runs", 60)["variants"]
    }
    assert variants == {lever["name"]: lever["difference"] for lever in levers}


def test_too_many_levers_are_refused(ask, battle, monkeypatch):
    monkeypatch.setattr(limits, "LEVERS", 11)
    assert "12 things to try" in battle("odds", "siege.yaml", "--levers").err


def odds_at(ask, found):
    return ask("odds", "--runs", 300, *(word for each in found["settings"] for word in ("--set", each)))


def test_a_whole_army_is_scaled_without_its_lone_creatures(ask):
    found = ask("balance", "--vary", "blue.count", "--side", "Red", "--win", "90%", "--runs", 300)
    percent = found["nearest"]["value"]
    expected = {"Cooks": 2, "Orcs": 16, "Wolves": 6}
    assert percent < 100
    assert found["settings"] == [
        f"{name}.count={max(int(count * percent / 100 + 0.5), 1)}" for name, count in expected.items()
    ]
    assert (
        odds_at(ask, found)["sides"][1]["win_rate"]
        == found["nearest"]["win_rate"]
        == pytest.approx(0.9, abs=0.06)
    )


def test_the_goal_may_be_a_place_held(ask):
    found = ask(
        "balance",
        "--vary",
        "Orcs.count",
        "--vary",
        "Wolves.count",
        "--side",
        "Red",
        "--hold",
        "yard",
        "--runs",
        300,
    )
    (yard,) = (place for place in odds_at(ask, found)["places"] if place["name"] == "Yard")
    assert yard["held_at_end"]["Red"] == found["nearest"]["win_rate"] == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("who", [ANN, "Red"])
def test_the_goal_may_be_that_the_heroes_live(ask, who):
    found = ask("balance", "--vary", "Orcs.count", "--survive", who, "--win", "75%", "--runs", 300)
    lived = 1 - odds_at(ask, found)["parties"][0]["any_death_rate"]
    assert pytest.approx(lived) == found["nearest"]["win_rate"] == pytest.approx(0.75, abs=0.1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((), "whose chance"),
        (("--side", "Red", "--hold", "Moon"), "no place called"),
        (("--survive", "Guards"), "no lone creature"),
        (("--survive", "Red", "--side", "Red"), "a goal of its own"),
    ],
)
def test_a_goal_that_makes_no_sense_is_refused(ask, battle, words, cause):
    assert cause in battle("balance", "siege.yaml", "--vary", "Orcs.count", *words).err


def test_a_party_that_is_sent_to_a_gate_stands_with_its_garrison():
    places = [{"name": "Gate", "next_to": {"Yard": 100}}, {"name": "Yard"}]
    town = [
        unit("Doors", 1, structure=True, place="Gate"),
        unit("Watch", 20, place="Gate", behind="Doors", cover="half"),
        unit("Ada", 1, death_saves=True, place="Yard", orders="hold"),
    ]
    scenario = from_data(data(town, unit("Orcs", place="Gate")) | {"places": places})
    assert dict(missions(scenario, "Red"))["The party stands at Gate"] == {
        "Ada.place": "Gate",
        "Ada.behind": "Doors",
        "Ada.cover": "half",
        "Ada.orders": "none",
    }
