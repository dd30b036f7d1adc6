"""Doing the work on a unit's data once, however many what-ifs leave that unit alone."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from runner.reading.findings import Findings
from runner.reading.tree import Map, copied

Made = TypeVar("Made")

_KEPT = 4  # sets of circumstances: those of the file and of one what-if, for filling in and for building


class Borrowed(Map):
    """It shares the values of its `original`, so call `own` before changing it."""

    def __init__(self, original: Map) -> None:
        self.place = original.place
        self.become(original)
        self.original: Map | None = original


def own(data: Map) -> Map:
    if isinstance(data, Borrowed) and data.original is not None:
        data.become(copied(data.original, data.place))
        data.original = None
    return data


def _original_of(data: Map) -> Map | None:
    return data.original if isinstance(data, Borrowed) else None


class Done:
    """What was made of each original, in one set of circumstances."""

    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[Map, Any]] = {}  # with the original, so that its id stays its own

    def once(self, data: Map, findings: Findings, make: Callable[[], Made], *also: Hashable) -> Made:
        """Work that met a problem is not kept, so that each what-if reports it."""
        if (original := _original_of(data)) is None:
            return make()
        key = (id(original), *also)
        if key not in self._made:
            met, made = findings.met, make()
            if findings.met > met:
                return made
            self._made[key] = original, made
        kept: Made = self._made[key][1]
        return kept

    def change(self, data: Map, findings: Findings, make: Callable[[], Map], *also: Hashable) -> None:
        """Like `once`, where `data` is to become what is made of it."""
        was_borrowed = _original_of(data) is not None
        data.become(made := self.once(data, findings, make, *also))
        if was_borrowed and isinstance(data, Borrowed):
            data.original = made


def memory() -> Callable[..., Done]:
    """Call it with everything beside a unit's own data that the work depends on."""
    return lru_cache(maxsize=_KEPT)(lambda *circumstances: Done())
