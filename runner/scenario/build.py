"""From a scenario's data, with every unit's figures filled in, to the model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from runner import limits
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.reuse import Done
from runner.reading.schemas import schema
from runner.reading.tree import Map
from runner.scenario import commanders, crews, workload
from runner.scenario.context import Context
from runner.scenario.events import build_events, changes_teams
from runner.scenario.fields import given, read_fields
from runner.scenario.locations import Locations
from runner.scenario.model import MobOptions, Rules, Scenario, Side, Source, UnitRef
from runner.scenario.model.scenario import usual_fractions
from runner.scenario.roster import Named, Roster
from runner.scenario.teams import teams_of
from runner.scenario.units import build_unit


def build(data: Map, source: Source, findings: Findings, memory: Callable[..., Done]) -> Scenario:
    """Raises UserError with every problem found, here or before."""
    sides, events, rules = data.get("sides", []), data.get("events", []), _rules(data, findings)
    # Where `max_rounds` itself is faulty, no round is blamed for being past it.
    unsure = "rules" in data.faulty or ("rules" in data and "max_rounds" in data["rules"].faulty)
    last_round = limits.ROUNDS if unsure else rules.max_rounds
    teams = teams_of(sides)
    places = Locations(data, teams, findings)
    context = Context(findings, Roster(sides, findings), last_round, teams, changes_teams(events), places)
    done = memory(*context.circumstances)
    built = [_side(side, context, done) for side in sides]
    scenario = Scenario(
        sides=tuple(sorted(built, key=lambda side: words.natural(side.name))),
        rules=rules,
        places=places.build(),
        events=build_events(events, (unit for side in built for unit in side.units), context),
        source=source,
        name=data.get("name", ""),
        **read_fields(
            Scenario, data, schema("scenario"), findings, "name", "sides", "rules", "places", "events"
        ),
    )
    places.check(scenario, context.roster)
    _check_past(data, scenario, context)
    _check_names(context)
    _check_teams(data, context)
    _check_behind(scenario, context)
    crews.check(scenario, context)
    remarks = commanders.check(scenario, context)
    _check_workload(scenario, context)
    findings.raise_any()
    return replace(scenario, source=replace(source, remarks=(*source.remarks, *remarks)))


def _rules(data: Map, findings: Findings) -> Rules:
    of = schema("scenario", "$defs/rules")
    rules = given(data.get("rules", Map(data.place)), of, findings)
    mob = read_fields(MobOptions, rules.get("mob", Map(data.place)), of["properties"]["mob"], findings)
    keys = read_fields(Rules, rules, of, findings)
    mob.setdefault("fractions", usual_fractions(keys.get("as_written", False)))
    return Rules(**keys, **mob)


def _side(written: Map, context: Context, done: Done) -> Side:
    of = schema("scenario", "$defs/side")
    data = given(written, of, context.findings)
    name = data.get("name", "")
    units = [
        done.once(unit, context.findings, partial(build_unit, name, unit, context), name)
        for unit in data.get("units", ())
    ]
    context.check_round(data.get("hold_until", 1), "hold_until", data.at("hold_until"))
    objectives: dict[str, Any] = {
        key: context.places.named(data[key], data.at(key))
        for key in ("must_take", "must_hold")
        if key in data
    }
    return Side(
        name=name,
        team=context.teams.get(name, name),
        units=tuple(sorted(units, key=lambda unit: words.natural(unit.name))),
        **read_fields(Side, data, of, context.findings, "name", "team", "units") | objectives,
    )


def _check_past(data: Map, scenario: Scenario, context: Context) -> None:
    rounds = [past.rounds for past in scenario.so_far if past]
    if rounds != sorted(set(rounds)):
        cause = "Each entry of `so_far` must go on to a later round than the one before."
        context.findings.add(data.at("so_far"), cause, "Put them in order.")


def _check_names(context: Context) -> None:
    for named, data in context.roster.duplicates:
        cause = f"There are two sides called '{named.side}'."
        if named.unit:
            cause = f"The name '{named.unit}' is already taken in '{named.side}'."
            cause += " A unit with no `name` is called after its creature." * ("based_on" in data)
        context.findings.add(data.at("name"), cause, "Give this one a `name` of its own.")


def _check_teams(data: Map, context: Context) -> None:
    if len(context.teams) > 1 and len(set(context.teams.values())) == 1 and context.roster.complete:
        place = [side.at("team") for side in data["sides"] if "team" in side][-1]
        context.findings.add(place, "Every side is on one team, so nobody has an enemy.", "Change a `team`.")


def _check_behind(scenario: Scenario, context: Context) -> None:
    fronts = {unit.ref: unit.behind for unit in scenario.units if unit.behind}
    while fronts:
        chain: dict[UnitRef, None] = {}
        unit = next(iter(fronts))
        while unit in fronts:
            chain[unit] = None
            unit = fronts.pop(unit)
        if unit in chain:
            place = context.roster.data[Named(*unit)].at("behind")
            cause = f"'{unit.name}' is behind a unit that is in turn behind it."
            context.findings.add(place, cause, "Remove `behind` from the one in front.")


def _check_workload(scenario: Scenario, context: Context) -> None:
    rolled = list(workload.rolled_attacks(scenario))
    total = sum(attacks for _, attacks in rolled)
    if total > limits.ROLLED_ATTACKS:
        worst, attacks = max(rolled, key=lambda pair: pair[1])
        if data := context.roster.data.get(Named(*worst.ref)):
            context.findings.add(data.at("count"), *workload.refusal(total, worst, attacks))
