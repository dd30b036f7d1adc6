"""The defender's one save against what follows on the hits of a proportional volley."""

import numpy as np

from runner.dice.arrays import Ints, Keys
from runner.dice.keyed import label, mix
from runner.engine import afflictions, journal, saves
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.systems.toll import Toll
from runner.engine.volley import Volley
from runner.rules import proportional


class Defence:
    """All who were hit and live get the condition, or none. Only a lone creature saves against the damage."""

    def __init__(self, battle: Battle, volley: Volley, luck: Keys) -> None:
        strikes, target = battle.plan.strikes, volley.target
        self._battle, self._volley = battle, volley
        self._dc = strikes.on_hit_dc[volley.strike]
        self._save = saves.on_hit(
            battle, target, volley.strike, mix(luck + label("save") + battle.units.label[target.unit])
        )
        self._resists = self._save.failed & (battle.resistance_left[target.cell] > 0)
        self._saved = (self._dc > 0) & (~self._save.failed | self._resists)
        has_damage = strikes.extra_damage.part_count[volley.strike] > 0
        self._against_damage = battle.plan.matchups.own_saves[target.unit] & has_damage & (self._dc > 0)

    def extra_damage(self, roll: Ints) -> Ints:
        half = self._battle.plan.strikes.on_hit_half[self._volley.strike]
        return np.where(self._saved & self._against_damage, (roll >> 1) * half, roll)

    def conclude(self, toll: Toll) -> tuple[Ints, Entry]:
        """How many get the condition, and the log's account of the save."""
        battle, volley, target = self._battle, self._volley, self._volley.target
        survivors = np.minimum(proportional.affected(toll.hits, toll.killed), volley.within - toll.killed)
        survivors *= afflictions.susceptible(battle, target, volley.strike)
        stung = self._against_damage & (toll.hits > 0) & (toll.outright.killed < volley.within)
        thrown = (self._dc > 0) & ((survivors > 0) | stung)
        resisted, afflicted = saves.resisted(battle, target, self._resists & thrown), survivors * ~self._saved
        if battle.log is None:
            return afflicted, {}
        notes = afflictions.working(battle, target, volley.strike, afflicted)
        notes |= journal.entry(exposed_to=survivors) if notes else {}
        if thrown:
            notes |= saves.working(self._save, battle.plan.strikes.on_hit_defence[volley.strike], self._dc)
            notes |= journal.optional(resisted=int(resisted.item())) | (
                journal.entry(saved=self._saved) if stung else {}
            )
        return afflicted, notes
