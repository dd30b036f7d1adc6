"""`system: individual`: every die is rolled."""

from dataclasses import replace

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys
from runner.dice.keyed import mix, numbered
from runner.engine.creatures import modifiers, saves
from runner.engine.state import Battle
from runner.engine.systems import blows, guarding
from runner.engine.systems.blows_working import Blows, FollowUp
from runner.engine.systems.volley import Outcome, Volley, roll_damage, susceptible
from runner.rules import d20, individual


def attack(battle: Battle, volley: Volley) -> Outcome:
    return blows.land(battle, volley, volley.attempts, _attacks)


def save(battle: Battle, volley: Volley) -> Outcome:
    return blows.land(battle, volley, volley.attempts, _saves)


def _attacks(battle: Battle, volley: Volley, number: Ints, made: Bools) -> Blows:
    strikes, strike = battle.plan.strikes, volley.strike
    bits = blows.random_bits(battle, volley, number)
    ready = guarding.ready(battle, volley)
    rolled = _rolled(battle, volley, bits, made, ready)
    if strikes.follows_up.any(strike):
        applies, edge = (
            strikes.follows_up[strike] & susceptible(battle, volley),
            strikes.follow_up_edge[strike],
        )
        stone = strikes.petrifies[strike] | (False if volley.petrified is None else volley.petrified)
        after = replace(volley, edge=volley.edge | edge, petrified=stone if stone.any() else None)
        # A creature that has the condition had no legendary resistance left to refuse it.
        ready = rolled.guard.after(rolled.afflicts) if rolled.guard else None
        again = _rolled(battle, after, bits, made, ready, may_resist=False)
        rolled.follow_up = FollowUp(
            applies, again, np.not_equal(after.edge, volley.edge), np.zeros_like(made)
        )
    return rolled


def _rolled(
    battle: Battle,
    volley: Volley,
    bits: Keys,
    made: Bools,
    ready: guarding.Ready | None,
    may_resist: bool = True,
) -> Blows:
    always = battle.plan.strikes.always
    roll = battle.rolls.d20(bits, volley.edge, "volley").counted
    needed = individual.roll_needed(volley.defence, volley.bonus)
    if always.any(volley.strike):
        rolls = ~always[volley.strike]
        roll, needed = roll * rolls, needed * rolls
    critical = sure = roll == individual.CRITICAL
    if battle.plan.strikes.keen.any(volley.strike):
        critical = sure = roll >= battle.plan.strikes.critical_on[volley.strike]
        needed = np.minimum(needed, battle.plan.strikes.critical_on[volley.strike])
    if (helpless := d20.helpless(volley.edge)).any():
        critical = critical | helpless
    hit, guard = (roll >= needed) & made, None
    if ready:
        narrowly = roll < individual.roll_needed(volley.defence + ready.ac, volley.bonus)
        guard = guarding.meet(ready, hit, narrowly & (ready.ac > 0) & ~sure)
        hit &= ~guard.parried
    rolled = blows.hits(battle, volley, bits, hit, critical, guard, may_resist)
    rolled.d20 = roll
    return rolled


def _saves(battle: Battle, volley: Volley, number: Ints, made: Bools) -> Blows:
    strikes, target, strike = battle.plan.strikes, volley.target, volley.strike
    bits = blows.random_bits(battle, volley, number)
    thrown = saves.throw(
        battle, target, strikes.defence[strike], volley.bonus, bits, volley.edge, volley.defence
    )
    resisted = saves.resisted(battle, target, thrown.failed & made)
    failed = thrown.failed & made & ~resisted
    # Each caster rolls damage once, for everyone it catches.
    caster = number // volley.targets_per_attack
    rolled = roll_damage(battle, volley, mix(volley.key + numbered(caster)), "damage")
    dealt = np.where(failed, rolled.dealt, (rolled.dealt >> 1) * (made & strikes.half_on_save[strike]))
    if (evades := modifiers.evades(volley.edge)) is not None:
        dealt = np.where(evades, (dealt >> 1) * failed, dealt)
    dealt = modifiers.past_threshold(battle, target, dealt)
    badly = thrown.failed_badly if strikes.may_fail_badly.used else None
    return Blows(
        bits, failed, dealt, rolled, thrown.roll, afflicts=failed, resisted=resisted, failed_badly=badly
    )
