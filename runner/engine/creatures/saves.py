"""The ordinary saving throw, rolled by the defender."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers, sum_of
from runner.engine.batch.columns import Columns
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, modifiers
from runner.engine.log.entries import Throw
from runner.engine.plan.afflictions import NO_AFFLICTION
from runner.engine.state import Battle
from runner.rules import d20, individual
from runner.scenario.model import ABILITIES

BADLY = 5  # a save that fails by so much has failed badly


@dataclass(slots=True)
class Save(Columns):
    ability: Numbers
    roll: Ints
    bonus: Ints
    dc: Ints
    failed: Bools
    boons: tuple[str, ...] = ()  # that are in the bonus; kept for the log

    @property
    def failed_badly(self) -> Bools:
        return self.roll + self.bonus <= self.dc - BADLY

    def working(self, with_ability: bool = True) -> Throw:
        ability = ABILITIES[np.asarray(self.ability).item()] if with_ability else None
        roll, bonus, dc = self.roll.item(), self.bonus.item(), self.dc.item()
        return Throw(d20=roll, bonus=bonus, against=dc, save=ability, with_boons=self.boons)


def throw(
    battle: Battle,
    who: Who,
    ability: Numbers,
    dc: Ints,
    bits: Keys,
    edge: Numbers = 0,
    bonus: Ints | None = None,
    against: Numbers = NO_AFFLICTION,
) -> Save:
    """`edge` is the attacker's. `bits` may hold many throws for each unit, one row after another.

    A volley gives the `bonus`, as it has already applied the unit's boons to that and to `edge`.
    """
    helping: tuple[str, ...] = ()
    if bonus is None:
        bonus = modifiers.defence(battle, who, ability)
        if battle.plan.boons.used:
            more, theirs = boons.on_a_save(battle, who, ability, against, bits)
            bonus, edge = bonus + more, edge | theirs
            helping = boons.adding_to_a_save(battle, who, ability) if who and battle.log is not None else ()
    roll = battle.rolls.d20(bits, d20.defenders_edge(edge), "defence").counted
    return Save(ability, roll, bonus, dc, ~individual.saves(roll, bonus, dc) | d20.helpless(edge), helping)


def on_hit(battle: Battle, who: Who, strike: Ints, bits: Keys) -> Save:
    strikes = battle.plan.strikes
    ability = strikes.on_hit_defence[strike]
    edge = modifiers.edge_of_magic(battle, who, strikes.magical[strike])
    edge = edge | modifiers.edge_of_conditions(battle, who, ability)
    return throw(
        battle,
        who,
        ability,
        strikes.on_hit_dc[strike],
        bits,
        edge,
        against=strikes.afflictions.of_strike[strike],
    )


def on_hit_ignored(battle: Battle, who: Who, strike: Ints) -> Bools:
    """An object ignores what calls for any save but Strength or Dexterity."""
    return battle.units.structure[who] & battle.plan.strikes.on_hit_spares_objects[strike]


def resisted(battle: Battle, who: Who, failed: Bools) -> Bools:
    """The failed saves that legendary resistance cancels: the first ones, while it lasts."""
    pool = battle.pools.legendary_resistance
    if not (pool.used and (left := pool[who]).any()):
        return np.zeros_like(failed)
    throws = np.atleast_2d(failed)
    cancelled: Bools = throws & (throws.cumsum(axis=0) <= left)
    pool[who] -= sum_of(cancelled)
    return cancelled.reshape(failed.shape)


def give_back(battle: Battle, who: Who, resisted: Bools | None, made: Bools) -> None:
    """No legendary resistance goes on saves that turned out not to be needed."""
    if resisted is not None and (unneeded := resisted & ~made).any():
        battle.pools.legendary_resistance[who] += sum_of(unneeded)
