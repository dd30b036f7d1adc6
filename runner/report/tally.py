"""What a battle cost each side, and what became of each unit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from runner.engine.log import events
from runner.engine.log.data import EntryData, as_data
from runner.engine.result import Result, UnitResult
from runner.report import spoken
from runner.scenario.model import Scenario, Side, Unit, UnitRef


class Battle(Protocol):
    """One just fought, or one read from a record."""

    @property
    def scenario(self) -> Scenario: ...
    @property
    def winner(self) -> str | None: ...
    @property
    def ending(self) -> str: ...
    @property
    def rounds(self) -> int: ...
    @property
    def units(self) -> Sequence[UnitResult]: ...
    @property
    def log(self) -> Sequence[EntryData]: ...


@dataclass(frozen=True)
class UnitTally:
    unit: Unit
    end: UnitResult
    left_in: int | None  # the round in which it last left the field
    turned_in: int | None = None  # the round in which it changed to the team that it ended in
    turncoat: bool = False  # it did so, and its side as a whole did not
    so_far: bool = False  # the battle was stopped before its end

    @property
    def appeared(self) -> bool:
        return self.end.fate != "absent"

    @property
    def hp_left(self) -> int:
        """Of a lone creature."""
        return self.unit.hp - self.end.wounds


@dataclass(frozen=True)
class SideTally:
    """Its figures are of creatures who came to the field: not structures, nor units that never arrived."""

    side: Side
    units: tuple[UnitTally, ...]
    troops: tuple[UnitTally, ...]
    start: int
    standing: int
    fallen: int
    fled: int
    captured: int
    won: bool

    @property
    def name(self) -> str:
        return self.side.name

    @property
    def loyal(self) -> "SideTally":
        """The side without its turncoats."""
        return _side(self.side, tuple(each for each in self.units if not each.turncoat), self.won)

    @property
    def turncoats(self) -> list[UnitTally]:
        return [each for each in self.troops if each.turncoat]

    @property
    def joined(self) -> UnitTally | None:
        """If the whole side changed its team, the last unit to do so."""
        turned = (each for each in self.troops if each.turned_in and not each.turncoat)
        return max(turned, key=lambda each: each.turned_in or 0, default=None)

    @property
    def fallen_names(self) -> list[str]:
        """Its lone creatures who died, who are worth naming."""
        return [
            each.unit.name for each in self.troops if each.end.start == 1 and each.end.fate == "destroyed"
        ]

    @property
    def down_names(self) -> list[str]:
        return [each.unit.name for each in self.troops if each.end.fate == "down"]


@dataclass(frozen=True)
class Tally:
    winner: str | None
    ending: str
    rounds: int
    sides: tuple[SideTally, ...]  # the winners first
    last_word: str  # what the event that decided the battle said
    by_change_of_sides: bool  # that event left nobody with an enemy
    place_taken: str  # the place that decided it

    @property
    def allies(self) -> list[str]:
        return [side.name for side in self.sides if side.won and side.loyal.start]

    @property
    def losers(self) -> list[str]:
        """The beaten sides, and any beaten team that had only turncoats."""
        beaten = [each for each in self._beaten if not each.turncoat]
        teams = {each.end.team for each in beaten}
        rebels = [each.end.team for each in self._beaten if each.end.team not in teams]
        return list(dict.fromkeys([each.unit.side for each in beaten] + rebels))

    @property
    def unbroken(self) -> list[str]:
        """The gates and walls that still stand, which may be why nobody could win."""
        works = (each for side in self.sides for each in side.units if each.unit.structure)
        return [each.unit.name for each in works if each.end.fate == "standing" and not each.unit.actions]

    @property
    def losers_fled(self) -> bool:
        return any(each.end.fled for each in self._beaten)

    @property
    def losers_captured(self) -> bool:
        return any(each.end.captured for each in self._beaten)

    @property
    def _beaten(self) -> list[UnitTally]:
        return [each for side in self.sides for each in side.troops if each.end.team != self.winner]


def labels(units: Sequence[UnitResult]) -> dict[UnitRef, str]:
    """A unit's name, with its side's if it could be taken for another that was there."""
    present = Counter(unit.name for unit in units if unit.fate != "absent")
    return {
        UnitRef(unit.side, unit.name): unit.name
        + (f" ({unit.side})" if present[unit.name] > (unit.fate != "absent") else "")
        for unit in units
    }


def _entries(battle: Battle, *kinds: str) -> Iterator[EntryData]:
    """Without making `Result.log`, which doubles the memory that a long battle takes."""
    if isinstance(battle, Result):
        return (as_data(round_, entry) for round_, entry in battle.entries if entry.kind in kinds)
    return (entry for entry in battle.log if entry.get("kind") in kinds)


def tally(battle: Battle) -> Tally:
    end = {UnitRef(unit.side, unit.name): unit for unit in battle.units}
    leavings = _entries(battle, "leave")
    left = {(entry.get("side"), entry.get("unit")): entry.get("round") for entry in leavings}

    turned = _changes_of_team(battle)

    def side_tally(side: Side) -> SideTally:
        gone_over = _turncoats(side, {unit.ref: end[unit.ref].team for unit in side.units})
        units = tuple(
            UnitTally(
                unit,
                end[unit.ref],
                left.get(unit.ref),
                turned.get(unit.ref) if end[unit.ref].team != side.team else None,
                unit.ref in gone_over,
                battle.ending == "stopped",
            )
            for unit in side.units
        )
        loyal = [each for each in units if not each.turncoat]
        troops = [each for each in loyal if each.appeared and not each.unit.structure]
        return _side(
            side, units, bool(loyal) and all(each.end.team == battle.winner for each in troops or loyal)
        )

    in_order = tuple(sorted(map(side_tally, battle.scenario.sides), key=lambda side: not side.won))
    return Tally(
        battle.winner, battle.ending, battle.rounds, in_order, *_deciding_event(battle), _place_taken(battle)
    )


def _place_taken(battle: Battle) -> str:
    objectives = {place for side in battle.scenario.sides for place in (side.must_take, side.must_hold)}
    taken = [entry["place"] for entry in _entries(battle, "taken") if entry["place"] in objectives]
    return spoken.of_place(taken[-1]) if taken and battle.ending == "taken" else ""


def _changes_of_team(battle: Battle) -> dict[UnitRef, int]:
    """The round in which each unit's team last changed."""
    changes, rounds = list(filter(_sets_team, _entries(battle, "event_set"))), {}
    for side in battle.scenario.sides if changes else ():
        for unit in side.units:
            team, named = side.team, {"side": unit.side, "unit": unit.name}
            for entry in changes:
                if named in entry["units"] and entry.get("value") != team:
                    team, rounds[unit.ref] = entry.get("value", team), entry.get("round", 0)
    return rounds


