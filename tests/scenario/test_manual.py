"""The schemas and the manual are what the keys' declarations give."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from runner import limits
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema_text
from runner.reading.tree import Place
from tests import reference
from tests.support import ROOT

DOCS = ROOT / "docs"


def test_the_schemas_and_the_manual_are_up_to_date():
    stale = [path.name for path, text in reference.generated() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run python -m tests.reference"


@pytest.mark.parametrize("name", reference.TABLES)
def test_every_key_is_in_the_manual(name):
    assert reference.table(name) in (DOCS / "scenario.md").read_text(encoding="utf-8")


def test_the_limits_page_has_every_limit():
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\|.*\| ±?([0-9,]+)[^|]*\| `([A-Z_]+)` \|$", page, re.MULTILINE)
    actual = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: int(number.replace(",", "")) for number, name in stated} == actual


@pytest.mark.parametrize("name", reference.SCHEMAS)
def test_the_schema_is_valid(name):
    Draft202012Validator.check_schema(json.loads(schema_text(name)))


@pytest.mark.parametrize("name", reference.TABLES)
def test_every_key_has_examples_that_work(name):
    findings = Findings()
    for key, part in reference.keys(name):
        assert part.get("examples"), key
        for value in part["examples"]:
            Draft202012Validator(part).validate(value)
            conform(value, part, Place(key), findings, key)
    assert findings.problems == []


def test_no_row_of_nested_keys_is_printed_twice():
    page = (DOCS / "scenario.md").read_text(encoding="utf-8")
    assert page.count("| `failed_by_5.rounds` |") == page.count("| `recruits` |") == 1
    assert "failed_again.rounds" not in page


@pytest.mark.parametrize("name", reference.TABLES)
def test_every_list_has_a_limit(name):
    assert [key for key, part in reference.keys(name) if "items" in part and "maxItems" not in part] == []
