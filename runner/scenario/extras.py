"""Refusing an `extra` that could never add to a hit, and a burst that could not go off."""

from collections.abc import Iterator

from runner import limits
from runner.bestiary.titles import same_action
from runner.reading import words
from runner.scenario.model import Action
from runner.scenario.prices import Fault

_WAYS = ("melee", "ranged", "weapons")


def faults(action: Action, all_actions: list[Action], complete: bool) -> Iterator[Fault]:
    name = f"'{action.name}'"
    if action.on_death:
        limits_it = (
            key
            for key in ("uses", "recharge", "recharge_with", "slot", "spends", "concentration")
            if getattr(action, key)
        )
        yield from (
            (key, f"{name} comes with death, so `{key}` would do nothing.", "Remove it.") for key in limits_it
        )
        if next(other for other in all_actions if other.on_death) is not action:
            yield "on_death", "This unit has two actions with `on_death`.", "Make them one."
    if action.when_bloodied and not action.damage:
        yield "when_bloodied", f"{name} has `when_bloodied` but no `damage`.", "Add `damage`."
    if action.extra:
        yield from _extra_faults(action, all_actions, complete)


def _extra_faults(action: Action, all_actions: list[Action], complete: bool) -> Iterator[Fault]:
    earlier = [other for other in all_actions[: all_actions.index(action)] if other.extra]
    if len(earlier) == limits.EXTRAS:
        yield "extra", "This unit has too many actions with `extra`.", f"It may have at most {limits.EXTRAS}."
    if action.upcast and any(other.upcast for other in earlier):
        yield (
            "upcast",
            "Only one of a unit's actions with `extra` may have `upcast`.",
            "Remove it from this one.",
        )
    attacks = [other.name for other in all_actions if other.to_hit is not None]
    if complete and not attacks:
        yield (
            "extra",
            f"'{action.name}' adds to a hit, and this unit has no attack.",
            "Give it one with `to_hit`.",
        )
    for word in action.only if complete else ():
        if same_action(word) not in map(same_action, (*_WAYS, *attacks)):
            yield "only", f"This unit has no attack called '{word}'.", words.suggest(word, [*attacks, *_WAYS])
