"""The game's own rules for the prone, the petrified and objects; and `as_written`."""

import json
from pathlib import Path

import pytest

import runner
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.support import FIRST, LAST, column, data, final, lines, run, scenario, sure, swing, unit

SYSTEMS = ["proportional", "mob", "individual"]


def curse(condition, count=30, **more):
    action = {"name": "Curse", "to_hit": "always", "condition": condition, "range": 500, "uses": 1} | more
    return unit(condition, count, action, hp=9000, **FIRST)


def spell(save, dc=15, **keys):
    return {"name": "Spell", "save": save, "dc": dc, "damage": "20 fire"} | keys


def edges(result):
    return [(entry["attacks"], entry.get("edge")) for entry in lines(result, "attack", unit="B")]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("lasts", [{}, {"rounds": 1}])
def test_the_prone_stand_up_before_they_attack(system, lasts):
    result = run(curse("prone", **lasts), unit("B", 100, swing()), system=system, rounds=2)
    assert (column(result, "creatures", "stand_up"), edges(result)) == ([30], [(100, None)] * 2)


def test_the_prone_stay_down_while_they_are_held_or_the_action_says_so():
    down, up = (100, "disadvantage"), (100, None)
    held = run([curse("prone", 100), curse("grappled", 100, rounds=2)], unit("B", 100, swing()), rounds=3)
    assert edges(held) == edges(run(curse("prone", 100, rounds=2), unit("B", 100, swing()), rounds=3))
    assert edges(held) == [down, down, up]
    assert edges(run(curse("prone", 100), unit("B", 100, swing(), speed=0), rounds=2)) == [down, up]


def test_standing_up_costs_half_of_one_turns_speed():
    result = run(curse("prone", 100) | {"speed": 0}, unit("B", 100, swing(), distance=300), rounds=2)
    assert column(result, "feet", "move", unit="B") == [2 * 15, 2 * 30]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("damage", "keys", "each"),
    [
        ("10 fire", {}, 5),
        ("10", {}, 5),
        ("10 poison", {}, 0),
        ("10 fire", {"resist": ["fire"]}, 5),
        ("10 fire", {"vulnerable": ["fire"]}, 10),
    ],
)
def test_the_petrified_resist_damage_and_ignore_poison(system, damage, keys, each):
    event = {"round": 2, "damage": {"unit": "B", "amount": damage}}
    red = [curse("petrified"), unit("A", 2, sure(damage))]
    result = run(red, unit("B", 4, hp=500, **keys), system=system, rounds=2, events=[event])
    assert final(result, "B").wounds == (2 + 1 + 2) * each


def test_only_the_petrified_part_of_a_unit_resists():
    result = run([curse("petrified"), unit("A", 10, sure(10, range=9))], unit("B", hp=500), rounds=1)
    assert column(result, "damage", "attack", unit="A") == [7 * 10, 3 * 5]
    assert "stone resists all damage" in runner.render(result)


def test_the_petrified_cannot_be_poisoned():
    result = run([curse("petrified", 100), curse("poisoned") | LAST], unit("B"), rounds=1)
    assert not any(column(result, "afflicted", unit="poisoned"))


