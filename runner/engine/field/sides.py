"""Who is an ally and who an enemy, as grids. Only the `_present` ones leave out those off the field."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, columns, looked_up
from runner.engine.batch.who import Who
from runner.engine.state import Battle


def allies(battle: Battle, who: Who) -> Bools:
    """In its place. The unit itself is one of them."""
    return only_here(battle, who, in_team(battle, who.battles, battle.figures.team[who]))


def enemies(battle: Battle, who: Who) -> Bools:
    """In its place."""
    return only_here(battle, who, enemies_anywhere(battle, who))


def enemies_anywhere(battle: Battle, who: Who) -> Bools:
    others: Bools = battle.figures.team[battle.everyone(who.battles)] != battle.figures.team[who]
    return others


def named_by(battle: Battle, who: Who) -> Bools:
    """Those whom its `target` names."""
    return columns(battle.plan.figures.named, battle.figures.policy[who])


def only_here(battle: Battle, who: Who, units: Bools) -> Bools:
    """Those of a grid that are in the unit's place, or on their way into it."""
    place = battle.figures.place
    return units & (place[battle.everyone(who.battles)] == place[who]) if place.used else units


def beside_any(battle: Battle, battles: Ints, units: Bools) -> Bools:
    """Those in whose place there is any of a grid of units."""
    if not battle.figures.place.used:
        return any_of(units)
    cells = _by_place_and_battle(battle.figures.place[battle.everyone(battles)])
    occupied = np.zeros(len(battle.plan.places) * len(battles), np.bool)
    occupied[cells[units]] = True
    return looked_up(occupied, cells)


def in_team(battle: Battle, battles: Ints, team: Numbers) -> Bools:
    """Wherever they are."""
    members: Bools = battle.figures.team[battle.everyone(battles)] == team
    return members


def creatures_present(battle: Battle, battles: Ints) -> Bools:
    """Those on the field, without structures."""
    everyone = battle.everyone(battles)
    return battle.troops.present[everyone] & ~battle.units.structure[everyone]


def enemies_present(battle: Battle, who: Who) -> Bools:
    """Those on the field in its place, with structures."""
    return enemies(battle, who) & battle.troops.present[battle.everyone(who.battles)]


def teams_by(battle: Battle, battles: Ints, units: Bools, group: Ints) -> tuple[Ints, Ints]:
    """By place and battle: the lowest and highest team of the units in each `group`; −1 is none."""
    team, size = battle.figures.team[battle.everyone(battles)][units], len(battle.plan.places) * len(battles)
    cells = _by_place_and_battle(group)[units]
    lowest, highest = np.full(size, len(battle.plan.teams), team.dtype), np.full(size, -1, team.dtype)
    np.minimum.at(lowest, cells, team)
    np.maximum.at(highest, cells, team)
    return lowest.reshape(len(battle.plan.places), -1), highest.reshape(len(battle.plan.places), -1)


def _by_place_and_battle(place: Ints) -> Ints:
    """For a grid of places, where each lies in a flat table of them."""
    battles = place.shape[1]
    return place * np.int64(battles) + np.arange(battles)
