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
_TURN, _CELL, _AFFLICTION, _SHARE, _BORN, _TURNS_LEFT = range(6)
_ENDED = -1  # in place of the turn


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
    rounds, born = table.rounds[affliction], np.full(len(target), battle.round)
    batches = np.stack([battle.turn_of[target.cell], target.cell, affliction, share, born, rounds])
    battle.batches.append(batches.compress((rounds > 0) | (table.dc[affliction] > 0), axis=1))


def wear_off(battle: Battle) -> None:
    """At the end of the victims' turn, their time runs down and they repeat their saves."""
    if not battle.has.conditions or not battle.batches:
        return
    if len(battle.batches) > 1:
        battle.batches[:] = [np.concatenate(battle.batches, axis=1)]
    batches, table = battle.batches[0], battle.plan.strikes.afflictions
    now = (batches[_TURN] == battle.turn).nonzero()[0]
    if not now.size:
        return
    _, cell, affliction, share, born, turns_left = batches.take(now, axis=1)
    who, dc = battle.at(cell), table.dc[affliction]
    battle.busy[who.row[battle.present[cell]]] = True
    batches[_TURNS_LEFT, now] = turns_left - 1
    ended = timed_out = turns_left == 1
    save = None
    if table.dc.any():
        luck = mix(battle.key(who, table.label[affliction]) + numbered(born))
        edge = saves.against_magic(battle, who, table.magical[affliction])
        save = saves.throw(battle, who, table.defence[affliction], dc, luck, edge)
        ended = timed_out | ((dc > 0) & ~save.failed)
    if battle.log is not None:
        _note(battle, batches[:, now], timed_out, ended, save)
    np.subtract.at(battle.afflicted, (table.condition[affliction[ended]], cell[ended]), share[ended])
    battle.is_afflicted[cell[ended]] = battle.afflicted.take(cell[ended], axis=1).any(axis=0)
    batches[_TURN, now[ended]] = _ENDED


def forget_ended(battle: Battle) -> None:
    for place, batches in enumerate(battle.batches):
        going_on = battle.ending[batches[_CELL] % battle.size] == GOING_ON
        battle.batches[place] = batches.compress(going_on & (batches[_TURN] != _ENDED), axis=1)


def _note(battle: Battle, batches: Ints, timed_out: Bools, ended: Bools, save: saves.Save | None) -> None:
    table, who = battle.plan.strikes.afflictions, battle.at(batches[_CELL, :1])
    standing, shares = battle.standing[who.cell], battle.afflicted[:, who.cell]
    rolled = (table.dc[batches[_AFFLICTION]] > 0) & ~timed_out
    # Cases of one affliction from one round share their dice, and make one line.
    alike: dict[tuple[int, ...], list[int]] = {}
    for place in (rolled | ended).nonzero()[0]:
        alike.setdefault(tuple(batches[[_AFFLICTION, _BORN, _TURNS_LEFT], place]), []).append(place)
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
