"""How many creatures an action catches, and whose."""

import numpy as np

from runner.dice.arrays import Bools, Ints, sum_of
from runner.engine.batch.who import Who
from runner.engine.field import reach
from runner.engine.state import Battle

_BOTH_RANKS = 120  # feet across: so large an area does not keep to one rank


def exposed(battle: Battle, target: Who) -> Ints:
    """How many of the target one volley can strike."""
    standing = battle.troops.standing[target]
    if not battle.figures.exposed.used:
        return standing
    limit = battle.figures.exposed[target]
    return np.minimum(standing, np.where(limit > 0, limit, standing))


def beside(battle: Battle, target: Who, strike: Ints) -> Bools:
    """A grid of those whom the strike's area can catch: the target, and allies near it in the same rank."""
    rear, span = battle.figures.rear, battle.plan.strikes.span[strike]
    near = reach.allies_within(battle, target, span)
    if not rear.used:
        return near
    near &= (rear[battle.everyone(target.battles)] == rear[target]) | (span >= _BOTH_RANKS)
    return near


def caught(battle: Battle, target: Who, strikes: Ints) -> Ints:
    """What one attack would catch, allies included. `strikes` has several rows of them for each target."""
    creatures, of_the_target = battle.plan.matchups.catches(strikes, target), exposed(battle, target)
    row, wider = (creatures > of_the_target).nonzero()
    if wider.size:
        target = target[wider]
        crowd = exposed(battle, battle.everyone(target.battles)) * beside(battle, target, strikes[row, wider])
        creatures[row, wider] = np.minimum(creatures[row, wider], sum_of(crowd))
    return creatures
