"""What a hit point of each unit is worth to its enemies: the harm that it does, for each one it has left."""

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.batch.who import Who
from runner.engine.plan.danger import PER_HIT_POINT
from runner.engine.state import Battle
from runner.engine.state.conditions import creatures_in

MOST = 2**25
_NEARLY_DEAD = 4  # a creature with less than this part of its hit points is no more tempting


def revalue(battle: Battle, who: Who) -> None:
    """After its numbers, its wounds or its pools have changed."""
    if not battle.phases.targeting:
        return
    table, troops = battle.plan.danger, battle.troops
    danger = table.full[who]
    if battle.pools.spent.used:
        trumps = table.trumps[who.unit]
        played = trumps.filled() & ~(trumps - battle.pools.spent[who]).filled()
        danger = np.where(played, table.when_spent[who], danger)
    if battle.formation.sheltered.used:  # a quarter of its blows count
        walled_in = battle.formation.sheltered[who] & ~battle.figures.flying[who]
        danger = np.maximum(danger - 3 * table.by_hand_alone[who] // 4 * walled_in, 0)
    if battle.engines.tied_up.used:
        crews, silent = battle.plan.crews, battle.engines.tied_up[who] >= troops.standing[who]
        danger = np.where(silent & (crews.hands[who] > 0), 0, danger)
        danger = np.maximum(danger, crews.danger_at_work[who] * (battle.engines.tied_up[who] > 0))
    standing, hp = troops.standing[who], battle.units.hp[who]
    if battle.conditions.asleep.used:  # to strike them would wake them
        danger = danger * (creatures_in(battle.conditions.asleep[who], standing) < standing)
    # The harmless are worth something too, so that the wounded among them are finished first.
    total = (danger + ~battle.units.structure[who]) * PER_HIT_POINT * standing
    left = np.maximum(troops.health[who], standing * hp // _NEARLY_DEAD)
    troops.worth[who] = np.minimum(np.maximum(total // np.maximum(left, 1), 1), MOST)


def of_walls(battle: Battle, battles: Ints, wall: Ints) -> None:
    """A wall is worth as much as the best of those whom it shelters. `wall` is a grid of each unit's."""
    everyone, formation = battle.everyone(battles), battle.formation
    sheltered = formation.sheltered[everyone] & battle.troops.present[everyone]
    behind = everyone.those(sheltered)
    formation.shelters[everyone] = 0
    danger = (battle.plan.danger.full[behind] + 1) * PER_HIT_POINT // battle.units.hp[behind]
    formation.shelters.raise_to(behind.other(wall[sheltered]), np.clip(danger, 1, MOST))
