"""A mapping written as one value: `morale: 50%`, `saves: Str +3, Dex +7`.

A schema's `x-short` gives the keys that a lone value may stand for, each with a pattern that tells it.
`x-pairs` allows keys and numbers with nothing but a space between them.
"""

import re
from typing import Any

from runner.reading.schemas import Schema
from runner.reading.tree import Map, Place
from runner.reading.words import clean

_PAIR = re.compile(r"([^\W\d]+)\.? ?([-+−–]? ?[0-9]+)\.?")


def spelt_out(value: Any, schema: Schema, place: Place) -> Any:
    """The mapping that `value` is short for, or else `value`."""
    pairs = _pairs(value) if "x-pairs" in schema else _lone(value, schema.get("x-short", {}))
    if not pairs:
        return value
    mapping = Map(place)
    for key, item in pairs.items():
        mapping.put(key, item, place)
    return mapping


def _lone(value: Any, patterns: dict[str, str]) -> dict[str, Any]:
    for key, pattern in patterns.items():
        if isinstance(value, str | int) and re.search(pattern, clean(str(value)), re.IGNORECASE):
            return {key: value}
    return {}


def _pairs(value: Any) -> dict[str, Any]:
    parts = re.split("[,;]", value) if isinstance(value, str) else value if isinstance(value, list) else []
    found = (_PAIR.fullmatch(clean(part)) for part in parts if isinstance(part, str))
    pairs = {pair[1]: pair[2] for pair in found if pair}
    return pairs if len(pairs) == len(parts) else {}
