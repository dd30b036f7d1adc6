"""Whether to close with the enemy, and how far.

A unit weighs the harm that each army does from where it stands, as a part of what it would do at close
quarters. The army with the larger part is winning the exchange, and has no need to hurry.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, columns, indices_where, sum_of
from runner.engine.batch.columns import Columns
from runner.engine.batch.ranking import highest
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import modifiers
from runner.engine.field import able, reach, room, sides
from runner.engine.log import entries
from runner.engine.plan.figures import ASSAULT, HOLD, SKIRMISH
from runner.engine.state import Battle
from runner.engine.turn import initiative, skirmishing, targeting

WHOLE = 256  # the parts of an exchange are counted in these
_FAR = 2**30
_STEP = 5  # feet


@dataclass(slots=True)
class Route(Columns):
    """What each unit means to do. Feet are towards the enemy's end of the field; less than 0 is back."""

    walk: Ints
    dash: Ints  # further, if it does nothing else
    haste: Ints  # what that is worth, as a part of its best attack
    hurries: Bools  # the dash is worth more than any shot that it has
    waits: Bools
    away: Bools  # it is keeping its distance

    @classmethod
    def standing_still(cls, size: int) -> "Route":
        return cls(*np.zeros((3, size), np.int64), *np.zeros((3, size), np.bool))


class _Goal(NamedTuple):
    nearest: Who  # of those that its best strike is not yet in range of
    shortfall: Ints
    best: Sets


def plan(battle: Battle, who: Who, strikes: Sets) -> Route | None:
    """`strikes` is `reach.usable`. None if nobody has anywhere to go."""
    if not (battle.phases.movement and who):
        return None
    if battle.plan.places.used:
        strikes = strikes.where(sides.enemies(battle, who))
    route = _close(battle, who, strikes)
    if battle.figures.orders.used:
        shots = strikes & battle.plan.ranged[who.unit]
        if (
            these := indices_where((battle.figures.orders[who] == SKIRMISH) & any_of(shots.filled()))
        ) is not None:
            route = route or Route.standing_still(len(who))
            nearer, onward = skirmishing.stand_off(battle, who[these], shots[these])
            route.walk[these], route.dash[these], route.hurries[these] = nearer * onward, 0, False
            route.away[these], route.waits[these] = nearer < 0, False
            battle.course.made_progress[who.battles[these][nearer > 0]] = True
    return route


def _close(battle: Battle, who: Who, strikes: Sets) -> Route | None:
    feet, pace = reach.apart(battle, who, battle.everyone(who.battles)), able.speed(battle, who)
    if (far := indices_where(any_of((feet > _STEP) & strikes.filled()) & (pace > 0))) is None:
        return None
    goal = _goal(battle, who[far], strikes[far], columns(feet, far))
    if (short := indices_where(goal.shortfall > 0)) is None:
        return None
    places = np.arange(len(who))[far][short]
    goal = _Goal(goal.nearest[short], goal.shortfall[short], goal.best[short])
    those = _weigh(battle, who[places], strikes[places], goal, pace[places])
    battle.course.made_progress[who.battles[places]] = True
    route = Route.standing_still(len(who))
    route.walk[places], route.dash[places], route.haste[places] = those.walk, those.dash, those.haste
    route.hurries[places], route.waits[places] = those.hurries, those.waits
    return route


def move(battle: Battle, who: Who, feet: Ints) -> None:
    if (moving := indices_where(feet != 0)) is not None:
        battle.figures.distance[who[moving]] -= feet[moving]
        battle.formation.hanging_back[who[moving]] = False


def write(battle: Battle, who: Who, route: Route, idle: Bools) -> None:
    """Those who are `idle` have done nothing but move."""
    if unit := battle.logged(who):
        if feet := abs((route.walk + route.dash * idle).item()):
            distance, dash = battle.figures.distance[who].item(), bool(route.dash * idle)
            rushed = bool(
                battle.plan.trait(able.bonus_dash)[who] & (abs(route.walk) > able.speed(battle, who))
            )
            battle.write(
                entries.Move(
                    unit=unit,
                    feet=feet,
                    distance=distance,
                    dash=dash,
                    away=route.away.item(),
                    bonus_dash=rushed,
                )
            )
        elif route.waits & idle:
            battle.write(entries.Idle(unit=unit, cause="holding_ground"))