def _sets_team(entry: EntryData) -> bool:
    return (
        entry.get("kind") == "event_set"
        and entry.get("key") == "team"
        and isinstance(entry.get("units"), list)
    )


def _turncoats(side: Side, teams: dict[UnitRef, str]) -> set[UnitRef]:
    """Those who have left the side. It has none if all its creatures went to one team."""
    theirs = {teams[unit.ref] for unit in side.units if unit.count and not unit.structure}
    whole = len(theirs) == 1 and side.team not in theirs
    return set() if whole else {unit.ref for unit in side.units if teams[unit.ref] != side.team}


def _deciding_event(battle: Battle) -> tuple[str, bool]:
    """Its words, and whether it was a change of sides."""
    said, found = "", ("", False)
    for entry in _entries(battle, "event", "event_win", "event_set") if battle.ending == "event" else ():
        if entry.get("kind") == "event":
            said = str(entry.get("say", ""))
        elif entry.get("kind") == "event_win" or _sets_team(entry):
            found = said, _sets_team(entry)
    return found


def _side(side: Side, units: tuple[UnitTally, ...], won: bool) -> SideTally:
    troops = tuple(unit for unit in units if unit.appeared and not unit.unit.structure)
    ends = [unit.end for unit in troops]
    return SideTally(
        side,
        units,
        troops,
        start=sum(end.start for end in ends),
        standing=sum(end.standing for end in ends),
        fallen=sum(end.fallen for end in ends),
        fled=sum(end.fled for end in ends),
        captured=sum(end.captured for end in ends),
        won=won,
    )


def teams_by_round(result: Result) -> Iterator[dict[UnitRef, str]]:
    """Each unit's team, before round 1 and then after each round."""
    teams = {unit.ref: side.team for side in result.scenario.sides for unit in side.units}
    changes = [
        (at, each) for at, each in result.entries if isinstance(each, events.Set) and each.key == "team"
    ]
    for number in range(len(result.musters)):
        teams = teams | {unit: str(each.value) for at, each in changes if at == number for unit in each.units}
        yield teams


def by_round(result: Result, figure: str) -> dict[str, list[int]]:
    """Each side's `standing` or `hit_points` on the field, before round 1 and then after each round.

    A turncoat is left out from the round in which it goes over.
    """
    scenario = result.scenario
    totals: dict[str, list[int]] = {side.name: [] for side in scenario.sides}
    for muster, teams in zip(result.musters, teams_by_round(result), strict=True):
        figures = dict(zip(teams, getattr(muster, figure), strict=True))
        for side in scenario.sides:
            gone = _turncoats(side, teams) if scenario.teams_change else set()
            own = (unit.ref for unit in side.units if not unit.structure)
            totals[side.name].append(sum(figures[unit] for unit in own if unit not in gone))
    return totals
