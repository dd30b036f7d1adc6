"""A caster's list of spells, as actions for those that plainly deal damage."""

import re
from dataclasses import dataclass
from functools import reduce
from operator import add

from runner.bestiary.names import Data
from runner.bestiary.statline.spellbook import SPELLS
from runner.bestiary.statline.wording import NotUnderstood
from runner.bestiary.statline.worth import worth
from runner.dice.notation import parse_damage

_HEADING = re.compile(
    r"(?:cantrips? \(at will\)|cantrips|at will|(?P<daily>[0-9]{1,2}) ?/ ?day(?P<each> each)?"
    r"|(?P<level>[1-9])(?:st|nd|rd|th)[ -]level \((?P<slots>[0-9]{1,2}) [^()]{0,20}slots?\)):"
)
_SPELL = re.compile(
    rf"(?<!delayed blast )(?<!mass )\b({'|'.join(SPELLS).lower()})\b(?: \(level ([1-9]) version\))?"
)
_NAMES = {name.lower(): name for name in SPELLS}
_CANTRIP_STEPS = (5, 11, 17)
_DC_OVER_ATTACK = 8  # a caster's save DC is its attack bonus plus this


@dataclass
class _Caster:
    dc: int | None
    to_hit: int | None
    level: int

    def action(self, name: str, cast_at: int) -> Data:
        spell = SPELLS[name]
        steps = max(cast_at - spell.level, 0) if spell.level else sum(self.level >= s for s in _CANTRIP_STEPS)
        roll = (
            {"save": spell.keys["save"], "dc": self.dc} if "save" in spell.keys else {"to_hit": self.to_hit}
        )
        added = [spell.higher] * steps if spell.higher not in ("", "attack") else []
        damage = reduce(add, map(parse_damage, [spell.damage, *added]))
        action = {"name": name, **roll, "damage": str(damage), **spell.keys, "magical": True}
        if steps and spell.higher == "attack":
            action["attacks"] = action.get("attacks", 1) + steps
        return action


def is_spell(name: str) -> bool:
    return name in SPELLS


def is_list(text: str) -> bool:
    return bool(_HEADING.search(text))


def read(text: str, level: int) -> tuple[list[Data], bool]:
    """The actions in a plain list of spells, and whether it has others. A stated `level` wins."""
    caster = _caster(text, level)
    headings = list(_HEADING.finditer(text))
    actions: dict[str, Data] = {}
    slots: dict[int, int] = {}
    prepared: dict[int, list[Data]] = {}
    others = False
    for heading, following in zip(headings, [*headings[1:], None], strict=True):
        listed = text[heading.end() : following.start() if following else None]
        found = [caster.action(_NAMES[s[1]], int(s[2] or 0)) for s in _SPELL.finditer(listed)]
        found = [action for action in found if actions.setdefault(action["name"], action) is action]
        others |= bool(re.search(r"\w", _SPELL.sub("", listed)))
        if heading["level"]:
            slots[int(heading["level"])] = int(heading["slots"])
            prepared[int(heading["level"])] = found
        elif heading["daily"]:
            _share(int(heading["daily"]) * (len(found) if heading["each"] else 1), found)
    for slot_level, count in slots.items():  # slots of a level with no such spell go to the next level down
        _share(count, next((prepared[at] for at in range(slot_level, 0, -1) if prepared.get(at)), []))
    usable = [action for action in actions.values() if action.get("uses") != 0]
    if not usable:
        raise NotUnderstood("none of its spells is one that plainly deals damage")
    return usable, others or len(usable) < len(actions)


def _share(uses: int, actions: list[Data]) -> None:
    for at, action in enumerate(sorted(actions, key=worth, reverse=True)):
        action["uses"] = action.get("uses", 0) + uses // len(actions) + (at < uses % len(actions))


def _caster(text: str, level: int) -> _Caster:
    dc = re.search(r"save dc ([0-9]{1,2})\b", text)
    bonus = re.search(r"([-+][0-9]{1,2}) to hit", text)
    stated = re.search(r"\b([0-9]{1,2})(?:st|nd|rd|th)[ -]level spellcaster", text)
    return _Caster(
        int(dc[1]) if dc else int(bonus[1]) + _DC_OVER_ATTACK if bonus else None,
        int(bonus[1]) if bonus else int(dc[1]) - _DC_OVER_ATTACK if dc else None,
        int(stated[1]) if stated else level,
    )
