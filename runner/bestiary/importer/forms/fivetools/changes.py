"""The `_mod` changes that a 5etools copy, or a template, makes to a monster's JSON."""

import math
import re
from collections.abc import Callable
from typing import Any

from runner.bestiary.importer.block import ABILITIES, proficiency
from runner.bestiary.names import Data
from runner.bestiary.statline.wording import LONGEST
from runner.dice.notation import DAMAGE_TYPES
from runner.rules.conditions import CONDITIONS

_TEXTS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting", "legendaryHeader")
_IDLE_KEYS = ("languages", "variant", "senses", "skill", "environment")
_IDLE_MODES = ("addSkills", "addSenses", "scalarMultXp", "prefixSuffixStringProp")
_A_FIGURE = re.compile(rf"(?<!\$)[0-9]|{'|'.join((*DAMAGE_TYPES, *CONDITIONS))}")
_SIZES = "TSMLHG"
_MOST_BRANCHES = 8  # in a pattern, which must not be able to take long
_VARIABLE = re.compile(r"<\$(\w+?)(?:__(\w+))?\$>")


def each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def rating(monster: Data) -> Any:
    """Its challenge rating, outside its lair."""
    given = monster.get("cr")
    return given.get("cr") if isinstance(given, dict) else given


def listed(holder: Data) -> list[tuple[str, Data]]:
    return [
        (key, {"mode": change} if isinstance(change, str) else change)
        for key, changes in (holder.get("_mod") or {}).items()
        for change in each(changes)
    ]


def matters(key: str, change: Data) -> bool:
    """Whether a battle could differ without it. Most changes of text only say what the creature is called."""
    if change["mode"] == "replaceTxt":
        return bool(_A_FIGURE.search(f"{change['replace']} {change['with']}"))
    return key not in _IDLE_KEYS and change["mode"] not in _IDLE_MODES


def name_of(change: Data) -> str:
    return f"a change to its original ({change['mode']})"


def template_name(template: Data) -> str:
    return f"the template {template['name']}"


def make(monster: Data, key: str, change: Data) -> bool:
    """In place. False for one that is not understood."""
    mode = change["mode"]
    if mode in ("replaceTxt", "scalarAddHit", "scalarAddDc"):
        if not (rewrite := _rewriting(change)):
            return False
        for name in monster.keys() & set(_TEXTS if key == "*" else [key]):
            monster[name] = _rewritten(monster[name], rewrite, "name" in change.get("props", ()))
    elif mode.endswith("Arr"):
        monster[key] = _changed_list(each(monster.get(key)), change)
    elif mode in ("addSpells", "replaceSpells", "removeSpells") and monster.get("spellcasting"):
        _change_spells(monster["spellcasting"][0], change)
    elif mode in ("scalarAddProp", "scalarMultProp"):
        _change_numbers(monster.get(key) or {}, change)
    elif mode == "maxSize":
        monster["size"] = [min(size, change["max"], key=_SIZES.index) for size in each(monster.get("size"))]
    elif mode == "remove":
        monster.pop(key, None)
    elif mode == "setProp" and "." not in (name := change.get("prop", key)):
        monster[name] = change["value"]
    else:
        return False
    return True


def filled_in(monster: Data) -> Data:
    """A template's text has blanks, such as `<$dc__con$>`, for the monster's own figures."""
    trained = proficiency(rating(monster))

    def filled(blank: re.Match[str]) -> str:
        if blank[2] not in ABILITIES:
            return "the creature" if "name" in blank[1] else blank[0]
        bonus = (monster.get(blank[2], 10) - 10) // 2
        dc, to_hit = str(8 + trained + bonus), f"{trained + bonus:+}"
        return {"dc": dc, "spell_dc": dc, "to_hit": to_hit, "damage_mod": f"{bonus:+}"}.get(
            blank[1], blank[0]
        )

    texts = monster.keys() & set(_TEXTS)
    return monster | {
        key: _rewritten(monster[key], lambda text: _VARIABLE.sub(filled, text), True) for key in texts
    }


def _rewriting(change: Data) -> Callable[[str], str] | None:
    if change["mode"] != "replaceTxt":
        tag = re.compile(rf"(?<=\{{@{change['mode'].removeprefix('scalarAdd').lower()} )[-+]?[0-9]+")
        return lambda text: tag.sub(lambda found: str(int(found[0]) + change["scalar"]), text)
    bare = re.sub(r"\\\W", "", change["replace"])
    if re.search(r"[*+{]", bare) or bare.count("?") + bare.count("|") > _MOST_BRANCHES:
        return None
    try:
        pattern = re.compile(change["replace"], re.IGNORECASE * ("i" in change.get("flags", "")))
    except re.error:
        return None

    def put(found: re.Match[str]) -> str:
        return re.sub(r"\$([0-9])", lambda group: found[int(group[1])] or "", change["with"][:200])

    return lambda text: pattern.sub(put, text)[: LONGEST + 1]


def _rewritten(value: Any, rewrite: Callable[[str], str], names: bool) -> Any:
    if isinstance(value, dict):
        kept = ("type", "displayAs", "hidden", "will", "daily", "spells", *["name"] * (not names))
        return {key: part if key in kept else _rewritten(part, rewrite, names) for key, part in value.items()}
    if isinstance(value, list):
        return [_rewritten(part, rewrite, names) for part in value]
    return rewrite(value[: LONGEST + 1]) if isinstance(value, str) else value


def _changed_list(entries: list[Any], change: Data) -> list[Any]:
    """The order of a list does not matter to a battle."""
    items = each(change.get("items"))
    if change["mode"] not in ("removeArr", "replaceArr", "replaceOrAppendArr"):
        return entries + [item for item in items if item not in entries]
    removes = change["mode"] == "removeArr"
    gone = each(change.get("names", items) if removes else change["replace"])
    kept = [
        entry
        for at, entry in enumerate(entries)
        if (entry.get("name") if isinstance(entry, dict) else entry) not in gone and {"index": at} not in gone
    ]
    return kept if removes else kept + items


def _change_spells(casting: Data, change: Data) -> None:
    def changed(spells: list[Any], given: list[Any]) -> list[Any]:
        if change["mode"] == "replaceSpells":
            gone = [swap["replace"] for swap in given]
            return [s for s in spells if s not in gone] + [s for swap in given for s in each(swap["with"])]
        return spells + given if change["mode"] == "addSpells" else [s for s in spells if s not in given]

    if "will" in change:
        casting["will"] = changed(casting.get("will", []), change["will"])
    for period in change.keys() & {"daily", "rest", "restLong", "weekly"}:
        for times, given in change[period].items():
            casting.setdefault(period, {})[times] = changed(casting.get(period, {}).get(times, []), given)
    for level, given in change.get("spells", {}).items():
        known = casting.setdefault("spells", {}).setdefault(level, {})
        more = given if isinstance(given, dict) else {"spells": given}
        known |= more | {"spells": changed(known.get("spells", []), more.get("spells", []))}


def _change_numbers(numbers: Data, change: Data) -> None:
    for name in numbers.keys() & (numbers.keys() if change["prop"] == "*" else {change["prop"]}):
        old, by = int(numbers[name]), float(change["scalar"])
        numbers[name] = math.floor(old + by if change["mode"] == "scalarAddProp" else old * by)
