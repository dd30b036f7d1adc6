"""What was rolled for a stretch of blows, and the log's account of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys
from runner.engine.creatures.damage import Rolled
from runner.engine.log import volleys
from runner.engine.systems.guarding import Guard

_MOST_LISTED = 12


@dataclass(slots=True)
class Blows:
    """Each array is by blow and battle."""

    bits: Keys
    hit: Bools  # or, for a saving throw, failed
    damage: Ints
    rolled: Rolled
    d20: Ints | None = None
    critical: Bools | None = None
    afflicts: Bools | None = None
    resisted: Bools | None = None
    save_d20: Ints | None = None
    extra: Ints | None = None
    endures: Bools | None = None
    guard: Guard | None = None
    follow_up: "FollowUp | None" = None
    soaked: Ints | None = None  # by temporary hit points
    failed_badly: Bools | None = None

    @property
    def wounding(self) -> Ints:
        return self.damage if self.soaked is None else self.damage - self.soaked

    def take(self, other: "Blows", chosen: Bools) -> None:
        """Those of the blows turn out as in `other`."""
        for name in (
            "hit",
            "damage",
            "d20",
            "critical",
            "afflicts",
            "resisted",
            "save_d20",
            "extra",
            "endures",
        ):
            if (own := getattr(self, name)) is not None:
                setattr(self, name, np.where(chosen, getattr(other, name), own))
        if self.guard and other.guard:
            self.guard.take(other.guard, chosen)


class FollowUp(NamedTuple):
    """The same dice, against a creature to whom an earlier blow of the volley has given its condition."""

    applies: Bools  # by battle: the blows fall on one creature until it dies
    blows: Blows
    matters: Bools  # by battle: the condition changes the roll
    made: Bools  # filled in as the blows land


@dataclass
class Account:
    """Totals for any number of blows, and the rolls of the first few."""

    count: int = 0
    totals: Counter[str] = field(default_factory=Counter)
    rolls: list[volleys.Blow] = field(default_factory=list)
    first: Rolled | None = None

    def add(self, blows: Blows, made: Bools) -> None:
        def each(values: Ints | Bools | None) -> Ints:
            return np.broadcast_to(0 if values is None else values, made.shape)[made].astype(np.int64)

        hit, extra = each(blows.hit), each(blows.extra)
        critical = each(blows.critical) * hit
        self.count, self.first = self.count + len(hit), self.first or blows.rolled
        sums = {"hits": hit, "criticals": critical, "extra": extra}
        sums |= {"resisted": each(blows.resisted), "fortitude": each(blows.endures)}
        if follow_up := blows.follow_up:
            sums["followed_up"] = each(follow_up.made & follow_up.matters)
        self.totals.update({name: int(values.sum()) for name, values in sums.items()})
        if self.count <= _MOST_LISTED:
            dice = each(blows.d20), hit, critical, each(blows.damage) - extra, each(blows.save_d20), extra
            parried = each(blows.guard.parried & ~blows.guard.ready.lasts if blows.guard else None)
            self.rolls += [
                volleys.Blow(
                    d20=d20,
                    hit=bool(landed),
                    damage=dealt,
                    critical=bool(doubled),
                    save_d20=save,
                    extra=more,
                    parried=bool(turned),
                )
                for d20, landed, doubled, dealt, save, more, turned in np.stack(
                    [*dice, parried], axis=1
                ).tolist()
            ]

    def working(self, killed: int, imposed: volleys.Imposed | None) -> volleys.OneByOne:
        only = self.rolls[0] if self.count == 1 else None
        rolled = (
            self.first if only and (only.hit or only.damage) and self.first and self.first.written else None
        )
        return volleys.OneByOne(
            d20=(only.d20 or None) if only else None,
            damage_roll=rolled.dealt.item(0) if rolled else None,
            hits=self.totals["hits"],
            criticals=self.totals["criticals"],
            extra_damage=self.totals["extra"],
            resisted=self.totals["resisted"],
            followed_up=self.totals["followed_up"],
            fortitude=self.totals["fortitude"],
            damage_parts=rolled.working() if rolled else (),
            rolls=tuple(self.rolls) if self.count <= _MOST_LISTED else None,
            killed=killed,
            imposed=imposed,
        )
