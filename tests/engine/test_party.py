"""Bonus actions, slots, pools and reactions, against sums worked out from the rules."""

import re
from itertools import product
from math import comb

import numpy as np
import pytest

import runner
from runner.rules import parrying
from runner.scenario.load import from_data
from tests.engine.test_state import assert_same, skip_nothing
from tests.generate import with_heroes
from tests.support import FIRST, LAST, column, final, lines, many, run, scenario, sure, swing, unit

SYSTEMS = ["proportional", "mob", "individual"]
SHIELD = {"name": "Shield", "ac": 5, "until_next_turn": True, "slot": 1}
PARRY = {"name": "Parry", "ac": 2, "against": "melee"}
DODGE = {"name": "Uncanny Dodge", "reduce": "half"}
WORD = {"name": "Word", "heal": "3", "slot": 1, "upcast": "2", "range": 60}


def post(**keys):
    return unit("Post", 1, **{"hp": 9000} | keys)


def wizard(*actions, **keys):
    return unit("Wizard", 1, sure(6, "Cantrip", range=120), *actions, **{"slots": [2, 1, 1]} | keys)


def mean_wounds(fight, name, runs=40_000):
    return many(fight, runs).wounds[[each.name for each in fight.units].index(name)].mean()


def test_spells_share_the_slots_and_gain_from_higher_ones():
    result = run(wizard(sure(10, "Bolt", slot=1, upcast="3", range=120)), post(), rounds=5)
    assert column(result, "damage") == [16, 13, 10, 10, 6]
    assert column(result, "slot") == [3, 2, 1, 1, None]
    assert final(result, "Wizard").uses_left == {"level 1 slots": 0, "level 2 slots": 0, "level 3 slots": 0}
    assert "with Bolt (level 3 slot)" in runner.render(result)


def test_a_spell_that_gains_nothing_takes_the_lowest_slot_that_will_do():
    result = run(wizard(sure(10, "Bolt", slot=2, range=120)), post(), rounds=3)
    assert column(result, "slot") == [2, 3, None]


def test_a_higher_slot_may_buy_attacks_or_targets():
    darts = sure(4, "Darts", attacks=3, slot=1, upcast={"attacks": 1}, range=120)
    assert column(run(wizard(darts), post(), rounds=3), "damage") == [20, 16, 12]
    chain = sure(20, "Chain", slot=1, upcast={"targets": 1}, range=120)
    assert column(run(wizard(chain), unit("Orcs", 50, hp=20), rounds=3), "killed") == [3, 2, 1]


def test_no_higher_slot_goes_on_damage_that_the_target_cannot_take():
    result = run(wizard(sure(14, "Bolt", slot=1, upcast="3", range=120)), unit("Orcs", 9, hp=17), rounds=1)
    assert column(result, "slot") == [2]


@pytest.mark.parametrize("distance", [0, 140])
@pytest.mark.parametrize(("goblins", "cast"), [(1, False), (8, True)])
def test_nobody_wastes_a_slot_on_one_goblin(goblins, cast, distance):
    ball = {"name": "Ball", "save": "dex", "dc": 15, "damage": "8d6", "area": "20 ft radius", "range": 150}
    result = run(wizard(ball | {"slot": 3}), unit("Goblins", goblins, hp=7, distance=distance))
    assert bool(lines(result, action="Ball")) == cast


def test_a_slot_is_spent_on_one_goblin_if_nothing_else_will_do_or_tactics_say_so():
    bolt = sure(10, "Bolt", slot=1, range=120)
    assert column(run(unit("Wizard", 1, bolt, slots=[1]), unit("Goblin", 1, hp=7)), "slot", "attack") == [1]
    assert column(run(wizard(bolt, tactics=["Bolt"]), unit("Goblin", 1, hp=7)), "slot", "attack") == [1]


def test_a_turn_has_one_spell_with_a_slot():
    quick = [sure(9, "Quick", slot=1, range=60)]
    result = run(wizard(sure(20, "Bolt", slot=3, range=60), bonus_actions=quick), post(), rounds=2)
    assert column(result, "action") == ["Bolt", "Cantrip", "Quick"]


def test_a_healer_raises_the_fallen_before_it_casts_anything_else():
    cleric = wizard(sure(20, "Bolt", slot=2, range=60), slots=[0, 2], bonus_actions=[WORD])
    hero = unit("Hero", 1, sure(), hp=30, death_saves=True, **LAST)
    fell = {"round": 1, "damage": {"unit": "Hero", "amount": "30"}}
    result = run([cleric, hero], post(), rounds=1, events=[fell])
    assert column(result, "action", unit="Wizard") == ["Word", "Cantrip"]
    assert column(result, "healed", "heal") == [3 + 2]


