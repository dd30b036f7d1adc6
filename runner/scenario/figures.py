"""Filling in each unit's figures. Its own keys beat its side's, which beat its creature's or its record's."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from runner.bestiary import classes
from runner.bestiary.casting import learn_spells
from runner.bestiary.inherit import LISTS, as_group, build_on
from runner.bestiary.lookup import Bestiary
from runner.bestiary.mounts import mount_up
from runner.bestiary.pasted import read_pasted
from runner.bestiary.whole import figures_in, name_in
from runner.declare import marked
from runner.file_paths import tidied
from runner.reading import document, words
from runner.reading.findings import Findings
from runner.reading.reuse import Done, own
from runner.reading.tree import FAULTY, Map, Seq, copied
from runner.rules.editions import USUAL, Edition
from runner.scenario import as_meant, crews
from runner.scenario.carry import Records, sources
from runner.scenario.model import UnitRef
from runner.scenario.model.unit import NOT_STRUCTURES, SIDE, Unit
from runner.scenario.roster import Named, Roster

SIDE_DEFAULTS = marked(Unit, SIDE)
NOT_FOR_STRUCTURES = marked(Unit, NOT_STRUCTURES)


class _DefaultName(str):
    """It holds until the unit is filled in, when the creature's own spelling may take its place."""


def name_by_default(unit: Map) -> None:
    if unit.has("name"):
        return
    first = next(iter(sources(unit)), Map(unit.place))
    if first.get("unit"):
        name = first["unit"][0].rpartition("/")[2].strip() or "?"
        unit.put("name", _DefaultName(name), unit.at("from"))
    elif "creature" in unit:
        unit.put("name", _DefaultName(unit["creature"]), unit.at("creature"))
    elif "statblock" in unit and (name := name_in(str(unit["statblock"]))):
        unit.put("name", _DefaultName(name), unit.at("statblock"))
    elif "class" in unit:
        unit.put("name", _DefaultName(unit["class"]), unit.at("class"))
    elif unit.has("creature") or unit.has("class"):
        unit.put("name", FAULTY, unit.at("creature"))


