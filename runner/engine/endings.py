"""How a battle ends, and who has won."""

from collections.abc import Sequence

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.engine import casualties
from runner.engine.battle import GOING_ON, Battle
from runner.engine.result import DRAW, Ending, Fate


def end(battle: Battle, rows: Ints, winner: Ints | int, ending: Ints | int) -> None:
    if rows.size:
        battle.winner[rows], battle.ending[rows], battle.rounds[rows] = winner, ending, battle.round
        battle.rows = battle.rows[(battle.ending[battle.rows] == GOING_ON).nonzero()]


def last_team_standing(battle: Battle, rows: Ints) -> None:
    _give_up_lost_holds(battle, rows[battle.ending[rows] == GOING_ON])
    everyone = battle.everyone(rows)
    team = battle.stat["team"][everyone]
    fighting = (everyone.of(battle.present) | everyone.of(battle.due)) & ~battle.units.structure[:, None]
    last = (fighting * (team + 1)).max(axis=0) - 1  # DRAW where nobody is left
    over = ~(fighting & (team != last)).any(axis=0) & (battle.ending[rows] == GOING_ON)
    if (some := among(over)) is not None:
        rows, winner = rows[some], last[some]
        end(
            battle,
            rows,
            winner,
            np.where(winner == DRAW, Ending.MUTUAL, _how_they_lost(battle, rows, winner)),
        )


def _how_they_lost(battle: Battle, rows: Ints, winner: Ints) -> Ints:
    """By how the last of the losers left; but an army that mostly got away was not destroyed."""
    if not (battle.has.morale or battle.has.retreat or battle.plan.scenario.events):
        return Ending.DESTROYED
    everyone = battle.everyone(rows)
    losers = ~battle.units.structure[:, None] & (battle.stat["team"][everyone] != winner)
    fate, last = everyone.of(battle.fate), losers & (everyone.of(battle.left_at) == battle.moment)
    health = losers * battle.units.health[:, None]
    routed, retreated = ((health * (fate == each)).sum(axis=0) for each in (Fate.ROUTED, Fate.RETREATED))
    got_away = 2 * (routed + retreated) > (health * (fate != Fate.ABSENT)).sum(axis=0)
    cases = {
        Ending.RETREATED: (last & ((fate == Fate.RETREATED) | (fate == Fate.ABSENT))).any(axis=0),
        Ending.ROUTED: (last & (fate == Fate.ROUTED)).any(axis=0),
        Ending.EVENT: ~last.any(axis=0)
        & battle.happened.take(rows, axis=1).any(axis=0),  # they changed sides
    }
    otherwise = np.where(
        got_away, np.where(routed >= retreated, Ending.ROUTED, Ending.RETREATED), Ending.DESTROYED
    )
    return np.select(list(cases.values()), list(cases), otherwise)


def close_round(battle: Battle) -> None:
    _held(battle)
    scenario = battle.plan.scenario
    to_come = [event.round for event in scenario.events] + [side.hold_until for side in scenario.sides]
    quiet = battle.rows[~battle.busy[battle.rows]]
    if quiet.size and not any(round_ and round_ > battle.round for round_ in to_come):
        end(battle, quiet[~battle.everyone(quiet).of(battle.due).any(axis=0)], DRAW, Ending.STALEMATE)
    battle.busy.fill(False)
    if battle.round == scenario.rules.max_rounds:
        end(battle, battle.rows, DRAW, Ending.ROUND_LIMIT)


def _held(battle: Battle) -> None:
    sides = battle.plan.scenario.sides
    if not (holding := [number for number, side in enumerate(sides) if side.hold_until == battle.round]):
        return
    everyone = battle.everyone(battle.rows)
    team = battle.stat["team"][everyone]
    holders = everyone.of(battle.present) & np.any([_loyal(battle, side, team) for side in holding], axis=0)
    winner = (holders * (team + 1)).max(axis=0) - 1
    both = (holders & (team != winner)).any(axis=0)  # two enemies have each held out
    held = winner != DRAW
    winner, ending = np.where(both, DRAW, winner), np.where(both, Ending.STALEMATE, Ending.HELD)
    end(battle, battle.rows[held], winner[held], ending[held])
    # Those who were to hold and have not even come have lost.
    _give_up_lost_holds(battle, battle.rows, now_or_never=holding)
    last_team_standing(battle, battle.rows)


def _give_up_lost_holds(battle: Battle, rows: Ints, now_or_never: Sequence[int] = ()) -> None:
    """Once those who had to hold have nobody there, relief comes too late."""
    for number, side in enumerate(battle.plan.scenario.sides):
        if not side.hold_until:
            continue
        everyone = battle.everyone(rows)
        team = battle.stat["team"][everyone]
        allied = team == battle.plan.teams.index(side.team)
        was_there = (_loyal(battle, number, team) & (everyone.of(battle.fate) != Fate.ABSENT)).any(axis=0)
        was_there |= number in now_or_never
        is_there = (allied & ~battle.units.structure[:, None] & everyone.of(battle.present)).any(axis=0)
        units, places = (allied & everyone.of(battle.due) & was_there & ~is_there).nonzero()
        for unit in np.unique(units):
            casualties.call_off(battle, battle.who(unit, rows[places[units == unit]]), "too_late")


def _loyal(battle: Battle, side: int, team: Ints) -> Bools:
    """The side's creatures that are still in its team."""
    own = (battle.units.side == side) & ~battle.units.structure
    return own[:, None] & (team == battle.plan.teams.index(battle.plan.scenario.sides[side].team))
