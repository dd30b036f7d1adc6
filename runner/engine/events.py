"""When events happen. Each happens at most once; several at one moment go in the order written."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine import casualties, effects, journal, morale
from runner.engine.battle import Battle
from runner.engine.result import Entry, Fate


def open_round(battle: Battle) -> None:
    for number, event in enumerate(battle.plan.scenario.events):
        if event.round == battle.round and battle.rows.size:
            _happen(battle, number, battle.rows)


def settle(battle: Battle) -> None:
    """Retreats and triggered events, until they set off no more."""
    stirred = True
    while stirred:
        morale.retreat(battle)
        stirred = False
        for number in battle.plan.watched:
            rows = battle.rows[~battle.happened[number][battle.rows]]
            if rows.size and (rows := rows[_triggered(battle, number, rows)]).size:
                _happen(battle, number, rows)
                stirred = True


def _triggered(battle: Battle, number: int, rows: Ints) -> Bools:
    trigger, units = battle.plan.scenario.events[number].when, battle.plan.watched[number]
    if trigger and trigger.losses is not None:
        return casualties.lost_together(battle, units, rows) >= max(trigger.losses, 1)
    gone = battle.fate[units[:, None] * battle.size + rows] >= Fate.DESTROYED
    return gone.any(axis=0) & (gone | ~casualties.counted(battle, units, rows)).all(axis=0)


def _happen(battle: Battle, number: int, rows: Ints) -> None:
    event = battle.plan.scenario.events[number]
    battle.happened[number][rows] = battle.busy[rows] = battle.shaken[rows] = True
    if battle.log is not None:
        journal.note(battle, "event", None, say=event.say, **_cause(battle, number))
    effects.apply(battle, event, rows)


def _cause(battle: Battle, number: int) -> Entry:
    if not (trigger := battle.plan.scenario.events[number].when):
        return {"trigger": "round"}
    units = battle.plan.watched[number]
    units = units[casualties.counted(battle, units, np.zeros(1, np.int64)).ravel()]
    named = journal.listed(tuple(battle.units.all[unit].ref for unit in units))
    kind = "falls" if trigger.losses is None else "losses"
    return {"trigger": kind, "units": named} | journal.optional(losses=trigger.losses)
