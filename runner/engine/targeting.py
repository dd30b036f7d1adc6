"""Choosing whom to strike."""

from itertools import pairwise

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, among, columns
from runner.dice.keyed import below, label, mix
from runner.engine.battle import Battle
from runner.engine.tables.stats import BY_DICE, HABITS
from runner.engine.who import Who
from runner.rules.guards import UNLIMITED

_MANY_BATTLES = 200


def pick(battle: Battle, who: Who, menu: Ints, strikes: Ints, nth: int) -> Who:
    """One unit that it has strikes against: those its `target` prefers, and among them by the dice."""
    if not battle.has.several_targets:
        return battle.who(1 - who.unit, who.row)
    purpose = battle.plan.options.menu_label[menu] + label("target", nth)
    return by_hit_points(battle, who, preferred(battle, who, strikes != 0), purpose)


def by_hit_points(battle: Battle, who: Who, candidates: Bools, purpose: Keys) -> Who:
    return weighted(battle, who, battle.everyone(who.row).of(battle.health) * candidates, purpose)


def weighted(battle: Battle, who: Who, weights: Ints, purpose: Keys) -> Who:
    """Spoils `weights`."""
    running = _running_totals(weights)
    roll = below(mix(battle.key(who, purpose)), running[-1]).astype(running.dtype)
    return battle.who((running <= roll).sum(axis=0, dtype=np.int16).astype(np.int64), who.row)


def _running_totals(weights: Ints) -> Ints:
    # NumPy's cumsum walks down each column, which is slow when there are many.
    if weights.shape[1] < _MANY_BATTLES:
        return weights.cumsum(axis=0, dtype=weights.dtype)
    for above, row in pairwise(weights):
        row += above
    return weights


def preferred(battle: Battle, who: Who, candidates: Bools, names_only: bool = False) -> Bools:
    if not battle.has.policies:
        return candidates
    policy = battle.stat["policy"][who]
    if (some := among(policy > (len(HABITS) if names_only else BY_DICE))) is None:
        return candidates
    policy, everyone = policy[some], battle.everyone(who.row[some])
    appeal = battle.plan.stats.preference.take(policy, axis=1)
    for number, habit in enumerate(HABITS, 1):
        if (follows := policy == number).any():
            appeal += follows * _appeal(battle, everyone, habit)
    appeal *= columns(candidates, some)
    candidates = candidates.copy()
    candidates[:, some] &= appeal == appeal.max(axis=0)
    return candidates


def _appeal(battle: Battle, everyone: Who, habit: str) -> Ints:
    if habit == "weakest":
        return np.int64(UNLIMITED) - everyone.of(battle.health)
    each = battle.plan.threat[everyone.unit] if habit == "deadliest" else np.int64(1)
    return everyone.of(battle.standing) * each
