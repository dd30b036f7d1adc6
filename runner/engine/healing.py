"""Healers choosing between tending an ally and fighting."""

import numpy as np

from runner.dice.arrays import Bools, Ints, among
from runner.dice.keyed import label, mix
from runner.engine import conditions, journal, movement, recovery, supplies, targeting
from runner.engine.battle import Battle
from runner.engine.result import Fate
from runner.engine.who import Everyone, Who


def tend(battle: Battle, who: Who, idle: bool = False) -> Who:
    """Heal where it is urgent, or any wound if the unit is `idle`. Returns those who did not heal."""
    heals = battle.plan.heals
    if not battle.has.healing or not (healers := heals.healer[who.unit].nonzero()[0]).size:
        return who
    free = np.ones(len(who), bool)
    for place in range(len(heals.bit)):
        ready, unit = battle.ready[who.cell[healers]], who.unit[healers]
        allowed = free[healers] & (ready & heals.bit[place][unit] != 0)
        if not idle:
            allowed &= ready & heals.behind_bits[place][unit] == 0
        if (these := healers[allowed]).size:
            free[these] = ~_heal(battle, who[these], place, idle)
    return who[free]


def _heal(battle: Battle, who: Who, place: int, idle: bool) -> Bools:
    heals, everyone = battle.plan.heals, battle.everyone(who.row)
    doses = conditions.able(battle, who) * heals.attacks[place][who.unit]
    missing = _missing(battle, who, everyone, place)
    # Urgent: a creature at half its hit points or less, if it is alone or half the healing would be used.
    worth_it = (battle.units.count[:, None] == 1) | (
        4 * missing >= doses * heals.twice_average[place][who.unit]
    )
    urgent = (worth_it & (2 * missing >= battle.units.hp[:, None])).any(axis=0)
    healing = missing.any(axis=0) & (urgent | idle | heals.eager[place][who.unit])
    if (some := among(healing)) is not None:
        supplies.spend(battle, who[some], heals.limit[place][who.unit[some]])
        _share_out(battle, who[some], place, doses[some], missing[:, some])
    return healing


def _missing(battle: Battle, who: Who, everyone: Everyone, place: int) -> Ints:
    """By unit and battle: the hit points that this healer could give back."""
    team, distance = battle.stat["team"], battle.stat["distance"]
    missing = everyone.of(battle.wounds) * everyone.of(battle.present)
    if battle.has.death_saves:
        missing += (everyone.of(battle.fate) == Fate.DOWN) * battle.units.hp[:, None]
    allowed = (team[everyone] == team[who]) & ~battle.units.structure[:, None]
    allowed = allowed & ((everyone.unit == who.unit) | ~battle.plan.heals.self_only[place][who.unit])
    if battle.has.distance:
        feet = battle.plan.heals.feet[place][who.unit]
        allowed = allowed & (abs(distance[everyone] - distance[who]) <= feet + movement.speed(battle, who))
    return missing * allowed


def _share_out(battle: Battle, who: Who, place: int, doses: Ints, missing: Ints) -> None:
    """One roll stands for every healer. The worst hurt come first."""
    heals = battle.plan.heals
    luck = mix(battle.key(who, heals.label[place][who.unit]))
    roll = battle.plan.dice.roll(heals.dice[place][who.unit], luck)
    for nth in range(len(battle.units)):
        need = -(-missing * 1000 // battle.units.hp[:, None])
        patient = targeting.weighted(battle, who, (need == need.max(axis=0)) * 1, label("patient", nth))
        across = np.arange(len(who))
        used = np.minimum(doses, -(-missing[patient.unit, across] // np.maximum(roll, 1)))
        was_down = ~battle.present[patient.cell]
        healed = recovery.heal(battle, patient, used * roll)
        if battle.log is not None:
            action = heals.all[who.unit.item()][place].name
            result = journal.entry(
                healed=healed, raised=was_down & (healed > 0), wounds=battle.wounds[patient.cell]
            )
            names = journal.target_names(battle, patient)
            journal.note(battle, "heal", who, action=action, **names, roll=roll, healers=used, **result)
        missing[patient.unit, across] = 0
        if (some := among((doses > used) & missing.any(axis=0))) is None:
            return
        who, roll, doses, missing = who[some], roll[some], (doses - used)[some], missing[:, some]
