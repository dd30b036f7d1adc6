"""Creatures coming onto the field, falling, and leaving it."""

from typing import Any

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.engine import journal, room
from runner.engine.battle import NEVER, Battle
from runner.engine.result import Fate
from runner.engine.who import Who


def stand(battle: Battle, who: Who, creatures: Ints, wounds: Ints) -> None:
    """Put a unit on the field."""
    battle.present[who.cell], battle.fate[who.cell], battle.due[who.cell] = True, Fate.STANDING, False
    battle.shaken[who.row] = battle.busy[who.row] = True
    _count(battle, who, creatures, wounds)


def harm(battle: Battle, who: Who, killed: Ints, wounds: Ints) -> Ints:
    """Take off the dead and set the wounds. Returns who is left; `fall` must follow for those with nobody."""
    standing = battle.standing[who.cell] - killed
    _count(battle, who, standing, wounds * (standing > 0))
    return standing


def mend(battle: Battle, who: Who, amount: Ints) -> Ints:
    """Take hit points off the wounds. Returns how many were needed."""
    healed = np.minimum(amount, battle.wounds[who.cell])
    battle.wounds[who.cell] -= healed
    battle.health[who.cell] += healed
    return healed


def fall(battle: Battle, who: Who, standing: Ints) -> None:
    if (some := among(standing == 0)) is None:
        return
    who = who[some]
    if battle.has.death_saves:
        down = battle.units.death_saves[who.unit]
        battle.death_saves[:, who.cell] = 0
        leave(battle, who[down], Fate.DOWN)
        who = who[~down]
    leave(battle, who, Fate.DESTROYED)


def leave(battle: Battle, who: Who, fate: Fate, **why: Any) -> None:
    """Take a unit off the field. Whoever still stands has fled."""
    creatures = battle.standing[who.cell]
    battle.fled[who.cell] = creatures
    battle.standing[who.cell] = battle.health[who.cell] = battle.present[who.cell] = 0
    battle.fate[who.cell], battle.left_at[who.cell] = fate, battle.moment
    battle.shaken[who.row] = battle.busy[who.row] = True
    journal.note(battle, "leave", who, fate=fate.name.lower(), creatures=creatures, **why)


def call_off(battle: Battle, who: Who, cause: str) -> None:
    """Those who were due will not come. Unless it is too late, they have turned back, like a unit leaving."""
    who = who.where(battle.due[who.cell])
    battle.due[who.cell] = False
    battle.left_at[who.cell] = battle.moment * (cause != "too_late")
    battle.shaken[who.row] = True
    journal.note(battle, "called_off", who, cause=cause)


def percent_lost(start: Ints, now: Ints) -> Ints:
    return (start - now) * 100 // np.maximum(start, 1)


def counted(battle: Battle, units: Ints, rows: Ints) -> Bools:
    """By unit and battle: those who have come, or are due by their own `arrives`.

    A unit that an event brings counts only once it is there, so that the event changes no earlier round.
    """
    cells = units[:, None] * battle.size + rows
    return (battle.fate[cells] != Fate.ABSENT) | (battle.arrival[cells] != NEVER)


def lost_together(battle: Battle, units: Ints, rows: Ints) -> Ints:
    """The per cent of their hit points that are dead or gone. Those still due have lost nothing."""
    cells, full = units[:, None] * battle.size + rows, battle.units.health[units, None]
    left = battle.health[cells]
    if not battle.units.late[units].any():
        return percent_lost(full.sum(), left.sum(axis=0))
    full = full * counted(battle, units, rows)
    return percent_lost(full.sum(axis=0), (left + full * (battle.fate[cells] == Fate.ABSENT)).sum(axis=0))


def _count(battle: Battle, who: Who, standing: Ints, wounds: Ints) -> None:
    battle.standing[who.cell], battle.wounds[who.cell] = standing, wounds
    # NumPy converts much faster as a whole than while scattering.
    battle.health[who.cell] = (standing * battle.units.hp[who.unit] - wounds).astype(battle.health.dtype)
    room.recount(battle, who)
