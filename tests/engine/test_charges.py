"""Charges, braced pikes and mounts. Blows never miss, so that each sum can be done by hand."""

import pytest

import runner
from runner.problems import UserError
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.support import FIRST, LAST, column, final, lines, run, scenario, sure, swing, unit

SYSTEMS = ["proportional", "mob", "individual"]


def riders(*actions, **keys):
    keys = {"charge": "5", "speed": 60, "hp": 1000} | keys
    return unit("Riders", 4, *(actions or [sure(2)]), **keys)


def foot(**keys):
    return unit("Foot", 10, sure(1), **{"hp": 1000} | keys)


def dealt(result, name="Riders"):
    rounds = range(1, result.rounds + 1)
    return [sum(column(result, "damage", "attack", unit=name, round=each)) for each in rounds]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("order", [FIRST, LAST])
def test_without_distances_the_first_blow_is_a_charge(system, order):
    result = run(riders(**order), foot(), rounds=3, system=system)
    assert dealt(result) == [4 * 7, 4 * 2, 4 * 2]
    assert "(charging)" in runner.render(result)


def test_a_charge_adds_to_one_attack_and_stacks_with_martial_advantage():
    result = run(riders(sure(2, attacks=3), martial_advantage="10"), foot(), rounds=2)
    assert dealt(result) == [4 * (6 + 5 + 10), 4 * (6 + 10)]


@pytest.mark.parametrize(
    ("keys", "enemy", "damage"),
    [
        ({"distance": 50} | FIRST, {}, [28, 8]),
        ({"distance": 150} | FIRST, {"speed": 0}, [0, 28]),
        ({"distance": 0} | LAST, {}, [8, 8]),  # caught standing
        ({"distance": 10, "speed": 30} | FIRST, {}, [8, 8]),  # 15 ft back and 20 ft on is 35
        ({"distance": 10, "speed": 35} | FIRST, {}, [28, 8]),
        ({"surprised": True} | FIRST, {}, [0, 8]),
        ({"speed": 0} | FIRST, {}, [8, 8]),
        ({"arrives": 2} | FIRST, {"distance": 0}, [0, 28]),
    ],
)
def test_what_counts_as_a_run(keys, enemy, damage):
    assert dealt(run(riders(**keys), foot(**enemy), rounds=2)) == damage


def test_drawing_back_is_told():
    result = run(riders(distance=10, **FIRST), foot(), rounds=2)
    assert column(result, "feet", "draw_back") == [20]
    assert "drew back for a run of 20 ft" in runner.render(result)


def test_it_charges_with_the_lesser_weapon_and_then_takes_up_the_better():
    armed = riders(sure(4, "Axe"), sure(2, "Horns"), charge={"with": "horns", "damage": 5})
    assert column(run(armed, foot(), rounds=2), "action", "attack", unit="Riders") == ["Horns", "Axe"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_those_knocked_down_are_trampled(system):
    charge = {"with": "Blow", "dc": 30, "then": "Stomp"}
    armed = riders(sure(2), sure(9, "Stomp", charge_only=True), charge=charge, **FIRST)
    result = run(armed, foot(), rounds=2, system=system)
    knocked = sum(filter(None, column(result, "afflicted", unit="Riders")))
    # Blows one by one all fall on the same wounded creature.
    assert knocked == 4 if system == "proportional" else 1 <= knocked <= 4
    assert dealt(result) == [4 * 2 + knocked * 9, 4 * 2]
    assert column(result, "creatures", "stand_up") == [knocked]
    assert "DC 30" in runner.render(result).partition("Round by round")[2]


def test_all_who_charge_a_lone_creature_trample_it_with_advantage():
    armed = riders(
        sure(2), swing(name="Stomp", charge_only=True), charge={"dc": 30, "then": "Stomp"}, **FIRST
    )
    (stomp,) = lines(run(armed, unit("Ogre", 1, hp=1000), rounds=1), "attack", action="Stomp")
    assert (stomp["attacks"], stomp["edge"], stomp["cost"]) == (4, "advantage", "bonus action")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("size", "points"), [("medium", 4), ("large", 10)])
