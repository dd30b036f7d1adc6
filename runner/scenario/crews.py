"""The crews of siege engines: giving one to an engine that names none, and checking those that are named."""

from collections.abc import Iterator

from runner import limits
from runner.reading import words
from runner.reading.forms import cached_dice
from runner.reading.reuse import own
from runner.reading.tree import NONE, Map, copied
from runner.scenario.context import Context
from runner.scenario.model import Scenario, Unit
from runner.scenario.roster import Named

_WITH_ITS_ENGINE = ("place", "distance", "rank", "cover", "behind", "surprised", "arrives")


def wanted(side: Map) -> Iterator[Map]:
    """The crews to add to a side whose units are filled in. An engine takes one that already has the name."""
    units = [unit for unit in side.get("units", ()) if "name" in unit]
    names = {words.same(unit["name"]) for unit in units}
    for engine in units if "name" in side else ():
        if not engine.get("crew") or engine.has("crewed_by"):
            continue
        name, place = f"{engine['name'][: limits.NAME - len(' crew')]} crew", engine.at("crew")
        own(engine).put("crewed_by", str(Named(side["name"], name)), place)
        if words.same(name) not in names:
            count = min(engine.get("count", 1) * engine["crew"], limits.COUNT)
            crew = {"name": name, "creature": "siege crew", "count": count}
            crew |= {key: engine[key] for key in _WITH_ITS_ENGINE if key in engine}
            if engine.get("structure") and engine.get("speed"):
                crew["cover"] = "total"  # it is pushed from under its roof
            if (arrives := crew.get("arrives", NONE)) not in (NONE, "event") and cached_dice(arrives).pools:
                crew["arrives"] = "event"  # whatever the dice say, it comes when its engine does
            yield copied(crew, place)


def check(scenario: Scenario, context: Context) -> None:
    units = {unit.ref: unit for unit in scenario.units}
    for engine in (unit for unit in scenario.units if unit.crewed_by):
        data = context.roster.data.get(Named(*engine.ref))
        if data and engine.crewed_by in units and (fault := _fault(engine, units[engine.crewed_by], context)):
            context.findings.add(data.at("crewed_by"), *fault)


def _fault(engine: Unit, crew: Unit, context: Context) -> tuple[str, str] | None:
    if not engine.crew:
        return f"'{engine.name}' does not say how many hands it takes.", "Add `crew`, as in `crew: 3`."
    if crew.structure or crew.crew:
        return f"'{crew.name}' cannot work an engine.", "Name a unit of creatures."
    if context.teams.get(crew.side) != context.teams.get(engine.side) and not context.teams_change:
        return f"'{crew.name}' is an enemy of '{engine.name}'.", "Name an ally."
    return None
