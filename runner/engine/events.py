"""When events happen. Each happens at most once; several at one moment go in the order written."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine import casualties, effects, journal, morale
from runner.engine.battle import Battle
from runner.engine.result import Entry, Fate
from runner.scenario.model import Event, Trigger


def open_round(battle: Battle) -> None:
    for number, event in enumerate(battle.plan.scenario.events):
        if event.round == battle.round:
            _happen(battle, number, event, battle.rows)


def settle(battle: Battle) -> None:
    """Retreats and triggered events, until they set off no more."""
    morale.retreat(battle)
    waiting = [(number, event) for number, event in enumerate(battle.plan.scenario.events) if event.when]
    while waiting:
        stirred = False
        for number, event in waiting:
            assert event.when
            rows = battle.rows[~battle.happened[number][battle.rows]]
            if rows.size and (rows := rows[_met(battle, event.when, rows)]).size:
                _happen(battle, number, event, rows)
                stirred = True
        if not stirred:
            return
        morale.retreat(battle)


def _met(battle: Battle, trigger: Trigger, rows: Ints) -> Bools:
    units = _watched(battle, trigger)
    if trigger.losses is not None:
        return casualties.lost_together(battle, units, rows) >= max(trigger.losses, 1)
    gone = battle.fate[units[:, None] * battle.size + rows] >= Fate.DESTROYED
    return gone.any(axis=0) & (gone | ~casualties.counted(battle, units, rows)).all(axis=0)


def _watched(battle: Battle, trigger: Trigger) -> Ints:
    """Where a whole side is named, its creatures are meant and not its walls."""
    units, side = battle.units.named(trigger.units), battle.units.side
    whole_side = np.bincount(side[units], minlength=side.max() + 1) == np.bincount(side)
    creatures = units[~(battle.units.structure[units] & whole_side[side[units]])]
    return creatures if creatures.size else units


def _happen(battle: Battle, number: int, event: Event, rows: Ints) -> None:
    if not rows.size:
        return
    battle.happened[number][rows] = battle.busy[rows] = battle.shaken[rows] = True
    if battle.log is not None:
        journal.note(battle, "event", None, say=event.say, **_cause(battle, event.when))
    effects.apply(battle, event, rows)


def _cause(battle: Battle, trigger: Trigger | None) -> Entry:
    if not trigger:
        return {"trigger": "round"}
    units = _watched(battle, trigger)
    units = units[casualties.counted(battle, units, np.zeros(1, np.int64)).ravel()]
    named = journal.listed(tuple(battle.units.all[unit].ref for unit in units))
    kind = "falls" if trigger.losses is None else "losses"
    return {"trigger": kind, "units": named} | journal.optional(losses=trigger.losses)
