"""The defender's one save against what follows on the hits of a proportional volley."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Numbers
from runner.dice.keyed import label, mix
from runner.engine.creatures import saves
from runner.engine.state import Battle
from runner.engine.systems.toll import Toll
from runner.engine.systems.volley import Volley, susceptible
from runner.rules import proportional


class Saved(NamedTuple):
    """How the save came out."""

    save: saves.Save
    thrown: Bools  # anything hung on it
    against_damage: Bools
    succeeded: Bools
    resisted: Bools  # by legendary resistance
    survivors: Ints  # of the hits, who could get the condition
    afflicted: Ints


class SaveOnHit:
    """All who were hit and live get the condition, or none. Only a lone creature saves against the damage."""

    def __init__(self, battle: Battle, volley: Volley, bits: Keys) -> None:
        strikes, target = battle.plan.strikes, volley.target
        self._battle, self._volley = battle, volley
        bits = mix(bits + label("save") + battle.units.label[target])
        self._save = save = saves.on_hit(battle, target, volley.strike, bits)
        self._resists = save.failed & (battle.pools.legendary_resistance[target] > 0)
        self._succeeded = (save.dc > 0) & (~save.failed | self._resists)
        has_damage = strikes.extra_damage.part_count[volley.strike] > 0
        self._against_damage = battle.plan.matchups.own_saves[target] & has_damage & (save.dc > 0)

    def extra_damage(self, roll: Ints) -> Ints:
        half = self._battle.plan.strikes.on_hit_half[self._volley.strike]
        ignored = saves.on_hit_ignored(self._battle, self._volley.target, self._volley.strike)
        return np.where(self._succeeded & self._against_damage, (roll >> 1) * half, roll) * ~ignored

    def sapped(self, hits: Ints, roll: Ints, extra: Ints) -> Numbers:
        """The damage that it drains: its own or, if it has none, that of the hits on those who fail."""
        strikes, strike = self._battle.plan.strikes, self._volley.strike
        if not strikes.saps.any(strike):
            return 0
        return hits * np.where(strikes.extra_damage.part_count[strike] > 0, extra, roll * ~self._succeeded)

    def conclude(self, hits: Ints, toll: Toll) -> Saved:
        battle, volley = self._battle, self._volley
        survivors = np.minimum(proportional.affected(hits, toll.killed), volley.max_kills - toll.killed)
        survivors *= susceptible(battle, volley)
        against_damage = self._against_damage & (hits > 0) & (toll.outright.killed < volley.max_kills)
        thrown = (self._save.dc > 0) & ((survivors > 0) | against_damage)
        resisted = saves.resisted(battle, volley.target, self._resists & thrown)
        afflicted = survivors * ~self._succeeded
        return Saved(self._save, thrown, against_damage, self._succeeded, resisted, survivors, afflicted)
