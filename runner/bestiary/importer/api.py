"""Monsters in the JSON of the 5e SRD API."""

import json
import re
from collections.abc import Iterator
from typing import Any

from runner import limits
from runner.bestiary.importer.block import Found, as_block, text
from runner.bestiary.names import Data
from runner.problems import Problem
from runner.reading.tree import Place

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_LISTS = {"special_abilities": "traits"} | {
    key: key for key in ("actions", "bonus_actions", "reactions", "legendary_actions")
}
_SCANNED = str.maketrans("lISoO", "11500")  # letters that the source has in place of digits


def read(source: str, file: str) -> Iterator[Found | Problem]:
    try:
        data = json.loads(source)
    except (ValueError, RecursionError) as error:
        cause = f"This is not JSON: {getattr(error, 'msg', 'it is too deep or too long')}."
        yield Problem(cause, "", file, getattr(error, "lineno", None))
        return
    for monster in data if isinstance(data, list) else [data]:
        if not isinstance(monster, dict) or not monster.keys() & {"hit_points", "hp"}:
            continue
        try:
            _check_depth(monster, limits.NESTING)
            block = as_block(_block(monster) if "hit_points" in monster else monster)
        except (AttributeError, LookupError, TypeError):
            name = monster["name"][:80] if isinstance(monster.get("name"), str) else "A monster"
            yield Problem(f"'{name}' is not laid out as the SRD API lays out a monster.", "", file)
        else:
            yield Found(block, Place(file), bool(re.match("/api/(2014/)?monsters/", str(monster.get("url")))))


def _check_depth(value: Any, room: int) -> None:
    if not room:
        raise TypeError
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_depth(part, room - 1)


def _block(monster: Data) -> Data:
    block = {key: value for key, value in monster.items() if key.startswith("damage_")}
    block |= {new: [_entry(entry) for entry in monster.get(old) or ()] for old, new in _LISTS.items()}
    conditions = monster.get("condition_immunities") or []
    return block | {
        "name": monster.get("name"),
        "size": monster.get("size"),
        "ac": _armour(monster.get("armor_class")),
        "hp": monster["hit_points"],
        "cr": monster.get("challenge_rating"),
        "speed": monster.get("speed"),
        "stats": [monster.get(score, 10) for score in _SCORES],
        "saves": _saves(monster),
        "condition_immunities": conditions if isinstance(conditions, str) else list(map(_name, conditions)),
    }


def _armour(listed: Any) -> Any:
    """The best that needs no spell and no condition."""
    if not isinstance(listed, list):
        return listed
    lasting = [kind["value"] for kind in listed if kind.get("type") not in ("spell", "condition")]
    return max(lasting, default=listed[0]["value"])


def _saves(monster: Data) -> Data:
    saves = {score: monster[f"{score}_save"] for score in _SCORES if monster.get(f"{score}_save") is not None}
    for skill in monster.get("proficiencies") or ():
        kind, _, ability = _name(skill["proficiency"]).partition(": ")
        if kind == "Saving Throw":
            saves[ability] = skill["value"]
    return saves


def _name(reference: Any) -> str:
    return text(reference["name"] if isinstance(reference, dict) else reference)


def _entry(entry: Data) -> Data:
    usage = entry.get("usage") or {}
    limit = {
        "recharge on roll": f" (Recharge {usage.get('min_value')})",
        "per day": f" ({usage.get('times')}/Day)",
        "recharge after rest": " (1/Day)",
    }.get(usage.get("type", ""), "")
    return {"name": entry["name"] + limit, "desc": _repaired(entry)}


def _repaired(entry: Data) -> str:
    """Mend a misprint such as `l6d8` or `DC l3`, where the entry's own fields confirm the digits."""
    confirmed = {str(part.get("damage_dice")).split("+")[0] for part in entry.get("damage") or ()}
    confirmed.add(str((entry.get("dc") or {}).get("dc_value")))

    def mend(found: re.Match[str]) -> str:
        return mended if (mended := found[0].translate(_SCANNED)) in confirmed else found[0]

    return re.sub(r"\b[0-9lISoO]{1,3}(?:d[0-9lISoO]{1,3})?\b", mend, entry.get("desc") or "")
