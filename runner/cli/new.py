"""`battle new`"""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from runner.cli import terminal
from runner.problems import Problem, UserError

_SCHEMA = "scenario.schema.json"


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, such as ford.yaml.")],
    example: Annotated[
        str | None,
        typer.Option("--from", metavar="EXAMPLE", help="Start from an example, such as siege or town."),
    ] = None,
) -> None:
    """Write a commented scenario that runs as it is.

    The schema goes beside it, so that an editor can complete keys and explain them.
    """
    import json

    from runner import files
    from runner.reading.for_editors import as_typed
    from runner.reading.schemas import schema_text
    from runner.report.naming import command
    from runner.scenario.model import Source

    if not os.path.lexists(file) and file.suffix.lower() not in (".yaml", ".yml"):
        file = Path(f"{file}.yaml")
    if os.path.lexists(file):
        raise UserError(Problem("This already exists.", "Choose another name.", str(file)))
    starter = _starter(example)
    written = {file: f"# yaml-language-server: $schema=./{_SCHEMA}\n{starter}"}
    schema, text = (
        file.with_name(_SCHEMA),
        json.dumps(as_typed(json.loads(schema_text("scenario"))), indent=1),
    )
    if not os.path.lexists(schema):
        written[schema] = text + "\n"
    elif schema.is_file() and schema.read_bytes().split() != text.encode().split():
        terminal.tell(
            f"{schema} is not this version's, so an editor may flag keys that are right."
            " Delete it, and the next `battle new` writes it again."
        )
    files.write(written)
    terminal.tell_written(written)
    terminal.say(f"Edit it, then fight it: {command('run', Source(str(file)))}")


def _starter(example: str | None) -> str:
    from importlib.resources import files

    from runner.reading import words

    if example is None:
        return files("runner.scenario").joinpath("starter.yaml").read_text(encoding="utf-8")
    listed = (each for each in files("runner_examples").iterdir() if each.name.endswith(".yaml"))
    examples = {each.name.removesuffix(".yaml"): each for each in listed}
    if not (name := words.keyword(example.removesuffix(".yaml"), examples)):
        fix = f"The examples are {', '.join(sorted(examples))}."
        raise UserError(Problem(f"There is no example called {words.quote(example)}.", fix))
    return re.sub(r"^# yaml-language-server: .*\n", "", examples[name].read_text(encoding="utf-8"))
