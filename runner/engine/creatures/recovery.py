"""Getting hit points back: healing, and the death saves of heroes who are down."""

from typing import Literal

import numpy as np

from runner.dice.arrays import Ints, Numbers, divide_up, indices_where
from runner.dice.keyed import die
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, wounds
from runner.engine.log import entries
from runner.engine.log.boons import Drain, Feed
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.bands import Bands, joined

_DEATH_SAVE_DC = 10
_DECIDED = 3  # successes or failures


def heal(battle: Battle, who: Who, amount: Ints, dose: Numbers = 1) -> Ints:
    """Take hit points off the wounds, raising whoever is down. Returns how many were needed.

    The amount comes in doses. Each goes to one creature, the most wounded first, and any excess is lost.
    """
    down = battle.troops.fate[who] == Fate.DOWN
    if (lost := wounds.beyond_healing(battle, who)) is not None:
        most = np.maximum(np.where(down, battle.units.hp[who], battle.troops.wounds[who]) - lost, 0)
        amount, dose = (np.where(lost > 0, np.minimum(each, most), each) for each in (amount, dose))
    _rise(battle, who.where(down & (amount > 0)), hit_points=0)
    before, dose = battle.troops.wounds[who], np.maximum(dose, 1)
    after: Ints | Bands = np.maximum(before - amount, 0)
    if wounds.spread(battle, who) is not None:
        after = wounds.bands(battle, who).after_healing(amount // dose, dose)
    casualties.set_strength(battle, who, battle.troops.standing[who], after)
    return before - battle.troops.wounds[who]


def feed(battle: Battle, who: Who, amount: Ints, absorbed: bool = False) -> None:
    if (some := indices_where((amount > 0) & battle.troops.present[who])) is None:
        return
    healed = heal(battle, who[some], amount[some])
    if (unit := battle.logged(who)) and healed:
        left, spread = battle.troops.wounds[who].item(), wounds.listed(battle, who)
        battle.write(Feed(unit=unit, healed=healed.item(), absorbed=absorbed, wounds=left, spread=spread))


def drain(battle: Battle, who: Who, amount: Ints, killed: Ints) -> None:
    """After damage has landed. In a group it fell on the most wounded, whose losses die with them."""
    drained, hp, down = battle.recovery.drained, battle.units.hp[who], battle.troops.fate[who] == Fate.DOWN
    kept = drained[who] * ((killed == 0) | battle.units.lone[who])
    drained[who] = total = np.minimum(kept + amount, np.where(down, hp, battle.troops.wounds[who]))
    spent = down & (total >= hp)
    if (unit := battle.logged(who)) and total > kept:
        battle.write(Drain(unit=unit, drained=(total - kept).item(), died=bool(spent)))
    casualties.leave(battle, who.where(spent), Fate.DESTROYED)


def keep_to_maximum(battle: Battle, who: Who) -> None:
    """Nobody has more hit points than the maximum that an event has given it."""
    if who := who.having(battle.recovery.less_hp).having(battle.troops.present):
        bands = wounds.bands(battle, who)
        after = joined(Bands(bands.creatures, np.maximum(bands.wounds, battle.recovery.less_hp[who])))
        casualties.set_strength(battle, who, battle.troops.standing[who], after)


def doses_needed(battle: Battle, who: Who, dose: Ints) -> Ints:
    """To make a unit whole, or one creature of a unit that is down."""
    dose, down = np.maximum(dose, 1), battle.troops.fate[who] == Fate.DOWN
    needed = divide_up(battle.troops.wounds[who] + battle.units.hp[who] * down, dose)
    if (spread := wounds.spread(battle, who)) is None:
        return needed
    return np.where(spread, wounds.bands(battle, who).doses_needed(dose), needed)


def make_death_saves(battle: Battle, who: Who) -> None:
    saves = battle.recovery
    heroes = who.having(battle.plan.trait(casualties.death_saves))
    if not heroes or not (
        dying := heroes.where(
            (battle.troops.fate[heroes] == Fate.DOWN) & (saves.successes[heroes] < _DECIDED)
        )
    ):
        return
    roll = die(battle.random_bits(dying, "death save"), 20) + 1
    successes = saves.successes[dying] + (roll >= _DEATH_SAVE_DC)
    failures = np.minimum(saves.failures[dying] + (roll < _DEATH_SAVE_DC) + (roll == 1), _DECIDED)
    saves.successes[dying], saves.failures[dying] = successes, failures
    battle.course.made_progress[dying.battles] = True
    up, dead = roll == 20, failures == _DECIDED
    if unit := battle.logged(dying):
        state: Literal["up", "dead", "stable", "dying"] = (
            "up" if up else "dead" if dead else "stable" if successes == _DECIDED else "dying"
        )
        battle.write(
            entries.DeathSave(
                unit=unit, d20=roll.item(), successes=successes.item(), failures=failures.item(), state=state
            )
        )
    _rise(battle, dying.where(up), hit_points=1)
    casualties.leave(battle, dying.where(dead), Fate.DESTROYED, "death_saves")


def _rise(battle: Battle, who: Who, hit_points: int) -> None:
    if who:
        casualties.enter(battle, who, 1, battle.units.hp[who] - hit_points)
        regenerating = who.having(battle.recovery.felled)
        battle.recovery.felled[regenerating] -= 1
        battle.recovery.lying[regenerating] -= 1
