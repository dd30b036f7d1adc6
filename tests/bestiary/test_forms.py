"""Whole stat blocks in every form. The creatures are invented, and their figures worked out by hand."""

# Lines of stat blocks are easier to read unbroken.
# ruff: noqa: E501

import io
import json
import random
import sys
from pathlib import Path
from textwrap import fill, indent

import pytest

from runner.bestiary.importer import gather as gathering
from runner.bestiary.importer.gather import gather
from runner.bestiary.lookup import Bestiary
from runner.problems import UserError
from runner.scenario.load import load

HOOK = "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage."
SOOT = "Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 10 (3d6) fire damage on a failed save, or half as much damage on a successful one."
TWICE = "The stalker makes two hook attacks."
REEK = "The stalker smells of old chimneys."
STALKER = {
    "name": "Flue Stalker", "size": "large", "ac": 14, "hp": 39, "initiative": 1, "speed": 40,
    "saves": {"str": 3, "dex": 1, "con": 4, "cha": -1}, "resist": ["cold"], "immune": ["fire", "poisoned"],
    "actions": [
        {"name": "Multiattack", "multiattack": ["Hook", "Hook"]},
        {"name": "Hook", "to_hit": 5, "damage": "1d8+3 slashing", "reach": 10},
        {"name": "Soot", "save": "dex", "dc": 12, "damage": "3d6 fire", "half_on_save": True, "area": "15 ft cone", "recharge": "5-6"},
    ],
    "not_simulated": ["Speed of Smoke"],
}  # fmt: skip
SCORES = {
    "strength": 16,
    "dexterity": 12,
    "constitution": 14,
    "intelligence": 10,
    "wisdom": 10,
    "charisma": 8,
}
ACTIONS = {"Multiattack": TWICE, "Hook": HOOK, "Soot (Recharge 5-6)": SOOT}

PLAIN = f"""\
Flue Stalker
Large monstrosity, neutral evil
Armor Class 14 (natural armor)
Hit Points 39 (6d8 + 12)
Speed 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 14 (+2) 10 (+0) 10 (+0) 8 (−1)
Saving Throws Con +4
Damage Resistances cold
Damage Immunities fire
Condition Immunities poisoned
Challenge 2 (450 XP)
Speed of Smoke. {REEK}
Actions
Multiattack. {TWICE}
Hook. {HOOK}
Soot (Recharge 5–6). {SOOT}
"""
REVISED = f"""\
Flue Stalker
Large Monstrosity, Neutral Evil
AC 14 Initiative +1 (11)
HP 39 (6d8 + 12)
Speed 40 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 16 +3 +3 Dex 12 +1 +1 Con14 +2 +4
Int 10 +0 +0 Wis 10 +0 +0 Cha 8 −1 −1
Resistances Cold
Immunities Fire;
Poisoned
CR 2 (XP 450; PB +2)
Traits
Speed of Smoke. {REEK}
Actions
Multiattack. {TWICE}
Hook. Melee Attack Roll: +5, reach 10 ft.
Hit: 7 (1d8 + 3) Slash-
ing damage.
212
Soot (Recharge 5–6). Dexterity Saving Throw: DC 12, each creature in a 15-
foot Cone.
Failure: 10 (3d6) Fire damage.
Success: Half damage.
"""
MARKDOWN = f"""\
## Flue Stalker
*Large monstrosity, neutral evil*
___
- **Armor Class** 14 (natural armor)
- **Hit Points** 39 (6d8 + 12)
- **Speed** 40 ft.
___
|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|16 (+3)|12 (+1)|14 (+2)|10 (+0)|10 (+0)|8 (--1)|
- **Saving Throws** Con +4
- **Damage Resistances** cold
- **Damage Immunities** fire
- **Condition Immunities** [poisoned](rules/conditions.md#poisoned)

***Speed of Smoke.*** {REEK}
### Actions
***Multiattack.*** {TWICE}

***Hook.*** {HOOK}

**Soot** (Recharge 5–6). {SOOT}
"""
LORE = "\n***Old Tales.*** It takes 99 (18d10) fire damage.\n"
ADMONITION = MARKDOWN.replace("## Flue", "title: Flue").replace("39 (", "`dice: 6d8 + 12|text(39)` (")


def entries(actions, name="name", desc="desc"):
    return [{name: key, desc: value} for key, value in actions.items()]


