"""`system: proportional`: one d20 and one damage roll for the whole volley."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers, divide_up, indices_where
from runner.dice.keyed import label, mix
from runner.engine.creatures import casualties, modifiers, saves, temporary, wounds
from runner.engine.creatures.damage import Harm
from runner.engine.plan.defences import CON
from runner.engine.state import Battle
from runner.engine.state.rolls import D20
from runner.engine.systems import proportional_working as working
from runner.engine.systems.on_hit import SaveOnHit
from runner.engine.systems.proportional_working import Dice
from runner.engine.systems.toll import Area, Terms, Toll, fewest_needed, toll
from runner.engine.systems.volley import (
    Outcome,
    Volley,
    cases_needed,
    may_endure,
    roll_damage,
    shrugs_off,
    susceptible,
)
from runner.rules import d20, guards, proportional
from runner.rules.damage import fortitude_hp


def attack(battle: Battle, volley: Volley) -> Outcome:
    bits = mix(volley.key + volley.part)
    roll, share = _attack_share(battle, volley, bits)
    dice = _with_damage(battle, volley, bits, roll)
    terms = _terms(battle, volley, share, dice.damage)
    used, result = _settle(battle, volley, terms)
    account = working.of(battle, volley, dice, terms, used, result)
    return Outcome(
        _harm(battle, volley, terms, result, dice), used, account, hits=_landed(volley, terms, used)
    )


def attack_with_on_hit(battle: Battle, volley: Volley) -> Outcome:
    bits = mix(volley.key + volley.part)
    roll, share = _attack_share(battle, volley, bits)
    dice = _with_damage(battle, volley, bits, roll)
    terms, save = _terms(battle, volley, share, dice.damage), SaveOnHit(battle, volley, bits)
    extra = roll_damage(battle, volley, mix(bits + label("on hit")), "extra")
    terms.extra = modifiers.past_threshold(battle, volley.target, save.extra_damage(extra.dealt))
    used, result = _settle(battle, volley, terms)
    hits = terms.hits(used)
    saved = save.conclude(hits, result)
    if account := working.of(battle, volley, dice, terms, used, result):
        account = account._replace(rider=working.rider(battle, volley, terms, extra, hits, result, saved))
    extra_landed = (terms.extra > 0) & (hits > result.outright.killed)
    return Outcome(
        _harm(battle, volley, terms, result, dice),
        used,
        account,
        saved.afflicted,
        extra_landed,
        _landed(volley, terms, used),
        save.sapped(hits, terms.roll, terms.extra),
        saved.afflicted * saved.save.failed_badly,
    )


def save(battle: Battle, volley: Volley) -> Outcome:
    strikes = battle.plan.strikes
    bits = mix(volley.key)  # one effect has one roll, whichever part of the target it catches
    roll = battle.rolls.d20(bits, volley.edge, "volley")
    share = proportional.save_share(roll.counted, volley.bonus, volley.defence)
    share = np.where(d20.helpless(volley.edge), proportional.WHOLE_SHARE, share)
    dice = _with_damage(battle, volley, bits, roll)
    half_on_save = None if battle.plan.rules.as_written else strikes.half_on_save[volley.strike]
    if (evades := modifiers.evades(volley.edge)) is not None:
        dice = dice._replace(damage=np.where(evades, dice.damage >> 1, dice.damage))
        half_on_save = None if half_on_save is None else half_on_save & ~evades
    terms = _terms(battle, volley, share, dice.damage, half_on_save)
    used, result = _settle(battle, volley, terms)
    afflicted = None
    if strikes.afflicts.any(volley.strike):
        reached = np.minimum(terms.hits(used), volley.max_kills)
        afflicted = proportional.affected(reached, result.killed) * susceptible(battle, volley)
    account = working.of(battle, volley, dice, terms, used, result, afflicted)
    badly: Numbers = 0
    if strikes.may_fail_badly.any(volley.strike):  # those who would fail against a DC that was 4 lower
        badly = proportional.hits(np.maximum(share - (saves.BADLY - 1), 0), used) - result.killed
    harm = _harm(battle, volley, terms, result, dice)
    return Outcome(harm, used, account, afflicted, failed_badly=np.maximum(badly, 0))


def _landed(volley: Volley, terms: Terms, used: Ints) -> Ints | None:
    """Any share at all does damage, so it uses up an add-on."""
    return None if volley.add_ons is None else np.maximum(terms.hits(used), terms.share > 0)


def _attack_share(battle: Battle, volley: Volley, bits: Keys) -> tuple[D20, Ints]:
    roll, always = battle.rolls.d20(bits, volley.edge, "volley"), battle.plan.strikes.always
    share = proportional.attack_share(roll.counted, volley.bonus, volley.defence)
    if always.used:
        share[always[volley.strike]] = proportional.WHOLE_SHARE
    return roll, share


def _with_damage(battle: Battle, volley: Volley, bits: Keys, roll: D20) -> Dice:
    rolled = roll_damage(battle, volley, bits, "damage")
    return Dice(roll, rolled, modifiers.past_threshold(battle, volley.target, rolled.dealt))


def _terms(
    battle: Battle, volley: Volley, share: Ints, dealt: Ints, half_on_save: Bools | None = None
) -> Terms:
    target, units = volley.target, battle.units
    hp, enduring_hp = units.hp[target], None
    if not battle.plan.rules.as_written and (undead := may_endure(battle, volley)) is not None:
        enduring_hp = fortitude_hp(hp, dealt * undead, modifiers.defence(battle, target, CON))
    if not battle.plan.rules.as_written and (small := shrugs_off(battle, volley, dealt)) is not None:
        enduring_hp = (hp if enduring_hp is None else enduring_hp) + dealt * small  # each takes one more blow
    per_attack = proportional.damage_per_attack(share, dealt, half_on_save)
    hurt, carry_below, guarded = (
        battle.troops.wounds[target],
        units.carry_below[target],
        not battle.plan.rules.as_written,
    )
    return Terms(share, dealt, per_attack, hp, hurt, carry_below, volley.max_kills, guarded, enduring_hp)


def _creature_by_creature(battle: Battle, volley: Volley, terms: Terms) -> None:
    """Add to the terms where several of the target are wounded, or an area will leave them so."""
    terms.area, spread = _thin_area(volley, terms), wounds.spread(battle, volley.target)
    if terms.area is None and spread is None:
        return
    terms.bands = wounds.bands(battle, volley.target)
    terms.wounds = terms.bands.between(0, terms.max_kills).total
    # Rounding up to whole creatures would take no account of how little the wounded have left.
    for carried in (spread, terms.area.thin if terms.area else None):
        if carried is not None:
            terms.carry_below = np.where(
                carried & (terms.carry_below > 0), guards.UNLIMITED, terms.carry_below
            )


def _thin_area(volley: Volley, terms: Terms) -> Area | None:
    if isinstance(volley.targets_per_attack, int) or not terms.guarded:
        return None
    roll, none = terms.roll if terms.extra is None else terms.roll + terms.extra, np.zeros_like(terms.hp)
    width, first = volley.width + none, volley.passed_over + none
    thin = guards.stays_spread(divide_up(volley.attempts, width), roll, terms.hp)
    thin &= (volley.targets_per_attack > 1) & (terms.carry_below > 0)
    return Area(thin, first, np.clip(terms.max_kills - first, 0, width), width) if thin.any() else None


def _harm(battle: Battle, volley: Volley, terms: Terms, toll: Toll, dice: Dice) -> Harm:
    caught, excess = volley.width, None
    if not isinstance(caught, int):
        caught = np.where(volley.targets_per_attack > 1, np.maximum(caught - toll.killed, 0), 1)
    if battle.plan.trait(casualties.death_saves).used:
        # One blow is one damage roll, or half of it where every save was made.
        blow = np.where(terms.share > 0, terms.roll, terms.roll >> 1)
        excess = blow + (0 if terms.extra is None else terms.extra) - (terms.hp - terms.wounds)
        excess -= 0 if terms.buffer is None else terms.buffer.left
    blows = terms.hits(volley.attempts) if battle.plan.boons.counts_blows else 1
    soaked = toll.soaked + toll.soaked_on_hit
    absorbed = dice.rolled.absorbed * terms.hits(volley.attempts) if battle.units.absorbing.used else 0
    return Harm(toll.killed, toll.wounds, toll.bands, caught, excess, soaked, blows, absorbed)


def _settle(battle: Battle, volley: Volley, terms: Terms) -> tuple[Ints, Toll]:
    """The attempts that are used and what comes of them, with no more attackers than are needed."""
    _creature_by_creature(battle, volley, terms)
    terms.buffer = temporary.if_any(battle, volley.target)
    used, each = volley.attempts, volley.targets_per_attack
    if (cases := cases_needed(battle, volley)) is not None:
        attacks = divide_up(proportional.attacks_for(cases, terms.share), each)
        used = np.where((cases > 0) & (terms.share > 0), np.minimum(attacks * each, used), used)
    result = toll(terms, used)
    if not battle.plan.spares_attackers:
        return used, result
    if (destroyed := indices_where((result.killed == volley.max_kills) & (volley.attempts > each))) is None:
        return used, result
    used = used.copy()
    each = each if isinstance(each, int) else each[destroyed]
    used[destroyed] = fewest_needed(terms[destroyed], volley.attempts[destroyed], each)
    # With nobody left of the target, and nothing to follow the hits, only the log could tell the difference.
    the_same = battle.log is None and terms.extra is None and not battle.figures.exposed.used
    return used, result if the_same else toll(terms, used)
