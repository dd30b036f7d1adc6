"""A rear rank stays behind its front rank, and follows it even with nothing to strike."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, max_of, sum_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, formation, sides
from runner.engine.field.reach import FAR
from runner.engine.plan.figures import ASSAULT, HOLD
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
    advancing = _advancing_front(battle, who)
    gap = np.maximum(distance.first[who.unit] - distance.first[:, None], 0)
    feet = np.where(advancing, distance[who] - distance[everyone] - gap, FAR).min(axis=0)
    feet, speed = np.maximum(feet, 0) * any_of(advancing), able.speed(battle, who)
    return np.minimum(feet, speed), np.clip(feet - speed, 0, speed)


def room_behind_the_front(battle: Battle, who: Who) -> Ints:
    """How far a screened unit can close without overtaking a front rank that is advancing too."""
    everyone, figures = battle.everyone(who.battles), battle.figures
    pace = able.speed(battle, everyone)
    advancing = _advancing_front(battle, who) & (pace > 0)
    to_come = pace * (battle.initiative.turn[everyone] > battle.turn(who))
    feet = max_of((figures.distance[who] - figures.distance[everyone] + to_come) * advancing)
    goes_round = figures.flanks[who] | figures.flying[who] | (figures.orders[who] == ASSAULT)
    return np.where(any_of(advancing) & ~goes_round, feet, FAR)


def _advancing_front(battle: Battle, who: Who) -> Bools:
    front = formation.front_rank(battle, who.battles) & sides.allies(battle, who)
    return front & ~battle.formation.hanging_back[battle.everyone(who.battles)]
