"""What monsters do besides damage and a plain condition, against sums worked out from the rules."""

import json
from functools import cache

import pytest

import runner
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.engine.test_state import assert_consistent
from tests.generate import SYSTEMS, with_monsters
from tests.support import FIRST, LAST, column, final, lines, many, run, scenario, sure, swing, unit

RUNS = 20_000
every_system = pytest.mark.parametrize("system", SYSTEMS)


def lone(name, *actions, **keys):
    return unit(name, 1, *actions, **{"hp": 1000} | keys)


def mean_wounds(name, *sides, **keys):
    fought = scenario(*sides, **keys)
    return many(fought, RUNS).wounds[[each.name for each in fought.units].index(name)].mean()


def gaze(**keys):
    return {"name": "Gaze", "save": "con", "dc": 11, "uses": 1} | keys


@pytest.mark.parametrize("on_hit", [False, True])
def test_a_save_that_fails_by_5(on_hit):
    """Against DC 11, a roll of 6 or less fails by 5. The victim's sure blow is then not made."""
    effect = {"save": "con", "dc": 11, "condition": "poisoned", "failed_by_5": "unconscious"}
    dart = sure(on_hit=effect) if on_hit else gaze(**effect)
    dealt = mean_wounds("Drow", lone("Drow", dart, **FIRST), lone("Guard", sure(100)), rounds=1)
    assert dealt == pytest.approx(70, abs=1)


def test_the_share_of_an_army_that_fails_by_5():
    cloud = gaze(condition="poisoned", failed_by_5="unconscious", hits_per_attack=100)
    for seed in range(1, 6):
        result = run(lone("Drow", cloud), unit("Guards"), rounds=1, seed=seed)
        share = column(result, "d20", "save")[0] + 11 - 10
        assert sum(column(result, "creatures", "worsen")) == max(share - 4, 0) * 5


@every_system
def test_a_second_failed_save(system):
    """Half are restrained in round 1, and half of those turn to stone: 1 + 3/4 + 3/4 blows are struck."""
    stare = gaze(condition="restrained", save_ends=True, failed_again="petrified")
    sides = lone("Basilisk", stare, **FIRST), lone("Guard", sure(100))
    assert mean_wounds("Basilisk", *sides, rounds=3, system=system) == pytest.approx(250, abs=2)


def test_nobody_gets_a_worse_condition_that_it_is_immune_to():
    stare = gaze(dc=40, condition="restrained", save_ends=True, failed_again="petrified")
    result = run(lone("Basilisk", stare, **FIRST), lone("Golem", sure(), immune=["petrified"]), rounds=3)
    assert len(lines(result, "attack")) == 3


@every_system
def test_what_is_drained_is_not_healed(system):
    wight = lone("Wight", sure(10, drains=True, uses=1), sure(7, "Sword"), **FIRST)
    healing = [{"round": 3, "heal": {"unit": "Guard", "amount": 100}}]
    result = run(wight, lone("Guard"), events=healing, rounds=3, system=system)
    assert column(result, "healed", "event_heal") == [7]
    assert column(result, "drained", "drain") == [10]


@every_system
def test_a_save_keeps_off_a_drain(system):
    touch = sure(10, on_hit={"save": "con", "dc": 16, "drains": True}, uses=1)
    healing = [{"round": 2, "heal": {"unit": "Guard", "amount": 100}}]
    left = mean_wounds("Guard", lone("Wight", touch), lone("Guard"), events=healing, rounds=2, system=system)
    assert left == pytest.approx(7.5, abs=0.1)


def test_a_hero_with_no_maximum_left_is_dead():
    hero = lone("Hero", hp=20, death_saves=True)
    result = run(lone("Wraith", sure(10, drains=True)), [hero, lone("Wall", hp=10**5)], rounds=2)
    assert final(result, "Hero").fate == "destroyed"


@every_system
def test_a_vampire_feeds_on_the_damage_of_its_on_hit(system):
    bite = sure(6, on_hit={"damage": "7 necrotic", "drains": True, "feeds": True})
    result = run(lone("Vampire", bite, wounds=20), lone("Guard"), rounds=2, system=system)
    assert (final(result, "Vampire").wounds, column(result, "drained", "drain")) == (6, [7, 7])


