"""Blows that land one by one, for the mob and individual systems.

Arrays here are by blow and battle. Blows are rolled a stretch at a time, so that memory stays flat and a
battle drops out as soon as its target is destroyed.
"""

from collections.abc import Callable

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Keys, Subset, any_of, divide_up, indices_where, sum_of
from runner.dice.keyed import label, mix, numbered
from runner.engine.creatures import casualties, modifiers, saves, temporary, wounds
from runner.engine.creatures.damage import Harm
from runner.engine.plan.defences import CON
from runner.engine.state import Battle
from runner.engine.systems import follow_up, guarding, riders
from runner.engine.systems.blows_working import Account, Blows
from runner.engine.systems.struck import Struck
from runner.engine.systems.volley import (
    Outcome,
    Volley,
    Working,
    cases_needed,
    imposed,
    may_endure,
    relentless,
    roll_damage,
    shrugs_off,
    susceptible,
)
from runner.rules import individual
from runner.rules.damage import fortitude_dc
from runner.rules.temporary import Buffer

_STRETCH = 262_144
_FEW = 256
_FIXED = 32  # attacks in a stretch whose length must not depend on the batch

# Given a volley, the numbers of a stretch of its blows, and which of those each battle makes.
Roller = Callable[[Battle, Volley, Ints, Bools], Blows]


def random_bits(battle: Battle, volley: Volley, number: Ints) -> Keys:
    return mix(volley.key + volley.part + battle.units.label[volley.target] + numbered(number))


def hits(
    battle: Battle,
    volley: Volley,
    bits: Keys,
    hit: Bools,
    critical: Bools | None,
    guard: guarding.Guard | None,
    may_resist: bool = True,
) -> Blows:
    """The damage of attacks that hit, with whatever follows on a hit."""
    strikes = battle.plan.strikes
    rolled = roll_damage(battle, volley, bits, "damage", critical)
    dealt = modifiers.past_threshold(battle, volley.target, rolled.dealt) * hit
    if guard:
        dealt = guarding.lessen(battle, volley.target, guard, dealt, bits)
    blows = Blows(bits, hit, dealt, rolled, critical=critical, guard=guard)
    if strikes.has_on_hit.any(volley.strike):
        _on_hit(battle, volley, blows, may_resist)
    return blows


