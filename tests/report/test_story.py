import re
from collections import Counter
from dataclasses import replace

import pytest

import runner
from runner.engine.log import entries
from runner.report import spoken as names
from runner.report import story
from runner.report.entries import lines
from runner.report.handout import handout
from runner.report.story.beats import Deed, Skirmishes
from runner.report.text import spelled
from runner.scenario.load import from_data
from runner.scenario.model import UnitRef
from tests.generate import generated, in_places
from tests.support import FIRST, LAST, data, final, run, scenario, sure, unit

# Ten of them kill 5 a round.
AXES = unit("Axes", 10, sure("5 slashing", range=30), **FIRST)


def told(result):
    return runner.render(result).split("## The story\n")[1].split("\n## ")[0].strip()


@pytest.fixture(scope="module")
def battles():
    made = [*map(generated, range(25)), *map(in_places, range(15))]
    return [runner.run(from_data(each)) for each in made]


def test_each_round_has_its_paragraph():
    assert story.by_round(run(AXES, unit("Folk", 12))) == [
        "The Axes cut down five of the Folk.",
        "The Axes cut down five of the Folk.",
        "The Axes cut down the last two of the Folk.",
    ]


def test_a_phase_sums_its_blows_and_ends_where_something_changes():
    paragraphs = told(run(AXES, [unit("Folk", 20), unit("Guests", 5, arrives=9)])).split("\n\n")
    assert paragraphs[0].startswith("**Rounds 1 to 4.** The Axes cut down all 20 of the Folk.")
    assert paragraphs[-1] == (
        "**Round 9.** The Guests arrived, five strong. The Axes cut down all five of the Guests."
    )


def test_two_who_fight_each_other_share_a_sentence():
    spears = unit("Spears", 25, sure(1, range=30), **LAST)
    assert story.by_round(run(AXES, spears))[0] == (
        "The Axes cut down five of the Spears, who killed two in return."
    )


def test_only_the_game_master_hears_of_hit_points():
    result = run(AXES, unit("Grendel", 1, hp=90))
    assert story.by_round(result) == ["The Axes wounded Grendel for 50 damage.", "The Axes slew Grendel."]
    assert story.by_round(result, for_players=True)[0] == "The Axes badly wounded Grendel."


def test_trolls_are_not_killed_before_they_rise():
    trolls = unit("Trolls", 40, sure(0), regenerate={"hp": 10, "rises": True, "stopped_by": ["fire"]}, **LAST)
    result = run(AXES, trolls, rounds=2)
    assert (
        story.by_round(result)[0] == "The Axes struck down five of the Trolls. Five of the Trolls rose again."
    )
    assert "struck down ten of the Trolls" in handout(result) and "killed" not in handout(result)


def test_a_stopped_story_tells_the_same_rounds():
    whole, short = (story.by_round(run(AXES, unit("Folk", 30), rounds=n), for_players=True) for n in (9, 2))
    assert whole[:2] == short


def test_a_hundred_units_take_a_paragraph():
    red, blue = ([unit(f"{name} {n}", 5, sure(4, range=30)) for n in range(50)] for name in "AB")
    assert all(len(words.split()) < 150 for words in story.by_round(run(red, blue)))


def test_the_story_counts_every_death_once(battles):
    for result in battles:
        log, counted = lines(result), Counter()
        for paragraph in story.in_phases(result, log).paragraphs:
            for beat in (c.beat for _, sentences in paragraph.passages for each in sentences for c in each):
                if isinstance(beat, Skirmishes):
                    counted += beat.losses
                elif isinstance(beat, Deed):
                    harms = [*beat.harms, *(h for other in beat.helpers for h in other.harms), beat.reply]
                    for harm in harms:
                        if harm and harm.victim.count > 1 and not harm.victim.structure:
                            counted[harm.victim.side] += harm.killed
        many = {each.ref for each in result.scenario.units if each.count > 1 and not each.structure}
        expected = Counter()
        for entry in result.log:
            victim = UnitRef(
                entry.get("target_side", entry.get("side")), entry.get("target", entry.get("unit"))
            )
            expected[victim.side] += entry.get("killed", 0) * (victim in many)
        assert +counted == +expected


