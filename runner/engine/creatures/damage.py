"""Rolling damage, and landing it. All damage, from volleys and from events, lands through `land`."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers
from runner.dice.keyed import label, mix
from runner.dice.notation import DamagePart
from runner.engine.batch.sets import Sets
from runner.engine.batch.who import Who
from runner.engine.creatures import (
    casualties,
    concentration,
    conditions,
    modifiers,
    recovery,
    regeneration,
    temporary,
    wounds,
)
from runner.engine.log import volleys
from runner.engine.log.entries import LeftBy
from runner.engine.plan.strikes import DamageTable
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.bands import Bands, joined
from runner.engine.state.rolls import Purpose
from runner.rules.damage import is_massive
from runner.scenario.model import Cost


class Rolled(NamedTuple):
    dealt: Ints  # after resistance
    parts: list[tuple[Ints, Ints]]  # rolled and dealt, for each damage type
    written: tuple[DamagePart, ...]  # in the first battle, for the log
    absorbed: Numbers = 0  # what heals the target instead

    def working(self, always: bool = False) -> tuple[volleys.DamagePart, ...]:
        """The parts of a single roll, where they are not plain from the total."""
        parts = tuple(
            volleys.DamagePart(type=part.type, rolled=rolled.item(0), dealt=dealt.item(0))
            for part, (rolled, dealt) in zip(self.written, self.parts, strict=False)
        )
        return parts if always or len(parts) > 1 or any(part.rolled != part.dealt for part in parts) else ()


def roll(
    battle: Battle,
    table: DamageTable,
    number: Ints,
    target: Who,
    bits: Keys,
    purpose: Purpose,
    critical: Bools | None = None,
    petrified: Bools | None = None,
    wards: Bools | None = None,
) -> Rolled:
    """`bits` may hold many rolls for each target, one row after another."""
    parts = []
    for place in range(table.part_count[number].max() if len(table.dice) > 1 else 1):
        dice = table.dice[place][number]
        if critical is not None:
            dice = np.where(critical, table.critical_dice[place][number], dice)
        rolled = battle.rolls.total(dice, mix(bits + label("type", place)) if place else bits, purpose)
        parts.append(
            (
                rolled,
                modifiers.damage_dealt(battle, target, table.kind[place][number], rolled, petrified, wards),
            )
        )
    total = sum((dealt for _, dealt in parts[1:]), parts[0][1]) if parts else np.zeros(bits.shape, np.int64)
    absorbed: Numbers = 0
    if battle.units.absorbing.used:
        for kind, (rolled, _) in zip(table.kind, parts, strict=False):
            absorbed = absorbed + rolled * battle.units.absorbs[kind[number], target.unit]
    return Rolled(total, parts, table.written[number[0]], absorbed)


class Harm(NamedTuple):
    """What some damage comes to, for one unit."""

    killed: Ints
    wounds: Ints  # the total afterwards
    bands: Bands | None = None  # afterwards. With None, the dead were the least wounded, or only one is hurt
    caught: Numbers = 1  # how many of the living it fell on
    excess: Ints | None = None  # what the blow that felled a lone creature had left over
    soaked: Numbers = 0  # by temporary hit points
    blows: Numbers = 1  # that did damage
    absorbed: Numbers = 0  # heals those who live
    drained: Numbers = 0  # cannot be healed

    @property
    def spread(self) -> tuple[tuple[int, int], ...]:
        """For the log."""
        return () if self.bands is None else self.bands.listed()


def harm_of(battle: Battle, who: Who, amount: Ints, hits: Numbers | None) -> Harm:
    """An amount that comes once off the unit's hit points or, with `hits`, off so many creatures each."""
    before, hp, standing = wounds.bands(battle, who), battle.units.hp[who], battle.troops.standing[who]
    buffer, soaked = temporary.if_any(battle, who), np.zeros_like(amount)
    if hits is None:
        soaked = buffer.of_sum(amount, hp, before.total, standing) if buffer else soaked
        after, _ = before.after_pooled(amount - soaked, hp, standing)
    else:
        struck = np.minimum(hits, standing)
        soaked = buffer.of_spread(amount * struck, struck) if buffer else soaked
        after = before.after_spread(amount * struck - soaked, 0, struck, hp)
    killed = standing - after.standing
    caught = 1 if hits is None else struck - killed
    return Harm(killed, after.total, after, caught, amount - soaked - wounds.least_left(battle, who), soaked)


