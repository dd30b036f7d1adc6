"""Fight a D&D-style mass battle from a YAML file: `load`, `run`, `odds` and `render`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from runner.analysis.odds import odds
    from runner.engine.replay import run
    from runner.problems import UserError
    from runner.report.battle import render
    from runner.scenario.load import load

__all__ = ["UserError", "load", "odds", "render", "run"]

_HOMES = {
    "UserError": "runner.problems",
    "load": "runner.scenario.load",
    "odds": "runner.analysis.odds",
    "render": "runner.report.battle",
    "run": "runner.engine.replay",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `battle --help` does not wait for NumPy.
    if name not in _HOMES:
        raise AttributeError(f"module 'runner' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
