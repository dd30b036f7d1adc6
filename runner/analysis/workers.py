"""Errands done by this process and a worker on each other core.

The workers are loky's. Unlike multiprocessing's, they do not import the caller's script, so it needs no
`__main__` guard.
"""

import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from multiprocessing import resource_tracker
from time import sleep
from typing import TypeVar

from joblib.externals.loky import ProcessPoolExecutor

Part = TypeVar("Part")

_TIDYING = 0.5  # seconds
_IDLE = 60  # seconds after which a worker leaves, should this process have been killed


def on_cores(
    cores: int, job: Callable[[range], Part], seeds: range, most: int
) -> Iterator[tuple[range, Part]]:
    """Runs of at most `most` seeds with their answers, in order. Few are ever held, so memory stays flat."""
    turns = -(-len(seeds) // (most * cores))
    size = -(-len(seeds) // (turns * cores))  # so that every core has the same number
    waiting: deque[tuple[range, Future[Part]]] = deque()
    with _pool(cores - 1, waiting) as pool:
        for start in range(0, len(seeds), size):
            errand = seeds[start : start + size]
            # A worker has one errand in hand and, until near the end, one to go on to.
            each = 2 if len(seeds) - start > size * cores else 1
            if sum(not answer.done() for _, answer in waiting) < each * (cores - 1):
                with _ctrl_c_held_back():
                    waiting.append((errand, pool.submit(job, errand)))
            else:
                answer: Future[Part] = Future()
                answer.set_result(job(errand))
                waiting.append((errand, answer))
            while waiting and (waiting[0][1].done() or len(waiting) > 4 * cores):
                done, answer = waiting.popleft()
                yield done, answer.result()
        yield from ((done, answer.result()) for done, answer in waiting)


@contextmanager
def _pool(workers: int, waiting: Iterable[tuple[range, Future[Part]]]) -> Iterator[Executor]:
    deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for this process, which then stops them
    others = threading.enumerate()
    with _ctrl_c_held_back():
        pool = ProcessPoolExecutor(workers, timeout=_IDLE, initializer=signal.signal, initargs=deaf)
    try:
        yield pool
    except BaseException:
        # Loky trips over an errand that it has not yet handed out.
        while not all(answer.running() or answer.done() for _, answer in waiting):
            sleep(0.005)
        pool.shutdown(kill_workers=True)
        raise
    else:
        pool.shutdown()
    finally:
        # Loky's last thread frees the queue's locks. If Python exits meanwhile, it warns of a leak.
        for thread in threading.enumerate():
            if thread.name == "QueueFeederThread" and thread not in others:
                thread.join(_TIDYING)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Processes started meanwhile never hear it, so it cannot make them print tracebacks as they load."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # which lets the signal through again, so it must come first
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
