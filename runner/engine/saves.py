"""The ordinary saving throw, rolled by the defender."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys
from runner.engine import conditions, journal
from runner.engine.battle import Battle
from runner.engine.edges import MAGIC_RESISTANCE
from runner.engine.result import Entry
from runner.engine.tables.defences import DEX
from runner.engine.who import Who
from runner.rules import d20, individual
from runner.rules.conditions import Effect
from runner.scenario.model import ABILITIES


class Save(NamedTuple):
    roll: Ints
    bonus: Ints
    failed: Bools


def defence(battle: Battle, who: Who, number: Ints) -> Ints:
    """AC or a save bonus, with cover."""
    defences, stance = battle.plan.defences, battle.stat["stance"]
    return defences.values.take(number * len(defences) + (stance[who] if stance.varies else who.unit))


def against_magic(battle: Battle, who: Who, magical: Bools) -> Ints:
    if not battle.has.magic_resistance:
        return 0
    return (battle.units.magic_resistance[who.unit] & magical) * MAGIC_RESISTANCE


def _hindrance(battle: Battle, who: Who, ability: Ints) -> Ints:
    """The edge against a unit that saves as one, from conditions that all of it has."""
    edge = 0
    for effect, applies, flag in (
        (Effect.FAILS_BODY_SAVES, ability <= DEX, d20.HELPLESS),
        (Effect.DODGES_WORSE, ability == DEX, d20.ADVANTAGE),
    ):
        if (creatures := conditions.suffering(battle, who, effect)) is not None:
            edge |= (applies & (creatures == battle.standing[who.cell])) * flag
    return edge


def throw(battle: Battle, who: Who, ability: Ints, dc: Ints, luck: Keys, edge: Ints = 0) -> Save:
    """`edge` is the attacker's. `luck` may hold many throws for each unit, one row after another."""
    roll = battle.rolls.d20(luck, d20.defenders_edge(edge), "defence")
    bonus = defence(battle, who, ability)
    return Save(roll, bonus, ~individual.saves(roll, bonus, dc) | ((edge & d20.HELPLESS) != 0))


def on_hit(battle: Battle, who: Who, strike: Ints, luck: Keys) -> Save:
    strikes = battle.plan.strikes
    ability = strikes.on_hit_defence[strike]
    edge = against_magic(battle, who, strikes.magical[strike]) | _hindrance(battle, who, ability)
    return throw(battle, who, ability, strikes.on_hit_dc[strike], luck, edge)


def resisted(battle: Battle, who: Who, failed: Bools) -> Bools:
    """The failed saves that legendary resistance cancels: the first ones, while it lasts."""
    if not battle.has.legendary_resistance or not (left := battle.resistance_left[who.cell]).any():
        return np.zeros_like(failed)
    throws = np.atleast_2d(failed)
    cancelled = throws & (throws.cumsum(axis=0) <= left)
    battle.resistance_left[who.cell] -= cancelled.sum(axis=0)
    return cancelled.reshape(failed.shape)


def give_back(battle: Battle, who: Who, resisted: Bools | None, made: Bools) -> None:
    """No legendary resistance goes on saves that turned out not to be needed."""
    if battle.has.legendary_resistance and resisted is not None:
        battle.resistance_left[who.cell] += (resisted & ~made).sum(axis=0)


def working(save: Save, ability: Ints, dc: Ints) -> Entry:
    return journal.entry(d20=save.roll, bonus=save.bonus, against=dc, save=ABILITIES[journal.plain(ability)])
