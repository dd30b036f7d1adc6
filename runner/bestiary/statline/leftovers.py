"""Short names for the parts of an action's text that a battle does not use."""

import re
from collections.abc import Iterable, Mapping

from runner import limits
from runner.bestiary.losses import EXTRA_DAMAGE, ONE_USE, ONGOING_DAMAGE
from runner.rules.conditions import CONDITIONS

_QUOTED = 120  # characters
_LISTED = 3
_BRACKETED = r"\([^()]*\)"
_SEPARATOR = re.compile(r"((?:[,;:] (?:and |or )?| and | or )(?![^(]*\)))")

# What remains of a sentence once its figures have been read, and means nothing alone.
_FILLER = frozenset(
    re.findall(
        r"\S+",
        """a addition against also an and are be become becomes being by can condition conditions
        creature creatures damage each effect extra failed failure fall falling falls first following
        gains has have hit in is it its knocked magic magical magically make makes must of on one only
        or pass save saving subjected succeed success successful suffer suffers
        take takes taking target targets that the
        then this throw to""",
    )
)

_HARM = r"\b(?:damage|hit points|hp)\b"
_DAMAGE = r"[0-9]\)? (?:[a-z]+ )?damage"
# Damage under these names is no loss: it stands in for the damage that was read, or falls on someone else.
_NO_LOSS = (
    "two-handed damage", "less damage when hurt", "choice of damage type", "other forms", "shillelagh",
    "a penalty to damage",
    ONGOING_DAMAGE,
)  # fmt: skip
_DEALT = re.compile(r"[0-9]d[0-9][^.]{0,12} (?:[a-z]+ )?damage")
_MINOR = (
    "details of the hold", "details of the charm", "limit on targets", "forced movement", "movement", "water",
    "saves to end it", "opportunity attacks", "immunity after a save", "attaching", "no healing",
    "putting out the fire", "draining", "curing", "early waking", EXTRA_DAMAGE, *_NO_LOSS,
)  # fmt: skip
_IMPOSED = re.compile(
    r"(?<!that )(?<!longer )(?<!if it )(?<!if the target )"
    r"\b(?:or be|is(?: also)?|becomes?|falls?|ha(?:s|ve) the) "
    rf"(?:knocked |deafened and )?({'|'.join(CONDITIONS)})\b(?! by| in this| target| creature)"
)

# The first pattern that a clause holds gives its name.
_TOPICS = {
    "an average that its dice do not give": r"^average of ",
    "a different save to end it": r"^another save$",
    "average duration": r"^a rolled duration$",
    "a choice of saves": r"^a choice of saves$",
    "others in its path": r"^others in its path$",
    "whoever caused its condition": r"^whoever caused its condition$",
    "one target at a time": r"^one target at a time$",
    ONE_USE: r"^one use, as",
    "its bonus action": r"^no bonus action$",
    "a save in place of waking": r"^a save in place of waking$",
    "a rolled number of attacks": r"^a rolled number of attacks$",
    "no range given": r"^no range$",
    "a choice of effects": r"^one (?:or more )?of the following",
    "a penalty to damage": r"subtracts .{1,20} from its damage",
    "a grapple in place of damage": r"^instead of dealing damage, .* can grapple",
    "two-handed damage": r"(?:two|2) hands|two-handed|both hands",
    "less damage when hurt": r"damage if .{1,40} (?:half of its hit points|bloodied)",
    "choice of damage type": r"^ ?or (?!half)[a-z]+ damage|^ ?\([\w ]+'s choice\)",
    "other forms": r"enlarged|\bform\b",
    "shillelagh": r"shillelagh",
    "critical hits": r"critical hit",
    "attaching": r"attach|detach|moves with the target|after it drains",
    "swallowing": r"swallow|regurgitat|engulf|absorbed",
    "disease": r"disease|every 24 hours that elapse",
    "aging": r"\baging|\bages [0-9]",
    "stanching the wound": r"stanch|wound (?:also )?closes",
    "commanding the victim": r"\bobeys\b|target is under the [\w -]+'s control",
    "curse": r"curse",
    "turning to stone": r"petrif|to stone",
    "raising the slain": r"\brises\b|under its control",
    "draining": r"hit point maximum|reduction|score is reduced|strength to 0",
    "poison at 0 hit points": r"stable but",
    "a badly failed save": r"by 5 or more|result is|second failure",
    ONGOING_DAMAGE: rf"{_HARM}.*(?:start|end) of each of|(?:start|end) of each of.*{_HARM}|\bwound",
    "saves to end it": r"repeats? the sav",
    "others near the target": r"^(?:and )?(?:the target and )?each (?:other )?creature within",
    "putting out the fire": r"ignites|catches fire|douse",
    "no healing": r"can't regain",
    "outright death": r"\bor dies?\b|drops? to 0|\bto 0 hit points\b.* dies\b",
    "corrosion": r"penalty to the ac|armor is destroyed",
    "forced movement": r"\b(?:push|pull|flung|thrown)",
    "movement": r"\b(?:fly|moves?|teleports?) up to",
    "immunity after a save": r"immune to .{1,80} hours",
    "disadvantage on saves": r"with disadvantage if",
    "separate targets": r"both attacks against",
    "a spell's level": r"^level [0-9] version$",
    "spells": r"^spell$|spellcasting",
    "water": r"underwater",
    "details of the hold": (
        r"^details of the hold$|grappl|constrict|\bweb|escape|suffocat|breathe|can't .*other target|adhesive"
    ),
    "details of the charm": (
        r"charmed|\bsongs?\b|singing|trusted friend|favorable way|the effect lasts 24 hours|charms another"
    ),
    "opportunity attacks": r"opportunity attacks",
    "early waking": r"\b(?:a?wakes?|awake)\b",
    "curing": r"restoration|holy water|neutralizes|freed from",
    EXTRA_DAMAGE: _DAMAGE,
    "limit on targets": r"^(?!.*\bdc\b).*(?:limit on targets|or smaller|humanoid|undead|\bliving\b"
    r"|isn't an? |other than an? )",
}


