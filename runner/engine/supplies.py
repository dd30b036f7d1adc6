"""Actions with `uses` or `recharge`."""

from runner.dice.arrays import Bools, Ints, among
from runner.dice.keyed import die, mix
from runner.engine import journal
from runner.engine.battle import Battle
from runner.engine.tables.options import FREE
from runner.engine.who import Who


def enough(battle: Battle, who: Who, limit: Ints, needed: Ints) -> Bools:
    return (limit == FREE) | (battle.uses_left[limit, who.cell] >= needed)


def spend(battle: Battle, who: Who, limit: Ints) -> None:
    if not battle.has.limits or (some := among(limit != FREE)) is None:
        return
    who, limit, limits = who[some], limit[some], battle.plan.limits
    battle.uses_left[limit, who.cell] -= 1
    spent = (battle.uses_left[limit, who.cell] == 0) | (limits.recharge[limit, who.unit] > 0)
    battle.ready[who.cell] &= ~(limits.bits[limit, who.unit] * spent)


def recharge(battle: Battle, who: Who) -> None:
    limits = battle.plan.limits
    if (
        not battle.has.limits
        or (some := among(limits.recharging_bits[who.unit] & ~battle.ready[who.cell])) is None
    ):
        return
    who = who[some]
    for limit, (lowest, bits, label) in enumerate(
        zip(limits.recharge, limits.bits, limits.label, strict=True)
    ):
        spent = (battle.ready[who.cell] & bits[who.unit]) == 0
        waiting = who[spent & (lowest[who.unit] > 0) & (battle.uses_left[limit, who.cell] > 0)]
        roll = die(mix(battle.key(waiting, label[waiting.unit])), 6) + 1
        back = roll >= lowest[waiting.unit]
        battle.ready[waiting.cell] |= bits[waiting.unit] * back
        battle.busy[waiting.row] = True
        if battle.log is not None and waiting:
            action = battle.plan.repertoires[waiting.unit.item()].limited[limit].name
            journal.note(battle, "recharge", waiting, action=action, d6=roll, recharged=back)


def uses_left(battle: Battle, unit: int) -> dict[str, int]:
    """For a batch of one."""
    limited = enumerate(battle.plan.repertoires[unit].limited)
    left = battle.uses_left[:, unit]
    return {action.name: int(left[limit]) for limit, action in limited if action.uses is not None}
