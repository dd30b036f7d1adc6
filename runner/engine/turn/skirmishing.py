"""`orders: skirmish`: keeping one's distance, and shooting."""

import numpy as np

from runner.dice.arrays import Ints, any_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, reach, sides
from runner.engine.field.reach import FAR, STEP
from runner.engine.state import Battle


def stand_off(battle: Battle, who: Who, shots: Sets) -> tuple[Ints, Ints]:
    """The feet that each would come nearer its pursuers (less than 0 is away), and which way that is.

    It stays at the edge of its normal range, and goes out to long range to keep beyond their next blow.
    `shots` has something in it for each battle.
    """
    everyone, figures, ranges = battle.everyone(who.battles), battle.figures, battle.plan.ranges
    feet, best = reach.apart(battle, who, everyone), shots.union().first()
    pace = figures.speed[everyone] * ~battle.formation.sheltered[everyone]
    pursuers = sides.enemies_present(battle, who) & (ranges.melee_reach[everyone] > 0)
    pursuers &= figures.flying[everyone] | ~figures.flying[who]
    margin = np.where(pursuers, feet - pace - ranges.melee_reach[everyone] - STEP, FAR)
    to_target = np.where(shots.overlaps(best), feet, FAR).min(axis=0)

    nearer = to_target - ranges.normal(who, best)
    nearer = np.where(any_of(pursuers & (pace > 0)), nearer, np.maximum(nearer, 0))
    nearer = np.maximum(np.minimum(nearer, margin.min(axis=0)), to_target - ranges.long(who, best))
    nearest = who.other(
        np.where(any_of(pursuers), margin.argmin(axis=0), np.where(shots.filled(), feet, FAR).argmin(axis=0))
    )
    onward = np.where(figures.distance[who] + figures.distance[nearest] < 0, -1, 1)
    speed = able.speed(battle, who)
    return np.clip(nearer, -speed, speed), onward
