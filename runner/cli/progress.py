"""A progress bar on standard error, for work that turns out long in a terminal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import TYPE_CHECKING

from runner.analysis.crew import Crew

if TYPE_CHECKING:
    from rich.progress import Progress

PATIENCE = 1.0  # seconds before a bar is worth showing


@contextmanager
def crew(total: int | None) -> Iterator[Crew]:
    """A crew that shows how many of `total` seeds it has fought. None is for work of unknown length."""
    started, done = perf_counter(), 0
    bar: Progress | None = None

    def advance(seeds: int) -> None:
        nonlocal bar, done
        done += seeds
        waited = perf_counter() - started
        ahead = waited * (total - done) / done if total else waited
        if bar is None and waited > PATIENCE / 4 and ahead > PATIENCE:
            bar = shown.enter_context(_bar())
            bar.add_task("", total=total, completed=done)
        if bar is not None:
            bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as shown:
        yield Crew(progress=advance if sys.stderr.isatty() else None)


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    columns = ("{task.completed:,.0f} seeds fought", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    # Left to itself Rich would stand in for the standard streams, which the workers inherit.
    return Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False
    )
