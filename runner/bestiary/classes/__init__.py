"""Ready-made characters: a class and a level as a creature.

Each class is a file here. Its `levels` hold a creature's keys, and a later level adds to the lists of an
earlier one and overrides the rest. An action of the same name gets only the keys that are given, and one with
`of_spell` is that spell, in the battle's edition, with so much `more` to its roll and `more_upcast` for each
higher slot. `<str + proficiency>` is a sum of `level`, the modifiers of `scores` after `raises`, and the
`tables`, which give a value from each level on.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from runner.bestiary import spells
from runner.bestiary.names import Data, words
from runner.dice.notation import Dice, parse_damage, parse_dice
from runner.reading.findings import Findings
from runner.reading.tree import FAULTY, Map
from runner.rules.editions import Edition

NAMES = (
    "barbarian", "bard", "cleric", "druid", "fighter", "monk",
    "paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard",
)  # fmt: skip
LEVELS = range(1, 21)

_TITLE = re.compile(r"(?:level )?([0-9]{1,2}) ([a-z]+)|([a-z]+) (?:level )?([0-9]{1,2})")
_SUM = re.compile(r"<([^<>]+)>")
_SAVE_DC = 8


def named(name: str) -> tuple[str, int] | None:
    """The class and level in `rogue 8` or `Level 8 rogue`."""
    if found := _TITLE.fullmatch(" ".join(words(name))):
        kind, level = (found[2] or found[3]).removesuffix("s"), int(found[1] or found[4])
        return (kind, level) if kind in NAMES and level in LEVELS else None
    return None


def title(kind: str, level: int) -> str:
    return f"Level {level} {kind}"


def as_creature(own: Map, findings: Findings) -> None:
    """Changes a unit's or creature's `class` and `level` for the `creature` that they stand for."""
    if not (own.has("class") or own.has("level")):
        return
    if own.has("spells") and not any(map(own.has, ("class", "caster_level", "creature"))):
        own.put("caster_level", own.pop("level", FAULTY), own.at("level"))
        own.faulty.discard("level")
        return
    place, name = own.at("class" if own.has("class") else "level"), FAULTY
    if not own.has("class"):
        findings.add(place, "`level` is for a `class`.", "Add one, or give a caster its `caster_level`.")
    elif not own.has("level"):
        findings.add(place, "`class` needs a `level`.", f"Add one from 1 to {LEVELS[-1]}.")
    elif own.has("creature"):
        findings.add(place, "`class` and `creature` both give all its figures.", "Keep one.")
    elif "class" in own and "level" in own:
        name = title(own["class"], own["level"])
    for key in ("class", "level"):
        own.pop(key, None)
        own.faulty.discard(key)
    own.put("creature", name, place)


def feature(name: str) -> Data | None:
    """The action of that name, if it is the same for everyone."""
    return next((each for each in _file("common")["features"] if words(each["name"]) == words(name)), None)


def character(kind: str, level: int, edition: Edition) -> Data:
    sheet = _file(kind)
    numbers = _numbers(sheet, level)
    trained, die = _at(sheet["saves"], level), sheet["hit_die"]
    figures: Data = {
        "name": title(kind, level),
        "ac": 0,
        "hp": die + (level - 1) * (die // 2 + 1) + level * (numbers["con"] + sheet.get("more_hp", 0)),
        "initiative": numbers["dex"],
        "saves": {
            name: numbers[name] + numbers["proficiency"] * (name in trained) for name in sheet["scores"]
        },
        "death_saves": True,
        "die_by_die": True,
    }
    figures |= _casting(sheet["casts"], numbers) if "casts" in sheet else {}
    for keys in (keys for first, keys in sheet["levels"].items() if first <= level):
        _gain(figures, keys)
    figures = dict(_worked_out(figures, numbers))
    actions = [_whole(action, figures, edition) for action in figures.pop("actions", ())]
    last = {
        "actions": actions,
        "not_simulated": figures.pop("not_simulated", []),
        "notes": f"{sheet['subclass']}.",
    }
    figures.update({key: value for key, value in last.items() if value})
    return figures


@cache
def _file(name: str) -> Any:
    return YAML(typ="safe", pure=True).load(
        files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    )


def _at(table: dict[int, Any], level: int) -> Any:
    return table[max(first for first in table if first <= level)]


def _numbers(sheet: Data, level: int) -> Data:
    raises = [more for first, more in sheet["raises"].items() if first <= level]
    scores = {
        name: score + sum(more.get(name, 0) for more in raises) for name, score in sheet["scores"].items()
    }
    tables = _file("common")["tables"] | sheet.get("tables", {})
    numbers = {"level": level} | {name: (score - 10) // 2 for name, score in scores.items()}
    return numbers | {name: _at(table, level) for name, table in tables.items()}


def _casting(casts: Data, numbers: Data) -> Data:
    slots = [
        int(each) for each in str(_file("common")["slots"][casts["slots"]][numbers["level"] - 1]).split()
    ]
    dc = _SAVE_DC + numbers["proficiency"] + numbers[casts["with"]]
    return {"slots": slots, "spell_dc": dc, "caster_level": numbers["level"]} if slots else {}


def _gain(figures: Data, keys: Data) -> None:
    for key, value in keys.items():
        if key == "actions":
            actions = {action["name"]: action for action in figures.get(key, ())}
            actions |= {action["name"]: actions.get(action["name"], {}) | action for action in value}
            figures[key] = [*actions.values()]
        else:
            figures[key] = [*figures.get(key, ()), *value] if isinstance(value, list) else value


def _worked_out(value: Any, numbers: Data) -> Any:
    if isinstance(value, dict):
        return {key: _worked_out(part, numbers) for key, part in value.items()}
    if isinstance(value, list):
        return [_worked_out(part, numbers) for part in value]
    if not isinstance(value, str):
        return value
    if whole := _SUM.fullmatch(value):
        return _sum(whole[1])(**numbers)
    return _SUM.sub(lambda found: str(_sum(found[1])(**numbers)), value)


@cache
def _sum(text: str) -> Any:
    from jinja2 import Environment, StrictUndefined

    return Environment(undefined=StrictUndefined).compile_expression(text, undefined_to_none=False)


def _strengthened(spell: Data, more: int, more_upcast: int = 0) -> Data:
    key = "heal" if "heal" in spell else "damage"
    spell[key] = str(parse_damage(spell[key]).with_more(Dice(bonus=more)))
    if more_upcast:
        spell["upcast"]["dice"] = str(parse_dice(spell["upcast"]["dice"]) + Dice(bonus=more_upcast))
    return spell


def _whole(action: Data, figures: Data, edition: Edition) -> Data:
    """In full, and without the keys that say nothing at this level."""
    if "of_spell" in action and (spell := spells.find(action["name"], edition)):
        return _strengthened(spells.Caster(figures).action(spell, action["name"]), **action["of_spell"])
    action = feature(action["name"]) or action
    idle = {"attacks": 1, "critical_on": 20, "magical": False}
    return {key: value for key, value in action.items() if key not in idle or value != idle[key]}
