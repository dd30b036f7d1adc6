"""Who can be reached. Each answer is a grid of sets: the strikes that could be made against each unit."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, formation, room, sides, victims
from runner.engine.plan.places import NO_WAY
from runner.engine.state import Battle

_OUT_OF_RANGE = 2**30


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
    here = strikes.where(place[everyone] == place[who])
    creatures = ~battle.units.structure[everyone]
    next_door = (battle.plan.places.road[place[who], place[everyone]] < NO_WAY) & ~any_of(
        here.filled() & creatures
    )
    named = sides.named_by(battle, who)
    return here | (strikes & battle.plan.over_walls[who.unit]).where(next_door & (creatures | named))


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


def in_range(battle: Battle, who: Who, strikes: Sets, after_moving: Numbers = 0) -> Sets:
    if not battle.phases.movement:
        return strikes
    feet = apart(battle, who, battle.everyone(who.battles)) - after_moving
    return strikes & battle.plan.ranges.reaching(who, feet)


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
    feet = abs(distance[who] + distance[enemy])
    if not place.used:
        return feet
    by_road = (
        battle.plan.places.road[place[who], place[enemy]] + distance[who].clip(0) + distance[enemy].clip(0)
    )
    return np.where(place[who] == place[enemy], feet, np.minimum(by_road, _OUT_OF_RANGE))


def allies_within(battle: Battle, who: Who, feet: Ints) -> Bools:
    """A grid of the unit and its allies within so many feet."""
    allies, distance = sides.allies(battle, who), battle.figures.distance
    if not battle.phases.movement:
        return allies
    on_road = battle.marches.on_road
    if on_road.used:  # those on a road are with one another alone
        allies = allies & (on_road[battle.everyone(who.battles)] == on_road[who])
    return allies & (abs(distance[battle.everyone(who.battles)] - distance[who]) <= feet)


def _melee_only_at(battle: Battle, who: Who, strikes: Sets, allowed: Bools | None) -> Sets:
    return strikes if allowed is None else strikes.where(allowed) | (strikes & battle.plan.ranged[who.unit])
