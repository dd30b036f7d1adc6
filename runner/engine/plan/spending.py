"""What a slot buys each strike, and which strikes are too dear for a weak enemy."""

import numpy as np

from runner import limits
from runner.dice.arrays import bools, ints
from runner.engine.batch.fields import Column, Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan.matchups import MatchupTable
from runner.engine.plan.repertoire import Repertoire, Strike
from runner.engine.plan.strikes import StrikeTable
from runner.scenario.model import Cost

_LEAST_WORTH_PAYING_FOR = 10  # hit points


class SpendingTable:
    def __init__(self, repertoires: list[Repertoire], strikes: StrikeTable, matchups: MatchupTable) -> None:
        listed, units = strikes.all, [repertoire.unit for repertoire in repertoires]
        self.slot = Column(ints(strike.action.slot or 0 for strike in listed))
        self.attacks = ints(strike.action.attacks for strike in listed)
        self.twice_average = ints(_twice_average(strike) for strike in listed)
        upcasts = (strike.action.upcast for strike in listed)
        self.gains_otherwise = Column(bools(more and (more.ongoing or more.max_hp) for more in upcasts))
        # By level of slot and strike: the strike that it becomes.
        self.cast = np.tile(np.arange(len(listed)), (limits.SLOT_LEVELS + 1, 1))
        for strike in (strike for each in repertoires for strike in each.strikes if strike.action.slot):
            self.cast[: len(strike.by_slot), strikes.numbers[strike]] = [
                strikes.numbers[way] for way in strike.by_slot
            ]

        self.rises = self.cast.max(axis=0) != np.arange(len(listed))  # a higher slot changes it

        # An enemy with fewer hit points than this is not worth paying for.
        self.least = Figure(ints(map(_least, repertoires)))
        own = bools(
            strike in repertoires[unit].place for strike, unit in zip(listed, strikes.unit, strict=True)
        )
        weighed = own & bools(s.action.name not in s.unit.tactics for s in listed)
        paid = bools(strike.action.slot or strike.action.spends for strike in listed)
        self.free = strikes.by_unit(
            own & ~paid & bools(strike.action.cost == Cost.ACTION for strike in listed)
        )
        self.dear, self.areas = strikes.by_unit(weighed & paid), strikes.by_unit(strikes.spreads.values)
        self.dear_multiattacks = Sets.of(map(_dear_multiattacks, repertoires), strikes.set_size)
        self.has_dear = Figure((self.dear | self.dear_multiattacks).filled())
        # By target and attacker: the spells that could not catch enough hit points, however many there were.
        self.too_strong = Sets.stack([Sets.of([()] * len(units), strikes.set_size)] * len(units))
        hp = ints(unit.hp for unit in units)
        for number in np.flatnonzero(weighed & (self.slot.values > 0)).tolist():
            caught = hp * matchups.catches_of_each(number) * self.attacks[number]
            wasted = caught < self.least.values[strikes.unit[number]]
            self.too_strong[strikes.unit[[number]]] |= strikes.as_set[ints([number])].where(wasted[:, None])


def _twice_average(strike: Strike) -> int:
    return sum(max(part.dice.twice_average, 0) for part in strike.damage.parts) if strike.damage else 0


def _least(repertoire: Repertoire) -> int:
    """Twice the average damage of its best action that never runs out."""
    free = (o for o in repertoire.options if o.action.cost == Cost.ACTION and not repertoire.is_limited(o))
    totals = (sum(_twice_average(s) * s.action.attacks for s in option.strikes) for option in free)
    return max([_LEAST_WORTH_PAYING_FOR, *totals])


def _dear_multiattacks(repertoire: Repertoire) -> list[int]:
    unit = repertoire.unit
    dear = (a for a in unit.actions if a.multiattack and (a.slot or a.spends) and a.name not in unit.tactics)
    return repertoire.places_of(action.name for action in dear)
