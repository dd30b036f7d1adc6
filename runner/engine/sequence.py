"""The sequence of play, for a batch of battles at once."""

from collections.abc import Callable, Iterator

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.batch.fields import Lasts
from runner.engine.batch.who import Who
from runner.engine.creatures import (
    command,
    concentration,
    conditions,
    morale,
    ongoing,
    recovery,
    regeneration,
)
from runner.engine.events import arrivals, endings, holding, pursuit, triggers
from runner.engine.field import allegiance, formation
from runner.engine.plan import Plan
from runner.engine.result import Fate, Outcomes
from runner.engine.state import Battle
from runner.engine.systems import mob
from runner.engine.turn import (
    actions,
    bursts,
    claims,
    engines,
    initiative,
    legendary,
    marching,
    movement,
    pools,
    retaliation,
)


def start(plan: Plan, seeds: Ints, keep_log: bool = False, counts: Ints | None = None) -> Battle:
    """The battles as they stand before round 1. `counts` is a grid, for scenarios that are `plan.alike`."""
    battle = Battle(plan, seeds, keep_log)
    if counts is not None:
        arrivals.set_counts(battle, counts)
    initiative.roll(battle)
    arrivals.muster(battle)
    return battle


def play_round(battle: Battle) -> None:
    """For the battles in `battle.going_on`. Afterwards their state can be read, or `branch`ed."""
    battle.round += 1
    fighting = battle.going_on
    arrivals.reinforce(battle)
    triggers.open_round(battle)
    _settle(battle)
    claims.stake(battle)
    for who in initiative.turns(battle):
        _take_turn(battle, who)
    conditions.close_round(battle)
    endings.close_round(battle)
    regeneration.close_battles(battle, fighting)
    formation.close_round(battle)
    mob.close_round(battle)
    battle.expire(Lasts.THE_ROUND)


def _take_turn(battle: Battle, whose: Who) -> None:
    who = whose
    if battle.marches.resting.used:
        who = who.where(~battle.marches.resting[who])
    claims.release(battle, who)
    regeneration.rise(battle, who)
    recovery.make_death_saves(battle, who)
    present = who.having(battle.troops.present)
    concentration.review(battle, present)
    if staying := morale.check(battle, ongoing.suffer(battle, present)):
        regeneration.regenerate(battle, staying)
        morale.record_health(battle, staying)
        pools.recharge(battle, staying)
    battle.expire(Lasts.UNTIL_ITS_TURN, who)  # for one who is down too
    if staying:
        movement.halt(battle, staying)
        ready = arrivals.not_surprised(battle, staying)
        conditions.stand_up(battle, ready)
        acting = conditions.those_able_to_act(battle, ready)
        actions.take_automatic(battle, acting)
        command.rally(battle, acting)
        acting = engines.those_ready(battle, acting)
        stood = engines.where_they_stand(battle, acting)
        actions.take_turn(battle, pursuit.pursue_if_crowded_out(battle, acting))
        conditions.stand_up(battle, ready, last_thing=True)
        marching.close_turn(battle, staying)
        engines.bring_crews_along(battle, stood)
    conditions.wear_off(battle, whose)
    _answer(battle)
    _settle(battle)
    if legendary.after_turn(battle, present):
        _answer(battle)
        _settle(battle)


def _answer(battle: Battle) -> None:
    """The hurt strike back, and the dead burst. Each may set off the other."""
    retaliation.strike_back(battle)
    while bursts.go_off(battle):
        retaliation.strike_back(battle)


def _settle(battle: Battle) -> None:
    """What follows from all that has just happened: retreats, events, and perhaps the end."""
    ongoing.settle_thorns(battle)
    triggers.settle(battle)
    if bursts.go_off(battle):  # those whom thorns or events have just killed
        _answer(battle)
        _settle(battle)
        return
    concentration.settle(battle)
    conditions.let_go(battle)
    if (changed := np.flatnonzero(battle.course.roster_changed.values)).size:
        formation.reform(battle, changed)
        claims.release_the_gone(battle, changed)
        endings.last_team_standing(battle, changed)
        engines.man(battle, changed)
        command.shake(battle, changed)
        pursuit.pursue(battle, changed)
        if not battle.plan.places.worth_taking and (resting := endings.cut_off(battle, changed)) is not None:
            battle.marches.resting[battle.everyone(changed)] = resting
        battle.course.roster_changed.clear()
    battle.moment += 1


def go_on(battle: Battle, battles: Ints, seeds: Ints) -> Battle:
    """A new batch that goes on from where these battles stand, with other dice for what is to come."""
    branch = battle.branch(battles, seeds)
    arrivals.roll_again(branch, np.flatnonzero(seeds != battle.seeds[battles]))
    return branch


def rounds(
    plan: Plan, seeds: Ints, keep_log: bool = False, counts: Ints | None = None
) -> Iterator[tuple[Battle, Ints]]:
    """The batch before round 1 and after each round, with the battles that fought it.

    The rounds of the scenario's `so_far` are the same in all, so they are fought once.
    """
    everyone = np.arange(len(seeds))
    if not (so_far := plan.scenario.so_far):
        battle = start(plan, seeds, keep_log, counts)
        yield battle, everyone
    else:
        past, first = start(plan, np.array([so_far[0].seed]), keep_log), np.zeros_like(everyone)
        while past.round < so_far[-1].rounds and past.going_on.size:
            yield past.branch(first, seeds), everyone
            past = go_on(past, first[:1], np.array([plan.scenario.dice_for(past.round + 1, 0)]))
            play_round(past)
        yield (battle := go_on(past, first, seeds)), everyone
    while (fighting := battle.going_on).size:
        play_round(battle)
        yield battle, fighting


def finish(battle: Battle) -> Outcomes:
    """Fight on until every battle has ended."""
    while battle.going_on.size:
        play_round(battle)
    return outcomes(battle)


def fight(
    plan: Plan,
    seeds: Ints,
    after_round: Callable[[int, Ints, Ints], None] | None = None,
    counts: Ints | None = None,
) -> Outcomes:
    """One whole battle for each seed.

    `after_round` is given the round (0 before the first), the battles that fought it, and a grid of their hit
    points on the field, with 0 for turncoats.
    """
    for battle, fought in rounds(plan, seeds, counts=counts):
        if after_round:
            health = battle.troops.health[battle.everyone(fought)]
            if plan.events.change_teams:
                health = health * ~allegiance.turncoats(battle, fought)
            after_round(battle.round, fought, health)
    return outcomes(battle)


def outcomes(battle: Battle) -> Outcomes:
    everyone, troops, course = battle.everyone(np.arange(battle.size)), battle.troops, battle.course
    absent = troops.fate[everyone] == Fate.ABSENT
    return Outcomes(
        winner=course.winner.values,
        ending=course.ending.values,
        rounds=course.rounds.values,
        standing=troops.standing[everyone] + absent * battle.troops.mustered[everyone],
        fled=troops.fled[everyone],
        captured=troops.captured[everyone],
        wounds=troops.wounds[everyone] + absent * battle.units.wounds[everyone],
        fate=troops.fate[everyone],
        team=battle.figures.team[everyone],
        left_in=troops.left_in[everyone],
        went_down=troops.went_down[everyone],
        pools_left={
            number: battle.pools.left.every_slot(battle.who(number, everyone.battles))
            for number, unit in enumerate(battle.units.all)
            if unit.death_saves
        },
        holder=holding.at_the_end(battle),
        taken_in=battle.marches.taken_in.values[: len(battle.plan.places.names)],
        turncoat=allegiance.turncoats(battle, everyone.battles),
    )
