"""Which of a unit's creatures bear its wounds.

`troops.wounds` is always the total. Usually one creature has it all, and nothing else is kept. Wounds that
several share are *spread*, and are kept as `Bands` too.
"""

import numpy as np

from runner.dice.arrays import Bools, Ints, Numbers, sum_of
from runner.engine.batch.who import Who
from runner.engine.state import Battle
from runner.engine.state.bands import Bands, joined
from runner.engine.state.conditions import creatures_in
from runner.rules.conditions import Effect


def least_left(battle: Battle, who: Who) -> Ints:
    """The hit points of the most wounded creature, on which the next blow falls. It reads grids too."""
    troops = battle.troops
    worst = troops.wounds[who]
    if troops.bands.used:
        worst = np.where(troops.bands[who] > 0, troops.band_wounds[0, who], worst)
    return battle.units.hp[who] - worst


def beyond_healing(battle: Battle, who: Who) -> Ints | None:
    """The hit points that it cannot regain, or None if nobody has any. It reads grids too."""
    recovery, barring = battle.recovery, battle.plan.strikes.afflictions.causing(Effect.NO_HEALING)
    if not (barring or recovery.drained.used or recovery.less_hp.used):
        return None
    creatures = np.maximum(battle.troops.standing[who], 1)  # a hero who is down counts
    barred = creatures_in(
        sum((battle.conditions.share[each, who] for each in barring), 0 * creatures), creatures
    )
    lost = recovery.drained[who] + recovery.less_hp[who] * creatures
    return np.asarray(np.maximum(lost, barred * battle.units.hp[who]))


def wounded(battle: Battle, who: Who) -> Ints:
    """How many of its creatures are, or were when it left the field."""
    return np.maximum(sum_of(_kept(battle, who).creatures), battle.troops.wounds[who] > 0)


def spread(battle: Battle, who: Who) -> Bools | None:
    """Where more than one creature is wounded. None if nowhere."""
    bands = battle.troops.bands
    return found if bands.used and (found := bands[who] > 0).any() else None


def bands(battle: Battle, who: Who) -> Bands:
    """All who are standing."""
    troops, kept = battle.troops, _kept(battle, who)
    total = troops.wounds[who] * (troops.bands[who] == 0)
    creatures, wounds = np.vstack([kept.creatures, total > 0]), np.vstack([kept.wounds, total])
    unhurt = Bands.unhurt(troops.standing[who] - sum_of(creatures))
    return Bands(np.vstack([creatures, unhurt.creatures]), np.vstack([wounds, unhurt.wounds]))


def listed(battle: Battle, who: Who) -> tuple[tuple[int, int], ...]:
    """For the log."""
    return _kept(battle, who).listed()


def shared(creatures: Ints, wounded: Numbers, total: Ints) -> Bands:
    """So many creatures, some of whom share these wounds evenly."""
    wounded = np.minimum(wounded, creatures)
    return joined(Bands.sharing(wounded, total), Bands.unhurt(creatures - wounded))


def keep(battle: Battle, who: Who, bands: Bands) -> None:
    """`bands` comes from `joined`. Only `casualties.set_strength` calls this."""
    troops = battle.troops
    count = sum_of((bands.creatures > 0) & (bands.wounds > 0)) * (bands.wounded > 1)
    if troops.bands.used or count.any():
        troops.bands[who] = count
        for band in range(count.max()):
            troops.band_creatures[band, who] = bands.creatures[band]
            troops.band_wounds[band, who] = bands.wounds[band]


def _kept(battle: Battle, who: Who) -> Bands:
    troops = battle.troops
    count = troops.bands[who]
    creatures, wounds = np.zeros((2, count.max(initial=0), len(who)), np.int64)
    for band in range(len(creatures)):
        in_use = band < count
        creatures[band] = troops.band_creatures[band, who] * in_use
        wounds[band] = troops.band_wounds[band, who] * in_use
    return Bands(creatures, wounds)
