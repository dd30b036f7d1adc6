"""An event's `now` overrules the dice."""

import numpy as np
import pytest

import runner
from runner.problems import UserError
from runner.scenario.load import from_data
from tests.generate import generated, in_places, with_troops
from tests.support import FIRST, LAST, column, data, final, lines, many, run, scenario, sure, swing, unit

SHOT = sure(range=60)  # so that there is room for all
POST = unit("Post", 1, hp=10_000, **LAST)


def now(round_, name, **figures):
    return {"round": round_, "now": [{"unit": name} | figures]}


@pytest.mark.parametrize("standing", [1, 40, 95, 100])
def test_a_unit_fights_on_with_the_number_written_in(standing):
    levy, killer = unit("Levy", 100, SHOT, **FIRST), unit("Killer", 1, sure(10), hp=10_000, **LAST)
    result = run(levy, killer, events=[now(3, "Levy", standing=standing)], rounds=3, system="individual")
    assert final(result, "Killer").wounds == 100 + 99 + standing
    assert (final(result, "Levy").standing, final(result, "Levy").fallen) == (standing - 1, 101 - standing)


@pytest.mark.parametrize(("standing", "wounds"), [(4, 0), (5, 7)])
def test_the_wounded_are_the_first_to_go(standing, wounds):
    result = run(
        unit("Ogres", 5, wounds=7),
        POST | {"actions": [SHOT]},
        rounds=1,
        events=[now(1, "Ogres", standing=standing)],
    )
    assert final(result, "Ogres").wounds == wounds + 1


@pytest.mark.parametrize("how", ["kill", "rout", "retreat", "surrender"])
def test_a_unit_that_the_dice_took_out_comes_back(how):
    events = [{"round": 1, how: ["Levy"]}, now(2, "Levy", standing=30)]
    result = run(
        [unit("Levy", 50, SHOT, wounds=3), unit("Rest", 1, SHOT)],
        POST,
        events=events,
        rounds=2,
        system="individual",
    )
    levy = final(result, "Levy")
    assert (levy.fate, levy.standing, levy.fallen, levy.fled, levy.captured) == ("standing", 30, 20, 0, 0)
    assert final(result, "Post").wounds == 1 + 31


def test_one_who_was_still_to_come_is_there():
    late = unit("Late", 50, SHOT, arrives=9)
    result = run(
        [late, unit("Rest", 1, SHOT)],
        POST,
        events=[now(2, "Late", standing=20)],
        rounds=10,
        system="individual",
    )
    assert column(result, "round", "arrive") == [2]
    assert final(result, "Post").wounds == 10 + 9 * 20


def test_a_hero_has_the_hit_points_written_in():
    hero = unit("Hero", 1, SHOT, hp=50, death_saves=True)
    events = [now(1, "Hero", hp=0), now(2, "Hero", hp=12)]
    result = run([hero, unit("Rest", 1, SHOT)], POST, events=events, rounds=2)
    assert column(result, "fate", "leave") == ["down"]
    assert (final(result, "Hero").fate, final(result, "Hero").wounds) == ("standing", 38)


def test_nobody_standing_is_the_end_of_a_unit():
    result = run(unit("Levy", 50, SHOT), POST, events=[now(2, "Levy", standing=0)])
    assert (result.winner, result.rounds, final(result, "Levy").fallen) == ("Blue", 2, 50)


@pytest.mark.parametrize(
    ("limit", "has", "left"),
    [
        ({"uses": 5}, {}, {"left": {"blast": 2}}),
        ({"slot": 2}, {"slots": [0, 5]}, {"slots": [0, 2]}),
        ({"spends": "ki"}, {"pools": {"ki": 5}}, {"left": {"Ki": 2}}),
    ],
)
def test_what_was_spent_at_the_table_is_gone(limit, has, left):
    mage = unit("Mage", 1, sure(100, "Blast", **limit), **has)
    result = run(mage, POST, events=[now(1, "Mage", **left)], rounds=6)
    assert len(lines(result, "attack", action="Blast")) == 2


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"unit": "Levy", "standing": 101}, "has only 100 in all"),
        ({"unit": "Levy", "hp": 3}, "is not a lone creature"),
        ({"unit": "Post", "hp": 10_001}, "10,000 hit points at most"),
        ({"unit": "Post", "hp": 5, "standing": 0}, "disagree"),
        ({"unit": "Post", "slots": [1]}, "has no `slots`"),
        ({"unit": "Post", "left": {"ki": 1}}, "nothing called 'ki'"),
        ({"unit": "Post"}, "says nothing"),
    ],
)
def test_what_cannot_be_so_is_refused(figures, cause):
    with pytest.raises(UserError, match=cause):
        scenario(unit("Levy"), POST, events=[{"round": 1, "now": figures}])


def test_it_holds_in_every_battle_of_a_batch():
    sides = (
        [unit("Levy", 20, swing(), morale={"at": "10%", "dc": 15}), unit("Rest", 1, SHOT, hp=999)],
        unit("Orcs", 30, swing(), hp=99),
    )
    written = scenario(*sides, events=[now(4, "Levy", standing=15)], rounds=4)
    batch, at = many(written, 30), [each.name for each in written.units].index("Levy")
    alone = [runner.run(written, seed=seed) for seed in range(1, 31)]
    assert all(column(result, "standing", "event_now") == [15] for result in alone)
    assert np.array_equal(batch.standing[at], [final(result, "Levy").standing for result in alone])


@pytest.mark.parametrize("number", range(12))
def test_totals_add_up_whatever_the_dice_had_done(number):
    data = (generated, with_troops, in_places)[number % 3](number)
    units = [each for side in data["sides"] for each in side["units"] if "name" in each]
    half = [{"unit": each["name"], "standing": (each.get("count", 1) + 1) // 2} for each in units]
    result = runner.run(from_data(data | {"events": [*data.get("events", []), {"round": 3, "now": half}]}))
    assert runner.render(result)
    for end in result.units:
        assert min(end.standing, end.fallen, end.fled, end.captured, end.wounds) >= 0
        assert end.fate == "absent" or end.standing + end.fallen + end.fled + end.captured == end.start
    if result.rounds >= 3:
        assert column(result, "standing", "event_now") == [each["standing"] for each in half]


def test_all_that_is_written_in_is_listed_under_its_event_though_a_unit_falls_of_it():
    places = [{"name": "Gate", "next_to": {"Keep": 900}}, {"name": "Keep"}]
    event = {"round": 1, "now": [{"unit": "Trolls", "standing": 0}, {"unit": "Orcs", "standing": 4}]}
    foes = [unit("Trolls", 3, place="Gate"), unit("Orcs", 9, place="Keep")]
    fight = data(unit("Watch", 9, SHOT, place="Keep"), foes, rounds=1) | {"places": places, "events": [event]}
    page = runner.render(runner.run(from_data(fight))).split("### Round 1")[1]
    assert (
        page.index("**Orcs** had 4 left") < page.index("*Gate*") < page.index("The last of **Trolls** fell")
    )
