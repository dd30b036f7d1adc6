"""Small sets, such as a unit's actions or a blow's damage types, kept as the bits of an array."""

from collections.abc import Iterable, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from runner.dice.arrays import Bools, Ints, Subset, columns
from runner.engine.batch.who import Who

Bits: TypeAlias = NDArray[np.unsignedinteger[Any]]


class Sets:
    """An array of sets of numbers under 64. `&`, `|` and `-` work on each set as Python's own do.

    >>> Sets.of([[0, 2], [1]], 3).overlaps(Sets.of([[2], [2]], 3))
    array([ True, False])
    """

    __slots__ = ("bits",)

    def __init__(self, bits: Bits) -> None:
        self.bits = bits

    @classmethod
    def of(cls, members: Iterable[Iterable[int]], size: int) -> Self:
        """One set for each list of members, which are under `size`."""
        masks = [sum(1 << member for member in set(each)) for each in members]
        return cls(np.array(masks, np.min_scalar_type(1 << max(size - 1, 0))))

    @classmethod
    def table(cls, lists: Sequence[Sequence[Iterable[int]]], size: int) -> Self:
        """Lists of sets, by place in the list (down) and list (across). Short lists end in empty sets."""
        places = range(max([1, *map(len, lists)]))
        return cls.stack(cls.of((each[n] if n < len(each) else () for each in lists), size) for n in places)

    @classmethod
    def stack(cls, rows: Iterable["Sets"]) -> Self:
        return cls(np.stack([row.bits for row in rows]))

    def __getitem__(self, subset: Subset) -> "Sets":
        """Some of the columns."""
        return Sets(columns(self.bits, subset))

    def __setitem__(self, subset: Subset, sets: "Sets") -> None:
        self.bits[..., subset] = sets.bits

    def at(self, row: Ints | int | slice, column: Ints | slice = slice(None)) -> "Sets":
        return Sets(self.bits[row, column])

    def __and__(self, other: "Sets") -> "Sets":
        return Sets(self.bits & other.bits)

    def __or__(self, other: "Sets") -> "Sets":
        return Sets(self.bits | other.bits)

    def __sub__(self, other: "Sets") -> "Sets":
        return Sets(self.bits & ~other.bits)

    def flat(self) -> "Sets":
        return Sets(self.bits.ravel())

    def as_column(self) -> "Sets":
        return Sets(self.bits[:, None])

    def own(self, who: Who) -> "Sets":
        """Each unit's own set, from a grid."""
        return Sets(who.own(self.bits))

    def without(self, who: Who) -> "Sets":
        """A grid with each unit's own set emptied."""
        sets = self.copy()
        who.put(sets.bits, 0)
        return sets

    def copy(self) -> "Sets":
        return Sets(self.bits.copy(order="K"))

    def __len__(self) -> int:
        """How many columns it has."""
        return int(self.bits.shape[-1])

    def where(self, kept: Bools) -> "Sets":
        """The same sets where `kept` is true, and empty ones elsewhere."""
        return Sets(self.bits * kept.view(np.uint8))

    def filled(self) -> Bools:
        """Which sets have any member."""
        return self.bits.astype(np.bool)

    def overlaps(self, other: "Sets") -> Bools:
        return (self & other).filled()

    def union(self) -> "Sets":
        """Down each column."""
        return Sets(np.bitwise_or.reduce(self.bits, axis=0))

    def first(self) -> "Sets":
        """Only the lowest member of each."""
        return Sets(self.bits & ~(self.bits - 1))

    def member(self) -> Ints:
        """The member of a set of one."""
        return np.bitwise_count(self.bits - 1).astype(np.int64)
