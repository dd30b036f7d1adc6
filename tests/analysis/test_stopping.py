"""A long `battle odds` that is told to stop leaves nothing behind."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from joblib import cpu_count

pytestmark = pytest.mark.skipif(sys.platform != "linux" or cpu_count() < 2, reason="needs /proc, and workers")


def processes(session):
    """The command lines of those still running."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == session:
                found.append((folder / "cmdline").read_text())
    return [line for line in found if line]


def shared_memory(pid):
    return list(Path("/dev/shm").glob(f"*[-_]{pid}[-_]*"))


def eventually(check):
    deadline = time.monotonic() + 30
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def long_odds(field, on_hangup=signal.SIG_DFL):
    """In a session of its own, with the current folder for temporary files. Its workers have just started."""

    def as_from_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, on_hangup)

    with subprocess.Popen(
        [sys.executable, "-m", "runner", "odds", field, "--runs", "100000000", "--csv", "all.csv"],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True,
        env=os.environ | {"TMPDIR": str(Path.cwd())}, preexec_fn=as_from_a_terminal,
    ) as battle:  # fmt: skip
        try:
            eventually(lambda: any("LokyProcess" in line for line in processes(battle.pid)))
            yield battle
        finally:
            if processes(battle.pid):
                os.killpg(battle.pid, signal.SIGKILL)


def wait_for_rows():
    """Until the workers are at work, and the draft grows."""

    def written():
        return sum(path.stat().st_size for path in Path().iterdir())

    before = written()
    eventually(lambda: written() > before + 100_000)


@pytest.mark.parametrize(
    ("name", "to_all", "at_work"),
    [
        ("SIGINT", True, False), ("SIGINT", True, True), ("SIGTERM", False, False), ("SIGTERM", False, True),
        ("SIGTERM", True, True), ("SIGHUP", False, True), ("SIGHUP", True, True),
    ],
)  # fmt: skip
def test_nothing_is_left(field, name, to_all, at_work):
    number = signal.Signals[name]
    with long_odds(field) as battle:
        if at_work:
            wait_for_rows()
        assert shared_memory(battle.pid)
        (os.killpg if to_all else os.kill)(battle.pid, number)
        printed, _ = battle.communicate(timeout=30)
        eventually(lambda: not processes(battle.pid))
    assert battle.returncode == 128 + number
    printed = re.sub(r"This will take .*\n", "", printed)
    assert printed == ("Stopped. No file was left half written.\n" if name == "SIGINT" else "")
    assert (os.listdir(), shared_memory(battle.pid)) == ([field], [])  # noqa: PTH208


def test_under_nohup_it_goes_on(field):
    with long_odds(field, on_hangup=signal.SIG_IGN) as battle:
        os.killpg(battle.pid, signal.SIGHUP)
        wait_for_rows()
        battle.terminate()
        battle.communicate(timeout=30)
    assert battle.returncode == 128 + signal.SIGTERM
