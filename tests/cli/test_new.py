import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tests.support import EXAMPLES, data, swing, unit


def test_the_new_scenario_runs_and_fits_the_schema_beside_it(battle):
    assert battle("new", "war/first").code == 0
    text = Path("war/first.yaml").read_text(encoding="utf-8")
    schema = json.loads(
        Path("war", text.splitlines()[0].partition("$schema=")[2]).read_text(encoding="utf-8")
    )
    Draft202012Validator(schema).validate(YAML(typ="safe", pure=True).load(text))
    assert battle("check", "war/first.yaml").code == 0
    assert "version" not in battle("new", "war/second").err
    assert json.loads(battle("run", "war/first.yaml", "--json").out)["rounds"] > 1


def test_it_never_overwrites(battle):
    for name in ("mine.yaml", "scenario.schema.json"):
        Path(name).write_text("mine")
    for name in ("mine.yaml", "mine", "."):
        refused = battle("new", name)
        assert (refused.code, "already exists" in refused.err) == (1, True)
    ran = battle("new", "other.yaml")
    assert (ran.code, "is not this version's" in ran.err) == (0, True)
    assert Path("mine.yaml").read_text() == Path("scenario.schema.json").read_text() == "mine"


def editor_finds(scenario):
    schema = json.loads(Path("scenario.schema.json").read_text(encoding="utf-8"))
    return [error.message for error in Draft202012Validator(schema).iter_errors(scenario)]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_it_starts_from_any_example(battle, example):
    assert battle("new", "mine.yaml", "--from", example.stem).code == 0
    text = Path("mine.yaml").read_text(encoding="utf-8")
    assert text.count("$schema") == 1
    assert text.endswith(example.read_text(encoding="utf-8").partition("\n")[2])
    assert not editor_finds(YAML(typ="safe", pure=True).load(text))


def test_an_unknown_example_gets_the_list(battle):
    assert "ford, " in battle("new", "mine.yaml", "--from", "moon").err
    assert not Path("mine.yaml").exists()


@pytest.mark.parametrize(
    ("keys", "is_valid"),
    [
        ({"speed": "30 ft.", "flying": "yes", "hp": "11 (2d8+2)", "ac": "15 (natural armor)"}, True),
        ({"count": "1,000", "Cover": "3/4", "rank": "Back", "size": "Large", "name": 300}, True),
        ({"morale": "DC 12", "saves": "Str +3, Dex +7", "arrives": "round 3"}, True),
        ({"resist": "fire, cold", "immune": ["Poison damage"], "cover": "no", "retreat at": "50 %"}, True),
        (
            {
                "actions": [
                    {"name": "Breath", "save": "Dexterity", "dc": "DC 14", "damage": "2D6", "uses": "3/day"}
                ]
            },
            True,
        ),
        ({"actions": [swing("+4", range="80/320 ft.", condition="Paralysed", rounds="1 minute")]}, True),
        ({"edition": "2024"}, True),
        ({"class": "Wizard 8", "count": 1, "actions": [swing(critical_on="19-20")]}, True),
        ({"slots": "4/3", "ki": 3, "actions": [swing(slot=1), swing(name="Kick", cost="1 ki")]}, True),
        ({"slots": {"1st": 4}, "spell_dc": 13, "spells": {"1st": ["Burning Hands"]}}, True),
        ({"edition": "2000"}, False),
        ({"size": True}, False),
        ({"count": "lots"}, False),
        ({"count": -1}, False),
        ({"flying": "perhaps"}, False),
        ({"cover": "some"}, False),
        ({"armour": 12}, False),
        ({"resist": ["fier"]}, False),
        ({"actions": [swing("high")]}, False),
    ],
)
def test_the_editor_agrees_with_check(battle, keys, is_valid):
    battle("new", "mine.yaml")
    scenario = data(unit("A", 10, swing()) | keys, unit("B"))
    Path("mine.yaml").write_text(json.dumps(scenario))
    checked = battle("check", "mine.yaml")
    assert (checked.code == 0) == is_valid, checked.err
    assert (not editor_finds(scenario)) == is_valid, editor_finds(scenario)


@pytest.mark.parametrize(
    ("key", "is_valid"), [("events", True), ("rules", True), ("notes", True), ("seed", False)]
)
def test_the_editor_agrees_about_a_key_left_blank(battle, key, is_valid):
    battle("new", "mine.yaml")
    text = f"{key}:\nsides: {json.dumps(data(unit('A'), unit('B'))['sides'])}"
    Path("mine.yaml").write_text(text)
    assert (battle("check", "mine.yaml").code == 0) == is_valid
    assert (not editor_finds(YAML(typ="safe", pure=True).load(text))) == is_valid
