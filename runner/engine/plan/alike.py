"""Scenarios that differ only in how many creatures their units have. One plan serves for all of them."""

from collections.abc import Sequence
from dataclasses import replace

from runner.scenario.model import Scenario, Unit


def are_alike(one: Scenario, other: Scenario) -> bool:
    if one.so_far or replace(one, sides=()) != replace(other, sides=()) or _sides(one) != _sides(other):
        return False
    # Who is there at all decides who holds a place, and whether a side has gone over whole.
    may_be_empty = not (one.places or one.teams_change)
    return all(
        ours is theirs or ours == theirs or _differ_in_count(ours, theirs, may_be_empty)
        for ours, theirs in zip(one.units, other.units, strict=True)
    )


def largest(alike: Sequence[Scenario]) -> Scenario:
    """With each unit at its highest count. This is the one to make the plan from."""
    sides = (
        replace(same[0], units=tuple(map(_largest, *(side.units for side in same))))
        for same in zip(*(scenario.sides for scenario in alike), strict=True)
    )
    return replace(alike[0], sides=tuple(sides))


def _largest(*units: Unit) -> Unit:
    return max(units, key=lambda unit: unit.count)


def _sides(scenario: Scenario) -> list[object]:
    return [(replace(side, units=()), len(side.units)) for side in scenario.sides]


def _differ_in_count(one: Unit, other: Unit, may_be_empty: bool) -> bool:
    """The plan has other figures for a lone creature, and for each number of healers or of the wounded."""
    free = all(count > 1 or (count == 0 and may_be_empty) for count in (one.count, other.count))
    plain = not (one.wounds or any(action.heal for action in one.actions))
    return free and plain and replace(one, count=other.count) == other
