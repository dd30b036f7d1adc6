"""What an action's name says, and what a unit with no name is called."""

import pytest

from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from runner.scenario.model import Range

BLAST = "save: dex, dc: 14, damage: 6d6 fire"
DESC = 'desc: "DC 14 Dex save, 6d6 fire"'


def against_a_guard(*units):
    listed = ", ".join(f"{{{unit}}}" for unit in units)
    return f"sides:\n- {{name: A, units: [{listed}]}}\n- {{name: B, units: {{creature: guard}}}}"


def drake(*actions, more=""):
    listed = ", ".join(f"{{{action}}}" for action in actions)
    return against_a_guard(f"name: Drake, ac: 18, hp: 99, actions: [{listed}], {more}")


@pytest.mark.parametrize("figures", [BLAST, DESC])
@pytest.mark.parametrize(
    ("typed", "recharge", "uses"),
    [
        ("Breath (Recharge 5–6)", 5, None),
        ("Breath (recharge 5/6).", 5, None),
        ("Breath (2/day)", None, 2),
        ("Breath (once per short rest)", None, 1),
        ("Breath (Recharge 6; 3/Day)", 6, 3),
        ("Breath.", None, None),
        ("Breath (2/day), uses: 5", None, 5),
        ("Breath (Recharge 5-6), recharge: none", None, None),
    ],
)
def test_a_name_reads_the_same_with_or_without_a_desc(files, figures, typed, recharge, uses):
    scenario = files.load(drake(f"name: {typed}, {figures}"))
    (action,) = scenario.units[0].actions
    assert (action.name, action.recharge, action.uses) == ("Breath", recharge, uses)
    assert from_data(to_data(scenario)) == scenario


@pytest.mark.parametrize("figures", [BLAST, DESC])
@pytest.mark.parametrize("name", ["breath", "Breath (Recharge 5-6)", "Breath."])
def test_either_spelling_names_the_action(files, figures, name):
    actions = f"name: Breath (Recharge 5-6), {figures}", f"name: Twice, multiattack: [{name}, {name}]"
    unit = files.unit("Drake", drake(*actions, more=f"tactics: [{name}]"), settings=[f"Drake.{name}.dc=20"])
    breath, twice = unit.actions
    assert (unit.tactics, twice.multiattack) == (("Breath",), ("Breath", "Breath"))
    assert (breath.dc, breath.recharge) == (20, 5)


def test_a_new_desc_keeps_the_limit_in_the_name(files):
    text = drake(f"name: Breath (2/day), {BLAST}")
    (breath,) = files.unit("Drake", text, settings=["Drake.Breath.desc=DC 9 Con save, 1d6 cold"]).actions
    assert (breath.save, breath.uses) == ("con", 2)


def test_an_added_action_replaces_its_namesake_whatever_the_brackets(files):
    text = against_a_guard(f"creature: hell hound, add_actions: {{name: Fire Breath (1/day), {BLAST}}}")
    _, breath = files.unit("Hell Hound", text).actions
    assert (breath.name, breath.uses, breath.recharge) == ("Fire Breath", 1, None)


@pytest.mark.parametrize(("word", "feet"), [("Self", 0), ("touch", 5)])
def test_a_heals_range_in_a_word(files, word, feet):
    scenario = files.load(drake(f"name: Second Wind, heal: 1d10, range: {word}"))
    assert scenario.units[0].actions[0].range == Range(feet, feet)
    assert from_data(to_data(scenario)) == scenario


@pytest.mark.parametrize(
    ("typed", "name"),
    [("ghoul", "Ghoul"), ("HILL giant", "Hill Giant"), ("orcs", "Orcs"), ("hill giants", "Hill giants")],
)
def test_a_unit_is_called_after_its_creature(files, typed, name):
    unit = files.load(against_a_guard(f"creature: {typed}"), settings=[f"{typed}.count=7"]).units[0]
    assert (unit.name, type(unit.name), unit.count) == (name, str, 7)


def test_a_typed_name_keeps_its_case(files):
    assert files.load(against_a_guard("name: ghoul, creature: ghoul")).units[0].name == "ghoul"


def test_two_nameless_units_of_one_creature(files):
    (problem,) = files.problems(against_a_guard("creature: orc", "creature: ORC"))
    assert "'Orc' is already taken in 'A'. A unit with no `name` is called after its creature." in str(
        problem
    )
