"""`battle sheet`: a page for running the scenario by hand."""

from pathlib import Path

from runner.cli import terminal
from runner.cli.options import Force, OutFolder, ScenarioFile, Settings, Variant, scenario_of, tell_of_carried


def sheet(
    file: ScenarioFile,
    settings: Settings = None,
    variant: Variant = None,
    out: OutFolder = Path("reports"),
    force: Force = False,
) -> None:
    """Write a printable page for running the battle by hand.

    It has the gang sizes and volley numbers of each action against each enemy, and lines to track losses.
    """
    from runner.report import naming, seals
    from runner.report.sheet import render

    scenario = scenario_of(file, variant, settings, out)
    tell_of_carried(scenario)
    name = f"{naming.stem(scenario.source, 'sheet')}.md"
    terminal.tell_written(seals.publish(out, {name: render(scenario)}, scenario, force=force))
