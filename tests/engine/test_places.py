"""Battles in several places."""

import copy
import json
import random
from collections import defaultdict
from functools import cache

import numpy as np
import pytest

import runner
from runner.engine.result import Ending
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.generate import generated, in_places
from tests.support import FIRST, LAST, column, data, final, lines, many, sure, swing, unit

TOWN = [
    {"name": "Gate", "next_to": {"Market": 300}},
    {"name": "Market", "next_to": {"Keep": 200}},
    {"name": "Keep"},
]
FIREBALL = {
    "name": "Fireball",
    "save": "dex",
    "dc": 40,
    "damage": "3 fire",
    "area": "20 ft radius",
    "range": 150,
}
HOLD = {"orders": "hold"}


@pytest.fixture(params=["proportional", "mob", "individual"])
def run(request):
    def fight(*sides, places=TOWN, **keys):
        return runner.run(from_data(data(*sides, system=request.param, **keys) | {"places": places}))

    return fight


def post(name, place, **keys):
    return unit(name, 2, **{"hp": 9000, "place": place, "speed": 0} | keys)


def rounds(result, kind, **match):
    return column(result, "round", kind, **match)


def test_areas_and_healing_stay_in_their_place(run):
    cleric = unit("Cleric", 1, {"name": "Cure", "heal": "9"}, place="Keep", **HOLD)
    result = run(
        unit("Mage", 1, FIREBALL, place="Gate"), [post("Near", "Gate"), post("Far", "Keep"), cleric], rounds=2
    )
    assert (set(column(result, "target", "save")), lines(result, "heal")) == ({"Near"}, [])


def test_a_reserve_marches_at_its_own_pace_to_the_fight(run):
    result = run(unit("Reserve", 9, sure(), place="Keep", speed=25), post("Foe", "Gate"), rounds=12)
    assert column(result, "to", "set_out") == ["Market", "Gate"]
    # 495 ft to within reach, at 50 a round: 450 in 9, then 25 and 20 with no time to strike.
    assert (rounds(result, "reach")[0], rounds(result, "attack")[0]) == (4, 11)


def test_a_unit_told_to_hold_stays_and_shoots_next_door_if_it_can(run):
    archers = unit("Archers", 9, swing(range="150/600"), place="Market", **HOLD)
    result = run([archers, unit("Foot", 9, sure(), place="Market", **HOLD)], post("Foe", "Gate"), rounds=1)
    assert [(entry["unit"], entry["why"]) for entry in result.log] == [("Archers", ["long_range"])]
    assert run(archers | {"place": "Keep"}, post("Foe", "Gate")).ending == "stalemate"


def test_archers_with_a_neighbour_in_normal_range_do_not_march(run):
    archers = unit("Archers", 9, sure(range=200), place="Keep")
    assert column(run(archers, post("Foe", "Market"), rounds=1), "kind") == ["attack"]
    assert column(run(archers | {"place": "Gate"}, post("Foe", "Market"), rounds=1), "kind")[0] == "set_out"


def test_a_route_comes_before_the_nearest_fight_and_a_target_before_other_enemies(run):
    riders = unit("Riders", 9, sure(), place="Market", speed=500)
    foes = [post("Near", "Keep"), post("Far", "Gate")]
    assert column(run(riders, foes, rounds=1), "to", "set_out") == ["Keep"]
    assert column(run(riders | {"route": "Gate"}, foes, rounds=1), "to", "set_out") == ["Gate"]
    assert column(run(riders | {"target": "Far"}, foes, rounds=1), "to", "set_out") == ["Gate"]


def test_a_wall_or_an_enemy_stops_a_march_and_fliers_pass_over(run):
    raiders = unit("Raiders", 2, sure(5), place="Gate", route="Keep")
    wall = unit("Wall", 1, hp=30, structure=True, place="Gate")
    assert rounds(run(raiders, [wall, post("Lord", "Keep")], rounds=5), "set_out") == [4]
    assert not lines(run(raiders, [post("Watch", "Gate"), post("Lord", "Keep")], rounds=5), "set_out")
    blue = [wall, post("Watch", "Gate"), post("Crowd", "Market"), post("Lord", "Keep")]
    assert set(column(run(raiders | {"flying": True}, blue, rounds=12), "target", "attack")) == {"Lord"}


