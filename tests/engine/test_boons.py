"""Boons, banes, temporary hit points and concentration, against sums worked out from the rules."""

import json
from functools import cache

import pytest

import runner
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.engine.test_state import assert_consistent
from tests.generate import SYSTEMS, with_boons
from tests.support import FIRST, LAST, column, final, lines, many, run, scenario, sure, swing, unit

RUNS = 20_000
POST = unit("Post", 1, hp=10_000, ac=15)
every_system = pytest.mark.parametrize("system", SYSTEMS)


def mean_wounds(red, blue=POST, name="Post", rounds=1, **keys):
    fought = scenario(red, blue, rounds=rounds, **keys)
    return many(fought, RUNS).wounds[[each.name for each in fought.units].index(name)].mean()


def hero(*actions, name="Hero", **keys):
    return unit(name, 1, *actions, **{"hp": 100} | keys)


def gift(name="Gift", **keys):
    return {"name": name, "boon": {"ac": 2}} | keys


@pytest.mark.parametrize(
    ("boon", "expected"),
    [
        ({"to_hit": "1d4"}, 10 * (10 + 2.5 + 1) / 20),
        ({"to_hit": "-1d4"}, 10 * (10 - 2.5 + 1) / 20),
        ({"advantage": ["attacks"]}, 10 * (1 - 0.45**2)),
        ({"disadvantage": ["attacks"]}, 10 * 0.55**2),
        ({"damage": "1d6"}, 0.55 * 13.5 + 0.05 * 3.5),
        ({"damage": "1d6", "only": ["ranged"]}, 5.5),
        ({"advantage": ["attacks"], "while": "target wounded"}, 5.5),
    ],
)
def test_a_boon_changes_its_holders_attacks(boon, expected):
    assert mean_wounds(hero(swing(5, 10), boons=[boon])) == pytest.approx(expected, rel=0.025)


@pytest.mark.parametrize(
    ("boon", "expected"),
    [
        ({"ac": 2}, 4.5),
        ({"attacked_with": "advantage"}, 10 * (1 - 0.45**2)),
        ({"resist": ["fire"]}, 0.55 * 5),
        ({"resist": ["cold"]}, 5.5),
        ({"immune": ["fire"]}, 0),
    ],
)
def test_a_boon_changes_attacks_on_its_holder(boon, expected):
    found = mean_wounds(hero(swing(5, "10 fire")), POST | {"boons": [boon]})
    assert found == pytest.approx(expected, rel=0.025)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, 0.7 * 20 + 0.3 * 10),
        ({"boons": [{"saves": "1d4"}]}, 0.575 * 20 + 0.425 * 10),
        ({"boons": [{"advantage": ["dex saves"]}]}, 0.49 * 20 + 0.51 * 10),
        ({"boons": [{"advantage": ["wis saves"]}]}, 17),
        ({"evasion": True}, 0.7 * 10),
        ({"boons": [{"evasion": True}]}, 0.7 * 10),
        ({"aura": {"saves": 3}}, 0.55 * 20 + 0.45 * 10),
    ],
)
def test_saves(keys, expected):
    blast = {"name": "Blast", "save": "dex", "dc": 15, "damage": "20", "half_on_save": True}
    assert mean_wounds(hero(blast), POST | keys) == pytest.approx(expected, rel=0.02)


def test_evasion_in_a_proportional_volley_halves_the_roll_and_spares_those_who_save():
    blast = {"name": "Blast", "save": "dex", "dc": 10, "damage": "20", "half_on_save": True}
    result = run(unit("Mages", 10, blast), unit("Monks", 5, hp=1000, evasion=True), rounds=1)
    [line] = lines(result, "save")
    assert line["damage"] == line["d20"] * 10 * 10 // 20


@every_system
def test_resistance_does_not_add_to_resistance_and_comes_after_extra_damage(system):
    target = POST | {"resist": ["fire"], "boons": [{"resist": ["all"]}]}
    band = unit("Band", 2, swing(50, "5 fire"), boons=[{"damage": 3}])
    result = run(band, target, rounds=1, system=system, seed=2)
    [line] = lines(result, "attack")
    assert {blow["damage"] for blow in line.get("rolls") or [{"damage": line["damage_roll"]}]} == {4}


def test_boons_of_one_name_do_not_add_up():
    auras = [hero(name=f"Paladin {n}", aura={"name": "Ward", "ac": n}) for n in (1, 3)]
    result = run(hero(swing(), target="Post"), [POST | {"boons": [{"ac": 1}]}, *auras], rounds=1)
    assert column(result, "against", "attack") == [15 + 3 + 1]


@every_system
def test_part_of_a_unit_has_a_boon(system):
    priest = hero(gift(boon={"to_hit": 5}, targets=30), name="Priest", **FIRST)
    archers = unit("Archers", 100, swing(0, 1, range=100))
    result = run([priest, archers], POST, rounds=1, system=system)
    assert [(e["attacks"], e["bonus"]) for e in lines(result, "attack")] == [(30, 5), (70, 0)]


