"""Sharing out numbered work, such as seeds: in this process while it is short, then over every core."""

import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from threading import current_thread, main_thread
from time import perf_counter, sleep
from typing import TypeVar

from runner.analysis.batches import batches, even_size

Part = TypeVar("Part")

# In seconds. Shorter work would not repay starting the workers.
LONG_WORK = 3.0
WORTH_SHARING = 1.0  # still to do
CHUNK = 0.25  # sent to a worker at one time

# For each core. Joblib never waits for a slow reader, so it is given only so many at a time.
_CHUNKS_AT_ONCE = 16
_IDLE = 60  # seconds after which a worker with nothing to do leaves
_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@dataclass
class WorkerPool:
    """Who does the work. It never changes a result: parts come back in the order of their seeds."""

    cores: int | None = None  # None is all of them
    progress: Callable[[float], None] | None = None  # told how many more seeds are done
    forecast: Callable[[float], None] | None = None  # told the seconds that some work is guessed to take
    _worked: float = 0.0

    def share(
        self, job: Callable[[range], Part], seeds: range, size: int, expected: float = 0, each: float = 1
    ) -> Iterator[Part]:
        """The answers of `job` for one chunk of `seeds` after another. Each counts for `each` of progress.

        Work that is `expected` to take many seconds is shared from the start, and other work once it has.
        """
        if self.forecast and expected:
            self.forecast(expected / self.cores_for(expected))
        for chunk, part in self._parts(job, seeds, size, expected):
            if self.progress:
                self.progress(len(chunk) * each)
            yield part

    def cores_for(self, expected: float) -> int:
        """How many would share work of so many seconds."""
        return self._cores() if self._worth_sharing(expected) else 1

    def _parts(
        self, job: Callable[[range], Part], seeds: range, size: int, ahead: float
    ) -> Iterator[tuple[range, Part]]:
        while seeds and not (len(seeds) > 1 and self._worth_sharing(ahead)):
            batch, seeds, started = seeds[:size], seeds[size:], perf_counter()
            part = job(batch)
            took = max(perf_counter() - started, 1e-6)
            self._worked, ahead = self._worked + took, took * len(seeds) / size
            yield batch, part
        if seeds:
            self._worked += ahead
            batches_in_a_chunk = max(1, int(CHUNK * len(seeds) / size / max(ahead, 1e-6)))
            yield from _on_cores(self._cores(), job, seeds, size * batches_in_a_chunk)

    def _worth_sharing(self, ahead: float) -> bool:
        return ahead > WORTH_SHARING and self._worked + ahead > LONG_WORK and self._cores() > 1

    def _cores(self) -> int:
        if self.cores is not None:
            return self.cores
        from joblib import cpu_count  # slow to import

        return int(cpu_count())


def _on_cores(
    cores: int, job: Callable[[range], Part], seeds: range, most: int
) -> Iterator[tuple[range, Part]]:
    """Chunks of at most `most` seeds, with their answers, in order."""
    from multiprocessing import resource_tracker

    from joblib import Parallel, delayed

    size = even_size(len(seeds), most, cores)
    left_to_parent = [number for number in _STOPPING if signal.getsignal(number) != signal.SIG_DFL]
    parallel = Parallel(
        cores, return_as="generator", batch_size=1, max_nbytes=None, idle_worker_timeout=_IDLE,
        initializer=_ignore, initargs=(left_to_parent,),
    )  # fmt: skip
    with ExitStack() as stack:
        with _signals_held():  # on its own, since starting a resource tracker lets signals through again
            stack.enter_context(parallel)
            if sys.platform != "win32":
                resource_tracker.ensure_running()
        for some in batches(seeds, size * cores * _CHUNKS_AT_ONCE):
            chunks, parts = list(batches(some, size)), None
            try:
                with _signals_held():
                    parts = parallel(map(delayed(job), chunks))
                yield from zip(chunks, parts, strict=True)
            finally:
                if parts:
                    with warnings.catch_warnings(action="ignore"):  # that some answers were not wanted
                        parts.close()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Put off stopping while processes start. One that is cut off as it loads prints a traceback."""
    if sys.platform == "win32" or current_thread() is not main_thread():
        yield
        return
    heard: list[int] = []
    # Both, since new processes inherit only the mask, and it does not cover NumPy's threads.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPPING)
    handlers = {number: signal.signal(number, lambda caught, _: heard.append(caught)) for number in _STOPPING}
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if heard:
            sleep(0.1)  # joblib prints a traceback if it is stopped before it has handed out its chunks
            signal.raise_signal(heard[0])


def _ignore(numbers: list[int]) -> None:
    """A worker that died halfway through sending an answer would leave its parent waiting for the rest."""
    for number in numbers:
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, [])  # those held when it started
