"""A stat block in the shape that Fantasy Statblocks gives it, to which every source is first brought."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from runner.bestiary.names import Data, without_brackets
from runner.bestiary.statline.wording import LONGEST, unmark
from runner.reading.tree import Place
from runner.reading.words import same

LISTS = (
    "traits",
    "actions",
    "bonus_actions",
    "reactions",
    "legendary_actions",
    "lair_actions",
    "mythic_actions",
)
PARENT_KEYS = ("monster", "creature", "extends")


class Unusable(ValueError):
    """The stat block gives no creature. The message says why."""


class Found(NamedTuple):
    block: Data
    place: Place
    from_srd: bool = False


def as_block(data: Data) -> Data:
    """With keys in one spelling, no empty values, and each list as `{name, desc}` entries."""
    block = {re.sub(r" |-(?!$)", "_", key.strip().lower()): value for key, value in data.items()}
    block = {key: value for key, value in block.items() if value not in (None, "")}
    return {key: _entries(value) if key.rstrip("+-") in LISTS else value for key, value in block.items()}


def text(value: Any, joint: str = "; ") -> str:
    """Any value as one line without markup."""
    return unmark(joint.join(_pieces(value))[:LONGEST])


def names(entries: list[Data]) -> list[str]:
    return [entry["name"] for entry in entries]


def extended(parent: Data, child: Data) -> Data:
    """`child` over `parent`. `actions+` and `actions-` stay only where neither has `actions`."""
    block = {key: value for key, value in (parent | child).items() if key[-1:] not in "+-"}
    for key in LISTS:
        earlier = {} if key in child else parent
        removed, added = child.get(f"{key}-", []), child.get(f"{key}+", [])
        gone = set(map(same, names(removed + added)))
        kept = [
            entry
            for entry in block.get(key, earlier.get(f"{key}+", []))
            if not gone & {same(entry["name"]), same(without_brackets(entry["name"]))}
        ]
        block[key if key in block else f"{key}+"] = kept + added
        block[f"{key}-"] = [] if key in block else earlier.get(f"{key}-", []) + removed
    return block


def _entries(value: Any) -> list[Data]:
    entries = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            keyed = {key.lower(): part for key, part in item.items()}
            name, *desc = (
                (keyed["name"], keyed.get("desc")) if "name" in keyed else next(iter(item.items()), [""])
            )
        else:
            name, *desc = item if isinstance(item, list) and item else [item]
        if name or any(desc):
            written = " ".join(_pieces(desc))[: LONGEST + 1]  # enough to be refused as too long
            entries.append({"name": text(name).strip(" .,:") or "Unnamed", "desc": written})
    return entries


def _pieces(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        if value.keys() == {"name", "desc"}:
            value = {str(value["name"]): value["desc"]}
        yield from (f"{key}: {', '.join(_pieces(part))}" for key, part in value.items())
    elif isinstance(value, list):
        yield from (piece for part in value for piece in _pieces(part))
    elif value is not None:
        yield str(value).encode(errors="replace").decode()  # JSON can spell half a character
