"""Who is there from the start, reinforcements, and surprise."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of
from runner.dice.notation import Dice
from runner.engine.batch.who import Who
from runner.engine.creatures import casualties, recovery
from runner.engine.field import formation, room
from runner.engine.log import entries
from runner.engine.result import Fate
from runner.engine.state import Battle

_TRIES = 20


def set_counts(battle: Battle, counts: Ints) -> None:
    """Give each battle its own numbers, from a grid, before they muster."""
    everyone, troops, boons = battle.everyone(battle.going_on), battle.troops, battle.boons
    health = counts * battle.units.hp[everyone] - battle.units.wounds[everyone]
    troops.mustered[everyone] = counts
    troops.full_health[everyone] = troops.health_last_turn[everyone] = health
    if boons.temp_each.used:
        boons.temp_left[everyone] = boons.temp_each[everyone] * counts


def muster(battle: Battle) -> None:
    """Put on the field those who start there, and roll when the others come."""
    plan, battles, units = battle.plan, battle.going_on, battle.units
    called_in_a_round = {unit for event in plan.scenario.events if event.round for unit in event.arrive}
    for number, unit in enumerate(units.all):
        who = battle.who(number, battles).having(battle.troops.mustered)
        if who and unit.arrives is None:
            casualties.enter(battle, who, battle.troops.mustered[who], unit.wounds)
        elif who:
            if isinstance(unit.arrives, Dice):
                roll = plan.dice.roll(plan.dice.add(unit.arrives), battle.random_bits(who, "arrives"))
                battle.arrivals.round[who] = np.maximum(roll, 1)
            round_ = battle.arrivals.round[who]
            in_time = (round_ > 0) & (round_ <= plan.rules.max_rounds)
            battle.arrivals.due[who] = in_time | (unit.ref in called_in_a_round)
    formation.reform(battle, battles)
    room.measure_frontages(battle, battles)
    battle.course.made_progress.clear()
    # A side may have nobody to fight with from the start.
    empty = any_of(battle.troops.mustered[battle.everyone(battles)] == 0)
    battle.course.roster_changed[battles] = empty | (
        plan.places.used or units.late.used or units.structure.used
    )


def roll_again(battle: Battle, battles: Ints) -> None:
    """Nobody knows yet when those who are due by the dice will come, only that it is later than now."""
    plan, arrivals = battle.plan, battle.arrivals
    for number, unit in enumerate(battle.units.all):
        if isinstance(unit.arrives, Dice) and unit.arrives.pools:
            who = battle.who(number, battles)
            who = who.where(may_come(battle, who) & (arrivals.round[who] > battle.round))
            # One that keeps rolling too early stays with its first roll, which was as fair.
            for nth in range(_TRIES):
                if not who:
                    break
                roll = plan.dice.roll(plan.dice.add(unit.arrives), battle.random_bits(who, "arrives", nth))
                later = roll > battle.round
                coming, roll = who.where(later), roll[later]
                by_event = arrivals.due[coming] & (arrivals.round[coming] > plan.rules.max_rounds)
                arrivals.round[coming], arrivals.due[coming] = (
                    roll,
                    by_event | (roll <= plan.rules.max_rounds),
                )
                who = who.where(~later)


def reinforce(battle: Battle) -> None:
    for number, unit in enumerate(battle.units.all):
        if isinstance(unit.arrives, Dice):
            due = battle.who(number, battle.going_on).having(battle.arrivals.due)
            arrive(battle, due.where(battle.arrivals.round[due] == battle.round))


def may_come(battle: Battle, who: Who) -> Bools:
    """Those who have not come yet, and whom an event could still bring."""
    waiting = (battle.troops.fate[who] == Fate.ABSENT) & (battle.troops.mustered[who] > 0)
    able: Bools = waiting & ~battle.arrivals.called_off[who]
    return able


def garrisons(battle: Battle, battles: Ints) -> Bools:
    """A grid of those who are waiting behind a structure of their team, until its fall brings them out."""
    waiting, team = np.zeros((len(battle.units), len(battles)), np.bool), battle.figures.team
    for event, structure, units in battle.plan.events.garrisons:
        gate, group = battle.who(structure, battles), battle.each_of(units, battles)
        shut = battle.troops.present[gate] & ~battle.course.happened.values[event][battles]
        waiting[units] |= shut & may_come(battle, group) & (team[group] == team[gate])
    return waiting


def arrive(battle: Battle, who: Who) -> None:
    """`who` is the same unit in each battle."""
    if not who:
        return
    unit = battle.units.all[who.unit[0]]
    casualties.enter(battle, who, battle.troops.mustered[who], unit.wounds)
    recovery.keep_to_maximum(battle, who)
    battle.write(entries.Arrive(unit=unit.ref, standing=unit.count))
    if unit.crewed_by:
        crew = who.other(battle.plan.crews.crew[who])
        if battle.units.all[crew.unit[0]].arrives == "event":
            arrive(battle, crew.where(may_come(battle, crew)))


def not_surprised(battle: Battle, who: Who) -> Who:
    """The surprised lose their first turn."""
    if not (surprised := who.having(battle.arrivals.surprised)):
        return who
    ready = who.where(~battle.arrivals.surprised[who])
    battle.arrivals.surprised[surprised] = False
    battle.course.made_progress[surprised.battles] = True
    if unit := battle.logged(surprised):
        battle.write(entries.Surprised(unit=unit))
    return ready
