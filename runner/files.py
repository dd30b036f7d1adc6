"""Writing files whole or not at all. A link is written through, and a read-only file is left alone."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from runner.problems import Problem, UserError

# A long file may be given piece by piece, so that it is never all in memory.
Content = str | Iterable[str]

_STANDARD_OUTPUTS = (1, 2)


def write(files: Mapping[Path, Content]) -> None:
    """Write all the files in turn, as UTF-8 with LF. After a failure or Ctrl-C, all are as they were."""
    path = Path()
    files = {path: content for path, content in files.items() if not _holds(path, content)}
    check(files)
    try:
        with ExitStack() as scratch, ExitStack() as undo:
            drafts = {}
            for path, content in files.items():
                drafts[path] = _draft(real(path), content, scratch)
            for path, draft in drafts.items():
                _swap(real(path), draft, scratch, undo)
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


def check(paths: Iterable[Path]) -> None:
    """Refuse the paths that no option allows a command to write to."""
    if problems := dict.fromkeys(filter(None, map(_obstacle, paths))):
        raise UserError(*problems)


def real(path: Path) -> Path:
    """Where its links lead. Unlike `resolve`, this does not fail on a loop of them."""
    return Path(os.path.realpath(path))


def _holds(path: Path, content: Content) -> bool:
    if isinstance(content, Iterator) or not path.is_file():  # an iterator can be gone through only once
        return False
    with suppress(OSError), path.open("rb") as file:
        return all(file.read(len(piece)) == piece for piece in _pieces(content)) and not file.read(1)
    return False


def _pieces(content: Content) -> Iterator[bytes]:
    return (
        text.encode(errors="backslashreplace")
        for text in ([content] if isinstance(content, str) else content)
    )


def _obstacle(path: Path) -> Problem | None:
    if path.parent.is_file():
        return Problem("This is a file, not a folder.", "Choose another folder.", str(path.parent))
    for link in (path, *path.parents):
        if link.is_symlink() and not link.exists():
            return Problem("This is a link that leads nowhere.", "Mend it or remove it.", str(link))
    if not path.exists():
        return None
    if not path.is_file():
        return Problem("This is a folder or a device, not a file.", "Choose another name.", str(path))
    if _is_printed_to(path):
        return Problem("This is where the command prints.", "Choose another name.", str(path))
    if not path.stat().st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        fix = "Nothing was written. To replace it, make it writable first."
        return Problem("This file is read-only.", fix, str(path))
    return None


def _is_printed_to(path: Path) -> bool:
    for output in _STANDARD_OUTPUTS:
        with suppress(OSError):
            if os.path.samestat(os.fstat(output), path.stat()):
                return True
    return False


def _draft(path: Path, content: Content, scratch: ExitStack) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _beside(path, scratch)
    with draft.open("xb") as file:
        file.writelines(_pieces(content))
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
