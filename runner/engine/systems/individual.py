"""`system: individual`: every die is rolled."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.dice.keyed import mix, numbered
from runner.engine import saves
from runner.engine.battle import Battle
from runner.engine.systems import blows
from runner.engine.systems.blows_working import Blows
from runner.engine.systems.damage import past_threshold, roll_damage
from runner.engine.tables.defences import ARMOUR
from runner.engine.volley import Outcome, Volley
from runner.rules import d20, individual


def attack(battle: Battle, volley: Volley) -> Outcome:
    return blows.land(battle, volley, volley.struck, _attacks)


def save(battle: Battle, volley: Volley) -> Outcome:
    return blows.land(battle, volley, volley.struck, _saves)


def _attacks(battle: Battle, volley: Volley, number: Ints, made: Bools) -> Blows:
    strikes, luck = battle.plan.strikes, blows.luck_of(battle, volley, number)
    roll = battle.rolls.d20(luck, volley.edge, "volley")
    needed = individual.roll_needed(
        saves.defence(battle, volley.target, ARMOUR), strikes.bonus[volley.strike]
    )
    if battle.has.sure_hits:
        rolls = ~strikes.always[volley.strike]
        roll, needed = roll * rolls, needed * rolls
    critical = roll == individual.CRITICAL
    if battle.has.conditions:
        critical |= volley.edge & d20.HELPLESS != 0
    rolled = blows.hits(battle, volley, luck, (roll >= needed) & made, critical)
    rolled.d20 = roll
    return rolled


def _saves(battle: Battle, volley: Volley, number: Ints, made: Bools) -> Blows:
    strikes, target, strike = battle.plan.strikes, volley.target, volley.strike
    luck = blows.luck_of(battle, volley, number)
    thrown = saves.throw(battle, target, strikes.defence[strike], strikes.bonus[strike], luck, volley.edge)
    resisted = saves.resisted(battle, target, thrown.failed & made)
    failed = thrown.failed & made & ~resisted
    # Each caster rolls damage once, for everyone it catches.
    rolled = roll_damage(
        battle, strikes.damage, strike, target, mix(volley.key + numbered(number // volley.each)), "damage"
    )
    damage = np.where(failed, rolled.dealt, (rolled.dealt >> 1) * (made & strikes.half_on_save[strike]))
    damage = past_threshold(battle, target, damage)
    return Blows(luck, failed, damage, rolled, thrown.roll, afflicts=failed, resisted=resisted)
