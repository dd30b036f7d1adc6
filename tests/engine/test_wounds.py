"""Wounds stay on the creatures that took them."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

import runner
from runner.engine.creatures.wounds import least_left
from runner.engine.plan import prepare
from runner.engine.sequence import start
from runner.engine.state.bands import MOST_BANDS, Bands, joined
from tests.support import FIRST, LAST, column, data, final, lines, many, run, scenario, sure, unit

SYSTEMS = ["proportional", "mob", "individual"]


def blast(damage, catches=8, **keys):
    """An area with no luck in it."""
    return sure(damage, "Blast", hits_per_attack=catches, range=100, **keys)


def giants(count=8, **keys):
    return unit("Giants", count, hp=138, **LAST, **keys)


def left(result, name="Giants"):
    end = final(result, name)
    return end.standing, end.wounds, end.wounded


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_area_kills_only_once_each_creature_has_taken_its_hit_points(system):
    result = run(unit("Mages", 2, blast(24)), giants(10), system=system, rounds=4)
    assert column(result, "killed", "attack") == [0, 0, 8, 0]
    assert column(result, "spread", "attack") == [[[8, 48]], [[8, 96]], None, [[2, 48]]]
    assert left(result) == (2, 96, 2)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_seed_lets_one_fireball_kill_a_giant(system):
    fireball = {"name": "Fireball", "save": "dex", "dc": 25, "damage": "8d6", "hits_per_attack": 8}
    outcomes = many(scenario(unit("Mage", 1, fireball), giants(), system=system, rounds=2), 500)
    assert (outcomes.standing.max(axis=0) == 8).all()
    assert 8 * 56 < outcomes.wounds.max() <= 8 * 96


@pytest.mark.parametrize(("rules", "killed"), [({"as_written": True}, 3), ({"rounding": "up"}, 3), ({}, 0)])
def test_the_bare_formula_still_pools(rules, killed):
    assert final(run(unit("Mages", 2, blast(24)), giants(), rounds=1, **rules), "Giants").fallen == killed


def test_casters_who_could_kill_one_between_them_use_the_formula():
    assert left(run(unit("Mages", 6, blast(23)), giants(20), rounds=1)) == (12, 0, 0)


def test_a_share_over_one_gives_nobody_more_than_was_rolled():
    spell = {"name": "Spell", "save": "dex", "dc": 40, "damage": "137", "hits_per_attack": 8}
    result = run(unit("Mage", 1, spell), giants(), rounds=1)
    assert left(result) == (8, 8 * 137, 8)
    assert "spread over 8 but at most 137 each; 8 left, with 1,096 hp of wounds (8 × 137)" in runner.render(
        result
    )


@pytest.mark.parametrize(("system", "wounds"), [("proportional", 526), ("mob", 520), ("individual", 520)])
def test_single_blows_finish_the_most_wounded_first(system, wounds):
    # Each giant has 38 left. Blow by blow, two of 20 kill one and waste 2.
    result = run(unit("Archers", 7, sure(20, range=100)), giants(wounds=800), system=system, rounds=1)
    assert left(result) == (5, wounds, 5)


def test_an_area_catches_nobody_twice_when_conditions_split_the_unit():
    net = sure(0, "Net", condition="restrained", range=100)
    sides = [unit("Netters", 3, net, **FIRST), unit("Mage", 1, blast(100) | {"to_hit": 50})]
    for seed in range(5):
        result = run(sides, giants(), system="individual", rounds=1, seed=seed)
        first, second = lines(result, "attack", action="Blast")
        assert left(result) == (8, 100 * (first["hits"] + second["hits"]), first["hits"] + second["hits"])


def test_a_later_caster_finds_only_those_who_are_left():
    result = run(unit("Mages", 2, blast(50)), giants(wounds=500, wounded=5), system="individual", rounds=1)
    assert column(result, "struck", "attack") == [8 + 3]
    assert left(result) == (3, 300, 3)


def test_an_events_hits_stay_spread_and_its_kills_take_the_least_hurt():
    events = [
        {"round": 1, "damage": {"unit": "Giants", "amount": 100, "hits": 6}},
        {"round": 2, "damage": {"unit": "Giants", "amount": 50, "hits": 2}},
        {"round": 3, "damage": {"unit": "Giants", "amount": 40}},
        {"round": 4, "heal": {"unit": "Giants", "amount": 110}},
        {"round": 5, "kill": {"unit": "Giants", "count": 4}},
    ]
    result = run(unit("Watchers"), giants(), events=events, rounds=5)
    assert column(result, "killed", "event_damage") == [0, 2, 1]
    assert column(result, "spread", "event_damage") == [[[6, 100]], [[4, 100]], [[1, 102], [2, 100]]]
    assert column(result, "spread", "event_heal") == [[[1, 100], [1, 92]]]
    assert left(result) == (1, 100, 0)


def test_each_heal_goes_to_one_creature():
    healers = unit("Healers", 3, {"name": "Cure", "heal": "50"}, tactics=["Cure"])
    result = run([healers, giants(wounds=8 * 70)], unit("Watchers", hp=1000), rounds=1)
    assert column(result, "healed", "heal") == [70 + 50]
    assert column(result, "spread", "heal") == [[[6, 70], [1, 20]]]


def trolls(count=4, **keys):
    regenerate = {"hp": 10, "stopped_by": ["fire"], "rises": True}
    return unit("Trolls", count, hp=84, regenerate=regenerate, **LAST, **keys)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_wounded_troll_regenerates_unless_it_was_burnt(system):
    result = run(unit("Torch", 1, sure("5 fire")), trolls(wounds=120), system=system, rounds=1)
    assert column(result, "spread", "regenerate") == [[[1, 35], [3, 20]]]
    assert "3 of **Trolls** regenerated 30 hp in all, and 1 could not" in runner.render(result)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("kind", "standing"), [("slashing", 4), ("fire", 2)])
def test_a_troll_rises_unless_burnt(system, kind, standing):
    result = run(unit("Giants", 2, sure(f"84 {kind}")), trolls(), system=system, rounds=1)
    assert left(result, "Trolls")[:2] == (standing, (standing - 2) * 74)


def test_fire_before_or_after_the_blow_keeps_a_troll_down():
    for order in (FIRST, {"initiative": -25}):
        sides = [unit("Giant", 1, sure(84), initiative=10), unit("Torch", 1, sure("1 fire"), **order)]
        assert column(run(sides, trolls(), rounds=1), "burnt", "rise") == [1]


def test_trolls_rise_only_while_their_side_holds_the_field():
    slayers = unit("Giants", 4, sure(84, uses=1), target="Trolls")
    alone = run(slayers, trolls(), rounds=1)
    assert (alone.winner, final(alone, "Trolls").fate) == ("Red", "destroyed")
    helped = run(slayers, [trolls(), unit("Goblins")], rounds=1)
    assert (column(helped, "fate", "leave"), left(helped, "Trolls")) == (["down"], (4, 4 * 74, 4))
    lost = run(unit("Giants", 5, sure(84), target="Trolls"), [trolls(), unit("Goblin", 1)])
    assert (lost.winner, lost.rounds, final(lost, "Trolls").fate) == ("Red", 1, "destroyed")


def test_the_winners_trolls_rise_when_the_battle_ends():
    giant = unit("Giant", 1, sure(84), target="Trolls", **FIRST)
    result = run(giant, [trolls(), unit("Goblins", 5, sure(10))])
    assert (result.winner, left(result, "Trolls")) == ("Blue", (4, 74, 0))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("damage", "fate"), [(12, "down"), (13, "destroyed")])
def test_massive_damage_kills(system, damage, fate):
    squire = unit("Squire", 1, hp=8, wounds=3, death_saves=True, **LAST)
    assert final(run(unit("Ogres", 2, sure(damage), **FIRST), squire, system=system), "Squire").fate == fate
    event = {"round": 1, "damage": {"unit": "Squire", "amount": damage}}
    assert final(run(unit("Watchers"), squire, events=[event]), "Squire").fate == fate


@pytest.mark.parametrize("system", SYSTEMS)
def test_many_small_blows_are_not_massive(system):
    squire = unit("Squire", 1, hp=8, death_saves=True)
    assert final(run(unit("Orcs", 8, sure(7)), squire, system=system), "Squire").fate == "down"


@pytest.mark.parametrize(
    ("keys", "caught"),
    [({}, 8), ({"size": "large"}, 4), ({"size": "huge"}, 2), ({"size": "huge", "spacing": 5}, 8)],
)
def test_larger_creatures_stand_further_apart(keys, caught):
    result = run(unit("Mage", 1, sure(1, area="20 ft radius")), giants(20, **keys), rounds=1)
    assert final(result, "Giants").wounded == caught


def test_wounds_that_would_kill_someone_are_refused():
    assert scenario(unit("A"), giants(wounds=8 * 137))
    for keys in ({"wounds": 8 * 137 + 1}, {"wounds": 275, "wounded": 2}):
        with pytest.raises(runner.UserError, match="would be dead"):
            scenario(unit("A"), giants(**keys))


@pytest.mark.parametrize("seed", range(20))
def test_bands_gain_and_lose_nothing(seed):
    rng = random.Random(seed)
    wounds = sorted((rng.randrange(200) for _ in range(rng.choice([5, 16, 300]))), reverse=True)
    bands = joined(Bands(np.ones((len(wounds), 1), np.int64), np.array(wounds)[:, None]))
    each = bands.wounds[:, 0].repeat(bands.creatures[:, 0]).tolist()
    assert len(bands.listed()) <= MOST_BANDS
    assert (len(each), sum(each)) == (len(wounds), sum(wounds))
    assert each[0] <= wounds[0]
    assert max(abs(a - b) for a, b in zip(each, wounds, strict=True)) <= (25 if len(wounds) > 16 else 0)


def test_a_million_wounded_are_one_band():
    event = {"round": 1, "damage": {"unit": "Giants", "amount": 100, "hits": 1_000_000}}
    result = run(unit("Archers", 10, sure(38, range=9)), giants(1_000_000), events=[event], rounds=1)
    assert column(result, "spread", "attack") == [[[999_990, 100]]]


@pytest.mark.parametrize("seed", range(30))
def test_blows_and_areas_agree_with_a_list_of_creatures(seed):
    rng = random.Random(seed)
    hp, count = rng.randint(20, 90), rng.randint(3, 40)
    volleys = [(rng.randint(1, 6), rng.randint(1, 40), rng.choice([1, 1, 3, 8])) for _ in range(4)]
    creatures = [hp] * count
    for attackers, damage, catches in volleys * 3:
        for _ in range(attackers):
            struck = [each - damage for each in creatures[:catches]]
            creatures = sorted(each for each in struck + creatures[catches:] if each > 0)
    red = [
        unit(f"Red {nth}", attackers, blast(damage, catches), initiative=50 - 25 * nth)
        for nth, (attackers, damage, catches) in enumerate(volleys)
    ]
    result = run(red, unit("Giants", count, hp=hp), system=rng.choice(SYSTEMS[1:]), rounds=3)
    assert left(result)[:2] == (len(creatures), hp * len(creatures) - sum(creatures))


def test_a_battle_goes_on_from_spread_wounds(battle):
    first = data(unit("Mage", 1, blast(100, 5)), giants(), rounds=1)
    Path("one.yaml").write_text(json.dumps(first))
    assert battle("run", "one.yaml", "--out", ".").code == 0
    again = {"name": "Giants", "from": {"record": "one-seed-1.json", "keep_wounds": True}}
    Path("two.yaml").write_text(json.dumps(data(unit("Archers", 2, sure(38)), again, rounds=1)))
    assert battle("run", "two.yaml", "--out", ".").code == battle("verify", ".").code == 0
    assert left(runner.run(runner.load("two.yaml"))) == (6, 300, 3)
    flags = ("--attacks", 2, "--to-hit", 0, "--ac", 10, "--d20", 20, "--damage-roll", 38, "--hp", 138)
    assert (
        "2 killed; 300 hp of wounds left (3 × 100)"
        in battle("volley", *flags, "--wounds", 500, "--wounded", 5).out
    )
    assert "needs --wounded" in battle("volley", *flags, "--wounds", 500).err


def test_what_the_most_wounded_has_left():
    units = [giants(wounds=250, wounded=3), unit("One", wounds=4), unit("Whole")]
    battle = start(prepare(scenario(units, unit("Foe", hp=7))), np.arange(2))
    grid = least_left(battle, battle.everyone(battle.going_on))[:, 1].tolist()
    assert dict(zip((each.name for each in battle.units.all), grid, strict=True)) == {
        "Giants": 138 - 84, "One": 6, "Whole": 10, "Foe": 7,
    }  # fmt: skip


@pytest.mark.parametrize(("damage", "needed"), [(28, 2), (16, 3), (33, 1)])
def test_no_caster_is_to_spare_whose_damage_was_needed_to_kill(damage, needed):
    fireball = {"name": "Fireball", "save": "dex", "dc": 40, "damage": damage, "area": "20 ft radius"}
    mages = unit("Mages", 5, fireball | {"range": 100}, target="Cultists", **FIRST)
    result = run(mages, [unit("Cultists", 6, hp=33), unit("Horde", 900, hp=900)], rounds=1)
    assert final(result, "Cultists").standing == 0
    assert column(result, "attacks", target="Cultists") == [needed]