def test_enemies_on_one_road_meet(run):
    result = run(unit("A", 9, sure(), place="Gate"), unit("B", 9, sure(), place="Market"))
    assert (len(lines(result, "set_out")), result.ending) == (1, "destroyed")


def test_those_who_come_upon_a_melee_take_it_in_the_flank(run):
    riders = unit("Riders", 4, swing(), place="Market", speed=300, target="Archers", arrives=2, hp=900)
    blue = [post("Line", "Gate"), post("Archers", "Gate", rank="rear")]
    result = run([riders, unit("Foot", 4, sure(), place="Gate")], blue, rounds=3)
    assert [(e["target"], e.get("why")) for e in lines(result, "attack", unit="Riders")] == [
        ("Archers", ["flank"]),
        ("Archers", None),
    ]
    alone = lines(run(riders, blue, rounds=3), "attack")
    assert {(e["target"], e.get("why")) for e in alone} == {("Line", None)}


def test_a_unit_falls_back_once_and_leaves_its_cover(run):
    watch = unit("Watch", 10, place="Gate", falls_back_to="Market", cover="half", **LAST)
    result = run(unit("Orcs", 5, swing(50, 10), place="Gate", speed=25), watch, rounds=30)
    (left,) = lines(result, "set_out", unit="Watch")
    assert (left["to"], left["falling_back"], final(result, "Watch").fate) == ("Market", True, "destroyed")
    assert set(column(result, "against", "attack", place="Gate")) == {12}
    assert set(column(result, "against", "attack", place="Market")) == {10}


def test_a_unit_that_breaks_falls_back_and_flees_the_second_time(run):
    watch = unit("Watch", 50, place="Gate", falls_back_to="Market", morale={"at": "1%", "dc": 30})
    result = run(unit("Orcs", 2, sure(10), place="Gate", **FIRST), watch)
    assert column(result, "place", "morale") == ["Gate", "Market"]
    assert final(result, "Watch").fate == "routed"


def test_friends_from_inside_shelter_behind_the_wall_and_enemies_are_past_it(run):
    wall = unit("Wall", 1, hp=9000, structure=True, place="Gate")
    watch, orcs = post("Watch", "Gate", behind="Wall"), unit("Orcs", 2, sure(), place="Gate")
    result = run(orcs, [wall, watch, unit("Reserve", 9, sure(), place="Market")], rounds=9)
    assert set(column(result, "target", "attack")) == {"Wall"}
    events = [{"round": 1, "set": {"Spies.place": "Market"}}]
    result = run(
        [orcs, unit("Spies", 2, sure(), place="Gate", **LAST)], [wall, watch], rounds=9, events=events
    )
    assert set(column(result, "target", "attack", unit="Spies")) == {"Watch"}


def test_one_behind_serves_at_any_gate(run):
    walls = [unit(f"{place} wall", 1, hp=9000, structure=True, place=place) for place in ("Gate", "Keep")]
    result = run(
        unit("Orcs", 2, sure(), place="Keep"), [*walls, post("Party", "Keep", behind="Gate wall")], rounds=1
    )
    assert column(result, "target") == ["Keep wall"]


def test_a_frontage_is_counted_in_each_place(run):
    places = [{"name": "Gate", "frontage": 3}, {"name": "Keep"}]
    red = [unit(f"At {place}", 50, sure(), place=place) for place in ("Gate", "Keep")]
    blue = {"frontage": 5, "units": [post("A", "Gate"), post("B", "Keep")]}
    result = run(red, blue, places=places, rounds=1)
    assert {entry["place"]: entry["attacks"] for entry in result.log} == {"Gate": 3, "Keep": 5}


def test_a_side_wins_by_taking_a_place_and_events_wait_on_it(run):
    raiders = {"must_take": "Market", "units": [unit("Raiders", 9, sure(), place="Gate")]}
    events = [{"when": {"taken": "Market", "by": "Red"}, "say": "Bells."}]
    result = run(raiders, post("Lord", "Keep"), events=events)
    assert (result.winner, result.ending, result.rounds, rounds(result, "event")) == ("Red", "taken", 5, [5])
    assert "**Red won** in round 5, by taking the Market." in runner.render(result)
    assert [muster.held_by for muster in result.musters[4:]] == [
        ("Red", "Blue", "Blue"),
        ("Red", "Blue", "Red"),
    ]


