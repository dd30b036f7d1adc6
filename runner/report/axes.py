"""The scales along a chart's edges."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from runner.report.text import number


@dataclass(frozen=True)
class Axis:
    """`low` is at the left or the bottom. It may be the greater number."""

    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]
    grid: bool = True

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def amounts(title: str, high: float, low: float = 0) -> Axis:
    """Whole numbers, widened to a round one at each end."""
    step = _step(high - low, 6)
    first = int(low // step) * step
    last = max(-int(-high // step) * step, first + step)
    return Axis(title, first, last, _ticks(first, last, step))


def span(title: str, low: int, high: int) -> Axis:
    """Whole numbers from one to the other exactly, such as rounds."""
    high = max(high, low + 1)
    step = _step(high - low, 12 if high < 10_000 else 6)
    return Axis(title, low, high, _ticks(-(-low // step) * step, high, step), grid=False)


def chances(title: str) -> Axis:
    """From 0 to 1, marked in per cent."""
    return Axis(title, 0, 1, tuple((quarter / 4, f"{25 * quarter}%") for quarter in range(5)))


def rows(names: Sequence[str]) -> Axis:
    """A name at each of 0, 1, 2 and so on, from the top down."""
    return Axis("", len(names) - 0.5, -0.5, tuple(enumerate(names)), grid=False)


def _step(length: float, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= length))


def _ticks(first: int, last: int, step: int) -> tuple[tuple[float, str], ...]:
    return tuple((value, _short(value, step)) for value in range(first, last + 1, step))


def _short(value: int, step: int) -> str:
    return f"{number(value // 10**6)} million" if value and step >= 10**6 else number(value)
