"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from runner.problems import Problem, UserError

# A long file may be given piece by piece, so that it is never all in memory.
Content = str | Iterable[str]


def write(files: Mapping[Path, Content]) -> None:
    """Write all the files, as UTF-8 with LF. After a failure or Ctrl-C, all of them are as they were."""
    path = Path()
    try:
        with ExitStack() as scratch, ExitStack() as undo:
            drafts = {}
            for path, content in files.items():
                drafts[path] = _draft(path, content, scratch)
            for path, draft in drafts.items():
                _swap(path, draft, scratch, undo)
            undo.pop_all()
    except OSError as error:
        cause = f"This file could not be written: {(error.strerror or str(error)).lower()}."
        fix = "No file was changed. Check that its folder can be written to and that the disk has room."
        raise UserError(Problem(cause, fix, str(path))) from error


def write_new(path: Path, content: Content, *, force: bool = False) -> None:
    """Write a file that the user will go on to edit, and so must not replace one unasked."""
    if os.path.lexists(path) and not force:
        fix = "Choose another name, or add --force to replace it."
        raise UserError(Problem("This file already exists.", fix, str(path)))
    write({path: content})


def _draft(path: Path, content: Content, scratch: ExitStack) -> Path:
    if path.exists() and not path.is_file():
        raise UserError(
            Problem("This is a folder or a device, not a file.", "Choose another name.", str(path))
        )
    if path.parent.is_file():
        raise UserError(Problem("This is a file, not a folder.", "Choose another folder.", str(path.parent)))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _beside(path, scratch)
    with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        file.writelines([content] if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _swap(path: Path, draft: Path, scratch: ExitStack, undo: ExitStack) -> None:
    if path.exists():
        undo.callback(os.replace, shutil.copy2(path, _beside(path, scratch)), path)
        shutil.copymode(path, draft)
    else:
        undo.callback(_remove, path)
    draft.replace(path)


def _beside(path: Path, scratch: ExitStack) -> Path:
    """A scratch name in the same folder, since only a rename within one disk is all-or-nothing."""
    name = path.with_name(f".battle-{os.urandom(6).hex()}.tmp")
    scratch.callback(_remove, name)
    return name


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
