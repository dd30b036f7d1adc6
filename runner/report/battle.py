"""The after-action report."""

from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any

from runner.engine.plan.as_written import left_out
from runner.engine.result import Result
from runner.file_paths import relative
from runner.report import battle_charts, naming, pages, position, story
from runner.report.entries import lines
from runner.report.ledger import champions, ledger
from runner.report.line import Line
from runner.report.places import tally_places
from runner.report.rounds import rounds
from runner.report.tally import Tally, labels, tally
from runner.report.turning_points import turning_points
from runner.report.volley_line import VolleyLine
from runner.scenario.model import ABILITIES, Action, Scenario, Unit, UnitRef

_MOST_IN_FULL = 20

# What the order of battle words in a place of its own. Any other key is listed when it is not at its default.
_OWN_PLACE = {
    "count", "initiative", "saves", "actions", "not_simulated", "creature", "origin", "merged", "notes",
    "to_hit", "save", "dc", "damage", "half_on_save", "condition", "rounds", "save_ends", "on_hit",
    "multiattack", "heal", "boon", "bane", "ends_on_damage", "spell", "ac", "reduce", "extra",
    "ends_with_user", "failed_by_5", "failed_again", "drains", "feeds",
}  # fmt: skip


def render(result: Result, *, chart: str | None = None, folder: Path = Path(), chances: object = None) -> str:
    """The report as Markdown. `chart` is the file name of the main chart, and links start from `folder`."""
    return "".join(in_pieces(result, lines(result), chart, folder, chances))


def in_pieces(result: Result, log: list[Line], chart: str | None, folder: Path, chances: object) -> list[str]:
    scenario = result.scenario
    source, outcome = scenario.source, tally(result)
    asked: list[str | int] = ["--until", result.rounds] if result.ending == "stopped" else []
    asked += ["--chances"] * bool(chances)
    accounts = ledger(outcome, log)
    return pages.in_pieces(
        "battle/page.md.j2",
        scenario=scenario,
        seed=result.seed,
        what_if=[change for change in (source.variant, *source.settings) if change is not None],
        outcome=outcome,
        chances=chances,
        position=position.values(result) if result.positions else None,
        charts=battle_charts.file_names(result, chart) if chart else None,
        places=tally_places(result, log),
        accounts=accounts,
        champions=champions(accounts),
        story=story.in_phases(result, log),
        turning_points=turning_points(result, log),
        given=given,
        armed_like=_armed_like(outcome),
        label=labels(result.units),
        abilities=ABILITIES,
        saves_made=_saves_made(scenario),
        links=_links(scenario, folder),
        volleys={f"{line.entry.system} {line.entry.kind}" for line in log if isinstance(line, VolleyLine)},
        guards={guard for line in log if isinstance(line, VolleyLine) for guard in line.guards},
        spread=any(line.entry.after.spread for line in log if isinstance(line, VolleyLine)),
        left_out=left_out(scenario),
        rounds=rounds(result, log),
        command=naming.command("run", source, "--seed", result.seed, *asked) if source.path else None,
    )


def summary(result: Result) -> str:
    """Who won and at what cost, as plain text."""
    return pages.render(
        "outcome/terminal.txt.j2", name=result.scenario.name, seed=result.seed, outcome=tally(result)
    )


def given(figures: Unit | Action) -> list[tuple[str, Any]]:
    """The keys that are not at their default, and have no wording of their own."""
    optional = (key for key in fields(figures) if key.default is not MISSING and key.name not in _OWN_PLACE)
    return [(key.name, value) for key in optional if (value := getattr(figures, key.name)) != key.default]


def _armed_like(outcome: Tally) -> dict[UnitRef, UnitRef]:
    """In a large battle, a unit with the same actions as an earlier one only refers to it."""
    units = [each.unit for side in outcome.sides for each in side.units]
    if len(units) <= _MOST_IN_FULL:
        return {}
    first = {(unit.actions, unit.not_simulated): unit.ref for unit in reversed(units)}
    models = {unit.ref: first[unit.actions, unit.not_simulated] for unit in units if unit.actions}
    return {unit: model for unit, model in models.items() if unit != model}


def _saves_made(scenario: Scenario) -> list[str]:
    """The order of battle leaves out the saves that nothing in this battle calls for."""
    actions = [action for unit in scenario.units for action in unit.actions]
    asked = {effect.save for action in actions for effect in (action, action.on_hit, action.extra) if effect}
    asked |= {"wis" for unit in scenario.units if unit.morale}
    asked |= {"str" for unit in scenario.units for charge in unit.charge if charge.dc}
    asked |= {"con" for unit in scenario.units if unit.undead_fortitude}
    asked |= {"con" for action in actions if action.concentration}
    return [ability for ability in ABILITIES if ability in asked]


def _links(scenario: Scenario, folder: Path) -> dict[str, str]:
    """From each record that a unit came from, to the page to link to."""
    home = Path(scenario.source.path).parent
    records = {origin.record for unit in scenario.units for origin in unit.origins}
    return {record: relative(naming.page_of(home / record), folder) for record in records}
