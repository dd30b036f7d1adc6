"""Who acts when."""

from collections.abc import Iterator

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where, max_of
from runner.dice.keyed import die
from runner.engine.batch.ranking import highest, ranked
from runner.engine.batch.who import Who
from runner.engine.creatures.surprise import is_surprised
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.fields import GOING_ON
from runner.scenario.model import Unit


def bonus(unit: Unit) -> int:
    return unit.initiative


def roll(battle: Battle) -> None:
    """d20 + initiative, once a battle. Further dice break ties."""
    everyone, initiative = battle.everyone(battle.going_on), battle.initiative
    bits = battle.random_bits(everyone, "initiative")
    d20 = die(bits, 20)
    if not battle.plan.rules.surprise_costs_a_turn:
        lower = np.minimum(d20, die(battle.random_bits(everyone, "initiative", "surprised"), 20))
        d20 = np.where(battle.plan.trait(is_surprised)[everyone], lower, d20)
    initiative.total[everyone] = total = d20 + (battle.plan.trait(bonus)[everyone] + 1)
    order = ranked(total, bits)
    initiative.order.values[...] = order
    initiative.turn[everyone.other(order)] = np.arange(len(order))[:, None]


def turns(battle: Battle) -> Iterator[Who]:
    """Whose turn comes next in each battle. Each passes over its own absent and dead, so their turns differ.

    Meanwhile, a battle that has finished its round is left out of `battle.going_on`.
    """
    fighting, now = battle.going_on, battle.initiative.now
    while True:
        battles, turn = battle.going_on, _next_turn(battle, battle.going_on)
        if (some := indices_where(turn < len(battle.units))) is None:
            break
        battle.going_on, turn = battles[some], turn[some]
        now[battle.going_on] = turn
        yield whose(battle, turn, battle.going_on)
    battle.going_on = fighting[battle.course.ending[fighting] == GOING_ON]


def whose(battle: Battle, turn: Ints, battles: Ints) -> Who:
    return battle.who(battle.initiative.order.at(turn, battles).astype(np.int64), battles)


def _next_turn(battle: Battle, battles: Ints) -> Ints:
    """That of the next unit standing or down, or an earlier one in which a condition may wear off."""
    turn, last = battle.initiative.now[battles] + 1, len(battle.units) - 1
    if not battle.phases.targeting:  # neither of two units is passed over for long
        return turn

    def has_a_turn(turn: Ints, battles: Ints) -> Bools:
        fate = battle.troops.fate[whose(battle, np.minimum(turn, last), battles)]
        found: Bools = (fate == Fate.STANDING) | (fate == Fate.DOWN) | (turn > last)
        return found

    looking, ahead = np.flatnonzero(~has_a_turn(turn, battles)), 1
    while looking.size:
        ahead *= 4
        steps = np.arange(1, ahead + 1)[:, None]
        found = has_a_turn(turn[looking] + steps, battles[looking])
        turn[looking] += ahead - max_of((ahead - steps) * found)
        looking = looking[~any_of(found)]
    if (due := battle.conditions.active.due(battle.round)) is not None:
        first = np.full(battle.size, last + 1)
        to_come = due.turn > battle.initiative.now[due.battles]
        np.minimum.at(first, due.battles[to_come], due.turn[to_come])
        turn = np.minimum(turn, first[battles])
    return turn


def first_of(battle: Battle, battles: Ints, scores: Ints) -> Who:
    """The unit with the highest score in a grid. Among equals, the one who acts first."""
    return whose(battle, highest(scores, battle.initiative.turn[battle.everyone(battles)]), battles)


def in_order(battle: Battle, group: Who) -> Iterator[Who]:
    """The units of a `battle.each_of`, one at a time, as they come in each battle's initiative order."""
    for turn in np.sort(battle.initiative.turn[group], axis=0):
        yield whose(battle, turn, group.battles)
