"""Crews, commanders, pursuit, surrender and the built-in troops."""

from functools import cache

import numpy as np
import pytest

import runner
from runner.bestiary.book import built_in
from runner.bestiary.lookup import Bestiary
from runner.engine.result import Ending, Fate
from runner.problems import UserError
from runner.report.handout import handout
from runner.scenario.check import check_bestiary
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.generate import with_troops
from tests.support import FIRST, LAST, ROOT, column, data, final, lines, many, run, scenario, sure, unit

SYSTEMS = ["proportional", "mob", "individual"]
POST = unit("Post", 100, hp=1000)


def engines(count=4, **keys):
    return unit("Engines", count, sure(range=500), **{"structure": True, "crew": 3} | keys)


def in_places(red, blue, **keys):
    places = [{"name": "East", "next_to": {"West": 3000}}, {"name": "West"}]
    sides = ({"units": units, "place": "East", "orders": "hold"} for units in (red, blue))
    return runner.run(from_data(data(*sides, **keys) | {"places": places}))


# Engines.


@pytest.mark.parametrize("system", SYSTEMS)
def test_engines_fall_silent_as_their_crew_dies(system):
    events = [{"round": n, "kill": {"unit": "Engines crew", "count": 5}} for n in (2, 3)]
    result = run(engines(), POST, events=events, rounds=3, system=system)
    assert final(result, "Engines crew").start == 12
    assert column(result, "attacks", "attack", unit="Engines") == [4, 7 // 3]
    assert column(result, "working", "crewed") == [2, 0]
    assert "fell silent, without a crew of 3" in runner.render(result)


def test_only_spare_hands_fight_and_engines_share_a_crew_by_name():
    second = engines(2, crewed_by="Hands") | {"name": "Others"}
    result = run([engines(crewed_by="Hands"), second, unit("Hands", 17, sure())], POST, rounds=1)
    made = {entry["unit"]: entry["attacks"] for entry in lines(result, "attack")}
    assert made == {"Engines": 4, "Others": 1, "Hands": 2}


def test_a_crew_in_another_place_works_nothing():
    red = [engines(crewed_by="Hands"), unit("Hands", 12, place="West")]
    assert not lines(in_places(red, [POST], rounds=2), "attack")


def test_a_crew_goes_with_its_ram():
    ram = {"creature": "ram", "distance": 100}
    result = run(ram, POST, rounds=2)
    names = [each.name for each in result.units]
    assert [result.musters[2].distance[names.index(name)] for name in ("Ram", "Ram crew")] == [25, 25]


def test_a_rams_crew_can_be_shot_only_once_the_ram_is_gone():
    bows = unit("Bows", 5, sure(range=500), target="Ram crew", hp=1000)
    result = run({"creature": "ram"}, bows, events=[{"round": 2, "kill": "Ram"}], rounds=2)
    assert column(result, "round", "attack", target="Ram crew") == [2]


@pytest.mark.parametrize("arrives", [3, "2d1+1", "1d2+1", "event"])
def test_a_crew_arrives_with_its_engine(arrives):
    events = [{"round": 3, "arrive": "Engines"}] if arrives == "event" else []
    result = run([engines(arrives=arrives), unit("Guard")], POST, events=events, rounds=4)
    first, second = column(result, "round", "arrive")
    assert first == second == column(result, "round", "attack")[0]


def test_the_crew_follows_a_what_if(tmp_path):
    (path := tmp_path / "a.yaml").write_text(
        "sides: [{name: A, units: [{creature: ballista, count: 2}]}, {name: B, units: [{creature: orc}]}]"
    )
    assert [each.count for each in runner.load(path, settings=["Ballista.count=6"]).units[:2]] == [6, 18]


@pytest.mark.parametrize(("reload", "rounds"), [(0, [1, 2, 3, 4, 5]), (1, [1, 3, 5]), (2, [1, 4])])
def test_reloading_takes_turns(reload, rounds):
    assert column(run(engines(reload=reload), POST, rounds=5), "round", "attack") == rounds


def test_those_attacked_while_loading_defend_themselves():
    bows = unit("Bows", 5, sure(9, "Bolt", range=100), sure(1, "Knife"), reload=1, hp=500, **FIRST)
    result = run(bows, unit("Foe", 5, sure(), hp=500), rounds=3)
    assert column(result, "action", "attack", unit="Bows") == ["Bolt", "Knife", "Knife"]


# Commanders.


def levy(dc=30, **keys):
    return unit("Levy", 100, morale={"at": "40%", "dc": dc}, **FIRST | keys)


def marshal(**keys):
    return unit("Marshal", 1, commander=True, **LAST | keys)


def cull(count, round_=1, name="Levy"):
    return {"round": round_, "kill": {"unit": name, "count": count}}


def test_a_commander_steadies_and_rallies_at_the_odds_of_two_saves():
    """At DC 15 with +4, each save is made on 11 or more. Without a commander it takes 15."""
    keys = {"events": [cull(50)], "rounds": 2}
    for red, flees in (([levy(15), marshal(leadership=4)], 0.5 * 0.5), ([levy(15), unit("Other")], 0.7)):
        battle = scenario(red, POST, **keys)
        fate = many(battle, 4000).fate[[each.name for each in battle.units].index("Levy")]
        assert (fate == Fate.ROUTED).mean() == pytest.approx(flees, abs=0.03)


def test_a_unit_is_rallied_once_and_comes_back_as_it_left():
    red = [levy(15, wounds=7), marshal(leadership=4)]
    results = (run(red, POST, events=[cull(50), cull(1, 2)], rounds=3, seed=seed) for seed in range(60))
    twice = next(result for result in results if len(lines(result, "leave", unit="Levy")) == 2)
    assert column(twice, "rallied", "rally") == [True]
    assert (final(twice, "Levy").fled, final(twice, "Levy").wounds) == (49, 7)
    assert "rallied to Marshal, 50 strong" in runner.render(twice)
    assert "Levy rallied to the Marshal" in handout(twice), handout(twice)


def test_a_commanders_fall_calls_for_one_save_at_half_the_usual_losses():
    events = [cull(20), {"round": 2, "kill": "Marshal"}]
    result = run([levy(), marshal()], POST, events=events, rounds=3)
    assert column(result, "at", "shaken") == [20]
    assert [(e["round"], e["bonus"]) for e in lines(result, "morale")] == [(2, 0)]
    later = [cull(19), {"round": 2, "kill": "Marshal"}, cull(10, 3)]
    assert not lines(run([levy(), marshal()], POST, events=later, rounds=3), "morale")
    deputy = marshal() | {"name": "Deputy"}
    assert not lines(run([levy(), marshal(), deputy], POST, events=events, rounds=3), "shaken")


def test_a_commander_leads_only_its_own_and_only_in_its_place():
    others = levy() | {"name": "Others"}
    events = [cull(50), cull(50, name="Others")]
    result = run([levy(), others, unit("Marshal", 1, leads="Levy")], POST, events=events, rounds=1)
    assert {e["unit"]: e["bonus"] for e in lines(result, "morale")} == {"Levy": 3, "Others": 0}
    result = in_places([levy(), marshal(place="West")], [POST], events=[cull(50)], rounds=2)
    assert (column(result, "bonus", "morale"), lines(result, "rally")) == ([0], [])


def test_an_event_rallies_the_routed_even_at_the_last():
    result = run(levy(), POST, events=[cull(50), {"when": {"flees": "Levy"}, "rally": "Red"}], rounds=2)
    assert (result.winner, final(result, "Levy").standing, final(result, "Levy").fled) == (None, 50, 0)


# Pursuit and surrender.


def chase(count=50, leaves="rout", prey=(), **keys):
    riders = unit("Riders", count, **{"pursue": "capture", "speed": 60} | keys)
    return run(riders, unit("Prey", 100, **dict(prey)), events=[{"round": 1, leaves: "Prey"}])


@pytest.mark.parametrize("end", ["kill", "capture"])
@pytest.mark.parametrize(("leaves", "ending", "of"), [("rout", "routed", 20), ("retreat", "retreated", 40)])
def test_pursuit_catches_a_share_by_speed(end, leaves, ending, of):
    result = chase(100, leaves, pursue=end)
    (roll,) = column(result, "d10", "pursue")
    caught, prey = int((roll + 10) * 100 / of + 0.5), final(result, "Prey")
    assert (prey.fled, prey.captured if end == "capture" else prey.fallen) == (100 - caught, caught)
    assert result.ending == ending
    assert f"({roll} on a d10 + 10 for 30 ft more speed" in runner.render(result)


@pytest.mark.parametrize(
    ("keys", "caught"),
    [
        ({"count": 5}, 5),
        ({"count": 5, "hp": 100}, 15),
        ({"count": 50, "hp": 1}, 5),
        ({"speed": 25}, 0),
        ({"prey": {"flying": True}}, 0),
        ({"prey": {"distance": 125}}, 0),
    ],
)
def test_the_limits_of_a_pursuit(keys, caught):
    assert final(chase(**keys), "Prey").captured == caught


def test_pursuit_waits_for_a_clear_field_and_keeps_to_its_place():
    riders, events = unit("Riders", pursue="kill", speed=60), [{"round": 1, "rout": "Prey"}]
    assert not lines(run(riders, [unit("Prey"), POST], events=events, rounds=3), "pursue")
    apart = in_places([riders], [unit("Prey"), POST | {"place": "West"}], events=events, rounds=3)
    assert column(apart, "round", "pursue") == [1]
    elsewhere = in_places([riders], [unit("Prey", place="West")], events=events, rounds=3)
    assert not lines(elsewhere, "pursue")


def past_a_straggler(riders=(), straggler=(), others=()):
    riders = unit("Riders", 50, sure(), pursue="capture", speed=60, **FIRST) | dict(riders)
    blue = [unit("Prey", 1000), unit("Captain", 1, hp=9000) | dict(straggler)]
    return run([riders, *others], blue, events=[{"round": 1, "rout": "Prey"}], rounds=3)


def test_those_with_no_room_in_the_melee_give_chase():
    result = past_a_straggler()
    # Eight fit round one man, and each of the rest catches its own hit points' worth.
    assert (column(result, "pursuers", "pursue"), final(result, "Prey").captured) == ([42], 42)
    assert column(result, "attacks", "attack", round=1) == [8]


def test_each_pursuer_has_its_own_chase_and_spends_its_turn_on_it():
    foot = unit("Foot", 30, sure(), pursue="kill", **LAST)
    result = past_a_straggler(others=[foot])
    assert column(result, "pursuers", "pursue") == [42, 30]
    assert (final(result, "Prey").captured, final(result, "Prey").fallen) == (42, 30)
    assert column(result, "round", "idle", unit="Foot") == [2, 3]


@pytest.mark.parametrize(
    "keys",
    [
        {"straggler": {"count": 4}},
        {"straggler": {"frontage": 2}},
        {"riders": {"actions": [sure(range=100)]}},
        {"riders": {"behind": "Wall"}, "others": [unit("Wall", 1, structure=True)]},
    ],
)
def test_nobody_gives_chase_who_is_busy_or_held_back(keys):
    assert not lines(past_a_straggler(**keys), "pursue")


def test_a_commander_of_the_fearless_is_only_remarked_on():
    (remark,) = scenario([marshal(), unit("Levy")], POST).source.remarks
    assert remark.startswith("Marshal: it leads nobody who has `morale`")
    assert not scenario([marshal(), unit("Levy", morale="50%")], POST).source.remarks


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_side_surrenders_and_its_prisoners_are_counted(system):
    blue = {"units": [unit("Prey", 100, hp=1), unit("Late", 10, hp=1, arrives=9)], "surrender_at": "50%"}
    battle = scenario(unit("Foe", 30, sure()), blue, system=system)
    result, prey = runner.run(battle), final(runner.run(battle), "Prey")
    assert (result.ending, result.rounds, prey.fallen, prey.captured, prey.fled) == (
        "surrendered",
        2,
        60,
        40,
        0,
    )
    assert "40 went into captivity" in runner.render(result)
    lot = next(each for each in runner.odds(battle, runs=20).units if each.name == "Prey")
    assert (lot.surrendered_rate, lot.captured.median, lot.fallen.median, lot.fled_rate) == (1, 40, 60, 0)


@pytest.mark.parametrize(
    ("red", "words"),
    [
        ([unit("Marshal", 1, leads="Post")], "an enemy"),
        ([unit("Marshal", 1, leadership=5)], "is no commander"),
        ([engines(crewed_by="Post")], "an enemy"),
        ([engines(crewed_by="Engines")], "cannot work an engine"),
        ([engines(crew=0, crewed_by="Levy"), unit("Levy")], "how many hands"),
    ],
)
def test_mistakes_are_named(red, words):
    with pytest.raises(UserError, match=words):
        scenario(red, POST)


# The built-in troops.


def test_the_troops_are_valid_and_apart_from_the_srd(tmp_path):
    (path := tmp_path / "troops.yaml").write_bytes((ROOT / "runner/bestiary/troops.json").read_bytes())
    assert len(check_bestiary(path)) == len(built_in("troops").entries)
    assert not any(built_in("srd").find(each.name) for each in built_in("troops").entries.values())
    assert all(map(Bestiary().find, ["archer", "cavalry", "ballista", "pikemen", "levies", "longbowmen"]))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("distance", [{}, {"distance": 200}])
@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (("pikemen", 100), ("light cavalry", 50)),
        (("pikemen", 100), ("heavy cavalry", 30)),
        (("light cavalry", 50), ("archers", 100)),
        (("light cavalry", 50), ("levy", 200)),
    ],
)
def test_who_beats_whom(winner, loser, distance, system):
    red, blue = ({"creature": name, "count": count} for name, count in (winner, loser))
    battle = scenario(red | distance, blue, system=system)
    assert (many(battle, 100).winner == battle.teams.index("Red")).mean() > 0.6


