"""The figures that some tools keep beside an action's text, as a check on what was read from it."""

import re

from runner.bestiary.names import Data
from runner.bestiary.statline.wording import plain

_DICE = re.compile(r"\b[0-9]+d[0-9]+")
_WITH_BONUS = re.compile(r"([0-9]+d[0-9]+)([-+][0-9]+\b)?")


def disagreeing(entry: Data, actions: list[Data]) -> str:
    """The fields of `entry` that the `actions` read from it do not bear out. Its text wins."""
    given = {key: value.lower().replace(" ", "") for key, value in entry.get("fields", {}).items()}
    if not (given and actions) or "multiattack" in actions[0]:
        return ""
    action, text = actions[0], plain(entry["desc"])
    save = action if "save" in action else action.get("on_hit", {})
    found = []
    bonus = given.get("attack_bonus", "").removeprefix("+")
    if re.fullmatch("-?[1-9][0-9]?", bonus) and action.get("to_hit") not in (None, "always", int(bonus)):
        found.append(f"{int(bonus):+} to hit")
    # A line may hold several rolls, and those that are not used have been named already.
    if "dc" in given and "dc" in save and not re.search(rf"\bdc ?{re.escape(given['dc'])}\b", text):
        found.append(f"DC {given['dc'][:3]}")
    if (
        "save" in given
        and "save" in save
        and not re.search(rf"\b{re.escape(given['save'][:3])}\w*(?: or \w+)? sav|escape", text)
    ):
        found.append(f"a {given['save'][:3].title()} save")
    if "damage" in action and (dice := _other_dice(given, action["damage"], text)):
        found.append(f"{dice} damage")
    return " and ".join(found)


def _other_dice(given: Data, read: str, text: str) -> str:
    dice = given.get("damage_dice", "")
    if missing := [each for each in _DICE.findall(dice) if each not in _DICE.findall(f"{text} {read}")]:
        return str(missing[0])[:20]
    if not (first := _WITH_BONUS.match(dice)):
        return ""
    bonus = first[2] or given.get("damage_bonus", "")
    if not re.fullmatch("[-+]?[1-9][0-9]?", bonus):
        return ""
    roll = f"{first[1]}{int(bonus):+}"
    return "" if re.search(rf"{re.escape(roll)}(?![0-9])", f"{text.replace(' ', '')} {read}") else roll
