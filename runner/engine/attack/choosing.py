"""Choosing what to do to the target: the option with the highest score."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import areas, formation, reach
from runner.engine.battle import Battle
from runner.engine.who import Who

_TACTIC = 2**62  # above any score


def best_option(battle: Battle, who: Who, menu: Ints, target: Who, strikes: Ints) -> Ints:
    options = battle.plan.options
    option = options.line_option[0][menu]
    if options.any_choice and (some := among(options.has_choice[menu])) is not None:
        option[some] = _highest(battle, who[some], menu[some], target[some], target.in_grid(strikes)[some])
    return option


def _highest(battle: Battle, who: Who, menu: Ints, target: Who, usable: Ints) -> Ints:
    """`usable` holds the bits of the strikes that can be made against the target."""
    options = battle.plan.options
    count = options.line_count[menu].max()

    def lines(table: Ints) -> Ints:
        return table[:count].take(menu, axis=1)

    allowed = (lines(options.line_bit) & usable) != 0
    if options.any_limited_multiattack:
        allowed &= (lines(options.line_gate) & ~battle.ready[who.cell]) == 0
    score = _score(battle, who, target, lines(options.line_strike)) * (lines(options.line_attacks) * allowed)
    continues, option = lines(options.line_continues), lines(options.line_option)
    for line in range(1, count):
        score[line] += score[line - 1] * continues[line]
    if options.any_tactics:
        priority = lines(options.line_priority) * allowed
        score = np.where(priority > 0, _TACTIC + priority, score)
    best, highest = option[0], score[0]
    for line in range(1, count):
        best = np.where(score[line] > highest, option[line], best)
        highest = np.maximum(highest, score[line])
    return best


def _score(battle: Battle, who: Who, target: Who, strike: Ints) -> Ints:
    """For one attack: worth × creatures caught; half of that for a shot at long range or from a melee."""
    plan = battle.plan
    score = plan.matchups.worth.take(strike * len(plan.defences) + battle.stat["stance"][target]).astype(
        np.int64
    )
    if battle.has.areas and plan.strikes.spreads[strike].any():
        score *= areas.caught(battle, target, strike)
    if battle.has.locking:
        far = reach.apart(battle, who, target) > plan.strikes.normal[strike]
        score -= (score >> 1) * ((far | formation.locked(battle, who)) & plan.strikes.shot[strike])
    return score
