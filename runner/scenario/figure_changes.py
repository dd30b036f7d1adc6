"""An event's `set` of a figure that only a boon can change, as the boon that makes up the difference."""

from typing import Any

from runner.bestiary.titles import same_action
from runner.dice.notation import Damage, DamagePart, Dice, parse_dice
from runner.reading import words
from runner.scenario.model import ABILITIES, Ability, Action, EventBoon, Unit

OF_UNITS = ("hp", "saves", "resist", "immune", "evasion", "temp_hp")
OF_ACTIONS = ("to_hit", "dc", "damage", "attacks", "advantage", "disadvantage")


class CannotSet(ValueError):
    """Its argument says what it can be set to."""


def path(rest: str, unit: Unit) -> tuple[Action | None, str] | None:
    """The action, if any, and the key that the end of a path names."""
    name, _, last = rest.removeprefix("actions.").rpartition(".")
    if not name:
        return (None, key) if (key := words.keyword(last, OF_UNITS)) else None
    action = next((each for each in unit.actions if same_action(each.name) == same_action(name)), None)
    return (action, key) if action and (key := words.keyword(last, OF_ACTIONS)) else None


def as_boons(unit: Unit, action: Action | None, key: str, value: Any) -> list[EventBoon]:
    """Each is named for its figure, so a later change replaces it. `saves` are those given, by ability."""
    if key == "hp":
        more = Dice(bonus=value - unit.hp) if value > unit.hp else None
        return [EventBoon("new hp", units=(unit.ref,), temp_hp=more, less_hp=max(unit.hp - value, 0))]
    if key == "saves":
        return [_save(unit, ability, value[ability]) for ability in ABILITIES if ability in value]
    keys = _of_action(action, key, value) if action else _of_unit(unit, key, value)
    return [_boon(unit, action, key.replace("_", " "), keys)]


def _save(unit: Unit, ability: Ability, bonus: int) -> EventBoon:
    more = bonus - unit.saves[ABILITIES.index(ability)]
    keys = {"saves": Dice(bonus=more), "only_saves": (ability,)} if more else {}
    return _boon(unit, None, f"{ability.title()} save", keys)


def _boon(unit: Unit, action: Action | None, figure: str, keys: dict[str, Any]) -> EventBoon:
    name = f"new {figure}" + (f" of {action.name}"[:80] if action else "")
    if not any(keys.values()):
        return EventBoon(name, units=(unit.ref,), ends=True)
    return EventBoon(name, units=(unit.ref,), only=(action.name,) if action else (), **keys)


def _of_unit(unit: Unit, key: str, value: Any) -> dict[str, Any]:
    if key == "temp_hp":
        if not value:
            raise CannotSet("It can only give temporary hit points.")
        return {key: Dice(bonus=value)}
    had = getattr(unit, key)
    if key == "evasion":
        return {key: _added(had, value)}
    if not set(had) <= set(value or ()):
        raise CannotSet(f"It can add to the list, which must still have {', '.join(had)}.")
    return {key: tuple(each for each in value or () if each not in had)}


def _of_action(action: Action, key: str, value: Any) -> dict[str, Any]:
    had = getattr(action, key)
    if key == "dc" and had:
        return {key: value - had}
    if key == "dc" or not isinstance(action.to_hit, int) or value == "always":
        raise CannotSet("It can set the `dc` of a saving throw, and the other figures of an attack roll.")
    if key == "attacks":
        return {key: value - had}
    if key == "to_hit":
        more = (
            parse_dice(str(value)) + Dice(bonus=-had) if isinstance(value, str) else Dice(bonus=value - had)
        )
        return {key: None if more == Dice() else more}
    if key == "damage":
        return {key: _more_damage(had, value)}
    return {key: ("attacks",) if _added(had, value) else ()}


def _added(had: bool, value: bool) -> bool:
    if had and not value:
        raise CannotSet("It can give this, but not take away what the unit starts with.")
    return value and not had


def _more_damage(had: Damage | None, new: Damage | None) -> Damage | None:
    if had and new:
        left = {part.type: part.dice for part in new.parts}
        for part in had.parts:
            left[part.type] = _less(left.get(part.type, Dice()), part.dice)
        more = tuple(DamagePart(dice, kind) for kind, dice in left.items() if dice != Dice())
        if all(part.dice.bonus >= 0 and all(count > 0 for count, _ in part.dice.pools) for part in more):
            return Damage(more) if more else None
    raise CannotSet(f"It can add dice or a bonus to the action's own damage, which is {had or 'none'}.")


def _less(dice: Dice, other: Dice) -> Dice:
    counts = {faces: count for count, faces in dice.pools}
    for count, faces in other.pools:
        counts[faces] = counts.get(faces, 0) - count
    return Dice(tuple((count, faces) for faces, count in counts.items() if count), dice.bonus - other.bonus)
