"""Units that break, and units and sides that withdraw or surrender."""

from typing import Literal, NamedTuple

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, command
from runner.engine.field import able, allegiance, roads
from runner.engine.log import entries
from runner.engine.result import Fate
from runner.engine.state import Battle

_FALLS_BACK_AT = 50  # per cent


def check(battle: Battle, who: Who) -> Who:
    """Those past their breaking point who have new losses make a Wisdom save. Returns who stays."""
    if not battle.phases.morale:
        return who
    troops, figures = battle.troops, battle.figures
    shaken = who.having(figures.morale_dc)
    if shaken := shaken.where(troops.health[shaken] < troops.health_last_turn[shaken]):
        past_breaking = casualties.percent_lost(battle, shaken) >= command.breaking_point(battle, shaken)
        _save(
            battle,
            shaken.where(past_breaking & (able.to_act(battle, shaken) > 0) & ~battle.units.structure[shaken]),
        )
        who = who.having(troops.present)
    return who


def record_health(battle: Battle, who: Who) -> None:
    """Losses from here on are new. An event may give a unit morale later, so this is kept for all."""
    if battle.phases.morale:
        battle.troops.health_last_turn[who] = battle.troops.health[who]


def _save(battle: Battle, who: Who) -> None:
    if not who:
        return
    save, commander, leadership = command.throw(battle, who, "morale")
    if unit := battle.logged(who):
        lost, throw = casualties.percent_lost(battle, who).item(), save.working(with_ability=False)
        battle.write(
            entries.Morale(
                unit=unit,
                throw=throw,
                lost=lost,
                held=not save.failed,
                commander=commander,
                leadership=leadership,
            )
        )
    broken = who.where(save.failed)
    broken = broken.where(~roads.fall_back(battle, broken))
    casualties.leave(battle, broken, Fate.ROUTED, "morale")
    if battle.plan.command.commands.used:
        battle.spirits.may_rally[broken] = ~battle.spirits.has_rallied[broken]


class _Limit(NamedTuple):
    """Losses at which a unit or a side gives up."""

    figure: Literal["retreat_at", "surrender_at"]
    of_side: Literal["side_retreat", "side_surrender"]
    fate: Fate


# Where one blow takes them past both, they surrender.
_LIMITS = (
    _Limit("surrender_at", "side_surrender", Fate.SURRENDERED),
    _Limit("retreat_at", "side_retreat", Fate.RETREATED),
)


def anyone_gives_up(battle: Battle) -> bool:
    figures = battle.figures
    own = figures.retreat_at.used or figures.surrender_at.used or figures.fallback.used
    return own or figures.side_retreat_at.used or figures.side_surrender_at.used


def retreat(battle: Battle, battles: Ints) -> None:
    """Units and sides that have lost their `retreat_at` withdraw, and likewise surrender."""
    figures = battle.plan.figures
    for way in _LIMITS:
        if way.fate == Fate.RETREATED and battle.figures.fallback.used:
            _fall_back(battle, figures.units_with("fallback"), battles)
        if getattr(battle.figures, way.figure).used:
            _retreat_units(battle, figures.units_with(way.figure), battles, way)
    for way in _LIMITS:
        if getattr(battle.figures, of_side := f"side_{way.figure}").used:
            for side in np.unique(battle.units.side.values[figures.units_with(of_side)]).tolist():
                _retreat_side(battle, battle.units.creatures_of(side), battles, way)


def _fall_back(battle: Battle, units: Ints, battles: Ints) -> None:
    wary = battle.each_of(units, battles)
    limit = np.where(battle.figures.retreat_at[wary] > 0, battle.figures.retreat_at[wary], _FALLS_BACK_AT)
    going = (
        battle.troops.present[wary]
        & (battle.figures.fallback[wary] > 0)
        & (casualties.percent_lost(battle, wary) >= limit)
    )
    for nth in np.flatnonzero(going.any(axis=1)):
        who = battle.who(units[nth], battles[going[nth]])
        record_health(battle, who.where(roads.fall_back(battle, who)))  # that has answered these losses


def _retreat_units(battle: Battle, units: Ints, battles: Ints, way: _Limit) -> None:
    wary = battle.each_of(units, battles)
    lost, limit = casualties.percent_lost(battle, wary), getattr(battle.figures, way.figure)[wary]
    going = battle.troops.present[wary] & (limit > 0) & (lost >= limit)
    for nth in np.flatnonzero(going.any(axis=1)):
        who = battle.who(units[nth], wary.battles[going[nth]])
        casualties.leave(battle, who, way.fate, way.figure, lost[nth, going[nth]])


def _retreat_side(battle: Battle, units: Ints, battles: Ints, way: _Limit) -> None:
    if not units.size:
        return
    group, loyal = battle.each_of(units, battles), ~allegiance.turncoats(battle, battles)[units]
    lost = casualties.percent_lost_together(battle, group, casualties.counted(battle, group) & loyal)
    limit = getattr(battle.figures, f"side_{way.figure}")[battle.who(units[0], battles)]
    if not (going := (limit > 0) & (lost >= limit) & (lost < 100)).any():
        return
    for unit, goes in zip(units, loyal & going, strict=True):
        who = battle.who(unit, battles[goes])
        casualties.call_off(battle, who, way.of_side)
        there = battle.troops.present[who]
        battle.troops.left_with_side[who.where(there)] = True
        casualties.leave(battle, who.where(there), way.fate, way.of_side, lost[goes][there])
