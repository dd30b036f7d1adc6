"""One battle in full: a batch of one, with the log switched on."""

import operator
from dataclasses import replace

import numpy as np

from runner import limits
from runner.dice.arrays import Ints
from runner.engine import sequence
from runner.engine.batch.who import Who
from runner.engine.creatures import wounds
from runner.engine.plan import prepare
from runner.engine.position import positions
from runner.engine.result import DRAW, Ending, Fate, Muster, Result, UnitResult
from runner.engine.state import Battle
from runner.engine.turn import pools
from runner.problems import Problem, UserError
from runner.scenario.model import Scenario


def run(scenario: Scenario, seed: int | None = None, *, until: int | None = None) -> Result:
    """Fight the battle once, with the scenario's own seed unless another is given.

    With `until`, it stops after that round, and its `ending` is "stopped" unless it was over by then.
    """
    seed = scenario.seed if seed is None else operator.index(seed)
    if not 0 <= seed <= limits.SEED:
        raise UserError(Problem(f"The seed {seed} is out of range.", f"Use 0 to {limits.SEED:,}."))
    musters: list[Muster] = []
    for battle, _ in sequence.rounds(prepare(scenario), np.array([seed]), keep_log=True):
        musters.append(_muster(battle))
        if battle.round == until:
            break
    outcome, teams, stopped = sequence.outcomes(battle), scenario.teams, bool(battle.going_on.size)
    musters[-1] = replace(musters[-1], held_by=_teams(battle, outcome.holder))
    everyone = battle.everyone(np.zeros(1, np.int64))
    initiative = battle.initiative.total[everyone]
    units = tuple(
        UnitResult(
            side=unit.side,
            name=unit.name,
            start=unit.count,
            standing=outcome.standing.item(number),
            fallen=unit.count - outcome.alive.item(number),
            captured=outcome.captured.item(number),
            fled=outcome.fled.item(number),
            wounds=outcome.wounds.item(number),
            fate=Fate(outcome.fate.item(number)).name.lower(),
            team=teams[outcome.team.item(number)],
            initiative=initiative.item(number),
            uses_left=pools.uses_left(battle, battle.who(number, everyone.battles)),
            wounded=_sharing_wounds(battle, battle.who(number, everyone.battles)),
            place=musters[-1].place[number] if scenario.places else None,
        )
        for number, unit in enumerate(scenario.units)
    )
    return Result(
        scenario=scenario,
        seed=seed,
        winner=None if outcome.winner.item() == DRAW else teams[outcome.winner.item()],
        ending="stopped" if stopped else Ending(outcome.ending.item()).name.lower(),
        rounds=battle.round if stopped else outcome.rounds.item(),
        units=units,
        entries=tuple(battle.log or ()),
        musters=tuple(musters),
        positions=positions(battle) if stopped else (),
    )


def _muster(battle: Battle) -> Muster:
    everyone, troops, names = battle.everyone(np.zeros(1, np.int64)), battle.troops, battle.plan.places.names
    standing, health, distance, place = (
        tuple(field[everyone].ravel().tolist())
        for field in (troops.standing, troops.health, battle.figures.distance, battle.figures.place)
    )
    if not names:
        return Muster(standing, health, distance)
    on_road = tuple(battle.marches.on_road[everyone].ravel().tolist())
    held_by = _teams(battle, battle.marches.holder.values)
    return Muster(standing, health, distance, tuple(names[each] for each in place), on_road, held_by)


def _teams(battle: Battle, holders: Ints) -> tuple[str | None, ...]:
    teams = (*battle.plan.teams, None)
    return tuple(teams[team] for team in holders.ravel().tolist())


def _sharing_wounds(battle: Battle, who: Who) -> int:
    absent = battle.troops.fate[who] == Fate.ABSENT
    creatures = (
        battle.units.all[who.unit.item()].sharing_wounds if absent else wounds.wounded(battle, who).item()
    )
    return creatures if creatures > 1 else 0
