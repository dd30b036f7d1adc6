"""What comes out of the engine: one battle in full, or the bare outcomes of many."""

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Annotated

from runner.declare import Key, Keywords, declared
from runner.dice.arrays import Bools, Ints
from runner.engine.log.data import EntryData, as_data
from runner.engine.log.entries import Entry
from runner.scenario.model import Scenario

# Raised only when a wrong rule is fixed, since that changes old battles.
RULES_VERSION = 2

DRAW = -1


class Ending(IntEnum):
    DESTROYED = 0
    ROUTED = 1
    RETREATED = 2
    HELD = 3
    EVENT = 4
    MUTUAL = 5
    STALEMATE = 6
    ROUND_LIMIT = 7
    TAKEN = 8
    DIVIDED = 9
    SURRENDERED = 10


class Fate(IntEnum):
    STANDING = 0
    ABSENT = 1  # never came, or had nobody in it; its creatures count as standing
    DOWN = 2  # at 0 hit points but not dead (`death_saves`); counts as fallen
    DESTROYED = 3
    ROUTED = 4
    RETREATED = 5
    SURRENDERED = 6  # or all who were left were caught


_Count = Annotated[int, Keywords(minimum=0)]


@declared(Key("What became of a unit. start = standing + fallen + fled + captured."))
@dataclass(frozen=True)
class UnitResult:
    side: Annotated[str, Key("Its side.")]
    name: Annotated[str, Key("Its name.")]
    start: Annotated[_Count, Key("Creatures at the start.")]
    standing: Annotated[
        _Count, Key("Creatures alive that neither fled nor were captured, with any that never arrived.")
    ]
    fallen: Annotated[_Count, Key("Creatures dead or down.")]
    fled: Annotated[_Count, Key("Creatures that routed or retreated.")]
    wounds: Annotated[_Count, Key("Hit points lost that have not yet killed anyone.")]
    fate: Annotated[
        str,
        Key(
            "`absent` is a unit that never arrived or had nobody; `down` is at 0 hit points but not dead.",
            enum=[fate.name.lower() for fate in Fate],
        ),
    ]
    team: Annotated[str, Key("Its team at the end.")]
    initiative: Annotated[int, Key("The total it rolled.")]
    uses_left: Annotated[
        dict[str, int], Key("By action, for those with `uses`; and by pool or level of slots.")
    ]
    wounded: Annotated[_Count, Key("The creatures that share its `wounds`, where more than one does.")] = 0
    captured: Annotated[_Count, Key("Creatures taken prisoner, where any were.")] = 0
    place: Annotated[str | None, Key("Where it was last, in a battle with places.")] = None


@dataclass(frozen=True)
class Muster:
    """Who is on the field, by unit. A unit that has not arrived, or has left, has 0 of both."""

    standing: tuple[int, ...]
    hit_points: tuple[int, ...]
    distance: tuple[int, ...] = ()
    # In a battle with places.
    place: tuple[str, ...] = ()  # where it is, or was last
    on_road: tuple[bool, ...] = ()  # into that place, and `distance` feet short of it
    held_by: tuple[str | None, ...] = ()  # a team, by place


@dataclass(frozen=True)
class Position:
    """What a unit suffers from, and what it has left."""

    conditions: dict[str, int]  # creatures
    left: dict[str, int]  # by pool
    ammunition: dict[str, int]  # for each creature, rounded up
    recharging: tuple[str, ...]
    legendary_resistance: int
    death_saves: tuple[int, int]  # successes and failures


@dataclass(frozen=True)
class Result:
    """Units are in the order of `scenario.units`, here and in each muster."""

    scenario: Scenario
    seed: int
    winner: str | None  # a team
    ending: str  # an Ending in lower case, or "stopped"
    rounds: int
    units: tuple[UnitResult, ...]
    entries: tuple[tuple[int, Entry], ...]  # each with its round
    musters: tuple[Muster, ...]  # before round 1, then after each round
    positions: tuple[Position, ...] = ()  # if it was stopped

    @cached_property
    def log(self) -> tuple[EntryData, ...]:
        """The entries as a record has them."""
        return tuple(as_data(round_, entry) for round_, entry in self.entries)


@dataclass(frozen=True)
class Outcomes:
    """A batch of battles. Arrays are by seed, or by unit and seed."""

    winner: Ints  # an index into `scenario.teams`, or DRAW
    ending: Ints
    rounds: Ints
    standing: Ints  # as in UnitResult; the fallen are the rest
    fled: Ints
    captured: Ints
    wounds: Ints
    fate: Ints
    team: Ints  # an index into `scenario.teams`
    left_in: Ints  # the round in which it last left the field, or 0
    went_down: Bools  # a hero has been at 0 hit points
    pools_left: dict[int, Ints]  # for each hero: by pool and seed
    holder: Ints  # by place: a team, or DRAW for nobody
    taken_in: Ints  # by place: the round in which it first changed hands, or 0
    turncoat: Bools  # it has left its side for that team

    @cached_property
    def alive(self) -> Ints:
        return self.standing + self.fled + self.captured

    def part(self, battles: slice) -> "Outcomes":
        arrays = {f.name: getattr(self, f.name)[..., battles] for f in fields(self) if f.name != "pools_left"}
        return Outcomes(
            **arrays, pools_left={hero: left[:, battles] for hero, left in self.pools_left.items()}
        )
