"""Tidy a value, validate it against its schema, and say in plain words what is wrong."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from runner.reading import hints, words
from runner.reading.findings import Findings
from runner.reading.schemas import Schema, example
from runner.reading.tidy import tidy, too_many
from runner.reading.tree import FAULTY, Map, Place, Seq


def conform(value: Any, schema: Schema, place: Place, findings: Findings, key: str = "") -> Any:
    """A tidy, valid copy. Faulty parts are reported and left out, so that later checks can still run."""
    tidied = tidy(value, schema, place, key, findings)
    if tidied is FAULTY:
        return FAULTY
    holder = Map(place)
    holder.put(key, tidied, place)
    faults: list[tuple[Any, Any]] = []
    absent = []  # reported last, since a misspelt key is not also a missing one
    for error in Draft202012Validator(schema).iter_errors(tidied):
        parent, step, name = _locate(holder, [key, *error.absolute_path])
        if error.validator == "additionalProperties":
            faults += _unknown_keys(error, schema, findings)
        elif error.validator == "required":
            absent.append(error)
        elif not (error.validator == "minItems" and error.instance.faulty):
            findings.add(parent.places[step], *_describe(error, name))
            if error.validator != "minItems":  # what a short list does hold is still worth checking
                faults.append((parent, step))
    for error in absent:
        _missing_keys(error, findings)
    _leave_out(faults)
    return holder.get(key, FAULTY)


def unknown_key(key: str, schema: Schema, root: Schema, value: Any = None) -> tuple[str | None, str, str]:
    """The key that was probably meant, the cause and the fix."""
    known = list(schema.get("properties", ()))
    cause = f"{words.quote(key)} is not a key of {schema.get('title', 'this')}."
    owners = dict.fromkeys(_owners(key, root))
    if words.fold(key) == "attacks" and isinstance(value, list | dict) and "actions" in known:
        return "actions", cause, "Did you mean 'actions'?"
    if hint := hints.instead_of(key, schema.get("title", "")):
        return None, cause, hint
    if owners:  # then only the same word with another ending is likelier than a key in the wrong place
        near = words.nearest(key, (each for each in known if words.begin_alike(key, each)), 0.8)
    else:
        near = words.meant(key, known) or words.nearest(key, known, 0.7)
    if near:
        return near, cause, f"Did you mean '{near}'?"
    if owners:
        return None, cause, f"It belongs to {' or '.join(owners)}; check its place and its indentation."
    return None, cause, words.one_of(known)


def missing(schema: Schema, key: str) -> tuple[str, str]:
    """The cause and the fix for a required key that is not there."""
    owner = schema.get("title", "this").capitalize()
    return f"{owner} needs `{key}`.", example(schema["properties"][key], key)


def _owners(key: str, schema: Schema) -> Iterator[str]:
    if "title" in schema and words.keyword(key, schema.get("properties", ())):
        yield schema["title"]
    for part in (*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])):
        yield from _owners(key, part)


def _locate(holder: Map, path: list[Any]) -> tuple[Any, Any, str]:
    """What holds the value at `path`, its key or index there, and the last key on the way."""
    parent: Any = holder
    for step in path[:-1]:
        parent = parent[step]
    return parent, path[-1], [step for step in path if isinstance(step, str)][-1]


def _unknown_keys(error: Any, root: Schema, findings: Findings) -> Iterator[tuple[Map, str]]:
    mapping = error.instance
    for key in mapping:
        if key not in error.schema["properties"]:
            meant, cause, fix = unknown_key(key, error.schema, root, mapping[key])
            findings.add(mapping.at(key), cause, fix)
            if meant and meant not in mapping:
                mapping.faulty.add(meant)
            yield mapping, key


def _missing_keys(error: Any, findings: Findings) -> None:
    mapping, schema = error.instance, error.schema
    for key in schema["required"]:
        if not mapping.has(key):
            findings.add(mapping.place, *missing(schema, key))
            mapping.faulty.add(key)


def _describe(error: ValidationError, key: str) -> tuple[str, str]:
    value: Any = error.instance
    bound: Any = error.validator_value
    schema: Any = error.schema
    if error.validator == "enum":
        return f"`{key}` cannot be {words.quote(value)}.", words.suggest(
            str(value), map(str, filter(None, bound))
        )
    if error.validator in ("minimum", "maximum"):
        side = "least" if error.validator == "minimum" else "most"
        return f"`{key}` cannot be {value:,}.", f"It must be at {side} {bound:,}."
    if error.validator == "maxLength":
        return f"{words.quote(value)} is {len(value):,} characters long.", f"Keep it within {bound:,}."
    if error.validator in ("maxItems", "maxProperties"):
        return too_many(key, len(value), bound)
    if error.validator == "minItems":
        return (
            f"`{key}` has {len(value) or 'no'} item{'s' * (len(value) != 1)}.",
            f"Give it at least {bound}.",
        )
    return f"`{key}` cannot be {words.quote(value)}.", example(schema, key)


def _leave_out(faults: list[tuple[Any, Any]]) -> None:
    for parent, step in faults:
        if isinstance(parent, Map):
            parent.put(step, FAULTY, parent.at(step))
        else:
            parent[step] = FAULTY
    for parent, _ in faults:
        if isinstance(parent, Seq) and FAULTY in parent:
            kept = Seq(parent.place, parent.placed())
            parent[:], parent.places, parent.faulty = kept, kept.places, True
