"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ScenarioFile = Annotated[Path, typer.Argument(metavar="FILE", help="The scenario, a YAML file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change one value, as in 'Orcs.count=300'. Repeatable."),
]
Variant = Annotated[
    str | None, typer.Option("--variant", metavar="NAME", help="Use one of the file's `variants`.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and write no file.")]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace a file that was edited, or that came from another scenario.")
]