OPEN5E = SCORES | {
    "name": "Flue Stalker", "size": "Large", "armor_class": 14, "hit_points": 39, "speed": {"walk": 40},
    "constitution_save": 4, "damage_resistances": "cold", "damage_immunities": "fire", "condition_immunities": "poisoned",
    "special_abilities": entries({"Speed of Smoke": REEK}), "actions": entries(ACTIONS), "reactions": "",
}  # fmt: skip
OPEN5E_2 = {
    "name": "Flue Stalker", "size": {"name": "Large"}, "armor_class": 14, "hit_points": 39, "speed": {"walk": 40.0, "unit": "feet"},
    "ability_scores": SCORES, "saving_throws": {"constitution": 4}, "traits": entries({"Speed of Smoke": REEK}),
    "resistances_and_immunities": {"damage_resistances": [{"name": "Cold"}], "damage_immunities": [], "damage_immunities_display": "fire", "condition_immunities": [{"name": "Poisoned"}]},
    "actions": [
        {"name": "Soot", "desc": SOOT, "action_type": "ACTION", "order_in_statblock": 2, "usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}},
        *entries({"Multiattack": TWICE, "Hook": HOOK}),
    ],
}  # fmt: skip
FIVETOOLS = {name[:3]: score for name, score in SCORES.items()} | {
    "name": "Flue Stalker", "size": ["L"], "ac": [{"ac": 14, "from": ["soot"]}], "hp": {"average": 39},
    "speed": {"walk": 40}, "save": {"con": "+4"}, "resist": ["cold"], "immune": ["fire"], "conditionImmune": ["poisoned"],
    "trait": [{"name": "Speed of Smoke", "entries": [REEK]}],
    "action": [
        {"name": "Multiattack", "entries": ["The stalker makes two {@item grapnel|phb|hook} attacks."]},
        {"name": "Hook", "entries": ["{@atk mw} {@hit 5} to hit, reach 10 ft., one target. {@h}7 ({@damage 1d8 + 3}) slashing damage."]},
        {"name": "Soot {@recharge 5}", "entries": ["{@actSave dex} {@dc 12}, each creature in a 15-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. {@actSaveFail} 10 ({@b {@damage 3d6}}) Fire damage. {@actSaveSuccess} Half damage."]},
    ],
}  # fmt: skip
IMPROVED = {
    "Name": "Flue Stalker", "Type": "Large monstrosity", "AC": {"Value": 14}, "HP": {"Value": 39}, "Speed": ["40 ft."],
    "InitiativeModifier": 0, "Abilities": {name[:3].title(): score for name, score in sorted(SCORES.items())},
    "Saves": [{"Name": "Con", "Modifier": 4}], "DamageResistances": ["cold"], "DamageImmunities": ["fire"], "ConditionImmunities": ["poisoned"],
    "Traits": entries({"Speed of Smoke": REEK}, "Name", "Content"), "Actions": entries(ACTIONS, "Name", "Content"),
}  # fmt: skip


def item(name, kind, text="", **system):
    return {"name": name, "type": kind, "system": {"description": {"value": f"<p>{text}</p>"}, **system}}


def actor(*items):
    system = {
        "abilities": {name[:3]: {"value": score, "proficient": int(score == 14)} for name, score in SCORES.items()},
        "attributes": {"ac": {"calc": "default"}, "hp": {"max": 39}, "movement": {"walk": 40, "fly": 0}},
        "details": {"cr": 2},
        "traits": {"size": "lg", "dr": {"value": ["cold"]}, "di": {"value": ["fire"]}, "ci": {"value": ["poisoned"]}},
    }  # fmt: skip
    armour = item("Hide", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 13, "dex": 2})
    usual = [armour, item("Speed of Smoke", "feat", REEK), item("Multiattack", "feat", TWICE)]
    return {"name": "Flue Stalker", "type": "npc", "system": system, "items": [*usual, *items]}