def land(battle: Battle, who: Who, harm: Harm, types: Sets | None, slain_by: LeftBy | None = None) -> None:
    """Take off the dead, and leave the wounds. Those `slain_by` a cause stay dead, whoever they are."""
    standing, after = battle.troops.standing[who] - harm.killed, harm.bands
    noticed = (
        battle.boons.concentrating.used or battle.conditions.asleep.used or battle.plan.boons.remembers_hits
    )
    health = battle.troops.health[who] if noticed else None
    if battle.boons.temp_left.used:
        buffer = temporary.of(battle, who)
        battle.boons.temp_left[who] = np.minimum(buffer.left - harm.soaked, buffer.each * standing)
    if after is None and (spread := wounds.spread(battle, who)) is not None:
        one_hurt = wounds.shared(standing * ~spread, 1, harm.wounds * (~spread & (standing > 0)))
        after = joined(wounds.bands(battle, who).between(0, standing * spread), one_hurt)
    if types is not None and battle.plan.trait(regeneration.hit_points).used:
        regeneration.note_damage(battle, who, harm.killed, harm.wounds, harm.caught, types)
    casualties.set_strength(battle, who, standing, harm.wounds * (standing > 0) if after is None else after)
    if (bursts := battle.plan.menus.count[Cost.DEATH]).used:
        battle.blows.bursting[who] += harm.killed * bursts[who]
    if health is not None and not slain_by:
        _notice(battle, who, harm, health - battle.troops.health[who] + harm.soaked)
    if fallen := who.where(standing == 0):
        if not slain_by:
            excess = None if harm.excess is None else harm.excess[standing == 0]
            fallen = regeneration.go_down(battle, _heroes_go_down(battle, fallen, excess))
        casualties.leave(battle, fallen, Fate.DESTROYED, slain_by)
    if not isinstance(harm.drained, int) or battle.recovery.drained.used:
        recovery.drain(battle, who, harm.drained + 0 * standing, harm.killed)
    if not isinstance(harm.absorbed, int):
        recovery.feed(battle, who, harm.absorbed, absorbed=True)


def _notice(battle: Battle, who: Who, harm: Harm, lost: Ints) -> None:
    """What taking damage puts an end to."""
    standing = battle.troops.standing[who]
    hurt = np.minimum(harm.caught * ((battle.troops.wounds[who] > 0) | (harm.soaked > 0)), standing)
    if battle.plan.boons.remembers_hits:
        battle.boons.hit[who.where((lost > 0) & (2 * hurt >= standing))] = True
    if battle.conditions.asleep.used and (woken := (lost > 0) & (battle.conditions.asleep[who] > 0)).any():
        conditions.wake(battle, who.where(woken), (standing + harm.killed)[woken], hurt[woken])
    if battle.boons.concentrating.used:
        concentration.after_damage(battle, who, lost - harm.killed * battle.units.hp[who], harm.blows, hurt)


def _heroes_go_down(battle: Battle, fallen: Who, excess: Ints | None) -> Who:
    """Or die outright, of massive damage. Returns the others."""
    if not (trait := battle.plan.trait(casualties.death_saves)).used:
        return fallen
    heroes = down = trait[fallen] & (battle.recovery.felled[fallen] == 0)
    if excess is not None:
        massive = heroes & is_massive(excess, battle.units.hp[fallen])
        casualties.leave(
            battle, fallen.where(massive), Fate.DESTROYED, "massive_damage", None, excess[massive]
        )
        down = heroes & ~massive
    dying = fallen.where(down)
    battle.recovery.successes[dying] = battle.recovery.failures[dying] = 0
    casualties.leave(battle, dying, Fate.DOWN)
    return fallen.where(~heroes)
