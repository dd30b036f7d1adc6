"""Who can be reached. Each answer is a grid of sets: the strikes that could be made against each unit."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, indices_where
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, formation, room, sides, victims
from runner.engine.plan.places import NO_WAY
from runner.engine.state import Battle

STEP = 5  # feet
FAR = 2**30  # further than any two units are apart


def usable(battle: Battle, who: Who, menu: Ints) -> Sets:
    """The strikes on the menu that would do something to an enemy, leaving aside distance and crowding."""
    plan, everyone, stance = battle.plan, battle.everyone(who.battles), battle.figures.stance
    strikes = plan.matchups.affecting(who, stance, everyone)
    on_menu = plan.options.on_menu[menu]
    strikes &= on_menu - battle.pools.spent[who] if battle.pools.spent.used else on_menu
    if battle.lasting.barred.used:
        strikes -= battle.lasting.barred[who]
    if battle.boons.concentrating.used:
        strikes -= plan.strikes.concentration[who.unit].where(battle.boons.concentrating[who])
    strikes = strikes.where(battle.troops.present[everyone] & sides.enemies_anywhere(battle, who))
    if battle.engines.loading.used:
        strikes -= plan.unloading[who.unit].where(battle.engines.loading[who] > 0)
    if plan.places.used:
        strikes = _here_or_next_door(battle, who, strikes)
    for condition, only_imposing_it in plan.only_afflicting:
        if (pointless := only_imposing_it[who.unit]).filled().any():
            all_have_it = able.with_condition(battle, everyone, condition) == battle.troops.standing[everyone]
            strikes -= pointless.where(all_have_it)
    if plan.strikes.choosy.used:
        strikes = victims.without_the_idle(battle, who, strikes)
    if (no_wall := formation.no_wall_between(battle, who)) is not None:
        strikes = strikes.where(no_wall) | (strikes & plan.over_walls[who.unit])
    if (total_cover := plan.defences.total_cover).used:
        strikes -= plan.ranged[who.unit].where(total_cover[stance[everyone]] | total_cover[stance[who]])
    strikes = _melee_only_at(battle, who, strikes, formation.may_meet(battle, who))
    return _sparing_structures(battle, who, strikes) if battle.units.structure.used else strikes


def _here_or_next_door(battle: Battle, who: Who, strikes: Sets) -> Sets:
    """With nobody to strike in its own place, a unit may shoot into a neighbouring one."""
    place, everyone = battle.figures.place, battle.everyone(who.battles)
    here, creatures = strikes.where(place[everyone] == place[who]), ~battle.units.structure[everyone]
    shots = (strikes & battle.plan.over_walls[who.unit]).where(creatures | sides.named_by(battle, who))
    if (idle := indices_where(~any_of(here.filled() & creatures) & any_of(shots.filled()))) is not None:
        here[idle] |= shots[idle].where(_in_sight_next_door(battle, who[idle]))
    return here


def _in_sight_next_door(battle: Battle, who: Who) -> Bools:
    """A wall that shuts a unit out also hides the places within from it, and it from them."""
    places, figures, everyone = battle.plan.places, battle.figures, battle.everyone(who.battles)
    here, there = figures.place[who], figures.place[everyone]
    road = places.between(here, there)
    seen: Bools = (road >= 0) & (road < NO_WAY)
    if places.is_wall.used and seen.any():
        outside = formation.shut_out(battle, everyone)
        hidden = (who.own(outside) & places.from_inside[there, here]) | (
            outside & places.from_inside[here, there]
        )
        seen &= ~hidden | figures.flying[who] | figures.flying[everyone]
    return seen


def _sparing_structures(battle: Battle, who: Who, strikes: Sets) -> Sets:
    """One is struck if it is named, if it fights, if it is in the unit's way, or if nobody else is there."""
    plan, everyone, figures = battle.plan, battle.everyone(who.battles), battle.figures
    fair_game = ~battle.units.structure[everyone] | (plan.danger.full[everyone] > 0)
    fair_game = fair_game | sides.named_by(battle, who)
    # With nobody else to strike, even an archer breaks down a wall that hides the enemy.
    in_the_way = battle.formation.shelters[everyone] > 0
    nothing_else = ~any_of(strikes.filled() & fair_game)
    nobody_there = ~any_of(sides.enemies(battle, who) & sides.creatures_present(battle, who.battles))
    nobody_there &= ~battle.marches.past_the_wall[who]
    fair_game |= nobody_there | (in_the_way & nothing_else)
    barred = (strikes - plan.over_walls[who.unit]).where(
        in_the_way & ~(figures.flying[who] | battle.marches.past_the_wall[who])
    )
    return strikes.where(fair_game) | barred


def in_range(battle: Battle, who: Who, strikes: Sets, after_moving: Ints | None = None) -> Sets:
    if not battle.phases.movement:
        return strikes
    feet = apart(battle, who, battle.everyone(who.battles))
    return strikes & battle.plan.ranges.reaching(who, feet if after_moving is None else feet - after_moving)


def with_room(battle: Battle, who: Who, strikes: Sets) -> Sets:
    return _melee_only_at(battle, who, strikes, room.any_place(battle, who))


def right_now(battle: Battle, who: Who, strikes: Sets) -> Sets:
    return with_room(battle, who, in_range(battle, who, strikes))


def still_there(battle: Battle, who: Who, strikes: Sets) -> Sets:
    """Later in a turn: not the dead, nor a unit that has just lost everyone it had exposed."""
    everyone, swept_at = battle.everyone(who.battles), battle.melee.swept_at
    strikes = strikes.where(battle.troops.present[everyone])
    return strikes.where(swept_at[everyone] != battle.moment) if swept_at.used else strikes


def apart(battle: Battle, who: Who, enemy: Who) -> Ints:
    """Feet between enemies, whose distances are measured from opposite ends of the field."""
    distance, place = battle.figures.distance, battle.figures.place
    ours, theirs = distance[who], distance[enemy]
    feet: Ints = abs(ours + theirs)
    if not place.used:
        return feet
    road = battle.plan.places.between(place[who], place[enemy])
    by_road = road + np.maximum(ours, 0) + np.maximum(theirs, 0)
    return feet + (by_road - feet) * (road >= 0)


def allies_within(battle: Battle, who: Who, feet: Numbers, among: Who | None = None) -> Bools:
    """A grid of the unit and its allies within so many feet, `among` an `each_of` or else everyone."""
    others, figures = battle.everyone(who.battles) if among is None else among, battle.figures
    near: Bools = figures.team[others] == figures.team[who]
    # Those on a road are with one another alone.
    for alike in (figures.place, battle.marches.on_road):
        if alike.used:
            near &= alike[others] == alike[who]
    if battle.phases.movement:
        near &= abs(figures.distance[others] - figures.distance[who]) <= feet
    return near


def _melee_only_at(battle: Battle, who: Who, strikes: Sets, allowed: Bools | None) -> Sets:
    return strikes if allowed is None else strikes.where(allowed) | (strikes & battle.plan.ranged[who.unit])