def named(action: str, clauses: Iterable[str], topics: Mapping[str, str] = _TOPICS) -> list[str]:
    """`["Bite (disease)"]`, or nothing when the clauses say nothing. A clause of no known kind is quoted."""
    said = {clause: _topic(clause, topics) or _quoted(clause) for clause in clauses if _matters(clause)}
    lost = [name for clause, label in said.items() for name in _hidden_by(label, clause)]
    labels = list(dict.fromkeys([*said.values(), *lost]))
    if len(labels) > _LISTED + 1:  # what makes it weaker is never among the "2 more"
        labels.sort(key=lambda label: label not in (EXTRA_DAMAGE, ONGOING_DAMAGE))
    if not labels:
        return []
    for shown in range(len(labels) if len(labels) <= _LISTED + 1 else _LISTED, 0, -1):
        more = [f"{len(labels) - shown} more"] if labels[shown:] else []
        if len(name := f"{action} ({', '.join(labels[:shown] + more)})") <= limits.NOT_SIMULATED:
            return [name]
    return [f"{action} (other effects)"]


def _hidden_by(label: str, clause: str) -> list[str]:
    """The damage and the conditions in a clause that its label would not lead a reader to expect."""
    damage = len(_DEALT.findall(clause)) > (label in _NO_LOSS)
    return [EXTRA_DAMAGE] * damage + (_IMPOSED.findall(clause) if label in _MINOR else [])


def _topic(clause: str, topics: Mapping[str, str]) -> str | None:
    if clause in CONDITIONS:
        return clause
    return next((name for name, pattern in topics.items() if re.search(pattern, clause)), None)


def _matters(clause: str) -> bool:
    return not _FILLER.issuperset(re.findall(r"\w+", clause))


def _quoted(text: str) -> str:
    """From the first clause that matters to the last, or to the last comma that there is room for."""
    parts = _SEPARATOR.split(", " + " ".join(text.strip(" ,;:.").split()))
    kept = [at for at in range(0, len(parts), 2) if _matters(parts[at])]
    whole = "".join(parts[kept[0] : kept[-1] + 1])
    if len(whole) <= _QUOTED:
        return f'"{whole[1:-1] if re.fullmatch(_BRACKETED, whole) else whole}"'
    ends = [
        found.start()
        for found in _SEPARATOR.finditer(whole)
        if found.start() < _QUOTED and found[0][0] != " "
    ]
    return f'"{whole[: ends[-1]]}…"' if ends else "other effects"
