"""Legendary actions: one after each other unit's turn, and any that are left at the end of the round."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import conditions, reach
from runner.engine.attack import attacking
from runner.engine.battle import GOING_ON, Battle
from runner.engine.who import Who


def answer(battle: Battle, acted: Who) -> bool:
    """Follow the turn that `acted` has just taken. Returns whether anything may have happened."""
    if battle.has.legendary_actions:
        acted = acted[battle.ending[acted.row] == GOING_ON]
        _act(battle, acted.row, acted.unit)
    return battle.has.legendary_actions


def finish_round(battle: Battle) -> None:
    if battle.has.legendary_actions:
        for _ in range(battle.units.legendary_actions.max()):
            _act(battle, battle.rows, -1)
        battle.legendary_taken.fill(0)


def _act(battle: Battle, rows: Ints, but: Ints) -> None:
    legends = battle.units.legendary_actions.nonzero()[0]
    # Where there are several, they go in initiative order.
    turns = np.sort(battle.turn_of[legends[:, None] * battle.size + rows], axis=0)
    for units in battle.order[turns, rows].astype(np.int64):
        who = battle.who(units, rows)
        has_one = (battle.legendary_taken[who.cell] < battle.units.legendary_actions[units]) & (units != but)
        if (
            some := among(has_one & ~battle.surprised[who.cell] & (conditions.able(battle, who) > 0))
        ) is None:
            continue
        who = who[some]
        menu = battle.plan.options.first_legendary_menu[who.unit] + battle.legendary_taken[who.cell]
        battle.legendary_taken[who.cell] += 1
        attacking.attack(battle, who, menu, reach.in_principle(battle, who, menu))
