"""`spells: [fireball, shield]` as the actions that a user would have typed.

spells.json holds them as actions, less what depends on the caster: `dc`, `to_hit: spell`, `+mod` in dice and
an `ac` of "to 13". Beside those keys are a `level`, what is `left_out`, and whether it is cast `beforehand`.
A cantrip's `upcast` is how it grows. spells-2024.json holds the keys that differ, and null removes one.
"""

import json
import re
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from runner.bestiary.names import Data, without_brackets, words
from runner.bestiary.titles import read_title
from runner.dice.notation import parse_damage, parse_dice
from runner.rules.editions import USUAL, Edition, searched

CASTER_KEYS = ("spells", "spell_dc", "spell_attack", "spell_modifier", "caster_level")

_CANTRIP_STEPS = (5, 11, 17)
_DC_OVER_ATTACK = 8  # a caster's save DC is its attack bonus plus this
_REMARK = re.compile(r"(at will)|level ([1-9])(?: version)?|dc ([0-9]{1,2})")


class CannotCast(ValueError):
    """Its arguments are the cause and the fix."""


@cache
def _book(edition: Edition) -> dict[str, Data]:
    if edition == USUAL:
        return _read("spells.json")
    older = _book(USUAL)
    changed = {name: older.get(name, {}) | keys for name, keys in _read("spells-2024.json").items()}
    return older | {
        name: {k: v for k, v in spell.items() if v is not None} for name, spell in changed.items()
    }


def _read(file: str) -> dict[str, Data]:
    data = json.loads(files("runner.bestiary").joinpath(file).read_text(encoding="utf-8"))
    listed = [*data["spells"], *({"name": name} for name in data["not_simulated"])]
    return {_key(spell["name"]): spell for spell in listed}


def _key(name: str) -> str:
    return "".join(words(name)).replace("armour", "armor").replace("our", "or")


def names() -> list[str]:
    return [spell["name"] for spell in _book(2024).values()]


def find(written: str, edition: Edition = USUAL) -> Data | None:
    """An SRD spell, which has a `level` if it is simulated. A wizard's name before it does not matter."""
    name = without_brackets(written).strip(" *")
    keys = _key(name), _key(re.sub(r"^\w+['’]s ", "", name))
    return next((book[key] for book in map(_book, searched(edition)) for key in keys if key in book), None)


def is_spell(name: str, edition: Edition = USUAL) -> bool:
    return "level" in _book(edition).get(_key(name), ())


class Remarks(NamedTuple):
    """What the brackets after a spell's name say."""

    keys: Data  # `uses`, `recharge` or `dc`
    innate: bool  # it takes no slot
    level: int


def remarks(written: str) -> Remarks:
    title = read_title(written)
    keys, innate, level = dict(title.keys), bool(title.keys), 0
    for remark in ",".join(re.findall(r"\(([^()]*)\)", title.name.lower())).split(","):
        if found := _REMARK.fullmatch(remark.strip()):
            innate, level = innate or bool(found[1]), int(found[2] or level)
            keys |= {"dc": int(found[3])} if found[3] else {}
        elif remark:
            fix = "They can hold 3/day, at will, level 4 or DC 13."
            raise CannotCast(f"The brackets of '{written}' are not understood.", fix)
    return Remarks(keys, innate, level)


@dataclass
class Caster:
    figures: Data

    @property
    def level(self) -> int:
        """Without a `caster_level`, the least at which a wizard has its highest slot."""
        return int(self.figures.get("caster_level") or max(2 * len(self.figures.get("slots", ())) - 1, 1))

    def dc(self, spell: str) -> int:
        if "spell_dc" in self.figures:
            return int(self.figures["spell_dc"])
        if "spell_attack" not in self.figures:
            raise CannotCast(
                f"{spell} needs the caster's figures.", "Give this unit a `spell_dc`, such as 15."
            )
        return int(self.figures["spell_attack"]) + _DC_OVER_ATTACK

    def to_hit(self, spell: str) -> int:
        return int(self.figures.get("spell_attack", self.dc(spell) - _DC_OVER_ATTACK))

    def modifier(self, spell: str) -> int:
        if "spell_modifier" in self.figures:
            return int(self.figures["spell_modifier"])
        proficiency = 2 + (self.level - 1) // 4
        return max(self.dc(spell) - _DC_OVER_ATTACK - proficiency, 0)

    def action(self, spell: Data, written: str) -> Data:
        name, said = spell["name"], remarks(written)
        action = {k: deepcopy(v) for k, v in spell.items() if k not in ("level", "left_out", "beforehand")}
        action |= {"dc": said.keys.get("dc") or self.dc(name)} if "save" in action else {}
        action |= {key: value for key, value in said.keys.items() if key != "dc"}
        if action.get("to_hit") == "spell":
            better = said.keys["dc"] - self.dc(name) if "dc" in said.keys else 0
            action |= {"to_hit": self.to_hit(name) + better, "spell": True}
        action |= {} if "ac" in action else {"magical": True}
        for holder in (action, action.get("boon", {})):
            self._fill_in(holder, name)
        if not spell["level"]:
            return _raised(action, sum(self.level >= step for step in _CANTRIP_STEPS))
        if said.innate:
            return _raised(action, said.level - spell["level"])
        if len(self.figures.get("slots", ())) < (level := max(said.level, spell["level"])):
            fix = f"Give it `slots`, such as [4, 3, 2], or write '{name} (1/day)' or '{name} (at will)'."
            raise CannotCast(f"{name} takes a slot of level {level}, and this unit has none so high.", fix)
        return (_raised(action, level - spell["level"]) if said.level else action) | {"slot": level}

    def _fill_in(self, holder: Data, spell: str) -> None:
        for key, value in holder.items():
            if isinstance(value, str) and "+mod" in value:
                dice, _, kind = value.replace("+mod", f"{self.modifier(spell):+}").partition(" ")
                holder[key] = f"{parse_dice(dice)} {kind}".strip()
            elif key == "ac" and isinstance(value, str):
                # A unit has no Dexterity modifier, but neither of these is ever less than it.
                quick = self.figures.get("initiative", 0)
                dex = min(quick, self.figures.get("saves", {}).get("dex", quick))
                least = int(value[3:5]) + dex * value.endswith("+dex")
                holder[key] = max(least - self.figures.get("ac", 0), 0)


def at_will(figures: Data) -> list[Data]:
    """Its spells that deal damage and never run out, which a multiattack or a legendary action may name."""
    listed = ((find(written) or {}, written) for written in figures.get("spells", ()))
    cast = (Caster(figures).action(spell, written) for spell, written in listed if "damage" in spell)
    return [action for action in cast if not action.keys() & {"slot", "uses", "lasts", "reaction"}]


def _raised(action: Data, levels: int) -> Data:
    """As it is so many levels higher, for good."""
    more, caught = action.pop("upcast", {}), "targets" if "boon" in action else "hits_per_attack"
    for _ in range(max(levels, 0) // more.get("every", 1)):
        for key, gain in (("attacks", "attacks"), (caught, "targets"), ("max_hp", "max_hp")):
            action |= {key: action.get(key, 1) + more[gain]} if gain in more else {}
        for holder, key, gain in (
            (action, "heal", "dice"),
            (action, "damage", "dice"),
            (action.get("boon", {}), "temp_hp", "dice"),
            (action.get("bane", {}), "ongoing", "ongoing"),
        ):
            if key in holder and gain in more:
                holder[key] = str(parse_damage(holder[key]).with_more(parse_dice(more[gain])))
    return action
