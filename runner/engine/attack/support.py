"""Pack Tactics and Martial Advantage, which need an ally next to the target."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.engine import edges
from runner.engine.battle import Battle
from runner.engine.who import Who


def lend(
    battle: Battle, who: Who, target: Who, strike: Ints, supported: Ints, option: Ints
) -> tuple[Ints, Ints]:
    """The strike that is really made, and its edge. `supported` gives each option's stronger strike."""
    if not battle.has.support:
        return strike, 0
    stronger, pack = (
        supported[option],
        battle.units.pack_tactics[who.unit] & battle.plan.strikes.rolls_to_hit[strike],
    )
    edge = pack * edges.PACK_TACTICS | (stronger != strike) * edges.MARTIAL_ADVANTAGE
    if (some := among(edge != 0)) is not None:
        edge[some] *= _ally_is_near(battle, who[some], target[some], strike[some])
    return np.where(edge != 0, stronger, strike), edge


def _ally_is_near(battle: Battle, who: Who, target: Who, strike: Ints) -> Bools:
    in_company = battle.standing[who.cell] > 1
    if (some := among(~in_company)) is not None:
        everyone, team = battle.everyone(who.row[some]), battle.stat["team"]
        creatures = everyone.of(battle.present) & ~battle.units.structure[:, None]
        in_company[some] = (creatures & (team[everyone] == team[who[some]])).sum(axis=0) > 1
    in_a_melee = battle.assailed_in[target.cell] >= battle.round - 1
    return in_company & (battle.plan.strikes.melee[strike] | in_a_melee)
