"""`battle verify`: whether a campaign's records still hold."""

from pathlib import Path
from typing import Annotated

import typer

from runner.cli import terminal
from runner.problems import UserError


def verify(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The campaign's folder, or its reports.")],
) -> None:
    """Check that a campaign's records and reports are whole, and agree.

    Exits 1 if one is damaged or cannot be read, if two battles contradict each other, or if a battle that is
    not kept no longer matches its scenario.
    """
    from runner.campaign import verify as campaign
    from runner.cli import progress
    from runner.report import pages

    with progress.meter(None, "records checked") as work:
        found = campaign.verify(folder, work.reach)
    if found.problems:
        terminal.tell(str(UserError(*dict.fromkeys(found.problems))))
    terminal.say(pages.render("verify/terminal.txt.j2", found=found, folder=folder))
    raise typer.Exit(1 if found.problems else 0)
