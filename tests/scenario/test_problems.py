"""Nothing is silently ignored, and each mistake is reported once, at its line."""

import pytest

from runner.problems import UserError
from runner.scenario.load import load
from tests.support import ROOT


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("damage: 1", "does not say how it works"),
        ("to_hit: 1, save: dex, dc: 10, damage: 1", "under `on_hit`"),
        ("to_hit: 1, heal: 1d4", "both `to_hit` and `heal`"),
        ("to_hit: 1", "does nothing"),
        ("to_hit: 1, dmage: 1", "Did you mean 'damage'?"),
        ("to_hit: 1, damage: 1d6 fier", "Did you mean 'fire'?"),
        ("to_hit: allways, damage: 1", "Did you mean 'always'?"),
        ("to_hit: always, damage: 1, advantage: true", "never misses"),
        ("to_hit: 1, damage: 1, dc: 10", "no use of `dc`"),
        ("to_hit: 1, damage: 1, half_on_save: true", "no use of `half_on_save`"),
        ("to_hit: 1, condition: prone, save_ends: true", "no use of `save_ends`"),
        ("to_hit: 1, condition: prone, on_hit: {damage: 1}", "Move the condition"),
        ("to_hit: 1, damage: 1, rounds: 2", "no `condition`"),
        ("to_hit: 1, damage: 1, area: 10 ft cone, hits_per_attack: 2", "Keep one"),
        ("to_hit: 1, on_hit: {save: con, dc: 10}", "`on_hit` does nothing"),
        ("to_hit: 1, on_hit: {condition: prone, save_ends: yes}", "no `save`"),
        ("to_hit: 1, on_hit: {dc: 10, damage: 1}", "no `save`"),
        ("to_hit: 1, damage: 1, range: 60/20", "normal range"),
        ("to_hit: 1, damage: 1, legendary_only: true", "never be used"),
        ("save: dex, damage: 1", "no `dc`"),
        ("save: dex, dc: 10, condition: prone, half_on_save: true", "no `damage`"),
        ("save: dex, dc: 10, damage: 1, on_hit: {damage: 1}", "no use of `on_hit`"),
        ("save: dex, dc: 10, condition: deafened", "cannot be 'deafened'"),
        ("multiattack: [Spear, Sper]", "Did you mean 'Spear'?"),
        ("multiattack: [Spear, X]", "only attacks"),
        ("multiattack: [Spear], attacks: 2", "no use of `attacks`"),
        ("save: dex, dc: 10, damage: 1, half_on: yes", "Did you mean 'half_on_save'?"),
        ("save: dex, dc: 10, damage: 1, heel: 1", "Did you mean 'heal'?"),
        ("to_hit: 1, damage: 1d8+7 magical bludgeoning", "`magical: true`"),
        ("to_hit: 1, damage: 1, range: touch", "`reach: 5`"),
        ("save: dex, dc: 10, damage: 1, range: self", "is for healing"),
        ("heal: 1d8, range: self, reach: 5", "only its user"),
        ("heal: 1d8, damage: 1", "no use of `damage`"),
    ],
)
def test_an_action(files, keys, words):
    files.refuses(words, action=keys)


