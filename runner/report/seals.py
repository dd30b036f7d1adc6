"""Replacing only our own untouched output.

Each file ends with a seal: a hash of its text, a hash of the battle's name, and the scenario's path from
the nearest folder that holds both. None of them changes when a campaign is moved or checked out elsewhere.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from runner import files
from runner.file_paths import follow, trail
from runner.problems import Problem, UserError
from runner.scenario.model import Scenario

# One that may be too long to hold gives its pieces whenever it is called.
Page = str | Callable[[], Iterable[str]]

_BLANK = "0" * 16
_SEAL = re.compile(r"battle-runner:(?P<text>[0-9a-f]{16}):(?P<name>[0-9a-f]{6}):(?P<path>[\w%./~-]*)")


def publish(folder: Path, pages: Mapping[str, Page], scenario: Scenario | None, *, force: bool) -> list[Path]:
    """Seal and write pages, given by file name. `scenario` is None for a page about a whole campaign."""
    texts = sealed(folder, pages, scenario, force=force)
    files.write(texts)
    return list(texts)


def sealed(
    folder: Path, pages: Mapping[str, Page], scenario: Scenario | None, *, force: bool
) -> dict[Path, files.Content]:
    """What `publish` would write."""
    texts: dict[Path, files.Content] = {
        folder / name: _Sealed(folder / name, page, scenario) for name, page in pages.items()
    }
    assert all(path.parent == folder for path in texts)
    if not force:
        _refuse_others(texts, scenario)
    return texts


def check(paths: Sequence[Path], scenario: Scenario | None, *, force: bool) -> None:
    """Refuse before long work what `publish` would refuse after it."""
    files.check(paths)
    if not force:
        _refuse_others(paths, scenario)


def _refuse_others(paths: Iterable[Path], scenario: Scenario | None) -> None:
    if problems := [problem for path in paths if (problem := _objection(path, scenario))]:
        raise UserError(*problems)


def is_own(path: Path, scenario: Scenario) -> bool:
    """Whether the file is there, and is this scenario's untouched output."""
    return path.is_file() and not _objection(path, scenario)


def seal(path: Path, page: str, scenario: Scenario | None) -> str:
    """The page with its seal, where a reader of that kind of file will not see it."""
    return "".join(_Sealed(path, page, scenario))


class _Sealed:
    """The pieces of a page, which can be gone through more than once."""

    def __init__(self, path: Path, page: Page, scenario: Scenario | None) -> None:
        self._page, self._suffix, self._mark = page, path.suffix, _blank_mark(path, scenario)
        self._mark = self._mark.replace(_BLANK, _hash(self), 1)

    def __iter__(self) -> Iterator[str]:
        last = ""
        for piece in [self._page] if isinstance(self._page, str) else self._page():
            if piece.strip():  # any space at the end goes with the last words, to be trimmed
                yield last
                last = ""
            last += piece
        yield _marked(last, self._mark, self._suffix)


def _blank_mark(path: Path, scenario: Scenario | None) -> str:
    source = trail(Path(scenario.source.path), path.parent) if scenario else ""
    # XML allows no `--` in a comment.
    written = quote(source, errors="surrogateescape").replace("--", "-%2D")
    return f"battle-runner:{_BLANK}:{_name(scenario)}:{written}"


def is_untouched(page: str) -> bool:
    return _read_seal(lambda: [page])[1]


def is_untouched_file(path: Path) -> bool:
    return _read_seal(partial(_lines, path))[1]


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from file


def _read_seal(lines: Callable[[], Iterable[str]]) -> tuple[re.Match[str] | None, bool]:
    """The last seal, and whether the text is still what it was made for."""
    marks = ((at, mark) for at, line in enumerate(lines()) if (mark := _last_seal(line)))
    last, mark = max(marks, key=lambda found: found[0], default=(0, None))
    if not mark:
        return None, False
    blanked = mark.string[: mark.start("text")] + _BLANK + mark.string[mark.end("text") :]
    return mark, _hash(blanked if at == last else line for at, line in enumerate(lines())) == mark["text"]


def was(sealed: str, original: str, suffix: str) -> bool:
    """Whether the last seal in a text was made for this original, a page of that kind of file."""
    mark = _last_seal(sealed)
    return bool(
        mark and _hash([_marked(original, mark[0].replace(mark["text"], _BLANK, 1), suffix)]) == mark["text"]
    )


def _last_seal(page: str) -> re.Match[str] | None:
    return [None, *_SEAL.finditer(page)][-1]


def _marked(page: str, mark: str, suffix: str) -> str:
    page = page.rstrip()
    match suffix:
        case ".json":
            return f'{page.removesuffix("}").rstrip()},\n  "seal": "{mark}"\n}}\n'
        case ".md":
            return f"{page}\n\n[//]: # ({mark})\n"
        case _:
            return f"{page}\n<!-- {mark} -->\n"


def _objection(path: Path, scenario: Scenario | None) -> Problem | None:
    if not path.is_file():
        return None
    mark, is_as_written = _read_seal(partial(_lines, path))
    if not mark:
        cause = "This file was not written by this command, or has been edited since."
    elif not is_as_written:
        cause = "This file has been edited since it was written."
    elif not _is_from(
        scenario, source := unquote(mark["path"], errors="surrogateescape"), mark["name"], path
    ):
        cause = f"This file came from another scenario, {source}."
    else:
        return None
    fix = "Nothing was written. Rename it, choose another folder with --out, or replace it with --force."
    return Problem(cause, fix, str(path))


def _is_from(scenario: Scenario | None, source: str, name: str, page: Path) -> bool:
    if not scenario:
        return not source
    file = Path(scenario.source.path)
    if found := follow(source, page.parent):
        return file.exists() and found.samefile(file)
    # The scenario has moved, or shares no folder with its reports. Then its names must do.
    same_file_name = PurePosixPath(source).name == file.name
    elsewhere = Path(source).is_file() and not Path(source).samefile(file)
    return same_file_name and name == _name(scenario) and not elsewhere


def _name(scenario: Scenario | None) -> str:
    return _hash([scenario.name if scenario else ""])[:6]


def _hash(pieces: Iterable[str]) -> str:
    """Of their text, whatever its line ends, and without any space at its end."""
    digest, held_back = sha256(), ""
    for piece in pieces:
        if words := piece.rstrip():
            digest.update((held_back + words).replace("\r\n", "\n").encode(errors="backslashreplace"))
            held_back = ""
        held_back += piece[len(words) :]
    return digest.hexdigest()[: len(_BLANK)]
