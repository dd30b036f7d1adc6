"""Damage that comes of a boon or a bane and of no volley: `ongoing` and `thorns`."""

import numpy as np

from runner.dice.arrays import Ints, any_of, indices_where
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, conditions, damage, modifiers
from runner.engine.log import boons as entries
from runner.engine.plan.strikes import DamageTable
from runner.engine.state import Battle
from runner.engine.state.conditions import WHOLE, share_of

_MOST_STACKED = 20


def suffer(battle: Battle, who: Who) -> Who:
    """As the unit's turn begins. Returns those who are left."""
    table = battle.plan.boons
    if not (table.harmful and who):
        return who
    holders = boons.holders(battle, who)
    for number in table.harmful:
        alike = [other for other in table.namesakes[number] if other in table.harmful and other < number]
        creatures = np.minimum(holders[number] - holders[alike].sum(axis=0), battle.troops.standing[who])
        if (subset := indices_where(creatures > 0)) is not None:
            _burn(battle, who[subset], number, creatures[subset])
    return who.having(battle.troops.present)


def _burn(battle: Battle, who: Who, number: int, creatures: Ints) -> None:
    """Those who die of it are those who had it."""
    table, slot = battle.plan.boons, battle.plan.strikes.afflictions.first_boon + number
    before, share = battle.troops.standing[who], battle.conditions.share[slot, who]
    times = np.clip(share // WHOLE, 1, _MOST_STACKED) if table.all[number].stacks else 1
    _hurt(battle, who, table.ongoing, number, creatures * times)
    after = battle.troops.standing[who]
    if (some := indices_where((after < before) & (after > 0) & (creatures < before))) is not None:
        left = share_of(np.maximum(creatures - (before - after), 0)[some], after[some])
        conditions.thin_out(battle, who[some], [slot], np.minimum(left, share[some]), share[some])


def settle_thorns(battle: Battle) -> None:
    """After a turn, for the hits that were made in it."""
    pricked, table = battle.boons.pricked, battle.plan.boons
    if not pricked.used:
        return
    everyone = battle.everyone(battle.going_on)
    for place, number in enumerate(table.thorny):
        hits = pricked[place, everyone] * battle.troops.present[everyone]
        for unit in np.flatnonzero(any_of(hits.T > 0)).tolist():
            some = np.flatnonzero(hits[unit])
            _hurt(battle, battle.who(unit, everyone.battles[some]), table.thorns, number, hits[unit, some])
    pricked.clear()


def _hurt(battle: Battle, who: Who, table: DamageTable, number: int, hits: Ints) -> None:
    """One roll, so many times, on as many creatures as there are."""
    name, which = battle.plan.boons.all[number].name, np.full(len(who), number)
    stone, wards = modifiers.mostly_petrified(battle, who), boons.wards(battle, who)
    bits = battle.random_bits(who, "ongoing", name)
    rolled = damage.roll(battle, table, which, who, bits, "damage", None, stone, wards)
    standing, before = battle.troops.standing[who], battle.troops.wounds[who]
    hits = np.where(hits > standing, hits // standing * standing, hits)
    struck = np.minimum(hits, standing)
    harm = damage.harm_of(battle, who, rolled.dealt * (hits // struck), struck)
    battle.course.made_progress[who.battles[rolled.dealt > 0]] = True
    if unit := battle.logged(who):
        battle.write(
            entries.Ongoing(
                unit=unit,
                boon=name,
                amount=" plus ".join(map(str, table.written[number])),
                damage_roll=rolled.dealt.item(),
                damage_parts=rolled.working(),
                hits=struck.item(),
                times=(hits // struck).item(),
                soaked=np.asarray(harm.soaked).item(),
                killed=harm.killed.item(),
                damage=(harm.killed * battle.units.hp[who] + harm.wounds - before).item(),
                standing=(standing - harm.killed).item(),
                wounds=harm.wounds.item(),
                spread=harm.spread,
            )
        )
    damage.land(battle, who, harm._replace(absorbed=rolled.absorbed * hits), table.types[which])
