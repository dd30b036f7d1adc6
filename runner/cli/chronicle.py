"""`battle chronicle`: one page for a whole campaign."""

from pathlib import Path
from typing import Annotated

import typer

from runner.cli import terminal
from runner.cli.options import Force


def chronicle(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The campaign's folder, or its reports.")],
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="The folder to write to, if not that one.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a campaign's history from its records.

    chronicle.md has the battles in order, each unit's story and a chart. What-ifs are left out.
    """
    from runner.campaign.chronicle import write_chronicle

    terminal.tell_written(write_chronicle(folder, out or folder, force=force))
