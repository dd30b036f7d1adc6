"""Picking units out of a batch of battles.

A field is stored flat, with one *cell* for each unit in each battle. A *grid* is a two-dimensional array
by unit (down) and battle (across).
"""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from runner.dice import arrays
from runner.dice.arrays import ALL, Bools, Element, Ints, Subset, columns, indices_where, looked_up


class _Readable(Protocol):
    used: bool

    def __getitem__(self, who: "Who") -> NDArray[Any]: ...


class Layout:
    """Where the cells of a batch lie: unit by unit or, with many units, battle by battle."""

    def __init__(self, units: int, battles: int) -> None:
        self.units, self.battles, self.by_battle = units, battles, units >= arrays.TALL
        self.every_unit = np.arange(units)[:, None]
        self.nobody = Who(np.zeros(0, np.int64), np.zeros(0, np.int64), self)

    def cell(self, unit: Ints, battles: Ints) -> Ints:
        return battles * self.units + unit if self.by_battle else unit * self.battles + battles

    def stretched(self, by_unit: NDArray[Element]) -> NDArray[Element]:
        """The cells that hold these values in every battle. The units are the last axis."""
        return np.tile(by_unit, self.battles) if self.by_battle else by_unit.repeat(self.battles, axis=-1)

    def grid(self, cells: NDArray[Element]) -> NDArray[Element]:
        """A view whose last two axes are the units and the battles."""
        if self.by_battle:
            return cells.reshape(*cells.shape[:-1], self.battles, self.units).swapaxes(-1, -2)
        return cells.reshape(*cells.shape[:-1], self.units, self.battles)

    def cells(self, grid: NDArray[Element]) -> NDArray[Element]:
        """The reverse of `grid`."""
        size = self.units * self.battles
        return (grid.swapaxes(-1, -2) if self.by_battle else grid).reshape(*grid.shape[:-2], size)


class Who:
    """One unit in each of some battles: `unit[i]` in `battles[i]`. It is false when it holds nobody.

    What is read for it, such as `battle.troops.standing[who]`, has one value for each of those battles.
    """

    __slots__ = ("battles", "cell", "layout", "unit")

    def __init__(self, unit: Ints, battles: Ints, layout: Layout, cell: Ints | None = None) -> None:
        self.unit, self.battles, self.layout = unit, battles, layout
        self.cell = layout.cell(unit, battles) if cell is None else cell

    def __len__(self) -> int:
        return len(self.battles)

    def __getitem__(self, subset: Subset) -> "Who":
        if subset is ALL:
            return self
        return Who(self.unit[subset], self.battles[subset], self.layout, self.cell[subset])

    def where(self, chosen: Bools) -> "Who":
        subset = indices_where(chosen)
        return self.layout.nobody if subset is None else self[subset]

    def having(self, figure: _Readable) -> "Who":
        """Those for whom the figure is not 0 or false. It costs nothing if no unit has it."""
        return self.where(figure[self].astype(np.bool, copy=False)) if figure.used else self.layout.nobody

    def other(self, unit: Ints) -> "Who":
        """Other units, in the same battles."""
        return Who(unit, self.battles, self.layout)

    def own(self, grid: NDArray[Element]) -> NDArray[Element]:
        """Each unit's own value, from a grid of these battles."""
        if grid.flags.fnc:
            return grid.T.take(np.arange(0, grid.size, len(grid)) + self.unit)
        return grid.take(self.unit * len(self) + np.arange(len(self)))

    def put(self, grid: NDArray[Any], value: int) -> None:
        """Set each unit's own value in a grid of these battles."""
        grid[self.unit, np.arange(len(self))] = value

    def read(self, cells: NDArray[Element]) -> NDArray[Element]:
        return looked_up(cells, self.cell)

    def write(self, cells: NDArray[Any], values: object) -> None:
        cells[self.cell] = values

    def spread(self, by_unit: NDArray[Element]) -> NDArray[Element]:
        """Values that are the same in every battle, in the shape that `read` gives."""
        values: NDArray[Element] = by_unit.take(self.unit, mode="wrap")
        if values.ndim == 1 or values.shape[1] == len(self):
            return values
        if self.layout.by_battle:  # or what is worked out from it would lie unit by unit
            return values.T.repeat(len(self), axis=0).T
        # What `np.broadcast_to` gives, at a fifth of the cost.
        grid: NDArray[Element] = np.ndarray(
            (len(values), len(self)), values.dtype, values, 0, (values.itemsize, 0)
        )
        grid.flags.writeable = False
        return grid


class Everyone(Who):
    """All units in each of some battles. What is read for it is a grid."""

    __slots__ = ("_whole",)

    def __init__(self, battles: Ints, layout: Layout) -> None:
        self.unit, self.battles, self.layout = layout.every_unit, battles, layout
        self._whole = len(battles) == layout.battles and not np.count_nonzero(battles[1:] <= battles[:-1])

    def those(self, chosen: Bools) -> Who:
        """The units chosen in a grid. A battle may be there more than once."""
        units, places = chosen.nonzero()
        return Who(units, self.battles[places], self.layout)

    def read(self, cells: NDArray[Element]) -> NDArray[Element]:
        grid = self.layout.grid(cells)
        return grid if self._whole else columns(grid, self.battles)

    def write(self, cells: NDArray[Any], values: object) -> None:
        self.layout.grid(cells)[:, self.battles] = values
