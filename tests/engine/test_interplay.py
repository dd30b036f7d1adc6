"""Where two rules meet."""

import pytest

from tests import support
from tests.support import FIRST, LAST, column, final, lines, sure, swing, unit

BLAST = {"name": "Blast", "save": "dex", "dc": 40, "damage": "10", "area": "20 ft radius", "range": 1000}


@pytest.mark.parametrize("way", [{"to_hit": "always"}, {"save": "wis", "dc": 40}])
def test_a_scout_does_not_soak_up_every_net(run, way):
    nets = unit("A", 100, {"name": "Net", "condition": "restrained", "range": 30} | way, target=["Scout"])
    result = run(nets, [unit("Scout", 1), unit("Army", 500)], rounds=1)
    assert [sum(filter(None, column(result, "afflicted", target=name))) for name in ("Scout", "Army")] == [
        1,
        99,
    ]


def test_saves_stop_being_rolled_once_a_lone_creature_has_failed():
    dirge = {"name": "Dirge", "save": "wis", "dc": 40, "condition": "frightened", "attacks": 100}
    result = support.run(unit("Choir", 1_000_000, dirge), unit("Hero", 1), rounds=1)
    assert column(result, "attacks", "save") == [1]


def test_spare_attackers_take_another_weapon_for_the_next_target(run):
    archers = unit("A", 100, sure(9, "Dart", range=20), sure(1, "Bow", range=150), target=["Scout"], speed=0)
    result = run(archers, [unit("Scout", 1), unit("Army", 500, distance=100)], rounds=1)
    assert [(e["action"], e["attacks"]) for e in lines(result, "attack")] == [("Dart", 2), ("Bow", 98)]


def test_a_second_melee_weapon_finds_no_more_room(run):
    result = run(unit("A", 50, sure(2, "Axe"), sure(1, "Knife")), unit("Hero", 1, hp=900), rounds=1)
    assert column(result, "attacks") == [8]


@pytest.mark.parametrize(("bonus", "half", "wounds"), [(30, False, 4), (30, True, 24), (-30, False, 44)])
def test_a_lone_creature_saves_against_extra_damage(run, bonus, half, wounds):
    bite = sure(1, on_hit={"save": "con", "dc": 15, "damage": "10", "half_on_save": half})
    result = run(unit("A", 4, bite), unit("Hero", 1, hp=900, saves={"con": bonus}), rounds=1)
    assert final(result, "Hero").wounds == wounds


@pytest.mark.parametrize(("bonus", "stopped"), [(30, False), (-30, True)])
def test_only_fire_that_is_dealt_stops_regeneration(run, bonus, stopped):
    brand = sure(5, on_hit={"save": "dex", "dc": 15, "damage": "5 fire"})
    troll = unit("Troll", 1, hp=900, saves={"dex": bonus}, regenerate={"hp": 3, "stopped_by": ["fire"]})
    assert column(run(unit("A", 2, brand, **FIRST), troll, rounds=1), "stopped", "regenerate") == [stopped]


def test_each_weapon_of_a_mob_carries_its_own_part_of_a_gang():
    actions = swing(0, name="Bite"), swing(0, name="Claw"), {"name": "Both", "multiattack": ["Bite", "Claw"]}
    result = support.run(unit("Bear", 1, *actions, system="mob"), unit("B", ac=11), rounds=4)
    assert column(result, "hits", action="Bite") == column(result, "hits", action="Claw") == [0, 1, 0, 1]


def test_the_dead_keep_no_places_at_a_frontage(run):
    red = [unit("Ogres", 6, sure(), target=["Bridge"], **LAST), unit("Goblins", 50, sure())]
    bridge = unit("Bridge", 6, sure(10, range=30), frontage=6, target=["Ogres"], **FIRST)
    assert column(run(red, bridge, rounds=1), "attacks", "attack", unit="Goblins") == [6]


@pytest.mark.parametrize(("distance", "fallen"), [(40, 7), (45, 0)])
def test_the_rest_of_an_area_falls_only_on_allies_nearby(run, distance, fallen):
    blue = [unit("Hero", 1), unit("Army", distance=distance)]
    assert final(run(unit("Mage", 1, BLAST, target=["Hero"]), blue, rounds=1), "Army").fallen == fallen


def test_one_action_does_not_strike_the_exposed_twice(run):
    mages = unit("Mages", 5, BLAST, sure(10, range=99), target=["Hero"])
    assert final(run(mages, [unit("Hero", 1), unit("Wall", exposed=3)], rounds=1), "Wall").fallen == 3


def test_a_unit_in_cover_does_not_wait_for_a_far_enemy_while_a_near_one_shoots(run):
    blue = [unit("Archers", 2, sure(range=90), distance=30), unit("Zombies", 5, sure(), distance=300)]
    result = run(unit("A", 100, sure(), cover="half", **LAST), blue, rounds=1)
    assert column(result, "target", "attack", unit="A") == ["Archers"]


def test_a_side_that_comes_too_late_to_hold_has_lost(run):
    result = run(unit("A"), {"hold_until": 2, "units": [unit("Late", 500, sure(10), arrives=3)]})
    assert (result.winner, result.rounds) == ("Red", 2)


def test_a_rabble_does_not_keep_its_ram_from_the_gate(run):
    red = [
        unit("Rabble", 50, sure(), target=["Gate"], **FIRST),
        unit("Ram", 1, sure(30), target=["Gate"], **LAST),
    ]
    result = run(red, unit("Gate", 1, hp=900, frontage=6), rounds=1)
    assert [(entry["unit"], entry["attacks"]) for entry in result.log] == [("Rabble", 5), ("Ram", 1)]
