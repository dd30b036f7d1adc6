"""How many attacks creatures make under a boon with `attacks`, or while they are `slowed`."""

import numpy as np

from runner.dice.arrays import Bools, Ints, columns
from runner.engine.batch.who import Who
from runner.engine.creatures import boons
from runner.engine.field import able
from runner.engine.state import Battle
from runner.rules.conditions import Effect
from runner.scenario.model import Cost
from runner.scenario.model.boon import WAYS


def attacks(battle: Battle, who: Who, option: Ints, each: Ints, creatures: Ints) -> tuple[Ints, Ints]:
    """By step: those of each of most of the creatures, and those of all of them."""
    options, table, standing = battle.plan.options, battle.plan.boons, battle.troops.standing[who]
    strike, total = columns(options.step_strike[: len(each)], option), each * creatures
    blows = battle.plan.strikes.rolls_to_hit[strike] & (each > 0)
    with_its_action = np.array(battle.plan.menus.cost)[options.menu[option]] == Cost.ACTION
    # An attack with an extra is a step of its own, and the next step has the rest of that action.
    begins = blows.copy()
    begins[1:] &= (strike[1:] != strike[:-1]) | (columns(options.step_extras[: len(each)], option)[:-1] == 0)
    holders = boons.holders(battle, who)
    for number, boon, has in boons.each(battle, boons.held(battle, who, 0)):
        if boon.attacks:
            steps = begins & table.affects[number][strike] & has
            steps = steps if set(boon.only) - set(WAYS) else _first(steps) & with_its_action
            total = np.maximum(total + boon.attacks * steps * (creatures * holders[number] // standing), 0)
    if (slowed := able.under(battle, who, Effect.SLOWED)) is not None:
        slowed = (2 * creatures * slowed + standing) // (2 * standing) * with_its_action
        unhindered = total * (creatures - slowed) // np.maximum(creatures, 1)
        total = np.where(blows, unhindered + slowed * _first(blows), total)
    return np.maximum(-(-total // np.maximum(creatures, 1)), each > 0), total


def _first(steps: Bools) -> Bools:
    first: Bools = steps & (steps.cumsum(axis=0) == 1)
    return first