def gate_takes(action, system):
    gate = unit("Gate", 1, hp=900, structure=True, saves={"dex": 30, "str": 30, "con": -9})
    red = unit("A", 2, action, target="Gate")
    result = run(red, [gate, unit("Man", hp=900, rank="rear")], system=system, rounds=1)
    return final(result, "Gate").wounds, len(lines(result, target="Gate"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_objects_fail_saves_of_the_body_and_ignore_the_rest(system):
    assert gate_takes(spell("dex"), system) == gate_takes(spell("str"), system) == (40, 1)
    assert gate_takes(spell("con", half_on_save=True), system) == (0, 0)
    for save, extra in (("dex", 20), ("con", 0)):
        on_hit = {"save": save, "dc": 15, "damage": "20 fire", "half_on_save": True}
        assert gate_takes(sure(1, on_hit=on_hit), system)[0] == 2 * (1 + extra)


@pytest.mark.parametrize(
    "desc",
    [
        "The wizard is an 18th-level spellcaster (spell save DC 17). 9th level (1 slot): meteor swarm",
        "Orbs fall at four different points it can see within 500 feet. Each creature in a 40-foot-radius"
        " sphere centered on each point must make a DC 17 Dexterity saving throw, taking 70 (20d6) fire"
        " damage on a failed save, or half as much on a successful one. A creature is affected only once.",
    ],
)
@pytest.mark.parametrize(("count", "struck"), [(1, 1), (20, 20), (100, 4 * 16)])
def test_a_meteor_swarm_touches_each_creature_once(desc, count, struck):
    wizard = unit("Wizard", 1, {"name": "Spellcasting" if "slot" in desc else "Orbs", "desc": desc})
    result = run(wizard, unit("B", count, hp=900), system="individual", rounds=1)
    assert column(result, "struck", "save") == [struck]


def test_as_written_has_no_half_on_a_save_and_no_fortitude():
    def fight(**extras):
        caster = unit("A", 20, spell("dex", half_on_save=bool(extras), hits_per_attack=8))
        return [
            final(run(caster, unit("B", 900, **extras), as_written=True, rounds=1, seed=seed), "B")
            for seed in range(6)
        ]

    assert fight(undead_fortitude=True, saves={"con": 20}) == fight()


@pytest.mark.parametrize(("ac", "ours", "published"), [(1, [38], [40]), (20, [2], [2]), (21, [2], [])])
def test_as_written_a_mob_has_no_sure_hit_or_miss(ac, ours, published):
    sides = unit("A", 40, swing(0, range=9)), unit("B", ac=ac, hp=900)
    assert column(run(*sides, system="mob", rounds=1), "hits", "attack") == ours
    assert column(run(*sides, system="mob", rounds=1, as_written=True), "hits", "attack") == published


def test_as_written_mobs_share_one_swing_die_at_a_target():
    mobs = [unit(name, 40, swing()) for name in "ABC"]
    result = run(mobs, unit("T", hp=9000), system="mob", mob={"swing": "standard"}, as_written=True, rounds=8)
    by_round = [set(column(result, "d20", "attack", round=number)) for number in range(1, 9)]
    assert {len(dice) for dice in by_round} == {1}
    assert len(set().union(*by_round)) > 1


def test_what_as_written_leaves_out_is_named(battle):
    red = [unit("Mages", 5, spell("dex", half_on_save=True)), unit("Mob", 50, swing(), system="mob")]
    written = data(red, unit("Zombies", undead_fortitude=True, ac=30), as_written=True)
    Path("a.yaml").write_text(json.dumps(written))
    assert battle("sheet", "a.yaml").code == 0
    (sheet,) = Path().rglob("*sheet.md")
    for told in (
        battle("check", "a.yaml").out,
        runner.render(runner.run(from_data(written))),
        sheet.read_text("utf-8"),
    ):
        assert all(
            words in told for words in ("half on a save (Spell)", "Undead Fortitude against", "sure miss")
        )
    flags = ("--attacks", 9, "--as-written")
    assert "no d20 shows" in battle("volley", *flags, "--system", "mob", "--to-hit", 0, "--ac", 21).out
    assert "leaves out" in battle("volley", *flags, "--dc", 9, "--hp", 9, "--damage", 9, "--half-on-save").err


@pytest.mark.parametrize(
    ("rules", "hits"),
    [
        ({}, 12),
        ({"mob": {"fractions": "drop"}}, 10),
        ({"as_written": True}, 10),
        ({"as_written": True, "mob": {"fractions": "carry"}}, 12),
    ],
)
def test_a_mob_keeps_its_fractions_unless_told_otherwise(rules, hits):
    fight = scenario(
        unit("Pirates", 12, swing(1, range=30)), unit("B", ac=18, hp=900), system="mob", rounds=5, **rules
    )
    assert sum(column(runner.run(fight), "hits", "attack")) == hits
    assert from_data(to_data(fight)) == fight


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_action_may_ignore_cover(system):
    def first(action):
        result = run(unit("A", 5, action), unit("B", cover="three-quarters"), rounds=1, system=system)
        entry = lines(result, unit="A", target="B")[0]
        return entry["bonus"], entry["against"], entry.get("cover", 0)

    assert first(spell("dex")) == (5, 15, 5)
    assert first(spell("dex", ignores_cover=True)) == (0, 15, 0)
    assert first(spell("wis", ignores_cover=True)) == (0, 15, 0)
    assert first(swing(3, range=60, ignores_cover=True)) == (3, 10, 0)