def test_an_aura_covers_those_near_its_bearer_until_it_falls():
    red = [hero(name="Captain", aura={"to_hit": 2, "range": 10}), unit("Bows", 20, swing(0, 1, range=100))]
    result = run(red, POST, rounds=2, events=[{"round": 2, "kill": "Captain"}])
    assert [(e["round"], e["attacks"], e["bonus"]) for e in lines(result, "attack")] == [
        (1, 4, 2),
        (1, 16, 0),
        (2, 20, 0),
    ]


@pytest.mark.parametrize("order", [FIRST, LAST])
def test_an_events_boon_lasts_its_rounds(order):
    event = {"round": 2, "boon": {"unit": "Hero", "to_hit": 4, "rounds": 2}}
    result = run(hero(swing(0), **order), POST, rounds=5, events=[event])
    assert column(result, "bonus", "attack") == [0, 4, 4, 0, 0]


def test_a_boon_lasts_until_its_givers_turn_and_is_not_given_twice():
    priest = hero(gift(boon={"to_hit": 4}, rounds=2, uses=2), name="Priest", **FIRST)
    result = run([priest, hero(swing(0))], POST, rounds=5)
    assert column(result, "round", "boon") == [1, 3]
    assert column(result, "bonus", "attack") == [4, 4, 4, 4, 0]


def test_a_boon_that_works_once():
    event = {"round": 1, "boon": {"unit": "Hero", "to_hit": 4, "once": True}}
    assert column(run(hero(swing(0)), POST, rounds=3, events=[event]), "bonus", "attack") == [4, 0, 0]


def test_a_boon_is_weighed_against_an_attack_and_not_wasted_on_a_fight_that_is_won():
    def gives(damage, enemy):
        priest = hero(swing(5, damage), gift(boon={"to_hit": "1d4"}, uses=1), name="Priest", **FIRST)
        return bool(lines(run([priest, hero(swing(5, 30))], enemy, rounds=1), "boon"))

    assert gives(2, POST)
    assert not gives(60, POST)
    assert not gives(2, unit("Goblin", 1, hp=7))


@pytest.mark.parametrize(
    ("foe", "roused"), [({"creature": "adult green dragon"}, True), ({"creature": "goblin"}, False)]
)
def test_the_fireballs_of_allies_do_not_make_one_great_enemy_seem_beaten(foe, roused):
    classes = {"Grog": "barbarian", "Kael": "ranger", "Fern": "druid", "Ilsa": "wizard"}
    party = [{"name": name, "class": kind, "level": 14} for name, kind in classes.items()]
    result = run([party[0] | FIRST, party[1] | FIRST, *party[2:]], foe | LAST, rounds=1)
    assert column(result, "action", "boon", unit="Grog") == ["Rage"] * roused
    assert column(result, "action", "boon", unit="Kael") == ["Hunter's Mark"] * roused


@every_system
@pytest.mark.parametrize("count", [1, 10])
def test_temporary_hit_points_go_first(system, count):
    """Three blows of 5 kill a creature of 10 + 5."""
    bows = unit("Bows", 3 * count - 1, sure(5, range=100))
    levy = final(run(bows, unit("Levy", count, temp_hp=5, rounding="carry"), rounds=1, system=system), "Levy")
    assert (levy.standing, levy.wounds) == (1, 5)


@every_system
def test_temporary_hit_points_against_an_area(system):
    blast = sure(8, hits_per_attack=4)
    result = run(hero(blast, system=system), unit("Ogres", 4, hp=50, temp_hp=5), rounds=2)
    assert column(result, "damage", "attack") == [4 * 3, 4 * 8]


def test_temporary_hit_points_do_not_add_up():
    events = [{"round": 1, "boon": {"unit": "Post", "temp_hp": amount}} for amount in (8, 6)]
    assert column(run(hero(sure(5)), POST, rounds=3, events=events), "damage", "attack") == [0, 2, 5]


@every_system
def test_ongoing_damage(system):
    torch = sure(1, bane={"ongoing": "4 fire"}, rounds=2, uses=1, hits_per_attack=3)
    result = run(hero(torch, system=system, **FIRST), unit("Ogres", 5, hp=200), rounds=4, system=system)
    assert [(e["round"], e["damage"]) for e in lines(result, "ongoing")] == [(1, 12), (2, 12)]


def test_a_bane_lowers_attacks_for_its_rounds():
    curse = {"name": "Curse", "to_hit": "always", "bane": {"to_hit": -3}, "rounds": 2, "uses": 1}
    result = run(hero(curse, name="Witch", **FIRST), hero(swing(0)), rounds=3)
    assert column(result, "bonus", "attack", unit="Hero") == [-3, -3, 0]


LULL = {"name": "Lull", "to_hit": "always", "condition": "incapacitated", "uses": 1, "hits_per_attack": 3}


