"""The working, read back from the page as a game master would check it."""

import re
from fractions import Fraction
from functools import cache
from math import ceil

import pytest
from jinja2 import TemplateNotFound

import runner
from runner.engine.log.entries import Entry
from runner.engine.table_top import RealDice, one_volley
from runner.report.decimals import decimal
from runner.report.entries import lines, worded
from runner.report.line import Line
from runner.report.volley import Told, as_text
from runner.scenario.load import from_data
from tests.generate import generated
from tests.support import FIRST, LAST, run, scenario, sure, swing, unit

NUMBER = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
SUM = re.compile(rf"(\(?{NUMBER}\)?(?: [-+×/−] \(?{NUMBER}\)*)+) ([=≈]) (−?{NUMBER})")


def value(written):
    plain = written.replace(",", "").replace("×", "*").replace("−", "-")
    return eval(re.sub(r"[0-9.]+", r"Fraction('\g<0>')", plain), {"Fraction": Fraction})


@cache
def battles():
    return [runner.run(from_data(generated(seed))) for seed in range(45)]


def test_every_sum_on_the_page_is_right():
    sums = [found for result in battles() for found in SUM.findall(runner.render(result))]
    assert len(sums) > 250
    for left, sign, right in sums:
        exact, shown = value(left), value(right)
        if sign == "=":
            assert exact == shown, left
        else:
            assert 0 < abs(exact - shown) <= Fraction(1, 20) and ceil(exact) == ceil(shown), left


def test_every_entry_gives_its_kills_in_one_clean_sentence():
    for result in battles():
        log = lines(result)
        for line, words in zip(log, worded(log), strict=True):
            assert not re.search(r"None|\\|&#|  | [,.;:)]|[,;:(][,.;:]|\( |\(\)", words), words
            assert words.endswith(".")
            if (killed := getattr(line.entry, "killed", 0)) and not line.lone:
                assert re.search(rf"\b{killed:,} (killed|destroyed|struck down)|lost {killed:,}", words), (
                    words
                )


def test_damage_beyond_the_last_creature_struck_is_said_to_be_wasted():
    # One blow of 9 on a creature with 5 hit points left.
    orcs = unit("Orcs", 10, hp=15, wounds=10)
    page = runner.render(run(unit("Guard", 1, sure(9), system="proportional"), orcs, rounds=1))
    assert "at 15 hp each, 1 killed; 9 left; 4 hp wasted, as all who were struck fell." in page


def test_an_entry_of_an_unknown_kind_is_an_error():
    class Dance(Entry):
        kind = "dance"

    with pytest.raises(TemplateNotFound, match="dance"):
        worded([Line(entry=Dance())])


def volley(count, action, d20, damage, **target):
    fight = scenario(unit("A", count, action), unit("B", 150, hp=15, **target))
    return as_text(Told(one_volley(fight, RealDice((d20,), damage=(damage,)))))


def test_an_attack_reads_as_the_formula_does():
    assert volley(200, swing(3), 12, 5, ac=13) == "(12 + 3 − 3) / 20 × 200 × 5 / 15 = 40 killed; 110 left."


def test_a_saving_throw_reads_as_the_formula_does():
    blast = {"name": "Blast", "save": "dex", "dc": 15, "damage": "8d6", "hits_per_attack": 8}
    assert "(10 − 1 + 5) / 20 × 5 × 12 / 15 × 8 = 22.4, so 23 killed" in volley(
        5, blast, 10, 12, saves={"dex": 1}
    )


@pytest.mark.parametrize(
    ("top", "bottom", "shown"),
    [
        (12, 5, "2.4"),
        (110, 3, "about 36.7"),
        (150_001, 10_000, "15.0001"),
        (3, 400, "about 0.01"),
        (2000, 1, "2,000"),
    ],
)
def test_a_decimal_never_hides_which_way_it_rounds(top, bottom, shown):
    assert decimal(Fraction(top, bottom)) == shown


def page(*sides, **keys):
    return runner.render(run(*sides, **keys))


