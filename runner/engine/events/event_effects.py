"""What events do."""

from typing import Any

import numpy as np

from runner.dice.arrays import Ints, Keys, any_of
from runner.dice.keyed import label, mix, numbered
from runner.engine.batch.fields import PerUnit
from runner.engine.batch.who import Who
from runner.engine.creatures import (
    boons,
    casualties,
    conditions,
    damage,
    modifiers,
    recovery,
    temporary,
    wounds,
)
from runner.engine.events import arrivals, at_the_table, endings
from runner.engine.field import allegiance, roads, room, sides
from runner.engine.log import events as entries
from runner.engine.plan.afflictions import Affliction
from runner.engine.result import Ending, Fate
from runner.engine.state import Battle
from runner.engine.state.conditions import WHOLE
from runner.scenario.model import Change, Cure, Event, EventBoon, Harm, Kill, Morale, UnitRef, Units


def apply(battle: Battle, event: Event, battles: Ints) -> None:
    _bring(battle, event.arrive, battles)
    for now in event.now:
        at_the_table.write_in(battle, now, battles)
    # A unit that is put in a place stands at its clash, unless the same event gives it a `distance`.
    for change in sorted(event.set, key=lambda change: change.key != "place"):
        _set(battle, change, battles)
    for boon in event.boon:
        for who in _found(battle, boon.units, battles, "boon", Fate.STANDING, Fate.ABSENT, Fate.DOWN):
            _give(battle, boon, who)
    _hurt_and_heal(battle, event, battles)
    _send_off(battle, event.rout, battles, "rout", Fate.ROUTED)
    _send_off(battle, event.retreat, battles, "retreat", Fate.RETREATED)
    _send_off(battle, event.surrender, battles, "surrender", Fate.SURRENDERED)
    _rally(battle, event.rally, battles)
    if event.win is not None:
        _win(battle, event.win, battles)


def _bring(battle: Battle, units: Units, battles: Ints) -> None:
    named = [battle.who(unit, battles) for unit in battle.units.named(units)]
    coming = [who.where(arrivals.may_come(battle, who)) for who in named]
    for who in coming:
        arrivals.arrive(battle, who)
    for who in named if battle.log is not None else ():
        if (called_off := battle.arrivals.called_off[who].item()) or not any(coming):
            battle.write(entries.Missed(unit=battle.name_of(who), effect="arrive", called_off=called_off))


def _give(battle: Battle, boon: EventBoon, who: Who) -> None:
    temp_hp = each = np.zeros(len(who), np.int64)
    table = battle.plan.boons
    for other in table.namesakes[table.numbers[boon.plain]]:
        conditions.lift(battle, who, battle.plan.strikes.afflictions.first_boon + other)
    if boon.lasts:
        affliction = battle.plan.strikes.afflictions.numbers[
            Affliction(boon.plain, boon.rounds, by_event=True)
        ]
        conditions.begin(battle, who, each + affliction, each + WHOLE, battle.turn(who) + 1)
    if boon.less_hp is not None:
        battle.recovery.less_hp[who] = np.minimum(boon.less_hp, battle.units.hp[who] - 1)
        battle.boons.temp_each[who] = battle.boons.temp_left[who] = 0
        recovery.keep_to_maximum(battle, who)
    if boon.temp_hp:
        temp_hp = boons.roll(battle, boon.temp_hp, battle.random_bits(who, "event"), boon.name).clip(0)
        temporary.give(battle, who, temp_hp, battle.troops.standing[who])
        absent = battle.troops.fate[who] == Fate.ABSENT
        coming = who.where(absent & (temp_hp > battle.boons.temp_each[who]))
        amount = temp_hp[np.isin(who.battles, coming.battles)]
        battle.boons.temp_each[coming] = amount
        battle.boons.temp_left[coming] = amount * battle.troops.mustered[coming]
    if not boon.ends and (unit := battle.logged(who)):
        number = [each for event in battle.plan.scenario.events for each in event.boon].index(boon)
        battle.write(
            entries.Boon(unit=unit, boon=boon.name, number=number, rounds=boon.rounds, temp_hp=temp_hp.item())
        )