@pytest.mark.parametrize(
    "keys",
    [
        "to_hit: 1, condition: prone, rounds: 1",
        "to_hit: 1, on_hit: {damage: 1d4}",
        "to_hit: 1, damage: 1, area: 15 ft cone, uses: 0, half_on_save: false",
        "to_hit: 1, on_hit: {save: con, dc: 10, damage: 2d6, half_on_save: true}",
        "multiattack: [Spear, spear], uses: 2, recharge: 6, notes: Twice",
        "heal: 1d8, attacks: 2, range: 60, reach: 5, magical: true",
    ],
)
def test_an_action_that_the_engine_can_use(files, keys):
    assert files.action(keys).name == "X"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("cuont: 3", "Did you mean 'count'?"),
        ("number: 3", "Did you mean 'count'?"),
        ("initia: 3", "Did you mean 'initiative'?"),
        ("attacks: {name: Bow}", "Did you mean 'actions'?"),
        ("attacks: 2", "belongs to an action"),
        ("recover: 25%", "belongs to `from`"),
        ("recharge: 5-6", "belongs to an action"),
        ("rounds: 3", "belongs to "),
        ("save: {dex: 2}", "Did you mean 'saves'?"),
        (f"bypassed_by: [{'silvered, ' * 101}]", "at most 100"),
        ("creature: necromancer", "`battle creatures` lists"),
        ("creature: xyzzyq", "`battle creatures` lists"),
        ("creature: ork", "Did you mean 'Orc'?"),
        ("creature: 20 orcs", "`count: 20`"),
        ("to_hit: 3", "belongs to an action"),
        ("x-mine: 3", "not a key of a unit"),
        ("wounds: 11", "only 11 `hp`"),
        ("death_saves: true\ncount: 2", "lone creature"),
        ("legendary_resistance: 3\ncount: 2", "lone creature"),
        ("legendary_actions: Spear\ncount: 2", "lone creature"),
        ("morale: {}\nstructure: true", "cannot lose heart"),
        ("target: Orks", "Did you mean 'Orcs'?"),
        ("target: Orcs, Ogres", "[Orcs, Ogres]"),
        ("target: Guard", "cannot target itself"),
        ("target: Gate", "is an ally"),
        ("target: [Orcs, weakest]", "part of a list"),
        ("tactics: [Sword]", "no action called 'Sword'"),
        ("behind: Guard", "behind itself"),
        ("behind: Host", "is a side"),
        ("arrives: 101", "after round 100"),
        ("arrives: 1d4-1", "first round is 1"),
        ("creature: gaurd", "Did you mean 'Guard'?"),
        ("add_actions: [{to_hit: 1, damage: 1}]", "needs `name`"),
    ],
)
def test_a_unit(files, typed, words):
    files.refuses(words, unit=typed)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("say: Hi", "does not say when"),
        ("round: 1, when: {falls: Gate}, say: Hi", "both `round` and `when`"),
        ("round: 1", "does nothing"),
        ("round: 101, say: Hi", "after round 100"),
        ("when: {unit: Gate}, say: Hi", "`unit` with `losses`"),
        ("when: {falls: []}, say: Hi", "names nobody"),
        ("when: {falls: Gait}, say: Hi", "no unit or side called 'Gait'"),
        ("round: 1, arrive: Orcs", "arrives: event"),
        ("round: 1, damage: {unit: Orcs}", "needs `amount`"),
        ("round: 1, win: Twon", "Did you mean 'Town'?"),
        ("round: 1, set: {Orcs.wounds: 3}", "cannot set 'wounds'"),
        ("round: 1, set: {Orcs.count: +20}", "or its `arrive`"),
        ("round: 1, set: {Orcs.ac: +2}", "whole new number"),
        ("round: 1, set: {Orcs.ac: high}", "whole number"),
        ("round: 1, set: {Orcs.ac: 3, Host/Orcs.ac: 4}", "twice"),
        ("round: 1, set: {Gate.morale: {at: 5%}}", "cannot lose heart"),
    ],
)
def test_an_event(files, event, words):
    files.refuses(words, top=f"events: [{{{event}}}]")


def test_a_forgotten_dash_is_one_problem(files):
    (problem,) = files.problems(unit="name: Archers\nac: 12\nhp: 9", top="events: {round: 1, kill: Archers}")
    assert (problem.line, "without its -" in problem.cause) == (9, True)


def test_a_side(files):
    files.refuses("after round 100", side="hold_until: 101")
    files.refuses("nobody has an enemy", side="team: Host")


def test_a_newer_format_hides_its_other_keys(files):
    files.refuses("newer version", top="format: 2\nweather: rain")


