"""Keeping up a spell, and losing it. A unit of several casters concentrates as one."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, divide_up, indices_where
from runner.dice.keyed import label, mix, numbered
from runner.engine.batch.who import Who
from runner.engine.creatures import conditions, saves
from runner.engine.field import able
from runner.engine.log import boons as entries
from runner.engine.plan.afflictions import NOBODY
from runner.engine.plan.defences import CON
from runner.engine.result import Fate
from runner.engine.state import Battle

_MOST_DC_IN_2024 = 30
_LEAST_DC = 10
_MOST_SAVES = 8  # for one volley


def review(battle: Battle, who: Who) -> Who:
    """A caster lets go of a spell that is no longer on anyone. Returns those who still concentrate."""
    if not (who := who.having(battle.boons.concentrating)):
        return who
    caster, kept = np.full(battle.size, NOBODY - 1), np.zeros(battle.size, np.bool)
    caster[who.battles] = who.unit
    for cases in battle.conditions.active.every():
        own = battle.plan.strikes.afflictions.caster[cases.affliction] == caster[cases.battles]
        fate = battle.troops.fate[cases.who(battle.layout)]
        kept[cases.battles[own & ((fate == Fate.STANDING) | (fate == Fate.DOWN))]] = True
    lasting = battle.lasting.until.every_slot(who) >= battle.round
    going_on = kept[who.battles] | any_of(lasting & battle.plan.lasting.concentration[:, who.unit])
    battle.boons.concentrating[who] = going_on
    return who.where(going_on)


def after_damage(battle: Battle, who: Who, lost: Ints, blows: Numbers, hurt: Numbers) -> None:
    """A Constitution save for each blow, if at least half of the unit was hurt."""
    standing, shaken = battle.troops.standing[who], battle.boons.concentrating[who]
    if (subset := indices_where(shaken & (lost > 0) & (standing > 0) & (2 * hurt >= standing))) is None:
        return
    review(battle, who[subset])
    count = np.where(battle.units.lone[who], np.maximum(blows, 1), np.maximum(hurt, 1))
    dc = np.maximum(divide_up(lost, count) // 2, _LEAST_DC)
    if battle.plan.rules.edition == 2024:
        dc = np.minimum(dc, _MOST_DC_IN_2024)
    throws = np.where(battle.units.lone[who], count, 1)[subset]
    who, dc = who[subset], dc[subset]
    for nth in range(min(throws.max(), _MOST_SAVES)):
        if (saving := indices_where(battle.boons.concentrating[who] & (throws > nth))) is None:
            return
        _save(battle, who[saving], dc[saving])


def _save(battle: Battle, who: Who, dc: Ints) -> None:
    bits = mix(battle.key(who, label("concentration")) + numbered(battle.boons.saves_made[who]))
    battle.boons.saves_made[who] += 1
    save = saves.throw(battle, who, CON, dc, bits)
    if unit := battle.logged(who):
        battle.write(entries.Concentration(unit=unit, throw=save.working(), kept=not save.failed))
    end(battle, who.where(save.failed))


def settle(battle: Battle) -> None:
    """Those who have fallen, left or been put out of action lose their spells."""
    if not battle.boons.concentrating.used:
        return
    everyone = battle.everyone(battle.going_on)
    lost: Bools = battle.boons.concentrating[everyone] & (able.to_act(battle, everyone) == 0)
    for unit in np.flatnonzero(any_of(lost.T)).tolist():
        who = review(battle, battle.who(unit, everyone.battles[lost[unit]]))
        if name := battle.logged(who):
            battle.write(entries.Concentration(unit=name, kept=False))
        end(battle, who)


def end(battle: Battle, who: Who) -> None:
    if not who:
        return
    battle.boons.concentrating[who] = False
    if (until := battle.lasting.until).used:
        until.set_every_slot(who, until.every_slot(who) * ~battle.plan.lasting.concentration[:, who.unit])
    caster, table = np.full(battle.size, NOBODY - 1), battle.plan.strikes.afflictions
    caster[who.battles] = who.unit
    conditions.cut_short(
        battle, lambda cases: cases.share * (table.caster[cases.affliction] != caster[cases.battles])
    )
