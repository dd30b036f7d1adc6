"""Regeneration, and the death saves of heroes who are down."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.dice.keyed import die
from runner.engine import casualties, journal
from runner.engine.battle import Battle
from runner.engine.result import Fate
from runner.engine.who import Who

_DEATH_SAVE_DC = 10
_DECIDED = 3


def scorch(battle: Battle, target: Who, types: Ints, killed: Ints, wounds: Ints) -> None:
    """Call before the damage is applied: it may be of a type that stops regeneration."""
    hurt = (killed > 0) | (wounds > battle.wounds[target.cell])
    battle.scorched[target.cell] |= hurt & (types & battle.units.stopped_by[target.unit] != 0)


def regenerate(battle: Battle, who: Who) -> None:
    if not battle.has.regeneration or (some := among(battle.units.regenerates[who.unit])) is None:
        return
    who = who[some]
    stopped = battle.scorched[who.cell]
    battle.scorched[who.cell] = False
    wounded = battle.wounds[who.cell] > 0
    who, stopped = who[wounded], stopped[wounded]
    healed = casualties.mend(battle, who, battle.units.regenerates[who.unit] * ~stopped)
    journal.note(battle, "regenerate", who, healed=healed, wounds=battle.wounds[who.cell], stopped=stopped)


def death_saves(battle: Battle, who: Who) -> None:
    if not battle.has.death_saves or (some := among(battle.fate[who.cell] == Fate.DOWN)) is None:
        return
    who = who[some]
    who = who[battle.death_saves[0, who.cell] < _DECIDED]
    roll = die(battle.luck(who, "death save"), 20) + 1
    successes = battle.death_saves[0, who.cell] + (roll >= _DEATH_SAVE_DC)
    failures = np.minimum(battle.death_saves[1, who.cell] + (roll < _DEATH_SAVE_DC) + (roll == 1), _DECIDED)
    battle.death_saves[:, who.cell] = successes, failures
    battle.busy[who.row] = True
    up, dead = roll == 20, failures == _DECIDED
    if battle.log is not None:
        state = np.select([up, dead, successes == _DECIDED], ["up", "dead", "stable"], "dying")
        journal.note(battle, "death_save", who, d20=roll, successes=successes, failures=failures, state=state)
    raise_up(battle, who[up], 1)
    casualties.leave(battle, who[dead], Fate.DESTROYED, cause="death_saves")


def raise_up(battle: Battle, who: Who, hit_points: Ints) -> None:
    casualties.stand(battle, who, 1, np.maximum(battle.units.hp[who.unit] - hit_points, 0))


def heal(battle: Battle, who: Who, amount: Ints) -> Ints:
    """Take hit points off the wounds, raising whoever is down. Returns how many were needed."""
    down = battle.fate[who.cell] == Fate.DOWN
    raised = down & (amount > 0)
    raise_up(battle, who[raised], 0)
    return casualties.mend(battle, who, amount)
