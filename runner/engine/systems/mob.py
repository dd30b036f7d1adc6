"""`system: mob`: gangs of attackers each land a hit, and nobody rolls to hit."""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.dice.keyed import label, mix
from runner.engine import journal, saves
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.systems import blows
from runner.engine.systems.blows_working import Blows
from runner.engine.tables.defences import ARMOUR
from runner.engine.volley import Outcome, Volley
from runner.rules import d20, mob

_NOW, _NEXT = 0, 1


def attack(battle: Battle, volley: Volley) -> Outcome:
    strikes = battle.plan.strikes
    notes: Entry | None = None if battle.log is None else {}
    ac, to_hit = saves.defence(battle, volley.target, ARMOUR), strikes.bonus[volley.strike]
    chance = mob.hit_chance(ac, to_hit, volley.edge)
    if battle.has.sure_hits:
        chance[strikes.always[volley.strike]] = mob.GANG
    attacks = _not_stumbling(battle, volley, notes)
    gangs = mob.gangs(attacks, chance)
    hits = _whole(battle, volley, gangs, notes) * _swing(battle, volley, attacks, notes)
    hits += _extra_hit(battle, volley, gangs, notes)
    possible = hits if battle.plan.rules.as_written else np.minimum(hits, attacks)
    outcome = blows.land(battle, volley, possible, _hits)
    # The attackers behind the hits that were not needed are free to go on.
    used = volley.struck - (possible - outcome.used) * attacks // np.maximum(possible, 1)
    if notes is not None:
        notes |= journal.entry(needed=ac - to_hit, chance=chance, gangs=[gangs.item(), mob.GANG])
        outcome.working[0] |= notes | journal.optional(guards=["no_overkill"] * bool(possible < hits))
    return outcome._replace(used=used)


def close_round(battle: Battle) -> None:
    if battle.plan.rules.swing == "extreme":
        battle.stumbling[_NOW], battle.stumbling[_NEXT] = battle.stumbling[_NEXT], 0


def _not_stumbling(battle: Battle, volley: Volley, notes: Entry | None) -> Ints:
    if battle.plan.rules.swing != "extreme":
        return volley.struck
    lost = np.minimum(battle.stumbling[_NOW, volley.who.cell], volley.struck)
    battle.stumbling[_NOW, volley.who.cell] -= lost
    if notes is not None:
        notes |= journal.optional(stumbling=lost)
    return volley.struck - lost


def _whole(battle: Battle, volley: Volley, gangs: Ints, notes: Entry | None) -> Ints:
    fractions = battle.plan.rules.fractions
    pair = battle.plan.strikes.place[volley.strike], volley.target.unit, volley.who.cell
    carried = battle.gang_carried[pair]
    whole, battle.gang_carried[pair] = mob.whole_gangs(fractions, gangs, carried)
    if notes is not None:
        notes |= journal.entry(fractions=fractions, whole=whole)
        if mob.carries(fractions, gangs):
            notes |= journal.entry(
                fractions="carry", carried_in=carried, carried_out=battle.gang_carried[pair]
            )
    return whole


def _swing(battle: Battle, volley: Volley, attacks: Ints, notes: Entry | None) -> Ints:
    """One d20 for each target in a turn, however many strikes are made at it."""
    if (swing := battle.plan.rules.swing) == "none":
        return 1
    luck = mix(battle.key(volley.who, label("swing")) + battle.units.label[volley.target.unit])
    roll = battle.rolls.d20(luck, 0, "volley")
    battle.stumbling[_NEXT, volley.who.cell] += attacks * mob.stumbles(swing, roll)
    multiplier = mob.swing_multiplier(swing, roll)
    if notes is not None and attacks:
        notes |= journal.entry(d20=roll, swing=swing, multiplier=multiplier)
    return multiplier


def _extra_hit(battle: Battle, volley: Volley, gangs: Ints, notes: Entry | None) -> Ints:
    if battle.plan.rules.fractions != "roll":
        return 0
    luck = mix(volley.key + volley.part + battle.units.label[volley.target.unit] + label("fraction"))
    d400 = battle.rolls.pair(luck, "fraction") + 1
    extra = mob.extra_hit(gangs, d400)
    if notes is not None and (part := gangs.item() % mob.GANG):
        notes |= journal.entry(d400=d400) if part < mob.TENTH else journal.entry(d10=mob.d10(d400))
        notes |= journal.entry(extra=int(extra.item()))
    return extra


def _hits(battle: Battle, volley: Volley, number: Ints, made: Bools) -> Blows:
    helpless = np.not_equal(volley.edge & d20.HELPLESS, 0) if battle.has.conditions else None
    return blows.hits(battle, volley, blows.luck_of(battle, volley, number), made, helpless)
