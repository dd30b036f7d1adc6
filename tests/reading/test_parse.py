import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from runner.problems import UserError
from runner.reading.findings import Findings
from runner.reading.parse import parse
from runner.reading.tree import Place

TEXT = st.text(max_size=8)
DATA = st.recursive(
    TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT.filter("<<".__ne__), inner), max_leaves=8
)
PIECES = [
    *"[]{}:,#&*!|>'\"\t\n-%?\\a1 ",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "%YAML 1.9\n",
    '"\\U99999999"',
]


def test_values_know_their_lines_through_merges():
    tree = parse("a: &a\n  x: 1\n  y: 2\nb:\n  <<: *a\n  y: 3\nc:\n  - p\n  - q\n", "f", Findings(), 10)
    assert tree["b"] == {"x": "1", "y": "3"}
    assert (tree["b"].at("x"), tree["b"].at("y")) == (Place("f", 11), Place("f", 15))
    assert [place.line for _, place in tree["c"].placed()] == [17, 18]


@given(st.dictionaries(st.just("key"), DATA, min_size=1))
def test_json_reads_as_json_does(data):
    assert parse(json.dumps(data), "f", Findings()) == data


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text(max_size=20))
def test_any_text_is_read_or_refused_at_one_of_its_lines(text):
    findings = Findings()
    with suppress(UserError):
        parse(text, "f", findings)
    assert all(1 <= problem.line <= text.count("\n") + text.count("\r") + 1 for problem in findings.problems)
