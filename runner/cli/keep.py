"""`battle keep`: mark a battle as the one that happened."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from runner.cli import terminal
from runner.cli.options import Seed, Settings, Variant, scenario_of, seed_of, tell_of_carried
from runner.problems import Problem, UserError

if TYPE_CHECKING:
    from runner.scenario.model import Scenario

_OF_A_BATTLE = (".json", ".md", ".svg", ".kept")


def keep(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A battle's record or report, or a scenario.")],
    seed: Seed = None,
    settings: Settings = None,
    variant: Variant = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="A scenario's reports, if not in reports/.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take the mark away again.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Keep it in place of another kept battle.")] = False,
) -> None:
    """Mark a battle as the one that happened.

    The chronicle tells it, no command replaces it without --force, and it stands whatever becomes of its
    scenario. Given a scenario, this fights the battle first if it has no record yet.
    """
    from runner.campaign import keeping
    from runner.report import bundle

    is_chosen = seed is not None or variant is not None or bool(settings)
    if _is_scenario(file):
        scenario = scenario_of(file, variant, settings, out or Path("reports"))
        number = scenario.seed if (typed := seed_of(seed)) is None else typed
        record = bundle.record_path(scenario.source, number)
        if not undo:
            _keep_scenario(scenario, number, record, force=force)
            return
        if not is_chosen:
            record = keeping.marked_for(file, record)
    elif is_chosen or out:
        raise typer.BadParameter("a record is one battle, so leave out --seed, --variant, --set and --out.")
    else:
        record = file.with_suffix(".json")
        if record != file and not undo and not record.exists():
            fix = "Name a battle's report or record, such as reports/ford-seed-7.json."
            raise UserError(Problem("No record lies beside this file.", fix, str(file)))
    if undo:
        terminal.say(keeping.undo(record))
    else:
        _keep_record(record, force=force)


def _is_scenario(file: Path) -> bool:
    """A scenario may be JSON too."""
    if file.suffix.lower() == ".json" and file.is_file():
        from runner.campaign import records

        return records.read(file) is None
    return file.suffix.lower() not in _OF_A_BATTLE


def _keep_scenario(scenario: "Scenario", seed: int, record: Path, *, force: bool) -> None:
    from runner.campaign import saving
    from runner.engine import replay
    from runner.report import battle, naming

    result, old = replay.run(scenario, seed), saving.stored_at(record)
    if old and old.is_of(Path(scenario.source.path)):
        if not saving.is_same_battle(old, result):
            cause = "This record is not the battle that its scenario gives now, so say which one happened."
            again = naming.command("run", scenario.source, "--seed", seed)
            choices = (
                f"\n  The recorded one: {naming.command_on('keep', record)}\n  The new one, first: {again}"
            )
            raise UserError(Problem(cause, choices, str(record)))
        _keep_record(record, force=force)
        return
    saved = saving.save(result, force=force, keep=True)
    terminal.say(battle.summary(result))
    terminal.tell_written(saved.paths)
    tell_of_carried(scenario)
    _kept(f"{scenario.name} ({record})", saved.conflicts)


def _keep_record(path: Path, *, force: bool) -> None:
    from runner.campaign import damage, keeping, records

    if not (record := records.read(path)):
        raise UserError(Problem("This is not the record of a battle.", "", str(path)))
    damage.replayed(record)
    damage.check_seal(record)
    _kept(str(record.outline), keeping.keep(record.outline, force=force))


def _kept(battle: str, conflicts: list[Problem]) -> None:
    terminal.say(f"Kept {battle} as the battle that happened. Commit the .kept file beside it.")
    terminal.tell_conflicts(conflicts)
