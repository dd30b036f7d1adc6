"""`battle odds`"""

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
    from runner.analysis.survey import Survey

Runs = Annotated[
    int,
    typer.Option(
        "--runs", metavar="N", parser=whole_number(1, limits.RUNS), help="How many battles to fight."
    ),
]
FirstSeed = Annotated[
    int,
    typer.Option(
        "--first-seed", metavar="N", parser=whole_number(0, limits.SEED), help="The seed to count up from."
    ),
]
CsvPath = Annotated[
    Path | None,
    typer.Option("--csv", metavar="PATH", help="Also write a row for each battle, even with --json."),
]
CompareSystems = Annotated[
    bool, typer.Option("--compare-systems", help="Also fight it as proportional, mob and individual.")
]
NoVariants = Annotated[
    bool, typer.Option("--no-variants", help="Leave out the file's `variants`, to save time.")
]
Levers = Annotated[
    bool, typer.Option("--levers", help="Rank the things that a party might do, by what they do to the odds.")
]
Side = Annotated[
    str | None, typer.Option("--side", metavar="NAME", help="With --levers: the side that the party helps.")
]


def odds(
    file: ScenarioFile,
    runs: Runs = 10_000,
    first_seed: FirstSeed = 1,
    after: After = None,
    seed: SeedSoFar = None,
    settings: Settings = None,
    variant: Variant = None,
    no_variants: NoVariants = False,
    compare_systems: CompareSystems = False,
    levers: Levers = False,
    side: Side = None,
    as_json: AsJson = False,
    csv: CsvPath = None,
    out: OutFolder = Path("reports"),
    force: Force = False,
) -> None:
    """Fight many battles: who wins how often, and at what cost.

    Prints a summary and writes a report with charts. If the file has `variants`, they are compared with it
    on the same seeds.
    """
    if side is not None and not levers:
        raise typer.BadParameter("it goes with --levers.", param_hint="--side")
    if levers and (csv or compare_systems):
        raise typer.BadParameter("--levers has its own report, so leave out --csv and --compare-systems.")

    from runner import files
    from runner.analysis import so_far, whatifs
    from runner.analysis.survey import Survey, seed_range
    from runner.report import seals
    from runner.report.odds import OddsReport, file_names

    scenario = from_here(scenario_of(file, variant, settings, out), after, seed)
    tell_of_carried(scenario)
    seeds = seed_range(runs, first_seed)
    if levers:
        from runner.cli.levers import tell

        tell(scenario, side, seeds, out, as_json=as_json, force=force)
        return
    variants = {} if no_variants else whatifs.variants(scenario)
    systems = whatifs.systems(scenario) if compare_systems else {}
    pages = [] if as_json else [out / name for name in file_names(scenario, variants, systems).values()]
    if csv and files.real(csv) in map(files.real, [*pages, *map(Path, scenario.source.files)]):
        raise typer.BadParameter("this command already reads or writes that file.", param_hint="--csv")
    seals.check(pages, scenario, force=force)
    survey = Survey(scenario, whatifs.to_fight(scenario, variants, systems))
    _fight(survey, seeds, csv, force)
    report = OddsReport.of(survey, first_seed, variants, systems)
    written = [] if as_json else seals.publish(out, report.pages(), scenario, force=force)[:1]
    if as_json:
        terminal.say_json(report.data())
    else:
        terminal.say(report.summary())
    for name, other in variants.items() if scenario.so_far else ():
        if not isinstance(other, str) and not so_far.share_a_past(scenario, other):
            terminal.tell(
                f"'{name}' changes the rounds already played, which were fought again with the same dice."
            )
    if written or csv:
        terminal.tell_written([*written, *filter(None, [csv])])


def _fight(survey: "Survey", seeds: range, csv: Path | None, force: bool) -> None:
    from contextlib import closing

    from runner.cli import progress
    from runner.report import csv_file

    with progress.worker_pool(len(seeds)) as pool:
        if csv:
            with closing(survey.fight_for_csv(seeds, pool)) as lines:
                csv_file.write(csv, lines, survey.scenario, seeds, force=force)
        else:
            survey.fight(seeds, pool)
