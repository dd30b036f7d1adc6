"""Checking boons and banes, and naming those that have no name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from runner.bestiary.titles import same_action
from runner.dice.notation import Dice, parse_dice
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.tree import Map
from runner.scenario.model import Unit
from runner.scenario.model.boon import WAYS, Boon

AnyBoon = TypeVar("AnyBoon", bound=Boon)

_QUALIFIERS = {
    "name",
    "only",
    "once",
    "while",
    "range",
    "unit",
    "rounds",
    "only_saves",
    "stacks",
    "until_it_strikes",
}
_GIVEN_ONCE = ("temp_hp", "once", "until_it_strikes", "slowed", "no_reactions", "no_healing")


def named(boon: AnyBoon, name: str) -> AnyBoon:
    return boon if boon.name else replace(boon, name=name)


def numbered(boons: Iterable[AnyBoon], name: str) -> tuple[AnyBoon, ...]:
    """Nameless boons get different names, so that they add up."""
    return tuple(named(boon, f"{name} {nth}" if nth > 1 else name) for nth, boon in enumerate(boons, 1))


def with_dice_to_hit(unit: Unit) -> Unit:
    """`to_hit: 3+1d4` is a bonus of 3, and a boon of 1d4 for that attack."""
    written = ((each, str(each.to_hit)) for each in unit.actions if isinstance(each.to_hit, str))
    if not (dice := {each.name: parse_dice(text) for each, text in written if text != "always"}):
        return unit
    actions = (replace(a, to_hit=dice[a.name].bonus) if a.name in dice else a for a in unit.actions)
    more = (Boon(f"{name[:70]}'s dice", to_hit=Dice(each.pools), only=(name,)) for name, each in dice.items())
    return replace(unit, actions=tuple(actions), boons=(*unit.boons, *more))


def check(data: Map, findings: Findings, actions: Iterable[str] | None, barred: tuple[str, ...] = ()) -> None:
    """`actions` are those that `only` may name, or None if they are not all known."""
    for key, cause, fix in () if data.faulty else _faults(data, actions, barred):
        findings.add(data.at(key), cause, fix)


def check_standing(unit: Map, findings: Findings, actions: list[str] | None) -> None:
    for boon in unit.get("boons", ()):
        check(boon, findings, actions, _GIVEN_ONCE)
    for aura in unit.get("aura", ()):
        check(aura, findings, [], (*_GIVEN_ONCE, "ongoing"))


def _faults(
    data: Map, actions: Iterable[str] | None, barred: tuple[str, ...]
) -> Iterator[tuple[str, str, str]]:
    if "less_hp" not in data and not any(data[key] for key in data if key not in _QUALIFIERS):
        yield (
            "name",
            "This boon does nothing.",
            "Give it a key such as `ac`, `to_hit`, `saves` or `advantage`.",
        )
    for key in filter(data.get, barred):
        yield key, f"`{key}` cannot be part of this boon.", "Put it in the `boon` of an action or an event."
    if str(data.get("damage", "")).startswith("-"):
        yield "damage", "A boon's `damage` cannot be a penalty.", "Lower `to_hit`, or give `disadvantage`."
    if data.get("only") and not (
        any(map(data.get, ("to_hit", "damage", "dc", "attacks", "critical_hits")))
        or "attacks" in (*data.get("advantage", ()), *data.get("disadvantage", ()))
    ):
        yield "only", "This boon changes no attack, so `only` would do nothing.", "Remove it."
    for key, needed in (("only_saves", "saves"), ("stacks", "ongoing")):
        if data.get(key) and needed not in data:
            yield key, f"This boon has `{key}` but no `{needed}`.", f"Add `{needed}`, or remove `{key}`."
    for key in filter(data.get, ("slowed", "no_reactions", "no_healing")) if "while" in data else ():
        yield "while", f"`while` cannot limit `{key}`.", "Make it two boons, or remove `while`."
    known = [*WAYS, *(actions or ())]
    for name in data.get("only", ()) if actions is not None else ():
        if same_action(name) not in map(same_action, known):
            yield "only", f"`only` cannot be {words.quote(name)}.", words.suggest(name, known)
