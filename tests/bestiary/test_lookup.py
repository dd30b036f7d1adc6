from pathlib import Path

import pytest

from runner.bestiary.lookup import Bestiary
from runner.problems import UserError
from runner.scenario.load import load

PADDING = "".join(
    f"  - name: Extra {at}\n    ac: 10\n    hp: 10\n    notes: {'x' * 99}\n" for at in range(99)
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def own(*creatures, name="own.yaml"):
    Path(name).write_text("creatures:\n" + "".join(f"  - {line}\n" for line in creatures), encoding="utf-8")
    return Path(name)


def unit(written, bestiaries=""):
    sides = f"sides:\n- {{name: A, units: [{written}]}}\n- {{name: B, units: [{{creature: rat}}]}}\n"
    Path("battle.yaml").write_text(f"bestiaries: [{bestiaries}]\n{sides}", encoding="utf-8")
    return load("battle.yaml").units[0]


def problems(call):
    with pytest.raises(UserError) as error:
        call()
    return [str(problem) for problem in error.value.problems]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ORCS", "Orc"),
        ("dire  wolves", "Dire Wolf"),
        ("harpies", "Harpy"),
        ("zombies", "Zombie"),
        ("liches", "Lich"),
        ("swarms of rats", "Swarm of Rats"),
        ("adult-red-dragon", "Adult Red Dragon"),
        ("will o’ wisps", "Will-o'-Wisp"),
        ("werewolves", "Werewolf, Hybrid Form"),
        ("succubi", "Succubus/Incubus"),
        ("vampire", "Vampire, Vampire Form"),
    ],
)
def test_a_name_is_found_whatever_its_case_or_number(typed, name):
    assert Bestiary().find(typed)["name"] == name


@pytest.mark.parametrize(
    ("typed", "meant"), [("orcus", "'Orc'"), ("gobblin", "'Goblin'"), ("red dragon", "Red Dragon'")]
)
def test_a_near_name_is_suggested_and_never_taken(typed, meant):
    assert Bestiary().find(typed) is None
    assert meant in Bestiary().unknown(typed).fix


def test_changing_what_was_found_does_not_change_the_bestiary():
    bestiary = Bestiary()
    bestiary.find("orc")["actions"].clear()
    assert len(bestiary.find("orc")["actions"]) == 2


def test_own_creatures_come_first_and_may_build_on_their_namesakes():
    first = own(
        "{name: Orc, creature: orc, hp: 20, saves: {wis: 3}}", "{name: Chief, creature: Orcs, ac: 18}"
    )
    second = own("{name: Orc, creature: orc, initiative: 9, hp: 1}", name="more.yaml")
    chief = Bestiary([first, second]).find("chiefs")
    assert (chief["ac"], chief["hp"], chief["initiative"]) == (18, 20, 9)
    assert (chief["saves"]["wis"], chief["saves"]["str"]) == (3, 3)


def test_a_pasted_multiattack_may_use_inherited_actions():
    own("{name: Champion, creature: orc, add_actions: {name: Multiattack, desc: Two greataxe attacks}}")
    actions = {action.name: action for action in unit("{creature: champion}", "own.yaml").actions}
    assert actions["Multiattack"].multiattack == ("Greataxe", "Greataxe")


def test_new_actions_take_the_old_ones_legendary_uses_and_notes_with_them():
    dragon = unit("{creature: adult red dragon, actions: [{name: Tail, to_hit: 1, damage: 1}]}")
    assert dragon.legendary_actions == ("Tail",)
    assert not any("Wing Attack" in name for name in dragon.not_simulated)


def test_several_legendary_creatures_fight_without_their_legendary_features():
    dragons = unit("{creature: adult red dragon, count: 3}")
    assert (dragons.legendary_resistance, dragons.legendary_actions) == (0, ())
    assert {"Legendary Resistance", "Legendary Actions"} <= set(dragons.not_simulated)
    assert "Wing Attack" not in [action.name for action in dragons.actions]


def test_every_mistake_is_at_its_line_in_the_bestiary():
    path = own(
        "{name: A, creature: B}",
        "{name: B, creature: A}",
        "{name: C, creature: gobblin}",
        "{name: D, ac: 12}",
        "{name: d, ac: 12, hp: 1}",
        "{name: E, ac: 12, hp: 1, actions: [{name: Hum, desc: It hums.}]}",
        "{name: F, ac: 12, hp: 1, actions: [{name: Hit, desc: '+99 to hit, 1d6 fire'}]}",
    )
    found = problems(lambda: Bestiary([path]))
    for expected in (
        "own.yaml:3: 'B' builds on 'A', which builds on 'B'.",
        "own.yaml:4: There is no creature called 'gobblin'. Did you mean 'Goblin'?",
        "own.yaml:5: 'D' needs `hp`.",
        "own.yaml:6: There is already a creature called 'D', on line 5.",
        "own.yaml:7: The desc of 'Hum' gives no action",
        "own.yaml:8: `to_hit` cannot be 99.",
    ):
        assert any(problem.startswith(expected) for problem in found), expected


def test_a_mistake_found_while_loading_a_scenario_is_in_the_bestiary():
    own("{name: Imp, ac: 12, hp: 1, actions: [{name: Both, multiattack: [Sting]}]}")
    assert problems(lambda: unit("{creature: imp}", "own.yaml"))[0].startswith("own.yaml:2: ")


def test_a_long_chain_is_refused_without_a_traceback():
    path = own(*(f"{{name: C{at}, creature: C{at + 1}}}" for at in range(60)), "{name: C60, ac: 1, hp: 1}")
    assert "More than 50" in problems(lambda: Bestiary([path]))[0]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_large_bestiary_is_read_as_needed_with_the_right_lines(line_end):
    text = f"creatures:\n{PADDING}\n  # Mine\n  - name: 'Bog: King'\n    ac: 12\n    hp: many\n"
    Path("own.yaml").write_bytes(text.replace("\n", line_end).encode())
    bestiary = Bestiary([Path("own.yaml")])
    assert bestiary.find("extra 98")["hp"] == 10
    for call in (bestiary.check, lambda: bestiary.find("bog king")):
        assert problems(call)[0].startswith(f"own.yaml:{text.count(chr(10))}: `hp` takes a whole number")


@pytest.mark.parametrize(
    "ending",
    [
        "  - {name: Last, ac: 1, hp: 7}\n",
        "  - ac: 1\n    name: Last\n    hp: 7\n",
        "  - name: Last  # a comment\n    ac: 1\n    hp: 7\nnotes: Mine\n",
        "  - name: Other\n    ac: 1\n    hp: &few 7\n  - name: Last\n    ac: 1\n    hp: *few\n",
    ],
)
def test_a_large_bestiary_may_be_laid_out_in_any_way(ending):
    Path("own.yaml").write_text(f"creatures:\n{PADDING}{ending}")
    assert Bestiary([Path("own.yaml")]).find("last")["hp"] == 7


def test_a_pasted_line_is_the_same_unit_as_its_typed_twin():
    line = "Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. Failure: 18 (4d8) Cold damage."
    pasted = f'{{name: Sleet (Recharge 5–6), desc: "{line}", dc: 15}}'
    typed = "{name: Sleet, save: dex, dc: 15, damage: 4d8 cold, area: 15 ft cone, recharge: 5-6}"
    first, second = (
        unit(f"{{name: Wolf, ac: 13, hp: 52, actions: [{action}]}}") for action in (pasted, typed)
    )
    assert first == second
