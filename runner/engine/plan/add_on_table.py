"""Each unit's add-ons, by place in its list and unit, and the strikes that they make."""

import numpy as np

from runner.dice.arrays import Bools, any_of, bools
from runner.engine.batch.fields import Column, Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan.add_ons import WEAKENED, add_ons_of, fits
from runner.engine.plan.padding import padded
from runner.engine.plan.repertoire import Repertoire
from runner.engine.plan.strikes import StrikeTable
from runner.scenario.model import Action


class AddOnTable:
    def __init__(self, repertoires: list[Repertoire], strikes: StrikeTable) -> None:
        self.all = listed = [add_ons_of(repertoire.unit) for repertoire in repertoires]
        self.has_any = Figure(bools(listed))
        self.weakens = padded(listed, lambda each: each is WEAKENED, np.bool)
        self.once = padded(listed, lambda each: each.once_a_turn, np.bool)
        self.slot = padded(listed, lambda each: each.slot or 0, np.int64)
        self.always = padded(listed, lambda each: not each.when, np.bool)
        words = sorted({word for own in listed for each in own for word in each.when})
        self.when = {word: _having(listed, word) for word in words}
        paid = [
            [r.places[each.name] if each in r.unit.actions and r.draws_on(each) else [] for each in own]
            for r, own in zip(repertoires, listed, strict=True)
        ]
        self.pays = Sets.table(paid, strikes.set_size)
        # What it adds to the damage of its unit's best blow, where it is paid for.
        shares = [[_per_cent(r, each) for each in own] for r, own in zip(repertoires, listed, strict=True)]
        self.per_cent = Column(padded(shares, int, np.int64))
        # By place and strike: what it adds to the strike's number, for each level of slot from its own; or 0.
        self.step = np.zeros((len(self.once), len(strikes.all)), np.int64)
        for number, strike in enumerate(strikes.all if self.has_any.used else ()):
            plain = strikes.all[strikes.plain[number]]
            step = len(plain.forms)
            for place, choice in enumerate(() if strike.add_ons else plain.choices):
                self.step[place, number] = step * bool(choice)
                step *= len(choice) + 1
        self.level = np.zeros(
            (len(strikes.all), len(self.once)), np.int64
        )  # of the slot that a strike's takes
        for number, strike in enumerate(strikes.all if self.slot.any() else ()):
            names = [each.name for each in listed[strikes.unit[number]]]
            for each in strike.add_ons:
                self.level[number, names.index(each.name)] = each.slot or 0
        self.offered = Column(any_of(self.step > 0))


def _per_cent(repertoire: Repertoire, add_on: Action) -> int:
    blow, more = repertoire.blow(), add_on.extra.damage if add_on.extra else None
    if not (blow and more and repertoire.draws_on(add_on) and fits(add_on, blow.action, melee=True)):
        return 0
    hits = 1 if add_on.once_a_turn else blow.action.attacks
    return 100 * hits * max(sum(part.dice.twice_average for part in more.parts), 0) // max(blow.merit, 1)


def _having(listed: list[list[Action]], word: str) -> Bools:
    return padded(listed, lambda each: word in each.when, np.bool)
