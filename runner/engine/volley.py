"""What the three systems have in common: a volley goes in, and an outcome comes out."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Keys, Some, part_of
from runner.engine.result import Entry
from runner.engine.who import Who

NO_PART = np.uint64(0)


@dataclass(slots=True)
class Volley:
    """One strike by one unit at one target, in each of some battles.

    `each`, `edge` and `part` may be one value for all.
    """

    who: Who
    target: Who
    strike: Ints
    struck: Ints  # attacks × the creatures that each one catches
    each: Ints  # the creatures that each one catches
    within: Ints  # how many of the target it can kill
    edge: Ints
    key: Keys  # the same against every target in a turn
    part: Keys  # what to add to the key for this part of the two units

    def __getitem__(self, some: Some) -> "Volley":
        if some is ALL:
            return self
        figures = (self.strike, self.struck, self.each, self.within, self.edge, self.key, self.part)
        return Volley(self.who[some], self.target[some], *(part_of(values, some) for values in figures))


class Outcome(NamedTuple):
    killed: Ints
    wounds: Ints  # the target's, afterwards
    used: Ints  # of `struck`; the rest were not needed
    # When a log is kept: the system's working, for the volley and then for any `on_hit` of its own.
    working: list[Entry]
    afflicted: Ints = None
    extra_landed: Bools = False  # some of the damage of an `on_hit` was dealt
