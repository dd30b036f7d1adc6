"""Who is in the battle, and which of them a name means."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.tree import Place
from runner.scenario.model import UnitRef, Units

WHOLE_SIDE = "*"


class Named(NamedTuple):
    """A unit or a whole side. Written as `Side/Unit` or `Side/*`, it can mean nothing else."""

    side: str
    unit: str | None = None

    def __str__(self) -> str:
        return f"{self.side}/{self.unit or WHOLE_SIDE}"


def in_order(units: Iterable[UnitRef]) -> Units:
    return tuple(sorted(set(units), key=lambda unit: (words.natural(unit.side), words.natural(unit.name))))


class Roster:
    def __init__(self, sides: Iterable[Mapping[str, Any]], findings: Findings, where: str = "") -> None:
        self.findings, self._where = findings, where
        self.data: dict[Named, Any] = {}
        self.duplicates: list[tuple[Named, Any]] = []  # those whose name was already taken
        # Where a name itself was faulty, a name that is not found may be no mistake.
        self.complete = bool(sides) and not getattr(sides, "faulty", False)
        self._full: dict[str, Named] = {}
        self._short: dict[str, list[Named]] = {}
        self._members: dict[str, list[Named]] = {}
        self._in_order: dict[str, Units] = {}
        for side in sides:
            if "name" not in side or not self._enter(Named(side["name"]), side):
                self.complete = False
                continue
            units, members = side.get("units", ()), []
            self.complete &= "units" in side and not getattr(units, "faulty", False)
            for unit in units:
                self.complete &= "name" in unit
                if "name" in unit and self._enter(named := Named(side["name"], unit["name"]), unit):
                    members.append(named)
            self._members[side["name"]] = members

    def _enter(self, named: Named, data: Any) -> bool:
        if (key := _key(str(named))) in self._full:
            self.duplicates.append((named, data))
            return False
        self.data[named], self._full[key] = data, named
        self._short.setdefault(_key(named.unit or named.side), []).append(named)
        return True

    def meanings(self, name: str) -> list[Named]:
        full = self._full.get(_key(name))
        return [full] if full else self._short.get(_key(name), [])

    def members(self, named: Named) -> Units:
        if named.unit:
            return (UnitRef(named.side, named.unit),)
        if named.side not in self._in_order:
            self._in_order[named.side] = in_order(self.members(one)[0] for one in self._members[named.side])
        return self._in_order[named.side]

    def agree(self, meanings: list[Named]) -> bool:
        """Whether they come to the same units, as a side and its only unit do."""
        return len(meanings) == 1 or len({self.members(named) for named in meanings}) == 1

    def units(self, name: str, place: Place) -> Units:
        """The units of the one unit or side that `name` means. Empty after a problem."""
        meanings = self.meanings(name)
        if self.agree(meanings):
            return self.members(meanings[0])
        self.report(name, meanings, place)
        return ()

    def unit(self, name: str, place: Place) -> UnitRef | None:
        meanings = self.meanings(name)
        units = [named for named in meanings if named.unit]
        if len(units) == 1:
            return self.members(units[0])[0]
        if meanings and not units:
            own = (unit.name for unit in self.members(meanings[0]))
            cause = f"{words.quote(name)} is a side, and this takes one unit."
            self.findings.add(place, cause, words.suggest(name, own))
        else:
            self.report(name, units, place)
        return None

    def report(self, name: str, meanings: list[Named], place: Place, others: Iterable[str] = ()) -> None:
        """Say that `name` means several things, or nothing. `others` are words that it could also be."""
        if meanings:
            ways = " or ".join(f"'{named}'" + ("" if named.unit else " (the side)") for named in meanings[:6])
            self.findings.add(place, f"{words.quote(name)} could mean more than one thing.", f"Write {ways}.")
        elif self.complete:
            known = dict.fromkeys(str(n) if "/" in name else n.unit or n.side for n in self.data)
            fix = words.suggest(name, [*known, *others])
            if all(self.meanings(part) for part in name.split(",")):
                fix = f"Put a list in brackets: [{name}]."
            self.findings.add(
                place, f"There is no unit or side called {words.quote(name)}{self._where}.", fix
            )


def _key(name: str) -> str:
    return words.same(name).replace(" /", "/").replace("/ ", "/")
