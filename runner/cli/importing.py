"""`battle import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from runner import files, limits
from runner.cli import terminal
from runner.problems import Problem, UserError
from runner.report.text import counted


def import_(
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Files or folders. With - or none, standard input is read."),
    ] = None,
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The bestiary to write.")] = Path(
        "bestiary.yaml"
    ),
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
) -> None:
    """Turn stat blocks, as text, Markdown, notes or JSON, into a bestiary."""
    from runner.bestiary.importer.gather import STANDARD_INPUT, TOO_LARGE, gather
    from runner.bestiary.writing import as_bestiary, as_json
    from runner.cli import progress

    sources = sources or [STANDARD_INPUT]
    layout = {".yaml": as_bestiary, ".yml": as_bestiary, ".json": as_json}.get(out.suffix.lower())
    if not layout or out.resolve() in [source.resolve() for source in sources]:
        raise typer.BadParameter("name a .yaml or .json file that is not being imported.", param_hint="--out")
    if STANDARD_INPUT in sources and sys.stdin.isatty():
        terminal.tell(
            "Paste the stat blocks, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter)."
        )
    with progress.meter(None, "stat blocks read") as work:
        imported = gather(sources, work.reach)
    if not imported.creatures:
        raise UserError(*imported.skipped, Problem("No creature was imported, so nothing was written."))
    text = layout(imported.creatures, from_srd=imported.from_srd)
    if len(text.encode()) > limits.FILE_BYTES or len(imported.creatures) > limits.CREATURES:
        raise UserError(TOO_LARGE)
    files.write_new(out, text, force=force)
    for heading, problems in (
        ("Imported, but not quite as written:", imported.warnings),
        ("Skipped:", imported.skipped),
    ):
        if problems:
            terminal.tell("\n  ".join([heading, *map(str, problems)]))
    count, skipped = len(imported.creatures), len(imported.skipped)
    terminal.say(f"Imported {counted(count, 'creature')} into {out}, and skipped {skipped or 'none'}.")
