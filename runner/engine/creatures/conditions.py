"""Conditions beginning and ending. Each set of cases ends at its own time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, bools, indices_where, ints, sum_of
from runner.dice.keyed import mix, numbered
from runner.engine.batch.who import Who
from runner.engine.creatures import boons, modifiers, saves
from runner.engine.field import able, worth
from runner.engine.log import entries
from runner.engine.log.boons import Worsen
from runner.engine.plan.afflictions import NOBODY
from runner.engine.state import Battle
from runner.engine.state.conditions import WHOLE, Cases, creatures_in, share_of
from runner.engine.state.fields import GOING_ON
from runner.rules.conditions import Effect

_STRETCH = 262_144  # saves rolled at once


def impose(battle: Battle, target: Who, affliction: Ints, creatures: Ints, singly: bool) -> None:
    """`creatures` is no more than are standing. They save to end it `singly`, or else as one."""
    if (subset := indices_where(creatures > 0)) is None:
        return
    target = target[subset]
    share = share_of(creatures[subset], battle.troops.standing[target])
    begin(battle, target, affliction[subset], share, singly=singly)


def begin(
    battle: Battle,
    target: Who,
    affliction: Ints,
    share: Ints,
    from_turn: Ints | None = None,
    singly: Bools | bool = False,
) -> None:
    """Its `rounds` count the victim's turns or, with `from_turn`, whole rounds from that turn of this one."""
    table, conditions = battle.plan.strikes.afflictions, battle.conditions
    if table.may_end_early.any(affliction):
        caster = table.caster[affliction]
        battle.boons.concentrating[target.other(caster).where(caster != NOBODY)] = True
        holder = target.other(table.holder[affliction]).where(table.holder[affliction] != NOBODY)
        conditions.holders[holder] = np.maximum(conditions.holders[holder], battle.troops.standing[holder])
        _sleep(battle, target, affliction, share)
    conditions.share[table.condition[affliction], target] += share
    conditions.has_any[target] = True
    if table.knocks_down.any(affliction):
        conditions.knocked_down[target] += share * table.knocks_down[affliction]
        if (timed := indices_where(~table.knocks_down[affliction])) is None:
            return
        target, affliction, share = target[timed], affliction[timed], share[timed]
        from_turn = None if from_turn is None else from_turn[timed]
        singly = singly if isinstance(singly, bool) else singly[timed]

    turn, rounds, save_ends = (
        battle.initiative.turn[target],
        table.rounds[affliction],
        table.dc[affliction] > 0,
    )
    next_turn = battle.round + (turn <= battle.turn(target))
    if from_turn is not None:
        turn, next_turn = (from_turn - 1) % len(battle.units), battle.round + (from_turn > 0)
    last_round = (next_turn + rounds - 1) * (rounds > 0)
    waited_for = ~save_ends & table.hinders[affliction]
    conditions.last_round[target] = np.maximum(conditions.last_round[target], last_round * waited_for)
    began = np.full(len(target), battle.round)
    cases = Cases(target.battles, target.unit, turn, affliction, share, began, last_round, save_ends & singly)
    due = np.where(save_ends, next_turn, last_round)
    kept = (due > 0) | table.may_end_early[affliction]
    for round_ in np.unique(due[kept]).tolist():
        conditions.active.add(round_, cases.where(kept & (due == round_)))


def those_able_to_act(battle: Battle, who: Who) -> Who:
    """The units in which anyone can."""
    if (out := able.under(battle, who, Effect.SITS_OUT)) is None:
        return who
    standing = battle.troops.standing[who]
    if (unit := battle.logged(who)) and out:
        battle.write(entries.SitsOut(unit=unit, creatures=out.item(), standing=standing.item()))
    return who.where(out < standing)


