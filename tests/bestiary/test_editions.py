"""The 2024 rules. Expected figures are those printed in SRD 5.2.1."""

import json
from importlib.resources import files

import pytest

from runner.bestiary import spells
from runner.bestiary.aliases import ALSO_CALLED
from runner.bestiary.book import built_in
from runner.bestiary.lookup import Bestiary
from runner.engine.replay import run
from runner.problems import UserError
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Place
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from tests.srd.corrections import CORRECTIONS_2024, corrected

STORED = json.loads(files("runner.bestiary").joinpath("srd-2024.json").read_bytes())
NAMES = [creature["name"] for creature in STORED["creatures"]]


def battle(*units, edition=2024, enemy=None, **rules):
    sides = [{"name": "A", "units": [*units]}, {"name": "B", "units": [enemy or {"creature": "guard"}]}]
    return from_data({"rules": {"edition": edition, **rules}, "sides": sides})


def unit(creature, edition=2024, **keys):
    return battle({"creature": creature, **keys}, edition=edition).units[0]


def test_it_is_a_clean_bestiary_of_figures_alone_with_its_credit():
    findings = Findings()
    assert conform(STORED, schema("bestiary"), Place(), findings) == STORED
    assert (findings.problems, len(NAMES)) == ([], 330)
    assert "SRD 5.2.1" in STORED["notes"]
    assert not [name for each in STORED["creatures"] for name in each.get("not_simulated", ()) if '"' in name]
    assert corrected(STORED["creatures"], CORRECTIONS_2024) == STORED["creatures"]


@pytest.mark.parametrize("first", range(0, len(NAMES), 55))
def test_every_creature_can_fight(first):
    units = [{"creature": name} for name in NAMES[first : first + 55]]
    scenario = battle(*units, enemy={"creature": "guard", "count": 5000}, max_rounds=2)
    assert [each.creature for each in scenario.units[:-1]] == NAMES[first : first + 55]
    run(scenario)


def test_the_edition_picks_the_figures():
    assert [unit("ogre", edition).hp for edition in (2014, 2024)] == [59, 68]
    assert (unit("ogre", 2014).edition, unit("ogre").edition) == (None, None)
    assert (unit("goblins").creature, unit("goblins").hp) == ("Goblin Warrior", 10)


@pytest.mark.parametrize("book", ALSO_CALLED)
def test_every_other_name_leads_to_a_creature(book):
    assert [name for name in ALSO_CALLED[book].values() if not built_in(book).find(name)] == []


def test_a_unit_can_ask_for_the_other_edition_and_is_marked_with_the_one_that_it_got():
    def got(creature, asked):
        found = battle({"creature": creature, "edition": asked}).units[0]
        return found.hp, found.edition

    assert [got("ogre", 2014), got("ogre", 2024), got("orc", 2024)] == [(59, 2014), (68, None), (15, 2014)]


def test_a_name_of_the_other_edition_works_and_the_record_keeps_that():
    assert (unit("orc").edition, unit("pirate", 2014).edition) == (2014, 2024)
    scenario = battle({"creature": "orc"})
    assert from_data(to_data(scenario)) == scenario


def test_an_own_creature_builds_on_the_battles_edition(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("creatures:\n- {name: Brute, creature: ogre}\n- {name: Chief, creature: orc}\n")
    assert Bestiary([own], 2024).find("brute")["hp"] == 68
    assert Bestiary([own], 2024).find("chief")["edition"] == 2014


def test_a_2014_battle_neither_loads_nor_records_the_other_edition():
    built_in.cache_clear()
    assert "rules" not in to_data(battle({"creature": "pikeman"}, edition=2014))
    assert built_in.cache_info().currsize == 2


@pytest.mark.parametrize("edition", [2025, "5.5e", 5.2])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(UserError, match="edition"):
        battle({"creature": "ogre"}, edition=edition)


def test_what_an_attack_says_of_a_run_or_of_advantage_is_simulated():
    (charge,) = unit("warhorse").charge
    assert (str(charge.damage), charge.prone, charge.dc, charge.feet) == ("2d4 bludgeoning", True, None, 20)
    assert unit("warhorse").actions[0].condition is None
    extra = next(action for action in unit("goblin").actions if action.only == ("Scimitar",))
    assert (str(extra.extra.damage), extra.when) == ("1d4 slashing", ("advantage",))


def spell(name, edition):
    caster = unit("commoner", edition, spells=[f"{name} (at will)"], spell_dc=15, spell_modifier=3)
    return next(action for action in caster.actions if action.name.lower() == name)


def test_spells_have_the_figures_of_the_battles_edition():
    assert [str(spell("cure wounds", edition).heal) for edition in (2014, 2024)] == ["1d8+3", "2d8+3"]
    old, new = spell("inflict wounds", 2014), spell("inflict wounds", 2024)
    assert (old.to_hit, new.to_hit, new.save, str(new.damage)) == (7, None, "con", "2d10 necrotic")
    assert str(spell("starry wisp", 2014).damage) == "1d8 radiant"
    assert spell("starry wisp", 2014).notes == "A spell from the 2024 rules."
    assert spell("starry wisp", 2024).notes == spell("fire bolt", 2014).notes == ""


def test_every_2024_spell_can_be_cast():
    names = [name for name in spells.names() if "level" in spells.find(name, 2024)]
    lists = (names[first : first + 10] for first in range(0, len(names), 10))
    casters = [
        {"name": each[0], "creature": "commoner", "spells": each, "spell_dc": 15, "slots": [2] * 9}
        for each in lists
    ]
    known = {each.name for caster in battle(*casters).units for each in (*caster.actions, *caster.boons)}
    assert set(names) <= known


def test_a_mages_armour_is_counted_once_and_its_reaction_is_kept():
    archmage = unit("archmage")
    assert (archmage.ac, [boon.name for boon in archmage.boons]) == (17, ["Mind Blank"])
    assert next(action.uses for action in archmage.actions if action.name == "Shield") == 3
