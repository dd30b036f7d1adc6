"""Reactions that guard against an attack: they raise AC, or lessen a hit.

Where each attack has its own die, a creature waits for a hit that it can do something about. Where none has,
the unit's AC goes up for the whole volley.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Subset, any_of, indices_where, sum_of
from runner.dice.keyed import label, mix
from runner.engine.batch.who import Who
from runner.engine.creatures import spending, wounds
from runner.engine.log import entries
from runner.engine.plan.routes import Route
from runner.engine.state import Battle
from runner.engine.systems.volley import Volley
from runner.rules import parrying
from runner.scenario.model import Cost

_SCRATCH = 5  # no slot goes on attacks that would take less than this part of what a creature has left


class Ready(NamedTuple):
    """What the target of a volley can do. `parry` and `reduction` are places in its reactions."""

    left: Ints
    parry: Ints
    ac: Ints  # 0 if it has no parry
    lasts: Bools
    reduction: Ints
    reduces: Bools
    open_to: Bools | bool = True  # by blow: those that it may react to


@dataclass(slots=True)
class Guard:
    """What it did about a stretch of blows, by blow and battle."""

    ready: Ready
    parried: Bools
    reduced: Bools
    before: Ints  # the damage of those that were reduced
    dealt: Ints

    def after(self, afflicts: Bools | None) -> Ready:
        """What it has left for the blows that follow the first to give it a condition."""
        if afflicts is None:
            return self.ready
        later = afflicts.cumsum(axis=0) > afflicts
        taken = sum_of((self.parried & ~self.ready.lasts | self.reduced) & ~later)
        return self.ready._replace(left=self.ready.left - taken, open_to=later)

    def take(self, other: "Guard", chosen: Bools) -> None:
        for name in ("parried", "reduced", "before", "dealt"):
            setattr(self, name, np.where(chosen, getattr(other, name), getattr(self, name)))


def ready(battle: Battle, volley: Volley) -> Ready | None:
    table, target, strikes = battle.plan.reactions, volley.target, battle.plan.strikes
    if not (table.has_any.used and table.has_any[target].any()):
        return None
    unit, left = target.unit, spending.reactions_left(battle, target) * strikes.rolls_to_hit[volley.strike]
    usable = np.where(strikes.melee[volley.strike], table.in_melee[:, unit], table.at_range[:, unit]) & (
        left > 0
    )
    usable &= ~table.as_set[unit].overlaps(battle.pools.spent[target])
    threat = battle.plan.spending.twice_average[volley.strike] * volley.attempts
    usable &= ~table.takes_slot[:, unit] | (_SCRATCH * threat >= 2 * wounds.least_left(battle, target))
    parries, reductions = usable & (table.ac[:, unit] > 0), usable & table.reduces[:, unit]
    parry = parries.argmax(axis=0)
    ac = table.ac[parry, unit] * any_of(parries)
    return Ready(left, parry, ac, table.lasts[parry, unit], reductions.argmax(axis=0), any_of(reductions))


def brace(battle: Battle, volley: Volley, route: Route) -> Volley:
    """The volley against the AC that reactions give before any die is rolled."""
    if not battle.plan.reactions.has_any.used:
        return volley
    raised = battle.reactions.ac[volley.target] * battle.plan.strikes.rolls_to_hit[volley.strike]
    if route != Route.INDIVIDUAL_ATTACK and (guard := ready(battle, volley)) is not None:
        shared = parrying.points(guard.ac, guard.left, volley.attempts)
        ac = np.where(guard.lasts, guard.ac, shared)
        turned = np.minimum(parrying.turned(ac, volley.attempts), guard.left)
        _parry(battle, volley, guard, turned, ac, each_hit=False)
        raised = raised + ac
    return replace(volley, defence=volley.defence + raised, braced=raised)


def meet(ready: Ready, hit: Bools, narrowly: Bools) -> Guard:
    """Those that hit `narrowly` would miss the raised AC."""
    worth_it = hit & (narrowly | ready.reduces) & ready.open_to
    taken = worth_it & (worth_it.cumsum(axis=0) <= ready.left)
    parried = taken & narrowly
    parried |= hit & narrowly & ready.lasts & any_of(parried)
    return Guard(ready, parried, taken & ~narrowly, *np.zeros((2, *hit.shape), np.int64))


def lessen(battle: Battle, target: Who, guard: Guard, damage: Ints, bits: Keys) -> Ints:
    """What is left of each blow's damage."""
    if not guard.reduced.any():
        return damage
    table, place = battle.plan.reactions, (guard.ready.reduction, target.unit)
    rolled = np.maximum(battle.plan.dice.roll(table.dice[place], mix(bits + label("reduce"))), 0)
    guard.before = damage
    guard.dealt = np.where(table.halves[place], damage >> 1, np.maximum(damage - rolled, 0))
    return np.where(guard.reduced, guard.dealt, damage)


