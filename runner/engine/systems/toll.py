"""The kills of a proportional volley whose dice are rolled, for any number of attackers."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Ints, Some
from runner.rules import guards, proportional


class Terms(NamedTuple):
    share: Ints
    per_attack: Ints  # share × damage roll
    hp: Ints
    wounds: Ints
    carry_below: Ints
    within: Ints
    guarded: bool
    enduring_hp: Ints | None = None  # with Undead Fortitude
    extra: Ints | None = None  # the roll of an `on_hit`

    def among(self, some: Some) -> "Terms":
        return Terms._make(value[some] if isinstance(value, np.ndarray) else value for value in self)

    def hits(self, struck: Ints) -> Ints:
        hits = proportional.hits(self.share, struck)
        return np.minimum(hits, struck) if self.guarded else hits

    def damage(self, struck: Ints) -> Ints:
        damage = self.per_attack * struck
        if self.enduring_hp is None:
            return damage
        # Scaled so that dividing by hp divides by the enduring hp. Split in two, so as not to overflow.
        wholes, rest = np.divmod(damage, self.enduring_hp)
        return wholes * self.hp - (-rest * self.hp // self.enduring_hp)

    def most(self, struck: Ints, standing: Ints) -> Ints:
        return np.minimum(struck, standing) if self.guarded else standing


class Toll(NamedTuple):
    killed: Ints
    wounds: Ints
    outright: guards.Casualties
    hits: Ints | None = None
    on_hit: guards.Casualties | None = None


def toll(terms: Terms, struck: Ints) -> Toll:
    most = terms.most(struck, terms.within)
    outright = guards.casualties(terms.damage(struck), terms.hp, terms.wounds, terms.carry_below, most)
    if terms.extra is None:
        return Toll(outright.killed, outright.wounds, outright)
    hits = terms.hits(struck)
    affected = proportional.affected(hits, outright.killed)
    most = terms.most(affected, terms.within - outright.killed)
    extra = proportional.extra_damage(terms.extra, affected) * (most > 0)
    on_hit = guards.casualties(extra, terms.hp, outright.wounds, terms.carry_below, most)
    return Toll(outright.killed + on_hit.killed, on_hit.wounds, outright, hits, on_hit)


def fewest_needed(terms: Terms, struck: Ints, each: Ints) -> Ints:
    """The least that still kills everyone within reach, in whole attacks, found by halving."""
    too_few, enough = np.zeros_like(struck), -(-struck // each)
    for _ in range(int(enough.max() - 1).bit_length()):
        attacks = (too_few + enough + 1) >> 1
        destroys = toll(terms, np.minimum(attacks * each, struck)).killed == terms.within
        too_few, enough = np.where(destroys, too_few, attacks), np.where(destroys, attacks, enough)
    return np.minimum(enough * each, struck)
