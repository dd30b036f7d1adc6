"""A simulated trait gives its key, and whatever else its text says is named. The creatures are invented."""

import pytest

from runner.bestiary.importer import defences, traits

REGAINS = "The knight regains 5 hit points at the start of its turn"


def read(name, desc):
    return traits.read([{"name": name, "desc": desc}], "Bone Knight")


@pytest.mark.parametrize(
    ("rest", "kinds"),
    [
        (" unless it took radiant damage since its last turn.", ["radiant"]),
        (" if it hasn't taken acid, cold, or fire damage since its last turn.", ["acid", "cold", "fire"]),
        (", unless it was damaged by fire in the previous round.", ["fire"]),
        (". If the knight takes Acid or Fire damage, this trait doesn't function.", ["acid", "fire"]),
        (". Fire damage stops this trait.", ["fire"]),
    ],
)
def test_what_stops_regeneration(rest, kinds):
    assert read("Regeneration", REGAINS + rest) == ({"regenerate": {"hp": 5, "stopped_by": kinds}}, [])


@pytest.mark.parametrize(
    ("rest", "named"),
    [
        (" while it stands on grave dirt.", '"while it stands on grave dirt"'),
        (" if it took lightning damage.", '"if it took lightning damage"'),
        (" unless it was hit by a silvered weapon.", '"unless it was hit by a silvered weapon"'),
        (
            ". It dies only if its skull is crushed.",
            'rising from 0 hit points: "it dies only if its skull is crushed"',
        ),
    ],
)
def test_any_other_condition_on_regeneration_is_named(rest, named):
    assert read("Regeneration", REGAINS + rest) == ({"regenerate": {"hp": 5}}, [f"Regeneration ({named})"])


@pytest.mark.parametrize(
    "rest",
    [
        "The knight dies only if it starts its turn with 0 hit points and doesn't regenerate.",
        "It is destroyed only if it starts its turn with 0 Hit Points and does not regenerate.",
    ],
)
def test_a_creature_that_regenerates_from_nothing_rises(rest):
    assert read("Regeneration", f"{REGAINS}. {rest}") == ({"regenerate": {"hp": 5, "rises": True}}, [])


@pytest.mark.parametrize(
    ("name", "desc", "named"),
    [
        ("Magic Resistance", "While in darkness, it has advantage on saves.", "while in darkness"),
        ("Magic Resistance (in its lair)", "It has advantage on saves against spells.", "in its lair"),
        ("Pack Tactics", "It has advantage if two allies are within 5 ft.", "if two allies are within 5 ft"),
        ("Martial Advantage", "It deals an extra 2d6 damage while mounted.", "while mounted"),
        (
            "Undead Fortitude",
            "It drops to 1 hit point, unless the damage is fire.",
            "unless the damage is fire",
        ),
    ],
)
def test_a_condition_on_another_trait_is_named(name, desc, named):
    keys, unused = read(name, desc)
    assert (len(keys), unused) == (1, [f'{name.partition(" (")[0]} ("{named}")'])


def test_a_condition_on_magic_weapons_is_named():
    assert read("Moon Blade", "Its weapon attacks are magical at night.") == ({}, ["Moon Blade"])
    assert read("Moon Blade", "Its weapon attacks are magical.") == ({}, [])


def test_a_condition_on_a_defence_is_named():
    keys, unused = defences.read({"resistances": "slashing from nonmagical attacks while in fog"}, {})
    assert keys == {"resist": ["nonmagical slashing"]}
    assert unused == ["limit on a defence (from nonmagical attacks while in fog)"]
