"""How many attackers can get at a unit in melee: elbow room and frontage."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine.battle import Battle
from runner.engine.who import Who

_NO_FRONTAGE = 2**31 - 1  # wider than all the creatures there can be


def clear(battle: Battle) -> None:
    """Places are counted anew each round."""
    if battle.has.shared_room:
        battle.places_taken.fill(0)
        battle.has_space.fill(True)
    if battle.has.frontage:
        battle.front_filled.fill(0)


def measure_fronts(battle: Battle, rows: Ints) -> None:
    """Where each unit's attackers are counted (at its own frontage or its side's), and how wide that is."""
    if battle.has.frontage:
        everyone = battle.everyone(rows)
        own, shared = battle.stat["frontage"][everyone], battle.stat["side_frontage"][everyone]
        number = np.where(own > 0, everyone.unit, len(battle.units) + battle.units.side[:, None])
        everyone.store(battle.front, number * battle.size + rows)
        everyone.store(battle.front_width, np.where(own > 0, own, np.where(shared > 0, shared, _NO_FRONTAGE)))


def places(battle: Battle, who: Who, target: Who) -> Ints:
    """How many more of `who` can reach the target this round. It may be less than 0."""
    return _allowing_for_fronts(battle, who, target, elbow_room_left(battle, target))


def elbow_room_left(battle: Battle, target: Who) -> Ints:
    room = target.of(battle.standing) * battle.units.elbow_room[target.unit]
    return room - target.of(battle.places_taken) if battle.has.shared_room else room


def any_place(battle: Battle, who: Who, everyone: Who) -> Bools:
    return _allowing_for_fronts(battle, who, everyone, everyone.of(battle.has_space)) > np.False_


def _allowing_for_fronts(battle: Battle, who: Who, target: Who, free: Ints) -> Ints:
    if battle.has.frontage:
        free = np.minimum(free, frontage_left(battle, target))
    if battle.has.legendary_actions:
        free = np.maximum(free, _has_a_place(battle, who, target))
    return free


def frontage_left(battle: Battle, target: Who) -> Ints:
    front = target.of(battle.front)
    free = target.of(battle.front_width) - battle.front_filled.take(front)
    return free - battle.front_claimed.take(front) if battle.has.policies else free


def take(battle: Battle, who: Who, target: Who, creatures: Ints) -> None:
    if battle.has.legendary_actions:
        legendary = (battle.units.legendary_actions[who.unit] > 0) & (creatures > 0)
        creatures = creatures * ~_has_a_place(battle, who, target)
        battle.placed_in[target.unit[legendary], who.cell[legendary]] = battle.round
    battle.places_taken[target.cell] += creatures
    recount(battle, target)
    if battle.has.frontage:
        battle.front_filled[battle.front[target.cell]] += creatures


def recount(battle: Battle, who: Who) -> None:
    """After its numbers, or those of its attackers, have changed."""
    if battle.has.shared_room:
        battle.has_space[who.cell] = elbow_room_left(battle, who) > 0


def _has_a_place(battle: Battle, who: Who, target: Who) -> Ints:
    """A legendary creature strikes several times a round from one place."""
    return battle.placed_in[target.unit, who.cell] == battle.round
