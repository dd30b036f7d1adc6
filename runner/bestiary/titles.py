"""An action's name as a stat block prints it: `Frost Breath (Recharge 5-6).`"""

import re
from dataclasses import dataclass

from runner.bestiary.names import Data
from runner.reading.words import same

_BRACKETS = re.compile(r" ?\(([^()]*)\)")
_RECHARGE = re.compile(r"recharges?:? (?:on )?(?:a )?([1-6])(?![0-9])")
_USES = re.compile(
    r"\b([0-9]{1,3}|once|twice) ?(?:(?:x? ?/|per |a ) ?"
    r"(?:day|(?:short or long |short |long )?rest|battle|encounter)|uses?$)|recharges? after"
)
_TIMES = {None: 1, "once": 1, "twice": 2}
_COST = re.compile(r"costs? ([0-9]) actions?")


@dataclass
class Title:
    name: str
    keys: Data
    cost: int = 1


def read_title(written: str) -> Title:
    title = Title("", {})

    def take(brackets: re.Match[str]) -> str:
        inside = re.sub("[*_`]", "", same(brackets[1]))
        recharge, uses, cost = _RECHARGE.search(inside), _USES.search(inside), _COST.search(inside)
        if recharge:
            title.keys["recharge"] = 6 if recharge[1] == "6" else f"{recharge[1]}-6"
        if uses:
            title.keys["uses"] = _TIMES.get(uses[1]) or int(uses[1])
        title.cost = int(cost[1]) if cost else title.cost
        return "" if recharge or uses or cost else brackets[0]

    title.name = _BRACKETS.sub(take, written).rstrip(" .,:").strip() or written
    return title


def same_action(name: str) -> str:
    """Equal for an action's name as it is printed and as it is used."""
    return same(read_title(name).name)
