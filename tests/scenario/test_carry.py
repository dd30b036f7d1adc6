import json

import pytest

from runner.scenario.dump import fingerprint, to_data
from runner.scenario.load import from_data
from runner.scenario.model import Morale, Origin, UnitRef
from runner.scenario.model.price import slot_name

NEXT = "sides:\n- {{name: Town, units: {{{unit}from: {{record: old.json, unit: Guard, {more}}}}}}}\n- {other}"
OTHER = "{name: Host, units: {creature: orc}}"


@pytest.fixture
def history(files):
    """Stores a record of a battle that ended as the test says."""

    def store(scenario=None, winner="Town", **ending):
        unit = "count: 200\ncover: half\nbehind: Gate\ntarget: Orcs\narrives: 2\nrank: rear\nmorale: {dc: 7}"
        scenario = scenario or files.load(unit=unit, action="to_hit: 1, damage: 1, uses: 3")
        outcome = {"side": "Town", "name": "Guard", "standing": 100, "fallen": 79, "fled": 21, "wounds": 4}
        outcome |= {"fate": "standing", "team": "Town", "uses_left": {"X": 1}} | ending
        record = {"format": 1, "rules_version": 99, "name": "Ford", "winner": winner, "units": [outcome]}
        text = json.dumps(record | {"scenario": to_data(scenario)}, indent=1)
        files.path.with_name("old.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return record

    return store


def following(more="", unit=""):
    return NEXT.format(more=more, unit=unit, other=OTHER)


def test_survivors_and_those_who_return(files, history):
    record = history()
    scenario = files.load(following("recover: 25%, rally: 50%, recruits: 20", "name: Veterans, ac: 17, "))
    unit = scenario.units[1]
    assert unit.origin == Origin(
        "old.json",
        fingerprint(record["units"]),
        "Ford",
        UnitRef("Town", "Guard"),
        survivors=100,
        recovered=19,
        rallied=10,
        recruits=20,
    )
    assert (unit.name, unit.count, unit.ac, unit.hp, unit.morale) == ("Veterans", 149, 17, 11, Morale(50, 7))
    assert (unit.cover, unit.behind, unit.target, unit.arrives, unit.rank) == ("none", None, (), None, None)
    assert (unit.wounds, unit.actions[1].uses) == (0, 3)
    assert from_data(to_data(scenario)) == scenario
    assert scenario.source.files == (str(files.path), str(files.path.with_name("old.json")))


def test_what_is_kept_for_one_battle_returns_for_the_next(files, history):
    history()
    second = files.load(following("keep_wounds: true, keep_uses: true"))
    assert (second.units[1].wounds, second.units[1].actions[1].uses) == (4, 1)
    assert from_data(to_data(second)) == second
    history(second, uses_left={"X": 0})
    third = files.unit(text=following())
    assert (third.wounds, third.actions[1].uses) == (0, 3)


@pytest.mark.parametrize(
    ("more", "unit", "kept"),
    [
        ("", "", (80, 20)),
        (", share: 25%", "", (20, 5)),
        ("", "count: 2, ", (8, 2)),
        ("", "hp: 3, ", (40, 20)),
    ],
)
def test_wounds_that_several_share_stay_shared(files, history, more, unit, kept):
    history(wounds=80, wounded=20, fled=0)
    guard = files.unit(text=following("keep_wounds: true" + more, unit))
    assert (guard.wounds, guard.wounded) == kept


@pytest.mark.parametrize(("winner", "count"), [("Town", 1), ("Host", 0), (None, 0)])
def test_a_hero_who_was_down_lives_if_the_team_won(files, history, winner, count):
    history(winner=winner, standing=0, fallen=1, fled=0, fate="down")
    assert files.unit(text=following()).count == count


@pytest.mark.parametrize(
    ("ending", "why"),
    [
        ({"fallen": 1, "fled": 0, "fate": "down"}, "its side did not win. `recover: 100%`"),
        ({"fallen": 0, "fled": 9}, "9 fled. `rally` brings"),
        ({"fallen": 5, "fled": 9}, "5 fell and 9 fled. `recover` or `rally`"),
    ],
)
def test_check_says_why_nobody_is_left(files, history, battle, ending, why):
    history(winner="Host", standing=0, **ending)
    files.write(following())
    (line,) = [line for line in battle("check", "ford.yaml").out.splitlines() if "nobody" in line]
    assert line.startswith("  Guard: nobody is left. ")
    assert why in line
    assert "nobody" not in battle("check", "ford.yaml", "--set", "Guard.from.recruits=+20").out


def test_a_record_alone_names_the_unit_of_the_same_name(files, history):
    history()
    text = f"sides:\n- {{name: Town, units: {{name: Guard, from: old.json}}}}\n- {OTHER}"
    assert files.unit(text=text).count == 100


def test_a_what_if_can_change_the_carry_over(files, history):
    history()
    assert files.unit(text=following(), settings=["Guard.from.recover=100%"]).count == 179
    assert files.unit(text=following("recruits: 1"), settings=["Guard.count=5"]).count == 5


def test_an_absolute_path_is_not_recorded(files, history):
    history()
    text = following().replace("old.json", json.dumps(str(files.path.with_name("old.json"))))
    assert files.unit(text=text).origin.record == "old.json"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (following().replace("Guard", "Gaurd"), "called 'Gaurd' in 'old.json'. Did you mean 'Guard'?"),
        (following().replace("old.json", "ol.json"), "does not exist. Did you mean"),
        (following().replace("old.json", "ford.yaml"), "not the record of a battle"),
        (following("recruits: 5", "count: 9, "), "`recruits` would do nothing"),
        (following("share: 50%", "count: 9, "), "`share` would do nothing"),
        (following("", "creature: orcc, "), "Did you mean 'Orc'?"),
        (following("share: 0.5"), "% sign"),
        (following("losses: 101%"), "at most 100%"),
        (following("losses: -3"), "at least 0"),
        (following("losses: some"), "a number of creatures, or a whole percentage"),
        (following().replace("unit: Guard", "unit: [Guard, guard]"), "twice"),
        (following("recover: 20"), "% sign"),
    ],
)
def test_mistakes(files, history, text, words):
    history()
    (problem,) = files.problems(text)
    assert (problem.line, words in str(problem)) == (2, True)


