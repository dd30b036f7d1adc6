import csv
import dataclasses
import json
import re
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import runner
from runner.analysis import survey
from runner.cli import progress


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def table(name):
    with Path(name).open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def page(name):
    return Path("reports", name).read_text(encoding="utf-8")


def test_json_is_the_python_result_and_writes_nothing(battle, melee):
    ran = battle("odds", melee, "--json", "--runs", 300, "--first-seed", 11)
    expected = json.loads(json.dumps(dataclasses.asdict(runner.odds(runner.load(melee), 300, 11))))
    assert json.loads(ran.out) == expected | {"variants": [], "systems": []}
    assert [side["name"] for side in expected["sides"]] == ["Allies", "Host"]
    assert (ran.code, ran.err, list(files())) == (0, "", [melee])


def test_the_page_shows_the_figures_and_its_commands_work(battle, melee):
    words = ("odds", melee, "--runs", 500, "--first-seed", 1000, "--set", "Orcs.count=11")
    odds = json.loads(battle(*words, "--json").out)
    assert battle(*words).code == 0
    written = files()
    text = next(content for name, content in written.items() if name.endswith(".md")).decode()
    for side in odds["sides"]:
        assert re.search(rf"\| {side['name']} +\| +{side['wins']} \| +{side['wins'] / 5:.1f}% \|", text)
    for chart in re.findall(r"\]\((.*\.svg)\)", text):
        ElementTree.fromstring(written[f"reports/{chart}"])
    *replays, again = (shlex.split(line)[1:] for line in re.findall(r"^battle .*", text, re.MULTILINE))
    for seed, command in zip(odds["seeds"], replays, strict=True):
        record = json.loads(battle(*command, "--json").out)
        assert [record[key] for key in ("seed", "winner", "rounds")] == [
            seed[key] for key in ("seed", "winner", "rounds")
        ]
    assert battle(*again).code == 0
    assert files() == written


@pytest.mark.parametrize("orcs", [3, 58])
def test_neither_the_unseen_nor_the_rare_is_called_impossible(battle, field, orcs):
    ran = battle("odds", field, "--set", f"Orcs.count={orcs}", "--compare-systems")
    text = ran.out + next(Path("reports").glob("*.md")).read_text(encoding="utf-8")
    assert "under 0.1%" in text
    assert not re.search(r"(?<![\d.])(0|100)(\.0)?%", text)


def test_a_battle_that_nobody_wins(battle, field):
    ran = battle("odds", field, "--runs", 1, "--set", "rules.max_rounds=1")
    assert "Nobody won" in ran.out
    assert "rules.max_rounds" in ran.out


def test_variants_are_compared_seed_by_seed(battle, what_ifs):
    odds = json.loads(battle("odds", what_ifs, "--json", "--runs", 2000, "--csv", "a.csv").out)
    battle("odds", what_ifs, "--json", "--runs", 2000, "--variant", "More orcs", "--csv", "b.csv")
    pairs = zip(table("a.csv")[1:], table("b.csv")[1:], strict=True)
    changes = [(b[1] == "Town") - (a[1] == "Town") for a, b in pairs]
    mean = sum(changes) / 2000
    error = 1.96 * (sum((change - mean) ** 2 for change in changes) ** 0.5) / 2000
    town = {row["name"]: row["sides"][1] for row in odds["variants"]}
    assert town["More orcs"]["difference"] == mean < -0.2
    assert town["More orcs"]["difference_interval"] == pytest.approx([mean - error, mean + error], abs=0.001)
    assert town["A new banner"]["difference"] == 0
    said = battle("odds", what_ifs, "--runs", 2000).out
    host = odds["sides"][0]["win_rate"]
    assert f"More orcs: the chance for Host goes from {100 * host:.1f}% to " in said
    assert "A new banner: no clear change" in said
    assert "what-ifs-odds-variants.svg" in page("what-ifs-odds.md")


def test_variants_can_be_left_out(battle, what_ifs):
    for options in (["--no-variants"], ["--variant", "More orcs"]):
        assert json.loads(battle("odds", what_ifs, "--json", "--runs", 10, *options).out)["variants"] == []


def test_a_variant_may_change_the_teams(battle, write, melee):
    write(melee, Path(melee).read_text() + "variants: {Split: {Party.team: Adventurers}}")
    odds = json.loads(battle("odds", melee, "--json", "--runs", 400).out)
    alone = runner.odds(runner.load(melee, variant="Split"), 400)
    before = {side["name"]: side["wins"] for side in odds["sides"]}
    assert {side["name"]: side["difference"] for side in odds["variants"][0]["sides"]} == {
        side.name: (side.wins - before.get(side.name, 0)) / 400 for side in alone.sides
    }
    assert battle("odds", melee, "--runs", 400).code == 0


