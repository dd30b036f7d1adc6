"""Who is there from the start, reinforcements, and surprise."""

import numpy as np

from runner.dice.arrays import Ints
from runner.dice.notation import Dice
from runner.engine import casualties, formation, journal, room
from runner.engine.battle import Battle
from runner.engine.who import Who


def muster(battle: Battle) -> None:
    """Put on the field those who start there, and roll when the others come."""
    plan = battle.plan
    by_round = {unit for event in plan.scenario.events if event.round for unit in event.arrive}
    for number, unit in enumerate(battle.units.all):
        who = battle.who(number, battle.rows)
        if unit.count and unit.arrives is None:
            casualties.stand(battle, who, unit.count, unit.wounds)
        elif unit.count:
            if isinstance(unit.arrives, Dice):
                roll = plan.dice.roll(plan.dice.add(unit.arrives), battle.luck(who, "arrives"))
                battle.arrival[who.cell] = np.maximum(roll, 1)
            battle.due[who.cell] = (battle.arrival[who.cell] <= plan.rules.max_rounds) | (
                unit.ref in by_round
            )
        if unit.arrives != "event":  # see `casualties.counted`
            _note_place(battle, number, battle.rows)
    formation.reform(battle, battle.rows)
    room.measure_fronts(battle, battle.rows)
    battle.busy.fill(False)
    # A side may have nobody to fight with from the start.
    battle.shaken.fill((battle.units.late | battle.units.structure | (battle.units.count == 0)).any())


def reinforce(battle: Battle) -> None:
    for number, unit in enumerate(battle.units.all):
        if isinstance(unit.arrives, Dice):
            who = battle.who(number, battle.rows)
            arrive(
                battle, number, battle.rows[battle.due[who.cell] & (battle.arrival[who.cell] == battle.round)]
            )


def arrive(battle: Battle, number: int, rows: Ints) -> None:
    if not rows.size:
        return
    who, unit = battle.who(number, rows), battle.units.all[number]
    casualties.stand(battle, who, unit.count, unit.wounds)
    _note_place(battle, number, rows)
    journal.note(battle, "arrive", who, standing=unit.count)


def not_surprised(battle: Battle, who: Who) -> Who:
    """The surprised lose their first turn."""
    if not battle.has.surprise:
        return who
    surprised = battle.surprised[who.cell]
    battle.surprised[who.cell] = False
    battle.busy[who.row[surprised]] = True
    journal.note(battle, "surprised", who[surprised])
    return who[~surprised]


def _note_place(battle: Battle, number: int, rows: Ints) -> None:
    unit = battle.units.all[number]
    if unit.rank or unit.distance is not None:
        battle.placed[rows] = True