def settle(battle: Battle, whole: Volley, live: Subset, guard: Guard, made: Bools) -> None:
    """Pay for the reactions to the blows that were made. An AC that lasts holds for the `whole` volley."""
    assert whole.braced is not None
    volley, ready, parried, reduced = (
        whole[live],
        guard.ready,
        sum_of(guard.parried & made),
        guard.reduced & made,
    )
    _parry(battle, volley, ready, parried, ready.ac, each_hit=True)
    for figure in (whole.defence, whole.braced):
        figure[live] += ready.ac * ready.lasts * (parried > 0)
    if slot := _pay(battle, volley.target, ready.reduction, sum_of(reduced)):
        blow, dealt = (sum_of(damage * reduced).item() for damage in (guard.before, guard.dealt))
        _write(battle, volley, ready.reduction, slot, blow=blow, dealt=dealt)


def _parry(battle: Battle, volley: Volley, guard: Ready, turned: Ints, ac: Ints, each_hit: bool) -> None:
    """A whole unit takes a reaction that lasts, as it takes any action."""
    lasting = guard.lasts & (turned > 0)
    battle.reactions.ac[volley.target.where(lasting)] = ac[lasting]
    creatures = np.where(lasting, guard.left, turned)
    if slot := _pay(battle, volley.target, guard.parry, creatures):
        hits = turned.item() * (each_hit and not lasting)
        _write(battle, volley, guard.parry, slot, ac=ac.item(), creatures=creatures.item(), hits=hits)


def _pay(battle: Battle, who: Who, place: Ints, creatures: Ints) -> list[int]:
    """If there is something to log, the level of its slot."""
    if (paying := indices_where(creatures > 0)) is None:
        return []
    who = who[paying]
    battle.pools.reactions_paid[who] += creatures[paying]
    slot = spending.spend(battle, who, battle.plan.reactions.as_set.at(place[paying], who.unit))
    return [slot.item()] if battle.log is not None else []


def _write(battle: Battle, volley: Volley, place: Ints, slot: list[int], **figures: int) -> None:
    action = battle.plan.reactions.all[volley.target.unit.item()][place.item()]
    entry = entries.React(
        unit=battle.name_of(volley.target),
        action=action.name,
        target=battle.name_of(volley.who),
        paid=spending.paid(action, *slot),
        lasts=action.until_next_turn,
        guarded=entries.Guarded(**figures),
    )
    battle.write(entry)


def provoke(battle: Battle, volley: Volley, health_before: Ints, used: Ints) -> None:
    """Those who can strike back remember who hurt them."""
    target, state = volley.target, battle.reactions
    hurt = (battle.troops.health[target] < health_before) & (
        battle.plan.menus.count[Cost.REACTION][target] > 0
    )
    who = target.where(hurt)
    state.provoked[who] = state.provoked[who] * (state.provoked_by[who] == volley.who.unit[hurt]) + used[hurt]
    state.provoked_by[who] = volley.who.unit[hurt]
