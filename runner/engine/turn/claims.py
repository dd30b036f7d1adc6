"""Keeping places at a frontage, until their turn, for those who most need them."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where
from runner.engine.batch.who import Who
from runner.engine.field import able, reach, room, sides
from runner.engine.state import Battle
from runner.engine.turn import choosing, targeting


def stake(battle: Battle) -> None:
    """Engines, those who name their `target` and hard hitters claim where they would strike in melee now."""
    if not battle.phases.frontage:
        return
    plan, blow = battle.plan, battle.plan.danger.blow.values
    choosy = np.union1d(np.union1d(plan.figures.units_with("policy"), plan.crews.engines), blow.nonzero()[0])
    # The hardest hitters claim first, so that a rabble does not keep its own ram from the gate.
    for unit in choosy[np.argsort(-plan.threat.values[choosy], kind="stable")].tolist():
        who = battle.who(unit, battle.going_on)
        if who := who.where((able.free_to_act(battle, who) > 0) & ~battle.arrivals.surprised[who]):
            anywhere = (plan.crews.hands[who] > 0) | _would_be_crowded_out(battle, who)
            if (some := indices_where(anywhere | targeting.names_its_targets(battle, who))) is not None:
                _claim(battle, who[some], anywhere[some])


def _would_be_crowded_out(battle: Battle, who: Who) -> Bools:
    """By an earlier ally who gains at most half as much by a place. One with a shot gains less."""
    everyone, turn, danger = battle.everyone(who.battles), battle.initiative.turn, battle.plan.danger
    has_a_shot = (battle.plan.ranged[who.unit] - battle.pools.spent[who]).filled()
    gain = np.where(has_a_shot, danger.by_hand_alone[who], danger.blow[who])
    weaker = battle.plan.ranges.best_in_melee[everyone] & (2 * danger.by_hand_alone[everyone] <= gain)
    weaker = weaker & sides.allies(battle, who) & battle.troops.present[everyone]
    return any_of(weaker & (turn[everyone] < turn[who])) & (gain > 0)


def _claim(battle: Battle, who: Who, anywhere: Bools) -> None:
    """Only at a target that it names, unless it may claim `anywhere`."""
    strikes = reach.in_range(battle, who, reach.usable(battle, who, who.unit), able.speed(battle, who))
    can_strike = np.flatnonzero(any_of(strikes.filled()))
    if not (who := who[can_strike]):
        return
    target, option = choosing.target_and_option(battle, who, who.unit, strikes[can_strike])
    named = battle.plan.figures.preference[target.unit, battle.figures.policy[who]] > 0
    places = np.minimum(able.free_to_act(battle, who), room.places_left(battle, target))
    places *= (named | anywhere[can_strike]) & battle.plan.options.melee[option]
    frontages, frontage = battle.frontages, room.frontage_of(battle, target)
    frontages.claim_at[who], frontages.claim[who] = frontage.unit, places
    frontages.claimed.add(frontage, places)


def release(battle: Battle, who: Who) -> None:
    frontages = battle.frontages
    if frontages.claim.used and (who := who.where(frontages.claim[who] > 0)):
        frontages.claimed.add(
            room.frontage(battle, frontages.claim_at[who], who.battles), -frontages.claim[who]
        )
        frontages.claim[who] = 0


def release_the_gone(battle: Battle, battles: Ints) -> None:
    if battle.frontages.claim.used:
        everyone = battle.everyone(battles)
        release(
            battle, everyone.those((battle.frontages.claim[everyone] > 0) & ~battle.troops.present[everyone])
        )
