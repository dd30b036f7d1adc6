"""How a battle ends, and who has won."""

from collections.abc import Sequence

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, indices_where, max_of, sum_of
from runner.engine.creatures import casualties, morale
from runner.engine.events import arrivals
from runner.engine.field import allegiance, sides
from runner.engine.result import DRAW, Ending, Fate
from runner.engine.state import Battle
from runner.engine.state.fields import GOING_ON

_GIVING_UP = {
    Fate.ROUTED: Ending.ROUTED,
    Fate.RETREATED: Ending.RETREATED,
    Fate.SURRENDERED: Ending.SURRENDERED,
}


def end(battle: Battle, battles: Ints, winner: Numbers, ending: Numbers) -> None:
    if battles.size:
        course = battle.course
        course.winner[battles], course.ending[battles], course.rounds[battles] = winner, ending, battle.round
        battle.going_on = battle.going_on[(course.ending[battle.going_on] == GOING_ON).nonzero()]


def last_team_standing(battle: Battle, battles: Ints) -> None:
    if battle.plan.places.used:
        _objectives(battle, battles)
    battles = battles[battle.course.ending[battles] == GOING_ON]
    _give_up_lost_holds(battle, battles)
    winner, contested = _one_team(battle, battles, _in_the_fight(battle, battles))
    if (over := indices_where(~contested)) is not None:
        battles, winner = battles[over], winner[over]
        end(
            battle,
            battles,
            winner,
            np.where(winner == DRAW, Ending.MUTUAL, _how_they_lost(battle, battles, winner)),
        )


def _objectives(battle: Battle, battles: Ints) -> None:
    """A side wins by taking what it must take, or what another must hold."""
    for number, side in enumerate(battle.plan.scenario.sides):
        for name, by_itself in ((side.must_take, True), (side.must_hold, False)):
            if name and (own := battle.units.creatures_of(number)).size:
                battles, place = (
                    battles[battle.course.ending[battles] == GOING_ON],
                    battle.plan.places.number(name),
                )
                holder, team = (
                    battle.marches.holder.values[place][battles],
                    battle.figures.team[battle.who(own[0], battles)],
                )
                won = (battle.marches.taken_in.values[place][battles] > 0) & ((holder == team) == by_itself)
                end(battle, battles[won], holder[won], Ending.TAKEN)


def cut_off(battle: Battle, battles: Ints) -> Bools | None:
    """A grid of those with no enemy left in the places joined to theirs. None if all are joined."""
    places = battle.plan.places
    if not places.region.any():
        return None
    region = places.region[battle.figures.place[battle.everyone(battles)]]
    lowest, highest = sides.teams_by(battle, battles, _in_the_fight(battle, battles), region)
    return np.take_along_axis(lowest >= highest, region, axis=0)


def contested(battle: Battle, battles: Ints) -> Bools:
    """Whether more than one team is still in the fight."""
    return _one_team(battle, battles, _in_the_fight(battle, battles))[1]


def undecided(battle: Battle) -> Ints:
    """The battles going on, less those that are won unless an event of the last blow says otherwise."""
    going_on = battle.going_on
    keep = ~battle.course.roster_changed[going_on]
    if (changed := indices_where(~keep)) is not None:
        keep[changed] = contested(battle, going_on[changed])
    return going_on[keep]


def _in_the_fight(battle: Battle, battles: Ints) -> Bools:
    everyone = battle.everyone(battles)
    return _there(battle, battles) | (battle.arrivals.due[everyone] & ~battle.units.structure[everyone])


def _there(battle: Battle, battles: Ints) -> Bools:
    """A grid of the creatures who are on the field, or shut in behind a gate on it."""
    there = sides.creatures_present(battle, battles)
    return there | arrivals.garrisons(battle, battles) if battle.plan.events.garrisons else there


def _one_team(battle: Battle, battles: Ints, units: Bools) -> tuple[Ints, Bools]:
    """A team that has some of a grid of units (DRAW if there are none), and whether another has some too."""
    team = max_of(units * (battle.figures.team[battle.everyone(battles)] + 1)) - 1
    return team, any_of(units & ~sides.in_team(battle, battles, team))