def test_any_story_is_in_clean_sentences(battles):
    for result in battles:
        for for_players in (False, True):
            rounds = story.by_round(result, for_players=for_players)
            assert len(rounds) == result.rounds
            for words in rounds:
                assert not re.search(r"None|none|&#|  | [,.;:)]|[,;:][,.;:]|\. [a-z]|^[a-z]", words), words
                assert words.endswith(".") and not (for_players and re.search(r"[0-9] damage|\bhp\b", words))


def test_a_kind_of_entry_with_no_words_is_still_counted():
    class Dance(entries.Entry):
        kind = "dance"
        unit: UnitRef

    class Trample(Dance):
        kind = "trample"
        target: UnitRef
        killed: int

    result, axes, folk = run(AXES, unit("Folk"), rounds=1), UnitRef("Red", "Axes"), UnitRef("Blue", "Folk")
    more = (Dance(unit=folk), Trample(unit=axes, target=folk, killed=2))
    more += (entries.Leave(unit=folk, fate="vanished", creatures=93),)
    result = replace(result, entries=(*result.entries, *((1, entry) for entry in more)))
    assert story.by_round(result) == ["The Axes cut down seven of the Folk, who left the fight."]


def test_places_are_told_one_by_one():
    town = [unit("Watch", 5, place="Gate"), unit("Clerks", 5, place="Market", orders="hold")]
    places = [{"name": "Market"}, {"name": "Gate", "next_to": {"Market": 100}}]
    result = runner.run(from_data(data(AXES | {"place": "Gate"}, town) | {"places": places}))
    assert story.by_round(result)[0] == (
        "At the Gate, the Axes cut down all five of the Watch, and Red took the Gate."
    )
    assert "- **Blue**: Watch (5) at the Gate; Clerks (5) in the Market." in handout(result)
    assert "- Red gained the Gate and the Market." in handout(result)


@pytest.mark.parametrize(
    ("name", "count", "spoken"),
    [
        ("Orcs", 9, "the Orcs"),
        ("The Old Company", 9, "the Old Company"),
        ("Grom's wolves", 9, "Grom's wolves"),
        ("Baron's riders", 9, "the Baron's riders"),
        ("Band 3", 9, "Band 3"),
        ("Brand", 1, "Brand"),
        ("Captain Vex", 1, "Captain Vex"),
        ("Orc chief", 1, "the Orc chief"),
        ("Wizard", 1, "the Wizard"),
        ("Gorm the Giant", 1, "Gorm the Giant"),
    ],
)
def test_a_name_takes_the_article_that_a_speaker_would_give_it(name, count, spoken):
    assert names.of_unit(scenario(AXES, unit(name, count)).units[0], name) == spoken


def test_a_place_takes_its_own_preposition():
    assert list(map(names.at_place, ["North gate", "Market", "Left wing", "Carrow"])) == [
        "at the North gate",
        "in the Market",
        "on the Left wing",
        "at Carrow",
    ]


def test_a_charge_a_rout_and_a_pursuit():
    lance = sure("5 piercing", "Lance")
    riders = unit(
        "Riders", 10, lance, speed=60, charge={"with": "Lance", "damage": "5"}, pursue="kill", **FIRST
    )
    result = run(riders, unit("Levy", 20, morale={"dc": 30}, **LAST))
    caught = 10 - final(result, "Levy").fled
    assert story.by_round(result) == [
        "The Riders charged and killed ten of the Levy, who broke and fled."
        f" The Riders gave chase and cut down {spelled(caught)} of the Levy."
    ]


def test_prisoners_are_told_of():
    assert story.by_round(run(AXES, unit("Folk", 10, surrender_at="50%"))) == [
        "The Axes cut down five of the Folk, who surrendered."
    ]


def test_an_order_is_told_before_it_is_obeyed():
    town = [unit("Watch", 10, place="Gate"), unit("Reserve", 5, sure(), place="Keep", orders="hold", **LAST)]
    places = [{"name": "Keep"}, {"name": "Gate", "next_to": {"Keep": 400}}]
    horn = {"when": {"unit": "Watch", "losses": "50%"}, "say": "A horn", "set": {"Reserve.route": ["Gate"]}}
    fight = data(AXES | {"place": "Gate"}, town, events=[horn]) | {"places": places}
    assert "A horn. At the Keep, the Reserve set out" in story.by_round(runner.run(from_data(fight)))[0]


