"""Actions that go on striking after the turn in which they are taken."""

from dataclasses import replace

import numpy as np

from runner.dice.arrays import bools, ints
from runner.engine.batch.fields import Column, Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan.padding import padded
from runner.engine.plan.repertoire import Repertoire
from runner.engine.plan.strikes import StrikeTable
from runner.scenario.model import Action, Unit


def with_repeats(unit: Unit) -> Unit:
    """A second action for each that lasts. It is paid for, and is barred while the first is not on."""
    repeats = tuple(_repeat(action) for action in unit.actions if action.lasts)
    if not repeats:
        return unit
    again = {action.repeats: (action.name,) for action in repeats if not action.automatic}
    tactics = tuple(each for name in unit.tactics for each in (*again.get(name, ()), name))
    return replace(unit, actions=unit.actions + repeats, tactics=tactics)


def _repeat(action: Action) -> Action:
    free = replace(
        action,
        uses=None,
        recharge=None,
        recharge_with=None,
        slot=None,
        upcast=None,
        spends=None,
        concentration=False,
    )
    return replace(
        free,
        name=f"{action.name}\N{NO-BREAK SPACE}again",  # a name that no file can give
        repeats=action.name,
        lasts=None,
        automatic=action.repeat_with is None,
        bonus_action=action.repeat_with == "bonus action",
        reaction=False,
        legendary_only=False,
    )


class LastingTable:
    """By place among a unit's lasting actions, and unit."""

    def __init__(self, repertoires: list[Repertoire], strikes: StrikeTable) -> None:
        lasting = [[action for action in each.unit.actions if action.lasts] for each in repertoires]
        self.any = Figure(bools(lasting))
        self.concentration = padded(lasting, lambda action: action.concentration, np.bool)
        owned = list(zip(repertoires, lasting, strict=True))
        self.first = Sets.table([[r.places[a.name] for a in own] for r, own in owned], strikes.set_size)
        self.again = Sets.table(
            [[r.places[_repeat(a).name] for a in own] for r, own in owned], strikes.set_size
        )
        # By strike.
        actions = [strike.action for strike in strikes.all]
        self.rounds = Column(ints(action.lasts or 0 for action in actions))
        self.repeats = Column(bools(action.repeats for action in actions))
        places = [{action.name: place for place, action in enumerate(own)} for own in lasting]
        self.place = ints(
            places[unit].get(action.repeats or action.name, 0)
            for action, unit in zip(actions, strikes.unit.tolist(), strict=True)
        )
        again = self.again.at(self.place, strikes.unit).where(self.rounds.values > 0)
        self.with_repeat = strikes.as_set | again
