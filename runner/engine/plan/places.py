"""The places of a battle and the ways between them. Places are numbered in the order of `scenario.places`."""

import numpy as np

from runner.dice.arrays import Bools, Ints, bools, ints, looked_up
from runner.engine.batch.fields import Figure
from runner.engine.plan.units import UnitTable
from runner.scenario.model import Scenario, Unit

NOBODY = -1
NO_WAY = 2**29  # feet: further than any road or march, and twice it fits in 32 bits


class PlaceTable:
    """A scenario with no `places` has one, which has no name. Square arrays are by place and place."""

    def __init__(self, scenario: Scenario, units: UnitTable) -> None:
        self._scenario, self._units = scenario, units
        self.names = [place.name for place in scenario.places]
        self.used, count = bool(self.names), max(len(self.names), 1)
        self.road = np.full((count, count), NO_WAY)
        for here, place in enumerate(scenario.places):
            for name, feet in place.next_to:
                self.road[here, self.number(name)] = feet
        self._between = np.where(np.eye(count, dtype=np.bool), -1, self.road).astype(np.int32)
        self.feet, self.next_step = _shortest_ways(self.road)
        self.region = (self.feet < NO_WAY).argmax(axis=0)  # the first of the places that it is joined to
        self.frontage = ints(place.frontage or 0 for place in scenario.places) if self.used else ints([0])

        self._start = ints(self.number(unit.place) for unit in units.all)
        self._team = ints(scenario.teams.index(side.team) for side in scenario.sides for _ in side.units)
        self.is_wall = Figure(bools(unit.structure and not unit.actions for unit in units.all))
        self.wall = ints(map(self._wall_of, range(count)))  # the one that shelters those who come there
        self.from_inside = self._from_inside()
        self.first_holder = self._first_holders()
        self.worth_taking = any(side.must_take or side.must_hold for side in scenario.sides) or any(
            event.when and event.when.taken for event in scenario.events
        )
        self.must_be_held = np.zeros((len(scenario.teams), count), np.bool)  # by team and place
        for side in scenario.sides:
            self.must_be_held[scenario.teams.index(side.team), self.number(side.must_hold)] |= bool(
                side.must_hold
            )
        objective = (side.must_take for side in scenario.sides for _ in side.units)
        self.objective = Figure(ints(self.number(place) + 1 if place else 0 for place in objective))  # or 0

    def __len__(self) -> int:
        return len(self.road)

    def between(self, here: Ints, there: Ints) -> Ints:
        """The feet of `road`, or −1 within one place."""
        return looked_up(self._between, here * len(self) + there)

    def number(self, name: str | None) -> int:
        return self.names.index(name) if name else 0

    def _wall_of(self, place: int) -> int:
        sheltering = {unit.behind for unit in self._units.all}
        here = np.flatnonzero(self.is_wall.values & (self._start == place) & (self._units.count > 0)).tolist()
        return int(min(here, key=lambda wall: self._units.all[wall].ref not in sheltering, default=NOBODY))

    def _from_inside(self) -> Bools:
        """Whether the way from one place comes to another on the inner side of its wall.

        Outside is wherever the wall's enemies start, or can get to without passing a wall of its team.
        """
        inside = np.zeros(self.road.shape, np.bool)
        for team in set(self._team[self.wall[self.wall != NOBODY]].tolist()):
            walled = (self.wall != NOBODY) & (self._team[self.wall] == team)
            outside = np.isin(np.arange(len(self)), self._start[self._team != team]) & ~walled
            for _ in self.names:
                outside |= (self.road[outside] < NO_WAY).any(axis=0) & ~walled
            inside[:, walled] = ~outside[:, None]
        return inside

    def _first_holders(self) -> Ints:
        """An empty place belongs with the nearest that is held."""
        holders = ints(map(self._occupier, range(len(self))))
        held = np.flatnonzero(holders != NOBODY)
        occupied = self._start[~self._units.late.values & (self._units.count > 0)]
        for place in np.setdiff1d(np.flatnonzero(holders == NOBODY), occupied) if held.size else ():
            feet = self.feet[place, held]
            holders[place] = _only(holders[held[(feet == feet.min()) & (feet < NO_WAY)]].tolist())
        return holders

    def _occupier(self, place: int) -> int:
        """Of several, the team that must hold it, has its wall, is told to hold, or is nearest."""
        scenario = self._scenario
        if self.used and (named := scenario.places[place].held_by):
            return scenario.teams.index(named)
        here = [
            n
            for n, unit in enumerate(self._units.all)
            if self._start[n] == place and unit.count and unit.arrives is None
        ]
        must_hold = {
            side.name for side in scenario.sides if side.must_hold and self.number(side.must_hold) == place
        }

        def claim(unit: Unit) -> tuple[int, ...]:
            wall = unit.structure and not unit.actions
            return unit.side in must_hold, wall, unit.orders == "hold", -(unit.distance or 0)

        claims = {number: claim(self._units.all[number]) for number in here}
        return _only([self._team[number] for number in here if claims[number] == max(claims.values())])


def _only(teams: list[int]) -> int:
    return teams[0] if len(set(teams)) == 1 else NOBODY


def _shortest_ways(road: Ints) -> tuple[Ints, Ints]:
    """The feet between any two places, and the neighbour to make for first (Floyd–Warshall)."""
    feet, first = road.copy(), np.tile(np.arange(len(road)), (len(road), 1))
    np.fill_diagonal(feet, 0)
    for via in range(len(road)):
        through = feet[:, via, None] + feet[via]
        first = np.where(through < feet, first[:, via, None], first)
        feet = np.minimum(through, feet)
    return feet, first
