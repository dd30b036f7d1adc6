"""Short names for the parts of an action's text that a battle does not use."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from runner.rules.conditions import CONDITIONS

_QUOTED_WORDS = 8
_LISTED = 3

# What remains of a sentence once its figures have been read, and means nothing alone.
_FILLER = frozenset(
    re.findall(
        r"\S+",
        """a addition against also an and are be become becomes being by can condition conditions
        creature creatures damage each effect extra failed failure fall falls first following
        gains half has have hit in is it its knocked magic magical magically make makes must of on one only
        or pass save saving subjected succeed success successful suffer suffers
        take takes taking target targets that the
        then this throw to""",
    )
)

# The first pattern that a clause holds gives its name.
_TOPICS = {
    "two-handed damage": r"two hands|two-handed|both hands",
    "less damage when hurt": r"damage if .{1,40} (?:half of its hit points|bloodied)",
    "choice of damage type": r"^ ?or [a-z]+ damage|'s choice\)",
    "other forms": r"enlarged|\bform\b",
    "shillelagh": r"shillelagh",
    "critical hits": r"critical hit",
    "attaching": r"attach|detach|moves with the target|after it drains",
    "swallowing": r"swallow|regurgitat|engulf|absorbed",
    "disease": r"disease",
    "curse": r"curse",
    "turning to stone": r"petrif|to stone",
    "raising the slain": r"\brises\b|under its control",
    "draining": r"hit point maximum|reduction|score is reduced|strength to 0",
    "poison at 0 hit points": r"stable but",
    "a badly failed save": r"by 5 or more|result is|\baging|second failure",
    "ongoing damage": r"(?:start|end) of each of|ignites|catches fire|\bwound",
    "no healing": r"can't regain",
    "outright death": r"\bor dies?\b|drop to 0",
    "corrosion": r"penalty to the ac|armor is destroyed",
    "forced movement": r"\b(?:push|pull|flung|thrown)",
    "movement": r"\b(?:fly|moves?|teleports?) up to",
    "immunity after a save": r"immune to .{1,80} hours",
    "disadvantage on saves": r"with disadvantage if",
    "separate targets": r"both attacks against",
    "spells": r"^spell$|spellcasting",
    "water": r"underwater",
    "details of the hold": r"grappl|constrict|\bweb|escape|suffocat|breathe|other target|adhesive",
    "details of the charm": r"charmed|\bsongs?\b|singing|opportunity attacks",
    "early waking": r"\b(?:a?wakes?|awake)\b",
    "curing": r"restoration|holy water|neutralizes|freed from",
    "extra damage": r"[0-9]\)? (?:[a-z]+ )?damage",
    "limit on targets": r"or smaller|humanoid|undead|\bliving\b|isn't an? |other than an? ",
}
_PATTERNS = [(topic, re.compile(pattern)) for topic, pattern in _TOPICS.items()]


def _topic(clause: str) -> str | None:
    if clause in CONDITIONS:
        return clause
    return next((name for name, pattern in _PATTERNS if pattern.search(clause)), None)


def named(action: str, clauses: Iterable[str]) -> list[str]:
    """`["Bite (disease)"]`, or nothing when the clauses say nothing. A clause of no known kind is quoted."""
    labels = list(dict.fromkeys(_topic(clause) or _quoted(clause) for clause in clauses if _matters(clause)))
    if len(labels) > _LISTED + 1:
        labels[_LISTED:] = [f"{len(labels) - _LISTED} more"]
    return [f"{action} ({', '.join(labels)})"] if labels else []


def _matters(clause: str) -> bool:
    return not _FILLER.issuperset(re.findall(r"\w+", clause))


def _quoted(clause: str) -> str:
    words = list(dropwhile(lambda word: not _matters(word), clause.strip(" ,;:.").split()))
    shown = " ".join(words[:_QUOTED_WORDS])[:40].rstrip(" ,")
    return f'"{shown}{"…" if shown != " ".join(words) else ""}"'
