import json
import re
from dataclasses import MISSING, fields
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import runner
from runner.report import battle_charts, turning_points
from runner.report.custom import variables
from runner.report.entries import lines
from runner.report.handout import handout
from runner.report.record import record
from runner.scenario.load import from_data
from runner.scenario.model import Unit
from tests.generate import generated
from tests.support import FIRST, data, run, sure, swing, unit

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# Ten of them kill 5 a round.
AXES = unit("Axes", 10, sure(5, range=30), **FIRST)


def strength_chart(result):
    return battle_charts.strength_chart(result, lines(result))


def page(*sides, **keys):
    return runner.render(run(*sides, **keys))


def section(text, title):
    return text.split(f"## {title}\n")[1].split("\n## ")[0]


def rows(text):
    return [
        [cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if line.startswith("|")
    ]


@pytest.mark.parametrize(
    ("blue", "keys", "verdict"),
    [
        (unit("Folk", 0), {}, "**Red won** in round 1, unopposed."),
        (unit("Folk", 10), {}, "**Red won** in round 2, when the last of Blue fell."),
        (unit("Folk", 10, morale={"dc": 30}), {}, "**Red won** in round 1, putting Blue to flight."),
        (unit("Folk", 10, retreat_at="50%"), {}, "**Red won** in round 1, forcing Blue to withdraw."),
        (
            {"hold_until": 3, "units": [unit("Folk")]},
            {},
            "**Blue won** by holding the field to the end of round 3.",
        ),
        (
            unit("Folk"),
            {"events": [{"round": 2, "say": "Dawn", "win": "Blue"}]},
            "**Blue won** in round 2. Dawn.",
        ),
        (unit("Folk"), {"events": [{"round": 2, "kill": ["Red", "Blue"]}]}, "Round 2 ended with nobody left"),
        (unit("Folk"), {"rounds": 1}, "**Nobody won.** The fighting was still undecided after 1 round."),
    ],
)
def test_the_first_sentence_says_who_won_how_and_when(blue, keys, verdict):
    assert verdict in page(AXES, blue, **keys).split("\n")[2]


def test_a_stalemate_is_told():
    assert "no side could harm another" in page(unit("Sheep"), unit("Goats"))


def test_the_cost_counts_only_those_who_fought():
    blue = [unit("Folk", 9), unit("Mayor", 1), unit("Late", 50, arrives="event"), unit("Ghosts", 0)]
    told = page(AXES, blue, events=[{"when": {"falls": "Axes"}, "arrive": "Late"}])
    assert "Red lost nobody.\nBlue lost all 10, among them Mayor." in told
    table = rows(section(told, "Casualties"))
    assert ["Blue", "Late", "50", "0", "0", "50", "never arrived"] in table
    assert ["Blue", "Ghosts", "0", "0", "0", "0", "had nobody"] in table
    assert ["Blue", "**All who fought**", "10", "10", "0", "0", ""] in table


def test_turning_points_and_strengths_come_from_the_battle():
    told = page(AXES, unit("Folk", 18))
    assert section(told, "Turning points").split("\n")[1:-1] == [
        "- **Round 1.** Axes killed 5 of Folk with Blow, the deadliest volley of the battle.",
        "- **Round 2.** Red took the lead from Blue, by 100 hp to 80.",
        "- **Round 4.** Folk fell.",
    ]
    assert "After round 1: Blue, 13 standing with 130 hp; Red, 10 standing with 100 hp." in told


def test_rounds_of_waiting_share_a_heading():
    told = page(AXES, unit("Folk", 5, arrives=40))
    assert re.findall("### (Round.*)", told) == ["Rounds 1 to 39", "Round 40"]


def test_a_large_battle_says_each_thing_once():
    mob = [
        unit(f"Band {n}", 2, sure(), **({"morale": {"at": "1%", "dc": 30}} if n % 2 else {}))
        for n in range(30)
    ]
    events = [{"round": 1, "kill": [{"unit": f"Band {n}", "count": 2 - n % 2} for n in range(30)]}]
    told = page(unit("Watchers"), mob, events=events)
    assert (told.count("  - Blow: always hits, 1."), told.count("Actions as Band 0.")) == (1, 29)
    points = section(told, "Turning points")
    assert (points.count(" fell."), points.count(" broke and fled."), points.count("Band")) == (1, 1, 30)


def test_namesakes_are_told_apart():
    assert "**Axes (Red)** attacked Axes (Blue)" in page(AXES, unit("Axes"))


def test_the_order_of_battle_says_what_is_not_simulated():
    orcs = {"name": "Orcs", "creature": "orc", "count": 9, "not_simulated": ["Darkvision"]}
    order = section(page(orcs, AXES), "Order of battle")
    assert "- **Orcs** × 9: AC 13, 15 hp" in order
    assert "  - Greataxe: +5 to hit, 1d12+3 slashing.\n" in order
    assert "  - Not simulated: Darkvision.\n" in order


def test_the_order_of_battle_words_every_key():
    given = set()
    for seed in range(25):
        scenario = from_data(generated(seed))
        order = section(runner.render(runner.run(scenario)), "Order of battle")
        assert not re.search(r"None|True|_|=|\('|\\|  [,.;]", order), order
        given |= {
            key.name
            for each in scenario.units
            for key in fields(Unit)
            if key.default not in (MISSING, getattr(each, key.name))
        }
    assert len(given) > 25


def test_render_stands_alone():
    told = page(AXES, unit("Folk"), seed=12345)
    assert "![" not in told
    assert told.endswith("This battle was fought with seed 12345.\n")


def test_the_chart_draws_each_sides_strength():
    chart = ElementTree.fromstring(strength_chart(run(AXES, unit("Folk", 20))))
    blue, red = (
        [tuple(map(float, point.split(","))) for point in line.get("points").split()]
        for line in chart.findall("{*}polyline[@stroke-width]")
    )
    floor, full = blue[-1][1], blue[0][1]
    assert [round(200 * (floor - y) / (floor - full)) for _, y in blue] == [200, 150, 100, 50, 0]
    assert red == [(blue[0][0], blue[2][1]), (blue[-1][0], blue[2][1])]


def with_words(words):
    """A battle with the same words in every place where a user may write."""
    bite = swing(9, 6, f"{words} bite", notes=words, on_hit={"damage": "1 poison"})
    red = {"name": f"{words} red", "team": f"{words} team", "notes": words}
    red["units"] = [unit(f"{words} one", 20, bite, notes=words, not_simulated=[words])]
    blue = {"name": f"{words} blue", "units": [unit(f"{words} two", 1, hp=900, retreat_at="90%")]}
    scenario = data(
        red, blue, events=[{"round": 2, "say": f"{words}!", "set": {f"{words} two.ac": 1}}], rounds=2
    )
    return from_data(scenario | {"name": words, "date": words, "notes": f"{words}\n{words}"})


def parsed(text):
    tokens = PARSER.parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    return {token.type for token in [*tokens, *inline]}, "\n".join(token.content for token in inline)


@pytest.mark.parametrize(
    "words",
    [
        "a | b",
        "*a* _b_",
        "[a](b) ![c](d)",
        "<b>a</b>",
        "# a #",
        "{{ 7*7 }}",
        "=1+1",
        "1. a",
        "- a",
        "`a` ~~b~~ \\",
        "&lt;",
    ],
)
@pytest.mark.parametrize("write", [runner.render, handout])
def test_text_stays_text(words, write):
    plain_kinds, plain = parsed(write(runner.run(with_words("Plain"))))
    kinds, text = parsed(write(runner.run(with_words(words))))
    assert kinds == plain_kinds
    assert text.count(words) >= plain.count("Plain") - 2  # other names roll other dice
    assert "\\" not in text.replace(words, "")
    assert f"{words} red" in [
        label.text for label in ElementTree.fromstring(strength_chart(runner.run(with_words(words))))
    ]


def test_a_handout_keeps_the_secrets():
    red = {
        "notes": "SECRET",
        "units": [unit("Axes", 10, swing(7, "2d8+3", notes="SECRET"), ac=17, hp=23, notes="SECRET")],
    }
    blue = [unit("Folk", 30), unit("SECRET reserve", arrives="event"), unit("SECRET ghosts", 0)]
    green = {"name": "SECRET cult", "units": [unit("Axes", arrives="event")]}
    events = [
        {"round": 1, "say": "A horn sounds", "set": {"SECRET reserve.ac": 12}},
        {"when": {"falls": "Red"}, "say": "SECRET", "arrive": ["SECRET reserve", "SECRET cult"]},
    ]
    result = runner.run(from_data(data(red, blue, green, events=events) | {"notes": "SECRET"}))
    told = handout(result)
    assert "SECRET" in runner.render(result) and "SECRET" in json.dumps(result.log)
    assert not re.search(r"SECRET|\bAC\b|\bhp\b|\bDC\b|[0-9]d[0-9]|d20|seed|×", told)
    assert ".** A horn sounds." in told
    assert told.index("The Axes killed") < told.index("**Red won**")


def test_the_parts_come_in_the_order_that_they_are_wanted():
    assert re.findall("(?m)^## (.*)", page(AXES, unit("Folk"))) == [
        "The story",
        "Casualties",
        "Dealt and taken",
        "Turning points",
        "Round by round",
        "Order of battle",
        "Replay",
    ]


def test_what_each_unit_dealt_and_took():
    # The Axes kill 5 and then 5, and between the two the other 5 kill one of them.
    told = page(AXES, unit("Spears", 10, sure(2, range=30)))
    assert rows(section(told, "Dealt and taken"))[2:] == [
        ["Axes", "10", "100", "Spears", "10", "Spears"],
        ["Spears", "1", "10", "Axes", "100", "Axes"],
    ]


def test_what_a_hero_did():
    hero = unit("Vex", 1, sure(30, "Smite", uses=1), sure(10, "Sword"), hp=20, death_saves=True, **FIRST)
    assert (
        "- **Vex** dealt 50 damage: 30 with Smite and 20 with Sword. That brought down Grendel."
        " Used Smite (1 of 1). Took 6 damage, and survived, on 14 of 20 hp.\n"
    ) in page(hero, unit("Grendel", 1, sure(3), hp=50))


def in_a_town():
    town = [unit("Watch", 10, place="Gate", orders="hold"), unit("Clerks", 5, place="Keep", orders="hold")]
    places = [{"name": "Keep", "frontage": 20}, {"name": "Gate", "next_to": {"Keep": 100}}]
    return runner.run(from_data(data(AXES | {"place": "Gate"}, town) | {"places": places}))


def test_a_battle_is_told_place_by_place():
    result = in_a_town()
    told = runner.render(result)
    assert rows(section(told, "The places"))[2:] == [
        ["Gate", "Blue", "by Red in round 2", "Red", "10 of Blue"],
        ["Keep", "Blue", "by Red at the battle's end", "Red", "5 of Blue"],
    ]
    assert "Watch fell. Red took Gate." in section(told, "Turning points")
    assert "### Round 1\n\n*Gate*\n\n- **Axes** attacked Watch" in told
    assert "- **Keep**: 100 ft to Gate. At most 20 enemies" in section(told, "Order of battle")


def test_only_a_battle_with_places_records_them():
    kept = json.loads(record(in_a_town(), Path()))
    assert kept["places"] == [{"name": "Gate", "held_by": "Red"}, {"name": "Keep", "held_by": "Red"}]
    assert {each["name"]: each["place"] for each in kept["units"]} == {
        "Axes": "Keep",
        "Watch": "Gate",
        "Clerks": "Keep",
    }
    given = variables(in_a_town(), "chart.svg")
    assert (given["places"], given["sides"][0]["units"][0]["place"]) == (kept["places"], "Keep")
    assert "place" not in record(run(AXES, unit("Folk")), Path())


def test_a_hero_is_told_of_with_the_slots_that_it_spent():
    mage = unit("Ilsa", 1, sure(10, "Bolt", slot=1), slots=[3], death_saves=True)
    assert "Used level 1 slots (2 of 3)." in page(mage, unit("Grendel", 1, hp=20))


def test_a_crowded_round_names_a_hero_once_and_as_the_round_left_them():
    fates = [("down", "Wren"), ("raised", "Wren"), ("down", "Wren"), ("down", "Odo"), ("raised", "Odo")]
    fates += [("destroyed", "Gate"), ("destroyed", "Watch")]
    merged = turning_points._merged([turning_points.Moment(1, kind, [name]) for kind, name in fates])
    assert [(each.kind, each.names) for each in merged] == [
        ("down", ["Wren", "Odo"]),
        ("raised", ["Odo"]),
        ("destroyed", ["Gate", "Watch"]),
    ]


def test_a_hero_who_is_brought_down_is_not_said_to_have_ended():
    blue = [unit("Oru", 1, death_saves=True), unit("Folk", 2)]  # Oru rolls a 20, and goes down twice
    assert "That brought down 3 creatures, among them Oru." in page(unit("Grendel", 1, sure(10)), blue)


def test_a_stalemate_names_the_gate_that_held():
    town = [unit("Gate", 1, structure=True, threshold=12), unit("Folk", behind="Gate")]
    assert "no side could harm another. Gate still stood." in page(unit("Mob", 50, sure(3)), town)


def test_an_events_effects_stay_under_it():
    blue = [unit("Ants", 5), unit("Bees", 5), unit("Post", 1)]
    told = page(unit("Folk"), blue, events=[{"round": 1, "kill": ["Ants", "Bees"]}])
    assert "\n  - The last of **Ants** fell.\n  - **Bees** lost 5" in told
