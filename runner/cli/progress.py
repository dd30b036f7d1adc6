"""Saying how long work will take, once it turns out long: by a bar in a terminal, and elsewhere by a line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic
from typing import TYPE_CHECKING

from runner.cli import terminal

if TYPE_CHECKING:
    from runner.analysis.workers import WorkerPool

# In seconds.
PATIENCE = 1.0  # before anything is shown
WORTH_A_LINE = 10.0  # still to do
_REFRESH = 0.2
_SURE_OF_PACE = 0.2  # the part of the work after which its pace tells more than a forecast


class Meter:
    """`total` is None for work of unknown length, of which only the first forecast counts."""

    def __init__(self, total: float | None) -> None:
        self.total, self.done = total, 0.0
        self._started = self._advanced = monotonic()
        self._due: float | None = None

    def advance(self, more: float = 1) -> None:
        self._advanced = monotonic() if more else self._advanced
        self.done += more

    def reach(self, done: float, total: float) -> None:
        self.total = total
        self.advance(done - self.done)

    def expect(self, seconds: float) -> None:
        if not self.done:
            self._started = monotonic()  # what came before was not the work that is counted
        if self.total or self._due is None:
            self._due = monotonic() + seconds

    def seconds_left(self) -> float | None:
        """None where there is no telling."""
        due = self._due
        if self.total and self.done and (due is None or self.done >= _SURE_OF_PACE * self.total):
            due = self._started + (self._advanced - self._started) * self.total / self.done
        return due - monotonic() if due and due > monotonic() else None


def in_words(seconds: float) -> str:
    """No more exact than a guess is."""
    if seconds < 90:
        return f"about {max(round(seconds / 5), 1) * 5} seconds"
    if seconds < 90 * 60:
        return f"about {round(seconds / 60)} minutes"
    return f"about {round(seconds / 3600):,} hours"


@contextmanager
def meter(total: float | None, counted: str) -> Iterator[Meter]:
    work, finished = Meter(total), Event()
    watcher = Thread(target=_show_bar if sys.stderr.isatty() else _tell_once, args=(work, counted, finished))
    watcher.start()
    try:
        yield work
    finally:
        finished.set()
        watcher.join()


@contextmanager
def worker_pool(total: int | None, counted: str = "seeds fought") -> Iterator["WorkerPool"]:
    from runner.analysis.workers import WorkerPool

    with meter(total, counted) as work:
        yield WorkerPool(progress=work.advance, forecast=work.expect)


def _tell_once(work: Meter, _counted: str, finished: Event) -> None:
    while not finished.wait(PATIENCE):
        if (left := work.seconds_left()) is not None and left >= WORTH_A_LINE:
            terminal.tell(f"This will take {in_words(left)} more. Ctrl-C stops it.")
            return


def _show_bar(work: Meter, counted: str, finished: Event) -> None:
    if finished.wait(PATIENCE):
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn("line"),
        "{task.completed:,.0f} " + counted,
        progress.BarColumn(),
        "{task.description}",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,  # the workers inherit the standard streams, and need the real ones
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=work.total)
        while not finished.wait(_REFRESH):
            words = f"{in_words(left)} left" if (left := work.seconds_left()) else ""
            bar.update(task, total=work.total, completed=work.done, description=words, refresh=True)
