"""The array types that dice, rules and engine share, and a few ways to make and cut arrays."""

from collections.abc import Iterable
from typing import Any, Final, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Int: TypeAlias = np.signedinteger[Any]
Ints: TypeAlias = NDArray[Int]
Bools: TypeAlias = NDArray[np.bool]
Keys: TypeAlias = NDArray[np.uint64]  # the keys of dice, and the random bits that they give
Numbers: TypeAlias = Ints | int  # one for each, or one that stands for all
Subset: TypeAlias = Ints | slice  # an index that picks part of an array

Element = TypeVar("Element", bound=np.generic)

ALL: Final = slice(None)
# From so many rows, a grid is quicker to work with if each column lies together in memory.
TALL = 48


def ints(values: Iterable[Any]) -> Ints:
    return np.array(list(values), np.int64)


def bools(values: Iterable[Any]) -> Bools:
    return np.array(list(map(bool, values)), np.bool)


def keys(values: Iterable[Any]) -> Keys:
    return np.array(list(values), np.uint64)


def indices_where(chosen: Bools) -> Subset | None:
    """An index for what is chosen, or None if nothing is. Choosing everything copies nothing.

    >>> indices_where(np.array([False, True, True]))
    array([1, 2])
    """
    count = np.count_nonzero(chosen)
    if not count:
        return None
    return ALL if count == len(chosen) else chosen.nonzero()[0]


def laid_out(table: NDArray[Element]) -> NDArray[Element]:
    """The same values, in the order of memory that suits so many rows."""
    return np.asfortranarray(table) if len(table) >= TALL else np.ascontiguousarray(table)


def columns(grid: NDArray[Element], subset: Subset) -> NDArray[Element]:
    """The same as `grid[..., subset]`, but faster, and in the same order of memory."""
    if isinstance(subset, slice):
        return grid[..., subset]
    return grid.T.take(subset, axis=0).T if grid.flags.fnc else grid.take(subset, axis=-1)


def looked_up(table: NDArray[Element], places: Ints) -> NDArray[Element]:
    """Values of a flattened table, in the order of memory of `places`. Past either end, that end's."""
    return table.take(places.T, mode="clip").T if places.flags.fnc else table.take(places, mode="clip")


def any_of(grid: Bools) -> Bools:
    """Down each column."""
    found: Bools = np.logical_or.reduce(grid, axis=0)
    return found


def sum_of(grid: Ints | Bools) -> Ints:
    """Down each column."""
    total: Ints = grid.sum(axis=0)
    return total


def max_of(grid: Ints) -> Ints:
    """Down each column."""
    most: Ints = np.maximum.reduce(grid, axis=0)
    return most


def divide_up(top: Numbers, bottom: Numbers) -> Ints:
    """Whole division, rounded up."""
    if isinstance(bottom, int) and bottom == 1:
        return np.asarray(top)
    return -(-np.asarray(top, np.int64) // bottom)
