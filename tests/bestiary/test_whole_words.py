"""A word or a number inside a longer one is not taken for it. The creatures are invented."""

# Lines of stat blocks are easier to read unbroken.
# ruff: noqa: E501

import pytest

from runner.bestiary.importer.block import as_block
from runner.bestiary.importer.convert import convert
from tests.bestiary.test_limits import CASTS, CONE, mole
from tests.bestiary.test_statline import BLAST, MELEE, SLASH, read, refusal


def test_ten_hit_points_are_not_none():
    heals = "The mole touches a creature that has {} hit points. The target regains 9 (2d8) hit points."
    assert "heal anyone" in refusal(heals.format(0))
    (action,), named = read(heals.format(10))
    assert action["heal"] == "2d8"
    assert "10 hit points" in named[0]


def test_fifteen_feet_are_not_five():
    tongue = MELEE.replace("reach 5", "reach 20") + ", and the target is grappled (escape DC 12)."
    crush = f"One creature grappled by the mole {BLAST} The target is then pushed 15 feet."
    creature, _ = mole(actions=[{"name": "Tongue", "desc": tongue}, {"name": "Crush", "desc": crush}])
    assert creature["actions"][1]["reach"] == 20


@pytest.mark.parametrize(
    ("word", "is_magical"), [("magical", True), ("nonmagical", False), ("non-magical", False)]
)
@pytest.mark.parametrize(
    "desc",
    [
        f"The mole breathes {{}} frost. {CONE}",
        f"The mole uses one of the following {{}} breaths. Rime. {CONE} Sleet. {CONE}",
        "The mole throws three {} darts. Each dart hits a creature within 30 feet and deals 3 (1d6) force damage.",
    ],
)  # fmt: skip
def test_nonmagical_is_not_magical(desc, word, is_magical):
    assert read(desc.format(word))[0][0].get("magical", False) is is_magical


def test_that_will_is_not_at_will():
    desc = CASTS + "It can innately cast blur, a spell that will hide it, once per day."
    assert mole(traits=[{"name": "Magic", "desc": desc}])[0]["spells"] == ["Blur (1/day)"]


def test_a_formation_is_no_form():
    assert mole(speed="30 ft. in formation")[0].get("speed", 30) == 30
    assert not mole(speed="30 ft. in formation")[1]


def test_a_discharge_is_no_charge():
    base = {
        "name": "Boar",
        "ac": 11,
        "hp": 11,
        "charge": [{"damage": "1d6"}],
        "actions": [{"name": "Tusk"} | SLASH],
    }
    block = as_block({"name": "Mole", "traits-": ["Discharge"]})
    assert convert(block, base)[0]["charge"]


def test_a_range_of_five_feet_is_the_reach_of_a_weapon_that_can_be_thrown():
    (action,), named = read(
        "Melee or Ranged Weapon Attack: +5 to hit, range 5 ft. or range 20/60 ft., one target. Hit: 5 (1d4 + 3) piercing damage."
    )
    assert (action["reach"], action["range"], named) == (5, "20/60", [])


def test_targets_that_stand_near_one_another_do_not_lose_an_attack():
    (action,), named = read(MELEE.replace("one target", "up to two targets no more than 5 ft. apart") + ".")
    assert action["to_hit"] == read(f"{MELEE}.")[0][0]["to_hit"]
    assert "two targets" in named[0]