def stand_up(battle: Battle, who: Who, last_thing: bool = False) -> None:
    """The prone who are not held down get up, for half their speed. With no speed, it takes their turn."""
    conditions, table = battle.conditions, battle.plan.strikes.afflictions
    if not (who := who.having(conditions.knocked_down)):
        return
    if not (who := who.where(((battle.figures.speed[who] == 0) == last_thing) & battle.troops.present[who])):
        return
    prone, standing = table.conditions.index("prone"), battle.troops.standing[who]
    down, before = conditions.knocked_down[who], able.with_condition(battle, who, prone)
    held = sum(conditions.share[each, who] for each in table.causing(Effect.CANNOT_STAND))
    staying = np.maximum(np.minimum(down, WHOLE) + np.minimum(held, WHOLE) - WHOLE, 0)
    conditions.share[prone, who] -= down - staying
    conditions.knocked_down[who] = staying
    conditions.has_any[who] = any_of(conditions.share.every_slot(who) > 0)
    risen = before - able.with_condition(battle, who, prone)
    conditions.stood_up[who] = 2 * risen > standing
    battle.course.made_progress[who.battles[risen > 0]] = True
    if (unit := battle.logged(who)) and risen:
        battle.write(entries.StandUp(unit=unit, creatures=risen.item(), standing=standing.item()))