ACTION = {"type": "action"}
OLD_FOUNDRY = actor(
    item("Hook", "weapon", actionType="mwak", activation=ACTION, range={"value": 10}, damage={"parts": [["1d8 + @mod", "slashing"]]}),
    item("Soot", "feat", actionType="save", activation=ACTION, recharge={"value": 5}, target={"type": "cone", "value": 15}, save={"ability": "dex", "scaling": "con"}, damage={"parts": [["3d6", "fire"]]}),
)  # fmt: skip
FOUNDRY = actor(
    item("Hook", "weapon", "[[/attack extended]]. [[/damage average extended]].", range={"reach": 10},
         damage={"base": {"number": 1, "denomination": 8, "types": ["slashing"]}}, activities={"a": {"type": "attack", "activation": ACTION}}),
    item("Soot", "feat", "<em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=b]], each creature in a 15-foot &amp;Reference[Cone].</p><p>Failure: [[/damage average]] damage. Success: Half damage.",
         uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
         activities={"b": {"_id": "b", "type": "save", "activation": ACTION, "save": {"dc": {"calculation": "con"}}, "damage": {"parts": [{"number": 3, "denomination": 6, "types": ["fire"]}]}}}),
)  # fmt: skip
FORMS = {
    "plain": PLAIN,
    "capitals and ligatures": PLAIN.replace("Flue Stalker", "FLUE STALKER").replace("Actions", "ACTIONS").replace("fi", "ﬁ"),
    "a web page's column of scores": PLAIN.replace("STR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 10 (+0) 10 (+0) 8 (−1)", "STR\n16 (+3)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n10 (+0)\nWIS\n10 (+0)\nCHA\n8 (-1)") + "Description\n" + LORE,
    "2024": REVISED,
    "cells out of order": REVISED.replace("14 +2 +4", "14").replace("8 −1 −1", "8\nMOD SAVE\n+2 +4 −1 −1"),
    "lines run together": REVISED.replace("\nHP", " HP").replace("\nImm", " Imm").replace("\nCR", " CR").replace("–", "\u00ad"),
    "Markdown": MARKDOWN + "## Chimneys\n" + LORE,
    "GM Binder": "___\n" + indent(MARKDOWN, "> ", lambda _: True) + LORE,
    "Homebrewery": "{{monster,frame\n" + MARKDOWN.replace("- **", "**").replace("s** ", "s** :: ") + "}}" + LORE,
    "ad-statblock": f"---\nstatblock: true\nname: Flue Stalker\nac: 14\nhp: 39\n---\n```ad-statblock\n{ADMONITION}```{LORE}",
    "Open5e": json.dumps({"results": [OPEN5E]}),
    "Open5e 2": json.dumps(OPEN5E_2),
    "5etools": json.dumps({"_meta": {}, "monster": [FIVETOOLS]}),
    "Improved Initiative": json.dumps({"Creatures.1": json.dumps(IMPROVED)}),
    "Foundry 3": json.dumps(OLD_FOUNDRY),
    "Foundry 5": json.dumps(FOUNDRY),
}  # fmt: skip


@pytest.fixture
def imported(tmp_path):
    def call(source):
        (tmp_path / "blocks.txt").write_text(source, "utf-8")
        return gather([tmp_path / "blocks.txt"])

    return call


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_creature(imported, form):
    result = imported(FORMS[form])
    assert (result.creatures, result.skipped, result.warnings) == ([STALKER], [], [])


@pytest.mark.parametrize("width", range(32, 80, 4))
def test_the_width_of_a_column_does_not_matter(imported, width):
    assert imported("\n".join(fill(line, width) for line in PLAIN.split("\n"))).creatures == [STALKER]


def test_many_blocks_in_one_file(imported):
    result = imported(MARKDOWN + PLAIN.replace("Flue", "Ash") + REVISED.replace("Flue", "Kiln"))
    assert result.creatures == [STALKER | {"name": f"{word} Stalker"} for word in ("Ash", "Flue", "Kiln")]


def test_options_share_the_recharge_of_their_action(imported):
    options = (
        f"Breaths (Recharge 6). It uses one of the following breaths.\nAsh Breath. {SOOT}\nHot Breath. {SOOT}"
    )
    creature = imported(PLAIN + options).creatures[0]
    assert [each.get("recharge") or each["recharge_with"] for each in creature["actions"][3:]] == [
        6,
        "Ash Breath",
    ]


def test_a_5etools_copy_builds_on_its_original(imported):
    change = {"action": {"mode": "removeArr", "names": "Soot {@recharge 5}"}}
    copy = {"name": "Tame Stalker", "hp": {"average": 20}, "_copy": {"name": "Flue Stalker", "_mod": change}}
    tame = imported(json.dumps([FIVETOOLS, copy])).creatures[1]
    assert tame == STALKER | {"name": "Tame Stalker", "hp": 20, "actions": STALKER["actions"][:2]}