def test_a_bane_is_not_named_twice():
    hex_ = sure(name="Hex *", bane={"ac": -1}, rounds=3)
    told = story.by_round(run(unit("Witch", 1, hex_), unit("Brutes", 2, hp=99), rounds=1))[0]
    assert told.count("Hex") == 1
    assert "under its effect" in told


@pytest.mark.parametrize(("bites", "words"), [(1, "left one of the Folk"), (2, "left some of the Folk")])
def test_one_who_is_poisoned_is_not_several(bites, words):
    fang = {"name": "Fang", "to_hit": "always", "condition": "poisoned", "rounds": 1}
    assert f"{words} poisoned." in told(run(unit("Snakes", bites, fang, **FIRST), unit("Folk", 12), rounds=1))


def test_no_deed_is_told_before_one_of_an_earlier_round(battles):
    for result in battles:
        for paragraph in story.in_phases(result, lines(result)).paragraphs:
            for _, sentences in paragraph.passages:
                deeds = [
                    clause.beat for each in sentences for clause in each if isinstance(clause.beat, Deed)
                ]
                for at, deed in enumerate(deeds):
                    falls = [harm.lines[-1].round for harm in deed.harms if harm.fall]
                    firsts = [each.began for each in (deed, *deed.helpers)]
                    firsts += [deed.reply.lines[0].round] if deed.reply else []
                    ends = [max(harm.lines[-1].round for harm in later.harms) for later in deeds[at + 1 :]]
                    assert all(max(firsts + falls) <= end for end in ends)


def test_an_event_that_ends_a_unit_is_told_once():
    blue = [unit("Zombies", 50), unit("Skeletons", 20), unit("Post", 1)]
    result = run(unit("Folk"), blue, events=[{"round": 1, "kill": ["Zombies", "Skeletons"]}], rounds=1)
    assert story.by_round(result) == ["All 50 of the Zombies fell, and all 20 of the Skeletons fell."]


def test_a_hero_whom_an_event_brings_down_has_not_fallen():
    blue = [unit("Oru", 1, death_saves=True), unit("Post", 1)]
    result = run(unit("Folk"), blue, events=[{"round": 1, "now": {"unit": "Oru", "hp": 0}}], rounds=1)
    assert story.by_round(result) == ["Oru went down."]


def test_a_bane_does_not_hide_a_lone_creatures_wounds():
    priest = unit("Ann", 1, sure(28, "Bolt", bane={"attacked_with": "advantage"}, rounds=1))
    result = run(priest, unit("Grendel", 1, hp=40), rounds=1)
    assert story.by_round(result) == ["Ann's Bolt wounded Grendel for 28 damage."]


def test_no_more_trolls_are_said_to_rise_than_there_are():
    trolls = unit(
        "Trolls", 6, sure(0), hp=10, regenerate={"hp": 10, "rises": True, "stopped_by": ["fire"]}, **LAST
    )
    words = told(run(AXES, [trolls, unit("Chief", 1, hp=9000)], rounds=12))
    assert "rose again and again" in words
    assert set(re.findall(r"(\w+) of the Trolls rose", words.lower().replace("trolls", "Trolls"))) <= set(
        map(spelled, range(1, 7))
    )


def test_one_killed_by_an_event_falls_once_and_in_its_place():
    sides = [
        {"name": "Town", "units": [unit("Guard", 30, sure(), hp=90)]},
        {"name": "Host", "units": [unit("Orcs", 20, sure(), hp=90), unit("Warlord", 1, sure(90), hp=900)]},
    ]
    told = {"round": 2, "now": {"unit": "Warlord", "hp": 0}}
    data = {"places": [{"name": "Gate"}], "sides": [side | {"place": "Gate"} for side in sides]}
    result = runner.run(from_data(data | {"events": [told], "rules": {"max_rounds": 2}}), seed=1)
    assert story.by_round(result)[1].count("Warlord fell") == 1
