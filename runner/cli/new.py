"""`battle new`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from runner.cli import terminal
from runner.problems import Problem, UserError

_SCHEMA = "scenario.schema.json"


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, such as ford.yaml.")],
) -> None:
    """Write a commented scenario that runs as it is.

    The schema goes beside it, so that an editor can complete keys and explain them.
    """
    from importlib.resources import files as resources

    from runner import files
    from runner.reading.schemas import schema_text
    from runner.report.naming import command
    from runner.scenario.model import Source

    if not os.path.lexists(file) and file.suffix.lower() not in (".yaml", ".yml"):
        file = Path(f"{file}.yaml")
    if os.path.lexists(file):
        raise UserError(Problem("This already exists.", "Choose another name.", str(file)))
    starter = resources("runner.scenario").joinpath("starter.yaml").read_text(encoding="utf-8")
    written = {file: f"# yaml-language-server: $schema=./{_SCHEMA}\n{starter}"}
    if not os.path.lexists(schema := file.with_name(_SCHEMA)):
        written[schema] = schema_text("scenario")
    files.write(written)
    terminal.tell_written(written)
    terminal.say(f"Edit it, then fight it: {command('run', Source(str(file)))}")
