"""A target that must be held, prone or the like, as the `target_is` of an action."""

import re
from typing import NamedTuple

from runner.bestiary.names import Data

# A battle keeps only the strongest of the conditions that one blow imposes.
HELD = ("grappled", "restrained")
_COUNTS_AS = {
    "grappled": HELD,
    "incapacitated": ("incapacitated", "paralyzed", "stunned", "unconscious"),
} | {
    name: (name,)
    for name in (
        "blinded", "charmed", "frightened", "paralyzed", "poisoned", "prone", "restrained", "stunned",
        "unconscious",
    )
}  # fmt: skip
_STATE = "|".join(_COUNTS_AS)
_USER = (
    r"(?:it|him|her|(?:a \w+ of )?the (?:(?!(?:or|and|must|makes?|within|that|is|with|in|to)\b)"
    r"[\w'-]+ ?){1,3}?)"
    r"(?= ?(?:$|[,.:]|(?:or|and|must|makes?|within)\b))"
)
_ONE = rf"(?:willing|{_STATE})(?: by {_USER})?"
_LIST = rf"{_ONE}(?:(?:, or |, | or )(?:that (?:is|has the) )?{_ONE}){{0,4}}"
_NOUN = r"(?:creature|target|humanoid)"
_BEFORE = re.compile(rf"\b(?P<count>one|an?|each) (?P<states>{_LIST}) (?P<noun>{_NOUN})\b")
_AFTER = re.compile(
    r"\b(?P<count>one|an?|each) (?:willing creature,? or (?:a|one) )?"
    rf"(?P<noun>(?:\w+ or smaller )?{_NOUN}(?: within [0-9]+ ft(?: of it)?)?)"
    r" (?:(?:that|who) (?:is|has the) )?"
    rf"(?P<states>{_LIST}(?: condition)?(?: or a willing creature)?"
    r"|(?:that )?(?:it|he|she|the \w+) is grappling)"
    r"(?= ?(?:$|[,.:]|(?:and|must|makes?|within|by \w+ing (?:the|it))\b))"
)
_ROLL = re.compile(r"\bhit:|\bfailure:|\bmust\b|\bdc [0-9]+ [a-z]|[0-9]d[0-9]|$")
_CARRIES_OFF = re.compile(r"swallow|engulf|total cover")
_AN_AREA = re.compile(r"[0-9]+ ft")


class Needed(NamedTuple):
    text: str  # without the words that say so
    keys: Data
    unused: list[str]


def take(text: str) -> Needed:
    """Only one such phrase is taken, so that a target that must be two things at once is still refused."""
    roll = _ROLL.search(text)
    assert roll
    lead = text[: roll.end()]
    found = _AFTER.search(lead) or _BEFORE.search(lead)
    named = re.findall(_STATE, found["states"].replace("grappling", "grappled")) if found else []
    if not (found and named) or _CARRIES_OFF.search(text):
        return Needed(text, {}, [])
    is_near = not _AN_AREA.search(lead)
    count = "one" if is_near else found["count"]
    target = f"{count} {found['noun']}{' within 5 ft' * is_near}"
    conditions = dict.fromkeys(name for state in named for name in _COUNTS_AS[state])
    unused = ["whoever caused its condition"] * bool(re.search(" by |grappling", found["states"]))
    unused += ["one target at a time"] * (found["count"] == "each" and is_near)
    return Needed(
        f"{text[: found.start()]}{target} {text[found.end() :].lstrip()}".replace(" .", "."),
        {"target_is": [*conditions]},
        unused,
    )
