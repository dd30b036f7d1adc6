import re
import shutil
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from tests.campaign.support import change
from tests.support import sure, unit

PAGE = Path("war/chronicle.md")


def chronicle(battle):
    assert battle("chronicle", "war").code == 0
    return PAGE.read_text(encoding="utf-8")


def titles(battle):
    return re.findall(r"^### [0-9]+\. (.*)", chronicle(battle), re.MULTILINE)


def test_order_comes_from_links_and_then_from_names(battle, fight, heirs):
    for stem in ("war 10", "war 9", "zenith", "war"):
        fight(stem)
    fight("aftermath", heirs("zenith"))
    assert titles(battle) == ["War", "War 9", "War 10", "Zenith", "Aftermath"]
    shutil.rmtree("war/scenarios")
    assert titles(battle) == ["War", "War 9", "War 10", "Zenith", "Aftermath"]


def left_out():
    section = PAGE.read_text(encoding="utf-8").partition("## Left out")[2].partition("\n## ")[0]
    return [re.sub(r"\[|\]\(.*?\)", "", line) for line in section.splitlines() if line]


def roster(battle):
    rows = re.findall(
        r"^\| (\w.*?) +\| +([0-9,]+) \|", chronicle(battle).partition("## The rosters")[2], re.M
    )
    return [(name, int(strength.replace(",", ""))) for name, strength in rows]


def test_the_files_own_seed_is_told_and_the_rest_are_listed(battle, fight):
    fight("one")
    fight("one", None, "--set", "Folk.count=5")
    fight("one", None, "--seed", "2")
    Path("war/map.json").write_text("{not a record")
    shutil.copytree("war/reports", "war/.trash")
    assert titles(battle) == ["One"]
    assert left_out() == [
        "- One, seed 2: its scenario's own seed is 1.",
        "- One, seed 1 (Folk.count=5): a what-if.",
    ]
    change("war/scenarios/one.yaml", "{", '{"seed": 2,')
    assert "| [One](reports/one-seed-2.md)" in chronicle(battle)
    change("war/scenarios/one.yaml", '"seed": 2', '"seed": 3')
    assert titles(battle) == ["One (seed 1)", "One (seed 2)"]
    assert roster(battle) == [("Axes", 98)]


def test_a_kept_what_if_is_the_battle_that_is_told(battle, fight):
    file = fight("one", variants={"Few": {"Folk.count": 10}})
    battle("keep", file, "--variant", "Few", "--out", "war/reports")
    assert "changes to its scenario (Few)." in chronicle(battle)
    assert left_out() == ["- One, seed 1: another battle of its scenario was kept."]
    assert roster(battle) == [("Axes", 99)]


def test_a_what_if_that_is_drawn_on_is_the_battle_that_is_told(battle, fight, heirs):
    fight("one", None, "--variant", "Few", variants={"Few": {"Folk.count": 10}})
    fight("one", variants={"Few": {"Folk.count": 10}})
    fight("two", heirs("one"))
    fight("two", heirs("one-few"))
    assert re.findall("[0-9]+ strong.*?lost [0-9]+", chronicle(battle))[-2:] == [
        "100 strong; lost 1",
        "99 strong (99 survivors); lost 2",
    ]
    assert battle("verify", "war").code == 0


def test_a_battle_that_follows_from_one_that_did_not_happen_is_left_out(battle, fight, heirs):
    fight("one")
    fight("two", heirs("one"))
    fight("three", heirs("two"))
    fight("one", unit("Axes", 150, sure(2), initiative=-50), "--force")
    assert titles(battle) == ["One"]
    assert left_out() == [
        "- Three, seed 1: it drew on Two, seed 1, which is left out.",
        "- Two, seed 1: One, seed 1 has changed since this battle drew on it.",
    ]
    assert "An earlier battle has changed" in battle("chronicle", "war").err


def test_a_battle_is_told_once_after_a_copy_or_a_new_name_for_its_file(battle, fight, heirs):
    fight("one")
    fight("two", heirs("one"))
    shutil.copytree("war/reports", "war/backup")
    Path("war/scenarios/two.yaml").unlink()
    fight("2", heirs("one"), name="Two")
    assert titles(battle) == ["One", "Two"]


