"""What building any part of a scenario needs to know about the rest."""

from dataclasses import dataclass
from typing import Any

from runner.reading.conform import missing
from runner.reading.findings import Findings
from runner.reading.schemas import schema, types
from runner.reading.tree import NONE, Map, Place
from runner.scenario.roster import Roster


@dataclass(frozen=True)
class Context:
    findings: Findings
    roster: Roster
    max_rounds: int
    teams: dict[str, str]  # by side
    turncoats: bool  # whether any event changes a team

    def check_round(self, number: int, key: str, place: Place) -> None:
        if number > self.max_rounds:
            cause = f"`{key}` is round {number:,}, but the battle stops after round {self.max_rounds:,}."
            self.findings.add(place, cause, "Make it earlier, or raise `rules.max_rounds`.")


def given(data: Map, pointer: str, findings: Findings) -> Map:
    """A mapping without the keys that say `none`, checked for required keys that a what-if never gave."""
    of, kept = schema("scenario", pointer), Map(data.place)
    for key in data.written():
        if data.get(key) != NONE or "null" not in types(of["properties"][key]):
            kept.take(key, data)
    for key in of.get("required", ()):
        if not kept.has(key):
            findings.add(data.place, *missing(of, key))
    return kept


def percent(text: Any) -> int:
    return int(text.removesuffix("%"))