def _win(battle: Battle, name: str, battles: Ints) -> None:
    """A team that has gone over whole wins under its new name."""
    winner = np.full(len(battles), battle.plan.teams.index(name))
    if (founders := np.flatnonzero(battle.plan.figures.first["team"] == winner[0])).size:
        exists = any_of(sides.in_team(battle, battles, winner))
        winner = np.where(exists, winner, battle.figures.team[battle.who(founders[0], battles)])
    battle.write(entries.Win(team=battle.plan.teams[winner[0]]))
    endings.end(battle, battles, winner, Ending.EVENT)


def _hurt_and_heal(battle: Battle, event: Event, battles: Ints) -> None:
    for harm in event.damage:
        for who in _found(battle, harm.units, battles, "damage", Fate.STANDING):
            _damage(battle, harm, who, _random_bits(battle, event, harm, who))
    for cure in event.heal:
        for who in _found(battle, cure.units, battles, "heal", Fate.STANDING, Fate.DOWN):
            _heal(battle, cure, who, _random_bits(battle, event, cure, who))
    for kill in event.kill:
        for who in _found(battle, kill.units, battles, "kill", Fate.STANDING, Fate.DOWN):
            _kill(battle, kill, who)


def _send_off(battle: Battle, units: Units, battles: Ints, effect: entries.EffectName, fate: Fate) -> None:
    if not units:
        return
    named = battle.units.named(units)
    with_side = named[battle.units.in_whole_side(named)]
    for who in _found(battle, units, battles, effect, Fate.STANDING):
        battle.troops.left_with_side[who] = who.unit[0] in with_side
        casualties.leave(battle, who, fate, "event")
    for unit, meant in zip(named, allegiance.meant(battle, named, battles), strict=True):
        casualties.call_off(battle, battle.who(unit, battles[meant]), "event")


def _rally(battle: Battle, units: Units, battles: Ints) -> None:
    for who in _found(battle, units, battles, "rally", Fate.ROUTED):
        if unit := battle.logged(who):
            battle.write(entries.Rally(unit=unit, creatures=battle.troops.fled[who].item()))
        casualties.come_back(battle, who)


def _found(
    battle: Battle, units: Units, battles: Ints, effect: entries.EffectName, *fates: Fate
) -> list[Who]:
    """Each of the units, in those battles where it is there for the effect. Walls cannot run."""
    found, named = [], battle.units.named(units)
    for number, meant in zip(named, allegiance.meant(battle, named, battles), strict=True):
        unit, who = battle.units.all[number], battle.who(number, battles[meant])
        who = who.having(battle.troops.mustered)
        able = not (unit.structure and effect in ("rout", "retreat", "surrender"))
        if able and (there := who.where(np.isin(battle.troops.fate[who], fates))):
            found.append(there)
    for ref in () if found else units:
        battle.write(entries.Missed(unit=ref, effect=effect))
    return found


def _set(battle: Battle, change: Change, battles: Ints) -> None:
    if change.key == "team" and change.side is None:  # the dead and the fled change no sides
        if not (able := _found(battle, change.units, battles, "set", Fate.STANDING, Fate.ABSENT, Fate.DOWN)):
            return
        battles = able[0].battles
    who = battle.each_of(battle.units.named(change.units), battles)
    if change.key == "route":
        battle.marches.stops_made[who] = 0
    if change.key == "place":
        _move(battle, change, battles)
    for name, value in battle.plan.figures.set_by(change).items():
        figure: PerUnit[np.int64] = getattr(battle.figures, name)
        figure[who] = battle.plan.defences.after(change)[figure[who]] if value is None else value
    if change.key in ("frontage", "team"):
        room.measure_frontages(battle, battles)
    battle.write(entries.Set(key=change.key, value=_shown(change), side=change.side, units=change.units))


