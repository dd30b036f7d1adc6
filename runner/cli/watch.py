"""Doing a job again whenever one of its files is saved."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from runner.cli import terminal
from runner.problems import UserError

_GLANCE = 0.2  # seconds between looks at the files
_GLANCES_BEFORE_RETRY = 10

Stamps = dict[Path, tuple[int, int, int] | None]


def keep_doing(job: Callable[[], list[Path]], files: list[Path]) -> None:
    """`job` returns the files it read, which are watched with `files`. Ctrl-C is the normal way to stop."""
    terminal.tell("Watching for saves. Press Ctrl-C to stop.")
    watched, complaint = files, ""
    with suppress(KeyboardInterrupt):
        while True:
            before = _stamps(watched)  # taken first, so that a save during the job is not missed
            try:
                watched, complaint = [*files, *job()], ""
            except (UserError, OSError) as error:
                if str(error) != complaint:
                    terminal.tell(complaint := str(error))
            # A failed job never said which files it needs, so it is also tried again now and then.
            _wait(_stamps(watched) | before, _GLANCES_BEFORE_RETRY if complaint else None)


def _wait(stamps: Stamps, glances: int | None) -> None:
    while glances != 0 and _stamps(stamps) == stamps:
        time.sleep(_GLANCE)
        glances = glances and glances - 1
    time.sleep(_GLANCE / 2)  # an editor may save in more than one step


def _stamps(files: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError):
            status = file.stat()
            stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