def test_systems_are_compared(battle, field):
    rows = json.loads(battle("odds", field, "--json", "--runs", 200, "--compare-systems").out)["systems"]
    assert [row["name"] for row in rows] == ["proportional", "mob", "individual"]
    for row in rows:
        alone = runner.odds(runner.load(field, settings=[f"rules.system={row['name']}"]), 200)
        assert [side["wins"] for side in row["sides"]] == [side.wins for side in alone.sides]


def test_a_system_that_is_refused_is_reported(battle, field):
    ran = battle("odds", field, "--runs", 50, "--compare-systems", "--set", "Orcs.count=500000")
    assert ran.code == 0
    assert re.search("individual: not fought.*100,000", ran.out)


def test_the_csv_has_each_battle(battle, melee):
    battle("odds", melee, "--runs", 12, "--first-seed", 40, "--csv", "deep/all.csv")
    head, *rows = table("deep/all.csv")
    assert head == [
        "seed",
        "winner",
        "rounds",
        "Host/Guards",
        "Orcs",
        "Aria",
        "Bram",
        "Gate",
        "Town/Guards",
        "Riders",
    ]
    results = [runner.run(runner.load(melee), seed) for seed in range(40, 52)]
    expected = [[r.seed, r.winner or "", r.rounds, *(unit.standing for unit in r.units)] for r in results]
    assert rows == [list(map(str, row)) for row in expected]


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: ["My shopping list"],
        lambda lines: [*lines, "total,=SUM(C:C)"],
        lambda lines: [line + ",note" for line in lines],
        lambda lines: lines[:3] + lines[4:],
        lambda lines: lines[:-1],
        lambda lines: [*lines[:-1], lines[-1] + "0"],
    ],
)
def test_only_our_own_csv_is_replaced(battle, field, edit):
    for runs in (8, 9):
        assert battle("odds", field, "--runs", runs, "--csv", "all.csv").code == 0
    Path("all.csv").write_text("\n".join(edit(Path("all.csv").read_text().splitlines())) + "\n")
    before = files()
    ran = battle("odds", field, "--runs", 9, "--csv", "all.csv")
    assert (ran.code, files()) == (1, before)
    assert "--force" in ran.err
    battle("odds", field, "--runs", 7, "--csv", "all.csv", "--force")
    assert len(table("all.csv")) == 8


def test_an_edited_page_is_refused_before_anything_is_written(battle, field):
    battle("odds", field, "--runs", 10)
    Path("reports/field-odds.md").write_text("Mine. " + page("field-odds.md"), encoding="utf-8")
    before = files()
    assert battle("odds", field, "--runs", 20, "--csv", "all.csv").code == 1
    assert files() == before


def test_ctrl_c_leaves_every_file_as_it_was(battle, field, monkeypatch):
    battle("odds", field, "--runs", 10, "--csv", "all.csv")
    before, rows = files(), survey.rows

    def interrupted(scenario, seeds, outcomes):
        if seeds[0] > 1:
            raise KeyboardInterrupt
        return rows(scenario, seeds, outcomes)

    monkeypatch.setattr(survey, "rows", interrupted)
    assert battle("odds", field, "--runs", 50_000, "--csv", "all.csv").code == 130
    assert files() == before


def test_names_stay_text(battle, write, what_ifs):
    side, unit, variant = "=A|*b* <i>", '@[x](y), "z"', "_w_ | {{ 1 }}"
    text = Path(what_ifs).read_text().replace("name: Town", f"name: '{side}'")
    write(what_ifs, text.replace("Guards", f"'{unit}'").replace("More orcs", f"'{variant}'"))
    ran = battle("odds", what_ifs, "--runs", 200, "--csv", "all.csv")
    assert side in ran.out and variant in ran.out
    head, *rows = table("all.csv")
    assert f"'{unit}" in head
    assert {row[1] for row in rows} == {f"'{side}", "Host"}
    assert battle("odds", what_ifs, "--runs", 200, "--csv", "all.csv").code == 0
    tokens = MarkdownIt().enable("table").parse(page("what-ifs-odds.md"))
    inline = [token.children for token in tokens if token.children]
    assert {side, unit, variant} <= {"".join(part.content for part in parts) for parts in inline}
    assert not {"link_open", "html_inline"} & {part.type for parts in inline for part in parts}
    assert side in ElementTree.parse("reports/what-ifs-odds-variants.svg").getroot().itertext()


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_in_a_terminal(battle, field, monkeypatch, terminal):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    ran = battle("odds", field, "--json", "--runs", 40_000)
    assert json.loads(ran.out)["runs"] == 40_000
    assert ("seeds fought" in ran.err) == terminal


def test_numbers_may_be_typed_as_they_are_printed(battle, field):
    assert json.loads(battle("odds", field, "--runs", "1,000", "--json").out)["runs"] == 1000
    for typed in ("1,5", "many", "0"):
        refused = battle("odds", field, "--runs", typed)
        assert (refused.code, "give a whole number from 1 to" in refused.err) == (2, True)
