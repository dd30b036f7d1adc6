"""`battle balance`"""

import re
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runner import limits
from runner.cli import terminal
from runner.cli.options import (
    After,
    AsJson,
    Force,
    OutFolder,
    ScenarioFile,
    SeedSoFar,
    Settings,
    Variant,
    from_here,
    scenario_of,
    tell_of_carried,
    whole_number,
)

if TYPE_CHECKING:
    from runner.analysis.workers import WorkerPool
    from runner.scenario.model import Scenario

Vary = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="PATH",
        help="The number to change, as in 'Orcs.count'. Several, or a side's count, are scaled together.",
    ),
]
Side = Annotated[
    str | None, typer.Option("--side", metavar="NAME", help="The side or team whose chance is meant.")
]
Hold = Annotated[
    str | None,
    typer.Option("--hold", metavar="PLACE", help="Aim for the side to hold this place."),
]
Survive = Annotated[
    str | None,
    typer.Option("--survive", metavar="NAME", help="Aim for this hero, or a side's heroes, to live."),
]
Win = Annotated[str, typer.Option("--win", metavar="CHANCE", help="The chance it should have.")]
Runs = Annotated[
    int,
    typer.Option(
        "--runs", metavar="N", parser=whole_number(100, limits.RUNS), help="Battles that confirm the answer."
    ),
]


def balance(
    file: ScenarioFile,
    vary: Vary,
    side: Side = None,
    hold: Hold = None,
    survive: Survive = None,
    win: Win = "50%",
    runs: Runs = 10_000,
    after: After = None,
    seed: SeedSoFar = None,
    settings: Settings = None,
    variant: Variant = None,
    as_json: AsJson = False,
    out: OutFolder = Path("reports"),
    force: Force = False,
) -> None:
    """Find the number that gives a side the odds you want.

    How many orcs make this even? battle balance ford.yaml --vary Orcs.count --side Greywater
    """
    goal, paths = _chance(win), [path.strip() for path in vary]
    if survive is None and side is None:
        raise typer.BadParameter("say whose chance is meant.", param_hint="--side")
    if survive is not None and (side, hold) != (None, None):
        raise typer.BadParameter("--survive is a goal of its own, so leave out --side and --hold.")

    from runner.analysis import goals
    from runner.analysis.balance import balance as search
    from runner.cli import progress
    from runner.report import balance as report
    from runner.report import seals

    scenario = from_here(scenario_of(file, variant, settings, out), after, seed)
    tell_of_carried(scenario)
    aim = goals.to_live(scenario, survive or "") if side is None else goals.to_win(scenario, side, hold)
    question = report.question(paths, aim, goal)
    names = report.file_names(scenario, question)
    if not as_json:
        seals.check([out / name for name in names], scenario, force=force)
    with progress.worker_pool(None) as pool:
        _forecast(scenario, runs, pool)
        found = search(scenario, paths, aim, goal, runs, pool)
    if as_json:
        terminal.say_json(asdict(found))
        return
    written = seals.publish(out, report.pages(scenario, found, question, names), scenario, force=force)
    terminal.say(report.summary(scenario, found))
    terminal.tell_written(written[:1])


def _forecast(scenario: "Scenario", runs: int, pool: "WorkerPool") -> None:
    from runner.analysis.batches import Pace
    from runner.engine.plan import prepare

    pace = Pace(prepare(scenario))
    # A search is about 20 trials too small to share, and a few large ones.
    small, large = 20 * pace.seconds(200), 1.5 * pace.seconds(runs)
    if pool.forecast:
        pool.forecast(small + large / pool.cores_for(large))


def _chance(typed: str) -> float:
    """`75%`, `75` and `0.75` are the same. A bare 1 could be either of two things."""
    found = re.fullmatch(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9})\s*(%?)\s*", typed)
    number = float(found[1].replace(",", ".")) if found else 0
    chance = round(number / 100, 11) if number > 1 or (found and found[2]) else number
    if not 0 < chance < 1:
        hint = "Give a chance above 0% and below 100%, such as 50% or 99%."
        raise typer.BadParameter(hint, param_hint="--win")
    return chance