@pytest.mark.parametrize("damage", [{"standing": "many"}, {"fled": None}, {"standing": -500}, {"name": []}])
def test_a_damaged_record(files, history, damage):
    history(**damage)
    assert {problem.line for problem in files.problems(following())} == {2}


def test_from_a_record_that_the_program_wrote(files, battle):
    files.write(unit="count: 900").rename(files.path.with_name("old.yaml"))
    assert battle("run", "old.yaml", "--out", ".").code == 0
    record = json.loads(files.path.with_name("old-seed-1.json").read_text("utf-8"))
    guard = next(unit for unit in record["units"] if unit["name"] == "Guard")
    text = following("recover: 50%").replace("old.json", "old-seed-1.json")
    assert guard["fallen"] > 1
    assert files.unit(text=text).count == guard["standing"] + guard["fallen"] // 2


@pytest.mark.parametrize("written", ["old.md", "./old", "{record: old.md}", "{record: old}", "[old.md]"])
def test_a_report_or_a_bare_name_stands_for_its_record(files, history, written):
    history()
    unit = files.unit(text=f"sides:\n- {{name: Town, units: {{name: Guard, from: {written}}}}}\n- {OTHER}")
    assert (unit.count, unit.origin.record) == (100, "old.json")


def test_a_scenario_named_in_place_of_a_record_is_refused(files):
    (problem,) = files.problems(f"sides:\n- {{name: Town, units: {{name: A, from: ford.yaml}}}}\n- {OTHER}")
    assert "is not the record of a battle" in problem.cause


def test_a_new_level_keeps_the_class(files, history):
    hero = "sides:\n- {{name: Town, units: {{name: Guard, {}}}}}\n- {}"
    history(files.load(hero.format("class: fighter, level: 8", OTHER)), standing=1, fallen=0, fled=0)
    scenario = files.load(following(unit="level: 9, "))
    assert scenario.units[1].creature == "Level 9 fighter"
    assert scenario == files.load(following(unit="class: fighter, level: 9, "))
    assert "Repeat any key of your own" in scenario.source.remarks[0]


def test_a_level_is_refused_for_one_who_had_no_class(files, history):
    (problem,) = files.problems(following(unit="level: 9, "))
    assert "does not exist" in problem.cause
    history()
    (problem,) = files.problems(following(unit="level: 9, "))
    assert problem.cause == "`level` is for a `class`."


def test_a_new_level_brings_its_new_slots_to_one_who_has_not_rested(files, history):
    hero = f"sides:\n- {{name: Town, units: {{name: Guard, class: wizard, level: 8}}}}\n- {OTHER}"
    earlier = files.load(hero)
    spent = {slot_name(level): 0 for level in range(1, 5)}
    history(earlier, standing=1, fallen=0, fled=0, uses_left=spent)
    rested = files.load(following(unit="level: 9, ")).units[1].slots
    unrested = files.load(following("keep_uses: true", "level: 9, ")).units[1].slots
    assert (rested[3:], unrested) == ((3, 1), (0, 0, 0, 1, 1))  # level 8 has two of the 4th level
