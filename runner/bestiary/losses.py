"""Which of a unit's `not_simulated` names make it weaker than its stat block."""

import re
from collections.abc import Iterable, Sequence

WHOLE_ACTION = "whole action"
EXTRA_DAMAGE = "extra damage"
ITS_DAMAGE = "its damage"  # all of it
ONGOING_DAMAGE = "ongoing damage"
ONE_USE = "limit taken as one use"

_LOSS = re.compile(
    rf"(?:\(|, )(?:{WHOLE_ACTION}|{EXTRA_DAMAGE}|{ITS_DAMAGE}|{ONGOING_DAMAGE}|{ONE_USE})[,:)]"
)
_SHOWN = 3  # units


def unreadable(key: str) -> str:
    """The name for a figure of a stat block that had to be left out."""
    return f"{key.replace('_', ' ')} (not readable)"


def short_and_long(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Those that share a line, and those that need one each: they quote a stat block, or make it weaker."""
    long = [name for name in names if '"' in name or _LOSS.search(name)]
    return [name for name in names if name not in long], long


def remark(units: Iterable[tuple[str, Iterable[str]]]) -> str:
    """One line about those that have lost damage or an action, from each one's name and `not_simulated`."""
    lost = {
        unit: actions
        for unit, names in units
        if (actions := [name.partition(" (")[0] for name in names if _LOSS.search(name)])
    }
    shown = [f"{unit} ({', '.join(dict.fromkeys(lost[unit]))})" for unit in [*lost][:_SHOWN]]
    more = f" and {len(lost) - _SHOWN} more" if len(lost) > _SHOWN else ""
    told = f"Damage or an action is not simulated for {', '.join(shown)}{more}. `battle check` says what."
    return told if lost else ""
