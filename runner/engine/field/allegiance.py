"""Who still belongs to a side, once events have changed teams."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of
from runner.engine.state import Battle


def turncoats(battle: Battle, battles: Ints) -> Bools:
    """A grid of those who have left their side for another team. A side that goes over whole has none."""
    units = battle.units
    if not battle.plan.events.change_teams:
        return np.zeros((len(units), len(battles)), np.bool)
    team = battle.figures.team[battle.everyone(battles)]
    turned: Bools = team != battle.plan.figures.first["team"][:, None]
    for side in range(len(battle.plan.scenario.sides)):
        if troops := [unit for unit in units.creatures_of(side) if units.count[unit]]:
            whole = turned[troops[0]] & ~any_of(team[troops] != team[troops[0]])
            turned[units.side.values == side] &= ~whole
    return turned


def meant(battle: Battle, named: Ints, battles: Ints) -> Bools:
    """A grid of the named units: where a whole side is named, its turncoats are not meant."""
    left_out: Bools = turncoats(battle, battles)[named] & battle.units.in_whole_side(named)[:, None]
    return ~left_out
