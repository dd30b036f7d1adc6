"""The array types that dice, rules and engine share, and a few ways to make and cut arrays."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np

# NumPy's stubs lose track of types through arithmetic, so these names are for the reader alone.
Ints: TypeAlias = Any
Bools: TypeAlias = Any
Keys: TypeAlias = Any  # unsigned, 64 bits
Some: TypeAlias = Any  # an index that picks part of an array

ALL = slice(None)


def column(values: Iterable[Any], dtype: Any = np.int64) -> Ints:
    return np.array(list(values), dtype)


def among(chosen: Bools) -> Some | None:
    """An index for what is chosen, or None if nothing is. Choosing everything copies nothing."""
    count = np.count_nonzero(chosen)
    if not count:
        return None
    return ALL if count == len(chosen) else chosen.nonzero()[0]


def columns(grid: Ints, some: Some) -> Ints:
    """The same as `grid[:, some]`, but faster, and in row order."""
    return grid if some is ALL else grid.take(some, axis=1)


def part_of(values: Any, some: Some) -> Any:
    """Some of an array, or a single value that stands for all."""
    return values[some] if isinstance(values, np.ndarray) else values
