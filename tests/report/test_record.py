import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

import runner
from runner.report.record import record
from runner.report.record_schema import kinds_of_entry
from runner.scenario.load import from_data
from tests.generate import generated, in_places, with_boons, with_heroes, with_monsters, with_troops
from tests.support import FIRST, ROOT, run, sure, unit

SCHEMA = json.loads((ROOT / "schemas" / "record.schema.json").read_text(encoding="utf-8"))


@cache
def results():
    rare = [
        {"round": 1, "heal": {"unit": "B", "amount": 1}, "damage": {"unit": "B", "amount": 1}, "kill": "A"}
    ]
    rare += [{"when": {"falls": "A"}, "rout": "A", "win": "Blue"}]
    made = run([unit("A"), unit("C", 5, sure())], unit("B"), events=rare)
    wavering = [unit("Levy", morale={"at": "1%", "dc": 30}, **FIRST), unit("Marshal", 1, commander=True)]
    rally = [{"round": 1, "kill": {"unit": "Levy", "count": 9}}, {"round": 2, "rally": "Levy"}]
    rally += [{"round": 3, "now": {"unit": "Levy", "standing": 50}}]
    return [
        run(wavering, unit("B"), events=rally),
        made,
        run(unit("Leech", 1, sure(6, feeds=True), wounds=5), unit("B"), rounds=1),
        *(runner.run(from_data(generated(seed))) for seed in range(60)),
        *(runner.run(from_data(in_places(seed))) for seed in range(8)),
        *(runner.run(from_data(with_heroes(seed))) for seed in range(8)),
        *(runner.run(from_data(with_troops(seed))) for seed in range(25)),
        *(runner.run(from_data(with_boons(seed))) for seed in (3, 12, 21, 26)),
        *(runner.run(from_data(with_monsters(seed))) for seed in range(8)),
    ]


def described(name):
    part = SCHEMA["$defs"][name]
    inherited = (described(base["$ref"].split("/")[-1]) for base in part.get("allOf", ()) if "$ref" in base)
    return set(part.get("properties", ())).union(*inherited)


def test_records_follow_their_schema():
    Draft202012Validator.check_schema(SCHEMA)
    shapes = set()
    for result in results():
        data = json.loads(record(result, Path()))
        fresh = {
            shape: entry
            for entry in data["log"]
            if (shape := str([(k, type(v)) for k, v in entry.items()])) not in shapes
        }
        shapes |= fresh.keys()
        Draft202012Validator(SCHEMA).validate(data | {"log": list(fresh.values())})
        assert data.keys() <= SCHEMA["properties"].keys()


def test_the_schema_describes_every_kind_of_entry_and_every_key():
    entries = [entry for result in results() for entry in result.log]
    assert {entry["kind"] for entry in entries} == set(SCHEMA["$defs"]["entry"]["properties"]["kind"]["enum"])
    for entry in entries:
        assert entry.keys() <= described(entry["kind"]) | described("entry")


def test_a_record_stands_alone_with_a_line_for_each_entry():
    result = results()[3]
    text = record(result, Path())
    data = json.loads(text)
    assert runner.run(from_data(data["scenario"]), data["seed"]) == result
    on_lines = [json.loads(line.rstrip(",")) for line in text.split('"log": [\n')[1].splitlines()[:-2]]
    assert on_lines == list(result.log)


def test_every_kind_of_entry_has_its_wording():
    worded = {path.stem for path in (ROOT / "runner" / "report" / "templates" / "log").glob("*.j2")}
    assert {kind.kind for kind in kinds_of_entry()} <= worded
