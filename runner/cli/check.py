"""`battle check`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runner.cli import terminal
from runner.cli.options import Settings, Variant
from runner.problems import Problem, UserError
from runner.report.text import counted

if TYPE_CHECKING:
    from runner.scenario.model import Scenario, Unit

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenarios and bestiaries.")]
_SHOWN = 6


def check(files: Files, settings: Settings = None, variant: Variant = None) -> None:
    """Find every mistake in scenarios and bestiaries.

    It checks each variant too, and names the traits and actions that a battle would leave out.
    """
    problems: dict[Problem, None] = {}
    for file in files:
        try:
            terminal.say("\n".join(_summary(file, variant, settings or [])))
        except UserError as error:
            problems |= dict.fromkeys(error.problems)
    if problems:
        raise UserError(*problems)


def _summary(file: Path, variant: str | None, settings: list[str]) -> list[str]:
    from runner.campaign import drift
    from runner.scenario.check import check_bestiary, check_scenario, is_bestiary
    from runner.scenario.load import load

    what_if = variant is not None or settings
    if not what_if and is_bestiary(file):
        creatures = check_bestiary(file)
        return [f"{file}: OK. {counted(len(creatures), 'creature')}.", *_left_out(creatures)]
    scenario = load(file, variant=variant, settings=settings) if what_if else check_scenario(file)
    sizes = {
        "side": len(scenario.sides),
        "unit": len(scenario.units),
        "creature": sum(unit.count for unit in scenario.units),
        "event": len(scenario.events),
        "variant": 0 if what_if else len(scenario.source.variants),
    }
    counts = ", ".join(counted(number, noun) for noun, number in sizes.items() if number)
    empty = [f"  {remark}" for remark in drift.remarks(scenario)]
    fighting = [unit for unit in scenario.units if unit.count]
    called = {unit for event in scenario.events for unit in event.arrive}
    empty += [
        f"  {unit.name} waits for an event, but none has it `arrive`."
        for unit in scenario.units
        if unit.arrives == "event" and unit.ref not in called
    ]
    return [f"{file}: OK. {counts}.", *empty, *_left_out(fighting), *_not_as_written(scenario)]


def _not_as_written(scenario: "Scenario") -> list[str]:
    if not scenario.rules.as_written:
        return []
    from runner.engine.plan.as_written import left_out

    by_unit = (
        f"  {unit.name}, left out as written: {'; '.join(names)}." for unit, names in left_out(scenario)
    )
    return ["  `as_written` leaves out the four corrections.", *by_unit]


def _left_out(units: list["Unit"]) -> list[str]:
    from runner.bestiary.losses import short_and_long

    lines = []
    for unit in (unit for unit in units if unit.not_simulated):
        short, long = short_and_long(unit.not_simulated)
        more = f" and {len(short) - _SHOWN} more" if len(short) > _SHOWN + 1 else ""
        listed = f" {', '.join(short[:_SHOWN] if more else short)}{more}." if short else ""
        lines += [f"  {unit.name}, not simulated:{listed}", *(f"    {name}" for name in long)]
    return lines
