"""Refusing an action that its unit could never pay for, or never take."""

from collections.abc import Iterator
from dataclasses import replace

from runner import limits
from runner.dice.notation import Damage, Dice, NotationError, parse_damage
from runner.reading import words
from runner.reading.tree import Map
from runner.scenario.model import Action, Cost

Fault = tuple[str, str, str]  # the key to point at, the cause and the fix

_COSTS = ("automatic", "bonus_action", "legendary_only", "on_death", "extra")


def with_pool_named(action: Action, unit: Map) -> Action:
    """With the unit's own spelling of the pool that it spends."""
    if action.spends and (pool := words.keyword(action.spends.pool, unit.get("pools", ()))):
        return replace(action, spends=action.spends._replace(pool=pool))
    return action


def faults(action: Action, unit: Map, others: dict[str, Action]) -> Iterator[Fault]:
    name, pools = f"'{action.name}'", unit.get("pools", {})
    costs = [key for key in _COSTS if getattr(action, key)]
    costs += ["after_kill"] * (action.after_kill and not action.bonus_action)
    costs += ["reaction"] * bool(action.reaction or action.ac or action.reduce)
    if len(costs) > 1:
        yield costs[0], f"{name} cannot be both `{costs[0]}` and `{costs[1]}`.", "Make it two actions."
    if action.reduce and unit.get("count", 1) > 1:
        yield "reduce", f"{name} has `reduce`, which is for a lone creature.", "Make each a unit of its own."
    if action.slot and unit.is_whole("slots") and len(unit.get("slots", ())) < action.slot:
        fix = "Give it `slots`, such as [4, 3, 2], or give the action `uses` in place of `slot`."
        yield "slot", f"{name} takes a slot of level {action.slot}, and this unit has none so high.", fix
    if action.spends and action.spends.pool not in pools and unit.is_whole("pools"):
        fix = words.suggest(action.spends.pool, pools) or f"Add `pools: {{{action.spends.pool}: 3}}`."
        yield "spends", f"This unit has no pool called '{action.spends.pool}'.", fix
    if action.spends and not 0 < action.spends.amount <= limits.USES:
        yield "spends", f"{name} cannot spend {action.spends.amount:,}.", f"Make it 1 to {limits.USES:,}."
    if action.uses is not None and action.name in pools:
        yield "uses", f"{name} has `uses`, and there is a pool of that name.", "Keep one, or rename the pool."
    yield from _upcast_faults(action, name)
    for part in (others[part] for part in action.multiattack if part in others):
        if part.slot or (part.cost not in (Cost.ACTION, action.cost) and part.cost.on_top):
            what = "takes a slot" if part.slot else "is used as another kind of action"
            yield (
                "multiattack",
                f"{name} cannot list '{part.name}', which {what}.",
                "Take it out of the list.",
            )


def _upcast_faults(action: Action, name: str) -> Iterator[Fault]:
    if not (more := action.upcast):
        return
    if not action.slot:
        yield "upcast", f"{name} has `upcast` but no `slot`.", "Add `slot`, or remove `upcast`."
    elif more.dice and not _rolled(action):
        yield "upcast", f"{name} has no damage or healing to add dice to.", "Use `targets` or `attacks`."
    elif (more.max_hp and not action.max_hp) or (more.ongoing and not (action.bane and action.bane.ongoing)):
        key = "ongoing" if more.ongoing else "max_hp"
        yield "upcast", f"{name} has no `{key}` to add to.", "Use `dice` or `targets`."
    elif action.boon and (more.attacks or (more.targets and action.range and not action.range.long)):
        yield (
            "upcast",
            f"A higher slot cannot add that to {name}.",
            "Use `dice`, or `targets` with a `range`.",
        )
    elif (action.heal or action.extra) and (more.targets or more.attacks):
        yield "upcast", f"A higher slot can only add dice to {name}.", "Use `dice`."
    elif more.targets and action.area:
        yield (
            "upcast",
            f"{name} has no `hits_per_attack` for `targets` to add to.",
            "Use `dice` or `attacks`.",
        )
    else:
        highest = action.cast_at(limits.SLOT_LEVELS)
        try:
            for dice in (_rolled(highest), highest.bane and highest.bane.ongoing):
                parse_damage(str(dice or 1))
        except NotationError as error:
            yield "upcast", f"With the highest slot, {error}", ""


def _rolled(action: Action) -> Damage | Dice | None:
    """What the dice of a higher slot add to."""
    return (action.extra or action).damage or action.heal or (action.boon.temp_hp if action.boon else None)
