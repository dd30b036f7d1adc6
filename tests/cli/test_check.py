import json
from pathlib import Path

SCENARIO = """sides:
  - {name: A, units: [{creature: orc, count: 1200}]}
  - {name: B, units: [{name: Wall, ac: 1, hp: 9, wounds: 5}]}
"""
BESTIARY = "creatures:\n  - {name: Imp, ac: 1, hp: 1, not_simulated: Sulks}\n"


def test_good_files(battle):
    Path("a.yaml").write_text(SCENARIO)
    Path("b.yaml").write_text(BESTIARY)
    checked = battle("check", "a.yaml", "b.yaml")
    assert checked.code == 0
    assert checked.out.splitlines() == [
        "a.yaml: OK. 2 sides, 2 units, 1,201 creatures.",
        "b.yaml: OK. 1 creature.",
        "  Imp, not simulated: Sulks.",
    ]


def test_every_file_and_variant_is_checked(battle):
    Path("a.yaml").write_text(SCENARIO + "sede: 1\nvariants:\n  One: {orc.cont: 1}\n  Two: {Wall.hp: 5}\n")
    Path("b.yaml").write_text(BESTIARY.replace("not_simulated", "tactics"))
    checked = battle("check", "a.yaml", "b.yaml", "c.yaml")
    starts = [
        "a.yaml:3: In variant 'Two'",
        "a.yaml:4: 'sede'",
        "a.yaml:6: In variant 'One'",
        "b.yaml:2:",
        "c.yaml:",
    ]
    assert checked.code == 1
    for line, start in zip(checked.err.splitlines(), starts, strict=True):
        assert line.startswith(start)


def test_a_what_if(battle):
    Path("a.yaml").write_text(SCENARIO)
    assert "4 creatures" in battle("check", "a.yaml", "--set", "orc.count=3").out
    assert battle("check", "a.yaml", "--variant", "Rain").code == 1


WAITING = """\
sides:
  - {name: A, units: [{creature: orc}]}
  - {name: B, units: [{creature: guard}, {creature: ogre, arrives: event}]}
"""


def test_a_unit_that_no_event_calls_is_named(battle):
    Path("a.yaml").write_text(WAITING)
    assert "Ogre waits for an event" in battle("check", "a.yaml").out
    Path("a.yaml").write_text(WAITING + "events: [{round: 2, arrive: Ogre}]")
    assert "waits" not in battle("check", "a.yaml").out


def test_an_event_cannot_change_the_rules(battle):
    Path("a.yaml").write_text(WAITING + "events: [{round: 2, set: {rules.system: mob}}]")
    assert battle("check", "a.yaml").err == "a.yaml:4: An event cannot change the `rules`. A variant can.\n"


def test_a_setting_without_a_value_is_wrong_usage(battle):
    assert battle("check", "a.yaml", "--set", "Orc.count").code == 2


def test_lost_damage_is_never_among_the_more(battle, tmp_path):
    names = [*(f"Habit {n}" for n in range(9)), "Zap (whole action)"]
    imp = {"name": "Imp", "ac": 10, "hp": 5, "actions": [{"name": "Jab", "to_hit": 1, "damage": "1"}]}
    sides = [
        {"name": "A", "units": [imp | {"not_simulated": names}]},
        {"name": "B", "units": [imp | {"name": "Elf"}]},
    ]
    (tmp_path / "imps.yaml").write_text(json.dumps({"sides": sides}), encoding="utf-8")
    assert "and 3 more.\n    Zap (whole action)\n" in battle("check", str(tmp_path / "imps.yaml")).out
