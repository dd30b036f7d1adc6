"""The one place where what people type becomes the clean form. The schema says what each value should be.

Besides the standard keywords it reads `format` ("name", "path", or one in forms.py), `x-words` (the keywords
that may stand in place of a value), `x-bonus` (a leading + is not ambiguous) and those of shorthand.py.
Where a type may be null, so may `none`.
"""

import re
import unicodedata
from typing import Any

from runner.dice.notation import NotationError
from runner.reading import defences, forms, sheets, words, yaml_mistakes
from runner.reading.findings import Findings
from runner.reading.schemas import Schema, example, types
from runner.reading.shorthand import spelt_out
from runner.reading.tree import FAULTY, NONE, Map, Place, Seq, SuspectText, items

_NONE = ("none", "null", "~")


def tidy(value: Any, schema: Schema, place: Place, key: str, findings: Findings) -> Any:
    """A tidy copy of the value of `key`, or FAULTY. What the schema does not describe is left as it is."""
    kinds = types(schema)
    if not kinds:
        return value
    if isinstance(value, SuspectText) and _is_text(schema) and ("format" in schema or not value.names_only):
        findings.add(place, value.cause, value.fix)
        return FAULTY
    if _is_blank(value):
        return _empty(schema, place, key, findings)
    if isinstance(value, str):
        if "null" in kinds and words.fold(value) in _NONE:
            return Seq(place) if "array" in kinds else NONE
        if word := words.keyword(value, schema.get("x-words", ())):
            return word
    value = spelt_out(value, schema, place)
    if kinds[0] == "array" or ("items" in schema and isinstance(value, list)):
        return _sequence(value, schema, place, key, findings)
    if isinstance(value, dict) and "object" in kinds:
        return _mapping(value, schema, place, findings)
    if isinstance(value, dict | list) or (kinds[0] == "object" and "format" not in schema):
        findings.add(place, *_misshapen(value, schema, key))
        return FAULTY
    return _scalar(value, schema, place, key, findings)


def too_many(key: str, number: int, most: int) -> tuple[str, str]:
    return f"`{key}` has {number:,} items.", f"It may have at most {most:,}."


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_text(schema: Schema) -> bool:
    if "format" in schema:
        return schema["format"] in ("name", "path")
    return types(schema)[0] == "string" and "enum" not in schema


def _empty(schema: Schema, place: Place, key: str, findings: Findings) -> Any:
    """Empty text, lists and mappings are harmless. Any guess at an empty number or keyword could be wrong."""
    kind = types(schema)[0]
    if kind == "array":
        return Seq(place)
    if kind == "object" and "x-words" not in schema:
        return Map(place)
    if _is_text(schema) and "format" not in schema:
        return ""
    findings.add(
        place, f"`{key}` has no value.", f"Give it one, or remove it. {example(schema, key)}".strip()
    )
    return FAULTY


def _mapping(value: dict[str, Any], schema: Schema, place: Place, findings: Findings) -> Map:
    known = schema.get("properties", {})
    mapping = Map(place)
    for typed, item, at in sheets.respelt(value, schema.get("title", ""), place):
        key = typed if typed in known else words.keyword(typed, known) or words.clean(typed)
        if any(re.match(pattern, key.lower()) for pattern in schema.get("patternProperties", ())):
            continue
        if mapping.has(key):
            findings.add(at, *yaml_mistakes.repeated(typed, mapping.at(key)))
            continue
        tidied = tidy(item, known.get(key) or schema.get("additionalProperties") or {}, at, key, findings)
        if tidied is FAULTY or key not in known or not _is_blank(item):
            mapping.put(key, tidied, at)
    mapping.faulty |= {words.keyword(key, known) or key for key in getattr(value, "faulty", ())} - set(
        mapping
    )
    return mapping


