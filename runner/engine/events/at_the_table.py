"""An event's `now`, which overrules the dice with what really happened at the table."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, damage, spending, wounds
from runner.engine.events import arrivals
from runner.engine.log import events as entries
from runner.engine.plan.pools import ONE_EACH
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.bands import Bands, joined
from runner.scenario.model import Now
from runner.scenario.model.price import slot_name


def write_in(battle: Battle, now: Now, battles: Ints) -> None:
    standing = now.standing if now.hp is None else min(now.hp, 1)
    left = {slot_name(level): slots for level, slots in enumerate(now.slots, 1)} | dict(now.left)
    for number in battle.units.named(now.units):
        who = battle.who(number, battles)
        if standing:
            arrivals.arrive(battle, who.where(battle.troops.fate[who] == Fate.ABSENT))
        was, health = battle.troops.standing[who], battle.troops.health[who]
        if standing:
            _stand(battle, who, standing, now.hp)
        _set_pools(battle, who, left)
        if unit := battle.logged(who):
            there = standing != 0  # its fall is an entry of its own, which follows
            after = battle.troops.standing[who].item() * there
            battle.write(
                entries.Now(
                    unit=unit,
                    killed=max(was.item() - after, 0),
                    damage=max(health.item() - battle.troops.health[who].item() * there, 0),
                    returned=max(after - was.item(), 0),
                    standing=after,
                    wounds=battle.troops.wounds[who].item() * there,
                    spread=wounds.listed(battle, who) if there else (),
                    left=left or None,
                )
            )
        if standing == 0:
            _fall(battle, who, for_good=now.hp is None)


def _stand(battle: Battle, who: Who, standing: int, hp: int | None) -> None:
    """The most wounded are the first to go, and any who come back are unhurt."""
    troops, now = battle.troops, np.full(len(who), standing)
    _bring_back(battle, who.where(~troops.present[who]))
    lost = troops.standing[who] - now
    after = joined(wounds.bands(battle, who).between(lost), Bands.unhurt(np.maximum(-lost, 0)))
    casualties.set_strength(
        battle, who, now, after if hp is None else wounds.shared(now, 1, battle.units.hp[who] - hp)
    )
    # Those who stand are neither prisoners nor waiting to rise.
    away = battle.troops.mustered[who] - now
    troops.captured[who] = np.minimum(troops.captured[who], away)
    for field in (battle.recovery.lying, battle.recovery.felled):
        field[who] = np.minimum(field[who], away - troops.captured[who])


def _bring_back(battle: Battle, who: Who) -> None:
    """At the table they never left."""
    battle.troops.fled[who] += battle.troops.captured[who]
    battle.troops.captured.clear(who)
    casualties.come_back(battle, who)


def _fall(battle: Battle, who: Who, *, for_good: bool) -> None:
    """At 0 hit points a hero is only down."""
    troops = battle.troops
    casualties.call_off(battle, who.where(troops.fate[who] == Fate.ABSENT), "event")
    if for_good:
        casualties.leave(battle, who.where(troops.fate[who] == Fate.DOWN), Fate.DESTROYED, "event")
    else:
        _bring_back(battle, who.where(~np.isin(troops.fate[who], (Fate.STANDING, Fate.ABSENT, Fate.DOWN))))
    if who := who.having(troops.present):
        harm = damage.Harm(troops.standing[who], troops.wounds[who])
        damage.land(battle, who, harm, types=None, slain_by="event" if for_good else None)


def _set_pools(battle: Battle, who: Who, given: dict[str, int]) -> None:
    if not given:
        return
    left, given = battle.pools.left.every_slot(who).copy(), dict(given)
    # An action with both `uses` and `recharge` has two pools, and the first is meant.
    for place, pool in enumerate(battle.plan.pools.all[who.unit[0]]):
        if pool.name in given:
            left[place] = given.pop(pool.name) * (ONE_EACH if pool.ammunition else 1)
    spending.set_left(battle, who, left)
