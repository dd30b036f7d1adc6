"""The log says what happened, and no more."""

import pytest

import runner
from tests.support import FIRST, LAST, run, sure, swing, unit

OGRE = unit("Ogre", 1, swing(5, 20), hp=90, **LAST)


def told(*sides, **keys):
    page = runner.render(run(*sides, **{"rounds": 1} | keys))
    return page[page.index("### Round 1") :]


def caster(action, **keys):
    return unit("Ann", 1, action, slots=[2], tactics=[action["name"]], **FIRST | keys)


def test_one_casting_is_told_once():
    bless = {"name": "Bless", "boon": {"to_hit": 2}, "targets": 4, "slot": 1}
    log = told([caster(bless), unit("Bo", 1, swing()), unit("Guards", 2, swing())], OGRE)
    assert (
        "- **Ann** used Bless (level 1 slot) on Bo.\n"
        "- Bless also went to 2 of Guards.\n"
        "- Bless also went to Ann.\n"
    ) in log


def test_an_area_is_paid_for_once():
    blast = {"name": "Blast", "save": "dex", "dc": 15, "damage": 1, "area": "20 ft radius", "slot": 1}
    log = told(caster(blast), [OGRE, OGRE | {"name": "Troll"}])
    assert log.count("(level 1 slot)") == log.count("Blast also caught") == 1


@pytest.mark.parametrize(("count", "words"), [(1, "recovered"), (3, "healed their own")])
def test_healing_oneself(count, words):
    brand = unit("Brand", count, {"name": "Salve", "heal": 4, "range": "self"}, wounds=8, **FIRST)
    assert f"**Brand** {words} with Salve: rolled 4" in told(brand, unit("Post", 1))


@pytest.mark.parametrize(("action", "counts"), [(sure(range=60), False), (swing(range=60), True)])
def test_cover_is_told_only_where_it_counts(action, counts):
    assert ("+2 for cover" in told(unit("Ann", 1, action), OGRE | {"cover": "half"})) == counts


def test_a_charm_that_is_warded_off_is_not_said_to_do_no_damage():
    charm = {"name": "Charm", "save": "wis", "dc": 40, "condition": "charmed"}
    # A ward that depends on the attacker is one that it does not foresee.
    ward = {"name": "Defiance", "immune": ["charmed"], "while": "target wounded"}
    log = told(unit("Vampire", 1, charm, wounds=1, **FIRST), OGRE | {"boons": [ward]})
    assert "failed, but was immune." in log
    assert "no damage" not in log


def test_a_word_that_kills_has_no_damage_roll():
    lich = unit("Lich", 1, spell_dc=20, spells=["power word kill (1/day)"], **FIRST)
    log = told(lich, OGRE)
    assert "it kills outright at up to 100 hp; struck down." in log
    assert "200" not in log


def test_a_hero_at_0_has_its_hit_points_told():
    heroes = [unit("Oru", 1, hp=59, death_saves=True), unit("Bo", 1)]
    log = told(heroes, OGRE, events=[{"round": 1, "now": {"unit": "Oru", "hp": 0}}])
    assert "At the table, **Oru** had 0 of 59 hp left." in log
