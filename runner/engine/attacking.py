"""A unit's attack: it chooses, strikes, and goes on to other targets while it has attackers to spare."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, among, columns
from runner.engine import choosing, conditions, reach, supplies, targeting
from runner.engine.battle import Battle
from runner.engine.engaging import Assault, engage
from runner.engine.who import Who


class Choice(NamedTuple):
    target: Who
    option: Ints
    creatures: Ints


def attack(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> Bools:
    """`strikes` is `reach.in_principle`. Returns which units found something to do."""
    strikes = reach.with_room(battle, who, reach.in_range(battle, who, strikes))
    can_strike = strikes.any(axis=0)
    if (some := among(can_strike)) is not None:
        _carry_out(battle, who[some], menu[some], columns(strikes, some))
    return can_strike


def choose(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> Choice:
    creatures = conditions.able(battle, who)
    target = targeting.pick(battle, who, menu, strikes, 0)
    return Choice(target, choosing.best_option(battle, who, menu, target, strikes, creatures), creatures)


def _carry_out(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> None:
    options = battle.plan.options
    target, option, creatures = choose(battle, who, menu, strikes)
    steps = options.step_count[option].max() if len(options.step_strike) > 1 else 1
    left = options.step_attacks[:steps].take(option, axis=1) * creatures
    if options.any_repeats_limited:
        limit, needs = options.step_limit[:steps, option], options.step_needs[:steps, option]
        left *= supplies.enough(battle, who, limit, needs)
    if options.any_limited_multiattack:
        supplies.spend(battle, who, options.spends[option])
    battle.busy[who.row] = True
    assault = Assault(who, option, creatures, strikes, left)
    for nth in range(1, len(battle.units)):
        engage(battle, assault, target)
        if not battle.has.several_targets or (going_on := _go_on(battle, assault, target)) is None:
            return
        assault = going_on
        target = targeting.pick(battle, assault.who, options.menu[assault.option], assault.strikes, nth)


def _go_on(battle: Battle, assault: Assault, target: Who) -> Assault | None:
    """Those who have attacks left, and someone else to make them against."""
    if (some := among(assault.left.any(axis=0))) is None:
        return None
    assault, plan = assault[some], battle.plan
    bits = plan.strikes.bit[plan.options.step_strike[: len(assault.left)].take(assault.option, axis=1)]
    strikes = assault.strikes & np.bitwise_or.reduce(bits * (assault.left > 0), axis=0)
    target[some].clear_in_grid(strikes)
    # An area may have killed others, and a frontage may be shared with them.
    if battle.has.areas or battle.has.frontage:
        present = battle.everyone(assault.who.row).of(battle.present)
        strikes = reach.with_room(battle, assault.who, strikes * present)
    assault.strikes = strikes
    return None if (some := among(assault.strikes.any(axis=0))) is None else assault[some]
