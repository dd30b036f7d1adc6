"""What events do."""

from typing import Any

import numpy as np

from runner.dice.arrays import Ints, Keys
from runner.dice.keyed import label, mix, numbered
from runner.engine import arrivals, casualties, endings, journal, recovery, room
from runner.engine.battle import Battle
from runner.engine.result import Ending, Fate
from runner.engine.systems.damage import past_threshold, roll_damage
from runner.engine.who import Who
from runner.scenario.model import Change, Cure, Event, Harm, Kill, Morale, UnitRef, Units


def apply(battle: Battle, event: Event, rows: Ints) -> None:
    for who in _found(battle, event.arrive, rows, "arrive", Fate.ABSENT):
        arrivals.arrive(battle, who.unit[0], who.row)
    for change in event.set:
        _set(battle, change, rows)
    _hurt_and_heal(battle, event, rows)
    _send_off(battle, event.rout, rows, "rout", Fate.ROUTED)
    _send_off(battle, event.retreat, rows, "retreat", Fate.RETREATED)
    if event.win is not None:
        journal.note(battle, "event_win", None, team=event.win)
        endings.end(battle, rows, battle.plan.teams.index(event.win), Ending.EVENT)


def _hurt_and_heal(battle: Battle, event: Event, rows: Ints) -> None:
    for harm in event.damage:
        for who in _found(battle, harm.units, rows, "damage", Fate.STANDING):
            _damage(battle, harm, who, _luck(battle, event, harm, who.row))
    for cure in event.heal:
        for who in _found(battle, cure.units, rows, "heal", Fate.STANDING, Fate.DOWN):
            _heal(battle, cure, who, _luck(battle, event, cure, who.row))
    for kill in event.kill:
        for who in _found(battle, kill.units, rows, "kill", Fate.STANDING, Fate.DOWN):
            _kill(battle, kill, who)


def _send_off(battle: Battle, units: Units, rows: Ints, effect: str, fate: Fate) -> None:
    for who in _found(battle, units, rows, effect, Fate.STANDING):
        casualties.leave(battle, who, fate, cause="event")
    for unit in battle.units.named(units):
        casualties.call_off(battle, battle.who(unit, rows), "event")


def _found(battle: Battle, units: Units, rows: Ints, effect: str, *fates: Fate) -> list[Who]:
    """Each of the units, in those battles where it is there for the effect. Walls cannot run."""
    named = [battle.who(unit, rows) for unit in battle.units.named(units)]
    able = (battle.units.count > 0) & ~(battle.units.structure & (effect in ("rout", "retreat")))
    found = [
        there for who in named if (there := who.where(np.isin(who.of(battle.fate), fates) & able[who.unit]))
    ]
    for who in () if found else named:
        journal.note(battle, "event_missed", who, effect=effect)
    return found


def _set(battle: Battle, change: Change, rows: Ints) -> None:
    for name, value in battle.plan.stats.set_by(change).items():
        stat = battle.stat[name]
        stances = battle.plan.defences.after(change) if name == "stance" else None
        for unit in battle.units.named(change.units):
            who = battle.who(unit, rows)
            stat[who] = value if stances is None else stances[stat[who]]
    if change.key == "frontage":
        room.measure_fronts(battle, rows)
    if change.key in ("rank", "distance"):
        battle.placed[rows] = True
    named = journal.optional(side=change.side) | {"units": journal.listed(change.units)}
    journal.note(battle, "event_set", None, key=change.key, value=_shown(change.value), **named)


def _shown(value: Any) -> Any:
    if isinstance(value, Morale):
        return f"{value.at}%, DC {value.dc}"
    if isinstance(value, UnitRef):
        return value.name
    if isinstance(value, tuple):
        return ", ".join(unit.name for units in value for unit in units) or None
    return value


def _luck(battle: Battle, event: Event, effect: Harm | Cure, rows: Ints) -> Keys:
    """Keyed by what is rolled, not by the event's place in the file, so a new event shifts no dice."""
    at_once = (
        other
        for other in battle.plan.scenario.events
        if (other.round, other.when) == (event.round, event.when)
    )
    alike = [
        id(each) for other in at_once for each in other.damage + other.heal if each.amount == effect.amount
    ]
    purpose = label("event", battle.round, str(effect.amount), alike.index(id(effect)))
    return mix(numbered(battle.seeds[rows]) + purpose)


def _damage(battle: Battle, harm: Harm, who: Who, luck: Keys) -> None:
    table, number = battle.plan.harm_damage, np.full(len(who), battle.plan.harms.index(harm))
    rolled = roll_damage(battle, table, number, who, luck, "damage")
    hp, standing, wounds = battle.units.hp[who.unit], battle.standing[who.cell], battle.wounds[who.cell]
    each = past_threshold(battle, who, rolled.dealt)
    total = each if harm.hits is None else np.minimum(each, hp) * np.minimum(harm.hits, standing)
    killed, wounds = np.divmod(wounds + total, hp)
    killed, before = np.minimum(killed, standing), battle.health[who.cell]
    recovery.scorch(battle, who, table.types[number], killed, wounds)
    standing = casualties.harm(battle, who, killed, wounds)
    if battle.log is not None:
        roll = (
            {"amount": str(harm.amount), "damage_roll": each}
            | rolled.working()
            | journal.optional(hits=harm.hits)
        )
        after = {
            "damage": before - battle.health[who.cell],
            "standing": standing,
            "wounds": battle.wounds[who.cell],
        }
        journal.note(battle, "event_damage", who, **roll, killed=killed, **after)
    casualties.fall(battle, who, standing)


def _heal(battle: Battle, cure: Cure, who: Who, luck: Keys) -> None:
    roll = battle.plan.dice.roll(battle.plan.dice.add(cure.amount), luck)
    raised = ~battle.present[who.cell] & (roll > 0)
    healed = recovery.heal(battle, who, roll)
    after = {"healed": healed, "raised": raised, "wounds": battle.wounds[who.cell]}
    journal.note(battle, "event_heal", who, amount=str(cure.amount), roll=roll, **after)


def _kill(battle: Battle, kill: Kill, who: Who) -> None:
    standing = battle.standing[who.cell]
    killed = standing if kill.count is None else np.minimum(kill.count, standing)
    standing = casualties.harm(battle, who, killed, battle.wounds[who.cell])
    journal.note(battle, "event_kill", who, killed=killed, standing=standing)
    casualties.leave(battle, who[standing == 0], Fate.DESTROYED, cause="event")