def test_one_run_lists_mistakes_of_every_kind(files):
    problems = files.problems(side="cover: lots", unit="target: Orks", action="to_hit: 1", top="sede: 1")
    assert [problem.line for problem in problems] == [4, 9, 12, 18]


@pytest.mark.parametrize(
    ("right", "wrong"), [("sides:", "sids:"), ("name: Orcs", "name: [a]"), ("e: ogre", "e: x")]
)
def test_one_mistake_is_one_problem(files, right, wrong):
    text = files.write(unit="target: Orcs", top="events: [{round: 1, kill: Ogres}]").read_text("utf-8")
    assert len(files.problems(text.replace(right, wrong))) == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Ogres", "orcs", "already taken"),
        ("name: Host", "name: town", "two sides"),
        ("name: X", "name: spear", "two actions"),
        ("structure: true", "behind: Guard", "in turn behind it"),
        ("Ogres", "Gate", "Write 'Town/Gate' or 'Host/Gate'"),
        ("        hp: 11\n", "", "has no `hp`"),
    ],
)
def test_clashes(files, old, new, words):
    text = files.write(unit="behind: Gate", action="heal: 1").read_text("utf-8")
    (problem,) = files.problems(text.replace(old, new))
    assert words in str(problem)


@pytest.mark.parametrize(
    ("text", "words"), [("", "empty"), ("hello", "not a scenario"), ("- a", "not a scenario")]
)
def test_a_file_that_is_no_scenario(files, text, words):
    assert words in files.problems(text)[0].cause


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("night", "night.yaml"),
        ("night.yml", "night.yaml"),
        ("night-seed-1.json", None),
        ("seige-seed-1.json", "siege-seed-1.json"),
        ("siege-seed-2.json", "siege-seed-1.json"),
        ("siege.json", "siege-seed-1.json"),
    ],
)
def test_only_a_file_of_a_like_name_is_suggested(tmp_path, typed, meant):
    for name in ("night.yaml", "siege-seed-1.json", "siege-seed-1.md"):
        (tmp_path / name).touch()
    with pytest.raises(UserError) as caught:
        load(tmp_path / typed)
    fix = f"Did you mean '{tmp_path / meant}'?" if meant else "Check its name and its folder."
    assert caught.value.problems[0].fix == fix


def test_a_file_that_cannot_be_read(files):
    with pytest.raises(UserError, match=r"Did you mean '.*ford\.yaml'"):
        load(files.write().with_name("fort.yaml"))
    with pytest.raises(UserError, match="folder"):
        load(files.path.parent)


def test_a_bestiarys_mistake_is_in_its_own_file(files):
    files.refuses("does not exist", top="bestiaries: own.yaml")
    own = files.path.with_name("own.yaml")
    own.write_text("creatures:\n  - name: Orc\n    ac: 1\n    hp: 1\n    actions: [{name: Axe, to_hit: 1}]\n")
    (problem,) = files.problems(top="bestiaries: own.yaml")
    assert (problem.file, problem.line) == (str(own), 5)


@pytest.mark.parametrize(
    ("kind", "why"), [("wizard", "[3, 3, 3, 2], having cast Mage Armor before"), ("cleric", "[4, 3, 3, 2].")]
)
def test_too_many_slots_left_says_what_took_one(files, kind, why):
    (problem,) = files.problems(
        f"sides: [{{name: A, units: {{name: Ilsa, class: {kind} 8}}}},"
        " {name: B, units: {creature: orc}}]\n"
        "events: [{round: 2, now: {unit: Ilsa, slots: [4, 3, 3, 3]}}]"
    )
    assert f"starts with only the slots {why}" in problem.cause


@pytest.mark.parametrize("ending", ["md", "json"])
def test_a_report_or_record_is_not_taken_for_a_scenario(files, ending):
    (problem,) = files.problems((ROOT / "reports" / f"ford-seed-7.{ending}").read_bytes())
    assert "report or record, and not a scenario" in problem.cause
