"""A check on a condition that was read with no way to end."""

import re

from runner.bestiary.names import Data
from runner.bestiary.statline.wording import sentences

_WAYS_OUT = {"rounds", "save_ends", "ends_on_damage", "ends_with_user", "holds"}
_BRIEFLY = r"(?:for [^.,]{1,12} (?:round|turn)|for (?:1|one|a) minute|until the (?:start|end) of)"
_HOW_LONG = re.compile(r"\b(?:until|while|lasts?|ends?|permanently|(?:round|minute|hour|day)s?)\b")
_FOR_LONG = re.compile(r"\b(?:permanently|hours?|days?|cured|freed|removed|rest|(?:[1-9]0) minutes)\b")


def too_long(effect: Data, text: str) -> list[str]:
    """What is left over where a condition would last the whole battle, and the text does not say that."""
    if "condition" not in effect or effect.keys() & _WAYS_OUT:
        return []
    if re.search(rf"\b{effect['condition']}\b[^.]{{0,30}} {_BRIEFLY}", text):
        return ["its duration"]
    own = ". ".join(each for each in sentences(text) if effect["condition"][:5] in each)  # "the poison" too
    if _FOR_LONG.search(own):
        return []
    if _HOW_LONG.search(text):
        return ["its duration"]
    return [] if effect["condition"] in ("poisoned", "petrified") else ["no duration"]
