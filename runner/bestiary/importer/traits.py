"""The traits that a battle simulates. The others are kept by name."""

import re
from collections.abc import Callable
from typing import Any

from runner.bestiary.names import Data, without_brackets
from runner.bestiary.statline.actions import read_title
from runner.bestiary.statline.wording import plain
from runner.dice.notation import DAMAGE_TYPES

_MAGIC_WEAPONS = re.compile(r"weapon attacks are magical")
_ALREADY_COUNTED = re.compile(r"included in the attacks?\)$")


def _regeneration(_: str, desc: str) -> Data | None:
    amount = re.search(r"regains ([0-9]{1,5}) (?:hit points|hp)", desc)
    stop = re.search(r"\btakes? ([^.]{1,100})", desc)
    stopped_by = [kind for kind in DAMAGE_TYPES if stop and kind in stop[1]]
    return amount and {"hp": int(amount[1])} | ({"stopped_by": stopped_by} if stopped_by else {})


def _extra_dice(_: str, desc: str) -> str | None:
    dice = re.search(r"\b[0-9]{1,2}d[0-9]{1,3}\b", desc)
    return dice and dice[0]


def _daily(name: str, desc: str) -> int | None:
    return read_title(name).keys.get("uses") or read_title(desc[:100]).keys.get("uses")


def _always(_: str, __: str) -> bool:
    return True


_SIMULATED: dict[str, tuple[str, Callable[[str, str], Any]]] = {
    "legendary resistance": ("legendary_resistance", _daily),
    "magic resistance": ("magic_resistance", _always),
    "martial advantage": ("martial_advantage", _extra_dice),
    "pack tactics": ("pack_tactics", _always),
    "regeneration": ("regenerate", _regeneration),
    "undead fortitude": ("undead_fortitude", _always),
}
KEYS = [key for key, _ in _SIMULATED.values()]


def key_of(name: str) -> str | None:
    return _SIMULATED.get(without_brackets(name).lower(), (None,))[0]


def read(traits: list[Data]) -> tuple[Data, list[str]]:
    """The keys that the traits give, and the names of the rest."""
    keys: Data = {}
    unused = []
    for trait in traits:
        desc = plain(trait["desc"]).rstrip(".")
        key, reader = _SIMULATED.get(without_brackets(trait["name"]).lower(), ("", None))
        if reader and (value := reader(trait["name"], desc)):
            keys[key] = value
        elif not (_ALREADY_COUNTED.search(desc) or (_MAGIC_WEAPONS.search(desc) and "." not in desc)):
            unused.append(read_title(trait["name"]).name)
    return keys, unused


def has_magic_weapons(traits: list[Data]) -> bool:
    return any(_MAGIC_WEAPONS.search(plain(trait["desc"])) for trait in traits)
