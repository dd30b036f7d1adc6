"""Closing with the enemy."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import conditions, journal, reach, targeting
from runner.engine.battle import Battle
from runner.engine.who import Who
from runner.rules.conditions import Effect
from runner.rules.guards import UNLIMITED


def close(battle: Battle, who: Who, strikes: Ints, dash: bool = False) -> None:
    """Move until the unit's best strike is in normal range of someone. `strikes` is `reach.in_principle`."""
    if not battle.has.distance:
        return
    feet = reach.apart(battle, who, battle.everyone(who.row))
    if (some := among(((feet > 0) & (strikes != 0)).any(axis=0))) is None:
        return
    who, strikes, feet = who[some], strikes[:, some], feet[:, some]
    strikes = strikes * targeting.preferred(battle, who, strikes != 0, names_only=True)
    usable = np.bitwise_or.reduce(strikes, axis=0)
    best = usable & ~(usable - 1)  # the lowest bit
    nearest = (feet + ((strikes & best) == 0) * UNLIMITED).min(axis=0)
    step = np.minimum(nearest - battle.plan.ranges.normal(who.unit, best), speed(battle, who))
    if (some := among(step > 0)) is None:
        return
    who, step, distance = who[some], step[some], battle.stat["distance"]
    distance[who] = distance[who] - step
    battle.busy[who.row] = True
    if battle.log is not None:
        # A dash is the second half of a move that has just been noted.
        first_half = battle.log.pop()["feet"] if dash else 0
        journal.note(battle, "move", who, feet=first_half + step, distance=distance[who], dash=dash)


def speed(battle: Battle, who: Who) -> Ints:
    """0 for a unit that is behind something, or more than half of which is held fast."""
    feet = battle.stat["speed"][who]
    if battle.has.walls:
        feet = feet * ~who.of(battle.sheltered)
    if (held := conditions.suffering(battle, who, Effect.CANNOT_MOVE | Effect.SITS_OUT)) is not None:
        feet = feet * (2 * held <= battle.standing[who.cell])
    return feet
