"""The kills of a proportional volley whose dice are rolled, for any number of attackers."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Ints, Some, part_of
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
        return Terms._make(part_of(value, some) for value in self)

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
    hits: Ints = None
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
    """The least that still kills everyone within reach, in whole attacks."""
    too_little = guards.most_survivable(terms.within, terms.hp, terms.wounds, terms.carry_below)
    if terms.enduring_hp is not None:
        wholes, rest = np.divmod(too_little, terms.hp)
        too_little = wholes * terms.enduring_hp + rest * terms.enduring_hp // terms.hp
    needed = too_little // np.maximum(terms.per_attack, 1) + 1
    needed = np.where(terms.per_attack > 0, np.maximum(needed, terms.within * terms.guarded), struck)
    attacks = -(-np.minimum(needed, struck) // each)
    if terms.extra is not None and terms.extra.any():
        attacks = _with_extra_damage(terms, struck, each, attacks)
    return np.minimum(attacks * each, struck)


def _with_extra_damage(terms: Terms, struck: Ints, each: Ints, enough: Ints) -> Ints:
    """Two roundings have no simple inverse, so the number is found by halving."""
    too_few = np.zeros_like(enough)
    for _ in range(int(enough.max() - 1).bit_length()):
        attacks = (too_few + enough + 1) >> 1
        destroys = toll(terms, np.minimum(attacks * each, struck)).killed == terms.within
        too_few, enough = np.where(destroys, too_few, attacks), np.where(destroys, attacks, enough)
    return enough
