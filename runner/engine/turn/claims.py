"""At a frontage, places are kept for engines, and those who name their `target`, until they have acted."""

import numpy as np

from runner.dice.arrays import Ints, any_of
from runner.engine.batch.who import Who
from runner.engine.field import able, reach, room
from runner.engine.state import Battle
from runner.engine.turn import choosing, targeting


def stake(battle: Battle) -> None:
    """At the start of a round, each such unit claims places at the target it would strike in melee now."""
    crews = battle.plan.crews
    if not (battle.phases.frontage and (battle.figures.policy.used or crews.hands.used)):
        return
    choosy = np.union1d(battle.plan.figures.units_with("policy"), crews.engines)
    # The hardest hitters claim first, so that a rabble does not keep its own ram from the gate.
    for unit in choosy[np.argsort(-battle.plan.threat.values[choosy], kind="stable")].tolist():
        who = battle.who(unit, battle.going_on)
        ready = (able.free_to_act(battle, who) > 0) & ~battle.arrivals.surprised[who]
        if who := who.where(ready & (targeting.names_its_targets(battle, who) | (crews.hands[who] > 0))):
            _claim(battle, who)


def _claim(battle: Battle, who: Who) -> None:
    strikes = reach.in_range(battle, who, reach.usable(battle, who, who.unit), able.speed(battle, who))
    can_strike = np.flatnonzero(any_of(strikes.filled()))
    if not (who := who[can_strike]):
        return
    target, option = choosing.target_and_option(battle, who, who.unit, strikes[can_strike])
    named = battle.plan.figures.preference[target.unit, battle.figures.policy[who]] > 0
    named |= battle.plan.crews.hands[who] > 0
    places = np.minimum(able.free_to_act(battle, who), room.places_left(battle, target))
    places *= named & battle.plan.options.melee[option]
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
