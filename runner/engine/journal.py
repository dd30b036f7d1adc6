"""Writing the log. It is kept only for a batch of one, so every array here holds one value."""

from typing import Any

import numpy as np

from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.who import Who
from runner.scenario.model import Units


def plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.ndarray | np.generic) else value


def entry(**values: Any) -> Entry:
    return {key: plain(value) for key, value in values.items()}


def optional(**values: Any) -> Entry:
    """Only the values that say something."""
    return {key: value for key, value in entry(**values).items() if value}


def names(battle: Battle, who: Who) -> Entry:
    unit = battle.units.all[who.unit.item()]
    return {"side": unit.side, "unit": unit.name}


def target_names(battle: Battle, target: Who) -> Entry:
    unit = battle.units.all[target.unit.item()]
    return {"target": unit.name, "target_side": unit.side}


def listed(units: Units) -> list[Entry]:
    return [{"side": unit.side, "unit": unit.name} for unit in units]


def note(battle: Battle, kind: str, who: Who | None, /, **values: Any) -> None:
    if battle.log is None or (who is not None and not len(who)):
        return
    battle.log.append(
        {"round": battle.round, "kind": kind} | (names(battle, who) if who else {}) | entry(**values)
    )
