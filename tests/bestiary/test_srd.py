"""The built-in bestiary. Expected figures are those printed in SRD 5.1."""

import json
from importlib.resources import files

import pytest

from runner.bestiary.lookup import Bestiary
from runner.engine.replay import run
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Place
from runner.scenario.load import from_data
from tests.srd.corrections import CORRECTIONS, corrected

STORED = json.loads(files("runner.bestiary").joinpath("srd.json").read_bytes())
NAMES = [creature["name"] for creature in STORED["creatures"]]
# Nothing that these can do harms a creature.
HARMLESS = {"Frog", "Sea Horse", "Shrieker", "Vampire, Mist Form"}


def actions(name):
    return {action["name"]: action for action in Bestiary().find(name).get("actions", ())}


def test_it_is_a_clean_bestiary_of_the_whole_srd_with_its_credit():
    findings = Findings()
    assert conform(STORED, schema("bestiary"), Place(), findings) == STORED
    assert (findings.problems, len(NAMES)) == ([], 334)
    assert "Creative Commons Attribution 4.0" in STORED["notes"]


def test_the_corrections_hold():
    assert corrected(STORED["creatures"], CORRECTIONS) == STORED["creatures"]


def test_a_correction_replaces_adds_or_removes_and_must_find_its_mark():
    orc = {"name": "Orc", "ac": 1, "flying": True, "actions": [{"name": "Axe", "to_hit": 1}]}
    mends = {"ac": 13, "flying": None, "actions": {"Axe": {"reach": 10}}}
    assert corrected([orc], {"Orc": mends}) == [
        {"name": "Orc", "ac": 13, "actions": [{"name": "Axe", "to_hit": 1, "reach": 10}]}
    ]
    with pytest.raises(LookupError, match="Club"):
        corrected([orc], {"Orc": {"actions": {"Club": {"to_hit": 5}}}})


def test_it_quotes_none_of_the_sources_prose():
    named = [name for creature in STORED["creatures"] for name in creature.get("not_simulated", ())]
    assert [name for name in named if '"' in name] == []


def test_each_name_finds_its_own_creature():
    bestiary = Bestiary()
    assert [bestiary.find(name.lower())["name"] for name in NAMES] == NAMES


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("guard", {"ac": 16, "hp": 11, "initiative": 1}),
        ("basilisk", {"ac": 15}),
        ("cult fanatic", {"hp": 33}),
        ("ice devil", {"immune": ["cold", "fire", "poison", "poisoned"]}),
        ("lizardfolk", {"ac": 15, "hp": 22}),
        ("kobold", {"size": "small", "pack_tactics": True}),
        ("hobgoblin", {"ac": 18, "martial_advantage": "2d6"}),
        ("zombie", {"speed": 20, "undead_fortitude": True}),
        ("skeleton", {"vulnerable": ["bludgeoning"]}),
        ("troll", {"regenerate": {"hp": 10, "stopped_by": ["acid", "fire"], "rises": True}}),
        ("imp", {"magic_resistance": True, "flying": True, "speed": 40}),
        (
            "adult red dragon",
            {"hp": 256, "legendary_resistance": 3, "legendary_actions": ["Wing Attack", "Tail"]},
        ),
    ],
)
def test_figures_carry_over(name, figures):
    assert figures.items() <= Bestiary().find(name).items()


def test_actions_carry_over():
    assert actions("orc")["Greataxe"] == {"name": "Greataxe", "to_hit": 5, "damage": "1d12+3 slashing"}
    mage = Bestiary().find("mage")
    assert (mage["spell_dc"], mage["slots"], "Fireball" in mage["spells"]) == (14, [4, 3, 3, 3, 1], True)
    assert actions("hydra")["Multiattack"]["multiattack"] == ["Bite"] * 5
    assert actions("iron golem")["Poison Breath"]["damage"] == "10d8 poison"
    assert actions("iron golem")["Slam"]["magical"]
    assert actions("iron golem")["Poison Breath"]["recharge"] == 6
    assert [actions("kraken")[name]["to_hit"] for name in ("Bite", "Tentacle")] == [17, 17]


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("vampire", "Children of the Night"),
        ("shambling mound", "Engulf"),
        ("ghost", "Possession"),
    ],
)
def test_an_action_that_needs_setting_up_is_only_named(name, action):
    assert action not in actions(name)
    assert {action, f"{action} (whole action)"} & {*Bestiary().find(name)["not_simulated"]}


def test_no_breath_can_be_used_on_every_turn():
    breaths = [
        action for name in NAMES for action in actions(name).values() if action["name"].endswith("Breath")
    ]
    assert len(breaths) > 40
    assert all(breath.keys() & {"recharge", "recharge_with"} for breath in breaths)


@pytest.mark.parametrize("system", ["proportional", "mob", "individual"])
def test_every_creature_fights(system):
    units = [{"creature": name, "count": 2} for name in NAMES]
    posts = {"name": "Posts", "count": 1000, "ac": 1, "hp": 1000}
    sides = [{"name": "Menagerie", "units": units}, {"name": "Yard", "units": [posts]}]
    result = run(from_data({"rules": {"system": system, "max_rounds": 1}, "sides": sides}))
    acted = {entry["unit"] for entry in result.log if entry["kind"] in ("attack", "save", "boon")}
    assert set(NAMES) - acted == HARMLESS
