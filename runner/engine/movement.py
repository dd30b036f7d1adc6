"""Closing with the enemy."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among, columns
from runner.engine import conditions, journal, reach, room, targeting
from runner.engine.battle import Battle
from runner.engine.who import Who
from runner.rules.conditions import Effect
from runner.rules.guards import UNLIMITED


def close(battle: Battle, who: Who, strikes: Ints, dash: bool = False) -> None:
    """Move until the unit's best strike is in normal range of someone. `strikes` is `reach.in_principle`."""
    if not battle.has.distance:
        return
    feet, pace = reach.apart(battle, who, battle.everyone(who.row)), speed(battle, who)
    if (some := among(((feet > 0) & (strikes != 0)).any(axis=0) & (pace > 0))) is None:
        return
    who, strikes = who[some], columns(strikes, some)
    strikes = strikes * targeting.preferred(battle, who, strikes != 0, names_only=True)
    shortfall, nearest = _shortfall(battle, who, strikes, columns(feet, some))
    step = np.minimum(shortfall, pace[some])
    if (some := among(step > 0)) is None:
        return
    who, step = who[some], step[some]
    battle.busy[who.row] = True
    waits = _waits(battle, who, columns(nearest, some))
    if dash:
        journal.note(battle, "idle", who[waits], cause="holding_ground")
    _advance(battle, who[~waits], step[~waits], dash)


def halt(battle: Battle, who: Who) -> None:
    """Until it moves again, it is hanging back."""
    if battle.has.distance:
        battle.closing[who.cell] = False


def speed(battle: Battle, who: Who) -> Ints:
    """0 for a unit that is behind something, or more than half of which is held fast."""
    feet = battle.stat["speed"][who]
    if battle.has.walls:
        feet = feet * ~who.of(battle.sheltered)
    if (held := conditions.suffering(battle, who, Effect.CANNOT_MOVE | Effect.SITS_OUT)) is not None:
        feet = feet * (2 * held <= battle.standing[who.cell])
    return feet


def _shortfall(battle: Battle, who: Who, strikes: Ints, feet: Ints) -> tuple[Ints, Bools]:
    """How far it is from having its best strike in range, and of whom. A few in reach do not halt an army."""
    usable = np.bitwise_or.reduce(strikes, axis=0)
    best = usable & ~(usable - 1)  # the lowest bit
    wanted, gap = (strikes & best) != 0, feet - battle.plan.ranges.normal(who.unit, best)
    near, far = wanted & (gap <= 0), wanted & (gap > 0)
    content = near.any(axis=0)
    in_melee = content & far.any(axis=0) & (best & battle.plan.ranged_bits[who.unit] == 0)
    if (some := among(in_melee)) is not None:
        places = room.places(battle, who[some], battle.everyone(who.row[some])).clip(0) * columns(near, some)
        content[some] = places.sum(axis=0) >= conditions.able(battle, who[some])
    least = np.where(far, gap, UNLIMITED).min(axis=0)
    return least * (far.any(axis=0) & ~content), far & (gap == least)


def _waits(battle: Battle, who: Who, enemies: Bools) -> Bools:
    """A unit with cover, a frontage or battlements keeps them while the nearest enemy is coming to it."""
    stat = battle.stat
    waits = battle.plan.defences.cover[stat["stance"][who]] > 0
    waits |= stat["frontage"][who] + stat["side_frontage"][who] + stat["exposed"][who] > 0
    waits &= ~battle.units.structure[who.unit]  # a ram has come to move
    if (some := among(waits)) is not None:
        waits[some] = (columns(enemies, some) & battle.everyone(who.row[some]).of(battle.closing)).any(axis=0)
    return waits


def _advance(battle: Battle, who: Who, step: Ints, dash: bool) -> None:
    distance = battle.stat["distance"]
    distance[who] = distance[who] - step
    battle.closing[who.cell] = True
    if battle.log is not None and who:
        # A dash is the second half of a move that has just been noted.
        first_half = battle.log.pop()["feet"] if dash else 0
        journal.note(battle, "move", who, feet=first_half + step, distance=distance[who], dash=dash)
