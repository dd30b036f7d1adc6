"""Ranks, distance, cover and walls, under each system."""

import pytest

from tests.support import FIRST, LAST, column, final, lines, sure, swing, unit


def gate(**keys):
    return unit("Gate", 1, structure=True, hp=100) | keys


def test_melee_reaches_the_rear_only_when_the_front_is_gone(run):
    blue = [unit("Front", 15), unit("Rear", 100, rank="rear")]
    result = run(unit("A", 10, sure(10), target=["Rear"]), blue, rounds=2)
    assert [(e["round"], e["target"], e["attacks"]) for e in lines(result, "attack")] == [
        (1, "Front", 10),
        (2, "Front", 5),
        (2, "Rear", 5),
    ]


def test_the_rear_waits_but_answers_its_own_attackers(run):
    blue = [unit("Front", 500), unit("Rear", 100, sure(), rank="rear")]
    red = [unit("Foot", 500), unit("Riders", 50, sure(), flanks=True, target=["Rear"], arrives=2, **FIRST)]
    result = run(red, blue, rounds=3)
    assert [(e["round"], e["target"]) for e in lines(result, "attack", unit="Rear")] == [
        (2, "Riders"),
        (3, "Riders"),
    ]


def test_rear_against_rear(run):
    assert run(unit("A", 50, sure(5), rank="rear"), unit("B", 10, sure(), rank="rear")).winner == "Red"


@pytest.mark.parametrize("ranks", [{}, {"rank": "front"}])
def test_shooting_from_a_melee_has_disadvantage(run, ranks):
    archers, swords = unit("Archers", 20, swing(range=100), hp=900), unit("B", 20, sure(), hp=900, **FIRST)
    assert column(run(archers, swords | ranks, rounds=2), "why", unit="Archers") == [["locked"], ["locked"]]


def test_fliers_against_swords_only(run):
    swords = unit("Swords", 50, sure(), hp=900)
    result = run(unit("Harpies", 5, sure(range=60), flying=True, hp=900), swords, rounds=3)
    assert not lines(result, unit="Swords")
    result = run(unit("Harpies", 5, sure(uses=1), flying=True, hp=900, **FIRST), swords, rounds=9)
    assert column(result, "round", unit="Swords") == [1]
    assert result.ending == "stalemate"


def test_fliers_reach_fliers_and_the_rear(run):
    blue = [unit("Front"), unit("Rear", 2, rank="rear"), unit("Bats", 2, flying=True)]
    result = run(unit("A", 4, sure(10), flying=True, target=["Rear", "Bats"]), blue, rounds=1)
    assert column(result, "target", "attack") == ["Rear", "Bats"]


def test_closing_under_fire(run):
    archers = unit("Archers", 2, swing(range="80/320"), speed=0, **FIRST)
    result = run(archers, unit("B", 99, sure(), distance=140), rounds=3)
    assert [(e["feet"], e["distance"], e["dash"]) for e in lines(result, "move")] == [
        (60, 80, True),
        (45, 35, True),  # one move and a 5 ft reach away
        (30, 5, False),
    ]
    assert column(result, "why", "attack", unit="Archers") == [["long_range"], None, None]
    assert column(result, "round", "attack", unit="B") == [3]


def test_a_unit_holds_at_normal_range_and_is_chased_past_the_clash(run):
    archers = unit("Archers", 2, swing(range="150/600"), distance=170, **FIRST)
    result = run(archers, unit("B", 99, sure()), rounds=3)
    assert column(result, "distance", "move", unit="Archers") == [150]
    assert column(result, "distance", "move", unit="B") == [-60, -115, -145]


def test_a_spear_is_thrown_on_the_way_and_then_thrust(run):
    result = run(unit("A", 2, sure(reach=5, range="20/60"), distance=65), unit("B"), rounds=2)
    assert column(result, "melee", "attack") == [False, True]


@pytest.mark.parametrize(("cover", "bonus"), [("none", 0), ("half", 2), ("three-quarters", 5)])
def test_cover_helps_ac_and_dexterity_saves(run, cover, bonus):
    red = [unit(save, 2, {"name": "Zap", "save": save, "dc": 15, "damage": "1"}) for save in ("dex", "con")]
    result = run([*red, unit("A", 2, swing())], {"cover": cover, "units": [unit("B")]}, rounds=1)
    assert column(result, "against", unit="A") == [10 + bonus]
    assert column(result, "bonus", unit="dex") + column(result, "bonus", unit="con") == [bonus, 0]


