"""Ranks, flankers, fliers and walls: who may meet whom in melee."""

from runner.dice.arrays import Bools, Ints
from runner.engine.battle import Battle
from runner.engine.tables.stats import NOBODY
from runner.engine.who import Everyone, Who


def may_meet(battle: Battle, who: Who, everyone: Everyone) -> Bools:
    """By unit and battle."""
    flying = battle.stat["flying"]
    flies, aloft = flying[who], flying[everyone]
    allowed = _ranks_allow(battle, who, everyone) if battle.has.ranks else True
    if battle.has.walls:
        allowed = allowed & (flies | aloft | ~(sheltered(battle, who) | sheltered(battle, everyone)))
    if battle.has.fliers:
        allowed = allowed & (flies | ~aloft | everyone.of(battle.swooping))
    return allowed


def sheltered(battle: Battle, who: Who) -> Bools:
    wall = battle.stat["behind"][who]
    return (wall != NOBODY) & battle.present[wall * battle.size + who.row]


def assailants(battle: Battle, who: Who) -> Bools:
    """By unit and battle: those who have struck it in melee since its last turn."""
    return battle.assailed_until.take(who.cell, axis=1) >= battle.round


def locked(battle: Battle, who: Who) -> Bools:
    """In melee with someone who is still there."""
    still_there = assailants(battle, who) & battle.everyone(who.row).of(battle.present)
    return battle.placed[who.row] & still_there.any(axis=0)


def clash(battle: Battle, who: Who, target: Who) -> None:
    """Remember a melee attack."""
    if battle.has.locking:
        has_acted = battle.turn_of[target.cell] <= battle.turn
        battle.assailed_until[who.unit, target.cell] = battle.round + has_acted
    if battle.has.fliers:
        battle.swooping[who.cell] = True
    if battle.has.support:
        battle.assailed_in[target.cell] = battle.round


def climb(battle: Battle, who: Who) -> None:
    if battle.has.fliers:
        battle.swooping[who.cell] = False


def _ranks_allow(battle: Battle, who: Who, everyone: Everyone) -> Bools:
    stat = battle.stat
    rear, team, own_team = stat["rear"][everyone], stat["team"][everyone], stat["team"][who]
    # Only creatures on the ground and in the open can hold a line.
    holds = everyone.of(battle.present) & ~(rear | stat["flying"][everyone] | battle.units.structure[:, None])
    if battle.has.walls:
        holds &= ~sheltered(battle, everyone)
    screened: Ints = False
    held_back: Ints = False
    for number in range(len(battle.plan.teams)):
        front_stands = (holds & (team == number)).any(axis=0)
        screened = screened | (front_stands & (rear & (team == number)))
        held_back = held_back | (front_stands & (own_team == number))
    goes_round = stat["flanks"][who] | stat["flying"][who]
    in_the_open = goes_round | ~(screened | (held_back & stat["rear"][who]))
    return in_the_open | assailants(battle, who)
