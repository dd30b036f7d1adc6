"""When events happen. Each happens at most once; several at one moment go in the order written."""

from runner.dice.arrays import Bools, Ints
from runner.engine import casualties, effects, journal, morale
from runner.engine.battle import Battle
from runner.engine.result import Fate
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
    units = battle.units.named(trigger.units)
    units = units[battle.units.count[units] > 0]  # a unit with nobody in it cannot fall
    cells = units[:, None] * battle.size + rows
    fate = battle.fate[cells]
    if trigger.losses is None:
        return (fate >= Fate.DESTROYED).all(axis=0) & bool(units.size)
    full = battle.units.health[units, None]
    left = (battle.health[cells] + full * (fate == Fate.ABSENT)).sum(axis=0)
    return (casualties.percent_lost(full.sum(), left) >= trigger.losses) & bool(units.size)


def _happen(battle: Battle, number: int, event: Event, rows: Ints) -> None:
    if not rows.size:
        return
    battle.happened[number][rows] = battle.busy[rows] = battle.shaken[rows] = True
    if not event.when:
        journal.note(battle, "event", None, say=event.say, trigger="round")
    else:
        trigger = "falls" if event.when.losses is None else "losses"
        cause = journal.optional(units=journal.listed(event.when.units), losses=event.when.losses)
        journal.note(battle, "event", None, say=event.say, trigger=trigger, **cause)
    effects.apply(battle, event, rows)
