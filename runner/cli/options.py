"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runner import limits
from runner.cli import terminal

if TYPE_CHECKING:
    from runner.scenario.model import Scenario

_HIGHEST_RANDOM_SEED = 999_999  # short enough to read out


def whole_number(low: int, high: int, choices: str = "a whole number") -> Callable[[str | int], int]:
    """Reads an option, with commas as in `10,000` or without."""

    def parse(typed: str | int) -> int:
        from runner.dice.notation import THOUSANDS_COMMA

        digits = THOUSANDS_COMMA.sub("", str(typed).strip()).replace("−", "-")
        if not re.fullmatch("[-+]?[0-9]{1,20}", digits) or not low <= int(digits) <= high:
            raise typer.BadParameter(f"give {choices} from {low:,} to {high:,}.")
        return int(digits)

    return parse


def seed_of(typed: str | None) -> int | None:
    if typed is None:
        return None
    if typed.lower() == "random":
        from random import SystemRandom

        return SystemRandom().randint(1, _HIGHEST_RANDOM_SEED)
    try:
        return whole_number(0, limits.SEED, "`random`, or a whole number")(typed)
    except typer.BadParameter as error:
        raise typer.BadParameter(error.message, param_hint="--seed") from None


def scenario_of(file: Path, variant: str | None, settings: list[str] | None, out: Path) -> "Scenario":
    """What the shared options describe."""
    from dataclasses import replace

    from runner.scenario.load import load

    scenario = load(file, variant=variant, settings=settings or ())
    return replace(scenario, source=replace(scenario.source, out=str(out)))


def tell_of_carried(scenario: "Scenario") -> None:
    """Such as that nobody is left of a unit, which would otherwise go unnoticed."""
    from runner.campaign import drift

    for remark in drift.remarks(scenario):
        terminal.tell(remark)


def from_here(scenario: "Scenario", after: int | None, seed: str | None) -> "Scenario":
    """What `--after` and `--seed` make of it."""
    if after is None:
        if seed is not None:
            raise typer.BadParameter("--seed names the battle that --after goes on from.")
        return scenario
    from runner.analysis import so_far
    from runner.problems import Problem, UserError

    source, chosen = scenario.source, seed_of(seed)
    settings = [setting for setting in source.settings if setting.partition("=")[0].strip() != "so_far"]
    settings.append(so_far.setting(scenario, after, scenario.seed if chosen is None else chosen))
    scenario = scenario_of(Path(source.path), source.variant, settings, Path(source.out))
    if ended := so_far.ended_in(scenario):
        cause = f"With seed {scenario.so_far[-1].seed}, this battle is over in round {ended}."
        raise UserError(Problem(cause, f"Give --after {ended - 1} or less.", source.path))
    return scenario


def _paths_and_values(settings: list[str] | None) -> list[str] | None:
    for setting in settings or ():
        if "=" not in setting:
            raise typer.BadParameter(f"{setting!r} has no =. Write it like --set 'Orcs.count=300'.")
    if settings:
        from runner.scenario.settings import overridden

        for setting in overridden(settings):
            raise typer.BadParameter(f"{setting!r} would be ignored, since a later --set has the same path.")
    return settings


ScenarioFile = Annotated[Path, typer.Argument(metavar="FILE", help="The scenario, a YAML file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        callback=_paths_and_values,
        metavar="PATH=VALUE",
        help="Change one value, as in 'Orcs.count=300'. Repeatable.",
    ),
]
Seed = Annotated[
    str | None,
    typer.Option("--seed", metavar="N|random", help="The dice to use, in place of the file's `seed`."),
]
After = Annotated[
    int | None,
    typer.Option(
        "--after",
        metavar="ROUND",
        parser=whole_number(0, limits.ROUNDS),
        help="Keep the battle up to this round, and roll the rest afresh.",
    ),
]
SeedSoFar = Annotated[
    str | None,
    typer.Option(
        "--seed", metavar="N", help="With --after: the battle to keep, in place of the file's `seed`."
    ),
]
Variant = Annotated[
    str | None, typer.Option("--variant", metavar="NAME", help="Use one of the file's `variants`.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and write no file.")]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace a kept battle, an edited file or another scenario's.")
]
