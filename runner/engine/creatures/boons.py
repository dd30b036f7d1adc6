"""Who has which boons and banes, and what they do to a save or to damage taken."""

from collections.abc import Callable, Iterator

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers, sum_of
from runner.dice.keyed import label, mix
from runner.dice.notation import Dice
from runner.engine.batch.who import Who
from runner.engine.creatures.surprise import still_surprised
from runner.engine.field import able, reach, sides
from runner.engine.plan.boons import Aura, from_zero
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
    for aura in table.auras:
        covered = _bearers_near(battle, who, aura) * aura.covers[who.unit] * ~battle.units.structure[who]
        creatures[aura.boon] = np.minimum(np.maximum(covered, creatures[aura.boon]), standing)
    return creatures


def _bearers_near(battle: Battle, who: Who, aura: Aura) -> Ints:
    bearers, rear = battle.each_of(aura.bearers, who.battles), battle.figures.rear
    near = reach.allies_within(battle, who, aura.feet, bearers)
    if rear.used and aura.feet < _SAME_RANK_WITHIN:
        near &= rear[bearers] == rear[who]
    return sum_of(able.to_act(battle, bearers) * near)


def _bloodied(battle: Battle, who: Who) -> Bools:
    return 2 * battle.troops.health[who] <= battle.troops.standing[who] * battle.units.hp[who]


def _has_company(battle: Battle, who: Who) -> Bools:
    allies = sides.allies(battle, who) & sides.creatures_present(battle, who.battles)
    company: Bools = (sum_of(allies) > 1) | (battle.troops.standing[who] > 1)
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
    for number in table.conditional:
        if (when := table.all[number].while_) and has[number].any():
            of_whom = facing if when.startswith("target") else who
            has[number] &= of_whom is not None and _WHILE[when](battle, of_whom)
    for number in table.outranked:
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


def adding_to_a_save(battle: Battle, who: Who, ability: Numbers) -> tuple[str, ...]:
    """Their names, for the log."""
    adds = battle.plan.boons.adds_to_save
    found = each(battle, held(battle, who))
    return tuple(boon.name for number, boon, has in found if boon.saves and (has & adds[number][ability])[0])


def wards(battle: Battle, who: Who) -> Bools | None:
    """`held`, for damage that falls on a unit as a whole."""
    return held(battle, who) if battle.plan.boons.used else None
