"""Ready-made characters, against the SRD's class tables."""

import json
from itertools import pairwise

import pytest
from ruamel.yaml import YAML

import runner
from runner.bestiary.classes import NAMES
from runner.scenario.load import from_data
from tests.support import FIRST, column, data, lines, many, run, scenario, swing, unit

POST = unit("Post", 1, hp=9000)


def hero(kind, level, **keys):
    return {"class": kind, "level": level} | keys


def built(kind, level, **keys):
    return next(each for each in scenario(hero(kind, level, **keys), POST).units if each.side == "Red")


def action(character, name):
    return next(each for each in character.actions if each.name == name)


@pytest.mark.parametrize("kind", NAMES)
def test_every_level_loads_and_is_no_weaker_than_the_last(kind):
    party = scenario([hero(kind, level, name=f"Hero {level}") for level in range(1, 21)], POST).units[1:]
    assert all(each.death_saves and each.die_by_die for each in party)
    for one, next_ in pairwise(party):
        assert next_.hp > one.hp and next_.ac >= one.ac and sum(next_.saves) >= sum(one.saves)
    assert party[-1].not_simulated


@pytest.mark.parametrize(
    ("kind", "level", "ac", "hp", "weapon", "to_hit", "damage", "attacks"),
    [
        ("fighter", 1, 18, 10 + 2, "Longsword", 3 + 2, "1d8+5 slashing", 1),
        ("fighter", 11, 21, 10 + 10 * 6 + 11 * 3, "Longsword", 5 + 4, "1d8+7 slashing", 3),
        ("barbarian", 20, 10 + 2 + 7, 12 + 19 * 7 + 20 * 7, "Greataxe", 7 + 6, "1d12+7 slashing", 2),
        ("rogue", 8, 12 + 5, 8 + 7 * 5 + 8 * 2, "Shortbow", 5 + 3, "1d6+5 piercing", 1),
        ("monk", 5, 10 + 4 + 2, 8 + 4 * 5 + 5 * 2, "Flurry of Blows", 4 + 3, "1d6+4 bludgeoning", 2),
        ("ranger", 5, 16, 10 + 4 * 6 + 5 * 2, "Longbow", 4 + 3 + 2, "1d8+4 piercing", 2),
        ("warlock", 11, 15, 8 + 10 * 5 + 11 * 2, "Eldritch Blast", 5 + 4, "1d10+5 force", 3),
        ("sorcerer", 6, 15, 6 + 5 * 4 + 6 * 3, "Fire Bolt", 4 + 3, "2d10+4 fire", 1),
    ],
)
def test_its_figures_follow_the_rules(kind, level, ac, hp, weapon, to_hit, damage, attacks):
    character = built(kind, level)
    blow = action(character, weapon)
    assert (character.ac, character.hp) == (ac, hp)
    assert (blow.to_hit, str(blow.damage), blow.attacks) == (to_hit, damage, attacks)


def test_casters_have_the_slots_of_their_level():
    assert built("cleric", 8).slots == built("paladin", 15).slots == (4, 3, 3, 2)
    assert (built("paladin", 1).slots, built("warlock", 7).slots) == ((), (0, 0, 0, 2))
    assert action(built("wizard", 8), "Fireball").dc == 8 + 3 + 5


def test_any_key_beside_it_overrides():
    rogue = built("rogue", 8, name="Vex", hp=70, saves={"wis": 9}, actions=[swing(9, name="Whip")])
    assert (rogue.name, rogue.hp, rogue.saves[1], rogue.saves[4], str(rogue.sneak_attack)) == (
        "Vex",
        70,
        8,
        9,
        "4d6",
    )
    assert [each.name for each in rogue.actions] == ["Second shortsword", "Uncanny Dodge", "Whip"]
    assert built("wizard", 8, slots=[2, 1]).slots[1:] == (1, 0, 0)
    assert [each.name for each in built("cleric", 3, spells=["bless"]).actions] == ["Bless", "Mace"]


def test_a_what_if_can_change_its_level(tmp_path):
    (path := tmp_path / "fight.yaml").write_text(json.dumps(data(hero("rogue", 8, name="Vex"), POST)))
    assert str(runner.load(path, settings=["Vex.level=9"]).units[1].sneak_attack) == "5d6"