def test_actions_share_a_pool_at_their_own_prices():
    monk = unit(
        "Monk", 1, sure(9, "Palm", spends="2 Ki"), sure(4, "Foot", spends="ki"), sure(), pools={"ki": 5}
    )
    result = run(monk, post(), rounds=4)
    assert column(result, "action") == ["Palm", "Palm", "Foot", "Blow"]
    assert final(result, "Monk").uses_left == {"ki": 0}


def test_a_bonus_multiattack_stops_when_its_pool_is_empty():
    flurry = {"name": "Flurry", "multiattack": ["Blow", "Blow"], "spends": "ki"}
    result = run(unit("Monk", 1, sure(5), pools={"ki": 2}, bonus_actions=[flurry]), post(), rounds=4)
    assert final(result, "Post").wounds == 5 * (4 + 2 * 2)


def test_a_parry_turns_one_narrow_hit_a_round():
    # +5 against AC 15 hits on 10 to 20. A parry turns a 10 or an 11, if either attack rolls one.
    fight = scenario(unit("Orc", 1, swing(5, 10, attacks=2)), post(ac=15, reactions=[PARRY]), rounds=1)
    assert mean_wounds(fight, "Post") == pytest.approx(10 * (2 * 0.55 - (1 - 0.9**2)), abs=0.12)
    archer = scenario(unit("Orc", 1, swing(5, 10, range=60)), post(ac=15, reactions=[PARRY]), rounds=1)
    assert mean_wounds(archer, "Post") == pytest.approx(5.5, abs=0.12)


def test_a_shield_lasts_until_its_next_turn_and_takes_a_slot_only_when_it_helps():
    orcs = [unit(name, 1, swing(5, 30, attacks=2), **FIRST) for name in ("Orc", "Ogre")]
    fight = scenario(orcs, post(ac=15, hp=150, slots=[1], reactions=[SHIELD], **LAST), rounds=1)
    assert mean_wounds(fight, "Post") == pytest.approx(4 * 0.3 * 30, abs=0.5)
    for result in (runner.run(fight, seed) for seed in range(20)):
        narrow = any(10 <= blow["d20"] < 15 for rolls in column(result, "rolls", "attack") for blow in rolls)
        assert final(result, "Post").uses_left == {"level 1 slots": 1 - narrow}
        assert len(lines(result, "react")) == narrow


@pytest.mark.parametrize("system", SYSTEMS)
def test_uncanny_dodge_halves_one_hit_a_round(system):
    archers = unit("Archers", 30, swing(50, 9, range=60), **FIRST)
    plain, dodged = (
        run(archers, post(reactions=r), rounds=2, system=system) for r in ([DODGE | {"uses": 0}], [DODGE])
    )
    assert final(plain, "Post").wounds - final(dodged, "Post").wounds == 2 * (9 - 4)
    assert "used Uncanny Dodge against Archers (reaction): a hit for 9 did 4." in runner.render(dodged)


@pytest.mark.parametrize("system", ["proportional", "mob"])
@pytest.mark.parametrize(("knights", "each", "bonus"), [(10, 4, 2), (4, 4, 1), (3, 8, 0)])
def test_a_unit_parries_as_much_of_a_volley_as_it_has_reactions_for(system, knights, each, bonus):
    # Each point of AC turns 4 of 80 attacks, or 8 of 160.
    orcs = unit("Orcs", 20, swing(5, 1, attacks=each))
    result = run(orcs, unit("Knights", knights, ac=15, hp=500, reactions=[PARRY]), rounds=1, system=system)
    assert column(result, "against", "attack") == [15 + bonus]
    assert column(result, "creatures", "react") == [4 * bonus] * bool(bonus)


def test_a_parry_against_a_volley_is_near_what_rolling_every_die_would_turn():
    for ac, reactions, attacks in product(range(1, 7), (1, 2, 5, 40), (1, 3, 8, 20, 80, 400)):
        narrow = ac / 20
        turned = sum(
            min(hits, reactions) * comb(attacks, hits) * narrow**hits * (1 - narrow) ** (attacks - hits)
            for hits in range(attacks + 1)
        )
        assert parrying.points(ac, reactions, attacks) == pytest.approx(20 * turned / attacks, abs=0.75)


@pytest.mark.parametrize("system", SYSTEMS)
def test_those_who_are_hurt_strike_back_once_a_round(system):
    wolves = unit("Wolves", 3, sure(2), hp=100, **FIRST)
    guards = unit("Guards", 5, hp=100, reactions=[sure(7, "Riposte")], **LAST)
    result = run([wolves, wolves | {"name": "Dogs"}], guards, rounds=2, system=system)
    assert column(result, "attacks", action="Riposte") == [3, 2] * 2
    assert sum(column(result, "damage", action="Riposte")) == 2 * 5 * 7


