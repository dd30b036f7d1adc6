"""What building any part of a scenario needs to know about the rest."""

from collections.abc import Hashable
from dataclasses import dataclass

from runner.reading.findings import Findings
from runner.reading.tree import Place
from runner.scenario.locations import Locations
from runner.scenario.roster import Roster


@dataclass(frozen=True)
class Context:
    findings: Findings
    roster: Roster
    max_rounds: int
    teams: dict[str, str]  # by side
    teams_change: bool  # whether any event changes a team
    places: Locations

    @property
    def circumstances(self) -> tuple[Hashable, ...]:
        """All of it that building a unit depends on."""
        names = tuple(self.roster.data), self.roster.complete, self.places.names
        return *names, self.max_rounds, tuple(self.teams.items()), self.teams_change

    def check_round(self, number: int, key: str, place: Place) -> None:
        if number > self.max_rounds:
            cause = f"`{key}` is round {number:,}, but the battle stops after round {self.max_rounds:,}."
            self.findings.add(place, cause, "Make it earlier, or raise `rules.max_rounds`.")
