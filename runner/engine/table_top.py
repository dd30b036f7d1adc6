"""Volleys outside a battle, for play at the table: with dice that were really rolled, or with none."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Ints, Keys, ints
from runner.dice.distribution import DiceTable
from runner.engine import sequence
from runner.engine.batch.sets import Sets
from runner.engine.creatures import casualties
from runner.engine.creatures.modifiers import Aim
from runner.engine.log import volleys as entries
from runner.engine.plan import prepare
from runner.engine.plan.repertoire import Strike
from runner.engine.state import Battle
from runner.engine.state.rolls import Purpose, Rolls
from runner.engine.systems.volley import Volley
from runner.engine.turn import volleys
from runner.engine.turn.attack import Attack, engage
from runner.rules import d20, mob
from runner.scenario.model import Scenario


@dataclass(frozen=True)
class RealDice:
    """What is left empty is rolled."""

    d20s: tuple[int, ...] = ()  # two with advantage or disadvantage; one is the die that counted
    save_d20s: tuple[int, ...] = ()  # the defender's, against an `on_hit` condition
    damage: tuple[int, ...] = ()  # for a mob, one for each hit; a single roll stands for all
    extra_damage: tuple[int, ...] = ()
    d10: int | None = None
    carried: int = 0  # the part of a gang from last round, in 400ths


class _RealRolls(Rolls):
    def __init__(self, dice: DiceTable, real: RealDice) -> None:
        super().__init__(dice)
        self.real = real
        self.given = {"damage": 0, "extra": 0}

    def pair(self, bits: Keys, purpose: Purpose) -> Ints:
        if purpose == "fraction" and self.real.d10:
            return np.full(bits.shape, self.real.d10 * mob.TENTH - 1)
        if faces := {"volley": self.real.d20s, "defence": self.real.save_d20s}.get(purpose):
            return np.full(bits.shape, d20.pair(faces[0], faces[-1]))
        return super().pair(bits, purpose)

    def total(self, dice: Ints, bits: Keys, purpose: Purpose) -> Ints:
        if not (rolls := self.real.damage if purpose == "damage" else self.real.extra_damage):
            return super().total(dice, bits, purpose)
        places = self.given[purpose] + np.arange(bits.size)
        self.given[purpose] += bits.size
        return np.take(rolls, places, mode="wrap").reshape(bits.shape)


def one_volley(scenario: Scenario, real: RealDice, seed: int = 1) -> list[entries.Volley]:
    """The log of a volley, even one that cannot hurt. The scenario has two units, and one action in all."""
    plan = prepare(scenario)
    battle = sequence.start(plan, np.array([seed]), keep_log=True)
    battle.rolls, battle.round = _RealRolls(plan.dice, real), 1
    who = battle.who(plan.strikes.unit[0], battle.going_on)
    target, option, creatures = who.other(1 - who.unit), ints([0]), battle.troops.standing[who]
    battle.mobs.gang_carried[0, target] = real.carried
    strikes = Sets.stack([plan.options.strikes] * 2)
    engage(battle, Attack(who, option, creatures, strikes, plan.options.step_attacks * creatures), target)
    return [entry for _, entry in battle.log or () if isinstance(entry, entries.Volley)]


def everyone_present(scenario: Scenario) -> Battle:
    """A battle before its first blow, with the reinforcements there too, and nobody out of range."""
    battle = sequence.start(prepare(scenario), np.array([scenario.seed]))
    battle.round = 1
    everyone = battle.everyone(battle.going_on)
    late = everyone.those(~battle.troops.present[everyone] & (battle.troops.mustered[everyone] > 0))
    casualties.enter(battle, late, battle.troops.mustered[late], battle.units.wounds[late])
    battle.figures.distance[everyone] = battle.figures.place[everyone] = 0
    return battle


def one_attack(battle: Battle, strike: Strike, targets: Ints) -> Volley:
    """The volley that one attack would be against each of these units of one battle, unrolled."""
    number, one = battle.plan.strikes.numbers[strike], np.ones_like(targets)
    who = battle.who(battle.plan.strikes.unit[number], battle.going_on.repeat(len(targets)))
    aim = Aim(who, who.other(targets), number * one)
    order = volleys.Order(aim, one, battle.random_bits(who), entries.Circumstances())
    return volleys.volley_of(battle, order, battle.plan.matchups.catches(aim.strike, aim.target))
