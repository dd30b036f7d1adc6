"""Which of a unit's strikes it could make against each other unit, as bits by unit and battle."""

from runner.dice.arrays import Bools, Ints
from runner.engine import conditions, formation, room
from runner.engine.battle import Battle
from runner.engine.who import Who


def in_principle(battle: Battle, who: Who, menu: Ints) -> Ints:
    """The strikes that are ready and would do something, leaving aside distance and crowding."""
    plan, everyone = battle.plan, battle.everyone(who.row)
    stance, team = battle.stat["stance"], battle.stat["team"]
    strikes = (
        plan.affects[stance[everyone], who.unit] if stance.varies else plan.affects.take(who.unit, axis=1)
    )
    strikes *= everyone.of(battle.present)
    if battle.has.limits or battle.has.legendary_actions:
        strikes &= plan.options.menu_bits[menu] & battle.ready[who.cell]
    if team.varies:
        strikes *= team[everyone] != team[who]
    for condition, bits in plan.only_afflicting:
        if (bits := bits[who.unit]).any():
            standing = everyone.of(battle.standing)
            all_have_it = (
                conditions.creatures_in(everyone.of(battle.afflicted[condition]), standing) == standing
            )
            strikes &= ~(bits * all_have_it)
    if battle.has.ranks or battle.has.walls or battle.has.fliers:
        strikes = _melee_only_where(battle, who, strikes, formation.may_meet(battle, who, everyone))
    return strikes


def in_range(battle: Battle, who: Who, strikes: Ints, after_moving: Ints = 0) -> Ints:
    if not battle.has.distance:
        return strikes
    feet = apart(battle, who, battle.everyone(who.row)) - after_moving
    return strikes & battle.plan.ranges.reaching(who.unit, feet)


def with_room(battle: Battle, who: Who, strikes: Ints) -> Ints:
    if not battle.has.shared_room:
        return strikes
    return _melee_only_where(battle, who, strikes, room.any_place(battle, who, battle.everyone(who.row)))


def still_there(battle: Battle, who: Who, strikes: Ints) -> Ints:
    """Later in a turn: not the dead, nor a unit that has just lost everyone it had exposed."""
    everyone = battle.everyone(who.row)
    strikes = strikes * everyone.of(battle.present)
    return strikes * (everyone.of(battle.swept_at) != battle.moment) if battle.has.exposed else strikes


def apart(battle: Battle, who: Who, other: Who) -> Ints:
    """0 or less means that they have met."""
    distance = battle.stat["distance"]
    return distance[who] + distance[other]


def _melee_only_where(battle: Battle, who: Who, strikes: Ints, allowed: Bools) -> Ints:
    return strikes * allowed | strikes & battle.plan.ranged_bits[who.unit]
