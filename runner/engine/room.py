"""How many attackers can get at a unit in melee: elbow room and frontage."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.battle import Battle
from runner.engine.who import Who
from runner.rules.guards import UNLIMITED


def clear(battle: Battle) -> None:
    """Places are counted anew each round."""
    by_unit = (len(battle.units), battle.size)
    np.multiply(
        battle.standing.reshape(by_unit), battle.units.elbow_room[:, None], battle.space.reshape(by_unit)
    )
    if battle.has.frontage:
        battle.front_filled.fill(0)


def places(battle: Battle, who: Who, target: Who) -> Ints:
    """How many more of `who` can reach the target this round. It may be less than 0."""
    free = target.of(battle.space)
    if battle.has.frontage:
        free = np.minimum(free, frontage_left(battle, who, target))
    if battle.has.legendary_actions:
        free = np.maximum(free, _has_a_place(battle, who, target))
    return free


def frontage_left(battle: Battle, who: Who, target: Who) -> Ints:
    front, width = frontage(battle, target)
    free = width - battle.front_filled[front]
    if battle.has.policies:
        names_it = battle.plan.stats.preference[target.unit, battle.stat["policy"][who]] > 0
        free -= battle.front_claimed[front] * ~names_it
    return free


def frontage(battle: Battle, target: Who) -> tuple[Ints, Ints]:
    """Where the target's attackers are counted (at its own frontage or its side's), and how wide that is."""
    own, shared = battle.stat["frontage"][target], battle.stat["side_frontage"][target]
    number = np.where(own > 0, target.unit, len(battle.units) + battle.units.side[target.unit])
    return number * battle.size + target.row, np.where(own > 0, own, np.where(shared > 0, shared, UNLIMITED))


def take(battle: Battle, who: Who, target: Who, creatures: Ints) -> None:
    if battle.has.legendary_actions:
        legendary = (battle.units.legendary_actions[who.unit] > 0) & (creatures > 0)
        creatures = creatures * ~_has_a_place(battle, who, target)
        battle.placed_in[target.unit[legendary], who.cell[legendary]] = battle.round
    battle.space[target.cell] -= creatures
    if battle.has.frontage:
        battle.front_filled[frontage(battle, target)[0]] += creatures


def _has_a_place(battle: Battle, who: Who, target: Who) -> Ints:
    """A legendary creature strikes several times a round from one place."""
    return battle.placed_in[target.unit, who.cell] == battle.round
