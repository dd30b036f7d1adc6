"""Resolving a volley by the system that applies, and applying what comes of it."""

import numpy as np

from runner.dice.arrays import ALL, Ints, among
from runner.engine import afflictions, casualties, parts, recovery, working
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
    """Returns the attacks that were used. `notes` goes into the log."""
    routes = battle.plan.matchups.routes
    used, killed = np.zeros((2, len(volley.who)), np.int64)
    for some, part in parts.split(battle, volley):
        part.within = part.within - killed[some]
        route = battle.plan.matchups.route.take(part.strike * len(battle.units) + part.target.unit)
        for number in routes:
            if (these := among((route == number) & (part.within > 0))) is None:
                continue
            outcome = _resolve(battle, part[these], number, notes)
            where = these if some is ALL else some[these]
            used[where] += outcome.used
            killed[where] += outcome.killed
            notes = {key: value for key, value in notes.items() if key != "crowded"}
    return -(-used // volley.each) if battle.has.areas else used


def _resolve(battle: Battle, volley: Volley, route: Route, notes: Entry) -> Outcome:
    outcome, target = _SYSTEMS[route](battle, volley), volley.target
    if battle.log is not None:
        battle.log += working.entries(battle, volley, route, outcome, notes)
    if battle.has.regeneration:
        types = battle.plan.strikes.damage.types | battle.plan.strikes.extra_damage.types
        recovery.scorch(battle, target, types[volley.strike], outcome.killed, outcome.wounds)
    standing = casualties.harm(battle, target, outcome.killed, outcome.wounds)
    if outcome.afflicted is not None:
        affliction = battle.plan.strikes.afflictions.of_strike[volley.strike]
        afflictions.impose(battle, target, affliction, outcome.afflicted)
    casualties.fall(battle, target, standing)
    return outcome
