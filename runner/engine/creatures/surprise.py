"""Who counts as surprised, in either edition."""

from runner.dice.arrays import Bools
from runner.engine.batch.who import Who
from runner.engine.state import Battle
from runner.scenario.model import Unit


def is_surprised(unit: Unit) -> bool:
    return unit.surprised


def still_surprised(battle: Battle, who: Who) -> Bools:
    """Until its first turn, whether or not it loses that turn."""
    if battle.plan.rules.surprise_costs_a_turn or battle.round > 1:
        return battle.arrivals.surprised[who]
    waiting: Bools = battle.plan.trait(is_surprised)[who] & (battle.initiative.turn[who] > battle.turn(who))
    return waiting
