"""The things that a party might do before a battle, each as the settings of a variant."""

from collections.abc import Iterator
from typing import NamedTuple

from runner.dice.notation import Dice
from runner.scenario.model import Scenario, Unit, UnitRef
from runner.scenario.paths import unit_paths

_ROUNDS = 3  # by which an arrival is put off or brought forward


class Mission(NamedTuple):
    name: str
    changes: dict[str, int | str]


def missions(scenario: Scenario, team: str) -> list[Mission]:
    path = unit_paths(scenario)
    ours = {unit.ref for side in scenario.sides if side.team == team for unit in side.units}
    crews = {unit.crewed_by for unit in scenario.units}  # they go with their engines
    units = [unit for unit in scenario.units if unit.count and unit.ref not in crews]
    found: list[Mission] = []
    for unit in units:
        found += (_for_an_ally if unit.ref in ours else _for_an_enemy)(unit, path[unit.ref])
    for number, event in enumerate(scenario.events, 1):
        if event.round and event.arrive:
            names, allied = " and ".join(path[unit] for unit in event.arrive), event.arrive[0] in ours
            found += _retimed(names, f"events.{number}.round", Dice(bonus=event.round), sooner=allied)
    heroes = [unit for unit in units if unit.death_saves and unit.ref in ours]
    for place in scenario.places:
        post = _post(place.name, [unit for unit in units if unit.ref in ours], path)
        if moving := [hero for hero in heroes if hero.place != place.name]:
            moves = {f"{path[hero.ref]}.{key}": value for hero in moving for key, value in post.items()}
            # Once that place is safe, they make for the nearest fight.
            moves |= {f"{path[hero.ref]}.orders": "none" for hero in moving if hero.orders == "hold"}
            found.append(Mission(f"The party stands at {place.name}", {**moves}))
    return found


def _post(place: str, allies: list[Unit], path: dict[UnitRef, str]) -> dict[str, str]:
    """The place, with the wall and the cover of its largest garrison."""
    there = [unit for unit in allies if unit.place == place and unit.behind and not unit.structure]
    if not (garrison := max(there, key=lambda unit: unit.count, default=None)) or not garrison.behind:
        return {"place": place}
    cover = {"cover": garrison.cover} if garrison.cover in ("half", "three-quarters") else {}
    return {"place": place, "behind": path[garrison.behind], **cover}


def _for_an_enemy(unit: Unit, path: str) -> Iterator[Mission]:
    verb = "Destroy" if unit.structure else "Kill" if unit.count == 1 else "Remove"
    yield Mission(f"{verb} {path}", {f"{path}.count": 0})
    if unit.count > 1:
        yield Mission(f"Halve {path}", {f"{path}.count": unit.count // 2})
    if isinstance(unit.arrives, Dice):
        yield from _retimed(path, f"{path}.arrives", unit.arrives, sooner=False)


def _for_an_ally(unit: Unit, path: str) -> Iterator[Mission]:
    if unit.structure and not unit.actions:
        yield Mission(f"Make {path} twice as strong", {f"{path}.hp": 2 * unit.hp})
    if isinstance(unit.arrives, Dice):
        yield from _retimed(path, f"{path}.arrives", unit.arrives, sooner=True)


def _retimed(who: str, path: str, round_: Dice, *, sooner: bool) -> Iterator[Mission]:
    """Nobody comes before round 1."""
    if shift := min(_ROUNDS, max(round_.lowest - 1, 0)) if sooner else _ROUNDS:
        new = round_ + Dice(bonus=-shift if sooner else shift)
        name = f"{'Hasten' if sooner else 'Delay'} {who} by {shift} round{'s' * (shift > 1)}"
        yield Mission(name, {path: str(new) if new.pools else new.bonus})