@every_system
def test_absorption(system):
    golem = lone("Golem", absorbs=["fire"], wounds=50)
    result = run(lone("Dragon", sure("10 piercing plus 4 fire")), golem, rounds=1, system=system)
    assert final(result, "Golem").wounds == 50 + 10 - 4
    blaze = [{"round": 1, "damage": {"unit": "Golem", "amount": "30 fire"}}]
    assert final(run(lone("Post"), golem, events=blaze, rounds=1), "Golem").wounds == 20


def test_no_healing_stops_regeneration_and_raising():
    touch = sure(5, bane={"no_healing": True}, rounds=2, uses=1)
    result = run(lone("Devil", touch, **FIRST), lone("Troll", sure(), regenerate={"hp": 10}), rounds=3)
    assert column(result, "healed", "regenerate") == [0, 0, 5]
    cleric = lone("Cleric", {"name": "Cure", "heal": "5"}, **LAST)
    devil = lone("Devil", sure(6, bane={"no_healing": True}), target="Hero", **FIRST)
    result = run(devil, [lone("Hero", hp=10, death_saves=True), cleric], rounds=2)
    assert not lines(result, "heal")


@every_system
def test_a_siege_monster_deals_double_to_a_structure(system):
    treant = lone("Treant", sure(15), siege_monster=True)
    walled = [lone("Gate", structure=True), lone("Guard", behind="Gate")]
    assert final(run(treant, walled, rounds=1, system=system), "Gate").wounds == 30
    assert final(run(treant, lone("Guard"), rounds=1, system=system), "Guard").wounds == 15


@pytest.mark.parametrize(("blow", "needed"), [(7, 3), (8, 2)])
def test_relentless_survives_one_small_killing_blow(blow, needed):
    assert run(lone("Hunter", sure(blow)), lone("Boar", hp=11, relentless=7)).rounds == needed


def test_relentless_in_a_formula():
    """90 blows of 7 on creatures that count as 11 + 7."""
    result = run(unit("Hunters", 90, sure(7)), unit("Boars", hp=11, relentless=7), rounds=1)
    assert final(result, "Boars").fallen == 35


def toad(count=1, **keys):
    bite = sure(1, "Bite", condition="restrained", rounds=2)
    swallow = sure(1, "Swallow", condition="restrained", bane={"ongoing": "10 acid"})
    return unit(
        "Toad", count, bite, swallow | {"target_is": ["restrained"], "holds": 1}, hp=50, **FIRST | keys
    )


def test_only_the_held_are_swallowed_and_only_once():
    result = run(toad(), lone("Guard"), rounds=4)
    assert column(result, "action", "attack") == ["Bite", "Swallow", "Bite", "Bite"]
    assert column(result, "damage", "ongoing") == [10, 10, 10]


def test_the_swallowed_go_free_when_their_holder_dies():
    events = [{"round": 4, "kill": "Toad"}]
    result = run([toad(), lone("Post")], lone("Guard"), events=events, rounds=5)
    assert column(result, "round", "ongoing") == [2, 3]


def test_each_holder_holds_its_own_and_the_dead_free_theirs():
    events = [{"round": 3, "kill": {"unit": "Toad", "count": 6}}]
    result = run(toad(10), unit("Guards", 100, hp=1000), events=events, rounds=3, system="individual")
    swallowed = sum(column(result, "afflicted", "attack", action="Swallow"))
    assert 0 < swallowed <= 10
    result = run(toad(10), unit("Guards", 100, hp=1000), events=events, rounds=3)
    assert column(result, "hits", "ongoing") == [10, 4]


def test_those_who_die_of_ongoing_damage_are_those_who_had_it():
    fire = {"name": "Fire", "to_hit": "always", "bane": {"ongoing": "10"}, "hits_per_attack": 10, "uses": 1}
    result = run(lone("Mage", fire, **FIRST), unit("Guards", 100), rounds=5)
    assert final(result, "Guards").fallen == 10


def test_wounds_that_stack():
    result = run(lone("Devil", sure(bane={"ongoing": 5, "stacks": True}), **FIRST), lone("Guard"), rounds=3)
    assert column(result, "damage", "ongoing") == [5, 10, 15]


