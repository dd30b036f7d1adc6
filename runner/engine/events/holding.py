"""Who holds each place. It goes to a team that alone has creatures there, if no wall keeps them out."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of
from runner.engine.field import formation, sides
from runner.engine.log import marches as entries
from runner.engine.plan.places import NOBODY
from runner.engine.state import Battle


def update(battle: Battle) -> None:
    battles = battle.going_on[battle.course.roster_changed[battle.going_on]]
    if not battles.size:
        return
    everyone, marches, places = battle.everyone(battles), battle.marches, battle.plan.places
    place, there = (
        battle.figures.place[everyone],
        sides.creatures_present(battle, battles) & ~marches.on_road[everyone],
    )
    if places.is_wall.used:
        got_in = there & (_fly_in(battle, battles) | marches.past_the_wall[everyone])
        walls = (
            places.is_wall[everyone]
            & battle.troops.present[everyone]
            & ~sides.beside_any(battle, battles, got_in)
        )
        there = there | (walls & sides.beside_any(battle, battles, there))
    lowest, highest = sides.teams_by(battle, battles, there, place)
    holder, taken_in = marches.holder.values[:, battles], marches.taken_in.values[:, battles]
    taken = (lowest == highest) & (highest != holder)
    marches.holder.values[:, battles] = np.where(taken, highest, holder)
    marches.taken_in.values[:, battles] = np.where(taken & (taken_in == 0), battle.round, taken_in)
    for number in np.flatnonzero(taken).tolist() if battle.log is not None else ():
        teams, before = battle.plan.teams, holder.item(number)
        loser = None if before == NOBODY else teams[before]
        battle.write(entries.Taken(place=places.names[number], team=teams[highest.item(number)], loser=loser))


def at_the_end(battle: Battle) -> Ints:
    """By place and battle. The winners have the places of a team that has nobody left on the field."""
    holder = battle.marches.holder.values[: len(battle.plan.places.names)]
    if not holder.size:
        return holder
    battles, winner = np.arange(battle.size), battle.course.winner.values
    there = sides.creatures_present(battle, battles)
    for team in range(len(battle.plan.teams)):
        gone = ~any_of(there & sides.in_team(battle, battles, team)) & (winner >= 0)
        holder = np.where((holder == team) & gone, winner, holder)
    return holder


def _fly_in(battle: Battle, battles: Ints) -> Bools:
    """A grid of fliers, less those at a wall that still keeps an army out, unless it decides the battle."""
    everyone, places = battle.everyone(battles), battle.plan.places
    flying, place = battle.figures.flying[everyone], battle.figures.place[everyone]
    if not battle.figures.flying.used:
        return flying
    army = sides.creatures_present(battle, battles) & ~flying & formation.shut_out(battle, everyone)
    decides = (places.objective[everyone] == place + 1) | any_of(places.must_be_held)[place]
    fliers: Bools = flying & (decides | ~sides.beside_any(battle, battles, army))
    return fliers


def has_been_taken(battle: Battle, name: str, battles: Ints, by: str | None = None) -> Bools:
    """Whether it has changed hands, and is now held by that team, or by any but its first holder."""
    place = battle.plan.places.number(name)
    holder, changed = (
        battle.marches.holder.values[place][battles],
        battle.marches.taken_in.values[place][battles] > 0,
    )
    taken: Bools = changed & (
        holder == battle.plan.teams.index(by) if by else holder != battle.plan.places.first_holder[place]
    )
    return taken
