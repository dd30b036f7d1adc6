"""Keys and values as a character sheet has them, where they can mean only one thing."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from runner.reading.tree import Map, Place, Seq, copied, entries, items
from runner.reading.words import clean, fold

Entry = tuple[str, Any, Place]

_OF_A_UNIT = {
    "spell_slots": "slots", "spell_save_dc": "spell_dc", "spell_attack_bonus": "spell_attack", "lvl": "level",
    "max_hp": "hp", "init": "initiative", "cunning_action": "bonus_dash", "aggressive": "bonus_dash",
    "cantrips": "spells", "prepared_spells": "spells", "known_spells": "spells",
}  # fmt: skip
_OF_AN_ACTION = {
    "attack_bonus": "to_hit", "hit": "to_hit", "dmg": "damage", "save_dc": "dc", "half": "half_on_save",
    "level": "slot", "spell_level": "slot", "crit": "critical_on", "crit_range": "critical_on",
}  # fmt: skip
_OF_A_NOW = {"spell_slots": "slots", "current_hp": "hp", "pools": "left"}
_POOLS = {"ki": "ki", "ki_points": "ki", "sorcery_points": "sorcery points"}
_UNITS = ("a unit", "a creature")
_NOW = "an event's `now`"
_ORDINAL = re.compile(r"(?:level|lvl)?([1-9])(?:st|nd|rd|th)?(?:level)?")
_CLASS_AND_LEVEL = re.compile(r"(?:(?!level|lvl)([a-z]+) )?(?:(?:level|lvl) )?([0-9]{1,2})(?: ([a-z]+))?")


def other_keys(owner: str) -> list[str]:
    if owner in _UNITS:
        return [*_OF_A_UNIT, *_POOLS, "uncanny_dodge", "attacks", "weapons"]
    if owner == _NOW:
        return [*_OF_A_NOW, *_POOLS]
    return [*_OF_AN_ACTION, "cost"] if owner == "an action" else []


def respelt(data: dict[str, Any], owner: str, place: Place) -> Iterable[Entry]:
    """The entries of a mapping. `owner` is the title of its schema."""
    if owner == "an action":
        return (_of_an_action(*entry) for entry in entries(data, place))
    if owner == _NOW:
        return _joined(_of_a_now(*entry) for entry in entries(data, place))
    if owner not in _UNITS:
        return entries(data, place)
    inherits = not {"creature", "class", "statblock", "from"}.isdisjoint(map(fold, data))
    return _joined(each for entry in entries(data, place) for each in _of_a_unit(*entry, inherits))


def _meant(key: str, table: dict[str, str]) -> str | None:
    return table.get(key) or next((new for old, new in table.items() if fold(old) == fold(key)), None)


def _of_an_action(key: str, value: Any, place: Place) -> Entry:
    key = _meant(key, _OF_AN_ACTION) or key
    if key == "critical_on" and (faces := re.fullmatch(r"([0-9]{1,2}) ?(?:[-–] ?20|\+)", str(value))):
        return key, faces[1], place
    points = fold(key) == "cost" and re.fullmatch(r"[0-9]+ (?!.*(?:action|slot)).+", str(value))
    return "spends" if points else key, value, place


def _of_a_now(key: str, value: Any, place: Place) -> Entry:
    if pool := _meant(key, _POOLS):
        return "left", copied({pool: value}, place), place
    key = _meant(key, _OF_A_NOW) or key
    return key, _slots(value, place) if fold(key) == "slots" else value, place


def _of_a_unit(key: str, value: Any, place: Place, inherits: bool) -> Iterator[Entry]:
    key = _meant(key, _OF_A_UNIT) or key
    found = _CLASS_AND_LEVEL.fullmatch(clean(str(value)).lower()) if fold(key) == "class" else None
    if found and bool(found[1]) != bool(found[3]):
        yield from ((key, found[1] or found[3], place), ("level", found[2], place))
    elif fold(key) in ("attacks", "weapons") and isinstance(value, list) and not inherits:
        yield "actions", value, place
    elif fold(key) == "uncannydodge" and fold(str(value)) in ("true", "yes"):
        yield "add_actions", copied([{"name": "Uncanny Dodge", "reaction": True}], place), place
    elif pool := _meant(key, _POOLS):
        yield "pools", copied({pool: value}, place), place
    else:
        yield key, {"slots": _slots, "spells": _spells}.get(fold(key), lambda v, _: v)(value, place), place


def _slots(value: Any, place: Place) -> Any:
    """`4/3/2`, or by level."""
    if isinstance(value, str) and re.fullmatch(r"[0-9]+(?: ?[/,] ?[0-9]+)+", value.strip()):
        return copied(re.findall("[0-9]+", value), place)
    found = [_ORDINAL.fullmatch(fold(str(key))) for key in value] if isinstance(value, dict) else []
    if (
        not found
        or len(levels := [int(each[1]) for each in found if each]) != len({*levels})
        or not all(found)
    ):
        return value
    by_level = dict(zip(levels, value.values(), strict=True))
    return copied([by_level.get(level, 0) for level in range(1, max(levels) + 1)], place)


def _spells(value: Any, place: Place) -> Any:
    """With commas between them, or under their levels."""
    if type(value) is str and "," in value:
        return copied([name.strip() for name in re.split(r",(?![^()]*\))", value)], place)
    if isinstance(value, dict) and all(
        re.fullmatch(f"cantrips?|0|{_ORDINAL.pattern}", fold(k)) for k in value
    ):
        return _chained([(_spells(listed, at), at) for _, listed, at in entries(value, place)], place)
    return value


def _chained(lists: list[tuple[Any, Place]], place: Place) -> Seq:
    each = (items(listed if isinstance(listed, list) else [listed], at) for listed, at in lists)
    return Seq(place, (item for listed in each for item in listed))


def _joined(given: Iterable[Entry]) -> list[Entry]:
    """Two keys that mean one list, or one set of pools, make one. Any other pair is left to be refused."""
    joined: list[Entry] = []
    for key, value, place in given:
        nth = next((nth for nth, entry in enumerate(joined) if entry[0] == key), None)
        old = None if nth is None else joined[nth][1]
        if nth is not None and key in ("spells", "actions", "add_actions"):
            joined[nth] = key, _chained([joined[nth][1:], (value, place)], place), joined[nth][2]
        elif nth is not None and key in ("pools", "left") and _may_merge(old, value):
            pools: Map = copied(old, place)
            for pool in entries(value, place):
                pools.put(*pool)
            joined[nth] = key, pools, joined[nth][2]
        else:
            joined.append((key, value, place))
    return joined


def _may_merge(one: Any, other: Any) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and not one.keys() & other.keys()
