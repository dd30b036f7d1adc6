"""Chasing those who have fled, once the pursuer has nobody else to fight."""

import numpy as np

from runner.dice.arrays import Bools, Ints, any_of, indices_where, sum_of
from runner.dice.keyed import die, label, mix
from runner.engine.batch.who import Who
from runner.engine.creatures import wounds
from runner.engine.field import able, formation, reach, room, sides
from runner.engine.log import entries
from runner.engine.result import Fate
from runner.engine.state import Battle
from runner.engine.state.bands import joined
from runner.rules import pursuit
from runner.scenario.model import Unit


def pursues(unit: Unit) -> bool:
    return bool(unit.pursue)


def takes_prisoners(unit: Unit) -> bool:
    return unit.pursue == "capture"


def pursue(battle: Battle, battles: Ints) -> None:
    """Each pursuer in turn gives chase, if no enemy is left in its place."""
    pursuers = battle.plan.trait(pursues)
    if not (pursuers.used and battle.troops.fled.used and _running(battle, battles).any()):
        return
    creatures = sides.creatures_present(battle, battles)
    for number in np.flatnonzero(pursuers.values).tolist():
        who = battle.who(number, battles)
        if who := who.where(creatures[number] & ~any_of(sides.enemies(battle, who) & creatures)):
            _give_chase(battle, who, able.to_act(battle, who))


def pursue_if_crowded_out(battle: Battle, who: Who) -> Who:
    """On its turn, if most of it has no enemy to strike, those give chase. Returns who is left to act."""
    pursuers = battle.plan.trait(pursues)
    if not (pursuers.used and battle.troops.fled.used):
        return who
    if (some := indices_where(pursuers[who] & any_of(_running(battle, who.battles)))) is None:
        return who
    hands, spare = able.to_act(battle, who[some]), _spare(battle, who[some])
    gone = np.zeros(len(who), np.bool)
    gone[some] = _give_chase(battle, who[some], spare * (2 * spare > hands)) & (spare == hands)
    return who.where(~gone)


def _spare(battle: Battle, who: Who) -> Ints:
    """Those with nothing to shoot, and no room in the melee."""
    enemies = sides.enemies(battle, who) & sides.creatures_present(battle, who.battles)
    hands, everyone = able.to_act(battle, who), battle.everyone(who.battles)
    busy = sum_of(np.maximum(room.to_be_held_by(battle, who), 0) * enemies)
    held = (reach.usable(battle, who, who.unit) & battle.plan.ranged[who.unit]).filled()
    if battle.phases.frontage:  # one man may hold a bridge
        held |= (room.frontage_left(battle, everyone) < hands) & ~able.gets_round(battle, who)
    if (no_wall := formation.no_wall_between(battle, who)) is not None:
        held |= ~no_wall
    spare: Ints = np.maximum(hands - busy, 0) * ~any_of(held & enemies)
    return spare


def _running(battle: Battle, battles: Ints) -> Bools:
    """A grid of those who left in this round or the last."""
    troops, everyone = battle.troops, battle.everyone(battles)
    return (troops.fled[everyone] > 0) & (troops.left_in[everyone] >= battle.round - 1)


def _give_chase(battle: Battle, who: Who, hands: Ints) -> Bools:
    """So many of it go after each enemy that it can catch, and has not chased yet. Returns who did."""
    figures, speed = battle.figures, able.speed(battle, who)
    quarry = _running(battle, who.battles) & sides.enemies(battle, who) & (speed > 0)
    hands, went = hands.astype(np.int64), np.zeros(len(who), np.bool)
    for other in np.flatnonzero(quarry.any(axis=1)).tolist():
        fugitives = battle.who(other, who.battles)
        can = quarry[other] & (hands > 0) & ~who.own(battle.spirits.pursuers[fugitives])
        can &= (speed >= figures.speed[fugitives]) & (figures.flying[who] | ~figures.flying[fugitives])
        can &= reach.apart(battle, who, fugitives) <= 2 * speed
        if (these := indices_where(can)) is not None:
            hands[these] -= _chase(battle, who[these], fugitives[these], hands[these])
            went |= can
    return went


def _chase(battle: Battle, who: Who, fugitives: Who, hands: Ints) -> Ints:
    """Returns how many of the pursuers it has kept busy."""
    troops, hp = battle.troops, battle.units.hp
    battle.spirits.pursuers.add(fugitives, who)
    speed, theirs, fled = able.speed(battle, who), battle.figures.speed[fugitives], troops.fled[fugitives]
    roll = die(mix(battle.key(who, label("pursuit")) + battle.units.label[fugitives]), 10) + 1
    orderly, most = (
        troops.fate[fugitives] == Fate.RETREATED,
        pursuit.most_caught(hands, hp[who], hp[fugitives]),
    )
    share = pursuit.share(roll, speed - theirs)
    overtaken = pursuit.overtaken(fled, share, orderly)
    caught = np.minimum(overtaken, most)
    captures = battle.plan.trait(takes_prisoners)[who]
    if unit := battle.logged(who):
        battle.write(
            entries.Pursue(
                unit=unit,
                target=battle.name_of(fugitives),
                d10=roll.item(),
                faster_by=(speed - theirs).item(),
                edge=pursuit.edge(speed - theirs).item(),
                share=share.item(),
                orderly=orderly.item(),
                fleeing=fled.item(),
                overtaken=overtaken.item(),
                pursuers=hands.item(),
                killed=0 if captures else caught.item(),
                captured=caught.item() if captures else 0,
            )
        )
    _catch(battle, fugitives, caught, captures)
    return np.minimum(pursuit.kept_busy(caught, hp[who], hp[fugitives]), hands)


def _catch(battle: Battle, who: Who, caught: Ints, alive: Bools) -> None:
    """The wounded are caught first. Prisoners' wounds are not followed, unless nobody else is left."""
    troops = battle.troops
    left = troops.fled[who] - caught
    troops.captured[who.where(alive)] += caught[alive]
    if losing := who.where(lighter := (left > 0) | ~alive):
        troops.standing[losing] = troops.fled[losing]
        after = joined(wounds.bands(battle, losing).between(caught[lighter]))
        wounds.keep(battle, losing, after)
        troops.standing[losing], troops.wounds[losing] = 0, after.total
    troops.fled[who] = left
    gone = who.where(left == 0)
    troops.fate[gone] = np.where(troops.captured[gone] > 0, Fate.SURRENDERED, Fate.DESTROYED)