def test_a_gate_keeps_both_sides_apart_until_it_falls(run):
    town = {"behind": "Gate", "units": [gate(frontage=40), unit("Guard", 100, sure(), **LAST)]}
    result = run(unit("Orcs", 300, sure(1), **FIRST), town, rounds=4)
    assert lines(result, "attack", target="Gate")[0]["crowded"] == {
        "reached": 40,
        "of": 300,
        "limit": "frontage",
    }
    assert column(result, "round", "leave") == [3]
    assert column(result, "round", "attack", unit="Guard") == [3, 4]
    assert column(result, "round", "attack", target="Guard") == [4]


def test_a_roll_under_the_threshold_does_nothing(run):
    result = run(
        unit("A", 2, sure("1d12")), [gate(threshold=10, hp=900), unit("B", behind="Gate")], rounds=30
    )
    assert all(entry["damage"] == 0 or entry["damage"] >= 10 for entry in result.log)
    assert {bool(entry["damage"]) for entry in result.log} == {True, False}
    assert run(unit("A", 2, sure(9)), [gate(threshold=10), unit("B", behind="Gate")]).ending == "stalemate"


def test_a_structure_keeps_no_side_in_the_fight_and_stays_put(run):
    ram = unit("Ram", 1, sure(50), structure=True, distance=100)
    result = run(unit("A", 20, sure(10), target=["Crew"]), [ram, unit("Crew", 5)])
    assert (result.winner, final(result, "Ram").standing, lines(result, "move", unit="Ram")) == ("Red", 1, [])


def test_a_sides_frontage_is_shared_and_those_who_name_a_target_come_first(run):
    bridge = {"frontage": 6, "units": [unit("X"), unit("Y")]}
    red = [unit("Rabble", 50, sure(), **FIRST), unit("Ogres", 4, sure(), target=["X"], **LAST)]
    result = run(red, bridge, rounds=3)
    assert [(entry["unit"], entry["attacks"]) for entry in result.log] == [("Rabble", 2), ("Ogres", 4)] * 3


def test_archers_who_name_a_target_keep_no_places(run):
    archers = unit("Archers", 9, sure(5, range=90), sure(1, "Knife"), target=["X"], **LAST)
    result = run([unit("Rabble", 50, sure(), **FIRST), archers], unit("X", frontage=6), rounds=1)
    assert column(result, "attacks", unit="Rabble") == [6]


def test_one_volley_strikes_only_the_exposed(run):
    result = run(unit("A", 200, sure(10, range=90)), unit("B", 25, exposed=10))
    assert column(result, "killed", "attack") == [10, 10, 5]


def test_one_hero_does_not_halt_an_army(run):
    blue = [unit("Hero", 1, hp=9000, distance=0, speed=0), unit("Acolytes", 20, distance=35, speed=0)]
    result = run(unit("Zombies", 100, sure()), blue, rounds=1)
    assert sum(column(result, "attacks", target="Acolytes")) >= 92
    assert column(result, "feet", "move") == [30]


@pytest.mark.parametrize("position", [{"cover": "half"}, {"frontage": 20}, {"exposed": 20}])
def test_a_unit_in_position_waits_while_the_enemy_comes_and_closes_if_it_is_shot_at(run, position):
    guard = unit("Guard", 50, sure(), hp=900, **FIRST, **position)
    result = run(guard, unit("B", 50, sure(), hp=900, distance=125), rounds=3)
    assert column(result, "kind", unit="Guard") == ["idle", "idle", "move", "attack"]
    result = run(guard, unit("B", 2, swing(range=150), hp=900, distance=125), rounds=3)
    assert column(result, "kind", unit="Guard") == ["move", "move", "move", "attack"]


def test_a_unit_that_finds_no_room_is_noted(run):
    result = run([unit("A", 9, sure(), **FIRST), unit("B", 9, sure())], unit("C", frontage=6), rounds=1)
    assert column(result, "cause", "idle", unit="B") == ["no_room"]
