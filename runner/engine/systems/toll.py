"""The kills of a proportional volley whose dice are rolled, for any number of attackers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, divide_up, indices_where
from runner.engine.batch.columns import Columns
from runner.engine.state.bands import Bands
from runner.rules import guards, proportional
from runner.rules.temporary import Buffer


@dataclass(slots=True)
class Area(Columns):
    """An area whose casters could not kill an unhurt creature between them. Its damage stays spread."""

    thin: Bools  # where the volley is one
    first: Ints  # of those whom it catches, counting from the most wounded
    creatures: Ints
    width: Ints  # attempts for each caster

    def most_each(self, attempts: Ints, roll: Ints) -> Ints:
        return divide_up(attempts, self.width) * roll


@dataclass(slots=True)
class Terms(Columns):
    share: Ints
    roll: Ints
    per_attack: Ints  # share × damage roll
    hp: Ints
    wounds: Ints  # of those that it can kill
    carry_below: Ints
    max_kills: Ints
    guarded: bool
    enduring_hp: Ints | None = None  # with Undead Fortitude
    extra: Ints | None = None  # the roll of an `on_hit`
    bands: Bands | None = None  # where several are wounded, or will be
    area: Area | None = None
    buffer: Buffer | None = None  # temporary hit points

    def hits(self, attempts: Ints) -> Ints:
        hits = proportional.hits(self.share, attempts)
        return np.minimum(hits, attempts) if self.guarded else hits

    def soaked(self, damage: Ints, roll: Ints, most: Ints, before: Numbers = 0) -> Numbers:
        """The whole hit points of some damage that temporary hit points take, having taken some `before`."""
        if self.buffer is None:
            return 0
        buffer, whole = self.buffer.after(before + 0 * damage, 0), guards.whole_hit_points(damage)
        in_a_sum = buffer.of_sum(whole, self.hp, self.wounds, most)
        if self.area is None:
            return in_a_sum
        reached = np.minimum(divide_up(whole, np.maximum(roll, 1)), self.area.creatures)
        return np.where(self.area.thin, buffer.of_spread(whole, reached), in_a_sum)

    def damage(self, attempts: Ints, soaked: Numbers) -> Ints:
        damage = less(self.per_attack * attempts, soaked)
        if self.enduring_hp is None:
            return damage
        # Scaled so that dividing by hp divides by the enduring hp. Split in two, so as not to overflow.
        wholes, rest = damage // self.enduring_hp, damage % self.enduring_hp
        return wholes * self.hp + divide_up(rest * self.hp, self.enduring_hp)

    def most(self, attempts: Ints, standing: Ints) -> Ints:
        return np.minimum(attempts, standing) if self.guarded else standing


class Toll(NamedTuple):
    killed: Ints
    wounds: Ints
    outright: guards.Casualties
    on_hit: guards.Casualties | None = None
    bands: Bands | None = None
    bands_outright: Bands | None = None
    soaked: Numbers = 0
    soaked_on_hit: Numbers = 0


def less(damage: Ints, soaked: Numbers) -> Ints:
    return damage if isinstance(soaked, int) else np.maximum(damage - soaked * proportional.HIT_POINT, 0)


def toll(terms: Terms, attempts: Ints) -> Toll:
    most = terms.most(attempts, terms.max_kills)
    soaked = 0 if terms.buffer is None else terms.soaked(terms.per_attack * attempts, terms.roll, most)
    outright = guards.casualties(
        terms.damage(attempts, soaked), terms.hp, terms.wounds, terms.carry_below, most
    )
    outright, first = _on_bands(terms, terms.bands, outright, most, attempts, terms.roll, None)
    if terms.extra is None:
        return Toll(outright.killed, outright.wounds, outright, None, first, first, soaked)
    affected = proportional.affected(terms.hits(attempts), outright.killed)
    most = terms.most(affected, terms.max_kills - outright.killed)
    extra = proportional.extra_damage(terms.extra, affected) * (most > 0)
    more = terms.soaked(extra, terms.extra, most, soaked)
    on_hit = guards.casualties(less(extra, more), terms.hp, outright.wounds, terms.carry_below, most)
    on_hit, after = _on_bands(terms, first, on_hit, most, attempts, terms.extra, outright.killed)
    return Toll(outright.killed + on_hit.killed, on_hit.wounds, outright, on_hit, after, first, soaked, more)


def _on_bands(
    terms: Terms,
    before: Bands | None,
    pooled: guards.Casualties,
    most: Ints,
    attempts: Ints,
    roll: Ints,
    dead: Ints | None,
) -> tuple[guards.Casualties, Bands | None]:
    """What the same damage does creature by creature. `dead` are those that the volley has just killed."""
    if before is None:
        return pooled, None
    damage, standing = guards.whole_hit_points(pooled.damage), before.standing
    # A volley that is rounded up leaves the wounds alone.
    after = before if pooled.carried.all() else before.between(0, standing - pooled.killed * ~pooled.carried)
    uncapped, in_a_sum = pooled.uncapped, pooled.carried
    if area := terms.area:
        caught = area.creatures if dead is None else np.maximum(area.creatures - dead, 0)
        spread = np.minimum(damage, caught * area.most_each(attempts, roll)) * area.thin
        after = after.after_spread(spread, area.first, caught, terms.hp)
        uncapped, in_a_sum = np.where(area.thin, standing - after.standing, uncapped), in_a_sum & ~area.thin
    if not area or in_a_sum.any():
        after, could_kill = after.after_pooled(damage * in_a_sum, terms.hp, most)
        uncapped = np.where(in_a_sum, could_kill, uncapped)
    return pooled._replace(killed=standing - after.standing, wounds=after.total, uncapped=uncapped), after


def fewest_needed(terms: Terms, attempts: Ints, each: Numbers) -> Ints:
    """The fewest attempts that still kill all that can be killed, in whole attacks of `each` attempts."""
    too_little = guards.most_survivable(terms.max_kills, terms.hp, terms.wounds, terms.carry_below)
    if terms.enduring_hp is not None:
        wholes, rest = too_little // terms.hp, too_little % terms.hp
        too_little = wholes * terms.enduring_hp + rest * terms.enduring_hp // terms.hp
    needed = too_little // np.maximum(terms.per_attack, 1) + 1
    needed = np.where(terms.per_attack > 0, np.maximum(needed, terms.max_kills * terms.guarded), attempts)
    attacks = divide_up(np.minimum(needed, attempts), each)
    if not isinstance(each, int):  # or the casters who are left would be too few to kill anyone
        roll = np.maximum(terms.roll if terms.extra is None else terms.roll + terms.extra, 1)
        casters = np.minimum(divide_up(terms.hp, roll), divide_up(attempts, each))
        attacks = np.maximum(attacks, casters * ((each > 1) & (terms.carry_below > 0) & terms.guarded))
    unsure = np.zeros(len(attacks), np.bool) if terms.extra is None else terms.extra > 0
    if terms.area is not None:
        attacks = np.where(terms.area.thin, divide_up(attempts, each), attacks)
        unsure |= terms.area.thin
    if terms.buffer is not None:
        attacks = np.where(terms.buffer.left > 0, divide_up(attempts, each), attacks)
        unsure |= terms.buffer.left > 0
    if (some := indices_where(unsure & (attacks > 1))) is not None:
        size = each if isinstance(each, int) else each[some]
        attacks[some] = _by_halving(terms[some], attempts[some], size, attacks[some])
    fewest: Ints = np.minimum(attacks * each, attempts)
    return fewest


def _by_halving(terms: Terms, attempts: Ints, each: Numbers, enough: Ints) -> Ints:
    """Two roundings have no simple inverse, and nor has damage that is spread."""
    too_few = np.zeros_like(enough)
    for _ in range(int(enough.max() - 1).bit_length()):
        attacks = (too_few + enough + 1) >> 1
        destroys = toll(terms, np.minimum(attacks * each, attempts)).killed == terms.max_kills
        too_few, enough = np.where(destroys, too_few, attacks), np.where(destroys, attacks, enough)
    return enough