def land(battle: Battle, volley: Volley, count: Ints, roll: Roller) -> Outcome:  # noqa: C901
    """Roll and land `count` blows. The outcome's `used` is how many of them were needed."""
    killed, afflicted, dealt, last_blow = np.zeros((4, len(count)), np.int64)
    before, used = battle.troops.wounds[volley.target], count.copy()
    extra_landed, places = np.zeros(len(count), np.bool), np.arange(len(count))
    start, account, cases = 0, Account(), cases_needed(battle, volley)
    total_wounds, struck = before.copy(), _struck(battle, volley)
    heroes = battle.plan.trait(casualties.death_saves).used
    buffer, (soaked, harmful) = temporary.if_any(battle, volley.target), np.zeros((2, len(count)), np.int64)
    landed = None if volley.add_ons is None else np.zeros_like(killed)
    tally, fixed = riders.tally(battle, volley), _needs_fixed_stretches(battle, volley)
    while (live := indices_where(used > (start if struck is None else start * struck.width))) is not None:
        part, wounds_now = volley[live], total_wounds[live]
        attacks, number, made = _stretch(start, used[live], part.max_kills, struck, live, fixed)
        blows = roll(battle, part, number, made)
        has_it, left = afflicted[live] > 0, buffer and buffer.after(soaked, killed)[live]
        kills = _kills(battle, part, blows, made, wounds_now, struck, live, has_it, left)
        to_kill = part.max_kills - killed[live]
        # It is over when all that can be killed are dead or, if it does no damage, have its condition.
        progress, goal = kills, to_kill
        if cases is not None and blows.afflicts is not None:
            progress = np.where(cases[live] > 0, blows.afflicts, kills)
            goal = np.where(cases[live] > 0, cases[live] - afflicted[live], to_kill)
        total = sum_of(progress)
        if (done := indices_where(total >= goal)) is not None:
            row = sum_of(progress[:, done].cumsum(axis=0) < goal[done])
            ended = np.arange(len(goal))[done]
            used[places[live][done]] = (row + start if struck is None else number[row, ended]) + 1
            made[:, done] &= np.arange(len(made))[:, None] <= row
            saves.give_back(battle, part.target, blows.resisted, made)
        if landed is not None:
            landed[live] += sum_of(blows.hit & made)
        if blows.guard:
            guarding.settle(battle, volley, live, blows.guard, made)
        if blows.afflicts is not None:
            so_far = afflicted[live] + sum_of(blows.afflicts & made & ~kills)
            afflicted[live] = np.where(blows.follow_up.applies, has_it, so_far) if blows.follow_up else so_far
        if blows.extra is not None:
            extra_landed[live] |= any_of((blows.extra > 0) & made)
        if heroes:
            dealt[live] += sum_of(blows.wounding * (made & ~kills))
            last_blow[live] += sum_of(blows.wounding * (made & kills))
        if tally:
            tally.add(battle, part.strike, live, blows, made, kills)
        _count(battle, blows, made, live, soaked, harmful)
        dead = np.minimum(total if progress is kills else sum_of(kills), to_kill)
        killed[live], total_wounds[live] = killed[live] + dead, wounds_now * (dead < to_kill)
        if battle.log is not None:
            account.add(blows, made)
        start += attacks
    harm = Harm(killed, total_wounds)
    if struck is not None:
        after = struck.after()
        harm = Harm(killed, after.total, after, np.where(volley.targets_per_attack > 1, struck.survivors, 1))
    harm = harm._replace(soaked=soaked, blows=harmful)
    if heroes:
        harm = harm._replace(
            excess=last_blow - np.maximum(battle.units.hp[volley.target] - before - dealt, 1)
        )
    outcome = Outcome(harm, used, None, afflicted, extra_landed, landed)
    return _concluded(battle, volley, tally.onto(outcome) if tally else outcome, account)


def _count(battle: Battle, blows: Blows, made: Bools, live: Subset, soaked: Ints, harmful: Ints) -> None:
    """Adds what temporary hit points took, and the blows that did damage."""
    if blows.soaked is not None:
        soaked[live] += sum_of(blows.soaked * made)
    if battle.plan.boons.counts_blows:
        harmful[live] += sum_of((blows.damage > 0) & made)


def _struck(battle: Battle, volley: Volley) -> Struck | None:
    """None where all the blows fall on one creature after another, and no other is wounded."""
    strikes, strike = battle.plan.strikes, volley.strike
    area = strikes.spreads.used and (volley.targets_per_attack > 1) & ~strikes.only_afflicts[strike]
    if not (area is not False and area.any()) and wounds.spread(battle, volley.target) is None:
        return None
    ones = np.ones_like(strike)
    width, first = np.where(area, volley.width, ones), np.where(area, volley.passed_over, 0 * ones)
    return Struck.of(wounds.bands(battle, volley.target), width, first, volley.max_kills)


def _needs_fixed_stretches(battle: Battle, volley: Volley) -> bool:
    """Which blows a target reacts to, once one has left a condition, depends on where a stretch ends."""
    reacts = battle.plan.reactions.has_any
    return reacts.used and bool((battle.plan.strikes.follows_up[volley.strike] & reacts[volley.target]).any())


