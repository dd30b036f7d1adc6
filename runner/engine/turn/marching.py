"""What a unit does with no fight in its place: it marches, holds, or shoots at a neighbour."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, reach, roads, sides
from runner.engine.log import marches as entries
from runner.engine.plan.figures import ASSAULT, HOLD
from runner.engine.plan.places import NO_WAY
from runner.engine.state import Battle
from runner.engine.turn import targeting


def march(battle: Battle, who: Who) -> Who:
    """Returns those who have not spent their turn on it. One that sets out for an enemy closes as usual."""
    if not (battle.plan.places.used and who):
        return who
    marches, figures = battle.marches, battle.figures
    pace, goal = 2 * able.speed(battle, who, marching=True), _goal(battle, who)
    leaving = (goal != figures.place[who]) & (pace > 0)
    at_once = leaving & ((figures.distance[who] == 0) | roads.turns_back(battle, who, goal))
    roads.set_out(battle, who.where(at_once), goal[at_once])

    on_road = marches.on_road[who] & (pace > 0)
    marching = (leaving & ~at_once) | (on_road & (marches.falling_back[who] | _passes_over(battle, who)))
    if (coming := indices_where(on_road & ~marching)) is not None:
        nothing_to_strike = ~any_of(
            sides.only_here(battle, who[coming], _usable(battle, who[coming]).filled())
        )
        marching[coming] = nothing_to_strike | ~_opposed(battle, who[coming])
    if (going := indices_where(marching)) is not None:
        _walk(battle, who[going], pace[going])
    _note_flankers(battle, who := who.where(~marching))
    return who


def close_turn(battle: Battle, who: Who) -> None:
    """A unit is off the road once it is at the clash, or in a melee."""
    if who := who.having(battle.marches.came_from):
        fought = battle.formation.swooping[who]
        battle.marches.has_fought[who] |= fought
        in_melee = fought | ((battle.melee.struck_in[who] > 0) & ~battle.marches.falling_back[who])
        _arrive(
            battle, who.where(battle.marches.on_road[who] & (in_melee | (battle.figures.distance[who] <= 0)))
        )


def _walk(battle: Battle, who: Who, pace: Ints) -> None:
    """To the clash of its place and, with any pace left, onto the next road."""
    figures = battle.figures
    while who:
        distance = figures.distance[who]
        feet = np.minimum(abs(distance), pace)
        figures.distance[who] = distance = distance - np.sign(distance) * feet
        battle.course.made_progress[who.battles] = True
        battle.formation.hanging_back[who] = False
        if (unit := battle.logged(who)) and feet:
            battle.write(entries.March(unit=unit, feet=feet.item(), left=abs(distance.item())))
        _arrive(battle, who.where(battle.marches.on_road[who] & (distance == 0)))
        goal, pace = _goal(battle, who), pace - feet
        onward = (distance == 0) & (pace > 0) & (goal != figures.place[who])
        who, pace = who.where(onward), pace[onward]
        roads.set_out(battle, who, goal[onward])
        # It does not march in among the enemy.
        pace = np.where(_opposed(battle, who), np.minimum(pace, figures.distance[who] // 2), pace)


def _arrive(battle: Battle, who: Who) -> None:
    marches = battle.marches
    marches.on_road[who] = False
    marches.falling_back[who] &= marches.refuge[who] != battle.figures.place[who]
    battle.course.roster_changed[who.battles] = True
    if unit := battle.logged(who):
        battle.write(entries.Reach(unit=unit))


def _goal(battle: Battle, who: Who) -> Ints:
    """The place that it would make for now, which may be its own."""
    figures, marches, places = battle.figures, battle.marches, battle.plan.places
    goal = figures.place[who].astype(np.int64)
    free = ~_opposed(battle, who)
    _tick_off_route(battle, who.where((free | figures.flying[who]) & ~marches.on_road[who]))
    waypoint = _waypoint(battle, who)
    told = np.where(marches.falling_back[who], marches.refuge[who] + 1, waypoint)
    told = np.where((told == 0) & (figures.orders[who] != HOLD), places.objective[who], told)
    told = np.where(places.feet[goal, told - 1] < NO_WAY, told, 0)
    goal = np.where((told > 0) & (free | _passes_over(battle, who)), told - 1, goal)
    stays = (figures.orders[who] == HOLD) | _guards_its_post(battle, who)
    if (idle := indices_where(free & (told == 0) & ~stays)) is not None:
        goal[idle] = _nearest_fight(battle, who[idle])
    return goal


def _guards_its_post(battle: Battle, who: Who) -> Bools:
    """It began in a place that its team must hold, and nothing that it has been told takes it away."""
    figures, places = battle.figures, battle.plan.places
    at_its_post: Bools = places.must_be_held[figures.team[who], figures.place[who]]
    told = (figures.orders[who] > 0) | targeting.names_its_targets(battle, who)
    at_its_post &= (battle.marches.came_from[who] == 0) & ~told
    return at_its_post


def _opposed(battle: Battle, who: Who) -> Bools:
    """Whether there is an enemy in its place, or an enemy's wall that it cannot pass."""
    everyone, marches = battle.everyone(who.battles), battle.marches
    walls = battle.plan.places.is_wall[everyone] & ~(battle.figures.flying[who] | marches.past_the_wall[who])
    return any_of(
        sides.enemies(battle, who)
        & battle.troops.present[everyone]
        & (walls | ~battle.units.structure[everyone])
    )


