"""`battle run`: fight one battle and write its report."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runner import limits
from runner.cli import terminal
from runner.cli.options import (
    AsJson,
    Force,
    OutFolder,
    ScenarioFile,
    Seed,
    Settings,
    Variant,
    scenario_of,
    seed_of,
    tell_of_carried,
    whole_number,
)
from runner.problems import Problem, UserError

if TYPE_CHECKING:
    from runner.analysis.chances import Chances
    from runner.engine.result import Result
    from runner.report.bundle import Extras
    from runner.scenario.model import Scenario


def run(
    file: ScenarioFile,
    seed: Seed = None,
    winner: Annotated[
        str | None,
        typer.Option("--winner", metavar="SIDE", help="Find a typical battle that this side wins."),
    ] = None,
    until: Annotated[
        int | None,
        typer.Option(
            "--until",
            metavar="ROUND",
            parser=whole_number(0, limits.ROUNDS),
            help="Stop after this round, and say how things stand.",
        ),
    ] = None,
    chances: Annotated[
        bool, typer.Option("--chances", help="Also chart each side's chance of winning after every round.")
    ] = False,
    settings: Settings = None,
    variant: Variant = None,
    out: OutFolder = Path("reports"),
    as_json: AsJson = False,
    handout: Annotated[
        bool, typer.Option("--handout", help="Also write an account for the players, with no spoilers.")
    ] = False,
    html: Annotated[
        bool, typer.Option("--html", help="Also write a page that replays the battle in a browser.")
    ] = False,
    template: Annotated[
        Path | None,
        typer.Option("--template", metavar="FILE", help="Also write a page from your Jinja template."),
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Write the report again after each save, until Ctrl-C.")
    ] = False,
    force: Force = False,
) -> None:
    """Fight one battle, and write its report, chart and record.

    The same file and seed always give the same battle.
    """
    if seed is not None and winner is not None:
        raise typer.BadParameter("--winner chooses the seed, so it cannot be used with --seed.")
    if as_json and (handout or html or template or watch or chances):
        raise typer.BadParameter(
            "--json writes no file, so leave out --handout, --html, --template, --chances and --watch."
        )
    chosen = seed_of(seed)

    def fight() -> list[Path]:
        """Returns the files that the battle was made from."""
        nonlocal force

        scenario = scenario_of(file, variant, settings, out)

        from runner.bestiary import losses
        from runner.campaign import saving
        from runner.engine import replay
        from runner.report import bundle

        result = replay.run(
            scenario, chosen if winner is None else _winning_seed(scenario, winner), until=until
        )
        if as_json:
            terminal.say_json(bundle.sealed_record(result))
        else:
            extras = bundle.Extras(handout, template, _chances(result) if chances else None, html)
            saved = saving.save(result, extras=extras, force=force)
            force = False  # leave alone whatever is edited while watching
            terminal.say(_summary(result, extras))
            terminal.tell_written(saved.paths)
            terminal.tell_conflicts(saved.conflicts)
        if lost := losses.remark((unit.name, unit.not_simulated) for unit in scenario.units):
            terminal.tell(lost)
        tell_of_carried(scenario)
        return [*map(Path, scenario.source.files)]

    if watch:
        from runner.cli.watch import keep_doing

        keep_doing(fight, [file, template] if template else [file])
    else:
        fight()


def _chances(result: "Result") -> "Chances":
    from runner.analysis.chances import chances
    from runner.cli import progress

    with progress.worker_pool(None, "seeds fought from each round") as pool:
        return chances(result, pool)


def _summary(result: "Result", extras: "Extras") -> str:
    from runner.report import battle, position

    text = battle.summary(result) + (position.as_text(result) if result.positions else "")
    if extras.chances:
        from runner.report import chances

        text += chances.as_text(result, extras.chances)
    return text


def _winning_seed(scenario: "Scenario", side: str) -> int:
    from runner.analysis import seeds
    from runner.cli import progress
    from runner.scenario.teams import team_named

    team = team_named(scenario, side)
    with progress.worker_pool(seeds.SEARCHED) as pool:
        seed = seeds.typical_win(scenario, team, pool=pool)
    if seed is None:
        cause = f"No battle was found that {team} wins, in seeds 1 to {seeds.SEARCHED:,}."
        raise UserError(Problem(cause, "`battle balance` finds what it would take.", scenario.source.path))
    return seed
