"""Each effect goes with the save that resists it. The lines are invented."""

# Lines of stat blocks are easier to read unbroken.
# ruff: noqa: E501

import pytest

from tests.bestiary.test_statline import MELEE, read

STING = "DC 13 Dexterity saving throw"


def test_a_condition_is_not_taken_from_a_second_save():
    (action,), named = read(
        f"{MELEE}. The target must succeed on a DC 12 Strength saving throw or be knocked prone, and it must make a DC 15 Constitution saving throw or be stunned for 1 round."
    )
    assert action["on_hit"] == {"save": "str", "dc": 12, "condition": "prone", "rounds": 1}
    assert "stunned" in " ".join(named)


def test_a_row_of_a_random_table_is_not_always_imposed():
    (action,), named = read(
        "One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be poisoned for 1 minute. It also suffers a random extra effect: Its knees lock. The target is paralyzed."
    )
    assert action["condition"] == "poisoned"
    assert "paralyzed" in " ".join(named)


def test_a_save_may_come_after_the_damage_of_many():
    (action,), named = read(
        f"All creatures within 20 feet take 14 (4d6) cold damage, or half damage with a successful {STING}. Creatures that fail the saving throw are also knocked prone."
    )
    assert (action["damage"], action["half_on_save"], action["condition"]) == ("4d6 cold", True, "prone")
    assert (action["area"], named) == ("20 ft radius", [])


@pytest.mark.parametrize("comma", ["", ","])
def test_a_save_may_halve_only_what_is_added(comma):
    (action,), named = read(
        f"{MELEE} plus 7 (2d6) acid damage{comma} or half acid damage with a successful {STING}."
    )
    assert action["on_hit"] == {"save": "dex", "dc": 13, "damage": "2d6 acid", "half_on_save": True}
    assert named == []


def test_what_burns_its_user_up_is_used_once():
    (action,), _ = read(
        f"Each creature within 10 feet must make a {STING}, taking 7 (2d6) fire damage on a failed save. The taper is reduced to a stub."
    )
    assert action["uses"] == 1