def test_the_roster_has_each_unit_as_it_stands(battle, fight, heirs):
    """Each battle costs Red's first unit 2."""
    fight("1", [unit("Axes", 1002, sure(2), initiative=-50), unit("Cooks", 7, arrives=9)])
    assert roster(battle) == [("Axes", 1000), ("Cooks", 7)]
    fight("2", heirs("1", "Scouts", share="30%"))
    assert roster(battle) == [("Axes (the rest)", 700), ("Cooks", 7), ("Scouts", 298)]
    both = [heirs("1", share="70%", losses=10)["from"], heirs("2", unit="Scouts")["from"]]
    fight("3", {"name": "Host", "from": both})
    assert roster(battle) == [("Cooks", 7), ("Host", 986)]
    page = chronicle(battle)
    assert "(from Axes: 70% of 1,000 survivors, less 10 lost since; from Scouts: 298 survivors)" in page
    assert re.search(r"### Blue\n\nNobody is left\.\n\n### Red\n\n(\|.*\n)+\n\[//\]", page)
    assert "298 survived.\n  - [3](reports/3-seed-1.md): merged into **Host**." in page
    assert battle("verify", "war").code == 0


def test_a_units_story_follows_it_under_a_new_name(battle, fight, heirs):
    fight("one", date="Spring")
    fight("two", heirs("one", "Veterans", recover="50%", recruits=5))
    page = chronicle(battle)
    assert "Spring. **Red won** in round 1" in page
    assert (
        "- **Axes**\n"
        "  - [One](reports/one-seed-1.md): 100 strong; lost 2, and 98 survived.\n"
        "  - [Two](reports/two-seed-1.md), as **Veterans**: "
        "104 strong (98 survivors, 1 recovered, 5 recruits);"
    ) in page
    report = Path("war/reports/two-seed-1.md").read_text(encoding="utf-8")
    assert "From Axes of [One](one-seed-1.md): 98 survivors, 1 recovered, 5 recruits." in report


def test_a_unit_with_nobody_left_is_reported(battle, fight, heirs):
    fight("one")
    fight("two", [heirs("one"), heirs("one", "Ghosts", unit="Folk")])
    assert "as **Ghosts**, for Red: had nobody." in chronicle(battle)
    assert "(one-seed-1.md): nobody was left." in Path("war/reports/two-seed-1.md").read_text(
        encoding="utf-8"
    )


def test_names_stay_text_and_links_lead_to_files(battle, fight):
    name = "a | *b* [c](d) <e> #f"
    fight("the (first) 100% #1", name=name, date=name)
    tokens = MarkdownIt("commonmark").enable("table").parse(chronicle(battle))
    inline = [child for token in tokens for child in token.children or ()]
    targets = {token.attrs.get("href") or token.attrs["src"] for token in inline if token.attrs}
    assert len(targets) == 2
    assert all((PAGE.parent / unquote(target)).is_file() for target in targets)
    assert [token.content for token in inline].count(name) >= 2
    assert not {"em_open", "html_inline"} & {token.type for token in inline}
    assert {"Red", "Blue"} < {label.text for label in ElementTree.parse("war/chronicle.svg").getroot()}


def test_an_edited_chronicle_is_kept(battle, fight):
    fight("one")
    PAGE.write_text(chronicle(battle) + "Mine", encoding="utf-8")
    assert battle("chronicle", "war").code == 1
    assert PAGE.read_text(encoding="utf-8").endswith("Mine")


def test_a_folder_without_history_is_explained(battle, fight):
    assert "war: This is not a folder." in battle("chronicle", "war").err
    assert "no records" in battle("chronicle", ".").err
    fight("one", None, "--set", "Folk.count=5")
    assert "only what-ifs" in battle("chronicle", "war").err


def test_the_routed_stay_on_the_roster_until_a_battle_brings_some_back(battle, fight, heirs):
    cooks = unit("Cooks", 30, sure(2), initiative=-50)
    fight("1", [cooks, unit("Axes", 40, sure(2))], events=[{"round": 1, "rout": "Axes"}])
    fight("2", [cooks, heirs("1")])
    assert re.search(r"^\| Axes +\| +0 \| +40 \|", chronicle(battle).partition("## The rosters")[2], re.M)
    fight("3", [cooks, heirs("1", rally="50%") | {"arrives": 9}])
    assert [strength for name, strength in roster(battle) if name == "Axes"] == [20]
