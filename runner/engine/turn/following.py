"""A rear rank with nothing to strike follows its front rank."""

import numpy as np

from runner.dice.arrays import Ints, any_of, sum_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, formation, sides
from runner.engine.field.reach import FAR
from runner.engine.plan.figures import HOLD
from runner.engine.state import Battle

_MOST_HELD_UP = 2  # times its own strength


def followers(battle: Battle, who: Who, strikes: Sets) -> Ints:
    """Their places in `who`."""
    idle = battle.formation.screened[who] & ~any_of(strikes.filled()) & ~battle.marches.on_road[who]
    return np.flatnonzero(idle & (battle.figures.orders[who] != HOLD))


def with_followers(battle: Battle, who: Who, haste: Ints) -> Ints:
    """A front rank that dawdles also holds up the fighters behind it, so its haste counts for theirs too."""
    if not battle.formation.screened.used:
        return haste
    everyone, danger = battle.everyone(who.battles), battle.plan.danger.full
    behind = battle.formation.screened[everyone] & battle.plan.ranges.best_in_melee[everyone]
    behind &= sides.allies(battle, who) & (battle.figures.orders[everyone] != HOLD)
    theirs = sum_of(battle.troops.standing[everyone] * danger[everyone] * behind) * ~who.own(behind)
    own = np.maximum(battle.troops.standing[who] * danger[who], 1)
    more: Ints = haste + haste * np.minimum(theirs, _MOST_HELD_UP * own) // own
    return more


def keep_up(battle: Battle, who: Who) -> tuple[Ints, Ints]:
    """The walk and the dash that leave it no nearer to any of an advancing front rank than it began."""
    everyone, distance = battle.everyone(who.battles), battle.figures.distance
    front = formation.front_rank(battle, who.battles) & sides.allies(battle, who)
    advancing = front & ~battle.formation.hanging_back[everyone]
    gap = np.maximum(distance.first[who.unit] - distance.first[:, None], 0)
    feet = np.where(advancing, distance[who] - distance[everyone] - gap, FAR).min(axis=0)
    feet, speed = np.maximum(feet, 0) * any_of(advancing), able.speed(battle, who)
    return np.minimum(feet, speed), np.clip(feet - speed, 0, speed)
