import json
from pathlib import Path

from jsonschema import Draft202012Validator
from ruamel.yaml import YAML


def test_the_new_scenario_runs_and_fits_the_schema_beside_it(battle):
    assert battle("new", "war/first").code == 0
    text = Path("war/first.yaml").read_text(encoding="utf-8")
    schema = json.loads(
        Path("war", text.splitlines()[0].partition("$schema=")[2]).read_text(encoding="utf-8")
    )
    Draft202012Validator(schema).validate(YAML(typ="safe", pure=True).load(text))
    assert battle("check", "war/first.yaml").code == 0
    assert json.loads(battle("run", "war/first.yaml", "--json").out)["rounds"] > 1


def test_it_never_overwrites(battle):
    for name in ("mine.yaml", "scenario.schema.json"):
        Path(name).write_text("mine")
    for name in ("mine.yaml", "mine", "."):
        refused = battle("new", name)
        assert (refused.code, "already exists" in refused.err) == (1, True)
    assert battle("new", "other.yaml").code == 0
    assert Path("mine.yaml").read_text() == Path("scenario.schema.json").read_text() == "mine"
