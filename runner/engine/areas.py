"""How many creatures an action catches, and whose."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.engine.battle import Battle
from runner.engine.who import Who


def estimate(battle: Battle, target: Who, strike: Ints) -> Ints:
    return battle.plan.matchups.catches.take(strike * len(battle.units) + target.unit)


def within_reach(battle: Battle, target: Who) -> Ints:
    """How many of the target one volley can strike."""
    standing = target.of(battle.standing)
    if not battle.has.exposed:
        return standing
    exposed = battle.stat["exposed"][target]
    return np.minimum(standing, np.where(exposed > 0, exposed, standing))


def beside(battle: Battle, target: Who, span: Ints) -> Bools:
    """By unit and battle: the target, and its allies in the same rank within so many feet."""
    everyone, team, rear = battle.everyone(target.row), battle.stat["team"], battle.stat["rear"]
    allies = (team[everyone] == team[target]) & (rear[everyone] == rear[target])
    if not battle.has.distance:
        return allies
    return allies & (abs(battle.stat["distance"][everyone] - battle.stat["distance"][target]) <= span)


def caught(battle: Battle, target: Who, strike: Ints) -> Ints:
    """What one attack would catch, allies included. `strike` holds several strikes for each target."""
    creatures, within = estimate(battle, target, strike), within_reach(battle, target)
    for line, strikes in zip(creatures, strike, strict=True):
        if (some := among(line > within)) is not None:
            allies = beside(battle, target[some], battle.plan.strikes.span[strikes[some]])
            crowd = within_reach(battle, battle.everyone(target.row[some])) * allies
            line[some] = np.minimum(line[some], crowd.sum(axis=0))
    return creatures
