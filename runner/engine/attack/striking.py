"""One strike at one target, and the rest of an area falling on the target's allies."""

from typing import NamedTuple

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys, Some, among
from runner.dice.keyed import label
from runner.engine import areas, edges, formation, journal, reach, saves, targeting
from runner.engine.attack import firing
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.volley import NO_PART, Volley
from runner.engine.who import Who


class Order(NamedTuple):
    who: Who
    strike: Ints
    attacks: Ints
    key: Keys
    notes: Entry  # for the log

    def among(self, some: Some) -> "Order":
        return Order(self.who[some], self.strike[some], self.attacks[some], self.key[some], self.notes)


def strike_at(battle: Battle, order: Order, target: Who, edge: Ints, others: Ints, columns: Some) -> Ints:
    """Returns the attacks used. Those `columns` of `others` hold the strikes open against each unit."""
    strikes = battle.plan.strikes
    if not (battle.has.areas and strikes.spreads[order.strike].any()):
        return firing.fire(battle, _volley(battle, order, target, None, edge), order.notes)
    estimate = areas.estimate(battle, target, order.strike)
    volley = _volley(battle, order, target, estimate, edge)
    rest = estimate - volley.each
    notes = order.notes | journal.entry(estimate=estimate) if battle.log is not None and rest else order.notes
    used = -(-firing.fire(battle, volley, notes) // volley.each)
    if battle.has.several_targets and (some := among(rest > 0)) is not None:
        in_reach = others[:, np.arange(others.shape[1])[columns][some]] & strikes.bit[order.strike[some]] != 0
        notes = {key: value for key, value in notes.items() if key != "crowded"} | {"splash": True}
        order = order._replace(attacks=used, notes=notes).among(some)
        allies = areas.beside(battle, target[some], strikes.span[order.strike])
        _splash(battle, order, target[some], rest[some], in_reach & allies)
    return used


def _splash(battle: Battle, order: Order, caught: Who, rest: Ints, beside: Bools) -> None:
    for nth in range(len(battle.units)):
        caught.clear_in_grid(beside)
        beside &= battle.everyone(caught.row).of(battle.present)
        if (some := among(beside.any(axis=0) & (rest > 0))) is None:
            return
        order, rest, beside = order.among(some), rest[some], beside[:, some]
        caught = targeting.by_hit_points(battle, order.who, beside, label("splash", nth))
        volley = _volley(battle, order, caught, rest, 0)
        rest = rest - volley.each
        firing.fire(battle, volley, order.notes)


def _volley(battle: Battle, order: Order, target: Who, estimate: Ints | None, edge: Ints) -> Volley:
    within = areas.within_reach(battle, target)
    each = 1 if estimate is None else np.minimum(estimate, within)
    struck = order.attacks if estimate is None else order.attacks * each
    edge = edge | _edge(battle, order.who, target, order.strike)
    return Volley(order.who, target, order.strike, struck, each, within, edge, order.key, NO_PART)


def _edge(battle: Battle, who: Who, target: Who, strike: Ints) -> Ints:
    strikes = battle.plan.strikes
    edge = strikes.edge[strike] if battle.has.edges else 0
    if battle.has.magic_resistance:
        edge |= saves.against_magic(battle, target, strikes.magical[strike] & strikes.allows_save[strike])
    if battle.has.locking and (some := among(strikes.shot[strike])) is not None:
        far = reach.apart(battle, who[some], target[some]) > strikes.normal[strike[some]]
        edge += np.zeros_like(strike)
        edge[some] |= far * edges.LONG_RANGE | formation.locked(battle, who[some]) * edges.LOCKED
    return edge
