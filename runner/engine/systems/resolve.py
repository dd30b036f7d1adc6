"""Resolving a volley by the system that applies, and applying what comes of it."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Ints, Numbers, indices_where
from runner.engine.creatures import conditions, damage, wounds
from runner.engine.log.volleys import Circumstances
from runner.engine.plan.routes import Route
from runner.engine.state import Battle
from runner.engine.systems import (
    add_ons,
    boons,
    guarding,
    individual,
    mob,
    parts,
    proportional,
    riders,
    volley_entries,
)
from runner.engine.systems.volley import Outcome, Volley
from runner.scenario.model import Cost

_SYSTEMS = {
    Route.PROPORTIONAL_ATTACK: proportional.attack,
    Route.PROPORTIONAL_ON_HIT: proportional.attack_with_on_hit,
    Route.PROPORTIONAL_SAVE: proportional.save,
    Route.MOB_ATTACK: mob.attack,
    Route.INDIVIDUAL_ATTACK: individual.attack,
    Route.INDIVIDUAL_SAVE: individual.save,
}


class _Done(NamedTuple):
    used: Ints  # of the attempts
    killed: Ints
    caught: Numbers  # of those who live


def fire(battle: Battle, volley: Volley, how: Circumstances) -> Ints:
    """Returns how many of its attempts were used. `how` is for the log."""
    if not battle.plan.add_ons.offered.any(volley.strike):
        return _in_parts(battle, volley, how)
    used = np.zeros_like(volley.attempts)
    for places, wave in add_ons.waves(battle, volley):
        used[places] += _in_parts(battle, wave, how)
        how = replace(how, crowded=None)
    return used


def _in_parts(battle: Battle, volley: Volley, how: Circumstances) -> Ints:
    if not (touched := parts.set_apart(battle, volley)).size:
        return _by_route(battle, volley, how).used
    used, killed, caught = np.zeros((3, len(volley.attempts)), np.int64)
    for places, part, later, same_attackers in parts.split(battle, volley, touched):
        part.max_kills = part.max_kills - killed[places]
        # One area catches nobody twice.
        caught[places] *= same_attackers & (part.targets_per_attack > 1)
        part.passed_over = caught[places]
        if (subset := indices_where(part.max_kills > 0)) is not None:
            done = _by_route(battle, part[subset], how, later)
            for sums, more in zip((used, killed, caught), done, strict=True):
                sums[places[subset]] += more
        how = replace(how, crowded=None) if how.crowded else how
    return used


def _by_route(battle: Battle, volley: Volley, how: Circumstances, later: Ints | None = None) -> _Done:
    if volley.add_ons is not None:
        volley = add_ons.chosen(battle, volley)
    matchups, spread = battle.plan.matchups, wounds.spread(battle, volley.target)
    if len(matchups.routes) == 1 and spread is None:
        return _resolve(battle, volley, matchups.routes[0], how, later)
    route = matchups.route(volley.strike, volley.target)
    used, killed, caught = np.empty((3, len(route)), np.int64)
    for way in matchups.routes:
        chosen = route == way.value
        # Spread wounds are slower to work with, so those battles go apart from the rest.
        for alike in (chosen,) if spread is None else (chosen & spread, chosen & ~spread):
            if (some := indices_where(alike)) is not None:
                used[some], killed[some], caught[some] = _resolve(battle, volley[some], way, how, later)
    return _Done(used, killed, caught)


def _resolve(battle: Battle, volley: Volley, route: Route, how: Circumstances, later: Ints | None) -> _Done:
    volley = guarding.brace(battle, boons.applied_if_any(battle, volley), route)
    outcome = _SYSTEMS[route](battle, volley)
    if battle.log is not None:
        volley_entries.write(battle, volley, route, outcome, how, later)
    _apply(battle, volley, route, outcome)
    return _Done(outcome.used, outcome.harm.killed, outcome.harm.caught)


def _apply(battle: Battle, volley: Volley, route: Route, outcome: Outcome) -> None:
    strikes, target = battle.plan.strikes, volley.target
    if battle.figures.exposed.used:
        swept = (outcome.harm.killed == volley.max_kills) & ~strikes.choosy[volley.strike]
        battle.melee.swept_at[target.where(swept)] = battle.moment
    types = strikes.damage.types[volley.strike]
    if outcome.extra_landed is not None:
        types |= strikes.extra_damage.types[volley.strike].where(outcome.extra_landed)
    if volley.own_boons is not None:
        types |= battle.plan.boons.damage.types.as_column().where(volley.own_boons).union()
    boons.use_up(battle, volley)
    if volley.their_boons is not None:
        boons.prick(battle, volley, np.minimum(outcome.harm.blows, outcome.used))
    health = battle.troops.health[target] if battle.plan.menus.count[Cost.REACTION].used else None
    sapped = riders.sapped(battle, volley, outcome)
    damage.land(battle, target, riders.with_drain(battle, volley, outcome.harm, sapped), types)
    if health is not None:
        guarding.provoke(battle, volley, health, outcome.used)
    if volley.add_ons is not None and outcome.hits is not None:
        add_ons.use_up(battle, volley, outcome.hits)
    if battle.plan.menus.count[Cost.AFTER_KILL].used:
        battle.blows.kills[volley.who] += outcome.harm.killed * strikes.melee[volley.strike]
    if outcome.afflicted is not None:
        affliction, singly = strikes.afflictions.of_strike[volley.strike], route.system != "proportional"
        conditions.impose(battle, target, affliction, outcome.afflicted, singly)
    riders.follow(battle, volley, outcome, sapped, route.system != "proportional")
