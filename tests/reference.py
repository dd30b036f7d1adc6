"""What is made from the keys' declarations. `python -m tests.reference` rewrites it in the checkout.

That is the files in schemas/, and whatever a page has between `<!-- keys: NAME -->` and `<!-- end -->`.
"""

import json
import re

from runner.bestiary import spells
from runner.declare import marked
from runner.dice.notation import DAMAGE_TYPES
from runner.reading.schemas import example, schema
from runner.report.record_schema import record_schema
from runner.scenario.actions import keys_taken
from runner.scenario.file_schemas import bestiary_schema, scenario_schema
from runner.scenario.model import Unit
from runner.scenario.model.action import Kind
from runner.scenario.model.unit import SIDE, Mark
from tests.support import ROOT

SCHEMAS = {"scenario": scenario_schema, "bestiary": bestiary_schema, "record": record_schema}
TABLES = ("scenario", *scenario_schema()["$defs"])
BUILDS_ON = {"on_hit": ("action", "as an action does"), "origin": ("from", "as that `from` worked out")}
WIDTH = 110


def laid_out(value, indent="", before=0):
    """JSON, with whatever fits on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if not isinstance(value, dict | list) or len(indent) + before + len(line) < WIDTH:
        return line
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + laid_out(item, inner) for item in value) + f"\n{indent}]"
    first = ("$schema", "$ref", "title", "description")
    keys = [*first, *value] if isinstance(value.get("description"), str) else value
    lines = (
        f"{inner}{json.dumps(key)}: {laid_out(value[key], inner, len(key) + 4)}"
        for key in dict.fromkeys(keys)
        if key in value
    )
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def section(name):
    return schema("scenario", "" if name == "scenario" else f"$defs/{name}")


def keys(name):
    """A table's keys, and those nested in them that have no table of their own."""
    titles = [section(other)["title"] for other in TABLES]
    for key, part in section(name)["properties"].items():
        if name != "side" or key not in marked(Unit, SIDE):
            yield key, part
            if (inner := part.get("items", part)).get("title") not in titles:
                own = inner.get("properties", {})
                boon = section("boon")["properties"]
                shared = boon if own.keys() >= boon.keys() else ()
                yield from ((f"{key}.{more}", value) for more, value in own.items() if more not in shared)


def row(key, part):
    facts = [part["description"]]
    if 0 < len(part.get("enum", ())) < 20:
        facts.append(f"One of {', '.join(f'`{word}`' for word in part['enum'] if word)}.")
    if part.get("default"):
        facts.append(f"Default `{str(part['default']).replace('True', 'true')}`.")
    shown = example(part, "").removeprefix("For example: ")
    return f"| `{key}` | {' '.join(facts)} | {f'`{shown}`' if len(shown) <= WIDTH else ''} |\n"


def table(name):
    """With no row that an earlier one has already explained. A sentence after it names those keys."""
    rows, after = {key: row(key, part) for key, part in keys(name)}, []
    if name in BUILDS_ON:
        other, as_in = BUILDS_ON[name]
        earlier = {key: row(key, part) for key, part in keys(other)}
        same = [key for key in rows if key in earlier and (name == "origin" or rows[key] == earlier[key])]
        after.append(f"It also has {listed(key for key in same if '.' not in key)}, {as_in}.")
        rows = {key: text for key, text in rows.items() if key not in same}
    if "failed_again" in rows:
        after.append("`failed_again` has the same keys as `failed_by_5`.")
        rows = {key: text for key, text in rows.items() if not key.startswith("failed_again.")}
    return "\n".join(
        [
            "\n\n| Key | Meaning | Example |\n|---|---|---|",
            "".join(rows.values()),
            *(f"{each}\n" for each in after),
            "",
        ]
    )


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def spells_by_level():
    found = [spells.find(name) for name in spells.names() if spells.is_spell(name)]
    levels = (", ".join(each["name"].lower() for each in found if each["level"] == n) for n in range(10))
    rows = "".join(f"| {level or 'Cantrip'} | {names} |\n" for level, names in enumerate(levels))
    return f"\n\n| Level | Spells |\n|---|---|\n{rows}\n"


def passages():
    """By the NAME in a page's marker."""
    common = [key for key in keys_taken(Kind.ATTACK) if all(key in keys_taken(kind) for kind in Kind)]
    own = {kind: [key for key in keys_taken(kind) if key not in (*common, kind.value)] for kind in Kind}
    return {
        **{name: table(name) for name in TABLES},
        **{f"marked {mark.name}": listed(marked(Unit, mark)) for mark in Mark},
        **{f"of {kind.name}": listed(own[kind]) for kind in Kind},
        "of every action": listed(common),
        "spells": spells_by_level(),
        "damage types": ", ".join(DAMAGE_TYPES),
    }


def generated():
    """Each file, with the text that it should have. The pages are made from the stored schemas, so last."""
    for name, make in SCHEMAS.items():
        yield ROOT / "schemas" / f"{name}.schema.json", laid_out(make()) + "\n"
    fresh = passages()
    for page in sorted((ROOT / "docs").glob("*.md")):
        text = page.read_text(encoding="utf-8")
        marker = r"(?s)(?<!`)(<!-- keys: (.+?) -->).*?(?=<!-- end -->)"
        yield page, re.sub(marker, lambda found: found[1] + fresh[found[2]], text)


if __name__ == "__main__":
    for path, text in generated():
        path.write_text(text, encoding="utf-8", newline="\n")
