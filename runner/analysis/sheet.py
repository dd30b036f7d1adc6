"""The numbers needed to run a scenario by hand: each action against each enemy unit.

They are read off the volleys that the engine would make, so that the sheet cannot disagree with a battle.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import compress

import numpy as np

from runner import limits
from runner.dice.arrays import Ints, ints
from runner.dice.notation import Dice
from runner.engine import sequence, table_top
from runner.engine.creatures import modifiers
from runner.engine.field import room, sides
from runner.engine.plan import routes
from runner.engine.plan.extras import Occasion
from runner.engine.plan.repertoire import Strike
from runner.engine.plan.units import DAMAGE_KINDS
from runner.engine.state import Battle
from runner.engine.systems import boons
from runner.engine.systems import mob as mobs
from runner.engine.systems.volley import Volley, susceptible
from runner.engine.systems.volley_entries import EDGE_NAMES
from runner.problems import Problem, UserError
from runner.rules import d20, damage, mob, proportional
from runner.scenario.model import ABILITIES, Action, Boon, Scenario, Unit, UnitRef

_QUARTERS_LEFT = (4, 3, 2, 1)
_RUNS = (Occasion.CHARGE, Occasion.BRACE)
_HOLDERS = ("own_boons", "their_boons")


@dataclass(frozen=True)
class Matchup:
    target: Unit
    defence: int  # AC or save bonus, with cover
    modifier: int  # to add to the d20 of a proportional volley
    attempts: int  # at full strength: the top of its multiplier
    divisor: int
    catches: int
    needed: int  # by the attacker to hit, or by the defender to save
    gang: Fraction | None  # None if no face of the d20 hits
    gangs: list[Fraction]  # for each of the table's head counts
    edge: str | None  # the attacker's, where more than the action itself gives it
    why: list[str]
    room: int | None  # for attackers in melee
    taken: dict[str, int]  # halves of each damage type that does not get through unchanged
    unaffected: bool  # by its condition
    object_ignores: bool  # the effect, or what follows on a hit
    own_boons: list[Boon]
    their_boons: list[Boon]
    save_on_hit: int | None  # its bonus against what follows on a hit


@dataclass(frozen=True)
class ActionTable:
    action: Action
    occasion: str | None  # "charge" or "brace"
    by_formula: bool  # or its creatures roll for themselves
    by_gangs: bool
    counts: list[int]
    matchups: list[Matchup]


def action_tables(scenario: Scenario) -> dict[UnitRef, list[ActionTable]]:
    battle = table_top.everyone_present(scenario)
    present = battle.units.count > 0
    enemies = [
        np.flatnonzero(sides.enemies_anywhere(battle, battle.who(unit, battle.going_on)).ravel() & present)
        for unit in range(len(present))
    ]
    # Where a weapon may be thrust or thrown, the thrust has the same numbers and a limit on room as well.
    strikes = [
        {
            s.action.name: s
            for s in sorted(each.strikes, key=lambda s: (s.action.name, s.melee))
            if not s.action.repeats
        }.values()
        for each in battle.plan.repertoires
    ]
    lines = sum(len(own) * len(theirs) for own, theirs in zip(strikes, enemies, strict=True))
    if lines > limits.SHEET_LINES:
        cause = f"This sheet would have {lines:,} lines, and the limit is {limits.SHEET_LINES:,}."
        raise UserError(
            Problem(cause, "Join like units into one with a larger `count`.", scenario.source.path)
        )
    posted = _at_their_posts(battle) if battle.plan.boons.used else None
    return {
        unit.ref: [_table(battle, posted, form, theirs) for strike in own for form in _forms(strike)]
        for unit, own, theirs in zip(scenario.units, strikes, enemies, strict=True)
    }


def _forms(strike: Strike) -> list[Strike]:
    """As it is, and at the end of a charge or against one."""
    return [strike, *(strike.forms[at] for each in _RUNS if (at := strike.offset(each)))]


def _at_their_posts(battle: Battle) -> Battle:
    """An aura covers only those who begin the battle near its bearer."""
    posted, first = (
        table_top.everyone_present(battle.plan.scenario),
        sequence.start(battle.plan, battle.seeds),
    )
    everyone = battle.everyone(battle.going_on)
    posted.figures.place[everyone] = first.figures.place[everyone]
    posted.figures.distance[everyone] = first.figures.distance[everyone]
    return posted


def _table(battle: Battle, posted: Battle | None, strike: Strike, enemies: Ints) -> ActionTable:
    action, rules = strike.action, battle.plan.rules
    counts = list(dict.fromkeys(-(-strike.unit.count * quarters // 4) for quarters in _QUARTERS_LEFT))
    by_formula = not routes.rolled_by_its_maker(strike, rules)
    matchups = _matchups(battle, posted, strike, enemies, counts) if enemies.size else []
    occasion = next((extra.occasion.name.lower() for extra in strike.added), None)
    if occasion:
        action = replace(
            action, damage=strike.damage, on_hit=strike.on_hit, condition=None, bane=None, rounds=None
        )
    return ActionTable(action, occasion, by_formula, by_formula and not action.save, counts, matchups)


def _with_boons(posted: Battle, volley: Volley) -> tuple[Volley, list[list[Boon]], list[list[Boon]]]:
    """With the boons of the attacker and of each target. Their dice are left for the table to roll."""
    # One target at a time, since an aura is looked up once for each battle.
    each = [boons.applied(posted, volley[np.array([at])]) for at in range(len(volley.target))]
    own_boons, their_boons = (np.hstack([getattr(one, side) for one in each]) for side in _HOLDERS)
    own, theirs = (
        [list(compress(posted.plan.boons.all, column)) for column in held.T]
        for held in (own_boons, their_boons)
    )
    saves = posted.plan.strikes.allows_save[volley.strike].all()
    changed = replace(
        volley,
        bonus=volley.bonus + ints([sum(b.dc if saves else _flat(b.to_hit) for b in some) for some in own]),
        defence=volley.defence
        + ints([sum(_flat(b.saves) if saves else b.ac for b in some) for some in theirs]),
        edge=np.hstack([one.edge for one in each]),
        their_boons=their_boons,
    )
    return changed, own, theirs


def _flat(dice: Dice | None) -> int:
    return dice.lowest if dice and not dice.pools else 0


def _matchups(
    battle: Battle, posted: Battle | None, strike: Strike, enemies: Ints, counts: list[int]
) -> list[Matchup]:
    action, volley = strike.action, table_top.one_attack(battle, strike, enemies)
    plain_edges = np.broadcast_to(volley.edge, enemies.shape).tolist()
    own: list[list[Boon]] = [[]] * len(enemies)
    theirs = own
    if posted:
        volley, own, theirs = _with_boons(posted, volley)
    share = (proportional.save_share if action.save else proportional.attack_share)(
        0, volley.bonus, volley.defence
    )
    needed = volley.bonus - volley.defence if action.save else volley.defence - volley.bonus
    chances, places = mobs.chance(battle, volley).tolist(), room.places_left(battle, volley.target).tolist()
    affected, edges = susceptible(battle, volley), np.broadcast_to(volley.edge, enemies.shape).tolist()
    halves = {
        part.type: modifiers.halves_taken(battle, volley.target, DAMAGE_KINDS.index((part.type, strike.make)))
        for part in action.damage_parts
        if part.type
    }
    matchups, ability = [], strike.on_hit and strike.on_hit.save
    for at, (enemy, catches) in enumerate(zip(enemies.tolist(), volley.attempts.tolist(), strict=True)):
        target, why = battle.units.all[enemy], modifiers.reasons(edges[at])
        gangs = mob.gangs(np.array(counts) * action.attacks * catches, chances[at])
        matchups.append(
            Matchup(
                target=target,
                defence=volley.defence.item(at),
                modifier=share.item(at),
                attempts=strike.unit.count * action.attacks * catches,
                divisor=proportional.WHOLE_SHARE * (target.hp if action.damage else 1),
                catches=catches,
                needed=needed.item(at),
                gang=Fraction(mob.GANG, chances[at]) if chances[at] else None,
                gangs=[Fraction(each, mob.GANG) for each in gangs.tolist()],
                edge=EDGE_NAMES.get(edges[at] & d20.BOTH) if why or edges[at] != plain_edges[at] else None,
                why=why,
                room=places[at] if strike.melee else None,
                taken={kind: taken.item(at) for kind, taken in halves.items() if taken[at] != damage.FULL},
                unaffected=bool(strike.inflicts) and not affected[at],
                object_ignores=target.structure and strike.imposes.save not in (None, "str", "dex"),
                own_boons=own[at],
                their_boons=theirs[at],
                save_on_hit=target.saves[ABILITIES.index(ability)] if ability else None,
            )
        )
    return matchups
