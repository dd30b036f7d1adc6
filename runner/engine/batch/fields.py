"""The kinds of field that hold a batch's state. The kind gives a field's axes, and `lasts` its lifetime.

A field takes no memory or time until it is first written, so a rule costs a battle nothing unless it
applies there. `used` says whether anything in it may be other than 0 or false.
"""

from abc import ABC, abstractmethod
from copy import copy
from enum import Enum
from typing import Any, Generic, Self

import numpy as np
from numpy.typing import NDArray

from runner.dice.arrays import Bools, Element, Ints, Numbers, Subset, columns, laid_out
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Everyone, Layout, Who


class Lasts(Enum):
    """When a field goes back to its first values."""

    THE_BATTLE = "never"
    THE_ROUND = "at the end of each round"
    UNTIL_ITS_TURN = "as the unit is about to act"


class Field(ABC):
    lasts = Lasts.THE_BATTLE

    @abstractmethod
    def select(self, battles: Ints) -> Self:
        """A copy for a new batch made of these battles. One may be given many times."""

    def clear(self, who: Who | None = None) -> None:
        """Go back to the first values, for some units or for all."""
        raise NotImplementedError


class Column(Generic[Element]):
    """A fixed value for each row of a table, such as each strike."""

    def __init__(self, values: NDArray[Element]) -> None:
        self.values, self.used = values, bool(values.any())

    def __getitem__(self, rows: Ints) -> NDArray[Element]:
        return self.values.take(rows)

    def any(self, rows: Ints) -> bool:
        return self.used and bool(np.count_nonzero(self.values.take(rows)))


class Figure(Generic[Element]):
    """A value for each unit that never changes."""

    def __init__(self, values: NDArray[Element]) -> None:
        self.values, self.used = values, bool(values.any())

    def __getitem__(self, who: Who) -> NDArray[Element]:
        return self.values.take(who.unit, mode="wrap")


class PerBattle(Field, Generic[Element]):
    """A value for each battle, read as `field[battles]`."""

    def __init__(self, first: NDArray[Element], size: int, lasts: Lasts = Lasts.THE_BATTLE) -> None:
        """`first` is one value or, for several in each battle, a list of them."""
        self._first, self.lasts = first[..., None], lasts
        self.values = self._first.repeat(size, axis=-1)

    def __getitem__(self, battles: Subset) -> NDArray[Element]:
        return self.values[battles]

    def __setitem__(self, battles: Subset, values: NDArray[Element] | int) -> None:
        self.values[battles] = values

    def at(self, nth: Ints, battles: Ints) -> NDArray[Element]:
        """One of the several values of each battle."""
        return self.values.take(nth * np.int64(self.values.shape[1]) + battles)

    def select(self, battles: Ints) -> Self:
        field = copy(self)
        field.values = self.values.take(battles, axis=-1)
        return field

    def clear(self, who: Who | None = None) -> None:
        self.values[...] = self._first


class _Cells(Field, Generic[Element]):
    """`first` has the units as its last axis. Once written, that axis is stretched to the cells."""

    def __init__(self, first: NDArray[Element], lasts: Lasts = Lasts.THE_BATTLE) -> None:
        self.first, self.lasts = first, lasts
        self.used = self._starts_used = bool(first.any())
        self._cells: NDArray[Element] | None = None
        self._last_grid: tuple[Ints, NDArray[Element]] | None = None  # with its battles, until a write

    @property
    def varies(self) -> bool:
        """Whether it may differ from `first`."""
        return self._cells is not None

    def _read(self, who: Who) -> NDArray[Element]:
        if type(who) is not Everyone:
            return who.spread(self.first) if self._cells is None else who.read(self._cells)
        # A turn looks at the same few grids many times.
        if self._last_grid is None or self._last_grid[0] is not who.battles:
            grid = who.spread(self.first) if self._cells is None else who.read(self._cells)
            self._last_grid = who.battles, grid
        return self._last_grid[1]

    def _writable(self, who: Who) -> NDArray[Element]:
        if self._cells is None:
            self._layout, self.used = who.layout, True
            blank = np.zeros(
                (*self.first.shape[:-1], who.layout.units * who.layout.battles), self.first.dtype
            )
            self._cells = who.layout.stretched(self.first) if self._starts_used else blank
        self._last_grid = None
        return self._cells

    def select(self, battles: Ints) -> Self:
        field = copy(self)
        field._last_grid = None
        if self._cells is not None:
            field._layout = Layout(self._layout.units, len(battles))
            field._cells = field._layout.cells(self._layout.grid(self._cells).take(battles, axis=-1))
        return field

    def clear(self, who: Who | None = None) -> None:
        if who is None:
            self._cells, self._last_grid, self.used = None, None, self._starts_used
        elif self._cells is not None:
            first = self.first[..., who.unit] if self._starts_used else 0
            self._writable(who)[..., who.cell] = first


