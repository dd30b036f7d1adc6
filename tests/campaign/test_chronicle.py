import re
import shutil
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from markdown_it import MarkdownIt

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


def test_what_ifs_and_other_files_are_left_out(battle, fight):
    fight("one")
    fight("one", None, "--set", "Folk.count=5")
    fight("one", None, "--seed", "2")
    Path("war/map.json").write_text("{not a record")
    shutil.copytree("war/reports", "war/.trash")
    assert titles(battle) == ["One (seed 1)", "One (seed 2)"]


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