def _sequence(value: Any, schema: Schema, place: Place, key: str, findings: Findings) -> Any:
    each = schema.get("items", {})
    if isinstance(value, list) and len(value) > schema.get("maxItems", len(value)):
        # Refused here, before any work is spent on the items.
        findings.add(place, *too_many(key, len(value), schema["maxItems"]))
        return FAULTY
    if "enum" in each and (line := _as_line(value)):
        return _defences(line, each["enum"], place, key, findings)
    listed = items(value if isinstance(value, list) else [value], place)
    sequence = Seq(
        place, ((tidy(item, each, at, key, findings), at) for item, at in listed if item is not None)
    )
    sequence.faulty |= isinstance(value, Seq) and value.faulty
    return sequence


def _as_line(value: Any) -> str:
    """Text, or a list that is really a stat block's line in brackets."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        line = ", ".join(value)
        return line if re.search(r";|\b(?:from|and)\b", line) else ""
    return value if isinstance(value, str) else ""


def _defences(line: str, choices: list[str], place: Place, key: str, findings: Findings) -> Seq:
    read = defences.read(line, choices)
    sequence = Seq(place, ((item, place) for item in read.found))
    sequence.left_over = read.exceptions
    for text in dict.fromkeys(read.unread):
        fix = words.suggest(text, choices)
        if len(text.split()) > 2:
            fix = "Put `nonmagical` before each type that it is for, and any other limit in `not_simulated`."
        findings.add(place, f"`{key}` cannot be {words.quote(text)}.", fix)
        sequence.faulty = True
    return sequence


def _scalar(value: Any, schema: Schema, place: Place, key: str, findings: Findings) -> Any:
    text, kind = str(value), types(schema)[0]
    try:
        if kind == "boolean":
            return forms.truth(text)
        if reader := forms.READERS.get(schema.get("format", kind)):
            if forms.has_plus(text) and "x-bonus" not in schema:
                cause = (
                    f"`{key}` is not a bonus, so {words.quote(text)} could mean that much, or that much more."
                )
                findings.add(place, cause, "Write the whole new number, without the +.")
                return FAULTY
            return _bounded(reader(text), schema)
    except NotationError as error:
        findings.add(place, str(error), _near_word(text, schema))
        return FAULTY
    except forms.FormError as error:
        expected = " or ".join([str(error), *schema.get("x-words", ())])
        fix = error.fix or _near_word(text, schema) or example(schema, key)
        findings.add(place, f"`{key}` takes {expected}, not {words.quote(text)}.", fix)
        return FAULTY
    if "enum" in schema:
        return (
            words.keyword(text.lower().removesuffix(" damage"), map(str, filter(None, schema["enum"])))
            or text
        )
    if schema.get("format") == "path":
        return text.strip().replace("\\", "/")
    return words.clean(text) if "format" in schema else unicodedata.normalize("NFC", text).strip()


def _bounded(value: int | str, schema: Schema) -> int | str:
    """The validator bounds only numbers; here the same bounds hold inside "50%" and "150/600"."""
    if isinstance(value, str) and "maximum" in schema:
        low, high = schema["minimum"], schema["maximum"]
        if not all(low <= int(number) <= high for number in re.findall("[0-9]+", value)):
            unit = "%" if value.endswith("%") else " ft"
            raise forms.FormError(f"{low:,}{unit} to {high:,}{unit}")
    return value


def _near_word(text: str, schema: Schema) -> str:
    near = words.nearest(text, schema.get("x-words", ()))
    return f"Did you mean '{near}'?" if near else ""


def _misshapen(value: Any, schema: Schema, key: str) -> tuple[str, str]:
    found = "a list" if isinstance(value, list) else "keys" if isinstance(value, dict) else words.quote(value)
    subject = schema["title"].capitalize() if "title" in schema else f"`{key}`"
    if types(schema)[0] != "object":
        fix = "If it is text with a colon or brackets, put it in quotes." if _is_text(schema) else ""
        return f"{subject} takes one value, not {found}.", fix or example(schema, key)
    fix = example(schema, key if subject.startswith("`") else "")
    if isinstance(value, str):
        fix = (
            "Put a space after each colon."
            if re.search(r"\w:\S", value)
            else _near_word(value, schema) or fix
        )
    return f"{subject} takes keys with values, not {found}.", fix
