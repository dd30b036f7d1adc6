"""Building the places of a battle, and checking what names them."""

from dataclasses import replace

from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Map, Place
from runner.scenario.fields import given, read_fields
from runner.scenario.model import Location, Scenario, Unit
from runner.scenario.roster import Named, Roster
from runner.scenario.teams import team_called, unknown_team


class Locations:
    def __init__(self, scenario: Map, teams: dict[str, str], findings: Findings) -> None:
        self._findings, self._teams = findings, teams
        self._written: dict[str, Map] = {}
        listed = scenario.get("places", ())
        # Where a name itself was faulty, a name that is not found may be no mistake.
        self._complete = scenario.is_whole("places") and all("name" in data for data in listed)
        for data in (data for data in listed if "name" in data):
            if self._written.setdefault(words.same(data["name"]), data) is not data:
                cause = f"There are two places called '{data['name']}'."
                findings.add(data.at("name"), cause, "Give this one a `name` of its own.")
        self._roads: dict[str, dict[str, int]] = {data["name"]: {} for data in self._written.values()}
        for data in self._written.values():
            self._add_roads(data)

    @property
    def names(self) -> tuple[tuple[str, ...], bool]:
        """And whether they are all known."""
        return tuple(self._roads), self._complete

    def named(self, name: str, at: Place) -> str | None:
        """The place's own spelling. None after a problem."""
        if found := self._written.get(words.same(name)):
            return str(found["name"])
        if self._complete:
            fix = (
                words.suggest(name, self._roads) if self._roads else "List it under the scenario's `places`."
            )
            self._findings.add(at, f"There is no place called {words.quote(name)}.", fix)
        return None

    def build(self) -> tuple[Location, ...]:
        return tuple(
            sorted(map(self._location, self._written.values()), key=lambda each: words.natural(each.name))
        )

    def check(self, scenario: Scenario, roster: Roster) -> None:
        for unit in scenario.units if self._roads and self._complete else ():
            if data := roster.data.get(Named(*unit.ref)):
                self._check_unit(unit, data)

    def _add_roads(self, data: Map) -> None:
        here, roads = data["name"], data.get("next_to", Map(data.place))
        for name, feet in roads.items():
            there = self.named(str(name), roads.at(name))
            if there == here:
                self._findings.add(roads.at(name), f"'{here}' cannot be next to itself.", "Remove it.")
            elif there and (before := self._roads[here].setdefault(there, feet)) != feet:
                cause = (
                    f"The way between '{here}' and '{there}' is given as both {before:,} and {feet:,} feet."
                )
                self._findings.add(roads.at(name), cause, "Give it once: it goes both ways.")
            elif there:
                self._roads[there][here] = feet

    def _location(self, written: Map) -> Location:
        of = schema("scenario", "$defs/place")
        data = given(written, of, self._findings)
        location = Location(**read_fields(Location, data, of, self._findings, "next_to"))
        team = location.held_by and team_called(location.held_by, self._teams)
        if location.held_by and not team:
            self._findings.add(data.at("held_by"), *unknown_team(location.held_by, self._teams))
        roads = sorted(self._roads[location.name].items(), key=lambda road: words.natural(road[0]))
        return replace(location, next_to=tuple(roads), held_by=team)

    def _check_unit(self, unit: Unit, data: Map) -> None:
        add = self._findings.add
        if not unit.place:
            if not data.has("place") or data.get("place") == "none":
                add(
                    data.place,
                    f"'{unit.name}' is in none of the `places`.",
                    "Give it, or its side, a `place`.",
                )
            return
        within_reach = self._joined_to(unit.place)
        for key, goals in (("route", unit.route), ("falls_back_to", filter(None, [unit.falls_back_to]))):
            for goal in goals:
                if goal not in within_reach:
                    cause = f"There is no way for '{unit.name}' from '{unit.place}' to '{goal}'."
                    add(data.at(key), cause, "Join them with `next_to`.")
                elif not unit.speed:
                    cause = f"'{unit.name}' has no speed, so it could never reach '{goal}'."
                    add(data.at(key), cause, "Give it a `speed`. To keep it where it is, use `orders: hold`.")

    def _joined_to(self, start: str) -> list[str]:
        found = [start]
        for place in found:
            found += [other for other in self._roads[place] if other not in found]
        return found
