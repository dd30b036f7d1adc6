"""A saving throw jotted down in any order, put in a stat block's: whom it strikes, the save, the damage."""

import re

from runner.bestiary.statline import damage
from runner.bestiary.statline.wording import ABILITY

_HALF = r"(?:(?:save )?for half|half(?: damage)?(?: on (?:a )?(?:save|success|successful save))?|save halves)"
_SAVE = re.compile(
    rf"(?=.*\bdc)(?:dc ?(?P<dc>[0-9]+) )?(?P<save>{ABILITY})(?: sav(?:e|ing throw))?"
    rf"(?(dc)| dc ?(?P<dc_last>[0-9]+))(?P<half> \(?{_HALF}\)?)?(?P<rest> or .*)?"
)
_AIM = re.compile(
    r"(?:in an? |range:? |within )?[0-9]+ ft(?:[ -](?:long|radius|sphere|cone|cube|line|emanation))*"
    r"|range:? [0-9]+|one (?:target|creature)"
)


def in_full(text: str) -> str:
    """Plain text in which no clause is a bare saving throw comes back as it is."""
    clauses = re.split("[,;] ", text.removesuffix("."))
    at, save = next(((at, s) for at, c in enumerate(clauses) if (s := _SAVE.fullmatch(c))), (0, None))
    if not save or re.search(r"\. |to hit|attack", text):
        return text
    aims = [_as_range(clause) for clause in clauses if _AIM.fullmatch(clause)]
    halves = [clause for clause in clauses if re.fullmatch(_HALF, clause)]
    dealt = [clause for clause in clauses[:at] if not _AIM.fullmatch(clause) and damage.read(clause)]
    before, after = (
        [clause for clause in part if not _AIM.fullmatch(clause) and clause not in halves + dealt]
        for part in (clauses[:at], clauses[at + 1 :])
    )
    throw = f"dc {save['dc'] or save['dc_last']} {save['save']} save{save['rest'] or ''}"
    half = ["half on save"] if halves or save["half"] else []
    return ", ".join([*before, *aims, throw, *dealt, *after, *half])


def _as_range(clause: str) -> str:
    return f"range {clause}" if re.fullmatch("[0-9]+ ft", clause) else clause