def halt(battle: Battle, who: Who) -> None:
    """Until it moves again, it is hanging back."""
    if battle.phases.movement:
        battle.formation.hanging_back[who] = True


def _goal(battle: Battle, who: Who, strikes: Sets, feet: Ints) -> _Goal:
    """How far it is from having its best strike in normal range. A few in reach do not halt an army."""
    strikes = targeting.wanted(battle, who, who.unit, strikes)
    best = strikes.union().first()
    wanted, gap = strikes.overlaps(best), feet - battle.plan.ranges.normal(who, best)
    near, far = wanted & (gap <= 0), wanted & (gap > 0)
    content = any_of(near)
    in_melee = indices_where(content & any_of(far) & ~best.overlaps(battle.plan.ranged[who.unit]))
    if in_melee is not None:
        places = room.to_be_held_by(battle, who[in_melee])
        content[in_melee] = sum_of(places.clip(0) * columns(near, in_melee)) >= able.to_act(
            battle, who[in_melee]
        )
    everyone = battle.everyone(who.battles)
    turn = highest((_FAR - gap) * far, battle.initiative.turn[everyone])
    nearest = initiative.whose(battle, turn, who.battles)
    return _Goal(nearest, nearest.own(gap) * (any_of(far) & ~content), best)


def _weigh(battle: Battle, who: Who, strikes: Sets, goal: _Goal, pace: Ints) -> Route:
    figures, ranges, enemy = battle.figures, battle.plan.ranges, goal.nearest
    here, feet = figures.distance[who], reach.apart(battle, who, enemy)
    onward = np.sign(here + figures.distance[enemy])
    exchange = _exchange(battle, who, here - onward * goal.shortfall)
    speed, pace = pace, _with_bonus_dash(battle, who, goal, pace)
    walk = np.minimum(goal.shortfall, pace)

    # Its own shots, from here and after a walk, as parts of its best strike.
    everyone, usable = battle.everyone(who.battles), strikes.union()
    to_nearest = np.where(strikes.filled(), reach.apart(battle, who, everyone), _FAR).min(axis=0)
    best = np.maximum(ranges.rate_with(who, goal.best, np.zeros_like(feet)), 1)
    from_here, after_walking = (
        WHOLE * ranges.rate_with(who, usable, np.maximum(to_nearest - steps, 0)) // best
        for steps in (0, walk)
    )

    ordered = (figures.policy[who] > 0) | battle.plan.has_tactics[who]
    coming = ~battle.formation.hanging_back[enemy] & (able.speed(battle, enemy) > 0)
    winning = exchange.ours * exchange.theirs_then > WHOLE * exchange.theirs_now
    not_losing = exchange.ours * exchange.theirs_then >= WHOLE * exchange.theirs_now
    shoots_it_out = winning & (2 * from_here >= WHOLE) & ~ordered
    lets_them_come = coming & (exchange.theirs_then > exchange.theirs_now) & (goal.shortfall > pace)
    lets_them_come &= (winning & ~ordered) | (not_losing & _has_a_position(battle, who))
    lets_them_come |= (figures.orders[who] == HOLD) & coming & (goal.shortfall > pace)
    assaults = figures.orders[who] == ASSAULT
    waits = (shoots_it_out | lets_them_come) & (onward > 0) & ~assaults

    # Those who wait still come up to their own front line. Nobody runs on to the enemy's first blow.
    limit = np.where(
        waits,
        here - exchange.front,
        _room_before_their_blow(battle, who, goal, pace, coming & ~assaults, exchange),
    )
    limit = np.clip(limit, 0, goal.shortfall)
    walk, total = np.minimum(pace, limit), np.minimum(pace + speed, limit)
    battle.pools.bonus_actions_paid[who.where(walk > speed)] = 1
    haste = WHOLE * exchange.theirs_now // np.maximum(2 * exchange.theirs_then, 1)
    haste *= goal.shortfall > 2 * pace  # or it strikes next turn either way
    hurries = (haste > after_walking) | (assaults & (goal.shortfall > 2 * pace))
    return Route(onward * walk, onward * (total - walk), haste, hurries, limit == 0, np.zeros_like(waits))


