"""The sequence of play, for a batch of battles at once."""

from collections.abc import Callable

import numpy as np

from runner.dice.arrays import Ints, columns
from runner.engine import (
    afflictions,
    arrivals,
    claims,
    conditions,
    endings,
    events,
    formation,
    healing,
    initiative,
    legends,
    morale,
    movement,
    reach,
    recovery,
    room,
    supplies,
)
from runner.engine.attack import attacking
from runner.engine.battle import Battle
from runner.engine.plan import Plan
from runner.engine.result import Fate, Outcomes
from runner.engine.systems import mob
from runner.engine.who import Who


def play(battle: Battle, after_round: Callable[[Ints], None]) -> None:
    """`after_round` is given the rows that fought the round; it is also called before the first."""
    initiative.roll(battle)
    arrivals.muster(battle)
    after_round(battle.rows)
    while (fighting := battle.rows).size:
        battle.round += 1
        arrivals.reinforce(battle)
        events.open_round(battle)
        _settle(battle)
        room.clear(battle)
        claims.stake(battle)
        for who in initiative.turns(battle):
            _turn(battle, who)
        legends.finish_round(battle)
        _settle(battle)
        afflictions.close_round(battle)
        endings.close_round(battle)
        mob.close_round(battle)
        after_round(fighting)


def _turn(battle: Battle, who: Who) -> None:
    claims.release(battle, who)
    recovery.death_saves(battle, who)
    who = who.where(battle.present[who.cell])
    acting = morale.holding(battle, who)
    recovery.regenerate(battle, acting)
    morale.take_stock(battle, acting)
    supplies.recharge(battle, acting)
    formation.climb(battle, acting)
    movement.halt(battle, acting)
    _act(battle, conditions.those_able(battle, arrivals.not_surprised(battle, acting)))
    afflictions.wear_off(battle)
    _settle(battle)
    if legends.answer(battle, who):
        _settle(battle)


def _act(battle: Battle, who: Who) -> None:
    if not (who := healing.tend(battle, who)):
        return
    strikes = reach.in_principle(battle, who, who.unit)
    movement.close(battle, who, strikes)
    struck = attacking.attack(battle, who, who.unit, strikes)
    idle = healing.tend(battle, who.where(~struck), idle=True)
    if idle and battle.has.distance:
        movement.close(battle, idle, columns(strikes, who.row.searchsorted(idle.row)), dash=True)
    attacking.note_if_crowded_out(battle, idle, strikes)


def _settle(battle: Battle) -> None:
    events.settle(battle)
    if (shaken := battle.shaken.nonzero()[0]).size:
        formation.reform(battle, shaken)
        claims.release_the_gone(battle, shaken)
        endings.last_team_standing(battle, shaken)
        battle.shaken.fill(False)
    battle.moment += 1


def fight(plan: Plan, seeds: Ints, after_round: Callable[[int, Ints, Ints], None] | None = None) -> Outcomes:
    """Fight one battle for each seed.

    `after_round` is given the round (0 before the first), the places in `seeds` of the battles that fought
    it, and the hit points on the field by unit and those battles.
    """
    battle = Battle(plan, seeds)

    def report(rows: Ints) -> None:
        if after_round:
            after_round(battle.round, rows, battle.everyone(rows).of(battle.health))

    play(battle, report)
    return outcomes(battle)


def outcomes(battle: Battle) -> Outcomes:
    everyone = battle.everyone(np.arange(battle.size))
    fate = everyone.of(battle.fate)
    return Outcomes(
        winner=battle.winner,
        ending=battle.ending,
        rounds=battle.rounds,
        standing=everyone.of(battle.standing) + (fate == Fate.ABSENT) * battle.units.count[:, None],
        fled=everyone.of(battle.fled),
        wounds=everyone.of(battle.wounds) + (fate == Fate.ABSENT) * battle.units.wounds[:, None],
        fate=fate,
        team=np.broadcast_to(battle.stat["team"][everyone], fate.shape),
    )
