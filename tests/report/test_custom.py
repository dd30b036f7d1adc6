import re
from pathlib import Path

import pytest

from runner.report.custom import variables
from tests.support import ROOT, run, sure, unit

FORD = """\
name: A *bold* <raid>
sides:
  - name: Red
    units: [{name: Axes, count: 1000, ac: 10, hp: 5, actions: [{name: Axe, to_hit: always, damage: 5}]}]
  - {name: Blue, units: [{name: Folk, count: 200, ac: 10, hp: 5}]}
"""


@pytest.fixture
def use(battle):
    Path("x.yaml").write_text(FORD)

    def call(template, name="news.j2"):
        Path(name).write_bytes(template if isinstance(template, bytes) else template.encode())
        return battle("run", "x.yaml", "--template", name)

    return call


def test_a_template_makes_a_further_page(use):
    template = "\ufeff# {{ name }}\r\n{% for side in sides %}\r\n"
    template += "{{ side.name }} {{ side.start }} {{ side.fallen }}\r\n{% endfor %}"
    assert use(template + "{{ log[-1].text }}").code == 0
    page = Path("reports/x-seed-1-news.md").read_bytes().decode()
    assert page.startswith("# A \\*bold\\* \\<raid>\nRed 1000 0\nBlue 200 200\nThe last of Folk fell.\n")
    assert Path("reports/x-seed-1.md").exists()


def test_an_html_template_is_escaped_as_html(use):
    use("<h1>{{ name }}</h1>", "news.html.j2")
    assert Path("reports/x-seed-1-news.html").read_text().startswith("<h1>A *bold* &lt;raid&gt;</h1>")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("{{ winer }}", "Did you mean 'winner'?"),
        ("{{ units[0].falen }}", "Did you mean 'fallen'?"),
        ("{% if %}", "not valid Jinja"),
        ("{{ name|shout }}", "shout"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}", "recursion"),
        ("{% include 'x.yaml' %}", "cannot use other files"),
        ("{{ name.__class__ }}", "unsafe"),
        ("{{ units.clear() }}", "unsafe"),
    ],
)
def test_a_mistake_is_reported_by_line_and_nothing_is_written(use, mistake, message):
    ran = use(f"# Fine\n\n{mistake}\nFine")
    assert (ran.code, ran.err.startswith("news.j2:3: "), message in ran.err) == (1, True, True)
    assert not Path("reports").exists()


def test_an_unreadable_template_is_named(use, battle):
    assert "news.j2: This template is not UTF-8" in use(b"\xe9t\xe9").err
    assert "gone.j2: This template cannot be read" in battle("run", "x.yaml", "--template", "gone.j2").err


def test_the_manual_lists_every_variable():
    manual = (ROOT / "docs" / "exports.md").read_text(encoding="utf-8").split("## Your own template")[1]
    given = variables(run(unit("A", 5, sure()), unit("B")), "chart.svg")
    assert {*given, *given["sides"][0], *given["units"][0]} <= set(re.findall(r"`(\w+)`", manual))