def test_a_side_loses_with_the_place_that_it_must_hold(run):
    town = {"must_hold": "Market", "hold_until": 6, "units": [post("Lord", "Keep")]}
    raiders = unit("Raiders", 9, sure(), place="Gate")
    assert (run(raiders, town).winner, run(raiders | {"speed": 20}, town).winner) == ("Red", "Blue")


def test_an_event_sends_a_unit_marching(run):
    events = [{"round": 3, "set": {"Reserve.route": "Market"}}]
    result = run(unit("Reserve", 9, place="Keep", **HOLD), post("Foe", "Gate"), events=events)
    assert (rounds(result, "set_out"), result.musters[-1].place[1]) == ([3], "Market")


def test_attackers_told_to_assault_do_so(run):
    hobgoblins = unit("A", 9, sure(5, "Longbow", range=300), sure(4, "Sword"), place="Gate", distance=125)
    assert not lines(run(hobgoblins, post("B", "Gate"), rounds=4), "move")
    result = run(hobgoblins | {"orders": "assault"}, post("B", "Gate"), rounds=4)
    assert column(result, "action", "attack") == ["Longbow", "Sword", "Sword"]


def test_skirmishers_who_are_faster_are_never_caught(run):
    riders = unit("Riders", 5, sure(1, "Bow", range="80/320"), sure(9, "Sabre"), place="Gate", speed=60)
    foot = unit("Foot", 20, sure(9), place="Gate", distance=100)
    result = run(riders | {"orders": "skirmish"}, foot)
    assert (result.winner, set(column(result, "action", "attack"))) == ("Red", {"Bow"})
    assert run(riders, foot).winner == "Blue"


def test_a_flier_that_skirmishes_stays_aloft(run):
    harpies = unit("Harpies", 5, sure(1, "Bow", range=80), sure(9, "Claws"), place="Gate", flying=True)
    result = run(harpies | {"orders": "skirmish"}, unit("Foot", 20, sure(9), place="Gate"))
    assert (set(column(result, "action", "attack")), lines(result, "move")) == ({"Bow"}, [])


def alone(number, place):
    """A generated battle of two sides, with nothing that concerns a side as a whole."""
    fight = json.loads(
        json.dumps(generated(number)).replace('"Red ', f'"{place} R').replace('"Blue ', f'"{place} B')
    )
    sides = [{"name": side["name"], "units": side["units"]} for side in fight["sides"][:2]]
    for each in (each for side in sides for each in side["units"]):
        for key in ("target", "arrives"):
            each.pop(key, None)
    return {"rules": generated(0)["rules"] | {"max_rounds": 8}, "sides": sides}


@pytest.mark.parametrize("number", range(0, 30, 2))
def test_places_with_no_way_between_them_are_separate_battles(number):
    apart = {"East": alone(number, "East"), "West": alone(number + 1, "West")}
    sides = [
        {
            "name": name,
            "units": [
                each | {"place": place}
                for place, fight in apart.items()
                for each in fight["sides"][n]["units"]
            ],
        }
        for n, name in enumerate(["Red", "Blue"])
    ]
    both = from_data(apart["East"] | {"sides": sides, "places": [{"name": place} for place in apart]})
    together, names = many(both, 20), [each.ref for each in both.units]
    for fight in map(from_data, apart.values()):
        separately, rows = many(fight, 20), [names.index(each.ref) for each in fight.units]
        for figure in ("standing", "fled", "wounds"):
            assert np.array_equal(getattr(together, figure)[rows], getattr(separately, figure))


def test_the_battle_ends_when_no_enemies_can_meet(run):
    red = [unit("Strong", 9, sure(99), place="Gate"), unit("Weak", 1, place="Keep")]
    blue = [unit("Frail", 1, place="Gate"), unit("Mighty", 9, sure(99), place="Keep")]
    result = run(red, blue, places=[{"name": "Gate"}, {"name": "Keep"}])
    assert (result.winner, result.ending, result.rounds) == (None, "divided", 1)