def _move(battle: Battle, change: Change, battles: Ints) -> None:
    """Those who have yet to arrive will simply arrive there."""
    there = battle.plan.places.number(str(change.value))
    for unit in battle.units.named(change.units):
        who = battle.who(unit, battles).having(battle.troops.present)
        if who := who.where((battle.figures.place[who] != there) | battle.marches.on_road[who]):
            roads.put(battle, who, np.full(len(who), there), distance=0)
            battle.marches.falling_back[who] = False


def _shown(change: Change) -> Any:
    value: Any = change.value
    if isinstance(value, Morale):
        return f"{value.at}%, DC {value.dc}"
    if isinstance(value, UnitRef):
        return value.name
    if change.key == "route":
        return ", ".join(value or ()) or None
    if isinstance(value, tuple):
        return ", ".join(unit.name for units in value for unit in units) or None
    return value


def _random_bits(battle: Battle, event: Event, effect: Harm | Cure, who: Who) -> Keys:
    """Keyed by what is rolled, not by the event's place in the file, so a new event shifts no dice."""
    events = battle.plan.scenario.events
    at_once = (other for other in events if (other.round, other.when) == (event.round, event.when))
    alike = [
        id(each) for other in at_once for each in other.damage + other.heal if each.amount == effect.amount
    ]
    purpose = label("event", battle.round, str(effect.amount), alike.index(id(effect)))
    return mix(numbered(battle.seeds[who.battles]) + purpose)


def _damage(battle: Battle, harm: Harm, who: Who, bits: Keys) -> None:
    table, number = battle.plan.harm_damage, np.full(len(who), battle.plan.harms.index(harm))
    rolled = damage.roll(
        battle,
        table,
        number,
        who,
        bits,
        "damage",
        None,
        modifiers.mostly_petrified(battle, who),
        boons.wards(battle, who),
    )
    hp, standing, before = battle.units.hp[who], battle.troops.standing[who], battle.troops.wounds[who]
    each = modifiers.past_threshold(battle, who, rolled.dealt)
    done = damage.harm_of(battle, who, each, harm.hits)
    killed = done.killed
    if unit := battle.logged(who):
        battle.write(
            entries.Damage(
                unit=unit,
                amount=str(harm.amount),
                damage_roll=each.item(),
                damage_parts=rolled.working(),
                hits=harm.hits,
                soaked=np.asarray(done.soaked).item(),
                killed=killed.item(),
                damage=(killed * hp + done.wounds - before).item(),
                standing=(standing - killed).item(),
                wounds=done.wounds.item(),
                spread=done.spread,
            )
        )
    struck = 1 if harm.hits is None else np.minimum(harm.hits, standing)
    damage.land(battle, who, done._replace(absorbed=rolled.absorbed * struck), table.types[number])


def _heal(battle: Battle, cure: Cure, who: Who, bits: Keys) -> None:
    roll = battle.plan.dice.roll(battle.plan.dice.add(cure.amount), bits)
    raised = ~battle.troops.present[who] & (roll > 0)
    healed = recovery.heal(battle, who, roll)
    if unit := battle.logged(who):
        battle.write(
            entries.Heal(
                unit=unit,
                amount=str(cure.amount),
                roll=roll.item(),
                healed=healed.item(),
                raised=raised.item(),
                wounds=battle.troops.wounds[who].item(),
                spread=wounds.listed(battle, who),
            )
        )


def _kill(battle: Battle, kill: Kill, who: Who) -> None:
    standing = battle.troops.standing[who]
    killed = standing if kill.count is None else np.minimum(kill.count, standing)
    if unit := battle.logged(who):
        battle.write(entries.Kill(unit=unit, killed=killed.item(), standing=(standing - killed).item()))
    damage.land(battle, who, damage.Harm(killed, battle.troops.wounds[who]), types=None, slain_by="event")