class Filler:
    def __init__(self, data: Map, file: Path, findings: Findings) -> None:
        self.data, self.findings = data, findings
        self.edition: Edition = data.get("rules", {}).get("edition", USUAL)
        self.records = Records(file, findings)
        self.carried: list[tuple[UnitRef, tuple[str, ...]]] = []
        listed = data.get("bestiaries", Seq(data.place))
        self.bestiaries = {tidied(file.parent / name): place for name, place in listed.placed()}

    @property
    def files(self) -> list[str]:
        return [str(path) for path in (*self.bestiaries, *self.records.read)]

    @cached_property
    def bestiary(self) -> Bestiary | None:
        """None after a problem: then no creature can be said not to exist."""
        known = len(self.findings)
        for path, place in self.bestiaries.items():
            with self.findings.catching():
                document.read_bytes(path, place)  # so that a missing file is reported where it is named
        if len(self.findings) == known and self.data.is_whole("bestiaries"):
            with self.findings.catching():
                return Bestiary(list(self.bestiaries), self.edition)
        return None

    def fill(self, roster: Roster, memory: Callable[..., Done]) -> None:
        """In place, since the roster and the waiting settings hold these same mappings."""
        sides = self.data.get("sides", ())
        defaults = [[(key, side.get(key)) for key in SIDE_DEFAULTS if side.has(key)] for side in sides]
        # A listed bestiary is checked here, even if no unit uses it.
        done = memory(self.edition, self.bestiary and tuple(self.bestiaries), repr(defaults))
        for side in sides:
            in_front = _in_front(side, roster)
            for unit in side.get("units", ()):
                if "from" in unit:
                    own(unit)  # reading its record is part of every load
                is_front = id(unit) in in_front
                done.change(unit, self.findings, partial(self._filled, unit, side, is_front), is_front)

    def _filled(self, unit: Map, side: Map, is_front: bool) -> Map:
        figures = self._figures(own(unit))
        skipped = ("behind",) * is_front + NOT_FOR_STRUCTURES * figures.get("structure", 0)
        for key in SIDE_DEFAULTS:
            if side.has(key) and not unit.has(key) and key not in skipped:
                figures.take(key, side)
        if "from" in unit and not unit.keys() & {"creature", "statblock"}:
            ref = UnitRef(side.get("name", ""), figures.get("name", ""))
            changed = ["actions"] * any(key in unit for key in ("add_actions", *LISTS))
            self.carried.append((ref, (*unit, *changed, *side)))
        return figures

    def add_crews(self) -> list[tuple[Map, Map]]:
        """Last, once the number of engines is settled. Gives each crew with its side, to be filled in."""
        added = [(crew, side) for side in self.data.get("sides", ()) for crew in crews.wanted(side)]
        for crew, side in added:
            side["units"].add(crew, crew.place)
        return added

    def fill_crew(self, crew: Map, side: Map) -> None:
        crew.become(self._filled(crew, side, is_front=False))

    def _figures(self, unit: Map) -> Map:
        self.records.recall_class(unit)
        classes.as_creature(unit, self.findings)
        inherited = self._inherited(unit)
        if inherited is not None and unit.get("count", inherited.get("count", 1)) > 1:
            inherited = as_group(inherited)
            for key in ("death_saves", "die_by_die"):
                inherited.pop(key, None)
        as_meant.take_by_name(unit, inherited or Map(unit.place))
        figures = build_on(inherited or {}, unit)
        if "creature" in unit and inherited is not None:
            _keep_true_edition(figures, inherited)
        if isinstance(typed := figures.get("name"), _DefaultName):
            known = inherited.get("name") or inherited.get("based_on", "") if inherited else ""
            figures["name"] = (
                known if words.same(known) == words.same(typed) else typed[0].upper() + typed[1:]
            )
        as_meant.before_reading(figures, self.edition)
        read_pasted(figures, self.findings)
        with self.findings.catching():
            mount_up(figures, self.bestiary, self.findings, unit)
        learn_spells(figures, self.findings, self.edition)
        as_meant.after_reading(figures)
        for key in ("creature", "statblock", "from"):
            figures.pop(key, None)
        if inherited is None:
            figures.faulty |= {"name", "ac", "hp", "actions"} - set(unit)
        return figures

    def _inherited(self, unit: Map) -> Map | None:
        """None after a problem."""
        creature = self._creature(unit) if unit.keys() & {"creature", "statblock"} else None
        is_built = unit.has("creature") or unit.has("statblock")
        if "from" in unit:
            carried = self.records.figures(unit, creature)
            return None if is_built and creature is None else carried
        return creature if is_built or unit.has("from") else Map(unit.place)

    def _creature(self, unit: Map) -> Map | None:
        if "statblock" in unit:
            if pasted := figures_in(unit, self.findings):
                del pasted["name"]
            return pasted
        if not self.bestiary:
            return None
        name, place = unit["creature"], unit.at("creature")
        with self.findings.catching():
            if (found := self.bestiary.find(name, unit.get("edition"))) is not None:
                figures: Map = copied(found, place)
                figures.put("based_on", figures.pop("name"), place)
                return figures
            problem = self.bestiary.unknown(name)
            self.findings.add(place, problem.cause, problem.fix)
        return None


def _keep_true_edition(figures: Map, creature: Map) -> None:
    """The edition that a unit asks for may lack its creature."""
    figures.pop("edition", None)
    if "edition" in creature:
        figures.take("edition", creature)


def _in_front(side: Map, roster: Roster) -> set[int]:
    """The unit that a side is behind, and whatever that one is behind, by the identity of their data."""
    chain: set[int] = set()
    data = side
    while "behind" in data:
        named: Named | None = next((named for named in roster.meanings(data["behind"]) if named.unit), None)
        if not named or id(data := roster.data[named]) in chain:
            break
        chain.add(id(data))
    return chain