@cache
def fought(number):
    return runner.run(from_data(in_places(number)), seed=number)


NUMBERS = range(50)


@pytest.mark.parametrize("number", NUMBERS)
def test_nobody_is_in_two_places_or_strikes_out_of_reach(number):
    result = fought(number)
    units = {each.name: each for each in result.scenario.units}
    where = {name: each.place for name, each in units.items()}
    roads = {(place.name, other): feet for place in result.scenario.places for other, feet in place.next_to}
    for entry in (entry for entry in result.log if "unit" in entry):
        here = where[entry["unit"]]
        assert entry["place"] == here
        if entry["kind"] == "set_out":
            assert (here, entry["to"]) in roads
            where[entry["unit"]] = entry["to"]
        elif "target" in entry and (there := where[entry["target"]]) != here:
            action = next(each for each in units[entry["unit"]].actions if each.name == entry["action"])
            assert entry["kind"] != "heal" and not entry.get("melee")
            assert roads[here, there] <= (action.range.long if action.range else 60)
    assert list(where.values()) == list(result.musters[-1].place)


@pytest.mark.parametrize("number", NUMBERS)
def test_nobody_travels_faster_than_its_speed(number):
    result, gone = fought(number), defaultdict(int)
    speed = {each.name: each.speed for each in result.scenario.units}
    roads = {(place.name, other): feet for place in result.scenario.places for other, feet in place.next_to}
    last = {}
    for entry in result.log:
        if entry["kind"] in ("move", "march"):
            gone[entry["unit"], entry["round"]] += entry["feet"]
            assert gone[entry["unit"], entry["round"]] <= 2 * speed[entry["unit"]]
        elif entry["kind"] == "set_out":
            turned_back = last.get(entry["unit"]) == entry["to"]
            assert turned_back or entry["feet"] >= roads[entry["place"], entry["to"]]
            last[entry["unit"]] = entry["place"]


@pytest.mark.parametrize("number", NUMBERS[:25])
def test_the_batch_the_file_order_and_the_record_change_nothing(number):
    result, shuffled = fought(number), copy.deepcopy(in_places(number))
    batch = many(result.scenario, 12, first_seed=number)
    assert (Ending(batch.ending[0]).name.lower(), batch.rounds[0]) == (result.ending, result.rounds)
    assert batch.standing[:, 0].tolist() == [each.standing for each in result.units]
    random.Random(number).shuffle(shuffled["places"])
    assert runner.render(runner.run(from_data(shuffled), number)) == runner.render(result)
    assert from_data(json.loads(json.dumps(to_data(result.scenario)))) == result.scenario


def test_the_generated_battles_march():
    kinds = {entry["kind"] for number in NUMBERS for entry in fought(number).log}
    assert kinds >= {"set_out", "march", "reach", "taken"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"place": "Markt"}, "There is no place called 'Markt'. Did you mean 'Market'?"),
        ({}, "'A' is in none of the `places`."),
        ({"place": "Gate", "route": ["Isle"]}, "There is no way for 'A' from 'Gate' to 'Isle'."),
        ({"place": "Gate", "falls_back_to": "Keep", "speed": 0}, "'A' has no speed"),
    ],
)
def test_mistakes_are_named(change, message):
    with pytest.raises(runner.UserError) as raised:
        from_data(data(unit("A", **change), post("B", "keep")) | {"places": [*TOWN, {"name": "Isle"}]})
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("places", "message"),
    [
        ([], "List it under the scenario's `places`."),
        ([{"name": "Keep"}, {"name": "keep"}], "There are two places called 'keep'."),
        ([{"name": "Keep", "next_to": {"Keep": 5}}], "cannot be next to itself"),
        (
            [{"name": "Keep", "next_to": {"Gate": 5}}, {"name": "Gate", "next_to": {"Keep": "9 ft."}}],
            "both 5 and 9 feet",
        ),
        ([{"name": "Keep", "held_by": "Bleu"}], "Did you mean 'Blue'?"),
    ],
)
def test_mistakes_in_the_places_are_named(places, message):
    with pytest.raises(runner.UserError) as raised:
        from_data(data(post("A", "Keep"), post("B", "Keep")) | {"places": places})
    assert message in str(raised.value)