def _stretch(
    start: int, blows: Ints, to_kill: Ints, struck: Struck | None, live: Subset, fixed: bool
) -> tuple[int, Ints, Bools]:
    """How many attacks to roll after the first `start`, their blows' numbers, and which each battle makes."""
    width, widest = (1, 1) if struck is None else (struck.width[live], len(struck.wounds))
    left = divide_up(blows, width) - start
    if fixed:
        attacks = min(_FIXED, int(left.max()))
    else:
        attacks = max(min(_STRETCH // (len(left) * widest), -(-int(left.sum()) // len(left))), 1)
        if attacks > _FEW:  # an army needs few of its blows to fell one hero
            attacks = min(attacks, max(start, _FEW * int(to_kill.max())))
    if struck is None:
        number = np.arange(start, start + attacks)[:, None]
        return attacks, number, number < blows
    row = np.arange(start * widest, (start + attacks) * widest)[:, None]
    place = row % widest
    number = row // widest * width + place
    return attacks, number, (number < blows) & (place < width)


def _concluded(battle: Battle, volley: Volley, outcome: Outcome, account: Account) -> Outcome:
    afflicted, working, killed = None, None, outcome.harm.killed
    if outcome.afflicted is not None and battle.plan.strikes.afflicts.any(volley.strike):
        afflicted = np.minimum(outcome.afflicted, volley.max_kills - killed) * susceptible(battle, volley)
    if battle.log is not None:
        blows = account.working(killed.item(), imposed(battle, volley, afflicted))
        working = Working(blows, outcome.harm, struck=account.count)
    return outcome._replace(afflicted=afflicted, working=working)


def _kills(
    battle: Battle,
    volley: Volley,
    blows: Blows,
    made: Bools,
    hurt: Ints,
    struck: Struck | None,
    live: Subset,
    has_it: Bools,
    buffer: Buffer | None,
) -> Bools:
    """Updates `hurt` and, where blows follow up, whether the creature now struck has their condition."""
    hp, places = battle.units.hp[volley.target], 1 if struck is None else len(struck.wounds)
    once = trait[volley.target] > 0 if (trait := battle.plan.trait(relentless)).used else None

    def land_some(rows: slice, dealt: Ints, endures: Bools | None) -> Bools:
        if struck is None:
            return individual.land(dealt, hp, hurt, endures, once)
        return struck.land(live, dealt, hp, made[rows], endures, once)

    def soak_and_land(rows: slice, dealt: Ints, endures: Bools | None) -> Bools:
        nonlocal buffer
        if buffer is None or blows.soaked is None:
            return land_some(rows, dealt, endures)
        kills, first = np.zeros(dealt.shape, np.bool), rows.start or 0
        for start in range(0, len(dealt), places):
            own, attack = slice(start, start + places), slice(first + start, first + start + places)
            blows.soaked[attack] = soaked = buffer.of_blows(dealt[own] * made[attack])
            kills[own] = land_some(attack, dealt[own] - soaked, None if endures is None else endures[own])
            buffer = buffer.after(sum_of(soaked * made[attack]), sum_of(kills[own]))
        return kills

    blows.soaked = None if buffer is None else np.zeros_like(blows.damage)
    _roll_fortitude(battle, volley, blows)
    if blows.follow_up is None:
        return soak_and_land(ALL, blows.damage, blows.endures)
    _roll_fortitude(battle, volley, blows.follow_up.blows)
    return follow_up.land(blows, places, has_it, soak_and_land)


def _roll_fortitude(battle: Battle, volley: Volley, blows: Blows) -> None:
    if (undead := may_endure(battle, volley)) is not None:
        bits, dc = mix(blows.bits + label("fortitude")), fortitude_dc(blows.damage)
        blows.endures = ~saves.throw(battle, volley.target, CON, dc, bits).failed & undead
        if blows.critical is not None:
            blows.endures &= ~blows.critical
    if (small := shrugs_off(battle, volley, blows.damage)) is not None:
        blows.endures = small if blows.endures is None else small | blows.endures


def _on_hit(battle: Battle, volley: Volley, blows: Blows, may_resist: bool) -> None:
    strikes, target, strike = battle.plan.strikes, volley.target, volley.strike
    bits = mix(blows.bits + label("on hit"))
    save = saves.on_hit(battle, target, strike, bits)
    ignored = saves.on_hit_ignored(battle, target, strike)
    thrown = blows.hit & (save.dc > 0) & ~ignored
    blows.resisted = saves.resisted(battle, target, save.failed & thrown & may_resist)
    blows.afflicts = blows.hit & ((save.dc == 0) | (save.failed & ~blows.resisted))
    extra = roll_damage(battle, volley, bits, "extra").dealt * ~ignored
    extra = np.where(blows.afflicts, extra, (extra >> 1) * (blows.hit & strikes.on_hit_half[strike]))
    blows.save_d20, blows.extra = save.roll * thrown, modifiers.past_threshold(battle, target, extra)
    blows.damage += blows.extra
    blows.failed_badly = save.failed_badly if strikes.may_fail_badly.used else None
