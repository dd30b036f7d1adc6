"""The printable page for running a scenario by hand."""

from itertools import groupby

from runner.analysis.sheet import action_tables
from runner.report import naming, pages
from runner.report.line import Line
from runner.rules import guards, mob
from runner.scenario.model import Scenario


def render(scenario: Scenario) -> str:
    by_face = zip(range(1, 21), *(table.tolist() for table in mob.SWINGS.values()), strict=True)
    # A 1 stands alone, since it also costs the next round.
    runs = [list(faces) for _, faces in groupby(by_face, lambda face: (face[0] == 1, *face[1:]))]
    return pages.render(
        "sheet.md.j2",
        scenario=scenario,
        tables=action_tables(scenario),
        swings=[(faces[0][0], *faces[-1]) for faces in runs],
        decimal=lambda value: Line.decimal(value.numerator, value.denominator).replace("about", "≈"),
        big_creature_hp=guards.BIG_CREATURE_HP,
        command=naming.command("sheet", scenario.source),
    )
