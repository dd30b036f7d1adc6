"""The shapes of a Multiattack's sentences that can be read in only one way.

The grammar in routine.py gives a reading of any sentence. It is trusted only with those listed here.
A sentence is spelt as one sign for each word that counts: `makes one Bite and two Claws` is `V1X&NX`.
"""

import re
from collections.abc import Iterable

from runner.bestiary.statline.wording import number

_SIGNS = {
    word: sign
    for sign, words in {
        "V": "makes make uses use casts cast",
        "1": "a an once",
        "N": "twice thrice",
        "&": "and",
        "|": "or",
        ",": "comma",
        ":": "namely",
        ">": "then",
        "k": "melee ranged",
        "*": "combination",
        "R": "replace",
        "P": "place instead",
        "y": "any each",
        "!": "only",
        "d": "different",
        "": """also alternatively attack attacks available be but can either he her his in it its of she the
            their them these they those times to using weapon which with""",
    }.items()
    for word in words.split()
}
_COUNT = "[1N]"
_ANY_OF = r"X(?:(?:,?\||,)X)*"  # Bite, Claw, or Tail
_MIX = rf"{_COUNT}k?,?(?:{_ANY_OF}(?:,?y?\*)?|X(?:,X)*,?&X,?y?\*)"
_PART = rf"{_COUNT}k?1?X(?:\|X)?"
_SUM = rf"(?:{_COUNT}k?[:,])?{_PART}(?:(?:,{_PART})*(?:,?&{_PART})+)?"  # commas alone may mean "or"
_OF_A_KIND = rf"{_COUNT}(?:k(?:\|k)?)?"
_ATTACKS = rf"(?:{_SUM}|{_MIX}|{_OF_A_KIND}(?:,?!11?X|,VX!1|,y1?d)?)"
_USE = rf"V{_ANY_OF}{_COUNT}?"
_AND = ",?(?:&>?|>)"
_SIMPLE = rf"(?:{_COUNT}k?X?|V?X{_COUNT}?)"
_TURN = rf"(?:{_USE},?{_AND})?V?{_ATTACKS}(?:{_AND}(?:{_USE}|V{_PART}))*|{_USE}"
_OLD = "(?:1?X|1k?|yk?X?)"
_NEW = rf"1?V?{_ANY_OF}"
_CERTAIN = re.compile(
    "|".join(
        [
            rf"(?:{_TURN})(?:,\|(?=V)(?:{_TURN}))*",
            rf"V?(?:{_SIMPLE}(?:,|,?\|)V?)+(?:(?<=\|)|(?<=\|V))(?:{_SIMPLE}|1y)",
            # No "and" comes before an "or", and what is added to every choice is set apart.
            rf"V?(?:{_SIMPLE},?\|V?)+(?:{_SIMPLE}|{_SUM})(?:(?:,&|,?&?>)(?:{_USE}|V{_PART}))?",
            rf"V{_COUNT}k?:{_SUM},?\|{_PART}",  # the total is checked against the parts
            "X(?:(?:,X)*,?&X)?",  # attacks with its Bite and its Claws
            rf"V{_SUM},\|{_SUM}",
            rf"V{_PART},yR{_NEW}",  # each of which it can replace with
            rf"R{_OLD}{_NEW}|V{_NEW},?P{_OLD}",
        ]
    )
)
_LONGEST = 60  # signs


def is_certain(tokens: Iterable[tuple[str, bool]]) -> bool:
    """`tokens` are a sentence's words from its verb on, each with whether it is an action's name."""
    signs = "".join("X" if is_name else _sign(word) for word, is_name in tokens).strip(",")
    return len(signs) <= _LONGEST and bool(_CERTAIN.fullmatch(signs))


def _sign(word: str) -> str:
    count = number(word)
    return _SIGNS.get(word, "?") if count is None else "1" if count == 1 else "N"
