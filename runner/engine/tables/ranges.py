"""Which strikes reach how far."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.tables.strikes import StrikeTable


class RangeTable:
    def __init__(self, strikes: StrikeTable, units: int) -> None:
        # The distances that matter cut all distances into a few bands.
        edges = np.unique(strikes.long)
        self._band = edges.searchsorted(np.arange(edges.max(initial=0) + 2)) * units
        reaching = [strikes.long >= feet for feet in edges] + [np.zeros(len(strikes.all), bool)]
        self._bits = np.concatenate([strikes.bits_by_unit(chosen, units) for chosen in reaching])
        self._normal = np.zeros((65, units), np.int64)
        self._normal[strikes.place, strikes.unit] = strikes.normal

    def reaching(self, unit: Ints, feet: Ints) -> Ints:
        """The bits of the unit's strikes that reach so far, at long range if need be."""
        return self._bits.take(self._band.take(feet, mode="clip") + unit)

    def normal(self, unit: Ints, bit: Ints) -> Ints:
        return self._normal[np.bitwise_count(bit - 1), unit]