class PerUnit(_Cells[Element]):
    """A value for each unit in each battle, read as `field[who]`."""

    def __getitem__(self, who: Who) -> NDArray[Element]:
        if type(who) is Who and self._cells is not None:  # by far the commonest
            return self._cells.take(who.cell, mode="wrap")  # which is quicker than checking the bounds
        return self._read(who)

    def __setitem__(self, who: Who, values: NDArray[Element] | int) -> None:
        if who.battles.size:
            # NumPy converts much faster as a whole than while scattering.
            who.write(self._writable(who), np.asarray(values, self.first.dtype))

    def add(self, who: Who, amounts: Ints) -> None:
        """Like `field[who] += amounts`, where a unit may be there more than once."""
        if who:
            np.add.at(self._writable(who), who.cell, amounts.astype(self.first.dtype))

    def raise_to(self, who: Who, values: Ints) -> None:
        """Keep the larger value. A unit may be there more than once."""
        if who:
            np.maximum.at(self._writable(who), who.cell, values.astype(self.first.dtype))


class PerSlot(_Cells[Element]):
    """Several values for each unit in each battle, such as one for each condition: `field[slot, who]`."""

    def __getitem__(self, index: tuple[Numbers, Who]) -> NDArray[Element]:
        slot, who = index
        if isinstance(slot, int):
            return who.spread(self.first[slot]) if self._cells is None else who.read(self._cells[slot])
        if self._cells is None:
            return self.first[slot, who.unit]
        cell = who.other(who.unit).cell if isinstance(who, Everyone) else who.cell
        values: NDArray[Element] = self._cells.take(slot * self._cells.shape[1] + cell)
        return values

    def __setitem__(self, index: tuple[Numbers, Who], values: NDArray[Element] | int) -> None:
        slot, who = index
        if who:
            self._writable(who)[slot, who.cell] = values

    def add(self, slot: Ints, who: Who, amounts: Ints) -> None:
        """Like `field[slot, who] += amounts`, where a unit may be there more than once."""
        if who:
            np.add.at(self._writable(who), (slot, who.cell), amounts)

    def every_slot(self, who: Who) -> NDArray[Element]:
        """By slot and battle."""
        return (
            self.first.take(who.unit, axis=1) if self._cells is None else self._cells.take(who.cell, axis=1)
        )

    def set_every_slot(self, who: Who, values: NDArray[Element]) -> None:
        if who:
            self._writable(who)[:, who.cell] = values


class SetPerUnit(_Cells[np.unsignedinteger[Any]]):
    """A small set for each unit in each battle, read as `field[who]`."""

    def __init__(self, first: Sets, lasts: Lasts = Lasts.THE_BATTLE) -> None:
        super().__init__(first.bits, lasts)

    def __getitem__(self, who: Who) -> Sets:
        return Sets(self._read(who))

    def __setitem__(self, who: Who, sets: Sets) -> None:
        if who:
            who.write(self._writable(who), sets.bits)


class UnitsPerUnit(_Cells[np.uint8]):
    """A set of other units for each unit in each battle. `field[who]` is a grid that marks them."""

    def __init__(self, units: int, lasts: Lasts = Lasts.THE_BATTLE) -> None:
        super().__init__(np.zeros((-(-units // 8), units), np.uint8), lasts)

    def __getitem__(self, who: Who) -> Bools:
        units = self.first.shape[1]
        if self._cells is None:
            return laid_out(np.zeros((units, len(who)), np.bool))
        eights = columns(self._cells, who.cell)
        if who.layout.by_battle:
            return np.unpackbits(eights.T, axis=1, count=units, bitorder="little").T.view(np.bool)
        return (eights[:, None] & _EACH_BIT[:, None]).reshape(-1, len(who))[:units].astype(np.bool)

    def add(self, who: Who, member: Who) -> None:
        if not who:
            return
        if self._cells is None and who.layout.by_battle:
            self._cells = np.zeros(self._writable(who).shape, np.uint8, order="F")
        cells, eight = self._writable(who), member.unit >> 3
        places = who.cell * len(cells) + eight if cells.flags.fnc else eight * cells.shape[1] + who.cell
        flat = cells.ravel("K")  # much quicker than two indices
        flat[places] = flat.take(places) | _EACH_BIT.take(member.unit & 7)


_EACH_BIT = np.array([1 << bit for bit in range(8)], np.uint8)
