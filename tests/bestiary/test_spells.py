"""`spells`, and the traits that are boons."""

import json

import pytest

import runner
from runner.bestiary import spells
from runner.bestiary.importer import traits
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.support import lines, run, scenario, sure, unit

SIMULATED = [name for name in spells.names() if spells.is_spell(name)]
FOE = unit("Foe", 1, sure(1), hp=500)


def built(**keys):
    figures = {} if "creature" in keys else {"ac": 12, "hp": 60}
    return next(u for u in scenario({"name": "Caster"} | figures | keys, FOE).units if u.name == "Caster")


def actions(**keys):
    return {action.name: action for action in built(**keys).actions}


def test_spells_take_the_casters_figures():
    found = actions(spells=["fire bolt", "Fireball", "cure wounds", "shield"], spell_dc=15, slots=[4, 3, 2])
    assert (found["Fire Bolt"].to_hit, str(found["Fire Bolt"].damage)) == (7, "2d10 fire")
    assert (found["Fireball"].dc, found["Fireball"].slot) == (15, 3)
    assert str(found["Fireball"].cast_at(5).damage) == "10d6 fire"
    assert str(found["Cure Wounds"].heal) == "1d8+4"  # 15 − 8 − a proficiency of 3
    assert found["Shield"].ac == 5


@pytest.mark.parametrize(("level", "dice"), [(4, 1), (5, 2), (11, 3), (17, 4)])
def test_cantrips_grow(level, dice):
    found = actions(spells=["fire bolt", "eldritch blast"], spell_attack=5, caster_level=level)
    assert (str(found["Fire Bolt"].damage), found["Eldritch Blast"].attacks) == (f"{dice}d10 fire", dice)


def test_innate_spells_take_no_slot():
    found = actions(spells=["fireball (2/day) (level 4)", "Melf's acid arrow (at will)"], spell_dc=14)
    assert (found["Fireball"].uses, found["Fireball"].slot, str(found["Fireball"].damage)) == (
        2,
        None,
        "9d6 fire",
    )
    assert (found["Acid Arrow"].uses, found["Acid Arrow"].slot) == (None, None)


def test_an_action_changes_or_replaces_a_spell():
    typed = [{"name": "Fireball", "dc": 19}, sure(1, "Fire Bolt")]
    found = actions(spells=["fireball", "fire bolt"], spell_dc=15, slots=[0, 0, 1], actions=typed)
    assert (found["Fireball"].dc, str(found["Fireball"].damage), found["Fire Bolt"].to_hit) == (
        19,
        "8d6 fire",
        "always",
    )


def test_what_is_not_simulated_is_named():
    caster = built(spells=["counterspell", "haste"], spell_dc=15, slots=[0, 0, 1])
    assert caster.not_simulated == ("Counterspell", "Haste (speed, and the turn lost as it ends)")


@pytest.mark.parametrize(("ac", "added", "slots"), [(12, [3], 1), (15, [], 2)])
def test_mage_armor_is_cast_beforehand_if_it_helps(ac, added, slots):
    caster = built(spells=["mage armour"], ac=ac, initiative=2, slots=[2])
    assert ([boon.ac for boon in caster.boons], caster.slots) == (added, (slots,))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"spells": ["firebal"], "spell_dc": 15}, "Did you mean 'Fireball'"),
        ({"spells": ["toll the dead"], "spell_dc": 15}, "Type it as an action"),
        ({"spells": ["fireball"], "spell_dc": 15, "slots": [2]}, "slot of level 3"),
        ({"spells": ["fire bolt"]}, "spell_dc"),
        ({"spells": ["fireball (twice)"], "spell_dc": 15}, "brackets"),
        ({"spell_dc": 15}, "there are none"),
        ({"spells": SIMULATED[:70], "spell_dc": 15, "slots": [1] * 9}, "at most 60"),
    ],
)
def test_mistakes(keys, said):
    with pytest.raises(runner.UserError, match=said):
        built(**keys)


@pytest.mark.parametrize("start", range(0, len(SIMULATED), 26))
def test_every_spell_builds_fights_and_is_recorded(start):
    caster = unit("Caster", 1, hp=200, spells=SIMULATED[start : start + 26], spell_dc=18, slots=[2] * 9)
    result = run([caster, {"creature": "guard", "count": 9}], {"creature": "orc", "count": 60}, rounds=6)
    assert lines(result, unit="Caster") and runner.render(result)
    assert from_data(json.loads(json.dumps(to_data(result.scenario)))) == result.scenario


def test_a_built_in_caster_can_be_changed():
    assert actions(creature="mage", spell_dc=20)["Fireball"].dc == 20
    assert [*actions(creature="mage", spells=["shield"])] == ["Dagger", "Shield"]
    assert [*actions(creature="lich", actions=[sure()])] == ["Blow"]


def test_the_priest_heals():
    friend = {"creature": "knight", "wounds": 45, "death_saves": True, "speed": 0}
    result = run([{"creature": "priest", "initiative": 50}, friend], unit("Foe", 1, hp=500, ac=30), rounds=4)
    assert lines(result, "heal", action="Cure Wounds", target="Knight")


@pytest.mark.parametrize(
    ("desc", "keys"),
    [
        (
            "The cat projects a magical illusion that makes it appear to be standing near its actual"
            " location, causing attack rolls against it to have disadvantage.",
            {"boons": [{"name": "Trait", "attacked_with": "disadvantage", "while": "not hit"}]},
        ),
        (
            "The cat has advantage on saving throws against being charmed or knocked prone.",
            {"boons": [{"name": "Trait", "advantage": ["saves against charmed", "saves against prone"]}]},
        ),
        ("The cat has advantage on saving throws against being frightened while it can see you.", {}),
        ("While in darkness, the cat is invisible.", {}),
        ("The cat is invisible to anyone who has not fed it.", {}),
    ],
)
def test_a_trait_is_read_from_its_words(desc, keys):
    assert traits.read([{"name": "Trait", "desc": desc}], "Cat") == (keys, [] if keys else ["Trait"])


def test_built_in_traits():
    assert built(creature="assassin").evasion
    assert str(built(creature="azer").boons[0].thorns) == "1d10 fire"
    assert actions(creature="balor")["Fire Aura"].automatic
    bite = actions(creature="pit fiend")["Bite"].on_hit
    assert (bite.condition, str(bite.bane.ongoing), bite.save_ends) == ("poisoned", "6d6 poison", True)


def test_a_spell_is_weighed_with_the_slot_that_it_would_take():
    """A shatter of 3d8 beats three darts, and loses to eleven."""
    fixed = {"name": "Shatter", "upcast": "none"}
    caster = unit("Caster", 1, fixed, spells=["magic missile"], spell_dc=20, slots=[0] * 8 + [1])
    assert lines(run(caster, FOE, rounds=1), action="Magic Missile")
