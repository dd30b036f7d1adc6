"""A move through other creatures, each of which must save, as one save for a creature within reach."""

import re

from runner.bestiary.statline import provisos
from runner.bestiary.statline.wording import sentences

_ENTERS = re.compile(
    r"(?:whenever|when|each time|the first time) [\w' -]{1,30}? (?:enters|moves through|passes through)"
    r" (?:a|another) creature'?s space(?: for the first time)?(?: (?:during this move(?:ment)?|on a turn))?,?"
    r" (?:the|that) (?:creature|target)"
    r"|a creature whose space [\w' -]{1,30}? enters"
    r"|each (?:of (?:these|those) creatures|creature whose space [\w' -]{1,30}? (?:enters|moves through))"
)
_AS_FOLLOWS = re.compile(r" is [\w ]{1,30} the following effect\. (\w+ saving throw: dc [0-9]+)(?=\.)")
_MOVES = re.compile(r"[\w' -]{1,80}? (?:moves|flies|swims|charges) up to ")
_THROUGH = re.compile(r"\bspaces?\b|through creatures")
_CARRIES_OFF = re.compile(r"engulf|swallow|absorb|\bif\b.*\bmoves\b")
_SAYS_MORE = re.compile(
    r"\b(?:if|unless|only|must|damage|advantage|underwater|(?:over|on|through) (?:ice|snow|sand|water))\b"
)


def at_once(text: str) -> tuple[str, list[str]]:
    """Plain text, put so where it is such a move, and then what that leaves out."""
    enters = _ENTERS.search(text)
    if not (enters and _MOVES.match(text) and _THROUGH.search(text, 0, enters.end())):
        return text, []
    if _CARRIES_OFF.search(text):
        return text, []
    limit = ["limit on targets"] if "smaller" in text[: enters.start()] else []
    limit += [each for each in sentences(text[: enters.start()]) if _SAYS_MORE.search(each)]
    provisos.check(text[: enters.start()])
    rest = text[enters.end() :]
    if later := _AS_FOLLOWS.match(rest):
        text = f"{later[1]}, one creature within 5 ft{rest[later.end() :]}"
    else:
        text = f"one creature within 5 ft{rest}"
    return text, ["others in its path", *limit]
