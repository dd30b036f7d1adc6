"""What an action takes from its unit's spell slots or other pools, and what a higher slot buys."""

import re
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from runner import limits
from runner.declare import Form, Key, Keywords, declared
from runner.reading import words
from runner.scenario.model.values import IS_BONUS, NAME, DiceText, or_none


class Spending(NamedTuple):
    pool: str
    amount: int = 1

    def __str__(self) -> str:
        return f"{self.amount} {self.pool}"


def _spending(text: str) -> Spending:
    counted = re.fullmatch(r"([0-9]{1,9}) (.+)", text)
    return Spending(counted[2], int(counted[1])) if counted else Spending(text)


SPENDING = Form(_spending, str, **NAME.keywords)
POOLS = Form(
    lambda pools: tuple(sorted(pools.items(), key=lambda pool: words.natural(pool[0]))),
    dict,
    type="object",
    maxProperties=limits.POOLS,
    additionalProperties={"type": "integer", "minimum": 0, "maximum": limits.USES},
)


def slot_name(level: int) -> str:
    """What a record calls the slots of that level."""
    return f"level {level} slots"


@declared(
    Key(
        "What a spell gains for each level that its slot is above its own. Dice alone stand for `dice`.",
        "1d6",
        {"attacks": 1},
        title="`upcast`",
    ),
    or_none,
    Keywords(x_short={"dice": "^[+]?[0-9]*d?[0-9]"}, pattern="^(none|[+]?[0-9]*d?[0-9].*)$"),
)
@dataclass(frozen=True)
class Upcast:
    dice: Annotated[
        DiceText | None,
        Key("More damage of its first type, more healing, or more `temp_hp`.", "1d6"),
        IS_BONUS,
    ] = None
    attacks: Annotated[int, Key("More attacks, such as darts or rays.", 1, minimum=0, maximum=10)] = 0
    targets: Annotated[
        int, Key("More `hits_per_attack`, or `targets` of a boon.", 1, minimum=0, maximum=10)
    ] = 0
    ongoing: Annotated[DiceText | None, Key("More `ongoing` damage.", "1d10"), IS_BONUS] = None
    max_hp: Annotated[int, Key("More `max_hp`.", 9, minimum=0, maximum=limits.ROLL)] = 0
    every: Annotated[int, Key("The gain comes once for so many levels.", 2, minimum=1, maximum=8)] = 1
    up_to: Annotated[
        int, Key("The level of slot past which it gains no more.", 4, minimum=2, maximum=limits.SLOT_LEVELS)
    ] = limits.SLOT_LEVELS