@pytest.mark.parametrize("kind", NAMES)
def test_what_is_printed_can_be_pasted(kind, battle):
    (pasted,) = YAML(typ="safe", pure=True).load(battle("creatures", kind, "14").out)
    assert from_data(data(pasted | {"based_on": pasted["name"]}, POST)) == scenario(
        hero(kind, 14, name=pasted["name"]), POST
    )


@pytest.mark.parametrize(("system", "at_it"), [("proportional", "individual"), ("mob", "mob")])
def test_blows_by_it_and_at_it_are_rolled_die_by_die_unless_they_are_a_mobs(system, at_it):
    result = run(hero("wizard", 9, **FIRST), unit("Orcs", 60, swing(5), hp=15), system=system, rounds=1)
    assert set(column(result, "system", "save")) == {"individual"}
    assert set(column(result, "system", "attack", unit="Orcs")) == {at_it}


@pytest.mark.parametrize("kind", NAMES)
def test_nobody_spends_anything_on_one_goblin(kind):
    fight = scenario(hero(kind, 8), {"creature": "goblin"})
    for seed in range(3):
        assert not [entry for entry in runner.run(fight, seed).log if entry.keys() & {"slot", "spent"}]


def test_a_party_raises_its_fallen_and_grows_stronger_with_its_level():
    def fight(level):
        party = [hero(kind, level) for kind in ("fighter", "rogue", "wizard")]
        party.append(hero("cleric", level) | {"rank": "rear"})  # or the ogres fell the healer first
        return scenario(party, {"creature": "ogre", "count": 4})

    assert any(lines(runner.run(fight(3), seed), "heal", raised=True) for seed in range(5))
    wins = [(many(fight(level), 200).winner == 1).mean() for level in (1, 3, 5)]
    assert wins[0] < 0.1 and wins[0] < wins[1] < wins[2] and wins[2] > 0.95


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"class": "rouge", "level": 3}, "Did you mean 'rogue'"),
        ({"class": "rogue"}, "needs a `level`"),
        ({"class": "rogue", "level": 21}, "at most 20"),
        ({"class": "rogue", "level": 2, "creature": "spy"}, "Keep one"),
        ({"creature": "wizard"}, "as in 'wizard 8'"),
        ({"class": "rogue", "level": 2, "race": "elf"}, "Put what it changes"),
        ({"class": "monk", "level": 2, "superiority_dice": 3}, "pools: "),
    ],
)
def test_a_mistake_is_one_error_that_says_what_to_write(keys, words):
    with pytest.raises(runner.UserError, match=words) as error:
        scenario(keys, POST)
    assert len(error.value.problems) == 1


def test_a_feature_may_be_given_by_its_name_or_its_words():
    smite = (
        "When you hit with a melee weapon attack, expend a spell slot to deal an extra 2d8 radiant damage."
    )
    actions = swing(), {"name": "Smite", "desc": smite, "uses": 7}
    knight = scenario(unit("Knight", 1, *actions, reactions=["Uncanny Dodge"]), POST).units[1]
    assert (action(knight, "Uncanny Dodge").reduce, action(knight, "Smite").uses) == ("half", 7)
    assert str(action(knight, "Smite").extra.damage) == "2d8 radiant"


@pytest.mark.parametrize(("limit", "slot"), [({}, 1), ({"uses": 2}, None)])
def test_a_smite_by_name_takes_a_slot_unless_it_has_uses(limit, slot):
    knight = scenario(unit("Knight", 1, swing(), {"name": "Divine Smite"} | limit, slots=[2]), POST).units[1]
    smite = action(knight, "Divine Smite")
    assert (str(smite.extra.damage), smite.slot) == ("2d8 radiant", slot)


@pytest.mark.parametrize(
    ("edition", "heals"),
    [
        (2014, ["1d8+8", "1d4+8", "1d4+10", "3d8+12", "78"]),
        (2024, ["2d8+8", "2d4+8", "2d4+10", "5d8+12", "78"]),
    ],
)
def test_a_life_cleric_adds_two_and_the_spells_level_to_her_editions_dice(edition, heals):
    cleric = next(u for u in scenario(hero("cleric", 11), POST, edition=edition).units if u.side == "Red")
    spells = ["Cure Wounds", "Healing Word", "Mass Healing Word", "Mass Cure Wounds", "Heal"]
    assert [str(action(cleric, name).heal) for name in spells] == heals
