"""What a command calls its files, and the command that makes them again."""

import os
import re
import shlex
import unicodedata
from pathlib import Path

from runner.scenario.dump import fingerprint
from runner.scenario.model import Source

_LONGEST_SLUG = 40


def stem(source: Source, kind: str) -> str:
    """`ford-seed-7` for the kind `seed-7`. A what-if has its own name, such as `ford-no-mages-seed-7`."""
    parts = [Path(source.path).stem or "battle"]
    if source.variant is not None:
        parts.append(_variant_slug(source.variant, source.variants))
    if source.settings:
        parts.append(f"set-{fingerprint(list(source.settings))[:6]}")
    return "-".join([*parts, kind])


def command(verb: str, source: Source, *options: str | int) -> str:
    """A command line that reads the scenario as `source` did, from the current folder."""
    path = relative(Path(source.path or "FILE"), Path())
    words = ["battle", verb, f"./{path}" if path.startswith("-") else path, *map(str, options)]
    if source.variant is not None:
        words += ["--variant", source.variant]
    for setting in source.settings:
        words += ["--set", setting]
    return " ".join(map(_quoted, words))


def page_of(record: Path) -> Path:
    """The report beside a record, or the record itself if it has none."""
    report = record.with_suffix(".md")
    return report if report.is_file() else record


def relative(file: Path, folder: Path) -> str:
    """The way from a folder to a file, with forward slashes."""
    try:
        return Path(os.path.relpath(located(file), folder.resolve())).as_posix()
    except ValueError:  # Windows has no way from one drive to another
        return file.name


def located(file: Path) -> Path:
    """Its full path. A link keeps its own name, which is the one that its reports carry."""
    return file.parent.resolve() / file.name


def _variant_slug(variant: str, variants: tuple[str, ...]) -> str:
    slug = _slug(variant)
    if slug and all(_slug(other) != slug for other in variants if other != variant):
        return slug
    return f"{slug or 'variant'}-{fingerprint(variant)[:6]}"


def _slug(name: str) -> str:
    """Letters, digits and hyphens alone, so that no name can lead out of the folder."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower().replace("'", ""))
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-")


def _quoted(word: str) -> str:
    """Double quotes where they are enough, as Windows's shells read those too."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'
