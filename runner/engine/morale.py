"""Units that break, and units and sides that withdraw."""

import numpy as np

from runner.dice.arrays import Ints, among
from runner.engine import casualties, conditions, journal, saves
from runner.engine.battle import Battle
from runner.engine.result import Fate
from runner.engine.tables.defences import WIS
from runner.engine.who import Who


def holding(battle: Battle, who: Who) -> Who:
    """Those past their breaking point who have new losses make a Wisdom save. Returns who stays."""
    if not battle.has.morale:
        return who
    health, dc = battle.health[who.cell], battle.stat["morale_dc"][who]
    if (some := among((dc > 0) & (health < battle.health_last_turn[who.cell]))) is None:
        return who
    tested, dc = who[some], dc[some]
    lost = casualties.percent_lost(battle.units.health[tested.unit], health[some])
    past = (lost >= battle.stat["morale_at"][tested]) & (conditions.able(battle, tested) > 0)
    if (some := among(past & ~battle.units.structure[tested.unit])) is None:
        return who
    tested, dc = tested[some], dc[some]
    save = saves.throw(battle, tested, WIS, dc, battle.luck(tested, "morale"))
    journal.note(
        battle,
        "morale",
        tested,
        d20=save.roll,
        bonus=save.bonus,
        against=dc,
        lost=lost[some],
        held=~save.failed,
    )
    casualties.leave(battle, tested[save.failed], Fate.ROUTED, cause="morale")
    return who[battle.present[who.cell]]


def take_stock(battle: Battle, who: Who) -> None:
    """Losses from here on are new."""
    # An event may give a unit morale, so this is kept for all.
    if battle.has.morale:
        battle.health_last_turn[who.cell] = battle.health[who.cell]


def retreat(battle: Battle) -> None:
    if not battle.has.retreat:
        return
    if (wary := battle.plan.stats.units_with("retreat_at")).size:
        _retreat_units(battle, battle.who(wary[:, None], battle.rows))
    for side in np.unique(battle.units.side[battle.plan.stats.units_with("side_retreat_at")]):
        _retreat_side(battle, ((battle.units.side == side) & ~battle.units.structure).nonzero()[0])


def _retreat_units(battle: Battle, wary: Who) -> None:
    """`wary` holds several units for each battle."""
    lost = casualties.percent_lost(battle.units.health[wary.unit], battle.health[wary.cell])
    limit = battle.stat["retreat_at"][wary]
    going = (lost >= limit) & (limit > 0) & battle.present[wary.cell]
    for place in going.any(axis=1).nonzero()[0]:
        who = battle.at(wary.cell[place, going[place]])
        casualties.leave(battle, who, Fate.RETREATED, cause="retreat_at", lost=lost[place, going[place]])


def _retreat_side(battle: Battle, units: Ints) -> None:
    if not units.size:
        return
    rows = battle.rows
    lost, limit = (
        casualties.lost_together(battle, units, rows),
        battle.stat["side_retreat_at"][battle.who(units[0], rows)],
    )
    if (some := among((lost >= limit) & (limit > 0) & (lost < 100))) is None:
        return
    for unit in units:
        who = battle.who(unit, rows[some])
        casualties.call_off(battle, who, "side_retreat")
        there = battle.present[who.cell]
        casualties.leave(battle, who[there], Fate.RETREATED, cause="side_retreat", lost=lost[some][there])
