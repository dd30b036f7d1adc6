"""Actions that run out, and actions that heal: both by place in the unit's list, and unit."""

from typing import Any, NamedTuple

import numpy as np

from runner import limits
from runner.dice.arrays import column
from runner.dice.distribution import DiceTable
from runner.dice.keyed import label
from runner.dice.notation import Dice
from runner.engine.tables.options import FREE, limit_number, padded
from runner.engine.tables.repertoire import Repertoire
from runner.scenario.model import Action, Range

ENDLESS = 2**40


class _Limit(NamedTuple):
    uses: int
    recharge: int
    bits: int
    label: np.uint64


class LimitTable:
    def __init__(self, repertoires: list[Repertoire], bits_type: Any) -> None:
        rows = [[_limit(each, action) for action in each.limited] for each in repertoires]
        self.uses, self.recharge = padded(rows, "uses", ENDLESS), padded(rows, "recharge")
        self.bits, self.label = padded(rows, "bits", 0, bits_type), padded(rows, "label", 0, np.uint64)
        self.ready = ~np.bitwise_or.reduce(self.bits * (self.uses == 0), axis=0)
        self.recharging_bits = np.bitwise_or.reduce(self.bits * (self.recharge > 0), axis=0)


def _limit(repertoire: Repertoire, action: Action) -> _Limit:
    uses = ENDLESS if action.uses is None else action.uses
    bits = repertoire.action_bits[action.name]
    return _Limit(uses, action.recharge or 0, bits, label("recharge", action.name))


class _Heal(NamedTuple):
    name: str
    dice: int
    twice_average: int
    attacks: int
    feet: int
    self_only: bool
    bit: int
    limit: int
    eager: bool  # it is in `tactics`
    behind_bits: int  # the actions that `tactics` puts before it
    label: np.uint64


class HealTable:
    """A unit's heals are listed as in its `tactics`, then strongest first."""

    def __init__(self, repertoires: list[Repertoire], dice: DiceTable, bits_type: Any) -> None:
        self.all = rows = [
            sorted(
                (_heal(each, action, action.heal, dice) for action in each.unit.actions if action.heal),
                key=lambda heal: (not heal.eager, heal.behind_bits, -heal.twice_average),
            )
            for each in repertoires
        ]
        self.healer = column(map(bool, rows), bool)
        self.dice, self.twice_average = padded(rows, "dice"), padded(rows, "twice_average")
        self.attacks, self.feet = padded(rows, "attacks"), padded(rows, "feet")
        self.limit, self.eager = padded(rows, "limit", FREE), padded(rows, "eager", 0, bool)
        self.bit, self.behind_bits = (
            padded(rows, "bit", 0, bits_type),
            padded(rows, "behind_bits", 0, bits_type),
        )
        self.self_only, self.label = padded(rows, "self_only", 0, bool), padded(rows, "label", 0, np.uint64)


def _heal(repertoire: Repertoire, action: Action, amount: Dice, dice: DiceTable) -> _Heal:
    tactics, name = repertoire.unit.tactics, action.name
    earlier = tactics[: tactics.index(name)] if name in tactics else tactics
    feet = max(action.reach or 0, action.range.long if action.range else 0) or limits.FEET**2
    return _Heal(
        name=name,
        dice=dice.add(amount),
        twice_average=amount.twice_average,
        attacks=action.attacks,
        feet=feet,
        self_only=action.range == Range(0, 0),
        bit=repertoire.action_bits[name],
        limit=limit_number(repertoire, action),
        eager=name in tactics,
        behind_bits=sum(repertoire.action_bits[other] for other in set(earlier)),
        label=label("heal", name),
    )
