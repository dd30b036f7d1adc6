"""One unit against one target: each strike of its option, by as many as can reach."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import ALL, Bools, Ints, Some, among
from runner.engine import formation, journal, room, supplies
from runner.engine.attack import striking, support
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.tables.options import FREE
from runner.engine.who import Who


@dataclass(slots=True)
class Assault:
    who: Who
    option: Ints
    creatures: Ints
    strikes: Ints  # by unit and battle: the bits of what is still open against each
    left: Ints  # by step of the option and battle: attacks not yet made
    tried: Bools | None  # by unit and battle; kept where ranks may open

    def __getitem__(self, some: Some) -> "Assault":
        if some is ALL:
            return self
        strikes, left = self.strikes.take(some, axis=1), self.left.take(some, axis=1)
        tried = None if self.tried is None else self.tried.take(some, axis=1)
        return Assault(self.who[some], self.option[some], self.creatures[some], strikes, left, tried)

    def acted(self, battle: Battle) -> Ints:
        """How many of the creatures have made an attack."""
        each = battle.plan.options.step_attacks[: len(self.left)].take(self.option, axis=1)
        unspent = self.left // np.maximum(each, 1)
        return ((self.creatures - unspent) * (each > 0)).max(axis=0)


def engage(battle: Battle, assault: Assault, target: Who) -> None:
    """Takes the attacks that are made off `assault.left`."""
    options, strikes = battle.plan.options, battle.plan.strikes
    several, places = len(assault.left) > 1, room.places(battle, assault.who, target)
    usable = target.in_grid(assault.strikes) if several else 0
    counted = battle.has.shared_room or battle.has.melee_matters
    in_melee = np.zeros(len(target) if counted else 0, np.int64)
    for step, left in enumerate(assault.left):
        strike = options.step_strike[step][assault.option]
        some: Some = ALL
        if several:
            some = among((left > 0) & (usable & strikes.bit[strike] != 0) & battle.present[target.cell])
            if some is None:
                continue
        each, melee = options.step_attacks[step][assault.option[some]], strikes.melee[strike[some]]
        attacks = np.where(melee, np.minimum(left[some], places[some] * each), left[some])
        used = _make(battle, assault, some, target[some], step, strike[some], attacks)
        left[some] -= used
        if counted:
            in_melee[some] = np.maximum(in_melee[some], melee * -(-used // each))
    if battle.has.shared_room:
        room.take(battle, assault.who, target, in_melee)
    if battle.has.melee_matters and (some := among(in_melee > 0)) is not None:
        formation.clash(battle, assault.who[some], target[some])


def _make(
    battle: Battle, assault: Assault, some: Some, target: Who, step: int, strike: Ints, attacks: Ints
) -> Ints:
    options, who, option = battle.plan.options, assault.who[some], assault.option[some]
    if battle.has.limits and (spends := options.step_spends[step][option]).max() != FREE:
        first_time = assault.left[step][some] == assault.creatures[some] * options.step_attacks[step][option]
        supplies.spend(battle, who, np.where(first_time, spends, FREE))
    strike, edge = support.lend(battle, who, target, strike, options.step_supported[step], option)
    notes = {} if battle.log is None else _notes(battle, assault, target, step, attacks.item())
    key = battle.key(who, options.step_label[step][option])
    order = striking.Order(who, strike, attacks, key, notes)
    return striking.strike_at(battle, order, target, edge, assault.strikes, some)


def _notes(battle: Battle, assault: Assault, target: Who, step: int, attacks: int) -> Entry:
    options, option = battle.plan.options, assault.option.item()
    action, each = options.all[option].action, options.step_attacks[step, option].item()
    notes = journal.optional(part_of=action.multiattack and action.name, legendary=options.legendary[option])
    if attacks < (wanted := assault.left[step].item()):
        narrow = battle.has.frontage and room.frontage_left(battle, target) <= attacks // each
        limit = "frontage" if narrow else "elbow_room"
        notes["crowded"] = {"reached": attacks // each, "of": -(-wanted // each), "limit": limit}
    return notes