def test_those_told_to_hold_do_not_run_out_at_an_enemy_who_is_coming(run):
    pikes = unit("Pikes", 50, sure(), hp=900, place="Gate", **HOLD, **FIRST)
    attackers = [unit("Spears", 50, sure(), hp=900), unit("Bows", 50, sure(range=300), hp=900, distance=300)]
    result = run(pikes, {"units": attackers, "place": "Gate", "distance": 240, "orders": "assault"}, rounds=3)
    assert lines(result, "attack", target="Pikes") and not lines(result, "move", unit="Pikes")


@pytest.mark.parametrize(
    ("doors", "raiders", "shots"), [(1, {}, False), (0, {}, True), (1, {"flying": True}, True)]
)
def test_a_shut_gate_hides_the_town_and_its_besiegers_from_each_other(run, doors, raiders, shots):
    bow = sure(1, range=900)
    town = [
        unit("Doors", doors, structure=True, hp=9000, place="Gate"),
        unit("Watch", 9, bow, hp=900, place="Market", **HOLD),
    ]
    result = run(town, unit("Raiders", 9, bow, hp=900, place="Gate", **HOLD, **raiders), rounds=1)
    assert bool(lines(result, "attack", unit="Watch")) == shots
    assert bool(lines(result, "attack", target="Watch")) == shots


@pytest.mark.parametrize(
    ("keys", "leaves"), [({}, False), ({"orders": "assault"}, True), ({"target": ["Raiders"]}, True)]
)
def test_those_in_a_place_that_must_be_held_leave_it_only_when_told(run, keys, leaves):
    town = {"must_hold": "Keep", "units": [unit("Guard", 9, sure(), place="Keep", **keys)]}
    result = run(town, unit("Raiders", 9, sure(), place="Gate", **HOLD), rounds=1)
    assert bool(lines(result, unit="Guard", kind="set_out")) == leaves


def mauled(run, **keys):
    watch = unit("Watch", 10, place="Gate", falls_back_to="Market", morale={"dc": 99}, **LAST | keys)
    events = [{"round": 1, "kill": {"unit": "Watch", "count": 6}}]
    return run(post("Host", "Gate"), watch, events=events, rounds=2)


def test_falling_back_answers_the_losses_that_caused_it(run):
    result = mauled(run)
    assert column(result, "falling_back", "set_out") == [True]
    assert (final(result, "Watch").standing, lines(result, "morale")) == (4, [])


def test_those_who_surrender_do_not_first_fall_back(run):
    result = mauled(run, surrender_at="60%")
    assert (final(result, "Watch").captured, lines(result, "set_out")) == (4, [])


@pytest.mark.parametrize(
    ("army", "ours", "theirs", "taken"),
    [
        (0, {}, {}, True),
        (1, {}, {}, False),
        (1, {"must_take": "Gate"}, {}, True),
        (1, {}, {"must_hold": "Gate"}, True),
    ],
)
def test_fliers_take_a_shut_gate_unless_it_is_keeping_their_army_out(run, army, ours, theirs, taken):
    red = [post("Wyverns", "Gate", flying=True, arrives=2), *[post("Host", "Gate")] * army]
    blue = [post("Doors", "Gate", structure=True), post("Lord", "Keep")]
    result = run({"units": red} | ours, {"units": blue} | theirs, rounds=3)
    assert column(result, "round", "taken", place="Gate") == [2] * taken


def test_the_winners_end_with_the_places_of_a_team_that_has_nobody_left():
    town = {"name": "Town", "units": [unit("Watch", 2, sure(), place="Square", orders="hold")]}
    host = {"name": "Host", "units": [unit("Bows", 50, sure(9, range=600), place="Gate", speed=0)]}
    places = [{"name": "Gate", "next_to": {"Square": 100}}, {"name": "Square"}]
    scenario = from_data({"places": places, "sides": [town, host]})
    outcomes = many(scenario, 5)
    assert (outcomes.winner == scenario.teams.index("Host")).all()
    assert (outcomes.holder == outcomes.winner).all()
    result = runner.run(scenario)
    assert result.musters[-1].held_by == ("Host", "Host")
    assert "| by Host at the battle's end | Host " in runner.render(result)
