"""From a file on disk to tidy, valid data."""

import json
import os
import re
from pathlib import Path
from typing import Any

from runner import limits
from runner.problems import Problem, UserError
from runner.reading import words
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import FAULTY, Map, Place

FORMAT = 1


def read_bytes(path: Path, named_at: Place | None = None, most: int = limits.FILE_BYTES) -> bytes:
    """`named_at` is where another file refers to this one."""
    subject, place = (f"'{path}'", named_at) if named_at else ("This file", Place(str(path)))
    try:
        with path.open("rb") as stream:
            data = stream.read(most + 1)
    except FileNotFoundError:
        raise UserError(Problem(f"{subject} does not exist.", _near_file(path), *place)) from None
    except (OSError, ValueError) as error:
        reason = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", error)  # noqa: PTH112
        raise UserError(Problem(f"{subject} cannot be read: {reason}.", "", *place)) from None
    if len(data) > most:
        raise UserError(Problem(f"{subject} is larger than {most:,} bytes.", "Make it smaller.", *place))
    return data


def decode(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"This line has a byte ({error.object[error.start]:#x}) that is not Unicode text."
        raise UserError(Problem(cause, "Save the file as UTF-8.", file, line)) from None


def conform_file(data: Any, kind: str, file: str, findings: Findings) -> Map:
    """Like `conform`, for all that a file holds."""
    start = getattr(data, "place", Place(file))
    if not data or not isinstance(data, dict):
        cause = f"This is not a {kind}: it has no keys." if data else "This file is empty."
        raise findings.stop(start, cause, "`battle new FILE` writes an example." * (kind == "scenario"))
    for key, value in data.items():
        # Checked first, since a newer format's keys would each be reported as a mistake.
        if words.fold(key) == "format" and str(value).isdecimal() and float(value) > FORMAT:
            place = data.at(key) if isinstance(data, Map) else start
            cause = f"This {kind} is in format {str(value)[:20]}, from a newer version of Battle Runner."
            raise findings.stop(place, cause, "Upgrade to read it.")
    conformed: Map = conform(data, schema(kind), start, findings)
    if conformed is FAULTY:
        findings.raise_any()
    return conformed


def _near_file(path: Path) -> str:
    unlike = {".md", ".svg", ".kept"} - {path.suffix}  # they lie beside every record
    alike = (
        other.name
        for other in path.parent.glob("*")
        if other.suffix not in unlike and words.nearest(_title(path), [_title(other)], 0.75)
    )
    near = words.nearest(path.name if path.suffix else f"{path.name}.yaml", alike, 0.7)
    return f"Did you mean '{path.with_name(near)}'?" if near else "Check its name and its folder."


def _title(path: Path) -> str:
    """Without the ending that every record has, which would make them all look alike."""
    return re.sub(r"-seed-[0-9]+$", "", path.stem)
