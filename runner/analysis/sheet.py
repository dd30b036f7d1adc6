"""The numbers needed to run a scenario by hand: each action against each enemy unit."""

from dataclasses import dataclass
from fractions import Fraction

from runner import limits
from runner.engine.plan import Plan, prepare
from runner.engine.tables.repertoire import Strike
from runner.engine.tables.units import DAMAGE_KINDS
from runner.problems import Problem, UserError
from runner.rules import damage, mob, proportional
from runner.scenario.model import Action, Scenario, Unit, UnitRef

_QUARTERS_LEFT = (4, 3, 2, 1)


@dataclass(frozen=True)
class Matchup:
    target: Unit
    defence: int  # AC or save bonus, with cover
    modifier: int  # to add to the d20 of a proportional volley
    divisor: int
    catches: int
    needed: int  # by the attacker to hit, or by the defender to save
    gang: Fraction
    gangs: list[Fraction]  # for each of the table's head counts
    room: int | None  # for attackers in melee
    taken: dict[str, int]  # halves of each damage type that does not get through unchanged
    unaffected: bool  # by its condition


@dataclass(frozen=True)
class ActionTable:
    action: Action
    counts: list[int]
    matchups: list[Matchup]


def action_tables(scenario: Scenario) -> dict[UnitRef, list[ActionTable]]:
    plan, units = prepare(scenario), scenario.units
    team = plan.stats.first["team"]
    enemies = [((team != own) & (plan.units.count > 0)).nonzero()[0].tolist() for own in team]
    # Where a weapon may be thrust or thrown, the thrust has the same numbers and a limit on room as well.
    strikes = [
        {s.action.name: s for s in sorted(each.strikes, key=lambda s: (s.action.name, s.melee))}.values()
        for each in plan.repertoires
    ]
    lines = sum(len(own) * len(theirs) for own, theirs in zip(strikes, enemies, strict=True))
    if lines > limits.SHEET_LINES:
        cause = f"This sheet would have {lines:,} lines, and the limit is {limits.SHEET_LINES:,}."
        raise UserError(
            Problem(cause, "Join like units into one with a larger `count`.", scenario.source.path)
        )
    return {
        unit.ref: [_table(plan, strike, theirs) for strike in own]
        for unit, own, theirs in zip(units, strikes, enemies, strict=True)
    }


def _table(plan: Plan, strike: Strike, enemies: list[int]) -> ActionTable:
    counts = list(dict.fromkeys(-(-strike.unit.count * quarters // 4) for quarters in _QUARTERS_LEFT))
    matchups = [_matchup(plan, strike, enemy, counts) for enemy in enemies]
    return ActionTable(strike.action, counts, matchups)


def _matchup(plan: Plan, strike: Strike, enemy: int, counts: list[int]) -> Matchup:
    number, action, target = plan.strikes.numbers[strike], strike.action, plan.units.all[enemy]
    bonus, defence = (
        int(plan.strikes.bonus[number]),
        int(plan.defences.values[plan.strikes.defence[number], enemy]),
    )
    share = proportional.save_share if action.save else proportional.attack_share
    chance = (
        mob.GANG
        if action.to_hit == "always"
        else int(mob.hit_chance(defence, bonus, plan.strikes.edge[number]))
    )
    catches = min(int(plan.matchups.catches[number, enemy]), target.exposed or target.count, target.count)
    parts = action.damage_parts
    halves = {
        part.type: plan.units.halves_taken[DAMAGE_KINDS.index((part.type, action.magical)), enemy]
        for part in parts
    }
    return Matchup(
        target=target,
        defence=defence,
        modifier=share(0, bonus, defence),
        divisor=proportional.WHOLE_SHARE * (target.hp if action.damage else 1),
        catches=catches,
        needed=bonus - defence if action.save else defence - bonus,
        gang=Fraction(mob.GANG, chance),
        gangs=[Fraction(mob.gangs(count * action.attacks * catches, chance), mob.GANG) for count in counts],
        room=_room(plan, enemy) if strike.melee else None,
        taken={kind: int(taken) for kind, taken in halves.items() if kind and taken != damage.FULL},
        unaffected=bool(strike.imposes.condition) and not plan.matchups.susceptible[number, enemy],
    )


def _room(plan: Plan, enemy: int) -> int:
    stats = plan.stats.first
    room = int(plan.units.elbow_room[enemy] * plan.units.count[enemy])
    return min(room, int(stats["frontage"][enemy] or stats["side_frontage"][enemy] or room))
