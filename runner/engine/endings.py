"""How a battle ends, and who has won."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.engine import casualties
from runner.engine.battle import GOING_ON, Battle
from runner.engine.result import DRAW, Ending, Fate

_FATES = len(Fate)
# By the fate of the last loser to leave. If none left, they changed sides or never came.
_BY_LAST_FATE = np.array(
    [Ending.EVENT, Ending.EVENT, Ending.DESTROYED, Ending.DESTROYED, Ending.ROUTED, Ending.RETREATED]
)


def end(battle: Battle, rows: Ints, winner: Ints | int, ending: Ints | int) -> None:
    battle.winner[rows], battle.ending[rows], battle.rounds[rows] = winner, ending, battle.round
    battle.rows = battle.rows[battle.ending[battle.rows] == GOING_ON]


def last_team_standing(battle: Battle) -> None:
    rows = battle.rows[battle.shaken[battle.rows]]
    if not rows.size:
        return
    _give_up_lost_holds(battle, rows)
    battle.shaken[rows] = False
    everyone, creatures = battle.everyone(rows), ~battle.units.structure[:, None]
    team = battle.stat["team"][everyone]
    fighting = (everyone.of(battle.present) | everyone.of(battle.due)) & creatures
    last = (fighting * (team + 1)).max(axis=0) - 1  # DRAW where nobody is left
    if (some := among(~(fighting & (team != last)).any(axis=0))) is None:
        return
    everyone, winner = battle.everyone(rows[some]), last[some]
    losers = creatures & (battle.stat["team"][everyone] != winner)
    left_at = everyone.of(battle.left_at)
    ending = _BY_LAST_FATE[((left_at * _FATES + everyone.of(battle.fate)) * losers).max(axis=0) % _FATES]
    if battle.plan.scenario.events:
        ending[(left_at * losers).max(axis=0) < battle.moment] = Ending.EVENT
    else:
        ending[ending == Ending.EVENT] = Ending.DESTROYED
    end(battle, everyone.row, winner, np.where(winner == DRAW, Ending.MUTUAL, ending))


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


def _give_up_lost_holds(battle: Battle, rows: Ints) -> None:
    """Once those who had to hold have nobody there, relief comes too late."""
    for number, side in enumerate(battle.plan.scenario.sides):
        if not side.hold_until:
            continue
        everyone = battle.everyone(rows)
        team = battle.stat["team"][everyone]
        allied = team == battle.plan.teams.index(side.team)
        was_there = (_loyal(battle, number, team) & (everyone.of(battle.fate) != Fate.ABSENT)).any(axis=0)
        is_there = (allied & ~battle.units.structure[:, None] & everyone.of(battle.present)).any(axis=0)
        units, places = (allied & everyone.of(battle.due) & was_there & ~is_there).nonzero()
        casualties.call_off(battle, battle.who(units, rows[places]))


def _loyal(battle: Battle, side: int, team: Ints) -> Bools:
    """The side's creatures that are still in its team."""
    own = (battle.units.side == side) & ~battle.units.structure
    return own[:, None] & (team == battle.plan.teams.index(battle.plan.scenario.sides[side].team))
