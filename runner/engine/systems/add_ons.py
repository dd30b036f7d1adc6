"""Who of a volley's attackers use which of `plan/add_ons.py`, and paying for those that hit."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, any_of, divide_up, indices_where, sum_of
from runner.dice.keyed import label
from runner.engine.creatures import modifiers, spending, wounds
from runner.engine.creatures.surprise import still_surprised
from runner.engine.field import able
from runner.engine.log import volleys
from runner.engine.plan.afflictions import NO_AFFLICTION
from runner.engine.state import Battle
from runner.engine.systems import boons
from runner.engine.systems.volley import Volley
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE


def waves(battle: Battle, volley: Volley) -> Iterator[tuple[Ints, Volley]]:
    """The volley in parts whose attackers have the same add-ons left, each with its places in the whole.

    While anything hangs on a hit, a wave has one attack of each creature. Resolve each before the next.
    """
    table, state, nth = battle.plan.add_ons, battle.blows, np.zeros_like(volley.key)
    moved_on = volley.who.where(state.latest_target[volley.who] != volley.target.unit)
    state.added_here.clear(moved_on)
    state.latest_target[volley.who] = volley.target.unit
    places, left = np.arange(len(volley.who)), volley.attempts // volley.targets_per_attack
    creatures = divide_up(left, battle.plan.spending.attacks[volley.strike])
    if battle.plan.boons.changes_attacks:
        creatures = np.clip(battle.troops.standing[volley.who], 1, creatures)
    spared = battle.troops.standing[volley.target] - volley.max_kills  # those who are not exposed
    while places.size:
        whole = volley[places]
        holders = _holders(battle, whole, creatures[places])
        waits = any_of((holders > 0) & (table.once[:, whole.who.unit] | table.pays[whole.who.unit].filled()))
        wave = np.where(waits, np.minimum(creatures[places], left[places]), left[places])
        having, done = holders * wave // np.maximum(creatures[places], 1), np.zeros_like(wave)
        while (done < wave).any():
            upto = np.where(having > done, having, wave).min(axis=0)
            to_kill = battle.troops.standing[whole.target] - spared[places]
            if (some := indices_where((upto > done) & (to_kill > 0))) is not None:
                key = whole.key + nth[places] * label("wave")
                nth[places[some]] += np.uint64(1)
                attempts = (upto - done) * whole.targets_per_attack
                yield (
                    places[some],
                    replace(whole, attempts=attempts, max_kills=to_kill, key=key, add_ons=having > done)[
                        some
                    ],
                )
            done = upto
        left[places] -= wave
        places = places[(left[places] > 0) & (battle.troops.standing[whole.target] > spared[places])]


def _holders(battle: Battle, volley: Volley, creatures: Ints) -> Ints:
    """By add-on: how many of the creatures could use it."""
    table, state, who = battle.plan.add_ons, battle.blows, volley.who
    fresh = np.minimum(
        creatures - state.added_here.every_slot(who), able.to_act(battle, who) - state.added.every_slot(who)
    )
    holders = np.where(table.once[:, who.unit], np.maximum(fresh, 0), creatures)
    if table.weakens.any():
        bands, standing = wounds.bands(battle, who), np.maximum(battle.troops.standing[who], 1)
        bloodied = sum_of(bands.creatures * (2 * bands.wounds >= battle.units.hp[who]))
        holders = np.where(
            table.weakens[:, who.unit], (2 * creatures * bloodied + standing) // (2 * standing), holders
        )
    affordable = ~table.pays[who.unit].overlaps(battle.pools.spent[who])
    return np.where(affordable & (table.step[:, volley.strike] > 0), holders, 0)


def _advantage(battle: Battle, volley: Volley, edge: Numbers) -> Bools:
    return np.asarray(edge & BOTH == ADVANTAGE)


def _ally_near(battle: Battle, volley: Volley, edge: Numbers) -> Bools:
    """An enemy who has just struck in melee has someone next to it too."""
    aim, asking = modifiers.Aim(volley.who, volley.target, volley.strike), np.ones(len(volley.who), np.bool)
    near = modifiers.with_an_ally_near(battle, aim, asking, battle.formation.swooping[volley.target])
    return np.asarray(near & (edge & BOTH != DISADVANTAGE))


_HOLDS: dict[str, Callable[[Battle, Volley, Numbers], Bools]] = {
    "advantage": _advantage,
    "ally near": _ally_near,
    "target wounded": lambda battle, volley, _: battle.troops.wounds[volley.target] > 0,
    "target surprised": lambda battle, volley, _: still_surprised(battle, volley.target),
}


def chosen(battle: Battle, volley: Volley) -> Volley:
    """With the strike that has the add-ons which hold and are worth their price; `add_ons` are then those."""
    assert volley.add_ons is not None
    table, unit = battle.plan.add_ons, volley.who.unit
    edge = boons.applied_if_any(battle, volley).edge if table.when else volley.edge
    holds = table.always[:, unit]
    for word, needing in table.when.items():
        holds = holds | needing[:, unit] & _HOLDS[word](battle, volley, edge)
    using, strike = volley.add_ons & holds, volley.strike
    for place in np.flatnonzero(using.any(axis=1)).tolist():
        steps = using[place].astype(np.int64)
        if (paying := indices_where(using[place] & table.pays.at(place)[unit].filled())) is not None:
            steps[paying] = _worth_paying(battle, volley[paying], place, strike[paying])
        using[place], strike = steps > 0, strike + steps * table.step[place][volley.strike]
    return replace(volley, strike=strike, add_ons=using)


def _worth_paying(battle: Battle, volley: Volley, place: int, so_far: Ints) -> Ints:
    """0 if not; 1 if so; and 1 more for each level by which its slot should be above its own."""
    table, strikes, who, target = battle.plan.add_ons, battle.plan.strikes, volley.who, volley.target
    twice_average, step = battle.plan.spending.twice_average, table.step[place][volley.strike]
    standing = battle.troops.standing[target]
    has = np.where(standing > 1, battle.units.hp[target], wounds.least_left(battle, target))
    worth_it = (has > twice_average[volley.strike]) & ~table.pays.at(place)[who.unit].overlaps(
        battle.pools.spent[who]
    )
    helps, first = twice_average[so_far + step] > twice_average[so_far], so_far + step
    helps |= strikes.extra_damage.part_count[first] > strikes.extra_damage.part_count[so_far]
    if (affliction := strikes.afflictions.of_strike[first]).max() != NO_AFFLICTION:
        lacking = able.with_condition(battle, target, strikes.afflictions.condition[affliction]) < standing
        helps |= lacking & battle.plan.matchups.susceptible(first, target)
    slot, left, levels = (
        table.slot[place][who.unit],
        battle.pools.left.every_slot(who),
        battle.plan.pools.prices.levels[who],
    )
    steps = (slot == 0).astype(np.int64)
    for level in range(1, levels.max() + 1):
        there = (slot > 0) & (level >= slot) & (level <= levels) & (left[level - 1] > 0)
        now, then = (twice_average[so_far + step * each] for each in (steps, (level - slot + 1) * there))
        steps = np.where(there & ((steps == 0) | ((now < then) & (then <= 2 * has))), level - slot + 1, steps)
    return np.where(worth_it & helps, steps, 0)


def use_up(battle: Battle, volley: Volley, hits: Ints) -> None:
    assert volley.add_ons is not None
    table, state = battle.plan.add_ons, battle.blows
    for place in np.flatnonzero((volley.add_ons & (hits > 0)).any(axis=1)).tolist():
        some = np.flatnonzero(volley.add_ons[place] & (hits > 0))
        who = volley.who[some]
        state.added[place, who] += hits[some]
        state.added_here[place, who] += hits[some]
        level = table.level[volley.strike[some], place]
        spending.spend(battle, who, table.pays.at(place)[who.unit], level)


def working(battle: Battle, volley: Volley, hits: Ints | None) -> tuple[volleys.AddOn, ...]:
    """For the log: those that hit."""
    added = battle.plan.strikes.all[volley.strike.item()].add_ons if hits else ()
    return tuple(
        volleys.AddOn(
            name=each.name,
            dice=str(each.extra.damage) if each.extra and each.extra.damage else None,
            paid=spending.paid(each, each.slot or 0),
        )
        for each in added
    )
