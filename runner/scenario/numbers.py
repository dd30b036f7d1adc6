"""Reading the number at a path, for `battle balance` to vary."""

import re
from typing import NamedTuple

from runner import limits
from runner.reading import words
from runner.reading.tree import NONE, Place
from runner.scenario import paths
from runner.scenario.settings import Editor

# Keys that take dice can be varied while they hold a flat number.
_FLAT = {"dice": (0, limits.ROLL), "damage": (0, limits.ROLL), "arrival": (1, limits.ROUNDS)}


class Number(NamedTuple):
    value: int
    lowest: int
    highest: int
    suffix: str = ""  # "%" for a percentage, which a setting needs after the number


def read(editor: Editor, path: str) -> Number:
    """A number that is neither given nor has a default, such as `frontage`, starts at a typical value."""
    place, findings = Place(f"--vary {words.quote(path)}"), editor.findings
    start = editor.start(words.clean(path), place)
    spot = start and paths.descend(*start, place, findings)
    findings.raise_any()
    if spot and spot.key:
        part = spot.schema["properties"][spot.key]
        value = spot.holder.get(spot.key, NONE)
        if value == NONE or (spot.key, value) == ("arrives", "event"):
            value = part.get("default", part.get("examples", [""])[0])
        bounds = (part["minimum"], part["maximum"]) if "maximum" in part else _FLAT.get(part.get("format"))
        if bounds and (number := re.fullmatch(r"(-?[0-9]+)(%?)", str(value))):
            lowest, highest = bounds
            return Number(int(number[1]), lowest, highest, number[2])
    raise findings.stop(place, "This is not a whole number.", "Vary one such as Orcs.count or Orcs.ac.")