def test_pikes_strike_first_with_double_dice_and_spoil_the_charge(system, size, points):
    pikes = unit("Pikes", 10, sure("3d1+1"), hp=1000, brace=True)
    result = run(riders(size=size, **FIRST), pikes, rounds=2, system=system)
    first = lines(result, "attack")[0]
    assert (first["unit"], first["cost"], first["damage"]) == ("Pikes", "reaction", points * 7)
    assert dealt(result) == [8, 8]
    assert len(lines(result, cost="reaction")) == 1


def test_those_who_die_on_the_pikes_do_not_strike():
    result = run(riders(hp=5, **FIRST), unit("Pikes", 3, sure(5), hp=1000, brace=True), rounds=1)
    assert column(result, "attacks", "attack", unit="Riders") == [1]
    result = run(riders(hp=5, **FIRST), unit("Pikes", 9, sure(5), brace=True))
    assert (result.winner, final(result, "Pikes").wounds, lines(result, unit="Riders", kind="attack")) == (
        "Blue",
        0,
        [],
    )


@pytest.mark.parametrize(("keys", "pikes"), [({"flanks": True}, {}), ({}, {"surprised": True})])
def test_pikes_taken_unready_are_ridden_down(keys, pikes):
    result = run(riders(**keys, **FIRST), foot(brace=True, **pikes), rounds=1)
    assert dealt(result) == [28]
    assert not lines(result, cost="reaction")


def built(**keys):
    return scenario({"name": "Horse", "count": 10} | keys, foot()).units[1]


def test_a_rider_and_its_mount_are_one_creature():
    """A knight has 52 hp, AC 18 and two greatsword attacks; a warhorse 19 hp and 60 ft."""
    knights = built(creature="knight", mount="warhorse")
    assert (knights.hp, knights.ac, knights.speed, knights.size, knights.spacing) == (71, 18, 60, "large", 10)
    routine = next(action.multiattack for action in knights.actions if action.multiattack)
    assert routine == ("Greatsword", "Greatsword", "Hooves (Warhorse)")
    assert [(each.with_, each.dc) for each in knights.charge] == [("Hooves (Warhorse)", 14)]
    assert built(creature="guard", mount="griffon").flying
    assert built(creature="guard", mount="warhorse", speed=40).speed == 40


def test_a_record_mounts_nobody_twice():
    first = scenario({"creature": "guard", "count": 9, "mount": "warhorse", "charge": "1d6"}, foot())
    assert to_data(from_data(to_data(first))) == to_data(first)
    assert len(first.units[1].charge) == 2


def test_a_creature_given_other_actions_loses_the_charge_of_the_old_ones():
    assert built(creature="elephant", actions=[sure()]).charge == ()
    assert [action.name for action in built(creature="elephant", charge="none").actions] == ["Gore"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"charge": {"with": "Lance", "damage": 2}}, "no melee attack called 'Lance'"),
        ({"charge": {"feet": 30}}, "does nothing"),
        ({"charge": {"damage": 2, "then": "Spear"}}, "Add `dc`"),
        ({"brace": True, "actions": [sure(range=60)]}, "no melee attack"),
        ({"add_actions": [sure(charge_only=True)]}, "never be used"),
        ({"charge": [{"with": "Spear", "damage": 2}, {"with": "spear", "dc": 12}]}, "second charge"),
        ({"mount": "warhorze"}, "Warhorse"),
    ],
)
def test_mistakes_are_named(keys, words):
    with pytest.raises(UserError, match=words):
        built(creature="guard", **keys)


@pytest.mark.parametrize(
    ("creature", "figures"),
    [
        ("centaur", ("Pike", "3d6 piercing", None, None, 30)),
        ("lion", ("Claw", "None", 13, "Bite", 20)),
        ("elephant", ("Gore", "None", 12, "Stomp", 20)),
        ("minotaur", ("Gore", "2d8 piercing", 14, None, 10)),
    ],
)
def test_built_in_creatures_have_the_charges_of_their_stat_blocks(creature, figures):
    (charge,) = built(creature=creature).charge
    assert (charge.with_, str(charge.damage), charge.dc, charge.then, charge.feet) == figures
