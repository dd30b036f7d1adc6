"""The log's account of a proportional volley."""

from math import gcd

from runner.dice.arrays import Ints, Keys
from runner.engine import journal
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.systems.damage import Rolled, past_threshold
from runner.engine.systems.toll import Terms, Toll
from runner.engine.volley import Volley
from runner.rules import d20, guards, proportional


def volley(
    battle: Battle, volley: Volley, luck: Keys, terms: Terms, rolled: Rolled, used: Ints, toll: Toll
) -> Entry:
    action, edge = battle.plan.strikes.all[volley.strike.item()].action, journal.plain(volley.edge)
    entry: Entry = {"d20": None, "share": None}
    if action.to_hit != "always" and not (action.save and edge & d20.HELPLESS):
        pair = battle.rolls.pair(luck, "volley").item()
        entry = journal.entry(d20=d20.counted(pair, edge), share=terms.share)
        if edge & d20.BOTH in (d20.ADVANTAGE, d20.DISADVANTAGE):
            entry["d20s"] = d20.faces(pair)
    entry |= _damage(battle, volley, rolled) | journal.entry(hits=terms.hits(used))
    entry |= journal.optional(half_on_save=action.half_on_save and terms.share < proportional.WHOLE_SHARE)
    hp = terms.hp
    if terms.enduring_hp is not None and terms.enduring_hp != hp:
        hp = terms.enduring_hp
        entry |= journal.entry(effective_hp=hp)
    entry |= _kills(terms, terms.damage(used), terms.wounds, terms.within, used, toll.outright)
    return entry | {"worth": _fraction(terms.per_attack * used, hp)}


def on_hit(
    battle: Battle, volley: Volley, terms: Terms, extra: Rolled, toll: Toll, save: Entry
) -> list[Entry]:
    """Nothing, if nobody was hit and lived."""
    assert toll.on_hit
    affected, standing = (
        proportional.affected(toll.hits, toll.outright.killed),
        terms.within - toll.outright.killed,
    )
    if not (affected and standing and (extra.written or save)):
        return []
    entry = journal.entry(hits=toll.hits, affected=affected, d20=None) | _damage(battle, volley, extra)
    if save.get("saved"):
        entry |= journal.entry(damage_roll=terms.extra)
    if not extra.written:
        return [entry | journal.entry(killed=0, wounds=toll.wounds) | save]
    damage = proportional.extra_damage(terms.extra, affected)
    entry |= _kills(terms, damage, toll.outright.wounds, standing, affected, toll.on_hit)
    return [entry | {"worth": _fraction(damage, terms.hp)} | save]


def _damage(battle: Battle, volley: Volley, rolled: Rolled) -> Entry:
    if not rolled.written:
        return {"damage_roll": None}
    dealt = past_threshold(battle, volley.target, rolled.dealt)
    entry = journal.entry(damage_roll=dealt) | rolled.working(always=bool(dealt != rolled.dealt))
    return entry | journal.optional(
        threshold=battle.units.threshold[volley.target.unit] * (dealt != rolled.dealt)
    )


def _kills(
    terms: Terms, damage: Ints, wounds: Ints, standing: Ints, struck: Ints, result: guards.Casualties
) -> Entry:
    carried = bool(result.carried & (damage > 0))
    entry = journal.entry(killed=result.killed, wounds=result.wounds, rounding="carry" if carried else "up")
    entry |= journal.optional(carried=carried and guards.whole_hit_points(damage))
    bare = min(proportional.killed(damage, terms.hp).item(), standing.item())
    uncapped = guards.casualties(damage, terms.hp, wounds, terms.carry_below, standing).killed.item()
    changed = ["wounds"] * (uncapped != bare) + ["no_overkill"] * (uncapped > result.killed.item())
    return entry | ({"guards": changed, "as_written": bare} if changed else {})


def _fraction(damage: Ints, hp: Ints) -> list[int]:
    top, bottom = damage.item(), proportional.HIT_POINT * hp.item()
    return [top // gcd(top, bottom), bottom // gcd(top, bottom)]
