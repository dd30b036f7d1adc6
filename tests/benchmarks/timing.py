"""Clocks for the benchmarks. Each figure is the best of a few tries, since a shared machine is noisy."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

TRIES = 3
BATTLE = Path(sys.executable).with_name("battle")
_AS_INSTALLED = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an installed package has its bytecode


class Process(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of its largest process


def cpu_seconds(work, tries=TRIES):
    def once():
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(tries))


def command(*words, folder, tries=TRIES):
    """A whole `battle` process, with any workers that it starts."""

    def once():
        start = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        child = subprocess.Popen([BATTLE, *map(str, words)], cwd=folder, env=_AS_INSTALLED, **quiet)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, words
        return Process(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    return min(once() for _ in range(tries))


def saved(data, folder, name):
    path = Path(folder, name)
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")  # JSON is YAML too
    return path


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row("---", *["--:"] * (len(cells) - 1))
