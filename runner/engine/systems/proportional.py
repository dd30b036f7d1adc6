"""`system: proportional`: one d20 and one damage roll for the whole volley."""

import numpy as np

from runner.dice.arrays import Ints, Keys, among, part_of
from runner.dice.keyed import label, mix
from runner.engine import afflictions, saves
from runner.engine.battle import Battle
from runner.engine.systems import proportional_working as working
from runner.engine.systems.damage import Rolled, may_endure, past_threshold, roll_damage
from runner.engine.systems.on_hit import Defence
from runner.engine.systems.toll import Terms, Toll, fewest_needed, toll
from runner.engine.tables.defences import ARMOUR, CON
from runner.engine.volley import Outcome, Volley
from runner.rules import d20, damage, proportional


def attack(battle: Battle, volley: Volley) -> Outcome:
    luck = mix(volley.key + volley.part)
    share, rolled = _attack_share(battle, volley, luck), _roll_damage(battle, volley, luck)
    terms = _terms(battle, volley, share, rolled)
    used, result = _settle(battle, volley, terms)
    notes = [] if battle.log is None else [working.volley(battle, volley, luck, terms, rolled, used, result)]
    return Outcome(result.killed, result.wounds, used, notes)


def attack_with_on_hit(battle: Battle, volley: Volley) -> Outcome:
    strikes, target = battle.plan.strikes, volley.target
    luck = mix(volley.key + volley.part)
    share, rolled = _attack_share(battle, volley, luck), _roll_damage(battle, volley, luck)
    extra = roll_damage(
        battle, strikes.extra_damage, volley.strike, target, mix(luck + label("on hit")), "extra"
    )
    defence = Defence(battle, volley, luck)
    more = past_threshold(battle, target, defence.extra_damage(extra.dealt))
    terms = _terms(battle, volley, share, rolled)._replace(extra=more)
    used, result = _settle(battle, volley, terms)
    afflicted, save = defence.conclude(result)
    notes = []
    if battle.log is not None:
        notes = [working.volley(battle, volley, luck, terms, rolled, used, result)]
        notes += working.on_hit(battle, volley, terms, extra, result, save)
    extra_landed = (more > 0) & (result.hits > result.outright.killed)
    return Outcome(result.killed, result.wounds, used, notes, afflicted, extra_landed)


def save(battle: Battle, volley: Volley) -> Outcome:
    strikes, target = battle.plan.strikes, volley.target
    luck = mix(volley.key)  # one effect has one roll, whichever part of the target it catches
    bonus = saves.defence(battle, target, strikes.defence[volley.strike])
    share = proportional.save_share(
        battle.rolls.d20(luck, volley.edge, "volley"), strikes.bonus[volley.strike], bonus
    )
    if battle.has.conditions:
        share = np.where(volley.edge & d20.HELPLESS, proportional.WHOLE_SHARE, share)
    rolled = _roll_damage(battle, volley, luck)
    terms = _terms(battle, volley, share, rolled, strikes.half_on_save[volley.strike])
    used, result = _settle(battle, volley, terms)
    afflicted = None
    if battle.has.conditions:
        reached = np.minimum(terms.hits(used), volley.within)
        afflicted = proportional.affected(reached, result.killed) * afflictions.susceptible(
            battle, target, volley.strike
        )
    notes = []
    if battle.log is not None:
        entry = working.volley(battle, volley, luck, terms, rolled, used, result)
        notes = [entry | afflictions.working(battle, target, volley.strike, afflicted)]
    return Outcome(result.killed, result.wounds, used, notes, afflicted)


def _attack_share(battle: Battle, volley: Volley, luck: Keys) -> Ints:
    strikes = battle.plan.strikes
    roll, ac = battle.rolls.d20(luck, volley.edge, "volley"), saves.defence(battle, volley.target, ARMOUR)
    share = proportional.attack_share(roll, strikes.bonus[volley.strike], ac)
    if battle.has.sure_hits:
        share[strikes.always[volley.strike]] = proportional.WHOLE_SHARE
    return share


def _roll_damage(battle: Battle, volley: Volley, luck: Keys) -> Rolled:
    return roll_damage(battle, battle.plan.strikes.damage, volley.strike, volley.target, luck, "damage")


def _terms(battle: Battle, volley: Volley, share: Ints, rolled: Rolled, half_on_save: Ints = None) -> Terms:
    target, units = volley.target, battle.units
    dealt, hp, enduring_hp = past_threshold(battle, target, rolled.dealt), units.hp[target.unit], None
    if battle.has.undead_fortitude:
        blow = dealt * may_endure(battle, volley)
        enduring_hp = damage.fortitude_hp(hp, blow, saves.defence(battle, target, CON))
    per_attack = proportional.damage_per_attack(share, dealt, half_on_save)
    wounds, carry_below = battle.wounds[target.cell], units.carry_below[target.unit]
    guarded = not battle.plan.rules.as_written
    return Terms(share, per_attack, hp, wounds, carry_below, volley.within, guarded, enduring_hp)


def _settle(battle: Battle, volley: Volley, terms: Terms) -> tuple[Ints, Toll]:
    """What is struck and what comes of it, with no more attackers than are needed."""
    used = volley.struck
    if (cases := afflictions.cases_needed(battle, volley)) is not None:
        attacks = -(-proportional.attacks_for(cases, terms.share) // volley.each)
        used = np.where((cases > 0) & (terms.share > 0), np.minimum(attacks * volley.each, used), used)
    result = toll(terms, used)
    if not (battle.has.several_targets or battle.has.exposed):
        return used, result
    if (some := among((result.killed == volley.within) & (volley.struck > volley.each))) is not None:
        used = used.copy()
        used[some] = fewest_needed(terms.among(some), volley.struck[some], part_of(volley.each, some))
        if battle.has.exposed or battle.log is not None:  # otherwise all are dead either way
            result = toll(terms, used)
    return used, result
