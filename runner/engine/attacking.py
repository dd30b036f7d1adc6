"""A unit's attack: it chooses, strikes, and goes on to other targets while it has attackers to spare."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Some, among
from runner.dice.keyed import label
from runner.engine import (
    choosing,
    conditions,
    edges,
    formation,
    journal,
    reach,
    room,
    striking,
    supplies,
    targeting,
)
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.tables.options import FREE
from runner.engine.who import Who


class Choice(NamedTuple):
    target: Who
    option: Ints
    creatures: Ints


@dataclass(slots=True)
class Assault:
    who: Who
    menu: Ints
    option: Ints
    creatures: Ints
    strikes: Ints  # by unit and battle: what is still open against each
    left: Ints  # by step of the option and battle: attacks not yet made

    def __getitem__(self, some: Some) -> "Assault":
        if some is ALL:
            return self
        who, menu, option, creatures = (
            self.who[some],
            self.menu[some],
            self.option[some],
            self.creatures[some],
        )
        return Assault(
            who, menu, option, creatures, self.strikes.take(some, axis=1), self.left.take(some, axis=1)
        )


def attack(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> Bools:
    """`strikes` is `reach.in_principle`. Returns which units found something to do."""
    strikes = reach.with_room(battle, who, reach.in_range(battle, who, strikes))
    can_strike = strikes.any(axis=0)
    if (some := among(can_strike)) is not None:
        _carry_out(battle, who[some], menu[some], strikes[:, some])
    return can_strike


def choose(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> Choice:
    creatures = conditions.able(battle, who)
    target = targeting.pick(battle, who, strikes != 0, battle.plan.options.menu_label[menu])
    option = choosing.best_option(battle, who, menu, target, _against(strikes, target), creatures)
    return Choice(target, option, creatures)


def _carry_out(battle: Battle, who: Who, menu: Ints, strikes: Ints) -> None:
    options = battle.plan.options
    target, option, creatures = choose(battle, who, menu, strikes)
    steps = options.step_count[option].max()
    left = options.step_attacks[:steps].take(option, axis=1) * creatures
    if battle.has.limits:
        if options.any_repeats_limited:
            limit, needs = (
                table[:steps].take(option, axis=1) for table in (options.step_limit, options.step_needs)
            )
            left *= supplies.enough(battle, who, limit, needs)
        supplies.spend(battle, who, options.spends[option])
    battle.busy[who.row] = True
    assault = Assault(who, menu, option, creatures, strikes, left)
    for nth in range(1, len(battle.units)):
        engage(battle, assault, target)
        if not battle.has.several_targets or (going_on := _go_on(battle, assault, target)) is None:
            return
        assault = going_on
        purpose = options.menu_label[assault.menu] + label("another", nth)
        target = targeting.pick(battle, assault.who, assault.strikes != 0, purpose)


def _go_on(battle: Battle, assault: Assault, target: Who) -> Assault | None:
    """Those who have attacks left, and someone else to make them against."""
    if (some := among(assault.left.any(axis=0))) is None:
        return None
    assault, plan = assault[some], battle.plan
    bits = plan.strikes.bit[plan.options.step_strike[: len(assault.left)].take(assault.option, axis=1)]
    strikes = assault.strikes & np.bitwise_or.reduce(bits * (assault.left > 0), axis=0)
    strikes[target.unit[some], np.arange(len(assault.who))] = 0
    strikes *= battle.everyone(assault.who.row).of(battle.present)
    assault.strikes = reach.with_room(battle, assault.who, strikes) if battle.has.frontage else strikes
    return None if (some := among(assault.strikes.any(axis=0))) is None else assault[some]


def engage(battle: Battle, assault: Assault, target: Who) -> None:
    """Make each strike of the option at the target, with as many as can reach it."""
    options, strikes = battle.plan.options, battle.plan.strikes
    usable, places = _against(assault.strikes, target), room.places(battle, assault.who, target)
    in_melee = np.zeros(len(target), np.int64)
    for step, left in enumerate(assault.left):
        strike = options.step_strike[step][assault.option]
        can = (left > 0) & (usable & strikes.bit[strike] != 0) & battle.present[target.cell]
        if (some := among(can)) is None:
            continue
        each, melee = options.step_attacks[step][assault.option[some]], strikes.melee[strike[some]]
        attacks = left[some] - melee * np.maximum(left[some] - places[some] * each, 0)
        used = _make(battle, assault[some], target[some], step, attacks)
        left[some] -= used
        in_melee[some] = np.maximum(in_melee[some], melee * -(-used // each))
    room.take(battle, assault.who, target, in_melee)
    if (battle.has.locking or battle.has.fliers or battle.has.support) and (
        some := among(in_melee)
    ) is not None:
        formation.clash(battle, assault.who[some], target[some])


def _make(battle: Battle, assault: Assault, target: Who, step: int, attacks: Ints) -> Ints:
    options, who, option = battle.plan.options, assault.who, assault.option
    strike, edge = options.step_strike[step][option], 0
    if battle.has.limits:
        first_time = assault.left[step] == assault.creatures * options.step_attacks[step][option]
        supplies.spend(battle, who, np.where(first_time, options.step_spends[step][option], FREE))
    if battle.has.support:
        near, stronger = striking.supported(battle, who, target, strike), options.step_supported[step][option]
        pack = battle.units.pack_tactics[who.unit] & battle.plan.strikes.rolls_to_hit[strike]
        edge = near * (pack * edges.PACK_TACTICS | (stronger != strike) * edges.MARTIAL_ADVANTAGE)
        strike = np.where(near, stronger, strike)
    notes = {} if battle.log is None else _notes(battle, assault, target, step, attacks.item())
    key = battle.key(who, options.step_label[step][option])
    return striking.strike_at(battle, who, target, strike, attacks, key, edge, assault.strikes, notes)


def _notes(battle: Battle, assault: Assault, target: Who, step: int, attacks: int) -> Entry:
    options, option = battle.plan.options, assault.option.item()
    action, each = options.all[option].action, options.step_attacks[step, option].item()
    notes = journal.optional(part_of=action.multiattack and action.name, legendary=options.legendary[option])
    if attacks < (wanted := assault.left[step].item()):
        by_frontage = (
            battle.has.frontage and room.frontage_left(battle, assault.who, target).item() * each <= attacks
        )
        limit = "frontage" if by_frontage else "elbow_room"
        notes["crowded"] = {"reached": attacks // each, "of": -(-wanted // each), "limit": limit}
    return notes


def _against(strikes: Ints, target: Who) -> Ints:
    return strikes[target.unit, np.arange(len(target))]
