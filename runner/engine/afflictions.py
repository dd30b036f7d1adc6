"""Conditions beginning and ending. Each *batch* of cases ends at its own time."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.dice.keyed import mix, numbered
from runner.engine import conditions, journal, saves
from runner.engine.battle import GOING_ON, Battle
from runner.engine.result import Entry
from runner.engine.volley import Volley
from runner.engine.who import Who

# `battle.batches` holds arrays with these rows, and one column for each batch.
_TURN, _CELL, _AFFLICTION, _SHARE, _BORN, _LAST_ROUND = range(6)


def susceptible(battle: Battle, target: Who, strike: Ints) -> Bools:
    """Whether the strike has a condition that the target can suffer."""
    return battle.plan.matchups.susceptible[strike, target.unit]


def cases_needed(battle: Battle, volley: Volley) -> Ints | None:
    """For a strike that only imposes a condition, how many are left to get it; 0 for any other strike."""
    strikes = battle.plan.strikes
    if not battle.plan.only_afflicting or not (harmless := strikes.harmless[volley.strike]).any():
        return None
    condition = strikes.afflictions.condition[strikes.afflictions.of_strike[volley.strike]]
    standing = battle.standing[volley.target.cell]
    have_it = conditions.creatures_in(battle.afflicted[condition, volley.target.cell], standing)
    return np.clip(standing - have_it, 1, volley.within) * harmless


def working(battle: Battle, target: Who, strike: Ints, afflicted: Ints) -> Entry:
    if not susceptible(battle, target, strike):
        return {}
    return journal.entry(
        condition=battle.plan.strikes.all[strike.item()].imposes.condition, afflicted=afflicted
    )


def impose(battle: Battle, target: Who, affliction: Ints, creatures: Ints) -> None:
    """`creatures` is no more than are standing."""
    if (some := among(creatures > 0)) is None:
        return
    table = battle.plan.strikes.afflictions
    target, affliction = target[some], affliction[some]
    share = conditions.share_of(creatures[some], battle.standing[target.cell])
    battle.afflicted[table.condition[affliction], target.cell] += share
    battle.is_afflicted[target.cell] = True
    turn, rounds, saves_end = battle.turn_of[target.cell], table.rounds[affliction], table.dc[affliction] > 0
    next_turn = battle.round + (turn <= battle.turn)
    last = (next_turn + rounds - 1) * (rounds > 0)
    battle.afflicted_until[target.cell] = np.maximum(battle.afflicted_until[target.cell], last * ~saves_end)
    batches = np.stack([turn, target.cell, affliction, share, np.full(len(target), battle.round), last])
    due = np.where(saves_end, next_turn, last)
    for round_ in np.unique(due[due > 0]).tolist():
        battle.batches[round_].append(batches.compress(due == round_, axis=1))


def wear_off(battle: Battle) -> None:
    """At the end of the victims' turn, their time runs out or they repeat their saves."""
    if not battle.has.conditions or not (due := battle.batches[battle.round]):
        return
    due[:] = [np.concatenate(due, axis=1) if len(due) > 1 else due[0]]
    batches, table = due[0].compress(due[0][_TURN] == battle.turn, axis=1), battle.plan.strikes.afflictions
    if not batches.size:
        return
    _, cell, affliction, share, born, last = batches
    who, dc = battle.at(cell), table.dc[affliction]
    battle.busy[who.row[battle.present[cell]]] = True
    ended = timed_out = last == battle.round
    save = None
    if dc.any():
        luck = mix(battle.key(who, table.label[affliction]) + numbered(born))
        edge = saves.against_magic(battle, who, table.magical[affliction])
        save = saves.throw(battle, who, table.defence[affliction], dc, luck, edge)
        ended = timed_out | ((dc > 0) & ~save.failed)
        battle.batches[battle.round + 1].append(
            batches.compress(~ended & (battle.ending[who.row] == GOING_ON), axis=1)
        )
    if battle.log is not None:
        _note(battle, batches, timed_out, ended, save)
    np.subtract.at(battle.afflicted, (table.condition[affliction[ended]], cell[ended]), share[ended])
    battle.is_afflicted[cell[ended]] = battle.afflicted.take(cell[ended], axis=1).any(axis=0)


def close_round(battle: Battle) -> None:
    """A battle is no stalemate while a condition has yet to run out."""
    if battle.has.conditions:
        battle.batches.pop(battle.round, None)
        quiet = battle.everyone(battle.rows[~battle.busy[battle.rows]])
        waiting = (quiet.of(battle.afflicted_until) >= battle.round) & quiet.of(battle.present)
        battle.busy[quiet.row] = waiting.any(axis=0)


def _note(battle: Battle, batches: Ints, timed_out: Bools, ended: Bools, save: saves.Save | None) -> None:
    table, who = battle.plan.strikes.afflictions, battle.at(batches[_CELL, :1])
    standing, shares = battle.standing[who.cell], battle.afflicted[:, who.cell]
    rolled = (table.dc[batches[_AFFLICTION]] > 0) & ~timed_out
    # Cases of one affliction from one round share their dice, and make one line.
    alike: dict[tuple[int, ...], list[int]] = {}
    for place in (rolled | ended).nonzero()[0]:
        alike.setdefault(tuple(batches[[_AFFLICTION, _BORN, _LAST_ROUND], place]), []).append(place)
    for (affliction, *_), places in alike.items():
        first, share, condition = places[0], batches[_SHARE, places].sum(), table.condition[affliction]
        creatures = conditions.creatures_in(share, standing)
        if ended[first]:
            # Those who have the condition from another batch too are no better off.
            before = conditions.creatures_in(shares[condition], standing)
            shares[condition] -= share
            creatures = before - conditions.creatures_in(shares[condition], standing)
        entry = journal.entry(condition=table.conditions[condition], creatures=creatures)
        if save and rolled[first]:
            own = saves.Save._make(values[first] for values in save)
            entry |= saves.working(own, table.defence[affliction], table.dc[affliction])
        if creatures:
            journal.note(battle, "recover", who, **entry, recovered=ended[first])
