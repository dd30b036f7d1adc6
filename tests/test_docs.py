"""Every command and snippet in the docs works, and every link leads somewhere."""

import json
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from runner.rules.conditions import CONDITIONS
from tests.support import ROOT, data, unit

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def completed(fragment):
    """A whole scenario around some top-level keys, units or actions."""
    if isinstance(fragment, dict):
        return (
            fragment
            if "sides" in fragment or "creatures" in fragment
            else data(unit("A"), unit("B")) | fragment
        )
    are_units = any(key in fragment[0] for key in ("creature", "hp", "from"))
    return data(fragment if are_units else unit("A", 1, *fragment), unit("B"))


def try_yaml(battle, text):
    if named := re.match(r"# (\S+\.yaml)\n", text):
        (path := Path(named[1])).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    elif added := re.match(r"# add to (\S+\.yaml)\n", text):
        path = Path(added[1])
        path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")
    else:
        (path := Path("snippet.yaml")).write_text(
            json.dumps(completed(YAML(typ="safe", pure=True).load(text)))
        )
    ran = battle("check", path)
    assert ran.code == 0, text + ran.err


def try_commands(battle, text):
    """Returns what they printed."""
    printed = ""
    for line in text.replace("\\\n", "").splitlines():
        if command := re.search(r"(?:^|\.venv/bin/)battle (.*)", line):
            ran = battle(*shlex.split(command[1], comments=True))
            assert ran.code == 0, line + ran.err
            printed += ran.out + ran.err
    return printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_snippets_work(page, battle):
    for folder in ("scenarios", "reports"):
        shutil.copytree(ROOT / folder, folder)
    printed = ""
    for block in (token for token in tokens(page) if token.type == "fence"):
        if block.info == "yaml":
            try_yaml(battle, block.content)
        elif block.info == "sh":
            printed = try_commands(battle, block.content)
        elif block.info == "markdown":
            Path("Monsters").mkdir()
            Path("Monsters/note.md").write_text(block.content, encoding="utf-8")
        elif block.info == "csv":
            assert next(Path().glob("*.csv")).read_text(encoding="utf-8-sig").startswith(block.content)
        elif block.info == "python":
            exec(block.content, {})
        elif block.info == "text" and printed:
            assert " ".join(block.content.split()) in " ".join(printed.split())
            printed = ""


def anchors(page):
    found = tokens(page)
    headings = [found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in (child.attrGet("href") or child.attrGet("src") for child in inline):
        if link and "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_readme_quotes_the_real_report():
    report = (ROOT / "reports" / "ford-seed-7.md").read_text(encoding="utf-8")
    quoted = re.findall(r"^> (?:- )?(.+)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert quoted
    assert all(line in report for line in quoted)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_condition_is_in_the_rules():
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([a-z, ]+) \| (?:yes|no) \|", rules, re.MULTILINE)
    assert sorted(name for row in rows for name in row.split(", ")) == sorted(CONDITIONS)


def test_every_package_is_shipped():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = [".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "runner").rglob("__init__.py")]
    assert sorted(listed) == sorted([*found, "runner_examples", "runner_schemas"])
