"""Regeneration, creature by creature, and the trolls that rise again unless they are burnt."""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, wounds
from runner.engine.field import sides
from runner.engine.log import entries
from runner.engine.result import DRAW, Fate
from runner.engine.state import Battle
from runner.engine.state.bands import Bands, joined
from runner.engine.state.fields import GOING_ON
from runner.scenario.model import Unit


def hit_points(unit: Unit) -> int:
    return unit.regenerate.hp if unit.regenerate else 0


def rises(unit: Unit) -> bool:
    return bool(unit.regenerate and unit.regenerate.rises)


def note_damage(battle: Battle, who: Who, killed: Ints, after: Ints, caught: Numbers, types: Sets) -> None:
    """Call before damage lands that leaves wounds of `after`, and falls on `caught` of those who live.

    All damage falls on the most wounded, so they are the burnt ones too, and the first to die.
    """
    recovery, before = battle.recovery, battle.troops.wounds[who]
    burns = types.overlaps(battle.units.regeneration_stopped_by[who.unit])
    if burns.any() and killed.any():
        before = wounds.bands(battle, who).between(killed).total
    scorched, burnt = caught * (burns & (after > before)), recovery.burnt[who]
    recovery.burnt[who] = np.maximum(burnt - killed, scorched)
    if (trait := battle.plan.trait(rises)).used:
        # What burns the living also finishes as many of those who lie among them.
        change = np.where(burns, -(killed + scorched), np.maximum(killed - burnt, 0))
        recovery.felled[who] = np.maximum(recovery.felled[who] + change, 0) * trait[who]
        recovery.lying[who] += killed * trait[who]


def go_down(battle: Battle, fallen: Who) -> Who:
    """A unit with nobody standing is only down, if some of it may rise. Returns the others."""
    if not (battle.recovery.felled.used and fallen):
        return fallen
    down = (battle.recovery.felled[fallen] > 0) & _holds_the_field(battle, fallen)
    casualties.leave(battle, fallen.where(down), Fate.DOWN)
    return fallen.where(~down)


def regenerate(battle: Battle, who: Who) -> None:
    amount = battle.plan.trait(hit_points)
    if not (who := who.having(amount).having(battle.troops.wounds)):
        return
    if battle.recovery.has_risen.used and not (who := who.where(~battle.recovery.has_risen[who])):
        return
    burnt, before = battle.recovery.burnt[who], battle.troops.wounds[who]
    after: Ints | Bands
    each = amount[who]
    if (lost := wounds.beyond_healing(battle, who)) is not None:
        most = (before - lost) // np.maximum(wounds.wounded(battle, who), 1)
        each = np.where(lost > 0, np.clip(most, 0, each), each)
        burnt = np.where(each > 0, burnt, battle.troops.standing[who])
    if wounds.spread(battle, who) is None:
        after = np.maximum(before - each * (burnt == 0), 0)
    else:
        bands = wounds.bands(battle, who)
        after = joined(bands.between(0, burnt), bands.between(burnt).plus(-each))
    unit = battle.logged(who)
    wounded = wounds.wounded(battle, who).item() if unit else 0
    casualties.set_strength(battle, who, battle.troops.standing[who], after)
    if unit:
        left, stopped = battle.troops.wounds[who].item(), min(burnt.item(), wounded)
        battle.write(
            entries.Regenerate(
                unit=unit,
                healed=before.item() - left,
                creatures=(wounded - stopped) * (wounded > 1),
                burnt=stopped * (wounded > 1),
                wounds=left,
                spread=wounds.listed(battle, who),
                stopped=stopped == wounded,
            )
        )


def rise(battle: Battle, who: Who) -> None:
    """At the start of its turn, those of a unit who were struck down get up or die."""
    if who := _still_there(battle, who.having(battle.recovery.lying)):
        holds = _holds_the_field(battle, who)
        regenerate(battle, who.where(holds).having(battle.troops.present))
        battle.recovery.has_risen[who] = True
        _rise_or_die(battle, who, holds)


def close_battles(battle: Battle, battles: Ints) -> None:
    """Those who lie on the field when the battle ends get up, unless their side has lost it."""
    if not battle.recovery.lying.used:
        return
    ended = battles[battle.course.ending[battles] != GOING_ON]
    for unit in np.flatnonzero(battle.plan.trait(rises).values).tolist():
        if who := _still_there(battle, battle.who(unit, ended).having(battle.recovery.lying)):
            winner = battle.course.winner[who.battles]
            unbeaten = (winner == DRAW) | (winner == battle.figures.team[who])
            _rise_or_die(battle, who, unbeaten & _holds_the_field(battle, who))


def _still_there(battle: Battle, who: Who) -> Who:
    """A unit that has fled has left its fallen to the enemy."""
    return who.where(battle.troops.present[who] | (battle.troops.fate[who] == Fate.DOWN)) if who else who


def _holds_the_field(battle: Battle, who: Who) -> Bools:
    standing = battle.troops.standing[battle.everyone(who.battles)] > 0
    return any_of(sides.allies(battle, who) & sides.creatures_present(battle, who.battles) & standing)


def _rise_or_die(battle: Battle, who: Who, holds: Bools) -> None:
    recovery, hp = battle.recovery, battle.units.hp[who]
    unburnt, lying = recovery.felled[who], recovery.lying[who]
    risen, regained = unburnt * holds, np.minimum(battle.plan.trait(hit_points)[who], hp)
    recovery.felled[who] = recovery.lying[who] = 0
    down = ~battle.troops.present[who]
    if returning := who.where(down & (risen > 0)):
        casualties.enter(battle, returning, 0, 0)
    after = joined(wounds.bands(battle, who), Bands(risen[None], (hp - regained)[None]))
    casualties.set_strength(battle, who, after.standing, after)
    battle.course.made_progress[who.battles[risen > 0]] = True
    if (unit := battle.logged(who)) and (holds or unburnt):
        battle.write(
            entries.Rise(
                unit=unit,
                creatures=risen.item(),
                hit_points=regained.item(),
                burnt=(lying - unburnt).item(),
                abandoned=(unburnt - risen).item(),
                standing=after.standing.item(),
            )
        )
    casualties.leave(battle, who.where(down & (unburnt > 0) & ~holds), Fate.DESTROYED)