def wear_off(battle: Battle, acted: Who) -> None:
    """At the end of the victims' turn, their time runs out or they repeat their saves."""
    table, conditions = battle.plan.strikes.afflictions, battle.conditions
    if (due := conditions.active.due(battle.round)) is None:
        return
    turn = np.full(battle.size, -1)
    turn[acted.battles] = battle.turn(acted)
    if (cases := due.where(now := due.turn == turn[due.battles])) is None:
        return
    who, dc = cases.who(battle.layout), table.dc[cases.affliction]
    hindered = who.where(table.hinders[cases.affliction]) if table.boons else who
    battle.course.made_progress[hindered.having(battle.troops.present).battles] = True
    if table.may_end_early.used:  # then only the cases that still stand may be kept
        conditions.active.forget(battle.round)
        conditions.active.add(battle.round, due.where(~now))
    timed_out = cases.last_round == battle.round
    over, save, worse = cases.share * timed_out, None, None
    saving = np.maximum(creatures_in(cases.share, battle.troops.standing[who]) * cases.singly, 1)
    if dc.any():
        save, succeeded = _repeat_saves(battle, cases, saving)
        over = np.maximum(over, cases.share * succeeded // saving * (dc > 0))
        going_on, rest = (
            battle.course.ending[who.battles] == GOING_ON,
            replace(cases, share=cases.share - over),
        )
        if table.failed_again.any(rest.affliction):
            worsens = table.failed_again[rest.affliction] > 0
            worse, going_on = rest.where((rest.share > 0) & worsens), going_on & ~worsens
        conditions.active.add(battle.round + 1, rest.where((rest.share > 0) & going_on))
    if battle.log is not None:
        _write_recoveries(battle, cases, (dc > 0) & ~timed_out, over, save)
    if (ended := replace(cases, share=over).where(over > 0)) is not None:
        _take_off(battle, ended)
    if worse is not None:
        _fail_again(battle, worse)


def _fail_again(battle: Battle, cases: Cases | None) -> None:
    """One set of cases in each battle at a time, as `begin` needs."""
    while cases is not None:
        first = np.zeros(len(cases.battles), np.bool)
        first[np.unique(cases.battles, return_index=True)[1]] = True
        now, cases = cases[np.flatnonzero(first)], cases.where(~first)
        _take_off(battle, now)
        worsen(battle, now.who(battle.layout), now.affliction, now.share, "failed_again", now.singly)


def worsen(
    battle: Battle,
    who: Who,
    first: Ints,
    share: Ints,
    cause: Literal["failed_by_5", "failed_again"],
    singly: Bools | bool,
) -> None:
    """Gives the worse condition that goes with the `first` affliction, to those who are not immune to it."""
    table = battle.plan.strikes.afflictions
    worse = getattr(table, cause)[first] - 1
    wards = boons.wards(battle, who)
    for affliction in np.unique(worse[share > 0]).tolist():
        name = table.plain[table.condition[affliction]]
        immune = bools(name in unit.immune for unit in battle.units.all)[who.unit]
        if wards is not None:
            immune |= any_of(wards & bools(name in boon.immune for boon in table.boons)[:, None])
        chosen = (worse == affliction) & (share > 0) & ~immune & battle.troops.present[who]
        if (some := indices_where(chosen)) is not None:
            begin(battle, who[some], worse[some], share[some], singly=(singly & chosen)[some])
            if (unit := battle.logged(who)) and (
                creatures := creatures_in(share, battle.troops.standing[who])
            ):
                battle.write(Worsen(unit=unit, condition=name, creatures=creatures.item(), cause=cause))


def cut_short(battle: Battle, new_share: Callable[[Cases], Ints], told: bool = True) -> None:
    """Change the shares of cases before their time."""
    for lost in battle.conditions.active.resize(new_share):
        for unit in np.unique(lost.unit).tolist() if battle.log is not None and told else ():
            if (own := lost.where((lost.unit == unit) & (lost.share > 0))) is not None:
                _write_recoveries(battle, own, own.share < 0, own.share, None)
        _take_off(battle, lost)


def lift(battle: Battle, who: Who, condition: int) -> None:
    table, unit = battle.plan.strikes.afflictions, np.full(battle.size, NOBODY)
    unit[who.battles] = who.unit
    cut_short(
        battle,
        lambda c: c.share * ((table.condition[c.affliction] != condition) | (c.unit != unit[c.battles])),
    )


def thin_out(battle: Battle, who: Who, slots: list[int], kept: Ints, of: Ints) -> None:
    """So many `of` those who had these conditions still do. The others died, or have something worse."""
    chosen = np.isin(battle.plan.strikes.afflictions.condition, slots)
    unit, (old, new) = np.full(battle.size, NOBODY), np.ones((2, battle.size), np.int64)
    unit[who.battles], old[who.battles], new[who.battles] = who.unit, np.maximum(of, 1), kept

    def new_share(cases: Cases) -> Ints:
        fewer = cases.share * new[cases.battles] // old[cases.battles]
        return np.where(chosen[cases.affliction] & (cases.unit == unit[cases.battles]), fewer, cases.share)

    cut_short(battle, new_share, told=False)


def let_go(battle: Battle) -> None:
    """What ends with its user does so, for the part of the holders that has fallen or left."""
    holders, table = battle.conditions.holders, battle.plan.strikes.afflictions
    for unit in table.holders if holders.used else ():
        who = battle.who(unit, battle.going_on)
        if who := who.where(battle.troops.standing[who] < holders[who]):
            old, new = np.ones((2, battle.size), np.int64)
            old[who.battles], new[who.battles] = holders[who], battle.troops.standing[who]
            holders[who] = battle.troops.standing[who]
            cut_short(battle, partial(_still_held, table.holder == unit, new, old))


def _still_held(held: Bools, holders: Ints, before: Ints, cases: Cases) -> Ints:
    fewer = cases.share * holders[cases.battles] // before[cases.battles]
    return np.where(held[cases.affliction], fewer, cases.share)


def wake(battle: Battle, who: Who, before: Ints, hurt: Ints) -> None:
    """Damage has killed some of those who stood `before`, and `hurt` others. It fell first on the awake."""
    table, standing = battle.plan.strikes.afflictions, battle.troops.standing[who]
    unit, (old, new) = np.full(battle.size, NOBODY), np.ones((2, battle.size), np.int64)
    asleep = battle.conditions.asleep[who]
    unit[who.battles], old[who.battles] = who.unit, asleep
    new[who.battles] = share_of(np.clip(standing - hurt, 0, creatures_in(asleep, before)), standing.clip(1))

    def new_share(cases: Cases) -> Ints:
        woken = table.ends_on_damage[cases.affliction] & (cases.unit == unit[cases.battles])
        return np.where(woken, cases.share * new[cases.battles] // old[cases.battles], cases.share)

    cut_short(battle, new_share)


def _take_off(battle: Battle, cases: Cases) -> None:
    conditions, who = battle.conditions, cases.who(battle.layout)
    conditions.share.add(battle.plan.strikes.afflictions.condition[cases.affliction], who, -cases.share)
    conditions.has_any[who] = any_of(conditions.share.every_slot(who) > 0)
    _sleep(battle, who, cases.affliction, -cases.share)


def _sleep(battle: Battle, who: Who, affliction: Ints, share: Ints) -> None:
    if (ends_on_damage := battle.plan.strikes.afflictions.ends_on_damage).any(affliction):
        battle.conditions.asleep.add(who, share * ends_on_damage[affliction])
        worth.revalue(battle, who)


def _repeat_saves(battle: Battle, cases: Cases, saving: Ints) -> tuple[saves.Save, Ints]:
    """The first of so many saves for each set of cases, and how many of them succeed."""
    table, who = battle.plan.strikes.afflictions, cases.who(battle.layout)
    ability, dc = table.defence[cases.affliction], table.dc[cases.affliction]
    bits = mix(battle.key(who, table.label[cases.affliction]) + numbered(cases.began))
    edge = modifiers.edge_of_magic(battle, who, table.magical[cases.affliction])
    first, most, stretch = (
        saves.throw(battle, who, ability, dc, bits, edge, against=cases.affliction),
        saving.max(),
        _STRETCH // len(who) + 1,
    )
    succeeded = (~first.failed).astype(np.int64)
    for start in range(1, most, stretch):
        nth = np.arange(start, min(start + stretch, most))[:, None]
        others = saves.throw(
            battle, who, ability, dc, mix(bits + numbered(nth)), edge, against=cases.affliction
        )
        succeeded += sum_of(~others.failed & (nth < saving))
    return first, succeeded


def close_round(battle: Battle) -> None:
    """A battle is no stalemate while a condition has yet to run out."""
    conditions, made_progress = battle.conditions, battle.course.made_progress
    conditions.active.forget(battle.round)
    if conditions.last_round.used:
        quiet = battle.everyone(battle.going_on[~made_progress[battle.going_on]])
        waiting = (conditions.last_round[quiet] >= battle.round) & battle.troops.present[quiet]
        made_progress[quiet.battles] = any_of(waiting)


def _write_recoveries(
    battle: Battle, cases: Cases, rolled: Bools, over: Ints, save: saves.Save | None
) -> None:
    table, who = battle.plan.strikes.afflictions, cases.who(battle.layout)[:1]
    standing, shares = battle.troops.standing[who], battle.conditions.share.every_slot(who)
    # Cases of one affliction from one round share their dice, and make one line.
    alike: dict[tuple[int, ...], list[int]] = {}
    for place in np.flatnonzero(rolled | (over > 0)).tolist():
        alike.setdefault((cases.affliction[place], cases.began[place], cases.last_round[place]), []).append(
            place
        )
    for (affliction, *_), places in alike.items():
        first, condition = places[0], table.condition[affliction]
        creatures = creatures_in(cases.share[places].sum(keepdims=True), standing).item()
        throw = save[ints([first])].working() if save is not None and rolled[first] else None
        throws = None
        if throw and cases.singly[first] and creatures_in(cases.share[places], standing).max() > 1:
            throws = entries.Throws(
                count=creatures, bonus=throw.bonus, against=throw.against, save=throw.save
            )
        if ended := over[places].sum():
            # Those who have the condition from other cases too are no better off.
            before = creatures_in(shares[condition], standing)
            shares[condition] -= ended
            creatures = (before - creatures_in(shares[condition], standing)).item()
        if creatures:
            battle.write(
                entries.Recover(
                    unit=battle.name_of(who),
                    condition=table.conditions[condition],
                    creatures=creatures,
                    throw=None if throws else throw,
                    throws=throws,
                    recovered=bool(ended),
                )
            )
