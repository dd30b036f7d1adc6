"""Building an event's `now`: how a unit really stands at the table."""

from dataclasses import replace
from itertools import zip_longest

from runner.bestiary import spells
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Map
from runner.scenario.fields import given, read_fields
from runner.scenario.model import Now, Unit


def build_now(data: Map, units: list[Unit], findings: Findings) -> Now:
    of = schema("scenario", "$defs/event")["properties"]["now"]["items"]
    fields = read_fields(Now, given(data, of, findings), of, findings, "unit")
    now = Now(tuple(unit.ref for unit in units), **fields)
    if not data.faulty and set(data) == {"unit"}:
        findings.add(
            data.place, "This says nothing of the unit.", "Give `standing`, `hp`, `slots` or `left`."
        )
    for unit in units:
        _check_strength(now, unit, data, findings)
        _check_slots(now, unit, data, findings)
        now = replace(now, left=_left(now, unit, data, findings))
    return now


def _check_strength(now: Now, unit: Unit, data: Map, findings: Findings) -> None:
    if now.standing is not None and now.standing > unit.count:
        cause = f"'{unit.name}' has only {unit.count:,} in all."
        findings.add(data.at("standing"), cause, "For more, add a unit with `arrives`.")
    if now.hp is not None and unit.count != 1:
        findings.add(data.at("hp"), f"'{unit.name}' is not a lone creature.", "Give `standing` instead.")
    elif now.hp is not None and now.hp > unit.hp:
        findings.add(data.at("hp"), f"'{unit.name}' has {unit.hp:,} hit points at most.", "Give no more.")
    elif now.hp is not None and now.standing is not None and bool(now.hp) != bool(now.standing):
        findings.add(data.at("hp"), "`hp` and `standing` disagree.", "Keep one.")


def _check_slots(now: Now, unit: Unit, data: Map, findings: Findings) -> None:
    if all(left <= most for left, most in zip_longest(now.slots, unit.slots, fillvalue=0)):
        return
    if not unit.slots:
        cause, fix = f"'{unit.name}' has no `slots`.", "For an action's `uses`, write `left`."
    else:
        cause, fix = (
            f"'{unit.name}' starts with only the slots {list(unit.slots)}",
            "Give no more of any level.",
        )
        cast = [boon.name for boon in unit.boons if (spells.find(boon.name) or {}).get("beforehand")]
        cause += f", having cast {' and '.join(cast)} before the battle." if cast else "."
    findings.add(data.at("slots"), cause, fix)


def _left(now: Now, unit: Unit, data: Map, findings: Findings) -> tuple[tuple[str, int], ...]:
    """With the names spelt as the unit has them."""
    sizes = dict(unit.pools)
    for action in unit.actions:
        limits = (action.uses, action.shots, 1 if action.recharge else None)
        if (size := next((each for each in limits if each is not None), None)) is not None:
            sizes[action.name] = size
    found = {}
    for written, left in now.left:
        place = data["left"].at(written)
        if not (name := words.keyword(written, sizes)):
            fix = f"It has: {', '.join(sizes)}." if sizes else "For spell slots, write `slots`."
            findings.add(place, f"'{unit.name}' has nothing called '{written}' that runs out.", fix)
        elif left > sizes[name]:
            findings.add(place, f"'{unit.name}' has {sizes[name]:,} of '{name}' at most.", "Give no more.")
        else:
            found[name] = left
    return tuple(found.items())