def test_a_foundry_actors_spells_may_be_items_alone(imported):
    caster = actor(item("Fireball", "spell", level=3, uses={"max": 2}))
    creature = imported(json.dumps(caster)).creatures[0]
    assert (creature["spells"], creature["spell_dc"]) == (["Fireball (2/day)"], 10)


def test_a_damaged_file_never_crashes(imported):
    dice = random.Random(1)
    for source in [*FORMS.values()] * 8:
        pieces = source.split(" ")
        for _ in range(3):
            pieces[dice.randrange(len(pieces))] = dice.choice(["", "null,", "[],", "7,", "\n", *pieces[:40]])
        result = imported(" ".join(pieces))
        assert result.creatures or result.skipped


@pytest.mark.parametrize("words", [["-"], []])
def test_import_reads_standard_input(battle, monkeypatch, words):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PLAIN.encode())))
    assert battle("import", *words).code == 0
    assert Bestiary([Path("bestiary.yaml")]).find("flue stalker") == STALKER


def test_too_large_an_import_is_refused_after_a_sample(imported, monkeypatch):
    converted, convert = [], gathering.convert
    monkeypatch.setattr(gathering, "convert", lambda *given: converted.append(1) or convert(*given))
    with pytest.raises(UserError, match="more than 1,000,000 bytes"):
        imported(json.dumps([OPEN5E | {"name": f"Stalker {number}"} for number in range(4000)]))
    assert len(converted) < 50


def scenario(unit, top=""):
    sides = f"sides:\n- name: Soot\n  units:\n  - {unit}\n- name: Town\n  units:\n  - creature: guard\n"
    Path("fight.yaml").write_text(f"name: Fight\n{top}{sides}", "utf-8")
    return Path("fight.yaml")


def test_a_unit_holds_a_pasted_block(battle):
    file = scenario("count: 3\n    ac: 18\n    statblock: |\n" + indent(PLAIN, " " * 6))
    ran = battle("run", file, "--seed", 1)
    assert ran.code == 0, ran.err
    unit = load(file).sides[0].units[0]
    assert (unit.name, unit.count, unit.ac, unit.hp, len(unit.actions)) == ("Flue Stalker", 3, 18, 39, 3)


def test_a_creature_holds_a_pasted_block(tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text(
        "creatures:\n- name: Sweep\n  hp: 50\n  statblock: |\n" + indent(MARKDOWN, "    "), "utf-8"
    )
    assert Bestiary([file]).find("sweep") == STALKER | {"name": "Sweep", "hp": 50}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("statblock: A big dog.", "There is no stat block in `statblock`"),
        ("statblock: AC 12, HP 6\n    creature: orc", "both give its figures"),
        ("statblock: AC 12, HP 4 plus your level", "`hp` takes a whole number"),
        ("statblock: |\n" + indent(PLAIN + REVISED, " " * 6), "holds 2 stat blocks"),
    ],
)
def test_a_block_that_cannot_be_used_is_explained_at_its_line(battle, keys, message):
    ran = battle("check", scenario(f"name: Dog\n    {keys}"))
    assert (ran.code, "fight.yaml:6" in ran.err, message in ran.err) == (1, True, True), ran.err


def test_a_battles_record_is_not_taken_for_monsters(battle):
    battle("run", scenario("creature: orc"), "--seed", 1)
    ran = battle("import", "reports")
    assert (ran.code, ran.err.count("There is no stat block here"), "Orc" in ran.err) == (1, 1, False)


@pytest.mark.parametrize("layout", ["{}\n{}", "### {}\n{}", "{} - {}", "{}: {}"])
def test_a_name_may_stand_apart_from_its_text(imported, layout):
    listed = [layout.format(*entry) for entry in ACTIONS.items() if "\n" in layout or entry[1] != TWICE]
    head = PLAIN.partition("Actions\n")[0].replace("Smoke. ", "Smoke\n").replace("Speed of", "Reek of")
    (creature,) = imported("\n".join([f"{head}Attacks", *listed])).creatures
    assert creature["actions"] == STALKER["actions"][-len(listed) :]
    assert creature["not_simulated"] == ["Reek of Smoke"]


@pytest.mark.parametrize("form", [name for name, source in FORMS.items() if source.startswith(('{"', "[{"))])
def test_whole_numbers_may_have_a_point_and_json_a_fence(imported, form):
    pointed = json.dumps(json.loads(FORMS[form], parse_int=float))
    assert imported(f"```json\n{pointed}\n```").creatures == imported(FORMS[form]).creatures
