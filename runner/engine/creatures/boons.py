"""Who has which boons and banes, and what they do to a save or to damage taken."""

from collections.abc import Callable, Iterator

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers, sum_of
from runner.dice.keyed import label, mix
from runner.dice.notation import Dice
from runner.engine.batch.who import Who
from runner.engine.creatures.surprise import still_surprised
from runner.engine.field import able, reach, sides
from runner.engine.plan.boons import from_zero
from runner.engine.state import Battle
from runner.engine.state.conditions import creatures_in
from runner.scenario.model import Boon
from runner.scenario.model.boon import While

_SAME_RANK_WITHIN = 30  # feet: a smaller aura does not reach from one rank to the other


def holders(battle: Battle, who: Who) -> Ints:
    """By boon and battle: how many of the unit have it."""
    table, standing = battle.plan.boons, battle.troops.standing[who]
    creatures = table.standing.take(who.unit, axis=1) * standing
    if battle.conditions.share.used:
        shares = battle.conditions.share.every_slot(who)[battle.plan.strikes.afflictions.first_boon :]
        creatures = np.maximum(creatures, creatures_in(shares, standing))
    if table.auras:
        # Several cases of one unit may save together, and a grid holds each battle once.
        _, first, place = np.unique(who.battles, return_index=True, return_inverse=True)
        for boon, covered in _in_auras(battle, who[first]):
            creatures[boon] = np.clip(covered[place], creatures[boon], standing)
    return creatures


def _in_auras(battle: Battle, who: Who) -> Iterator[tuple[int, Ints]]:
    everyone, rear = battle.everyone(who.battles), battle.figures.rear
    acting = able.to_act(battle, everyone)
    for aura in battle.plan.boons.auras:
        near = reach.allies_within(battle, who, np.full(len(who), aura.feet))
        if rear.used and aura.feet < _SAME_RANK_WITHIN:
            near = near & (rear[everyone] == rear[who])
        bearers = sum_of(acting[aura.bearers] * near[aura.bearers])
        yield aura.boon, bearers * aura.covers[who.unit] * ~battle.units.structure[who]


def _bloodied(battle: Battle, who: Who) -> Bools:
    return 2 * battle.troops.health[who] <= battle.troops.standing[who] * battle.units.hp[who]


def _has_company(battle: Battle, who: Who) -> Bools:
    _, first, place = np.unique(who.battles, return_index=True, return_inverse=True)
    allies = sides.allies(battle, who[first]) & sides.creatures_present(battle, who.battles[first])
    company: Bools = (sum_of(allies)[place] > 1) | (battle.troops.standing[who] > 1)
    return company


def _grappled(battle: Battle, who: Who) -> Bools:
    return 2 * able.with_any(battle, who, ("grappled", "restrained")) > battle.troops.standing[who]


_WHILE: dict[While, Callable[[Battle, Who], Bools]] = {
    "target wounded": lambda battle, who: battle.troops.wounds[who] > 0,
    "target surprised": still_surprised,
    "target yet to act": lambda battle, who: (
        (battle.initiative.turn[who] > battle.turn(who)) & (battle.round == 1)
    ),
    "target grappled": _grappled,
    "bloodied": _bloodied,
    "not hit": lambda battle, who: ~battle.boons.hit[who] & (able.to_act(battle, who) > 0),
    "ally near": _has_company,
}


def held(battle: Battle, who: Who, nth: Numbers | None = None, facing: Who | None = None) -> Bools:
    """By boon and battle: those at work on the unit's `nth` creature, or else on most of it.

    Those with one boon are taken to be those with another, as far as their numbers allow.
    """
    table, troops = battle.plan.boons, battle.troops
    has: Bools = holders(battle, who) > (troops.standing[who] // 2 if nth is None else nth)
    for number, boon, _ in each(battle, has):
        if boon.while_:
            of_whom = facing if boon.while_.startswith("target") else who
            has[number] &= of_whom is not None and _WHILE[boon.while_](battle, of_whom)
    for number, _, _ in each(battle, has):
        namesakes = table.namesakes[number]
        for stronger in namesakes[: namesakes.index(number)]:
            has[number] &= ~has[stronger]
    return has


def each(battle: Battle, has: Bools) -> Iterator[tuple[int, Boon, Bools]]:
    """The boons that anyone has, with their numbers and who has them."""
    return ((n, battle.plan.boons.all[n], has[n]) for n in np.flatnonzero(has.any(axis=1)).tolist())


def roll(battle: Battle, dice: Dice, bits: Keys, *purpose: str) -> Ints:
    """It may come to less than 0."""
    table = battle.plan.dice
    return table.roll(table.add(from_zero(dice)), mix(bits + label("boon", *purpose))) + dice.lowest


def edge_of_save(battle: Battle, boon: int, ability: Numbers, affliction: Numbers) -> Ints:
    """Seen from the attacker's side."""
    table = battle.plan.boons
    edge: Ints = table.edge_by_ability[boon][ability] | table.edge_by_affliction[boon][affliction]
    return edge


def on_a_save(
    battle: Battle, who: Who, ability: Numbers, against: Numbers, bits: Keys
) -> tuple[Numbers, Numbers]:
    """What they add to a save that the unit makes as one, and the edge that they give against it."""
    bonus: Numbers = 0
    edge: Numbers = 0
    for number, boon, has in each(battle, held(battle, who)):
        if boon.saves:
            adds = has & battle.plan.boons.adds_to_save[number][ability]
            bonus = bonus + roll(battle, boon.saves, bits, boon.name) * adds
        edge = edge | edge_of_save(battle, number, ability, against) * has
    return bonus, edge


def wards(battle: Battle, who: Who) -> Bools | None:
    """`held`, for damage that falls on a unit as a whole."""
    return held(battle, who) if battle.plan.boons.used else None
