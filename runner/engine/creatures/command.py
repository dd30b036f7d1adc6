"""Commanders: they steady those whom they lead, rally them, and shake them by falling."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, saves
from runner.engine.field import able, reach
from runner.engine.log import entries
from runner.engine.plan.defences import WIS
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.fields import GOING_ON

_ANYWHERE = 2**30  # feet


class Nerve(NamedTuple):
    """A morale save."""

    save: saves.Save
    commander: str | None  # for the log
    leadership: int


def _at_hand(battle: Battle, who: Who) -> Bools:
    """By commander and battle: whether it leads the unit, is with it, and can act."""
    table = battle.plan.command
    commanders = battle.each_of(table.commanders, who.battles)
    found: Bools = table.leads[:, who.unit] & (able.to_act(battle, commanders) > 0)
    found &= reach.allies_within(battle, who, _ANYWHERE, commanders)
    return found


def throw(battle: Battle, who: Who, purpose: str) -> Nerve:
    """A Wisdom save against its morale DC, with the `leadership` of the best commander at hand."""
    table, dc, bits = battle.plan.command, battle.figures.morale_dc[who], battle.random_bits(who, purpose)
    if not table.commanders.size:
        return Nerve(saves.throw(battle, who, WIS, dc, bits), None, 0)
    at_hand = _at_hand(battle, who)
    best = np.where(at_hand, table.leadership[:, None], np.iinfo(np.int64).min).argmax(axis=0)
    led = any_of(at_hand)
    bonus = table.leadership[best] * led
    save = saves.throw(battle, who, WIS, dc - bonus, bits)
    save.bonus, save.dc = save.bonus + bonus, dc
    return Nerve(save, battle.units.all[table.commanders[best[0]]].name if led[0] else None, bonus.item(0))


def _those_led(battle: Battle, commander: Who) -> Bools:
    """A grid of those whom it leads in its place, whether or not they are on the field."""
    table = battle.plan.command
    leads: Bools = table.leads[table.commanders.searchsorted(commander.unit)].T
    return leads & reach.allies_within(battle, commander, _ANYWHERE)


def rally(battle: Battle, who: Who) -> None:
    """On its turn, those who have just broken save again. A unit is rallied only once in a battle."""
    spirits, troops = battle.spirits, battle.troops
    if not (spirits.may_rally.used and (who := who.having(battle.plan.command.commands))):
        return
    everyone = battle.everyone(who.battles)
    running = spirits.may_rally[everyone] & (troops.fate[everyone] == Fate.ROUTED)
    running &= (troops.left_in[everyone] >= battle.round - 1) & _those_led(battle, who)
    for number in np.flatnonzero(running.any(axis=1)).tolist():
        routed = battle.who(number, who.battles[running[number]])
        spirits.may_rally[routed] = False
        save, commander, leadership = throw(battle, routed, "rally")
        if unit := battle.logged(routed):
            battle.write(
                entries.Rally(
                    unit=unit,
                    creatures=troops.fled[routed].item(),
                    throw=save.working(with_ability=False),
                    commander=commander,
                    leadership=leadership,
                    rallied=not save.failed,
                )
            )
        rallied = routed.where(~save.failed)
        spirits.has_rallied[rallied] = True
        casualties.come_back(battle, rallied)


def shake(battle: Battle, battles: Ints) -> None:
    """Those left with no commander, by one that has just fallen, fled or surrendered."""
    table, troops = battle.plan.command, battle.troops
    if not table.commands.used:
        return
    commanders = battle.each_of(table.commanders, battles)
    gone = (troops.left_at[commanders] == battle.moment) & ~troops.left_with_side[commanders]
    gone &= battle.course.ending[battles] == GOING_ON
    gone &= ~np.isin(troops.fate[commanders], (Fate.STANDING, Fate.ABSENT, Fate.RETREATED))
    for nth in np.flatnonzero(gone.any(axis=1)).tolist():
        commander = battle.who(table.commanders[nth], battles[gone[nth]])
        everyone = battle.everyone(commander.battles)
        mortal = troops.present[everyone] & (battle.figures.morale_dc[everyone] > 0)
        led = _those_led(battle, commander) & mortal & ~battle.spirits.shaken[everyone]
        for number in np.flatnonzero(led.any(axis=1)).tolist():
            who = battle.who(number, commander.battles[led[number]])
            _shake(
                battle, who.where(~any_of(_at_hand(battle, who))), battle.units.all[commander.unit[0]].name
            )


def _shake(battle: Battle, who: Who, commander: str) -> None:
    battle.spirits.shaken[who] = True
    # Its old losses count as new ones.
    battle.troops.health_last_turn[who] = battle.troops.full_health[who]
    if unit := battle.logged(who):
        battle.write(entries.Shaken(unit=unit, commander=commander, at=breaking_point(battle, who).item()))


def breaking_point(battle: Battle, who: Who) -> Ints:
    """The per cent lost at which it starts to save. It is halved for the shaken."""
    at, shaken = battle.figures.morale_at[who], battle.spirits.shaken
    return np.where(shaken[who], at // 2, at) if shaken.used else at
