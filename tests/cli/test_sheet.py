import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import runner
from runner.report.sheet import render
from runner.scenario.load import from_data
from tests.generate import generated
from tests.support import FIRST, data, swing, unit


def rows(page):
    """Every table row, as a Markdown parser reads it."""
    found, in_row = [], False
    for token in MarkdownIt("commonmark").enable("table").parse(page):
        if token.type in ("tr_open", "tr_close"):
            in_row = token.type == "tr_open"
            found += [[]] * in_row
        elif token.type == "inline" and in_row:
            found[-1] = [*found[-1], "".join(child.content for child in token.children)]
    return found


def test_the_pirates_sheet(battle):
    blast = {"name": "Blast", "save": "dex", "dc": 15, "damage": "8d6 fire", "area": "20 ft radius"}
    ranger = unit("*Ranger* | <b>", 1, blast, ac=16, hp=30, cover="half", resist=["slashing"])
    pirates = unit("Pirates", 12, swing(1, "1d6 slashing"), hp=11, spacing=10, saves={"dex": 1})
    Path("deck.yaml").write_text(json.dumps(data(pirates, ranger)))
    assert battle("sheet", "deck.yaml").code == 0
    found = rows(Path("reports/deck-sheet.md").read_text(encoding="utf-8"))
    notes = "only 8 reach it in melee; half slashing"
    assert ["*Ranger* | <b>", "18", "17", "5", "2.4", "1.8", "1.2", "0.6", "−7", "12 / 600", notes] in found
    assert ["Pirates", "+1", "14", "4", "+4", "4 / 220", ""] in found
    assert ["20", "× 2", "× 4"] in found
    assert ["Red", "Pirates", "+0", "11", "12", *[""] * 7] in found


@pytest.mark.parametrize("number", range(15))
def test_every_unit_has_a_line(number):
    scenario = from_data(generated(number))
    assert [row[1] for row in rows(render(scenario))[-len(scenario.units) :]] == [
        u.name for u in scenario.units
    ]


def test_a_sheet_too_long_to_print_is_refused(battle):
    red, blue = ([unit(f"{side} {n}", 9, swing()) for n in range(101)] for side in "RB")
    Path("huge.yaml").write_text(json.dumps(data(red, blue)))
    ran = battle("sheet", "huge.yaml")
    assert ran.code == 1
    assert "20,402 lines" in ran.err


def test_the_sheet_counts_traits_as_the_battle_does():
    # +4 needs 14 against AC 18: 7 faces, or 400 − 13² = 231 pairs with advantage. 40 × 231 / 400 = 23.1.
    hex_ = {"name": "Hex", "save": "wis", "dc": 12, "damage": "1d6", "magical": True}
    wolves = unit("Wolves", 40, swing(4), pack_tactics=True, magic_resistance=True, **FIRST)
    fight = data(wolves, unit("Knights", 100, hex_, ac=18), system="mob")
    found = rows(render(from_data(fight)))
    bite = next(row for row in found if row[0] == "Knights")
    assert (bite[4], bite[-1]) == ("23.1", "advantage (Pack Tactics)")
    assert (
        next(row for row in found if row[0] == "Wolves")[-1] == "it saves with advantage (Magic Resistance)"
    )
    assert runner.run(from_data(fight)).log[0]["hits"] == 23


def test_the_sheet_counts_boons_and_leaves_their_dice_to_the_table():
    boons = [{"name": "Drill", "to_hit": 2}, {"name": "Bless", "to_hit": "1d4"}]
    blur = {"name": "Blur", "ac": 1, "attacked_with": "disadvantage"}
    found = rows(
        render(
            from_data(data(unit("Axes", 40, swing(4), boons=boons), unit("Imps", 40, ac=15, boons=[blur])))
        )
    )
    imps = next(row for row in found if row[0] == "Imps")
    # +6 needs 10 against AC 16: 11 faces, or 121 pairs with disadvantage. 40 × 121 / 400 = 12.1.
    assert (imps[1], imps[2], imps[4]) == ("16", "10", "12.1")
    assert imps[-1].startswith("disadvantage; ")
    assert "with Bless (+1d4 to hit)" in imps[-1]


def test_an_aura_counts_only_for_those_who_begin_in_it():
    hex_ = {"name": "Hex", "save": "wis", "dc": 12, "damage": "1d6", "range": 500}
    bearer = unit("Bearer", 1, aura=[{"name": "Ward", "saves": 3, "range": 30}])
    fight = data([bearer, unit("Near", 4), unit("Far", 4, distance=200)], unit("Hags", 5, hex_))
    saves = {row[0]: row[1] for row in rows(render(from_data(fight)))}
    assert (saves["Bearer"], saves["Near"], saves["Far"]) == ("+3", "+3", "+0")


def test_a_charge_and_a_braced_pike_have_tables_of_their_own():
    boars = unit("Boars", 20, swing(3, "1d6+1 slashing", "Tusk"), charge={"damage": "2d6", "dc": 11})
    pikes = unit("Pikes", 20, swing(3, "1d10 piercing", "Pike"), brace=True, saves={"str": 2})
    page = render(from_data(data(boars, pikes)))
    assert "After a charge. Tusk: +3 to hit, 3d6+1 slashing; on a hit, DC 11 Str save, prone" in page
    assert "Braced against a run. Pike: +3 to hit, 2d10 piercing." in page
    assert [row[-1] for row in rows(page) if row[0] == "Pikes"] == ["", "its Str save is +2"]
