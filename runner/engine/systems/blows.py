"""Blows that land one by one, for the mob and individual systems.

Arrays here are by blow and battle. Blows are rolled a stretch at a time, so that memory stays flat and a
battle drops out as soon as its target is destroyed.
"""

from collections.abc import Callable

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Keys, among
from runner.dice.keyed import label, mix, numbered
from runner.engine import afflictions, journal, saves
from runner.engine.battle import Battle
from runner.engine.systems.blows_working import Account, Blows
from runner.engine.systems.damage import may_endure, past_threshold, roll_damage
from runner.engine.tables.defences import CON
from runner.engine.volley import Outcome, Volley
from runner.rules import damage, individual

_STRETCH = 262_144


# Given a volley, the numbers of a stretch of its blows, and which of those each battle makes.
Roller = Callable[[Battle, Volley, Ints, Bools], Blows]


def luck_of(battle: Battle, volley: Volley, number: Ints) -> Keys:
    return mix(volley.key + volley.part + battle.units.label[volley.target.unit] + numbered(number))


def hits(battle: Battle, volley: Volley, luck: Keys, hit: Bools, critical: Bools | None) -> Blows:
    """The damage of attacks that hit, with whatever follows on a hit."""
    strikes = battle.plan.strikes
    rolled = roll_damage(battle, strikes.damage, volley.strike, volley.target, luck, "damage", critical)
    blows = Blows(
        luck, hit, past_threshold(battle, volley.target, rolled.dealt) * hit, rolled, critical=critical
    )
    if battle.has.on_hit and strikes.has_on_hit[volley.strike].any():
        _on_hit(battle, volley, blows)
    return blows


def land(battle: Battle, volley: Volley, count: Ints, roll: Roller) -> Outcome:
    """Roll and land `count` blows. The outcome's `used` is how many of them were needed."""
    killed, afflicted = np.zeros((2, len(count)), np.int64)
    wounds, used, extra_landed = battle.wounds[volley.target.cell], count.copy(), np.zeros(len(count), bool)
    start, account, cases = 0, Account(), afflictions.cases_needed(battle, volley)
    while (live := among(used > start)) is not None:
        part, left, now = volley[live], used[live] - start, wounds[live]
        length = max(min(_STRETCH // len(left), -(-int(left.sum()) // len(left))), 1)
        number = np.arange(start, start + length)[:, None]
        made = number < used[live]
        blows = roll(battle, part, number, made)
        kills = _kills(battle, part, blows, now)
        room = part.within - killed[live]
        # It is over when everyone within reach is dead or, if it does no damage, has its condition.
        progress, goal = kills, room
        if cases is not None and blows.afflicts is not None:
            progress = np.where(cases[live] > 0, blows.afflicts, kills)
            goal = np.where(cases[live] > 0, cases[live] - afflicted[live], room)
        total = progress.sum(axis=0)
        if (done := among(total >= goal)) is not None:
            needed = (progress[:, done].cumsum(axis=0) < goal[done]).sum(axis=0) + start + 1
            used[done if live is ALL else live[done]], made[:, done] = needed, number < needed
            saves.give_back(battle, part.target, blows.resisted, made)
        if blows.afflicts is not None:
            afflicted[live] += (blows.afflicts & made & ~kills).sum(axis=0)
        if battle.has.regeneration and blows.extra is not None:
            extra_landed[live] |= (blows.extra * made).any(axis=0)
        dead = np.minimum(total if progress is kills else kills.sum(axis=0), room)
        killed[live], wounds[live] = killed[live] + dead, now * (dead < room)
        if battle.log is not None:
            account.add(blows, made)
        start += length
    return _outcome(battle, volley, Outcome(killed, wounds, used, [], afflicted, extra_landed), account)


def _outcome(battle: Battle, volley: Volley, rough: Outcome, account: Account) -> Outcome:
    afflicted = None
    if battle.has.conditions:
        afflicted = np.minimum(rough.afflicted, volley.within - rough.killed)
        afflicted *= afflictions.susceptible(battle, volley.target, volley.strike)
    if battle.log is not None:
        entry = account.entry() | journal.entry(killed=rough.killed, wounds=rough.wounds)
        rough.working.append(entry | afflictions.working(battle, volley.target, volley.strike, afflicted))
    return rough._replace(afflicted=afflicted)


def _kills(battle: Battle, volley: Volley, blows: Blows, wounds: Ints) -> Bools:
    strikes, target, spread = battle.plan.strikes, volley.target, None
    if battle.has.areas and strikes.spreads[volley.strike].any():
        spread = strikes.spreads[volley.strike]
    if battle.has.undead_fortitude and (undead := may_endure(battle, volley)).any():
        luck, dc = mix(blows.luck + label("fortitude")), damage.fortitude_dc(blows.damage)
        blows.endures = ~saves.throw(battle, target, CON, dc, luck).failed & undead
        if blows.critical is not None:
            blows.endures &= ~blows.critical
    return individual.land(blows.damage, battle.units.hp[target.unit], wounds, spread, blows.endures)


def _on_hit(battle: Battle, volley: Volley, blows: Blows) -> None:
    strikes, target, strike = battle.plan.strikes, volley.target, volley.strike
    dc, luck = strikes.on_hit_dc[strike], mix(blows.luck + label("on hit"))
    save = saves.on_hit(battle, target, strike, luck)
    blows.resisted = saves.resisted(battle, target, save.failed & blows.hit & (dc > 0))
    blows.afflicts = blows.hit & ((dc == 0) | (save.failed & ~blows.resisted))
    extra = roll_damage(battle, strikes.extra_damage, strike, target, luck, "extra").dealt
    extra = np.where(blows.afflicts, extra, (extra >> 1) * (blows.hit & strikes.on_hit_half[strike]))
    blows.save_d20, blows.extra = save.roll * (blows.hit & (dc > 0)), past_threshold(battle, target, extra)
    blows.damage += blows.extra
