"""Picking units out of a batch of battles.

State is kept in flat arrays with one *cell* for each unit in each battle. A battle is a *row* of the batch.
"""

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Some, among


class Who:
    """One unit in each of some battles."""

    __slots__ = ("cell", "row", "unit")

    def __init__(self, unit: Ints, row: Ints, cell: Ints) -> None:
        self.unit, self.row, self.cell = unit, row, cell

    def __len__(self) -> int:
        return len(self.row)

    def __getitem__(self, some: Some) -> "Who":
        return self if some is ALL else Who(self.unit[some], self.row[some], self.cell[some])

    def where(self, chosen: Bools) -> "Who":
        some = among(chosen)
        return self[:0] if some is None else self[some]

    def of(self, state: Ints) -> Ints:
        return state[self.cell]

    def in_grid(self, grid: Ints) -> Ints:
        """Each unit's own value, from values by unit and battle."""
        return grid.take(self.unit * len(self) + np.arange(len(self)))

    def clear_in_grid(self, grid: Ints) -> None:
        grid[self.unit, np.arange(len(self))] = 0


class Everyone(Who):
    """All units in each of some battles. What it looks up comes by unit and battle."""

    __slots__ = ("_size",)

    def __init__(self, units: int, size: int, row: Ints) -> None:
        self.unit, self.row, self._size = np.arange(units)[:, None], row, size

    def of(self, state: Ints) -> Ints:
        by_unit = state.reshape(-1, self._size)
        return by_unit if len(self.row) == self._size else by_unit.take(self.row, axis=1)

    def store(self, state: Ints, values: Ints) -> None:
        state.reshape(-1, self._size)[:, self.row] = values


class Stat:
    """A figure of each unit. It is kept for each battle only if it can change."""

    def __init__(self, first: Ints, size: int, varies: bool) -> None:
        self.varies = varies
        self.values = first.repeat(size) if varies else first

    def __getitem__(self, who: Who) -> Ints:
        return who.of(self.values) if self.varies else self.values[who.unit]

    def __setitem__(self, who: Who, value: Ints) -> None:
        self.values[who.cell] = value