def _with_bonus_dash(battle: Battle, who: Who, goal: _Goal, speed: Ints) -> Ints:
    """It is for the last stretch, unless the whole army has one: otherwise the unit would arrive alone."""
    if not (dashes := battle.plan.trait(able.bonus_dash)).used:
        return speed
    army = sides.allies(battle, who) & sides.creatures_present(battle, who.battles)
    together = ~any_of(army & ~dashes[battle.everyone(who.battles)])
    can = dashes[who] & (battle.pools.bonus_actions_paid[who] == 0)
    return np.where(can & (together | (goal.shortfall <= 2 * speed)), 2 * speed, speed)


class _Exchange(NamedTuple):
    """Each army's harm, as a part of what it does at close quarters."""

    front: Ints  # the distance of the unit's foremost ally
    ours: Ints
    theirs_now: Ints
    theirs_then: Ints  # once the unit has reached its goal


def _exchange(battle: Battle, who: Who, goal: Ints) -> _Exchange:
    everyone, ranges = battle.everyone(who.battles), battle.plan.ranges
    distance, standing = battle.figures.distance[everyone], battle.troops.standing[everyone]
    allies, enemies = sides.allies(battle, who), sides.enemies(battle, who)
    creatures = sides.creatures_present(battle, who.battles)
    front = np.minimum(np.where(allies & creatures, distance, _FAR).min(axis=0), battle.figures.distance[who])
    their_front = np.where(enemies & creatures, distance, _FAR).min(axis=0)
    ours, theirs = standing * allies, standing * enemies
    at_close_quarters = ranges.rate(everyone, np.zeros(1, np.int64))

    def part(army: Ints, feet: Ints) -> Ints:
        return (
            WHOLE
            * sum_of(army * ranges.rate(everyone, feet))
            // np.maximum(sum_of(army * at_close_quarters), 1)
        )

    after_a_walk = distance - battle.figures.speed[everyone] * ~battle.formation.sheltered[everyone]
    now, then = (part(theirs, after_a_walk + line) for line in (front, np.minimum(front, goal)))
    return _Exchange(front, part(ours, distance + their_front), now, then)


def _has_a_position(battle: Battle, who: Who) -> Bools:
    """Cover, a frontage, battlements or orders to hold. A ram has come to move."""
    figures = battle.figures
    position = (
        modifiers.cover(battle, who)
        + figures.frontage[who]
        + figures.side_frontage[who]
        + figures.exposed[who]
    )
    placed: Bools = ((position > 0) | (figures.orders[who] == HOLD)) & ~battle.units.structure[who]
    return placed


def _room_before_their_blow(
    battle: Battle, who: Who, goal: _Goal, pace: Ints, coming: Bools, exchange: _Exchange
) -> Ints:
    """A unit that cannot strike this turn stops just beyond the enemy's reach, if it then strikes first.

    That is so if it reaches further in a turn; or as far, and has the initiative, while the enemy comes on.
    """
    enemy, ranges, turn = goal.nearest, battle.plan.ranges, battle.initiative.turn
    theirs = able.closing_speed(battle, enemy) + ranges.melee_reach[enemy]
    beyond = reach.apart(battle, who, enemy) - theirs - _STEP
    outreaches = goal.shortfall - beyond <= pace
    as_far = (goal.shortfall - beyond <= pace + _STEP) & coming & (turn[who] < turn[enemy])
    pays = (goal.shortfall > pace) & (beyond >= 0) & (2 * exchange.theirs_now <= exchange.theirs_then)
    return np.where(pays & (outreaches | as_far), beyond, _FAR)
