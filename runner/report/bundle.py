"""The files that one battle leaves."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from runner.engine.result import Result
from runner.problems import Problem, UserError
from runner.report import battle, battle_charts, naming, replay, seals
from runner.report.entries import lines
from runner.report.record import in_pieces, record
from runner.scenario.model import Source

if TYPE_CHECKING:
    from runner.analysis.chances import Chances


class Extras(NamedTuple):
    """What was asked for beside the report."""

    handout: bool = False
    template: Path | None = None
    chances: "Chances | None" = None
    html: bool = False


def record_path(source: Source, seed: int) -> Path:
    return Path(source.out, f"{naming.stem(source, f'seed-{seed}')}.json")


def sealed_record(result: Result) -> str:
    """Exactly what a run would write."""
    path = record_path(result.scenario.source, result.seed)
    if result.ending == "stopped":
        return record(result, path.parent)
    return seals.seal(path, record(result, path.parent), result.scenario)


def pages(result: Result, extras: Extras, *, happened: bool) -> dict[str, seals.Page]:
    """By file name, and not yet sealed. To the players, a what-if that `happened` is simply the battle."""
    path = record_path(result.scenario.source, result.seed)
    stopped, template = result.ending == "stopped", extras.template
    folder, stem = path.parent, path.stem + f"-until-{result.rounds}" * stopped
    chart, chances = f"{stem}.svg", None
    if extras.chances:
        from runner.report import chances as by_round

        chances = by_round.values(result, extras.chances) | {"chart": f"{stem}-chances.svg"}
    log = lines(result)
    report = battle.in_pieces(result, log, chart, folder, chances)
    files: dict[str, seals.Page] = {
        f"{stem}.md": lambda: report,
        # Half a battle is no part of the campaign's history.
        **({} if stopped else {f"{stem}.json": partial(in_pieces, result, folder)}),
        **battle_charts.charts(result, log, chart),
        **({f"{stem}-chances.svg": by_round.chart(result, extras.chances)} if extras.chances else {}),
    }
    as_told = _as_it_happened(result) if happened else result
    # An untouched handout from an earlier run would otherwise tell of a battle that is no more.
    if extras.handout or seals.is_own(folder / f"{stem}-handout.md", result.scenario):
        from runner.report import handout as for_players

        files[f"{stem}-handout.md"] = for_players.handout(as_told)
    ours, theirs = folder / f"{stem}.html", folder / f"{stem}-handout.html"
    if extras.html or _is_own_replay(ours, result):
        files[ours.name] = replay.page(result, extras.chances)
    if (extras.html and extras.handout) or _is_own_replay(theirs, result):
        files[theirs.name] = replay.page(as_told, for_players=True)
    if template:
        from runner.report.custom import page_name, render_custom

        name = f"{stem}-{page_name(template)}"
        if name.lower() in map(str.lower, files):
            cause = "This template's page would have the same name as the handout."
            raise UserError(Problem(cause, "Rename the template, or leave out --handout.", str(template)))
        files[name] = render_custom(template, result, chart)
    return files


def _is_own_replay(path: Path, result: Result) -> bool:
    return seals.is_own(path, result.scenario) and replay.is_replay(path)


def _as_it_happened(result: Result) -> Result:
    source = replace(result.scenario.source, variant=None, settings=())
    return replace(result, scenario=replace(result.scenario, source=source))