def test_two_breaths_share_a_recharge():
    fire = {"name": "Fire", "save": "dex", "dc": 15, "damage": "30", "recharge": 6}
    gas = {"name": "Gas", "save": "con", "dc": 15, "condition": "stunned", "recharge_with": "Fire"}
    for seed in range(5):
        result = run(lone("Dragon", fire, gas, tactics=["Gas"]), unit("Guards"), rounds=10, seed=seed)
        assert len(lines(result, "save")) == 1 + len(lines(result, "recharge", recharged=True))


def test_the_slowed_make_one_attack_and_nothing_on_top():
    slow = {"name": "Slow", "to_hit": "always", "bane": {"slowed": True}, "rounds": 1, "uses": 1}
    routine = [swing(50, 10, attacks=2), swing(50, 100, "Kick", bonus_action=True)]
    fighter = lone("Fighter", *routine, reactions=[swing(50, 100, "Riposte")])
    result = run(lone("Golem", slow | {"damage": 1}, **FIRST), fighter, rounds=2)
    made = [(e["round"], e["action"], e["attacks"]) for e in lines(result, "attack") if e["action"] != "Slow"]
    assert made == [(1, "Swing", 1), (2, "Swing", 2), (2, "Kick", 1)]


def test_part_of_an_army_is_slowed():
    slow = {"name": "Slow", "to_hit": "always", "bane": {"slowed": True}, "hits_per_attack": 30}
    archers = unit("Archers", 100, swing(attacks=3, range=100))
    result = run(lone("Golem", slow, hp=10**5, **FIRST), archers, rounds=1)
    assert sum(column(result, "attacks", "attack", action="Swing")) == 70 * 3 + 30


def test_a_boon_of_more_attacks():
    claws = [swing(name="Bite"), swing(name="Claw"), {"name": "All", "multiattack": ["Bite", "Claw", "Claw"]}]
    for boon, attacks in (({}, [2, 1, 1]), ({"only": ["Claw"]}, [1, 2, 2])):
        result = run(lone("Bear", *claws, boons=boon | {"attacks": 1}), lone("Post"), rounds=1)
        assert column(result, "attacks", "attack") == attacks


def test_invisibility_lasts_until_it_strikes():
    hidden = {
        "unit": "Imp",
        "advantage": ["attacks"],
        "attacked_with": "disadvantage",
        "until_it_strikes": True,
    }
    sides = lone("Imp", swing(name="Sting"), **LAST), lone("Guard", swing(), **FIRST)
    result = run(*sides, events=[{"round": 1, "boon": hidden}], rounds=2)
    assert column(result, "edge", "attack") == ["disadvantage", "advantage", None, None]


def test_assassinate():
    """At +50 only a 1 misses: with advantage, 1 in 400. Every hit is then 2d2, which averages 3."""
    boons = [{"advantage": ["attacks"], "while": "target yet to act"}]
    boons += [{"critical_hits": True, "while": "target surprised"}]
    assassin = lone("Assassin", swing(50, "1d2"), boons=boons, **FIRST)
    dealt = mean_wounds("Guard", assassin, lone("Guard", surprised=True), rounds=2)
    assert dealt == pytest.approx(3 * 399 / 400 + 1.5 * 18 / 20 + 3 / 20, abs=0.03)


def test_an_event_sets_attacks_saves_and_hit_points():
    bolt = {"name": "Bolt", "save": "dex", "dc": 10, "damage": "1", "automatic": True}
    changes = {"Hero.Swing.attacks": 3, "Post.saves.dex": 7, "Post.saves": {"con": 9}}
    events = [
        {"round": 2, "set": changes},
        {"round": 3, "set": {"Hero.Swing.attacks": 1, "Post.saves.dex": 2}},
    ]
    result = run(
        lone("Hero", swing(attacks=2), bolt), lone("Post", saves={"dex": 2}), events=events, rounds=3
    )
    assert column(result, "attacks", "attack") == [2, 3, 1]
    assert column(result, "bonus", "save") == [2, 7, 2]
    assert from_data(json.loads(json.dumps(to_data(result.scenario)))) == result.scenario


