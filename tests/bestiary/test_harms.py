"""Draining, worse conditions, banes and swallowing, read from the lines of invented creatures."""

# Lines of stat blocks are easier to read unbroken.
# ruff: noqa: E501

import pytest

from runner.bestiary.importer import traits
from runner.bestiary.statline import read_actions
from tests.benchmarks.traits import GOAL, built_in, losers
from tests.bestiary.test_statline import MELEE, REPEATS, SLASH, read
from tests.support import many, scenario

GAS = "Each creature in a 20-foot cone must succeed on a DC 14 Constitution saving throw"
CLOUD = {"save": "con", "dc": 14, "area": "20 ft cone"}
LOWERED = "hit point maximum is reduced by an amount equal to the"
BY_5 = "If the saving throw fails by 5 or more, the target is also unconscious while poisoned in this way."


@pytest.mark.parametrize(
    ("desc", "keys"),
    [
        (f"{MELEE}. The target's {LOWERED} damage taken.", SLASH | {"drains": True}),
        (
            f"{MELEE}. The target must succeed on a DC 12 Constitution saving throw or its {LOWERED} damage taken.",
            SLASH | {"on_hit": {"save": "con", "dc": 12, "drains": True}},
        ),
        (
            f"{MELEE} plus 3 (1d6) cold damage. The target's {LOWERED} cold damage taken, and the leech regains hit points equal to that amount.",
            SLASH | {"on_hit": {"damage": "1d6 cold", "drains": True, "feeds": True}},
        ),
        (
            f"{GAS} or be poisoned for 1 minute. {BY_5}",
            CLOUD | {"condition": "poisoned", "rounds": 10, "failed_by_5": {"condition": "unconscious"}},
        ),
        (
            "Constitution Saving Throw: DC 14, each creature in a 20-foot Cone. First Failure: The target has the Restrained condition and repeats the save at the end of its next turn. Second Failure: The target has the Stunned condition for 1 minute.",
            CLOUD | {"condition": "restrained", "save_ends": True, "failed_again": {"condition": "stunned", "rounds": 10}},
        ),
        (
            f"{GAS} or be poisoned for 1 minute. While poisoned in this way, the target can't regain hit points.",
            CLOUD | {"condition": "poisoned", "rounds": 10, "bane": {"no_healing": True}},
        ),
        (
            f"{GAS} or have disadvantage on Strength-based attack rolls, Strength checks, and Strength saving throws for 1 minute. {REPEATS}",
            CLOUD | {"rounds": 10, "save_ends": True, "bane": {"disadvantage": ["attacks", "str saves"], "only": ["melee"]}},
        ),
    ],
)  # fmt: skip
def test_it_is_read_in_full(desc, keys):
    assert read(desc) == ([{"name": "Hit"} | keys], [])


@pytest.mark.parametrize(
    ("desc", "keys", "named"),
    [
        (f"{MELEE}. {BY_5}", SLASH, "a badly failed save"),
        (f"{MELEE}. The target's {LOWERED} necrotic damage taken.", SLASH, "draining"),
        (f"{MELEE}. While poisoned, the target can't regain hit points.", SLASH, "no healing"),
    ],
)
def test_words_with_nothing_to_go_with_are_named(desc, keys, named):
    (action,), (lost,) = read(desc)
    assert action == {"name": "Hit"} | keys
    assert named in lost


def test_swallowing_takes_the_figures_of_the_bite_and_names_the_rest():
    gulp = "The newt makes one bite attack against a Small or smaller creature it is grappling. If the attack hits, the target is swallowed. It takes 7 (2d6) acid damage at the start of each of the newt's turns. The newt can have only two creatures swallowed at a time. The newt then glows for an hour."
    reading = read_actions([{"name": "Bite", "desc": MELEE}, {"name": "Gulp", "desc": gulp}])
    held = {"target_is": ["grappled", "restrained"], "max_size": "small", "holds": 2}
    assert reading.actions[1][1] == {"name": "Gulp", "condition": "restrained", "bane": {"ongoing": "2d6 acid"}} | SLASH | held  # fmt: skip
    assert reading.not_simulated == ['Gulp (details of the hold, "the newt then glows for an hour")']


@pytest.mark.parametrize(
    ("name", "desc", "keys"),
    [
        ("Wrecker", "The ram deals double damage to objects and structures.", {"siege_monster": True}),
        ("Chill", "Whenever the ram is subjected to Cold damage, it regains a number of Hit Points equal to the Cold damage dealt.", {"absorbs": ["cold"]}),
        ("Relentless (1/Day)", "If the ram takes 9 damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead.", {"relentless": 9}),
    ],
)  # fmt: skip
def test_a_trait(name, desc, keys):
    assert traits.read([{"name": name, "desc": desc}], "Ram") == (keys, [])


@pytest.mark.parametrize("metal", ["brass", "copper", "gold", "silver"])
def test_a_second_breath_makes_no_dragon_weaker(metal):
    dragon = next(each for each in built_in() if each["name"] == f"Young {metal.title()} Dragon")
    plain = dragon | {"actions": [each for each in dragon["actions"] if "recharge_with" not in each]}
    assert plain != dragon
    wins = [(many(scenario(each, {"creature": "ogre", "count": 5}), 200).winner == 1).mean() for each in (plain, dragon)]  # fmt: skip
    assert 0.02 < wins[0] <= wins[1] + 0.02


def test_few_creatures_lose_more_than_a_slight_thing():
    assert len(losers(built_in())[1]) < GOAL
