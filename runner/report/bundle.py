"""The files that one battle leaves."""

from pathlib import Path

from runner.engine.result import Result
from runner.problems import Problem, UserError
from runner.report import naming, seals
from runner.report.battle import render
from runner.report.record import record
from runner.report.strength_chart import strength_chart


def sealed_record(result: Result, folder: Path) -> str:
    """Exactly what `save` would write."""
    return seals.seal(folder / f"{_stem(result)}.json", record(result, folder), result.scenario)


def save(result: Result, folder: Path, *, handout: bool, template: Path | None, force: bool) -> list[Path]:
    stem = _stem(result)
    chart = f"{stem}.svg"
    files = {
        f"{stem}.md": render(result, chart=chart, folder=folder),
        f"{stem}.json": record(result, folder),
        chart: strength_chart(result),
    }
    # An untouched handout from an earlier run would otherwise tell of a battle that is no more.
    if handout or seals.is_own(folder / f"{stem}-handout.md", result.scenario):
        from runner.report import handout as for_players

        files[f"{stem}-handout.md"] = for_players.handout(result)
    if template:
        from runner.report.custom import page_name, render_custom

        name = f"{stem}-{page_name(template)}"
        if name.lower() in map(str.lower, files):
            cause = "This template's page would have the same name as the handout."
            raise UserError(Problem(cause, "Rename the template, or leave out --handout.", str(template)))
        files[name] = render_custom(template, result, chart)
    return seals.publish(folder, files, result.scenario, force=force)


def _stem(result: Result) -> str:
    return naming.stem(result.scenario.source, f"seed-{result.seed}")
