"""A unit's attack: it chooses, strikes, and goes on to other targets while it has attackers to spare."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among, columns
from runner.engine import conditions, formation, journal, reach, supplies, targeting
from runner.engine.attack import choosing
from runner.engine.attack.engaging import Assault, engage
from runner.engine.battle import Battle
from runner.engine.who import Who


def attack(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> Bools:
    """`strikes` is `reach.in_principle`. Returns which units found something to do."""
    strikes = reach.with_room(battle, who, reach.in_range(battle, who, strikes))
    can_strike = strikes.any(axis=0)
    if (some := among(can_strike)) is not None:
        who, menu, strikes = who[some], menu[some], columns(strikes, some)
        option, idle = _carry_out(battle, who, menu, strikes, conditions.able(battle, who))
        if battle.has.second_weapons and (some := among(idle > 0)) is not None:
            others = columns(strikes, some) & ~battle.plan.options.bits[option[some]]
            _choose_again(battle, who[some], menu[some], others, idle[some])
    return can_strike


def note_if_crowded_out(battle: Battle, idle: Who, strikes: Ints) -> None:
    if battle.log is not None and idle:
        in_range = reach.in_range(battle, idle, strikes)
        if in_range.any() and not reach.with_room(battle, idle, in_range).any():
            journal.note(battle, "idle", idle, cause="no_room")


def choose(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> tuple[Who, Ints]:
    """The target, and the option to use on it."""
    target = targeting.pick(battle, who, menu, strikes, 0)
    return target, choosing.best_option(battle, who, menu, target, strikes)


def _choose_again(battle: Battle, who: Who, menu: Ints, strikes: Ints, creatures: Ints) -> None:
    """Those who found nobody to use the unit's action on take another, such as a javelin."""
    strikes = reach.with_room(battle, who, reach.still_there(battle, who, strikes & battle.ready[who.cell]))
    if (some := among(strikes.any(axis=0))) is not None:
        _carry_out(battle, who[some], menu[some], columns(strikes, some), creatures[some])


def _carry_out(battle: Battle, who: Who, menu: Ints, strikes: Ints, creatures: Ints) -> tuple[Ints, Ints]:
    """Returns the option that was taken, and how many creatures made none of its attacks."""
    options = battle.plan.options
    target, option = choose(battle, who, menu, strikes)
    steps = options.step_count[option].max() if len(options.step_strike) > 1 else 1
    each = options.step_attacks[:steps].take(option, axis=1)
    if options.any_repeats_limited:
        each *= supplies.enough(
            battle, who, options.step_limit[:steps, option], options.step_needs[:steps, option]
        )
    if options.any_limited_multiattack:
        supplies.spend(battle, who, options.spends[option])
    battle.busy[who.row] = True
    tried = np.zeros_like(strikes, bool) if battle.has.ranks else None
    assault: Assault | None = Assault(who, option, creatures, strikes, each * creatures, tried)
    acted = np.zeros(battle.size if battle.has.second_weapons else 0, np.int64)
    nth = 0
    while assault is not None:
        if nth:
            target = targeting.pick(battle, assault.who, options.menu[assault.option], assault.strikes, nth)
        engage(battle, assault, target)
        if battle.has.second_weapons:
            acted[assault.who.row] = assault.acted(battle)
        assault, nth = _go_on(battle, assault, target), nth + 1
    return option, creatures - acted[who.row] if battle.has.second_weapons else 0


def _go_on(battle: Battle, assault: Assault, target: Who) -> Assault | None:
    """Those who have attacks left, and someone else to make them against."""
    if not battle.has.several_targets or (some := among(assault.left.any(axis=0))) is None:
        return None
    assault, target, plan = assault[some], target[some], battle.plan
    strikes = assault.strikes.copy()
    target.clear_in_grid(strikes)
    if assault.tried is not None:
        _break_through(battle, assault, target, strikes)
    made = plan.options.step_strike[: len(assault.left)].take(assault.option, axis=1)
    strikes &= np.bitwise_or.reduce(plan.strikes.bit[made] * (assault.left > 0), axis=0)
    if battle.has.areas and (some := among(plan.options.spreads[assault.option])) is not None:
        strikes[:, some] = reach.still_there(battle, assault.who[some], columns(strikes, some))
    # Only these can have changed the room at other targets, or opened new ones.
    if battle.has.areas or battle.has.frontage or battle.has.ranks:
        strikes = reach.with_room(battle, assault.who, strikes)
    assault.strikes = strikes
    return None if (some := among(strikes.any(axis=0))) is None else assault[some]


def _break_through(battle: Battle, assault: Assault, target: Who, strikes: Ints) -> None:
    """When a unit falls, the rank behind it is open at once. A wall's breach waits for its events."""
    assert assault.tried is not None
    assault.tried[target.unit, np.arange(len(target))] = True
    if (some := among(~battle.present[target.cell] & ~battle.units.structure[target.unit])) is not None:
        who, menu = assault.who[some], battle.plan.options.menu[assault.option[some]]
        formation.reform(battle, who.row)
        opened = reach.in_range(battle, who, reach.in_principle(battle, who, menu))
        strikes[:, some] |= opened * ~columns(assault.tried, some)
