"""The schema for an editor, which sees values as they are typed, before `tidy` has made them clean."""

import re
from collections.abc import Iterable

from runner.reading import forms, sheets, words
from runner.reading.findings import Findings
from runner.reading.schemas import Schema, types
from runner.reading.tidy import tidy
from runner.reading.tree import FAULTY, Place

_NOTHING = ("none", "null")


def as_typed(of: Schema) -> Schema:
    """It takes what `tidy` can read, and still flags unknown keys, wrong words and numbers out of range."""
    loose = dict(of)
    for key in ("properties", "$defs"):
        if key in of:
            loose[key] = {name: as_typed(part) for name, part in of[key].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(of.get(key), dict):
            loose[key] = as_typed(of[key])
    if of.get("additionalProperties") is False:
        keys = [*of["properties"], *sheets.other_keys(of.get("title", ""))]
        if sheets.other_keys(of.get("title", "")):
            loose["properties"] = {
                key: _as_on_a_sheet(key, part) for key, part in loose["properties"].items()
            }
        loose["patternProperties"] = of.get("patternProperties", {}) | {_spellings(keys): {}}
    if not types(of):
        return loose
    loose = _with_other_values(loose)
    return loose | {"type": [*dict.fromkeys([*types(loose), "null"])]} if _may_be_blank(of) else loose


def _as_on_a_sheet(key: str, of: Schema) -> Schema:
    """The values that `sheets` reads, such as `slots: 4/3`, `class: Wizard 8` and `cost: 1 ki`."""
    if key in ("slots", "spells"):
        return of | {"type": [*dict.fromkeys([*types(of), "string", "object"])]}
    if key in ("class", "cost") and "anyOf" in of:
        return of | {"anyOf": [*of["anyOf"], {"type": "string", "pattern": "[0-9]"}]}
    return of


def _may_be_blank(of: Schema) -> bool:
    """As `events:` is, when all that was under it has been made a comment."""
    return tidy(None, of, Place(), "", Findings()) is not FAULTY


def _with_other_values(of: Schema) -> Schema:
    kinds, more = types(of), ["string"]
    keywords = [*of.get("x-words", ()), *_NOTHING * ("null" in kinds)]
    if kinds[0] == "boolean":
        of["pattern"], more = _spellings(forms.TRUTHS), ["string", "integer"]
    elif kinds[0] == "string" and "enum" in of:
        keywords += [str(word) for word in of["enum"] if word is not None]
        more = ["boolean"] * ("none" in of["enum"])  # `cover: false`
        listed = [{"enum": of.pop("enum")}, *({"type": kind} for kind in more)]
        # A list of keywords may be one line of a stat block.
        line = {"type": "string", "pattern": f"{_spellings(keywords)}|[,;]| (from|and|damage)\\b|^and "}
        of["anyOf"] = [*listed, line]
    elif "enum" in of:
        of["anyOf"] = [
            {"enum": of["enum"]},
            {"type": "string", "pattern": _spellings(map(str, of.pop("enum")))},
        ]
    elif of.get("format", kinds[0]) in forms.READERS:
        of["pattern"] = f"[0-9]|{_spellings(keywords)}" if keywords else "[0-9]"
    elif kinds[0] == "string":
        more = ["number", "boolean"]
    elif "x-short" in of or "x-pairs" in of:
        of.pop("pattern", None)
        more = ["string", "integer", *["array"] * ("x-pairs" in of)]
    elif "pattern" in of:
        of["pattern"] = _spellings(keywords)
        return of
    else:
        return of
    return of | {"type": list(dict.fromkeys([*kinds, *more]))}


def _spellings(keywords: Iterable[str]) -> str:
    """In any letter case. JSON Schema has no flag for that."""

    def letters(word: str) -> str:
        return "[ _-]?".join(
            f"[{sign}{sign.upper()}]" if sign.isalpha() else re.escape(sign) for sign in word
        )

    return f"^({'|'.join(letters(each) for word in keywords for each in words.spellings(word))})[.]?$"
