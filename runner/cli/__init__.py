"""The `battle` command. Each command has a module, which imports its heavy parts only when it runs."""

from typing import Annotated

import typer

from runner.problems import UserError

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


def main() -> None:
    try:
        app(prog_name="battle")
    except UserError as error:
        typer.echo(str(error), err=True)
        raise SystemExit(1) from None