@pytest.mark.parametrize(("hp", "rounds"), [(20, 2), (50, 5), (80, 8)])
def test_an_event_sets_the_hit_point_maximum(hp, rounds):
    events = [{"round": 1, "set": {"Ogre.hp": hp}, "heal": {"unit": "Ogre", "amount": 100}}]
    assert run(lone("Hero", sure(10)), lone("Ogre", hp=50), events=events).rounds == rounds


def caster(spell, slots, **keys):
    return lone("Caster", spells=[spell], slots=slots, spell_dc=30, tactics=[spell], **FIRST | keys)


def test_bless_takes_the_lowest_slot_that_reaches_them_all():
    for allies, slot in ((2, 1), (3, 2), (40, 3)):
        side = [caster("bless", [1] * 5), unit("Allies", allies, swing())]
        result = run(side, lone("Post", swing()), rounds=1)
        assert sum(column(result, "creatures", "boon")) == min(allies + 1, 2 + slot)
        assert set(column(result, "slot", "boon")) == {slot}


def test_a_higher_slot_adds_to_sleep_aid_and_ongoing_damage():
    result = run(caster("sleep", [1, 0, 1]), unit("Goblins", hp=10), rounds=1)
    assert column(result, "afflicted", "attack") == [4]  # 9d8 averages 40
    result = run(caster("sleep", [1, 1]), lone("Thug", hp=30), rounds=1)
    assert column(result, "slot", "attack") == [2]
    result = run(caster("aid", [0, 0, 1]), lone("Post", swing()), rounds=1)
    assert column(result, "temp_hp", "boon") == [10]
    result = run(caster("phantasmal killer", [0, 0, 0, 1, 0, 1]), lone("Post"), rounds=1)
    assert column(result, "amount", "ongoing") == ["6d10 psychic"]


NUMBERS = range(24)


@cache
def fought(number):
    return runner.run(from_data(with_monsters(number)), seed=number)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_batch_and_the_record_change_nothing(number, monkeypatch):
    assert_consistent(fought(number), number, monkeypatch)


def test_the_generated_battles_use_them():
    assert {entry["kind"] for number in NUMBERS for entry in fought(number).log} >= {
        "worsen",
        "drain",
        "feed",
    }


def test_a_flock_does_not_spend_its_breath_to_put_one_foe_to_sleep():
    fire = {"name": "Fire", "save": "dex", "dc": 15, "damage": "10", "recharge": 6}
    gas = {"name": "Gas", "save": "con", "dc": 15, "condition": "unconscious", "recharge_with": "Fire"}
    for dragons, breath in ((1, "Gas"), (10, "Fire")):
        result = run(unit("Dragons", dragons, fire, gas), lone("Hero", hp=100), rounds=1)
        assert column(result, "action", "save") == [breath]


def test_a_round_spent_on_a_boon_is_no_stalemate():
    haste = {"name": "Haste", "boon": {"attacks": 1}, "range": "self", "uses": 1}
    result = run(lone("Golem", swing(50, 10), haste, tactics=["Haste"]), lone("Post", hp=20))
    assert result.winner == "Red"


def test_those_whom_an_event_kills_burst_at_once():
    burst = {"name": "Burst", "on_death": True, "save": "dex", "dc": 30, "damage": "5 fire"}
    imps = unit("Imps", 9, sure(), burst, **FIRST)
    collapse = [{"round": 2, "kill": {"unit": "Imps", "count": 2}}]
    result = run(imps, lone("Guard"), events=collapse, rounds=2)
    assert [e.get("action") for e in lines(result, round=2, unit="Imps", target="Guard")] == ["Burst", "Blow"]


def test_a_bystander_on_battlements_does_not_end_the_turn_of_those_who_finish_the_prone():
    trip = unit("Tripper", 1, sure(1, "Trip", condition="prone"), **FIRST)
    mob = unit("Mob", 9, sure(50, "Stomp", target_is=["prone"]), sure(), tactics=["Stomp"], initiative=25)
    foes = [unit("Guards", 50, sure(), **LAST), unit("Watch", exposed=5, distance=900)]
    assert column(run([trip, mob], foes, rounds=1), "action", "attack", unit="Mob") == ["Stomp", "Blow"]
