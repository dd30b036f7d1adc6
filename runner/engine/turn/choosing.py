"""Choosing what to do to the target: the option with the highest score."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where, sum_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import modifiers
from runner.engine.field import areas, sides
from runner.engine.state import Battle
from runner.engine.turn import extras, targeting, thrift

_TACTIC = 2**52  # above any score
_ALL = 64
_SCORE_FOR_A_RATE = 40  # 400ths of half a hit point, from twentieths of one
_MOST_WEIGHED = 2**24


def target_and_option(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> tuple[Who, Ints]:
    """`strikes` is a grid with something in it for each battle."""
    strikes = targeting.wanted(battle, who, menu, strikes)
    target, has_choice = targeting.pick(battle, who, menu, strikes), battle.plan.menus.has_choice
    option = battle.plan.options.term_option[0][menu]
    if has_choice.used and (choosing := indices_where(has_choice[menu])) is not None:
        usable = strikes.own(target)[choosing]
        option[choosing] = _best(battle, who[choosing], menu[choosing], target[choosing], usable)[0]
    return target, option


def worth(battle: Battle, who: Who, menu: Ints, strikes: Sets) -> Ints:
    """Of one creature's best attack: its score × what a hit point of its target is worth."""
    strikes = targeting.wanted(battle, who, menu, strikes)
    target = targeting.pick(battle, who, menu, strikes)
    score = _best(battle, who, menu, target, strikes.own(target))[1]
    return np.minimum(score, _MOST_WEIGHED) * battle.plan.danger.hit_point[target]


def worth_unaimed(battle: Battle, who: Who) -> Ints:
    """The same, against its like, for one that has no target yet."""
    danger = battle.plan.danger
    return np.minimum(danger.full[who] * _SCORE_FOR_A_RATE, _MOST_WEIGHED) * danger.hit_point[who]


def _best(battle: Battle, who: Who, menu: Ints, target: Who, usable: Sets) -> tuple[Ints, Ints]:
    """The option and its score. A multiattack's is the sum of its usable strikes. `tactics` come first."""
    options = battle.plan.options
    terms = slice(options.term_count[menu].max())
    allowed = options.term_set.at(terms)[menu].overlaps(usable)
    if battle.pools.spent.used:
        allowed &= ~options.term_multiattack.at(terms)[menu].overlaps(battle.pools.spent[who])
    aim = modifiers.Aim(who, target, options.term_strike[terms].take(menu, axis=1))
    aim.strike = extras.expected(battle, aim)
    if battle.plan.pools.prices.used:
        dear = options.term_multiattack.at(terms)[menu].overlaps(thrift.not_worth_it(battle, who, target))
        allowed &= ~(dear & any_of(allowed & ~dear))
    attacks = options.term_attacks[terms].take(menu, axis=1)
    if battle.plan.pools.prices.used:
        attacks = _as_cast(battle, aim, attacks, allowed)
    score = np.maximum(_score(battle, aim) * attacks, 1) * allowed
    continues = options.term_continues[terms].take(menu, axis=1)
    for term in range(1, len(score)):
        score[term] += score[term - 1] * continues[term]
    if options.term_priority.used:
        priority = options.term_priority.values[terms].take(menu, axis=1) * allowed
        score += _TACTIC * priority
    option = options.term_option[terms].take(menu, axis=1)
    best, highest = option[0], score[0]
    for term in range(1, len(score)):
        best = np.where(score[term] > highest, option[term], best)
        highest = np.maximum(highest, score[term])
    return best, highest % _TACTIC


def _as_cast(battle: Battle, aim: modifiers.Aim, attacks: Ints, allowed: Bools) -> Ints:
    """Makes each spell what it would be with the slot that it would take. Returns its attacks."""
    table = battle.plan.spending
    term, some = (allowed & table.rises[aim.strike]).nonzero()
    if some.size:
        strike = aim.strike[term, some]
        cast = table.cast[thrift.slot_for(battle, aim.who[some], strike, aim.target[some]), strike]
        aim.strike[term, some], attacks[term, some] = cast, table.attacks[cast]
    return attacks


def _score(battle: Battle, aim: modifiers.Aim) -> Ints:
    """For one attack: worth × creatures caught; half of that for a shot at long range or from a melee."""
    score = battle.plan.matchups.worth(aim.strike, battle.figures.stance[aim.target])
    if battle.plan.strikes.spreads.any(aim.strike):
        score *= areas.caught(battle, aim.target, aim.strike)
    if (sharing := battle.plan.strikes.gives_up_damage).any(aim.strike):
        # All of the unit spend it, though a few would be enough to give everyone the condition.
        users, victims = battle.troops.standing[aim.who], _enemy_creatures(battle, aim.who)
        attempts = users * battle.plan.matchups.catches(aim.strike, aim.target)
        enough = np.where(users > 1, np.minimum(_ALL * victims // np.maximum(attempts, 1), _ALL), _ALL)
        score = np.where(sharing[aim.strike], score * enough // _ALL, score)
    if (hampered := modifiers.hampered(battle, aim)) is not None:
        score -= (score >> 1) * hampered
    return score


def _enemy_creatures(battle: Battle, who: Who) -> Ints:
    return sum_of(battle.troops.standing[battle.everyone(who.battles)] * sides.enemies(battle, who))
