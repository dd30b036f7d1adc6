"""Which strikes reach how far, and how hard a unit can strike from a distance."""

import numpy as np

from runner.dice.arrays import Ints, bools, ints, looked_up, max_of
from runner.engine.batch.fields import Figure
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.plan.repertoire import Repertoire
from runner.engine.plan.strikes import StrikeTable

_PLACES = 65  # the last answers for the empty set
_MOST = 2**16  # a rate, so that two armies' can be multiplied


class RangeTable:
    def __init__(self, repertoires: list[Repertoire], strikes: StrikeTable) -> None:
        units, places = len(repertoires), strikes.place.max(initial=0) + 1
        # By place and unit.
        self._normal, self._long, self._rate = np.zeros((3, _PLACES, units), np.int64)
        self._normal[strikes.place, strikes.unit] = strikes.normal
        self._long[strikes.place, strikes.unit] = strikes.long
        for unit, repertoire in enumerate(repertoires):
            rates = [min(repertoire.strike_rate[strike], _MOST) for strike in repertoire.strikes]
            self._rate[: len(rates), unit] = rates
        self._each = Sets.of(([place] for place in range(places)), strikes.set_size).as_column()
        # The distances that matter cut all distances into a few bands.
        edges = np.unique([0, *strikes.normal, *strikes.long])
        self._band = edges.searchsorted(np.arange(edges.max() + 2)) * units
        limits = [*edges.tolist(), edges.max() + 1]
        self._reaching = Sets.stack(strikes.by_unit(strikes.long >= feet) for feet in limits).flat()
        self._best = np.concatenate([max_of(self._rates(np.arange(units), ints([feet]))) for feet in limits])
        at_close_quarters = np.tile(self._best[:units], len(limits))
        self._threat = (8 + 8 * (self._best + 1) // (at_close_quarters + 1)).astype(np.int8)
        melee = np.zeros(units, np.int64)
        np.maximum.at(melee, strikes.unit, strikes.normal * strikes.melee)
        self.melee_reach = Figure(melee)  # its longest, or 0
        self.best_in_melee = Figure(bools(each.strikes and each.strikes[0].melee for each in repertoires))

    def reaching(self, who: Who, feet: Ints) -> Sets:
        """The unit's strikes that reach so far, at long range if need be."""
        return Sets(looked_up(self._reaching.bits, self._at(who, feet)))

    def normal(self, who: Who, strike: Sets) -> Ints:
        """The normal range of a strike, given as a set of one."""
        return self._normal[strike.member(), who.unit]

    def long(self, who: Who, strike: Sets) -> Ints:
        return self._long[strike.member(), who.unit]

    def rate(self, who: Who, feet: Ints) -> Ints:
        """Of its best strike from so far, whether or not that is spent. See `danger`."""
        return looked_up(self._best, self._at(who, feet))

    def threat(self, who: Who, feet: Ints) -> Ints:
        """In sixteenths of its danger: half for what it can do from so far, and half for what it will do."""
        return looked_up(self._threat, self._at(who, feet))

    def rate_with(self, who: Who, strikes: Sets, feet: Ints) -> Ints:
        """Of the best of these strikes from so far."""
        return max_of(self._rates(who.unit, feet) * self._each.overlaps(strikes))

    def _at(self, who: Who, feet: Ints) -> Ints:
        return looked_up(self._band, feet) + who.unit

    def _rates(self, unit: Ints, feet: Ints) -> Ints:
        """By place. Long range counts for half."""
        normal, long, rate = (
            table[: len(self._each.bits)].take(unit, axis=1)
            for table in (self._normal, self._long, self._rate)
        )
        return np.where(feet <= normal, rate, np.where(feet <= long, (rate + 1) // 2, 0))
