"""Ranks, flankers, fliers and walls: who may meet whom in melee."""

from runner.dice.arrays import Bools, Ints, among
from runner.engine.battle import Battle
from runner.engine.tables.stats import NOBODY
from runner.engine.who import Everyone, Who


def reform(battle: Battle, rows: Ints) -> None:
    """Work out again who is behind a wall or a front rank, after someone has come or gone."""
    everyone, stat = battle.everyone(rows), battle.stat
    if battle.has.walls:
        wall = stat["behind"][everyone]
        everyone.store(battle.sheltered, (wall != NOBODY) & battle.present[wall * battle.size + rows])
    if battle.has.ranks:
        rear, team = stat["rear"][everyone], stat["team"][everyone]
        # Only creatures on the ground and in the open can hold a line.
        cannot = (
            rear | stat["flying"][everyone] | battle.units.structure[:, None] | everyone.of(battle.sheltered)
        )
        holds = everyone.of(battle.present) & ~cannot
        screened: Bools = False
        for number in range(len(battle.plan.teams)):
            screened = screened | ((holds & (team == number)).any(axis=0) & (rear & (team == number)))
        everyone.store(battle.screened, screened)


def may_meet(battle: Battle, who: Who, everyone: Everyone) -> Bools:
    """By unit and battle."""
    flies, aloft = battle.stat["flying"][who], battle.stat["flying"][everyone]
    allowed: Bools = True
    if battle.has.ranks:
        in_the_open = ~(everyone.of(battle.screened) | who.of(battle.screened))
        allowed = in_the_open | (battle.stat["flanks"][who] | flies) | assailants(battle, who)
    if battle.has.walls:
        allowed = allowed & (flies | aloft | ~(who.of(battle.sheltered) | everyone.of(battle.sheltered)))
    if battle.has.fliers:
        allowed = allowed & (flies | ~aloft | everyone.of(battle.swooping))
    return allowed


def assailants(battle: Battle, who: Who) -> Bools:
    """By unit and battle: those who have struck it in melee since its last turn."""
    return battle.assailed_until.take(who.cell, axis=1) >= battle.round


def locked(battle: Battle, who: Who) -> Bools:
    """In melee with someone who is still there."""
    locked = battle.placed[who.row] & (battle.assailed_in[who.cell] >= battle.round - 1)
    if (some := among(locked)) is not None:
        still_there = assailants(battle, who[some]) & battle.everyone(who.row[some]).of(battle.present)
        locked[some] = still_there.any(axis=0)
    return locked


def clash(battle: Battle, who: Who, target: Who) -> None:
    """Remember a melee attack."""
    battle.assailed_in[target.cell] = battle.round
    if battle.has.locking:
        has_acted = battle.turn_of[target.cell] <= battle.turn
        battle.assailed_until[who.unit, target.cell] = battle.round + has_acted
    if battle.has.fliers:
        battle.swooping[who.cell] = True


def climb(battle: Battle, who: Who) -> None:
    if battle.has.fliers:
        battle.swooping[who.cell] = False
