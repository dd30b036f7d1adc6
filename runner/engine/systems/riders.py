"""What comes of a volley besides its damage and condition: draining, absorption, and a badly failed save."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Bools, Ints, Subset, any_of, sum_of
from runner.engine.creatures import conditions, recovery
from runner.engine.creatures.damage import Harm
from runner.engine.state import Battle
from runner.engine.state.conditions import share_of
from runner.engine.systems.blows_working import Blows
from runner.engine.systems.volley import Outcome, Volley


@dataclass(slots=True)
class Tally:
    """Sums over the blows of a volley, by battle."""

    on_hit: Ints  # the damage that an `on_hit` drains
    absorbed: Ints
    failed_badly: Ints

    def add(
        self, battle: Battle, strike: Ints, live: Subset, blows: Blows, made: Bools, kills: Bools
    ) -> None:
        strikes = battle.plan.strikes
        if blows.extra is not None and blows.afflicts is not None:
            has_its_own = strikes.extra_damage.part_count[strike] > 0
            self.on_hit[live] += sum_of(
                np.where(has_its_own, blows.extra, blows.damage * blows.afflicts) * made
            )
        on_a_miss = (blows.rolled.absorbed >> 1) * strikes.half_on_save[strike]
        self.absorbed[live] += sum_of(np.where(blows.hit, blows.rolled.absorbed, on_a_miss) * made)
        if blows.failed_badly is not None and blows.afflicts is not None:
            badly, hits = blows.failed_badly & blows.afflicts & made & ~kills, blows.hit & made
            counted = self.failed_badly[live] + sum_of(badly)
            if blows.follow_up:  # they all fall on one creature, which is as its last hit left it
                last = hits & (hits[::-1].cumsum(axis=0)[::-1] == 1)
                as_left = np.where(any_of(hits), any_of(badly & last), self.failed_badly[live])
                counted = np.where(blows.follow_up.applies, as_left, counted)
            self.failed_badly[live] = counted

    def onto(self, outcome: Outcome) -> Outcome:
        harm = outcome.harm._replace(absorbed=self.absorbed)
        return outcome._replace(harm=harm, sapped_on_hit=self.on_hit, failed_badly=self.failed_badly)


def tally(battle: Battle, volley: Volley) -> Tally | None:
    """None where there is nothing to count."""
    strikes, strike = battle.plan.strikes, volley.strike
    if battle.units.absorbing.used or strikes.saps.any(strike) or strikes.may_fail_badly.any(strike):
        return Tally(*np.zeros((3, len(strike)), np.int64))
    return None


def sapped(battle: Battle, volley: Volley, outcome: Outcome) -> Ints | None:
    """The hit points that the strike drains or feeds on. Call it before the damage lands."""
    strikes, strike, harm, target = battle.plan.strikes, volley.strike, outcome.harm, volley.target
    if not strikes.saps.any(strike):
        return None
    left = harm.wounds * (harm.killed < battle.troops.standing[target])
    lost = np.maximum(harm.killed * battle.units.hp[target] + left - battle.troops.wounds[target], 0)
    return np.where(strikes.saps_on_hit[strike], outcome.sapped_on_hit, lost)


def with_drain(battle: Battle, volley: Volley, harm: Harm, amount: Ints | None) -> Harm:
    return (
        harm if amount is None else harm._replace(drained=amount * battle.plan.strikes.drains[volley.strike])
    )


def follow(battle: Battle, volley: Volley, outcome: Outcome, amount: Ints | None, singly: bool) -> None:
    """Once the damage and the condition have landed."""
    strikes, strike, target = battle.plan.strikes, volley.strike, volley.target
    if amount is not None:
        recovery.feed(battle, volley.who, amount * strikes.feeds[strike])
    if outcome.afflicted is not None and strikes.may_fail_badly.any(strike):
        standing = np.maximum(battle.troops.standing[target], 1)
        creatures = np.minimum(outcome.failed_badly, outcome.afflicted) * strikes.may_fail_badly[strike]
        first = strikes.afflictions.of_strike[strike]
        conditions.worsen(battle, target, first, share_of(creatures, standing), "failed_by_5", singly)
