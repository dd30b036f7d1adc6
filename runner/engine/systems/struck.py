"""The creatures that blows land on, one attack after another, where more than one may be wounded."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Bools, Ints, Subset, sum_of
from runner.engine.state.bands import Bands, joined

_NOBODY = -1


@dataclass(slots=True)
class Struck:
    """Each attack falls on the `width` most wounded, once each. Others take the places of the dead."""

    before: Bands
    width: Ints
    first: Ints  # those before this one are passed over, counting from the most wounded
    last: Ints  # and so are this one and those after it
    next: Ints  # the first that no attack has come to
    wounds: Ints  # by place and battle: of those that the attacks are falling on

    @staticmethod
    def of(before: Bands, width: Ints, first: Ints, last: Ints) -> "Struck":
        return Struck(before, width, first, last, first.copy(), np.full((width.max(), len(width)), _NOBODY))

    @property
    def survivors(self) -> Ints:
        """Of those that the attacks came to."""
        return sum_of(self.wounds != _NOBODY)

    def after(self) -> Bands:
        living = Bands((self.wounds != _NOBODY).astype(np.int64), self.wounds)
        return joined(self.before.between(0, self.first), living, self.before.between(self.next))

    def land(
        self, live: Subset, damage: Ints, hp: Ints, made: Bools, endures: Bools | None, once: Bools | None
    ) -> Bools:
        """As `individual.land`, with a row for each place of each attack. Narrows `made` to those there."""
        wounds, next_, last, before = (
            self.wounds[:, live],
            self.next[live],
            self.last[live],
            self.before[live],
        )
        places, kills, across = len(wounds), np.zeros(damage.shape, np.bool), np.arange(len(next_))
        ends = before.creatures.cumsum(axis=0)[:-1, None]
        for start in range(0, len(damage), places):
            blows = slice(start, start + places)
            if (empty := (wounds == _NOBODY) & made[blows]).any():
                nth = next_ + (empty.cumsum(axis=0) - 1 if places > 1 else 0)
                empty &= nth < last
                band = (nth >= ends).sum(axis=0, dtype=np.int8)
                wounds, next_ = np.where(empty, before.wounds[band, across], wounds), next_ + sum_of(empty)
                made[blows] &= wounds != _NOBODY
            if once is not None and endures is not None:
                endures[blows] &= ~once | (wounds < hp - 1)
            wounds = wounds + damage[blows] * made[blows]
            dead = np.greater_equal(wounds, hp, out=kills[blows])
            if endures is not None:
                endures[blows] &= dead
                dead ^= endures[blows]
                wounds = np.minimum(wounds, hp - 1)
            wounds[dead] = _NOBODY
            if places > 1:
                wounds = np.sort(wounds, axis=0)[::-1]
        self.wounds[:, live], self.next[live] = wounds, next_
        return kills