def test_a_correction_is_explained_once_and_then_marked():
    told = page(unit("Archers", 20, sure(5, range=100)), unit("Giants", 3, hp=256))
    assert "20 × 5 = 100 hp; 3 left, with 100 hp of wounds. †\n" in told
    assert told.count("Wounds (†): a volley worth less") == 1 < told.count(" †\n")
    assert not re.search("bare formula|[Gg]uard", told)
    assert "20 × 5 = 100 hp; 156 of 256 hp left.\n" in page(
        unit("Archers", 20, sure(5, range=100)), unit("Dragon", 1, hp=256)
    )
    assert "= 50, but only 10 killed; 90 left. No overkill: 10 at most.\n" in page(
        unit("Giants", 10, sure(50)), unit("Folk")
    )
    assert "8 of 300 could reach Hero (elbow room)." in page(
        unit("Orcs", 300, sure()), unit("Hero", 1, hp=90)
    )


def test_a_line_that_stands_alone_says_what_the_bare_formula_gives():
    words = worded(lines(run(unit("Giants", 10, sure(50)), unit("Folk"))))[0]
    assert words.endswith("No overkill: 10 at most, where the bare formula gives 50.")


def test_a_turn_is_drawn_together_and_keeps_its_sums():
    orcs = unit("Orcs", 10, sure(5), {"name": "Both", "multiattack": ["Blow", "Blow"]}, distance=25, **FIRST)
    assert (
        "- **Orcs** advanced 20 ft, to 5 ft from the clash, and attacked Folk with Blow: never missing,"
        " 10 × 5 / 10 = 5 killed; 95 left.\n  - Again: never missing, 10 × 5 / 10 = 5 killed; 90 left.\n"
    ) in page(orcs, unit("Folk"))


def test_the_page_has_every_sum_of_the_log():
    for result in battles():
        in_log = [found for words in worded(lines(result)) for found in SUM.findall(words)]
        assert sorted(SUM.findall(runner.render(result))) == sorted(in_log)


def test_the_ground_and_morale_show_when_they_matter():
    gate = unit("Gate", 1, hp=90, structure=True, frontage=4)
    town = {"behind": "Gate", "units": [gate, unit("Militia", morale={"at": "10%", "dc": 30})]}
    told = page(unit("Orcs", 300, sure(2)), town)
    assert "4 of 300 could reach Gate (frontage)." in told
    assert re.search(r"\*\*Militia\*\* broke at 60% lost: (\d+) \+ 0 = \1 against DC 30\.", told)


def test_a_mob_shows_its_roll_gangs_and_hits():
    pirates = unit("Pirates", 12, swing(1, 3, range=30), **FIRST)
    assert (
        "needing 17 (AC 18 − 1), so gangs of 5; 12 / 5 = 2.4 gangs,"
        " so 2 with 0.4 carried on; 2 hits, for 3 + 3 damage"
        in page(pirates, unit("Ranger", 1, ac=18, hp=50, **LAST), system="mob")
    )


def test_resistance_shows_in_the_damage():
    told = page(unit("Imps", 10, sure("9 fire plus 2 cold")), unit("Golems", resist=["fire"]))
    assert "10 × 6 / 10 = 6 killed; 94 left. Damage: 9 fire (halved to 4) + 2 cold." in told


def test_a_crowded_attack_says_how_many_places_others_had():
    horde = [unit("Early", 5, sure(), **FIRST), unit("Late", 30, sure())]
    told = runner.render(run(horde, unit("Hero", 1, hp=900), rounds=1))
    assert "3 of 30 could reach Hero (elbow room; others had 5 places)." in told


def test_a_save_names_the_boons_in_its_bonus():
    luck = {"name": "Luck", "saves": 3}
    band = unit("Band", 10, morale={"at": "10%", "dc": 2}, boons=[luck], saves={"wis": 1})
    told = runner.render(run(unit("Foe", 1, sure(10, attacks=2), **FIRST), band, rounds=1))
    assert re.search(r"held at 20% lost: \d+ \+ 4 \(with Luck\) = \d+ against DC 2\.", told)
