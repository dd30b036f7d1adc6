import pytest

from tests.support import FIRST, column, final, lines, sure, swing, unit

KILLS_10 = unit("A", 10, sure(10), hp=900, **FIRST)


@pytest.mark.parametrize(
    ("effect", "standing", "wounds"),
    [
        ({"damage": {"unit": "B", "amount": "25"}}, 98, 5),
        ({"damage": {"unit": "B", "amount": "25 fire"}}, 99, 2),
        ({"damage": {"unit": "B", "amount": "25", "hits": 8}}, 92, 0),
        ({"damage": {"unit": "B", "amount": "9"}, "heal": {"unit": "B", "amount": "4"}}, 100, 5),
        ({"kill": {"unit": "B", "count": 7}}, 93, 0),
    ],
)
def test_harm_and_healing(run, effect, standing, wounds):
    result = run(unit("A"), unit("B", resist=["fire"]), events=[{"round": 4} | effect])
    assert (final(result, "B").standing, final(result, "B").wounds) == (standing, wounds)


@pytest.mark.parametrize(
    ("effect", "winner", "ending"),
    [
        ({"kill": "Blue"}, "Red", "destroyed"),
        ({"rout": "B"}, "Red", "routed"),
        ({"retreat": "Red"}, "Blue", "retreated"),
        ({"win": "Blue"}, "Blue", "event"),
        ({"set": {"Blue.team": "Red"}}, "Red", "event"),
    ],
)
def test_events_that_end_the_battle(run, effect, winner, ending):
    result = run(KILLS_10, unit("B"), events=[{"when": {"unit": "B", "losses": "30%"}} | effect])
    assert (result.winner, result.ending, result.rounds) == (winner, ending, 3)


def test_events_that_trigger_each_other_happen_once_each(run):
    events = [
        {"when": {"falls": "C"}, "say": "third", "kill": "B", "arrive": "Late"},
        {"when": {"falls": "B"}, "say": "second", "kill": "C"},
        {"round": 2, "say": "first", "rout": "B"},
    ]
    result = run(unit("A"), [unit("B"), unit("C"), unit("Late", arrives="event")], events=events)
    assert [(e["round"], e["say"]) for e in lines(result, "event")] == [
        (2, "first"),
        (2, "second"),
        (2, "third"),
    ]
    assert column(result, "effect", "event_missed") == ["kill"]
    assert final(result, "Late").fate == "standing"


def test_a_side_waits_for_units_that_a_round_event_brings(run):
    result = run(
        KILLS_10, [unit("B", 10), unit("Late", 10, arrives="event")], events=[{"round": 5, "arrive": "Late"}]
    )
    assert column(result, "round", "attack") == [1, 5]


def test_set_changes_armour_and_cover(run):
    events = [{"round": 2, "set": {"B.ac": 15}}, {"round": 3, "set": {"Blue.cover": "half"}}]
    assert column(run(unit("A", 2, swing()), unit("B"), events=events, rounds=3), "against", "attack") == [
        10,
        15,
        17,
    ]


@pytest.mark.parametrize(
    ("setting", "killed"),
    [
        ({"B.frontage": 4}, 4),
        ({"Blue.frontage": 3}, 3),
        ({"B.exposed": 2}, 2),
        ({"B.rank": "rear"}, 0),
        ({"B.flying": True}, 0),
        ({"B.behind": "C"}, 0),
        ({"B.distance": 500}, 0),
        ({"B.retreat_at": "5%"}, 0),
        ({"B.team": "Red"}, 0),
        ({"A.target": ["C"]}, 0),
    ],
)
def test_set_takes_effect_from_its_round(run, setting, killed):
    result = run(
        KILLS_10 | {"target": ["B"]}, [unit("B"), unit("C")], events=[{"round": 2, "set": setting}], rounds=2
    )
    assert column(result, "killed", target="B", round=1) == [10]
    assert sum(column(result, "killed", target="B", round=2)) == killed


def test_set_gives_morale(run):
    result = run(KILLS_10, unit("B"), events=[{"round": 4, "set": {"B.morale": {"at": "10%", "dc": 21}}}])
    assert (result.ending, result.rounds) == ("routed", 4)


def test_two_alike_events_roll_their_own_dice(run):
    event = {"round": 1, "damage": {"unit": "B", "amount": "10d100"}}
    first, second = column(
        run(unit("A"), unit("B", 9999), events=[event, event]), "damage_roll", "event_damage"
    )
    assert first != second


@pytest.mark.parametrize(
    ("when", "round_"), [({"falls": "Blue"}, 10), ({"unit": "Blue", "losses": "50%"}, 5)]
)
def test_a_trigger_on_a_side_leaves_out_its_walls_and_those_it_would_bring(run, when, round_):
    blue = [unit("B"), unit("Late", arrives="event"), unit("Tower", 1, structure=True, hp=900)]
    result = run(KILLS_10 | {"target": ["B"]}, blue, events=[{"when": when, "arrive": "Late"}], rounds=12)
    assert column(result, "round", "arrive") == [round_]


def test_one_roll_falls_on_all_who_are_named(run):
    event = {"round": 1, "damage": {"unit": "Blue", "amount": "10d100"}}
    first, second = column(
        run(unit("A"), [unit("B"), unit("C")], events=[event]), "damage_roll", "event_damage"
    )
    assert first == second