def test_a_ram_breaks_a_gate_in_a_few_rounds_whoever_crowds_it():
    red = [{"creature": "ram"}, {"creature": "spearmen", "count": 200}]
    blue = [{"creature": "gate"}, {"creature": "archers", "count": 20, "behind": "Gate"}]
    battle = scenario(red, blue)
    fell_in = many(battle, 100).left_in[[each.name for each in battle.units].index("Gate")]
    assert 3 <= np.median(fell_in) <= 5


# Any battle.


@cache
def fought(number):
    return runner.run(from_data(with_troops(number)), seed=number)


@pytest.mark.parametrize("number", range(40))
def test_everyone_is_accounted_for_in_a_run_as_in_a_batch(number):
    result = fought(number)
    batch = many(result.scenario, 6, first_seed=number)
    assert (Ending(batch.ending[0]).name.lower(), batch.rounds[0]) == (result.ending, result.rounds)
    for place, end in enumerate(result.units):
        heads = end.standing, end.fled, end.captured, end.wounds
        assert heads == tuple(
            each[place, 0] for each in (batch.standing, batch.fled, batch.captured, batch.wounds)
        )
        assert min(*heads, end.fallen) >= 0
        assert end.wounded <= end.start - end.fallen
        given_up = column(result, "creatures", "leave", unit=end.name, fate="surrendered")
        assert end.captured == sum(given_up + column(result, "captured", "pursue", target=end.name))
    assert to_data(from_data(to_data(result.scenario))) == to_data(result.scenario)
    assert runner.render(result)
    assert handout(result)


def test_arrows_left_over_from_a_crew_are_not_wasted_on_its_engine():
    ballista = unit("Engines", 1, sure(90, range=500), structure=True, crew=3, crewed_by="Hands", hp=50)
    red = [ballista, unit("Hands", 3, hp=1), unit("Guards", 50, sure(1), hp=50)]
    result = run(red, unit("Archers", 99, sure(5, range=500), **FIRST), rounds=1)
    assert column(result, "target", "attack", unit="Archers") == ["Hands", "Guards"]
