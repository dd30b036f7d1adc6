"""What one part of a stat block says holds for the parts beside it. The creatures are invented."""

# Lines of stat blocks are easier to read unbroken.
# ruff: noqa: E501

import pytest

from tests.bestiary.test_doubts import CLAW, lost, mole
from tests.bestiary.test_statline import BLAST, MELEE, read, refusal

NONMAGICAL = ["nonmagical bludgeoning", "nonmagical piercing", "nonmagical slashing"]
CONE = f"Each creature in a 20-foot cone {BLAST}"
SAVE = "must succeed on a DC 13 Constitution saving throw or"


def entry(name, desc):
    return {"name": name, "desc": desc}


def action(creature, name):
    return next(each for each in creature["actions"] if each["name"].startswith(name))


def caster(spells, *actions):
    opening = (
        "The mole is a 5th-level spellcaster that uses Wisdom as its spellcasting ability (spell save DC 13)."
    )
    return mole(traits=[entry("Spellcasting", f"{opening} {spells}")], actions=[CLAW, *actions])[0]


@pytest.mark.parametrize(
    "line",
    [
        "bludgeoning, piercing, slashing that is nonmagical",
        "nonmagic bludgeoning, piercing, and slashing attacks",
        "nonmagic B/P/S attacks",
        "damage from nonmagical weapons",
    ],
)
def test_nonmagical_holds_for_all_three_kinds_of_weapon(line):
    creature = mole(damage_immunities=f"poison; {line}")[0]
    assert (creature["immune"], creature.get("not_simulated")) == (["poison", *NONMAGICAL], None)


@pytest.mark.parametrize(
    "line", ["one of these: acid, cold, fire", "acid, fire (only when asleep)", "piercing, slashing of no great force"]
)  # fmt: skip
def test_words_that_may_limit_a_whole_list_of_defences_leave_it_named(line):
    creature = mole(damage_resistances=f"thunder; {line}")[0]
    assert (creature["resist"], creature["not_simulated"]) == (["thunder"], [f"resistance to {line}"])


@pytest.mark.parametrize(
    ("spells", "limit"), [("3rd level (2 slots): fireball, haste", {"slot": 3}), ("2/day each: fireball, haste", {"uses": 2})]
)  # fmt: skip
def test_a_spell_that_is_also_printed_has_those_figures_and_one_limit(spells, limit):
    creature = caster(spells, entry("Fireball (3rd-Level; V, S)", CONE))
    assert [name.split()[0] for name in creature["spells"]] == ["Haste"]
    assert action(creature, "Fireball").items() >= (limit | {"damage": "10d6 cold", "magical": True}).items()


@pytest.mark.parametrize(
    ("spells", "cast"),
    [
        ("3/day ea: bless fire shield", ["Bless (3/day)", "Fire Shield (3/day)"]),
        ("Cantrips: fire bolt, light 1st (2 slots): cure wounds, bless", ["Fire Bolt", "Cure Wounds", "Bless"]),
        ("Cantrips: fire bolt, light 3rd level: fireball, haste", ["Fire Bolt"]),
        ("At will: fire bolt, light On feast days: bless, fireball", ["Fire Bolt"]),
    ],
)  # fmt: skip
def test_a_spell_takes_the_limit_of_its_own_heading_or_is_named(spells, cast):
    creature = caster(spells)
    assert creature["spells"] == cast
    assert ("fireball" in str(creature.get("not_simulated")).lower()) == ("fireball" in spells)


def test_a_casters_ability_is_found_in_other_words():
    opening = "The mole uses Wisdom as her spellcasting ability (spell save DC 13). 1/day: cure wounds"
    assert mole(stats=[10, 10, 10, 10, 22, 10], traits=[entry("Magic", opening)])[0]["spell_modifier"] == 6


def test_an_offer_has_a_second_option_whatever_it_is_called():
    offer = entry("Breaths (Recharge 6)", f"The mole uses one of the following breaths: Cold Breath. {CONE}")
    creature = mole(actions=[offer, entry("Sleet", CONE), entry("Sneeze", CONE)])[0]
    assert [each.get("recharge_with") for each in creature["actions"]] == [None, "Cold Breath", None]


def test_the_held_are_crushed_as_far_off_as_they_are_held():
    tail = entry("Tail", f"{MELEE.replace('5 ft', '20 ft')}, and the target is grappled (escape DC 13).")
    crush = entry("Crush", f"One creature grappled by the mole {BLAST}")
    assert action(mole(actions=[tail, crush])[0], "Crush")["reach"] == 20


def test_a_legendary_action_that_has_run_into_another_keeps_its_cost():
    both = entry("Sniff", "The mole sniffs. Swipe (Costs 2 Actions). The mole makes one Claw attack.")
    assert mole(actions=[CLAW], legendary_actions=[both])[0]["legendary_actions"] == ["Claw"]


def test_one_row_of_a_table_of_traits_is_not_the_trait():
    table = "It has one of the following. 1: Tall. It is tall. 2: Bold. It has advantage on saving throws against being frightened."
    assert lost(traits=[entry("Quirk", table)]) == ["Quirk"]


@pytest.mark.parametrize(
    ("desc", "named"),
    [
        (f"Each creature in a 20-foot cone {SAVE} be blinded. Moles take 3 (1d6) fire damage at the end of each day.", "how long it lasts"),
        (f"{CONE} On a success or failure, that creature catches fire.", "on a miss or a save too"),
        (f"{MELEE}, and the target {SAVE} be poisoned. The target is grappled (escape DC 13).", "a different save to end it"),
        (f"{MELEE}, and its hit point maximum is reduced by 3 and it catches a disease.", "draining"),
        (f"It deals 7 (2d6) cold damage. Each creature within 10 feet {SAVE} be knocked prone.", "its damage"),
    ],
)  # fmt: skip
def test_a_loss_is_named_beside_another(desc, named):
    assert named in "".join(read(desc)[1])


def test_many_losses_are_all_named():
    deeds = ["hums", "bows", "winks", "nods", "sighs", "digs", "naps"]
    named = "".join(read(f"{MELEE}. " + " ".join(f"The mole {deed}." for deed in deeds))[1])
    assert [deed for deed in deeds if deed in named] == deeds


def test_a_bystanders_damage_does_not_fall_on_the_target():
    (bounce,), _ = read(
        f"{MELEE}. It bounces to another creature. That creature {SAVE} take 9 (2d8) cold damage."
    )
    assert "on_hit" not in bounce
    assert "no damage" in refusal(
        f"One creature within 30 feet {SAVE} vanish, and all other creatures near it take 9 (2d8) cold damage."
    )


def test_a_leap_is_not_the_range():
    desc = f"The mole leaps to a space within 50 feet. One creature within 10 feet of it {BLAST}"
    assert read(desc)[0][0]["range"] == 10


def test_a_save_that_succeeds_after_a_minute_ends_it_then():
    desc = "Wisdom Saving Throw: DC 13, one creature within 30 feet. Failure: The target has the Stunned condition and repeats the save at the end of each of its turns, ending the effect on itself on a success. After 1 minute, it succeeds automatically."
    assert read(desc)[0][0]["rounds"] == 10
