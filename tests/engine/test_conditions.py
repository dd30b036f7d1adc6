import pytest

from tests.support import FIRST, LAST, column, lines, run, sure, swing, unit


def curse(condition, count=30, uses=1, keys=FIRST, **more):
    action = {"name": "Curse", "to_hit": "always", "condition": condition, "range": 60, "uses": uses} | more
    return unit(condition, count, action, hp=9000, **keys)


def volleys(result, **match):
    return [(entry["attacks"], entry.get("edge")) for entry in lines(result, "attack", **match)]


@pytest.mark.parametrize("system", ["proportional", "mob", "individual"])
def test_the_poisoned_make_their_own_volley_until_it_wears_off(system):
    result = run(curse("poisoned", rounds=2), unit("B", 100, swing()), rounds=3, system=system)
    for round_ in (1, 2):
        assert volleys(result, unit="B", round=round_) == [(70, None), (30, "disadvantage")]
    assert volleys(result, unit="B", round=3) == [(100, None)]


def test_rounds_are_the_victims_turns():
    result = run(curse("stunned", 100, keys=LAST, rounds=1), unit("B", 100, swing()), rounds=3)
    assert column(result, "round", "attack", unit="B") == [1, 3]


def test_each_batch_ends_at_its_own_time_and_new_cases_fall_on_the_healthy():
    result = run(curse("stunned", uses=2, rounds=2), unit("B", 100, swing()), rounds=4)
    assert column(result, "attacks", "attack", unit="B") == [70, 40, 70, 100]


def test_deaths_fall_in_proportion():
    red = [curse("poisoned"), unit("Axes", 10, sure(10), hp=9000, initiative=25)]
    result = run(red, unit("B", 100, swing(), target=["poisoned"], **LAST), rounds=5)
    assert volleys(result, unit="B", round=5) == [(35, None), (15, "disadvantage")]


def test_two_conditions_overlap_as_little_as_they_can():
    result = run([curse("poisoned", 80), curse("stunned", 30)], unit("B", 100, swing(), **LAST), rounds=1)
    assert volleys(result, unit="B") == [(70, "disadvantage")]


@pytest.mark.parametrize(("weapon", "edge"), [({}, "advantage"), ({"range": 60}, "disadvantage")])
def test_volleys_at_the_prone_are_split(weapon, edge):
    red = [curse("prone", 25), unit("A", 40, swing(**weapon), **LAST)]
    assert volleys(run(red, unit("B", 100, hp=900, **LAST), rounds=1), unit="A") == [(30, None), (10, edge)]


def test_the_paralysed_fail_dexterity_saves_and_take_critical_hits():
    blast = {"name": "Blast", "save": "dex", "dc": 5, "damage": "10", "hits_per_attack": 5}
    red = [
        curse("paralyzed", 100),
        unit("Mages", 2, blast, **LAST),
        unit("Thug", 1, swing(30, "1d1"), **LAST),
    ]
    result = run(red, unit("B", 100), rounds=1)
    assert column(result, "killed", unit="Mages") == [10]
    assert column(result, "damage_roll", unit="Thug") == [2]


def test_the_immune_are_left_alone():
    result = run(curse("poisoned"), unit("B", immune=["poisoned"]))
    assert (result.ending, [entry["cause"] for entry in result.log]) == ("stalemate", ["harmless"])


def test_save_ends():
    hold = {"name": "Hold", "save": "wis", "dc": 16, "condition": "paralyzed", "save_ends": True, "uses": 1}
    lengths = set()
    for seed in range(12):
        result = run(unit("A", 20, hold, hp=9000, **FIRST), unit("B", 1, sure()), seed=seed, rounds=40)
        saves = lines(result, "recover")
        assert [entry["d20"] >= 16 for entry in saves] == [False] * (len(saves) - 1) + [True]
        assert column(result, "round", "attack", unit="B")[0] == len(saves) + 1
        lengths.add(len(saves))
    assert len(lengths) > 3


def test_those_held_fast_do_not_move():
    result = run(curse("restrained", 60, rounds=2), unit("B", 100, sure(), distance=50), rounds=3)
    assert column(result, "round", "move", unit="B") == [3]


def test_every_part_that_was_not_needed_is_counted_as_spare():
    red = [curse("poisoned"), unit("Scout", 1, hp=1)]
    result = run(red, unit("B", 100, swing(30, range=60), target=["Scout"], **LAST), rounds=1)
    assert [(e["attacks"], e["spare"]) for e in lines(result, "attack", target="Scout")] == [(1, 99)]
