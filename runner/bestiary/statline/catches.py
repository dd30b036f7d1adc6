"""A last check on text that was read, which does not depend on how it was read.

A pattern may pass over words that it was not written for. So each word that could begin a catch, and each
roll of damage, must be in a phrase that is known here, or among the figures, or in a clause that is named.
"""

import re
from collections.abc import Sequence

from runner.bestiary.statline.wording import sentences
from runner.dice.notation import DAMAGE_TYPES
from runner.rules.conditions import CONDITIONS

_CATCH = re.compile(
    r"\b(?:while|unless|only|if|when|whenever|once|per|provided|except|instead|underwater|(?:as|so) long as"
    r"|at night|against an? (?:\w+ed|\w+ing|prone) (?:target|creature))\b(?: \w+){0,2}"
)
_WHO = r"(?:it|they|he|she|(?:the|a|that|this) [\w' -]{1,30}?)"
# Each is read elsewhere, or holds for nearly everyone in a battle.
_KNOWN = re.compile(
    "|".join(
        [
            rf"\bif {_WHO} (?:is an? (?:\w+ or smaller )?(?:creature|humanoid)|is \w+ or smaller|isn't an? )",
            r"\bif (?:the target|it) (?:can (?:see|hear)|doesn't have one|is still \w+ed)",
            rf"\b(?:if|when|once) (?:{_WHO} )?(?:saves?|saving throw|succeeds|fails|(?:is )?successful|made)",
            r"\bif (?:its saving throw result|the effect ends|this \w+ reduces|concentrating on)",
            rf"\bif {_WHO} (?:takes (?:any )?damage|suffers any harm)|\bif another creature \w+ an action",
            r"\bwhenever the charmed target takes damage|\bwhen it repeats the save",
            r"\bif [\w' -]{1,30}? (?:ha(?:s|ve) half of its hit points|is bloodied|is incapacitated)",
            rf"\bif {_WHO} ha[sd] advantage|\b(?:if|when) [\w' ]{{0,50}}\b(?:used|wielded|thrown)\b",
            rf"\bwhile (?:{'|'.join(CONDITIONS)}|attached|wounded|invisible|enlarged)\b",
            r"\bonly (?:takes )?half|(?<=damage )only$|\b(?:visible|blocked) only|\bonly be (?:heard|seen)",
            r"\binstead (?:of the \w+ condition|poisoned)|^instead(?=, at the start)|\btargeted once",
            r"\bwhen [\w ]{1,20} (?:(?:re)?appears?|lands|starts|begins)\b",
            r"\bwhile \w+(?: in this way)?(?=, [\w ]{1,20} takes )|\bonce per day",
            r"\bif the [\w ]{1,30} sees its reflection",
        ]
    )
)
_DAMAGE = re.compile(
    r"\(?\b(?P<dice>[0-9]{1,4}(?P<die>d[0-9]{1,4}))[-+ 0-9]{0,9}\)?"
    rf"(?: |(?<=\)))(?:(?:\w+ ){{0,2}}damage|{'|'.join(DAMAGE_TYPES)})\b"
)


def missed(text: str, figures: object, unused: Sequence[str]) -> list[str]:
    """The clauses of plain `text` that say more than its `figures` and the clauses that were left over."""
    told = " ".join(unused)
    rolled = f"{figures} {told}"
    clauses = []
    for sentence in sentences(text):
        masked = _KNOWN.sub(lambda known: "," * len(known[0]), sentence)
        starts = [catch.start() for catch in _CATCH.finditer(masked) if catch[0] not in told]
        # Like dice may have been added together.
        rolls = (roll for roll in _DAMAGE.finditer(sentence) if sentence.count(roll["die"]) == 1)
        clauses += [sentence[start:].partition(", ")[0] for start in starts[:1]]
        clauses += [roll[0] for roll in rolls if roll["dice"] not in rolled]
    return clauses
