"""The log's entries for a volley: what the systems share, around each system's own working."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine import conditions, edges, journal, saves
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.tables.defences import ARMOUR, DEX
from runner.engine.tables.matchups import Route
from runner.engine.volley import Outcome, Volley
from runner.engine.who import Who
from runner.rules.conditions import Effect


def entries(battle: Battle, volley: Volley, route: Route, outcome: Outcome, notes: Entry) -> list[Entry]:
    """Call before the outcome is applied."""
    strike = battle.plan.strikes.all[volley.strike.item()]
    each, used = journal.plain(volley.each), outcome.used.item()
    attacks, system = -(-used // each), route.name.split("_")[0].lower()
    head = journal.names(battle, volley.who) | {"action": strike.action.name}
    head |= journal.target_names(battle, volley.target) | {"system": system, "attacks": attacks}
    first, *later = outcome.working
    first = (
        journal.entry(struck=used, hits_per_attack=each, melee=strike.melee) | _terms(battle, volley) | first
    )
    first |= notes | journal.optional(spare=(volley.struck.item() - used) // each)
    standing, wounds = battle.standing[volley.target.cell].item(), battle.wounds[volley.target.cell].item()
    if outcome.killed.item() == volley.within.item() < standing:
        first["exposed"] = battle.stat["exposed"][volley.target].item()
    guards = first.pop("guards", []) + ["elbow_room"] * (
        notes.get("crowded", {}).get("limit") == "elbow_room"
    )
    guards += ["lone_creature"] * _guarded_as_lone(battle, volley, system)
    first |= journal.optional(guards=guards)

    hp, written = battle.units.hp[volley.target.unit].item(), []
    for kind, own in zip(
        ("save" if strike.action.save else "attack", "on_hit"), [first, *later], strict=False
    ):
        left = standing - own["killed"]
        after = own.pop("wounds") * (left != 0)
        state = {"damage": own["killed"] * hp + after - wounds, "hp": hp, "wounds_before": wounds}
        written.append(
            {"round": battle.round, "kind": kind} | head | own | state | {"standing": left, "wounds": after}
        )
        standing, wounds = left, after
    return written


def add_spare(battle: Battle, unneeded: Volley) -> None:
    """A part of the unit that had nobody left to strike."""
    last = next(entry for entry in reversed(battle.log or []) if entry["kind"] in ("attack", "save"))
    last["spare"] = last.get("spare", 0) + journal.plain(unneeded.struck // unneeded.each)


def _conditions(battle: Battle, who: Who, numbers: Ints) -> list[str]:
    names = battle.plan.strikes.afflictions.conditions
    return [names[n] for n in numbers if battle.afflicted[n, who.cell]]


def _terms(battle: Battle, volley: Volley) -> Entry:
    strikes, number = battle.plan.strikes, volley.strike.item()
    action, rolled_against = strikes.all[number].action, strikes.defence[number]
    defence = saves.defence(battle, volley.target, rolled_against)
    if action.save:
        terms = journal.entry(bonus=defence, against=action.dc, save=action.save)
    else:
        terms = journal.entry(bonus=None if action.to_hit == "always" else action.to_hit, against=defence)
    if rolled_against in (ARMOUR, DEX):
        terms |= journal.optional(cover=battle.plan.defences.cover[battle.stat["stance"][volley.target]])
    edge = journal.plain(volley.edge)
    if edge & edges.ATTACKER_CONDITION:
        own = conditions.causes(battle, Effect.ATTACKS_BETTER | Effect.ATTACKS_WORSE)
        terms["attacker_is"] = _conditions(battle, volley.who, own)
    if edge & edges.TARGET_CONDITION:
        exploited = np.flatnonzero(sum(table[:, number] for table in strikes.exploits))
        terms["target_is"] = _conditions(battle, volley.target, exploited)
    return terms | edges.describe(edge, bool(strikes.edge[number]))


def _guarded_as_lone(battle: Battle, volley: Volley, system: str) -> bool:
    attacker, rules = battle.plan.strikes.all[volley.strike.item()], battle.plan.rules
    chosen = attacker.unit.system or rules.system
    by_choice = chosen == "individual" or (chosen == "mob" and bool(attacker.action.save))
    return system == "individual" and not by_choice and not rules.as_written
