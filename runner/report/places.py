"""A battle place by place: where each entry is told, and who held what."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf

from runner.engine.log import events, marches
from runner.engine.result import Result
from runner.report.line import Line


@dataclass(frozen=True)
class PlaceTally:
    name: str
    holders: list[str | None]  # before round 1, then after each round
    taken: list[tuple[int, str]]  # each round in which it changed hands, and to which team
    fought_in: list[int]  # the rounds in which a blow was aimed at anyone there
    fallen: list[tuple[str, int]]  # by side

    @property
    def holder(self) -> str | None:
        return self.holders[-1]

    @property
    def fell_at_the_end(self) -> bool:
        """Whether the winners have it only because its holders had nobody left."""
        return self.holder != (self.taken[-1][1] if self.taken else self.holders[0])

    @property
    def changed_hands(self) -> bool:
        return self.holder != self.holders[0]


def locate(result: Result, log: list[Line]) -> None:
    """Gives each line its `place`."""
    refs, round_ = [unit.ref for unit in result.scenario.units], 0
    where = dict(zip(refs, result.musters[0].place, strict=True))
    latest: str | None = None
    for line in log:
        if line.round != round_:
            round_, latest = line.round, None
            where = dict(zip(refs, result.musters[round_ - 1].place, strict=True))
        match entry := line.entry:
            case marches.SetOut():
                where[entry.unit] = entry.to
            case events.Set(key="place"):
                where |= dict.fromkeys(entry.units, str(entry.value))
        if isinstance(entry, events.Happened):
            line.place = None if entry.trigger == "round" else entry.taken or latest
        elif line.follows:
            line.place = line.follows.place
        else:
            line.place = where[line.victim.ref] if line.actor and line.victim else entry.place or latest
        if isinstance(entry, events.Set) and entry.key in ("route", "orders") and entry.units and line.place:
            _tell_event_in(where[entry.units[0]], line)
        latest = line.place


def _tell_event_in(place: str, effect: Line) -> None:
    """An order is told where it is obeyed, so that nobody sets out before it is given."""
    line: Line | None = effect
    while line:
        line.place, line = place, line.follows


def in_order(result: Result, log: list[Line]) -> list[str]:
    """The places as the battle came to them, so that the gates go before the keep."""
    first = {line.place: line.round for line in reversed(log)}
    return sorted((place.name for place in result.scenario.places), key=lambda name: first.get(name, inf))


def by_place(
    places: list[str], log: list[Line], closing: bool = False, harm_apart: bool = False
) -> list[tuple[str | None, list[Line]]]:
    """What happened in no one place comes first, and a place before those that units left it for.

    With `closing`, the place of the last line comes as late as that allows. With `harm_apart`, an event's
    harm goes where it was suffered, and not under the event.
    """
    found: dict[str | None, list[Line]] = {None: []} | {place: [] for place in places}
    came_from = defaultdict(set)
    for line in log:
        is_apart = harm_apart and line.damage and not line.actor
        found[(is_apart and line.entry.place) or line.place].append(line)
        if isinstance(line.entry, marches.SetOut):
            came_from[line.entry.to].add(line.place)
    waiting = [place for place in found if found[place]]
    waiting.sort(key=lambda place: closing and place is not None and place == log[-1].place)
    order = []
    while waiting:
        ready = (place for place in waiting if not place or came_from[place].isdisjoint(waiting))
        waiting.remove(place := next(ready, waiting[0]))
        order.append((place, found[place]))
    return order


def tally_places(result: Result, log: list[Line]) -> list[PlaceTally]:
    places, names = in_order(result, log), [place.name for place in result.scenario.places]
    told = dict(by_place(places, log))
    return [
        PlaceTally(
            place,
            [muster.held_by[names.index(place)] for muster in result.musters],
            [(line.round, line.entry.team) for line in here if isinstance(line.entry, marches.Taken)],
            sorted({line.round for line in here if line.actor and hasattr(line.entry, "killed")}),
            _fallen(log, place),
        )
        for place in places
        for here in [told.get(place, [])]
    ]


def _fallen(log: list[Line], place: str) -> list[tuple[str, int]]:
    fallen: Counter[str] = Counter()
    for line in log:
        if line.killed and line.victim and not line.structure:
            fallen[line.victim.side] += line.killed * (
                place == (line.place if line.actor else line.entry.place)
            )
    return sorted((+fallen).items())
