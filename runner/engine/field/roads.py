"""Going from one place to another.

A unit that sets out is at once *in* the next place, on the road: its `distance` is the rest of the way. So
it can be seen coming, and shot at, and no enemy slips past it.
"""

import numpy as np

from runner.dice.arrays import Bools, Ints
from runner.engine.batch.who import Who
from runner.engine.field import formation, room
from runner.engine.log import marches as entries
from runner.engine.plan.figures import HOLD
from runner.engine.plan.places import NOBODY
from runner.engine.state import Battle


def set_out(battle: Battle, who: Who, goal: Ints) -> None:
    """For the next place on the shortest way to the goal. It leaves its cover and battlements behind."""
    if not who:
        return
    places, figures, marches = battle.plan.places, battle.figures, battle.marches
    here = figures.place[who]
    there, feet = places.next_step[here, goal], abs(figures.distance[who])
    feet = places.road[here, there] + np.where(turns_back(battle, who, goal), -feet, feet)
    covered = who.where(battle.plan.defences.cover[figures.stance[who]] > 0)
    figures.stance[covered] = battle.plan.without_cover[figures.stance[covered]]
    for figure in (figures.exposed, figures.frontage):
        figure[who.having(figure)] = 0
    put(battle, who, there, np.maximum(feet, 0), on_road=True)
    if unit := battle.logged(who):
        battle.write(
            entries.SetOut(
                unit=unit,
                place=places.names[here.item()],
                to=places.names[there.item()],
                feet=figures.distance[who].item(),
                falling_back=marches.falling_back[who].item(),
            )
        )


def turns_back(battle: Battle, who: Who, goal: Ints) -> Bools:
    """Whether its way lies back along the road that it is on."""
    there = battle.plan.places.next_step[battle.figures.place[who], goal]
    back: Bools = battle.marches.on_road[who] & (battle.marches.came_from[who] == there + 1)
    return back


def put(battle: Battle, who: Who, there: Ints, distance: Ints | int, on_road: bool = False) -> None:
    """Those who come on the inner side of a wall shelter behind it, or are past it if it is an enemy's."""
    places, figures, marches = battle.plan.places, battle.figures, battle.marches
    here, wall = figures.place[who], places.wall[there]
    inside = (wall != NOBODY) & places.from_inside[here, there]
    own = figures.team[who.other(np.maximum(wall, 0))] == figures.team[who]
    sheltering = who.where(inside & own & ~battle.units.structure[who])
    figures.has_wall[sheltering] = True
    marches.past_the_wall.clear(who)
    marches.past_the_wall[who.where(inside & ~own)], marches.came_from[who] = True, here + 1
    marches.on_road[who], marches.has_fought[who] = on_road, False
    figures.place[who], figures.distance[who] = there, distance
    battle.melee.struck_in.clear(who)
    battle.course.roster_changed[who.battles] = battle.course.made_progress[who.battles] = True
    formation.reform(battle, who.battles)
    room.measure_frontages(battle, who.battles)


def fall_back(battle: Battle, who: Who) -> Bools:
    """Those who have a place to fall back to go there, once, in place of leaving. Returns who did."""
    figures = battle.figures
    going: Bools = (figures.fallback[who] > 0) & (figures.fallback[who] != figures.place[who] + 1)
    if those := who.where(going):
        goal = figures.fallback[those] - 1
        battle.marches.falling_back[those], battle.marches.refuge[those] = True, goal
        figures.fallback[those] = figures.retreat_at[those] = figures.route[those] = 0
        figures.orders[those] = HOLD
        set_out(battle, those, goal)
    return going
