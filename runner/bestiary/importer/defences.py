"""Resistances, immunities and vulnerabilities, from the lines of a stat block."""

import re

from runner.bestiary.importer.block import text
from runner.bestiary.names import Data
from runner.dice.notation import DAMAGE_TYPES
from runner.reading.words import keyword
from runner.rules.conditions import CONDITIONS, IDLE_CONDITIONS

_LINES = {
    "resist": ("resistance", ("damage_resistances", "resistances")),
    "immune": ("immunity", ("damage_immunities", "condition_immunities", "immunities")),
    "vulnerable": ("vulnerability", ("damage_vulnerabilities", "vulnerabilities")),
}
_WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
_METALS = {"silver": "weakness to silvered weapons", "adamantine": "weakness to adamantine weapons"}
_STATES = (*CONDITIONS, *IDLE_CONDITIONS)
_QUALIFIER = re.compile(r"\b(?:from|while|when|if|in|with|against|except|only|dealt)\b|\(")
_NONMAGICAL = re.compile(r"non[- ]?magical")


def read(block: Data, base: Data) -> tuple[Data, list[str]]:
    """The keys that the block's lines give, and the names of what they say that a battle cannot use."""
    keys: Data = {}
    unused: list[str] = []
    for key, (noun, lines) in _LINES.items():
        if not block.keys() & set(lines):
            continue
        choices = (*DAMAGE_TYPES, *_STATES) if key == "immune" else DAMAGE_TYPES
        found = []
        for part in re.split(r";|(?<=\)),", text([block.get(line) for line in lines]).lower()):
            understood, rest = _part(part, choices)
            found += understood
            unused += [f"{noun} to {words}" for words in rest]
            unused += [name for metal, name in _METALS.items() if understood and metal in part]
        keys[key] = list(dict.fromkeys(found + (_still_immune(block, base) if key == "immune" else [])))
    return keys, unused


def _still_immune(block: Data, base: Data) -> list[str]:
    """Overriding one of the two lines of immunities leaves the other."""
    lines = {False: "damage_immunities", True: "condition_immunities"}
    inherited = [] if "immunities" in block else base.get("immune", [])
    return [name for name in inherited if lines[name in _STATES] not in block]


def _part(part: str, choices: tuple[str, ...]) -> tuple[list[str], list[str]]:
    qualifier = _QUALIFIER.search(part)
    cut = qualifier.start() if qualifier else len(part)
    listed, proviso = re.sub(r"\bdamage\b|\.", "", _NONMAGICAL.sub("", part[:cut])), part[cut:].strip()
    items = [item.strip() for item in re.split(r",|\band\b|&|/", listed) if item.strip(" -—")]
    items = [keyword(item, choices) or item for item in items if item != "none"]
    # "cold, bludgeoning and slashing from nonmagical attacks": the proviso is for the weapons' types alone.
    qualified = (
        [item for item in items if item in _WEAPON_TYPES]
        if items[-1:] and items[-1] in _WEAPON_TYPES
        else items[-1:]
    )
    if _NONMAGICAL.search(part):
        understood = [f"nonmagical {item}" for item in qualified if item in DAMAGE_TYPES]
        rest = [] if understood else [part.strip()]
    elif proviso:
        understood, rest = [], [f"{', '.join(qualified) or 'damage'} {proviso}"]
    else:
        understood, rest, qualified = [], [], []
    plain = [item for item in items if item not in qualified]
    return [i for i in plain if i in choices] + understood, [i for i in plain if i not in choices] + rest
