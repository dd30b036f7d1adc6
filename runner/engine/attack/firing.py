"""Resolving a volley by the system that applies, and applying what comes of it."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import afflictions, casualties, recovery
from runner.engine.attack import parts, working
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.systems import individual, mob, proportional
from runner.engine.tables.matchups import Route
from runner.engine.volley import Outcome, Volley

_SYSTEMS = {
    Route.PROPORTIONAL_ATTACK: proportional.attack,
    Route.PROPORTIONAL_ON_HIT: proportional.attack_with_on_hit,
    Route.PROPORTIONAL_SAVE: proportional.save,
    Route.MOB_ATTACK: mob.attack,
    Route.INDIVIDUAL_ATTACK: individual.attack,
    Route.INDIVIDUAL_SAVE: individual.save,
}


def fire(battle: Battle, volley: Volley, notes: Entry) -> Ints:
    """Returns how much of `volley.struck` was used. `notes` goes into the log."""
    if not parts.needed(battle, volley):
        return _by_route(battle, volley, notes)[0]
    used, killed = np.zeros((2, len(volley.who)), np.int64)
    for places, part in parts.split(battle, volley):
        part.within = part.within - killed[places]
        if (some := among(part.within > 0)) is not None:
            part_used, part_killed = _by_route(battle, part[some], notes)
            used[places[some]] += part_used
            killed[places[some]] += part_killed
        elif battle.log is not None:
            working.add_spare(battle, part)
        notes = {key: value for key, value in notes.items() if key != "crowded"}
    return used


def _by_route(battle: Battle, volley: Volley, notes: Entry) -> tuple[Ints, Ints]:
    """What was used, and how many were killed."""
    routes = battle.plan.matchups.routes
    if len(routes) == 1:
        outcome = _resolve(battle, volley, routes[0], notes)
        return outcome.used, outcome.killed
    route = battle.plan.matchups.route.take(volley.strike * len(battle.units) + volley.target.unit)
    used, killed = np.empty((2, len(route)), np.int64)
    for number in routes:
        if (some := among(route == number.value)) is not None:
            outcome = _resolve(battle, volley[some], number, notes)
            used[some], killed[some] = outcome.used, outcome.killed
    return used, killed


def _resolve(battle: Battle, volley: Volley, route: Route, notes: Entry) -> Outcome:
    outcome, target = _SYSTEMS[route](battle, volley), volley.target
    if battle.log is not None:
        battle.log += working.entries(battle, volley, route, outcome, notes)
    if battle.has.regeneration:
        strikes = battle.plan.strikes
        extra = strikes.extra_damage.types[volley.strike] * outcome.extra_landed
        recovery.scorch(
            battle, target, strikes.damage.types[volley.strike] | extra, outcome.killed, outcome.wounds
        )
    if battle.has.exposed:
        battle.swept_at[target.cell[outcome.killed == volley.within]] = battle.moment
    standing = casualties.harm(battle, target, outcome.killed, outcome.wounds)
    if battle.has.conditions and outcome.afflicted is not None:
        affliction = battle.plan.strikes.afflictions.of_strike[volley.strike]
        afflictions.impose(battle, target, affliction, outcome.afflicted)
    casualties.fall(battle, target, standing)
    return outcome
