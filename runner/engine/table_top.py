"""One volley on its own, with dice that were really rolled standing in for the engine's."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Ints, Keys
from runner.dice.distribution import DiceTable
from runner.engine import arrivals, initiative
from runner.engine.attack.engaging import Assault, engage
from runner.engine.battle import Battle
from runner.engine.plan import prepare
from runner.engine.result import Entry
from runner.engine.rolls import Purpose, Rolls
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

    def pair(self, luck: Keys, purpose: Purpose) -> Ints:
        if purpose == "fraction" and self.real.d10:
            return np.full(luck.shape, self.real.d10 * mob.TENTH - 1)
        if faces := {"volley": self.real.d20s, "defence": self.real.save_d20s}.get(purpose):
            return np.full(luck.shape, d20.pair(faces[0], faces[-1]))
        return super().pair(luck, purpose)

    def total(self, dice: Ints, luck: Keys, purpose: Purpose) -> Ints:
        if not (rolls := self.real.damage if purpose == "damage" else self.real.extra_damage):
            return super().total(dice, luck, purpose)
        places = self.given[purpose] + np.arange(luck.size)
        self.given[purpose] += luck.size
        return np.take(rolls, places, mode="wrap").reshape(luck.shape)


def one_volley(scenario: Scenario, real: RealDice, seed: int = 1) -> list[Entry]:
    """The log of a volley, even one that cannot hurt. The scenario has two units, and one action in all."""
    plan = prepare(scenario)
    battle = Battle(plan, np.array([seed]), keep_log=True)
    battle.rolls, battle.round = _RealRolls(plan.dice, real), 1
    initiative.roll(battle)
    arrivals.muster(battle)
    who = battle.who(plan.strikes.unit[0], battle.rows)
    target = battle.who(1 - who.unit, battle.rows)
    battle.gang_carried[:, target.unit, who.cell] = real.carried
    creatures, option = battle.standing[who.cell], np.zeros(1, np.int64)
    strikes, attacks = np.ones((2, 1), plan.strikes.bits_type), plan.options.step_attacks * creatures
    engage(battle, Assault(who, option, creatures, strikes, attacks, None), target)
    return [entry for entry in battle.log or () if entry["kind"] != "leave"]