def _passes_over(battle: Battle, who: Who) -> Bools:
    """A flier whose route leads further is stopped by nobody."""
    waypoint = _waypoint(battle, who)
    passes: Bools = battle.figures.flying[who] & (waypoint > 0) & (waypoint != battle.figures.place[who] + 1)
    return passes


def _waypoint(battle: Battle, who: Who) -> Ints:
    """The next place on its route, counted from 1; or 0."""
    stops: Ints = battle.plan.figures.routes[battle.figures.route[who], battle.marches.stops_made[who]]
    return stops


def _tick_off_route(battle: Battle, who: Who) -> None:
    who = who.having(battle.figures.route)
    while who := who.where(_waypoint(battle, who) == battle.figures.place[who] + 1):
        battle.marches.stops_made[who] += 1


def _nearest_fight(battle: Battle, who: Who) -> Ints:
    """Its own place if there is none, or if its best attack has a neighbour in normal range."""
    everyone, places, here = battle.everyone(who.battles), battle.plan.places, battle.figures.place[who]
    there = battle.figures.place[everyone]
    enemies = sides.enemies_anywhere(battle, who) & battle.troops.present[everyone]
    creatures = enemies & ~battle.units.structure[everyone]
    # A gate may be all that there is to see of its garrison.
    enemies = np.where(any_of(creatures), creatures, enemies)
    named = enemies & sides.named_by(battle, who)
    enemies = np.where(any_of(named), named, enemies)
    feet = np.where(enemies, places.feet[here, there], NO_WAY)
    feet, nearest = np.divmod((feet * len(places) + there).min(axis=0), len(places))

    best = (battle.plan.options.on_menu[who.unit] - battle.pools.spent[who]).first()
    in_range = reach.apart(battle, who, everyone) <= battle.plan.ranges.normal(who, best)
    shoots = any_of(_usable(battle, who).overlaps(best) & in_range) & (battle.figures.orders[who] != ASSAULT)
    return np.where((feet < NO_WAY) & ~(shoots & ~battle.marches.on_road[who]), nearest, here)


def _note_flankers(battle: Battle, who: Who) -> None:
    """Those who have come upon an enemy that is in melee with allies who came another way, or were there."""
    marches = battle.marches
    if who := who.having(marches.came_from):
        everyone, creatures = battle.everyone(who.battles), sides.creatures_present(battle, who.battles)
        pinning = (
            sides.allies(battle, who)
            & ~marches.on_road[everyone]
            & (marches.came_from[everyone] != marches.came_from[who])
        )
        in_melee = battle.melee.struck_in[everyone] >= max(battle.round - 1, 1)
        engaged = any_of(pinning & creatures) & any_of(
            (pinning | sides.enemies(battle, who)) & creatures & in_melee
        )
        marches.flanking[who] = engaged


def _usable(battle: Battle, who: Who) -> Sets:
    return reach.usable(battle, who, who.unit)
