"""Choosing what to do to the target: the option with the highest score."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import areas, formation, reach, room
from runner.engine.battle import Battle
from runner.engine.who import Who

_MOST_STRUCK = 10**8  # keeps every score below _TACTIC
_TACTIC = 2**62


def best_option(battle: Battle, who: Who, menu: Ints, target: Who, strikes: Ints, creatures: Ints) -> Ints:
    options = battle.plan.options
    option = options.line_option[0][menu]
    if options.any_choice and (some := among(options.has_choice[menu])) is not None:
        usable = target.in_grid(strikes)[some]
        option[some] = _highest(battle, who[some], menu[some], target[some], usable, creatures[some])
    return option


def _highest(battle: Battle, who: Who, menu: Ints, target: Who, usable: Ints, creatures: Ints) -> Ints:
    options = battle.plan.options
    count = options.line_count[menu].max()

    def lines(table: Ints) -> Ints:
        return table[:count].take(menu, axis=1)

    allowed = (lines(options.line_bit) & usable) != 0
    if battle.has.limits:
        allowed &= (lines(options.line_gate) & ~battle.ready[who.cell]) == 0
    score = _score(battle, who, target, lines(options.line_strike), lines(options.line_attacks), creatures)
    score *= allowed
    continues, option = lines(options.line_continues), lines(options.line_option)
    for line in range(1, count):
        score[line] += score[line - 1] * continues[line]
    if options.any_tactics:
        priority = lines(options.line_priority) * allowed
        score = np.where(priority > 0, _TACTIC + priority, score)
    best, highest = option[0], score[0]
    for line in range(1, count):
        best += (score[line] > highest) * (option[line] - best)
        highest = np.maximum(highest, score[line])
    return best


def _score(battle: Battle, who: Who, target: Who, strike: Ints, attacks: Ints, creatures: Ints) -> Ints:
    """worth × creatures struck; half of that for a shot at long range or from a melee."""
    plan = battle.plan
    melee = plan.strikes.melee[strike]
    in_melee = np.clip(room.places(battle, who, target), 1, creatures)
    struck = attacks * (creatures - melee * (creatures - in_melee))
    if battle.has.areas:
        struck = np.minimum(struck * areas.caught(battle, target, strike), _MOST_STRUCK)
    score = struck * plan.matchups.worth.take(strike * len(plan.defences) + battle.stat["stance"][target])
    if battle.has.locking:
        hampered = formation.locked(battle, who) | (
            reach.apart(battle, who, target) > plan.strikes.normal[strike]
        )
        score -= (score >> 1) * (hampered & plan.strikes.shot[strike])
    return score