def _how_they_lost(battle: Battle, battles: Ints, winner: Ints) -> Numbers:
    """By how the last of the losers left; but an army that mostly got away was not destroyed."""
    figures = battle.figures
    if not (battle.plan.scenario.events or figures.morale_dc.used or morale.anyone_gives_up(battle)):
        return Ending.DESTROYED
    everyone = battle.everyone(battles)
    losers = ~battle.units.structure[everyone] & ~sides.in_team(battle, battles, winner)
    fate, last = battle.troops.fate[everyone], losers & (battle.troops.left_at[everyone] == battle.moment)
    health = losers * battle.troops.full_health[everyone]
    ways = np.stack([sum_of(health * (fate == each)) for each in _GIVING_UP])
    got_away = 2 * sum_of(ways) > sum_of(health * (fate != Fate.ABSENT))
    turned = figures.team[everyone] != battle.plan.figures.first["team"][:, None]
    changed_sides = ~any_of(last) & any_of(turned)
    cases = {
        Ending.SURRENDERED: any_of(last & (fate == Fate.SURRENDERED)),
        Ending.RETREATED: any_of(last & ((fate == Fate.RETREATED) | (fate == Fate.ABSENT))),
        Ending.ROUTED: any_of(last & (fate == Fate.ROUTED)),
        Ending.EVENT: changed_sides,
    }
    otherwise = np.where(got_away, np.take(list(_GIVING_UP.values()), ways.argmax(axis=0)), Ending.DESTROYED)
    return np.select(list(cases.values()), list(cases), otherwise)


def close_round(battle: Battle) -> None:
    _held(battle)
    scenario = battle.plan.scenario
    to_come = [event.round for event in scenario.events] + [side.hold_until for side in scenario.sides]
    if not any(round_ and round_ > battle.round for round_ in to_come):
        _divided(battle)
    quiet = battle.going_on[~battle.course.made_progress[battle.going_on]]
    if quiet.size and not any(round_ and round_ > battle.round for round_ in to_come):
        end(battle, quiet[~any_of(battle.arrivals.due[battle.everyone(quiet)])], DRAW, Ending.STALEMATE)
    if battle.round == scenario.rules.max_rounds:
        end(battle, battle.going_on, DRAW, Ending.ROUND_LIMIT)


def _divided(battle: Battle) -> None:
    """Enemies are left, but they can never meet. Those who have a place to take may get there first."""
    battles = battle.going_on
    if battles.size and (apart := cut_off(battle, battles)) is not None:
        busy = battle.course.made_progress[battles] & battle.plan.places.worth_taking
        end(battle, battles[~any_of(~apart) & ~busy], DRAW, Ending.DIVIDED)


def _held(battle: Battle) -> None:
    holding = [n for n, side in enumerate(battle.plan.scenario.sides) if side.hold_until == battle.round]
    if not holding:
        return
    battles = battle.going_on
    loyal = np.any([_loyal(battle, side, battles) for side in holding], axis=0)
    winner, both = _one_team(battle, battles, _there(battle, battles) & loyal)
    held = winner != DRAW
    winner, ending = np.where(both, DRAW, winner), np.where(both, Ending.STALEMATE, Ending.HELD)
    end(battle, battles[held], winner[held], ending[held])
    # Those who were to hold and have not even come have lost.
    _give_up_lost_holds(battle, battle.going_on, now_or_never=holding)
    last_team_standing(battle, battle.going_on)


def _give_up_lost_holds(battle: Battle, battles: Ints, now_or_never: Sequence[int] = ()) -> None:
    """Once those who had to hold have nobody there, relief comes too late."""
    for number, side in enumerate(battle.plan.scenario.sides):
        if not side.hold_until:
            continue
        everyone, loyal = battle.everyone(battles), _loyal(battle, number, battles)
        allied = sides.in_team(battle, battles, _one_team(battle, battles, loyal)[0])
        was_there = any_of(loyal & (battle.troops.fate[everyone] != Fate.ABSENT))
        lost = (was_there | (number in now_or_never)) & ~any_of(allied & _there(battle, battles))
        too_late = allied & lost & arrivals.may_come(battle, everyone)
        for unit in np.flatnonzero(too_late.any(axis=1)).tolist():
            casualties.call_off(battle, battle.who(unit, battles[too_late[unit]]), "too_late")


def _loyal(battle: Battle, side: int, battles: Ints) -> Bools:
    """A grid of the side's creatures that have not left it."""
    everyone = battle.everyone(battles)
    own: Bools = (battle.units.side[everyone] == side) & ~battle.units.structure[everyone]
    return own & ~allegiance.turncoats(battle, battles)
