"""Units coming onto the field and leaving it, and what they have lost."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, sum_of
from runner.engine.batch.who import Who
from runner.engine.creatures import wounds
from runner.engine.field import room, worth
from runner.engine.log import entries
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.bands import Bands
from runner.scenario.model import Unit


def set_strength(battle: Battle, who: Who, standing: Numbers, hurt: Numbers | Bands) -> None:
    """`hurt` is the bands of those standing or, where no more than one is wounded, its wounds."""
    troops = battle.troops
    if isinstance(hurt, Bands):
        wounds.keep(battle, who, hurt)
        hurt = hurt.total
    troops.standing[who], troops.wounds[who] = standing, hurt
    troops.health[who] = standing * battle.units.hp[who] - hurt
    room.recount(battle, who)
    worth.revalue(battle, who)


def death_saves(unit: Unit) -> bool:
    return unit.death_saves


def sharing_wounds(unit: Unit) -> int:
    return unit.sharing_wounds if unit.sharing_wounds > 1 else 0


def enter(battle: Battle, who: Who, creatures: Numbers, hurt: Numbers) -> None:
    """Put a unit on the field. The wounds that it comes with are shared as its `wounded` says."""
    battle.troops.present[who], battle.troops.fate[who] = True, Fate.STANDING
    battle.arrivals.due.clear(who)
    _roster_changed(battle, who)
    set_strength(battle, who, creatures, hurt)
    sharing = battle.plan.trait(sharing_wounds)
    if who := who.having(sharing):
        standing = battle.troops.standing[who]
        set_strength(battle, who, standing, wounds.shared(standing, sharing[who], battle.troops.wounds[who]))


def leave(
    battle: Battle,
    who: Who,
    fate: Fate,
    cause: entries.LeftBy | None = None,
    lost: Ints | None = None,
    excess: Ints | None = None,
) -> None:
    """Take a unit off the field. Whoever still stands has fled or surrendered."""
    if not who:
        return
    troops = battle.troops
    creatures = troops.standing[who]
    if fate == Fate.SURRENDERED:
        troops.captured[who] += creatures
    else:
        troops.fled[who] = creatures
    if fate in (Fate.DOWN, Fate.DESTROYED):
        troops.went_down[who.having(battle.plan.trait(death_saves))] = True
    troops.standing[who] = troops.health[who] = troops.present[who] = 0
    troops.fate[who], troops.left_at[who], troops.left_in[who] = fate, battle.moment, battle.round
    _roster_changed(battle, who)
    if unit := battle.logged(who):
        percent = None if lost is None else lost.item()
        how, over = fate.name.lower(), None if excess is None else excess.item()
        battle.write(
            entries.Leave(
                unit=unit, fate=how, creatures=creatures.item(), cause=cause, lost=percent, excess=over
            )
        )


def come_back(battle: Battle, who: Who) -> None:
    """The routed return, with their wounds. Any of them who lay waiting to rise were left behind."""
    troops = battle.troops
    troops.present[who], troops.fate[who], troops.left_in[who] = True, Fate.STANDING, 0
    _roster_changed(battle, who)
    set_strength(battle, who, troops.fled[who].astype(np.int64), troops.wounds[who])
    troops.health_last_turn[who] = troops.health[who]
    recovery, spirits = battle.recovery, battle.spirits
    for field in (troops.left_with_side, spirits.may_rally, recovery.lying, recovery.felled):
        field.clear(who)
    spirits.pursuers.clear(who)
    battle.reactions.ac.clear(who)  # it has had no turn in which that could end
    troops.fled[who] = 0


def call_off(battle: Battle, who: Who, cause: entries.CalledOffBy) -> None:
    """Those not yet there will never come. The due have turned back like a unit leaving, unless too late."""
    battle.arrivals.called_off[who] = battle.troops.fate[who] == Fate.ABSENT
    who = who.having(battle.arrivals.due)
    battle.arrivals.due[who] = False
    battle.troops.left_at[who] = 0 if cause == "too_late" else battle.moment
    battle.course.roster_changed[who.battles] = True
    if unit := battle.logged(who):
        battle.write(entries.CalledOff(unit=unit, cause=cause))


def percent_lost(battle: Battle, who: Who) -> Ints:
    """Since the battle began: any `wounds` that it began with do not count."""
    return _percent(battle.troops.full_health[who], battle.troops.health[who])


def counted(battle: Battle, who: Who) -> Bools:
    """Those who have come, or are due by their own `arrives`.

    A unit that an event brings counts only once it is there, so that the event changes no earlier round.
    """
    counted: Bools = (battle.troops.fate[who] != Fate.ABSENT) | (battle.arrivals.round[who] > 0)
    return counted


def percent_lost_together(battle: Battle, group: Who, counted: Bools) -> Ints:
    """Of the hit points of those in a grid that count, dead or fled.

    Those still due have lost nothing, and to leave with one's whole side is no further loss.
    """
    troops = battle.troops
    full, left = battle.troops.full_health[group], troops.health[group]
    if battle.units.late[group].any():
        left = left + full * (troops.fate[group] == Fate.ABSENT)
    if troops.left_with_side.used:
        got_away = (troops.fled[group] + troops.captured[group]) * battle.units.hp[group] - troops.wounds[
            group
        ]
        left = left + got_away * troops.left_with_side[group]
    return _percent(sum_of(full * counted), sum_of(left * counted))


def _percent(start: Ints, now: Ints) -> Ints:
    return (start - now) * 100 // np.maximum(start, 1)


def _roster_changed(battle: Battle, who: Who) -> None:
    battle.course.roster_changed[who.battles] = battle.course.made_progress[who.battles] = True
