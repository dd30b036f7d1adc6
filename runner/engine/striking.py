"""One strike at one target: its advantages, and the rest of an area falling on the target's allies."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, among
from runner.dice.keyed import label
from runner.engine import areas, edges, firing, formation, journal, reach, saves, targeting
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.volley import Volley
from runner.engine.who import Who


def strike_at(
    battle: Battle,
    who: Who,
    target: Who,
    strike: Ints,
    attacks: Ints,
    key: Keys,
    edge: Ints,
    others: Ints,
    notes: Entry,
) -> Ints:
    """Returns the attacks used. `others` holds the strikes open against each unit, for an area to fall on."""
    if not battle.has.areas:
        volley = _volley(battle, who, target, strike, attacks, 1, key, edge)
        return firing.fire(battle, volley, notes)
    estimate = areas.estimate(battle, target, strike)
    volley = _volley(battle, who, target, strike, attacks, estimate, key, edge)
    rest = estimate - volley.each
    if battle.log is not None and rest.item():
        notes = notes | journal.entry(estimate=estimate)
    used = firing.fire(battle, volley, notes)
    if battle.has.several_targets and (some := among(rest > 0)) is not None:
        beside = areas.beside(battle, target[some]) & (
            others[:, some] & battle.plan.strikes.bit[strike[some]] != 0
        )
        _splash(battle, volley[some], used[some], rest[some], beside, notes)
    return used


def supported(battle: Battle, who: Who, target: Who, strike: Ints) -> Bools:
    """Whether an ally is near the target, for Pack Tactics and Martial Advantage."""
    in_company = battle.standing[who.cell] > 1
    if (some := among(~in_company)) is not None:
        everyone, team = battle.everyone(who.row[some]), battle.stat["team"]
        allies = (
            everyone.of(battle.present)
            & ~battle.units.structure[:, None]
            & (team[everyone] == team[who[some]])
        )
        in_company[some] = allies.sum(axis=0) > 1
    return in_company & (
        battle.plan.strikes.melee[strike] | (battle.assailed_in[target.cell] >= battle.round - 1)
    )


def _splash(battle: Battle, volley: Volley, attacks: Ints, rest: Ints, beside: Bools, notes: Entry) -> None:
    notes = {key: value for key, value in notes.items() if key != "crowded"} | {"splash": True}
    for nth in range(len(battle.units)):
        beside[volley.target.unit, np.arange(len(rest))] = False
        beside &= battle.everyone(volley.who.row).of(battle.present)
        if (some := among(beside.any(axis=0) & (rest > 0))) is None:
            return
        volley, attacks, rest, beside = volley[some], attacks[some], rest[some], beside[:, some]
        ally = targeting.by_hit_points(battle, volley.who, beside, label("splash", nth))
        volley = _volley(battle, volley.who, ally, volley.strike, attacks, rest, volley.key, 0)
        rest = rest - volley.each
        firing.fire(battle, volley, notes)


def _volley(
    battle: Battle, who: Who, target: Who, strike: Ints, attacks: Ints, estimate: Ints, key: Keys, edge: Ints
) -> Volley:
    within = areas.within_reach(battle, target)
    each = np.minimum(estimate, within)
    edge = edge | _edge(battle, who, target, strike)
    return Volley(who, target, strike, attacks * each, each, within, edge, key, np.zeros_like(key))


def _edge(battle: Battle, who: Who, target: Who, strike: Ints) -> Ints:
    strikes = battle.plan.strikes
    edge = strikes.edge[strike]
    if battle.has.magic_resistance:
        edge |= saves.against_magic(battle, target, strikes.magical[strike] & strikes.allows_save[strike])
    if battle.has.locking and (some := among(strikes.shot[strike])) is not None:
        far = reach.apart(battle, who[some], target[some]) > strikes.normal[strike[some]]
        edge[some] |= far * edges.LONG_RANGE | formation.locked(battle, who[some]) * edges.LOCKED
    return edge
