"""The log, made ready for templates/log/, which words each kind of entry."""

from dataclasses import replace

from runner.engine.log import entries, events
from runner.engine.log.volleys import OnHit, Strike, Volley
from runner.engine.plan.extras import extras_of
from runner.engine.result import Result
from runner.report import pages
from runner.report.line import Line
from runner.report.places import locate
from runner.report.tally import labels
from runner.report.volley_line import VolleyLine
from runner.scenario.model import Action, Unit, UnitRef


def lines(result: Result) -> list[Line]:
    label, units = labels(result.units), {unit.ref: unit for unit in result.scenario.units}
    actions = {(ref, action.name): action for ref, unit in units.items() for action in unit.actions}
    boons = [boon for event in result.scenario.events for boon in event.boon]
    log: list[Line] = []
    of_event: Line | None = None  # the latest event or effect
    turned = _changes_of_side(result, label) if result.scenario.teams_change else {}
    for number, (round_, entry) in enumerate(result.entries):
        if isinstance(entry, Volley):
            action = _with_extras(entry, units[entry.unit], _as_used(entry, actions))
            line: Line = VolleyLine(entry=entry, round=round_, action=action)
        else:
            line = Line(entry=entry, round=round_)
        if unit := getattr(entry, "unit", None):
            line.unit, line.victim = label[unit], units[unit]
        if target := getattr(entry, "target", None):
            line.target, line.actor, line.victim = label[target], line.victim, units[target]
        line.units = tuple(label[each] for each in getattr(entry, "units", None) or ())
        line.boon = boons[entry.number] if isinstance(entry, events.Boon) else None
        line.number, line.turned = number, turned.get(number, ())
        if isinstance(entry, OnHit):
            line.follows = log[-1]
        elif isinstance(entry, events.Effect):
            line.follows, of_event = of_event, line
        elif isinstance(entry, events.Happened):
            of_event = line
        log.append(line)
    if result.scenario.places:
        locate(result, log)
    return log


def _as_used(entry: Volley, actions: dict[tuple[UnitRef, str], Action]) -> Action:
    """With the save that an add-on gave its hits."""
    action = actions[entry.unit, entry.action]
    added = (actions.get((entry.unit, each.name)) for each in getattr(entry, "add_ons", ()))
    saves = (each.extra for each in added if each and each.extra and each.extra.save)
    return replace(action, on_hit=on_hit) if (on_hit := next(saves, None)) else action


def _with_extras(entry: Volley, unit: Unit, action: Action) -> Action:
    """With the `on_hit` that an extra gave it."""
    if action.on_hit or not isinstance(entry, Strike) or not entry.why:
        return action
    extras = (
        each for each in extras_of(unit, action, entry.melee) if each.occasion.name.lower() in entry.why
    )
    return next((replace(action, on_hit=each.on_hit) for each in extras if each.on_hit), action)


def _changes_of_side(result: Result, label: dict[UnitRef, str]) -> dict[int, tuple[str, ...]]:
    """By the entry's place in the log: who was seen to change teams."""
    teams = {unit.ref: side.team for side in result.scenario.sides for unit in side.units}
    came = {unit.ref for unit in result.scenario.units if unit.count and unit.arrives is None}
    found = {}
    for number, (_, entry) in enumerate(result.entries):
        if isinstance(entry, entries.Arrive):
            came.add(entry.unit)
        elif isinstance(entry, events.Set) and entry.key == "team":
            if seen := tuple(
                label[unit] for unit in entry.units if unit in came and teams[unit] != entry.value
            ):
                found[number] = (entry.side,) if entry.side else seen
            teams |= dict.fromkeys(entry.units, str(entry.value))
    return found


def worded(log: list[Line]) -> list[str]:
    """A sentence with its working for each line, in plain text."""
    return pages.render("log/plain.txt.j2", lines=log).split("\n")[:-1]
