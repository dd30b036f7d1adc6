"""The words of the game that change a fight. Text that is summed up or passed over must not hide one."""

import re

from runner.rules.conditions import CONDITIONS

_CONDITION = "|".join(CONDITIONS)
_NOT_SUPPOSED = r"(?<!that )(?<!longer )(?<!if it )(?<!if the target )(?<!n't )(?<!not )"
_IMPOSED = re.compile(
    rf"{_NOT_SUPPOSED}\b(?:or be|is(?: also)?|becomes?|falls?|ha(?:s|ve) the|knock(?:s|ed)?(?: it| them"
    r"| the target)?|(?<=ed )and) "
    rf"(?:knocked )?({_CONDITION})\b(?! by| in this| target| creature)"
)
_TERMS = {
    name: re.compile(said)
    for name, said in {
        "grappled": r"\bcan also grapple\b|\b(?:or|and) (?:be )?grappled (?:in|by)\b|grappled.*escape dc",
        "limit on targets": r"\bif it is (?:a )?\w+ or smaller",
        "advantage": r"\b(?:has|have|gains?|attack with) advantage",
        "disadvantage": r"\b(?:has|have|suffers?) disadvantage",
        "exhaustion": r"\blevels? of exhaustion|\bexhaustion level",
        "healing": r"\bregains [^.,]{0,30}hit points|\btemporary hit points",
        "no healing": r"\bcan't regain hit points",
        "slowing": r"\bspeed (?:is |are )?(?:reduced|halved|0)|\b(?:reduc|halv)\w+ (?:\w+ ){1,2}speed",
        "no reactions": r"\bcan't (?:take|use) (?:a )?reaction",
        "no spells": r"\b(?:can't|unable to) [\w, ]{0,30}cast spells",
        "automatic hits": r"\bautomatically hits?\b|\bhits? automatically",
        "a further attack": r"(?<!if it )(?<!hands to )(?<!used to )\b(?:makes?|uses) (?:one|an?|its)"
        r" [\w ]{1,30} (?:attack\b(?! roll)|against (?:it|the target)|as a bonus action)",
    }.items()
}


def said_in(text: str) -> list[str]:
    """The conditions that plain `text` imposes, and short names for the other things that it does."""
    return [*_IMPOSED.findall(text), *(name for name, said in _TERMS.items() if said.search(text))]
