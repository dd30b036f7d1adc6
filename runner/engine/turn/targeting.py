"""Choosing whom to strike: by the unit's `target` and `tactics`, and then by worth."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, any_of, columns, indices_where, max_of, sum_of
from runner.dice.keyed import mix
from runner.engine.batch.ranking import weighted_choice
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.field import able, areas, formation, reach, sides
from runner.engine.plan.figures import ASSAULT, BY_WORTH, HABITS, SKIRMISH
from runner.engine.plan.plan import MOST_HARM
from runner.engine.state import Battle
from runner.engine.turn import exchange, initiative
from runner.rules.guards import UNLIMITED

_WHOLE = 64  # parts are counted in these


def pick(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Who:
    """One of those it has `wanted` strikes against. Among equals, all pick the one who acts first."""
    if not battle.phases.targeting:
        return who.other(1 - who.unit)
    return initiative.first_of(battle, who.battles, appeal(battle, who, menu, strikes))


def appeal(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Ints:
    """A grid of the good that one creature would do by striking each unit."""
    everyone = battle.everyone(who.battles)
    worth = battle.troops.worth[everyone]
    if battle.formation.screened.used and battle.plan.danger.by_hand_alone.used:
        worth = _less_for_reserves(battle, who, worth)
    if battle.formation.shelters.used:
        worth = np.maximum(worth, battle.formation.shelters[everyone])
    good: Ints = np.multiply(_harm(battle, who, menu, strikes), worth, dtype=np.int64)
    if battle.phases.movement:
        good *= exchange.threat(battle, who)
    return good


def _less_for_reserves(battle: Battle, who: Who, worth: Ints) -> Ints:
    """A rear rank's blows wait for its front to fall. They count for its hit points over the front's."""
    everyone, danger = battle.everyone(who.battles), battle.plan.danger
    by_hand = danger.by_hand_alone[everyone]
    waiting = battle.formation.screened[everyone] & ~able.gets_round(battle, everyone)
    waiting &= ~battle.formation.sheltered[everyone] & (by_hand > 0)
    if not waiting.any():
        return worth
    health = battle.troops.health[everyone] * sides.enemies(battle, who)
    front = np.maximum(sum_of(health * formation.front_rank(battle, who.battles)), 1)
    to_come = _WHOLE * np.maximum(front - sum_of(health * waiting), 0) // front
    idle = np.minimum(_WHOLE * by_hand // np.maximum(danger.full[everyone], 1), _WHOLE) * to_come // _WHOLE
    left: Ints = np.maximum(worth - worth.astype(np.int64) * idle * waiting // _WHOLE, 1)
    return left


def wanted(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Sets:
    """Narrows a grid of strikes to the first possible of its `target`, `tactics` and `orders`."""
    if battle.figures.policy.used:
        strikes = strikes.where(_preferred(battle, who, strikes.filled()))
    options = battle.plan.options
    if options.term_priority.used:
        terms = options.term_set[menu]
        ready = terms.overlaps(strikes.union()) & ~options.term_multiattack[menu].overlaps(
            battle.pools.spent[who]
        )
        priority = columns(options.term_priority.values, menu) * ready
        first = max_of(priority)
        strikes = strikes.where(first == 0) | (strikes & terms.where(priority == first).union())
    if battle.figures.orders.used:
        orders, ranged = battle.figures.orders[who], battle.plan.ranged[who.unit]
        ordered = (strikes - ranged).where(orders == ASSAULT) | (strikes & ranged).where(orders == SKIRMISH)
        strikes = ordered | strikes.where(~any_of(ordered.filled()))
    return strikes


def _harm(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Ints:
    """A grid of what the best option on the menu would do to each unit; at least 1 if it can be struck."""
    options = battle.plan.options
    best = _harm_of_term(battle, who, menu, strikes, 0)
    if (count := options.term_count[menu].max()) > 1:
        terms = slice(count)
        open_to_any = options.term_set.at(terms)[menu].overlaps(strikes.union())
        running, option = best.copy(order="K"), options.term_option[0][menu]
        for term in range(1, count):
            if (some := indices_where(open_to_any[term])) is None:
                continue
            harm, its = _harm_of_term(battle, who[some], menu[some], strikes[some], term), menu[some]
            if (continues := option[some] == options.term_option[term][its]).any():
                harm += columns(running, some) * continues
            running[:, some], option[some] = harm, options.term_option[term][its]
            best[:, some] = np.maximum(columns(best, some), harm)
    if battle.plan.harm_type is np.int64:
        best = np.minimum(best, MOST_HARM)
    return np.maximum(best, strikes.filled(), out=best)


def _harm_of_term(battle: Battle, who: Who, menu: Ints, strikes: Sets, term: int) -> Ints:
    plan, everyone = battle.plan, battle.everyone(who.battles)
    strike, attacks = plan.options.term_strike[term][menu], plan.options.term_attacks[term][menu]
    harm = plan.matchups.appeal(strike, battle.figures.stance, everyone)
    harm = harm.astype(plan.harm_type, copy=False)
    harm *= strikes.overlaps(plan.options.term_set.at(term)[menu])
    if attacks.max() > 1:
        harm *= attacks.astype(harm.dtype)
    if plan.strikes.spreads.used and (wide := indices_where(plan.strikes.spreads[strike])) is not None:
        crowd = areas.exposed(battle, battle.everyone(who.battles[wide]))
        harm[:, wide] *= np.minimum(plan.matchups.catches_of_all(strike[wide]), crowd)
    # Being locked in melee hampers a shot at anyone alike, so it matters only beside something else.
    shot = plan.strikes.shot
    weighed = shot.used and (battle.phases.movement or plan.options.weighs_shots.any(menu))
    if weighed and (shots := indices_where(shot[strike])) is not None:
        who = who[shots]
        hampered = formation.locked(battle, who)
        if battle.phases.movement:
            feet = reach.apart(battle, who, battle.everyone(who.battles))
            hampered = hampered | (feet > plan.strikes.normal[strike[shots]].astype(feet.dtype))
        if hampered.any():
            # Half for the disadvantage, and half again since a better shot at that target may come.
            harm[:, shots] >>= hampered.view(np.int8) << 1
    return harm


def by_hit_points(battle: Battle, who: Who, candidates: Bools, purpose: Keys | np.uint64) -> Who:
    return by_dice(battle, who, battle.troops.health[battle.everyone(who.battles)] * candidates, purpose)


def by_dice(battle: Battle, who: Who, weights: Ints, purpose: Keys | np.uint64) -> Who:
    """One unit of a grid, with a chance in proportion to its weight."""
    return who.other(weighted_choice(weights, mix(battle.key(who, purpose))))


def names_its_targets(battle: Battle, who: Who) -> Bools:
    return battle.figures.policy[who] > len(HABITS)


def _preferred(battle: Battle, who: Who, candidates: Bools) -> Bools:
    policy = battle.figures.policy[who]
    if (choosy := indices_where(policy != BY_WORTH)) is None:
        return candidates
    policy, everyone = policy[choosy], battle.everyone(who.battles[choosy])
    rank = columns(battle.plan.figures.preference, policy)
    for number, habit in enumerate(HABITS, 1):
        if (follows := policy == number).any():
            rank += follows * _by_habit(battle, everyone, habit)
    rank *= columns(candidates, choosy)
    candidates[:, choosy] &= rank == max_of(rank)
    return candidates


def _by_habit(battle: Battle, everyone: Who, habit: str) -> Ints:
    if habit == "weakest":
        return np.int64(UNLIMITED) - battle.troops.health[everyone]
    standing = battle.troops.standing[everyone]
    return standing * battle.plan.threat[everyone] if habit == "deadliest" else standing