@every_system
def test_damage_wakes_one_sleeper_at_a_time(system):
    red = [hero(LULL | {"ends_on_damage": True}, name="Bard", **FIRST), hero(sure(30), initiative=20)]
    result = run(red, unit("Giants", 3, sure(0), hp=100, **LAST), rounds=6, system=system)
    # The first is woken, and dies in round 4. The second is woken in round 5.
    assert column(result, "creatures", "sits_out") == [2, 2, 2, 2, 1, 1]


def test_sleepers_are_struck_last():
    bard = hero(LULL | {"ends_on_damage": True}, name="Bard", target="Giant", rank="rear", **FIRST)
    foes = [hero(sure(20), name="Giant", rank="rear", **LAST), hero(sure(1), name="Rat", **LAST)]
    bard["actions"][0] |= {"hits_per_attack": 1, "range": 60}
    result = run([bard, hero(sure(1, range=60))], foes, rounds=2)
    assert column(result, "target", "attack", unit="Hero") == ["Rat", "Rat"]


@pytest.mark.parametrize(("damage", "attacks", "kept"), [(5, 1, 0.55), (5, 2, 0.55**2), (30, 1, 0.3)])
def test_concentration_is_a_save_for_each_blow(damage, attacks, kept):
    hold = LULL | {"concentration": True, "hits_per_attack": 1}
    mage = hero(hold, name="Mage", target="Ogre", **FIRST)
    foes = [hero(sure(damage, attacks=attacks), initiative=20), hero(sure(1), name="Ogre", **LAST)]
    found = mean_wounds(mage, foes, "Mage") - damage * attacks
    assert found == pytest.approx(1 - kept, abs=0.012)


def test_a_caster_keeps_up_one_spell_and_loses_it_on_falling():
    spells = [gift(name, boon={"to_hit": n}, concentration=True) for n, name in ((4, "Great"), (1, "Small"))]
    red = [hero(*spells, name="Priest", **FIRST), hero(swing(0))]
    result = run(red, POST, rounds=4, events=[{"round": 4, "kill": "Priest"}])
    assert column(result, "action", "boon") == ["Great"]
    assert column(result, "bonus", "attack") == [4, 4, 4, 0]


def test_the_report_shows_the_working():
    red = hero(swing(5, 10), boons=[{"name": "Bless", "to_hit": 2}])
    report = runner.render(run(red, POST | {"temp_hp": 3, "ac": 2}, rounds=1))
    assert "(+2 to hit from Bless)" in report
    assert "Temporary hit points took 3." in report
    assert "Bless (+2 to hit)" in report


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"boons": [{"name": "Idle"}]}, "does nothing"),
        ({"boons": [{"to_hit": 1, "only": ["Swong"]}]}, "Did you mean 'Swing'"),
        ({"aura": {"temp_hp": 5}}, "`temp_hp` cannot be part"),
        ({"actions": [swing(concentration=True)]}, "`concentration` would do nothing"),
        ({"actions": [swing(ends_on_damage=True)]}, "no `condition`"),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(keys, said):
    with pytest.raises(runner.UserError, match=said):
        scenario(hero(swing()) | keys, POST)


NUMBERS = range(30)


@cache
def fought(number):
    return runner.run(from_data(with_boons(number)), seed=number)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_batch_and_the_record_change_nothing(number, monkeypatch):
    assert_consistent(fought(number), number, monkeypatch)


def test_the_generated_battles_use_boons():
    kinds = {entry["kind"] for number in NUMBERS for entry in fought(number).log}
    assert kinds >= {"boon", "event_boon", "ongoing", "concentration"}


def test_an_event_sets_an_actions_figures():
    events = [{"round": n, "set": {"Hero.Swing.to_hit": bonus}} for n, bonus in ((2, 9), (3, 1), (4, 3))]
    events.append({"round": 4, "set": {"Hero.Swing.advantage": True}})
    result = run(hero(swing(3)), POST, rounds=4, events=events)
    assert column(result, "bonus", "attack") == [3, 9, 1, 3]
    assert column(result, "edge", "attack") == [None, None, None, "advantage"]
    assert "new to hit of Swing (+6 to hit" in runner.render(result)
    assert from_data(json.loads(json.dumps(to_data(result.scenario)))) == result.scenario


def test_an_event_sets_damage_and_resistance():
    events = [
        {"round": 2, "set": {"Hero.Swing.damage": "14 fire plus 3 cold"}},
        {"round": 3, "set": {"Post.resist": ["fire"]}},
    ]
    result = run(hero(swing(50, "10 fire")), POST, rounds=3, events=events, seed=2)
    assert column(result, "damage", "attack") == [10, 17, 10]
    with pytest.raises(runner.UserError, match="own damage, which is 10 fire"):
        scenario(hero(swing(50, "10 fire")), POST, events=[{"round": 2, "set": {"Hero.Swing.damage": "1d4"}}])