def test_the_surprised_do_not_react():
    guard = post(reactions=[sure(7, "Riposte")], surprised=True, **LAST)
    assert column(run(unit("Wolf", 1, sure(), **FIRST), guard, rounds=2), "round", action="Riposte") == [2]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"actions": [sure(slot=2)], "slots": [4]}, "has none so high"),
        ({"actions": [sure(spends="kii")], "pools": {"ki": 2}}, "Did you mean 'ki'"),
        ({"actions": [sure(upcast="1d6")]}, "no `slot`"),
        ({"reactions": [{"name": "Mend", "heal": "3"}]}, "A reaction has"),
        ({"reactions": [DODGE], "count": 2}, "lone creature"),
        ({"bonus_actions": [PARRY]}, "cannot be both"),
        (
            {"bonus_actions": [sure()], "actions": [{"name": "Both", "multiattack": ["Blow"]}]},
            "another kind of action",
        ),
    ],
)
def test_what_could_never_be_used_is_refused(keys, words):
    with pytest.raises(runner.UserError, match=words):
        scenario(unit("A", 1) | keys, post())


def test_slots_and_pools_are_carried_to_the_next_battle(battle, tmp_path):
    sides = "sides: [{name: A, units: [%s]}, {name: B, units: [{name: Post, ac: 1, hp: 900}]}]"
    bolt = "{name: Bolt, to_hit: always, damage: 20, slot: 1, spends: ki}"
    first = f"{{name: Mage, ac: 9, hp: 9, slots: [1, 3], pools: {{ki: 5}}, actions: [{bolt}]}}"
    (tmp_path / "0.yaml").write_text("rules: {max_rounds: 2}\n" + sides % first)
    for number, (keep, slots, ki) in enumerate([("true", (0, 2), 3), ("false", (1, 3), 5)], 1):
        assert battle("run", tmp_path / f"{number - 1}.yaml", "--out", tmp_path).code == 0
        mage = f"{{name: Mage, from: {{record: {number - 1}-seed-1.json, keep_uses: {keep}}}}}"
        (tmp_path / f"{number}.yaml").write_text(sides % mage)
        carried = runner.load(tmp_path / f"{number}.yaml").units[0]
        assert (carried.slots, carried.pools) == (slots, (("ki", ki),))


@pytest.mark.parametrize("number", range(20))
def test_any_battle_of_heroes_is_the_same_alone_in_a_batch_and_with_nothing_skipped(number, monkeypatch):
    fight = from_data(with_heroes(number))
    outcomes, result = many(fight, 20), runner.run(fight, seed=7)
    ends = [(end.standing, end.wounds) for end in result.units]
    assert np.array_equal(np.transpose(ends), [outcomes.standing[:, 6], outcomes.wounds[:, 6]])
    assert all(left >= 0 for end in result.units for left in end.uses_left.values())
    assert not re.search(r"None|\( *\)|[,;(] *[,;)]", runner.render(result))
    skip_nothing(monkeypatch)
    assert_same(many(fight, 20), outcomes)


def test_a_smite_counts_against_stopping_to_give_a_boon():
    """+1 to hit for three allies who each deal 10 is worth more than a blow of 5, but not one of 45."""
    gift = {"name": "Gift", "boon": {"to_hit": 1}, "targets": 3, "uses": 1}
    smite = {"name": "Smite", "extra": "40", "uses": 5}
    for actions, given in (([gift], True), ([gift, smite], False)):
        side = [unit("Paladin", 1, swing(5, 5), *actions), unit("Allies", 3, swing(5, 10))]
        assert bool(lines(run(side, unit("Ogre", 1, swing(), ac=14, hp=1000), rounds=1), "boon")) == given


def test_a_shield_ends_on_the_turn_of_a_caster_who_is_down():
    mage = unit("Mage", 1, ac=10, hp=5, slots=[1], reactions=[SHIELD], death_saves=True, **LAST)
    blue = [mage, unit("Wall", 1, hp=9000)]
    orcs = unit("Orcs", 8, swing(10, 9), target="Mage", system="individual", **FIRST)
    fight, met = (
        scenario(orcs, blue, events=[{"round": 2, "heal": {"unit": "Mage", "amount": 5}}], rounds=2),
        0,
    )
    for seed in range(12):
        result = runner.run(fight, seed=seed)
        if lines(result, "react", round=1) and lines(result, "death_save", round=1):
            met += 1
            assert set(column(result, "against", "attack", round=2, target="Mage")) == {10}
    assert met


def test_one_casting_that_is_shared_among_targets_shows_its_slot_once():
    darts = sure(30, "Darts", attacks=3, slot=1, range=120)
    ogres = [unit(name, 1, sure(9), hp=30, **LAST) for name in ("Ogre", "Other ogre")]
    result = run(wizard(darts, **FIRST), ogres, rounds=1)
    assert column(result, "slot", action="Darts") == [1, None]
    hurt = [unit(name, 1, sure(9), hp=50, wounds=45) for name in ("Ann", "Bo")]
    priest = unit("Priest", 1, WORD | {"targets": 2}, slots=[1])
    assert column(run([priest, *hurt], unit("Ogre", 1, sure(1), hp=500), rounds=1), "slot", "heal") == [
        1,
        None,
    ]
