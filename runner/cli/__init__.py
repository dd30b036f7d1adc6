"""The `battle` command. Each command has a module, which imports its heavy parts only when it runs."""

import atexit
import gc
from typing import Annotated, NoReturn

import typer

from runner.cli import (
    balance,
    check,
    chronicle,
    creatures,
    importing,
    keep,
    new,
    odds,
    run,
    sheet,
    signals,
    terminal,
    verify,
    volley,
)
from runner.cli.command import Command
from runner.problems import Problem, UserError

_INTERRUPTED = 130  # what Typer exits with after Ctrl-C
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # at Python's 700, a fifth of `run` goes on searching what it imported

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"battle-runner {version('battle-runner')}")
        raise typer.Exit


@app.callback()
def _battle(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Fight a D&D-style mass battle from a YAML file.

    Start with `battle new ford.yaml`, then `battle run ford.yaml`.
    """


app.command(cls=Command)(new.new)
app.command(cls=Command)(check.check)
app.command(cls=Command)(run.run)
app.command(cls=Command)(odds.odds)
app.command(cls=Command)(balance.balance)
app.command(cls=Command)(volley.volley)
app.command(cls=Command)(sheet.sheet)
app.command(cls=Command)(creatures.creatures)
app.command("import", cls=Command)(importing.import_)
app.command(cls=Command)(keep.keep)
app.command(cls=Command)(chronicle.chronicle)
app.command(cls=Command)(verify.verify)


def main() -> None:
    """Every failure ends here: 1 for a problem in the user's files, 2 (from Typer) for wrong usage."""
    signals.exit_by_exception()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python searches it all once more on the way out
    try:
        app(prog_name="battle")
    except UserError as error:
        _stop(error)
    except OSError as error:
        _stop(Problem(f"{error.strerror or error}.", file=str(error.filename or "")))
    except SystemExit as stop:
        if stop.code == _INTERRUPTED:
            terminal.tell("Stopped. No file was left half written.")
        raise


def _stop(reason: UserError | Problem) -> NoReturn:
    terminal.tell(str(reason))
    raise SystemExit(1)
