"""The schema agrees with the model and the limits, and the manual with the schema."""

import json
import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

from runner import limits
from runner.dice.notation import DAMAGE_TYPES
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import example, schema, schema_text
from runner.reading.tree import Place
from runner.rules.conditions import CONDITIONS, IDLE_CONDITIONS
from runner.scenario import model
from runner.scenario.figures import SIDE_DEFAULTS

DOCS = Path(__file__).parents[2] / "docs"
SECTIONS = ("", "rules", "side", "unit", "action", "on_hit", "from", "event", "origin")


def section(name):
    return schema("scenario", name and f"$defs/{name}")


def keys(name):
    """A section's keys, and those nested in them that have no section of their own."""
    for key, part in section(name)["properties"].items():
        if name != "side" or key not in SIDE_DEFAULTS:
            yield key, part
        inner = part.get("items", part)
        if name != "side" and inner.get("title") not in [section(other)["title"] for other in SECTIONS]:
            yield from ((f"{key}.{more}", value) for more, value in inner.get("properties", {}).items())


def row(key, part):
    facts = [part["description"]]
    if 0 < len(part.get("enum", ())) < 20:
        facts.append(f"One of {', '.join(f'`{word}`' for word in part['enum'] if word)}.")
    if part.get("default"):
        facts.append(f"Default `{part['default']}`.")
    shown = "" if key in ("sides", "origin") else f"`{example(part, '').removeprefix('For example: ')}`"
    return f"| `{key}` | {' '.join(facts)} | {shown} |"


def test_the_reference_is_the_schema():
    page = (DOCS / "scenario.md").read_text(encoding="utf-8")
    reference = page.partition("## Every key")[2]
    rows = [line for line in reference.splitlines() if line.startswith("| `")]
    assert rows == [row(key, part) for name in SECTIONS for key, part in keys(name)]
    assert ", ".join(f"`{key}`" for key in SIDE_DEFAULTS) in " ".join(page.split())


def test_the_limits_page_has_every_limit():
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\|.*\| ±?([0-9,]+)[^|]*\| `([A-Z_]+)` \|$", page, re.MULTILINE)
    actual = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: int(number.replace(",", "")) for number, name in stated} == actual


def test_the_schema_is_valid_and_so_are_its_examples():
    Draft202012Validator.check_schema(json.loads(schema_text("scenario")))
    findings = Findings()
    for name in SECTIONS:
        for key, part in keys(name):
            for value in part["examples"]:
                Draft202012Validator(part).validate(value)
                conform(value, part, Place(key), findings, key)
    assert findings.problems == []


@pytest.mark.parametrize(
    ("name", "built", "only_in_files", "only_in_model"),
    [
        ("unit", model.Unit, {"from", "add_actions", "based_on"}, {"side"}),
        ("action", model.Action, {"desc"}, set()),
        ("on_hit", model.OnHit, set(), set()),
        ("event", model.Event, set(), set()),
        ("side", model.Side, set(SIDE_DEFAULTS), set()),
        ("rules", model.Rules, {"mob"}, {"fractions", "swing"}),
    ],
)
def test_the_schema_has_the_models_keys_and_defaults(name, built, only_in_files, only_in_model):
    properties = section(name)["properties"]
    defaults = {field.name: field.default for field in fields(built) if field.name not in only_in_model}
    assert set(properties) == set(defaults) | only_in_files
    for key, default in defaults.items():
        if default is not None:
            assert properties[key].get("default", default) == default


def test_the_schema_has_the_rules_words():
    unit, action = section("unit")["properties"], section("action")["properties"]
    defences = {*DAMAGE_TYPES, *(f"nonmagical {kind}" for kind in DAMAGE_TYPES)}
    assert set(unit["resist"]["items"]["enum"]) == defences
    assert set(unit["immune"]["items"]["enum"]) == {*defences, *CONDITIONS, *IDLE_CONDITIONS}
    assert set(action["condition"]["enum"]) == {*CONDITIONS, "none", None}
    for key, words in {"size": model.Size, "cover": model.Cover, "system": model.System}.items():
        assert unit[key]["enum"] == list(get_args(words))
    described = set(re.findall(r"\w+", section("event")["properties"]["set"]["description"]))
    assert described >= set(get_args(model.Settable))
