"""Blows that land one by one, for the mob and individual systems.

Arrays here are by blow and battle. Blows are rolled a stretch at a time, so that memory stays flat and a
battle drops out as soon as its target is destroyed.
"""

from collections.abc import Callable

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Keys, among
from runner.dice.keyed import label, mix, numbered
from runner.engine import afflictions, saves
from runner.engine.battle import Battle
from runner.engine.systems.blows_working import Blows, working
from runner.engine.systems.damage import past_threshold, roll_damage
from runner.engine.tables.defences import CON
from runner.engine.tables.units import type_bit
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
    wounds, used = battle.wounds[volley.target.cell], count.copy()
    start, stretches = 0, []
    while (live := among(used > start)) is not None:
        part, left, now = volley[live], used[live] - start, wounds[live]
        length = max(min(_STRETCH // len(left), -(-int(left.sum()) // len(left))), 1)
        number = np.arange(start, start + length)[:, None]
        made = number < used[live]
        blows = roll(battle, part, number, made)
        kills = _kills(battle, part, blows, now)
        room, total = part.within - killed[live], kills.sum(axis=0)
        if (done := among(total >= room)) is not None:
            needed = (kills[:, done].cumsum(axis=0) < room[done]).sum(axis=0) + start + 1
            used[done if live is ALL else live[done]] = needed
            made[:, done], now[done] = number < needed, 0
            if (
                battle.has.legendary_resistance and blows.resisted is not None
            ):  # none goes on blows never made
                battle.resistance_left[part.target.cell] += (blows.resisted & ~made).sum(axis=0)
        if blows.afflicts is not None:
            afflicted[live] += (blows.afflicts & made & ~kills).sum(axis=0)
        killed[live] += np.minimum(total, room)
        wounds[live] = now
        if battle.log is not None:
            stretches.append((blows, made))
        start += length
    if battle.has.conditions:
        afflicted = np.minimum(afflicted, volley.within - killed)
        afflicted *= afflictions.susceptible(battle, volley.target, volley.strike)
    outcome = Outcome(killed, wounds, used, afflicted if battle.has.conditions else None, [])
    if battle.log is not None:
        outcome.working.append(working(battle, volley, stretches, outcome))
    return outcome


def _kills(battle: Battle, volley: Volley, blows: Blows, wounds: Ints) -> Bools:
    strikes, target, spread = battle.plan.strikes, volley.target, None
    if battle.has.areas and strikes.spreads[volley.strike].any():
        spread = strikes.spreads[volley.strike]
    if battle.has.undead_fortitude and (undead := battle.units.undead_fortitude[target.unit]).any():
        luck, dc = mix(blows.luck + label("fortitude")), damage.fortitude_dc(blows.damage)
        radiant = strikes.damage.types[volley.strike] & type_bit("radiant") != 0
        blows.endures = ~saves.throw(battle, target, CON, dc, luck).failed & (undead & ~radiant)
        if blows.critical is not None:
            blows.endures &= ~blows.critical
    return individual.land(blows.damage, battle.units.hp[target.unit], wounds, spread, blows.endures)


def _on_hit(battle: Battle, volley: Volley, blows: Blows) -> None:
    strikes, target, strike = battle.plan.strikes, volley.target, volley.strike
    ability, dc = strikes.on_hit_defence[strike], strikes.on_hit_dc[strike]
    edge = saves.against_magic(battle, target, strikes.magical[strike]) | saves.hindrance(
        battle, target, ability
    )
    luck = mix(blows.luck + label("on hit"))
    save = saves.throw(battle, target, ability, dc, luck, edge)
    blows.resisted = saves.resisted(battle, target, save.failed & blows.hit & (dc > 0))
    blows.afflicts = blows.hit & ((dc == 0) | (save.failed & ~blows.resisted))
    extra = roll_damage(battle, strikes.extra_damage, strike, target, luck, "extra").dealt
    extra = np.where(blows.afflicts, extra, (extra >> 1) * (blows.hit & strikes.on_hit_half[strike]))
    blows.save_d20, blows.extra = save.roll * (blows.hit & (dc > 0)), past_threshold(battle, target, extra)
    blows.damage += blows.extra
