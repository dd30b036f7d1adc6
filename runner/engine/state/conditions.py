"""How conditions on part of a unit are kept.

What is kept is the *share* of the unit that has each condition, so deaths fall on the affected and the
unaffected in proportion with no more work. New cases add to the share, which counts as at most the whole:
they fall first on creatures without the condition. Two conditions overlap as little as they can.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from runner.dice.arrays import Bools, Int, Ints, divide_up
from runner.engine.batch.columns import Columns
from runner.engine.batch.fields import Field, Lasts, PerSlot, PerUnit
from runner.engine.batch.who import Layout, Who
from runner.engine.plan import Plan

_SHARE_BITS = 30
WHOLE = 1 << _SHARE_BITS


def share_of(creatures: Ints, standing: Ints) -> Ints:
    return divide_up(creatures * WHOLE, standing)


def creatures_in(share: Ints, standing: Ints) -> Ints:
    return (np.minimum(share, WHOLE) * standing + WHOLE // 2) >> _SHARE_BITS


@dataclass(slots=True)
class Cases(Columns):
    """Creatures of one unit that got a condition together."""

    battles: Ints
    unit: Ints
    turn: Ints  # the unit's place in the initiative order
    affliction: Ints
    share: Ints
    began: Ints  # a round
    last_round: Ints  # 0 if only a save ends it
    singly: Bools  # each makes its own save to end it

    def who(self, layout: Layout) -> Who:
        return Who(self.unit, self.battles, layout)


class ActiveConditions(Field):
    """Cases, by the round in which they next save or run out; 0 if they do neither."""

    def __init__(self) -> None:
        self._due: dict[int, list[Cases]] = {}

    def add(self, round_: int, cases: Cases | None) -> None:
        if cases is not None:
            self._due.setdefault(round_, []).append(cases)

    def due(self, round_: int) -> Cases | None:
        if not (lists := self._due.get(round_)):
            return None
        if len(lists) > 1:
            names = Cases.__dataclass_fields__
            lists[:] = [Cases(*(np.concatenate([getattr(each, name) for each in lists]) for name in names))]
        return lists[0]

    def forget(self, round_: int) -> None:
        self._due.pop(round_, None)

    def every(self) -> Iterator[Cases]:
        return (cases for round_ in self._due if (cases := self.due(round_)) is not None)

    def resize(self, new_share: Callable[[Cases], Ints]) -> list[Cases]:
        """Returns the cases that changed, each with the share that it lost."""
        lost = []
        for round_ in list(self._due):
            if (cases := self.due(round_)) is None:
                continue
            share = new_share(cases)
            if (changed := replace(cases, share=cases.share - share).where(share != cases.share)) is not None:
                lost.append(changed)
                self.forget(round_)
                self.add(round_, replace(cases, share=share).where(share > 0))
        return lost

    def select(self, battles: Ints) -> Self:
        field, order = copy(self), battles.argsort(kind="stable")
        field._due = {}
        for round_ in self._due:
            if (cases := self.due(round_)) is not None:
                # Each case is repeated for every copy of its battle.
                start = battles[order].searchsorted(cases.battles)
                copies = battles[order].searchsorted(cases.battles, "right") - start
                nth = np.arange(copies.sum()) - (copies.cumsum() - copies).repeat(copies)
                repeated = cases[np.arange(len(copies)).repeat(copies)]
                repeated.battles = order[start.repeat(copies) + nth]
                field.add(round_, repeated)
        return field


class Conditions:
    def __init__(self, plan: Plan) -> None:
        units = len(plan.units)
        # By condition.
        self.share = PerSlot[Int](np.zeros((len(plan.strikes.afflictions.conditions), units), np.int64))
        self.has_any = PerUnit(np.zeros(units, np.bool))
        self.last_round = PerUnit[Int](np.zeros(units, np.int16))  # in which one of them runs out
        self.knocked_down = PerUnit[Int](np.zeros(units, np.int64))  # the share that is prone until it stands
        self.stood_up = PerUnit(np.zeros(units, np.bool), Lasts.UNTIL_ITS_TURN)  # most of it, on this turn
        self.asleep = PerUnit[Int](np.zeros(units, np.int64))  # the share of cases that end on damage
        self.holders = PerUnit[Int](np.zeros(units, np.int64))  # its numbers when its holds were last settled
        self.active = ActiveConditions()
