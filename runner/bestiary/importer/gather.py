"""From files and folders to creatures, carrying on past any stat block that cannot be used."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from runner import limits
from runner.bestiary.book import built_in
from runner.bestiary.importer import forms
from runner.bestiary.importer.block import PARENT_KEYS, Found, Unread, Unusable, text
from runner.bestiary.importer.convert import convert
from runner.bestiary.importer.forms.fivetools import Shelf
from runner.bestiary.importer.lineage import Lineage, parents
from runner.bestiary.names import Data, Words, words
from runner.bestiary.writing import as_item
from runner.problems import Problem, UserError
from runner.reading import document
from runner.reading.words import natural, quote
from runner.rules.editions import USUAL, Edition

STANDARD_INPUT = Path("-")
TOO_LARGE = Problem(
    f"The bestiary would have more than {limits.FILE_BYTES:,} bytes or {limits.CREATURES:,} creatures.",
    "Import them a file or a folder at a time, each with its own --out.",
)

_SUFFIXES = (".md", ".markdown", ".txt", ".json")
_SAMPLE = 40
_DISPLAY_KEYS = {
    *PARENT_KEYS,
    "layout",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "dice",
    "render",
    "image",
}


@dataclass
class Imported:
    creatures: list[Data] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    from_srd: set[Edition] = field(default_factory=set)  # whose figures it has, which ask for credit


def gather(
    paths: Sequence[Path], progress: Callable[[int, int], None] = lambda done, total: None
) -> Imported:
    imported = Imported()
    blocks: list[Found] = []
    unread = list(_find(paths, imported.skipped))
    _check_size(unread)
    for item in (block.read() for block in unread):
        if isinstance(item, Problem):
            imported.skipped.append(item)
        elif not item.block.keys() <= _DISPLAY_KEYS or not parents(item.block):
            blocks.append(item)
        else:
            cause = f"This only shows {quote(parents(item.block)[0])}, and defines no creature."
            imported.skipped.append(Problem(cause, "", *item.place))
    lineage = Lineage(blocks)
    done: dict[Words, Found] = {}
    for at, found in enumerate(blocks):
        progress(at, len(blocks))
        name = text(found.block.get("name")) or "".join(parents(found.block)[:1])
        try:
            if first := done.get(words(name)):
                raise Unusable(f"A creature of this name was already taken from {first.place.file}.")
            block, base = lineage.inherited(found)
            creature, warnings = convert(block | {"name": name}, base)
        except Unusable as reason:
            imported.skipped.append(Problem(f"{name[:80]}: {reason}", "", *found.place))
            continue
        done[words(name)] = found
        imported.creatures.append(creature)
        imported.warnings += [Problem(f"{name}: {warning}", "", *found.place) for warning in warnings]
        if found.from_srd or (base and not built_in("troops").find(base["name"])):
            imported.from_srd.add(base.get("edition", USUAL))
    imported.creatures.sort(key=lambda creature: natural(creature["name"]))
    return imported


def _check_size(unread: list[Unread]) -> None:
    """Judged from an even sample, so that an import that is plainly too large is refused before the work."""
    distinct = list({words(block.name): block for block in unread}.values())
    if len(distinct) < _SAMPLE * 5:
        return
    sample = distinct[:: len(distinct) // _SAMPLE]
    sizes = []
    for found in (block.read() for block in sample):
        with suppress(Unusable):
            if isinstance(found, Found):
                sizes.append(len(as_item(convert(found.block, {})[0]).encode()))
    scale = len(distinct) / len(sample)
    # The largest is left out, since one giant would stand for many.
    if (
        sum(sorted(sizes)[:-1]) * scale > limits.FILE_BYTES * 1.1
        or len(sizes) * scale > limits.CREATURES * 1.1
    ):
        raise UserError(TOO_LARGE)


def _find(paths: Sequence[Path], skipped: list[Problem]) -> Iterator[Unread]:
    seen: set[str] = set()
    shelf = Shelf()
    for path in paths:
        unreadable: list[OSError] = []
        files = _files_in(path, unreadable) if os.path.isdir(path) else [path]  # noqa: PTH112
        fresh = {real: file for file in files if (real := os.path.realpath(file)) not in seen}
        seen |= fresh.keys()
        known = len(skipped), len(shelf)
        blocks = [block for file in fresh.values() for block in _find_in(file, skipped, shelf)]
        yield from blocks
        if not blocks and (len(skipped), len(shelf)) == known and len(fresh) == len(files):
            skipped.append(Problem("There is no stat block here.", forms.EXPECTED, _shown(path)))
        skipped += (Problem(f"This folder cannot be read: {e.strerror}.", "", e.filename) for e in unreadable)


def _files_in(folder: Path, unreadable: list[OSError]) -> list[Path]:
    """Hidden folders hold Obsidian's settings and its bin."""
    files: list[Path] = []
    for root, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += (Path(root, name) for name in sorted(names) if not name.startswith("."))
    return [file for file in files if file.suffix.lower() in _SUFFIXES and file.is_file()]


def _find_in(path: Path, skipped: list[Problem], shelf: Shelf) -> list[Unread]:
    try:
        if path != STANDARD_INPUT:
            content = document.read_bytes(path, most=limits.IMPORT_BYTES)
        elif len(content := sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)) > limits.IMPORT_BYTES:
            raise UserError(Problem(f"This is larger than {limits.IMPORT_BYTES:,} bytes.", "", _shown(path)))
        source = document.decode(content, _shown(path))
    except UserError as error:
        skipped += error.problems
        return []
    return forms.find(source, _shown(path), "Unnamed" if path == STANDARD_INPUT else path.stem, shelf)


def _shown(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)
