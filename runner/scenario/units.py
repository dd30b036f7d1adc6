"""Building a unit from its figures."""

from dataclasses import replace
from typing import Any, get_args

from runner import limits
from runner.declare import keys_of, marked
from runner.reading import words
from runner.reading.schemas import schema
from runner.reading.tree import NONE, Map, Place, Seq
from runner.rules import areas
from runner.scenario import boons
from runner.scenario.actions import NO_STRIKE, Actions
from runner.scenario.charges import with_charges
from runner.scenario.context import Context
from runner.scenario.fields import given, read
from runner.scenario.model import Origin, Target, Unit, UnitRef, Units
from runner.scenario.model.unit import LONE, TargetWord
from runner.scenario.roster import in_order

TARGET_WORDS: tuple[TargetWord, ...] = get_args(TargetWord)


def build_unit(side: str, written: Map, context: Context) -> Unit:
    """After a problem the unit has stand-ins for what is missing, so that the other checks can go on."""
    data = given(written, schema("scenario", "$defs/unit"), context.findings)
    _check_figures(data, context)
    itself = (UnitRef(side, data.get("name", "")),)
    fields = {
        key: read_value(key, value, data.at(key), itself, context)
        for key, value in data.items()
        if key != "actions"
    }
    fields["creature"] = fields.pop("based_on", None)
    for key, name in (("boons", "Boon"), ("aura", "Aura")):
        fields[key] = boons.numbered(filter(None, fields.get(key, ())), name)
    stand_ins: dict[str, Any] = {"name": "", "ac": 0, "hp": 1} | (
        {"speed": 0} if data.get("structure") else {}
    )
    stand_ins["spacing"] = areas.SPACING[fields.get("size", Unit.size)]
    unit = Unit(side=side, **stand_ins | fields | _actions(data, context))
    _check_ways(unit, data.at("actions"), context)
    _check_arrival(unit, data.at("arrives"), context)
    return with_charges(boons.with_dice_to_hit(unit), data, context.findings)


def read_value(key: str, value: Any, place: Place, units: Units, context: Context) -> Any:
    """The model's form of one key of `units`."""
    if key == "target":
        return _target(value, units, context)
    if key == "behind":
        return _behind(value, place, units, context)
    if key == "leads":
        return in_order(unit for named in value.placed() for unit in context.roster.units(*named))
    if key == "crewed_by":
        return context.roster.unit(value, place)
    if key in ("place", "falls_back_to"):
        return context.places.named(value, place)
    if key == "route":
        return tuple(filter(None, (context.places.named(*stop) for stop in value.placed())))
    if key == "origin":
        return _origin(value, context)
    if key == "merged":
        return tuple(filter(None, (_origin(each, context) for each in value)))
    of = schema("scenario", "$defs/unit")["properties"][key]
    return read(keys_of(Unit)[key].value, value, of, context.findings)


def _origin(data: Map, context: Context) -> Origin | None:
    origin = read(keys_of(Unit)["origin"].value, data, schema("scenario", "$defs/origin"), context.findings)
    return replace(origin, unit=UnitRef(data["side"], data["unit"])) if origin else None


def _actions(data: Map, context: Context) -> dict[str, Any]:
    actions = Actions(data, context.findings)
    actions.check_legendary(data)
    boons.check_standing(data, context.findings, actions.names)
    return {
        "actions": actions.build(),
        "tactics": actions.named(
            data,
            "tactics",
            ("legendary_only", "automatic", "charge_only", "ac", "reduce", "extra", "on_death"),
            "Take it out of the list.",
        ),
        "legendary_actions": actions.named(
            data,
            "legendary_actions",
            (*NO_STRIKE, "automatic", "charge_only", "on_death"),
            "Take it out of the list.",
        ),
    }


def _check_figures(data: Map, context: Context) -> None:
    add, name = context.findings.add, f"'{data['name']}'" if "name" in data else "This unit"
    absent = [f"`{key}`" for key in ("name", "ac", "hp") if not data.has(key)]
    if absent and not data.has("creature"):
        add(data.place, f"{name} has no {' or '.join(absent)}.", "Type its figures, or name a `creature`.")
    if "hp" in data:
        _check_wounds(data, name, context)
    for key in filter(data.get, marked(Unit, LONE)) if data.get("count", 1) > 1 else ():
        cause = f"`{key}` is for a lone creature, and {name} has {data['count']:,}."
        add(data.at(key), cause, "Make each of them a unit of its own, or remove it.")
    if data.get("structure") and isinstance(data.get("morale"), Map):
        add(data.at("morale"), f"{name} is a structure, which cannot lose heart.", "Remove `morale`.")


def _check_wounds(data: Map, name: str, context: Context) -> None:
    add, wounds, count = context.findings.add, data.get("wounds", 0), data.get("count", 1)
    sharing = min(data.get("wounded", count), count)
    if "wounded" in data and not data.has("wounds"):
        add(data.at("wounded"), f"{name} has `wounded`, but no `wounds` for them to share.", "Add `wounds`.")
    elif count and wounds > sharing * (data["hp"] - 1):
        each = f" each, so one of {sharing:,} would be dead" if count > 1 else ""
        cause = f"{name} has {wounds:,} `wounds` but only {data['hp']:,} `hp`{each}."
        add(data.at("wounds"), cause, "Leave each creature at least 1 hp, and lower `count` instead.")


def _check_ways(unit: Unit, place: Place, context: Context) -> None:
    both = (action.reach is not None and action.range is not None for action in unit.actions)
    ways = sum((1 + two) * (1 + bool(action.lasts)) for action, two in zip(unit.actions, both, strict=True))
    if ways > limits.WAYS and len(unit.actions) <= limits.ACTIONS:
        cause = f"'{unit.name}' has {ways} ways to act."
        cause += " An action that `lasts`, or has both `reach` and `range`, is two."
        context.findings.add(place, cause, f"It may have at most {limits.WAYS}.")


def _check_arrival(unit: Unit, place: Place, context: Context) -> None:
    if unit.arrives is None or isinstance(unit.arrives, str):
        return
    if unit.arrives.lowest < 1:
        cause = f"`arrives` can be {unit.arrives.lowest}, but the first round is 1."
        context.findings.add(place, cause, "Make it at least 1, or remove it to start on the field.")
    context.check_round(unit.arrives.lowest, "arrives", place)


def _target(names: Seq, units: Units, context: Context) -> Target:
    steps: dict[Units, None] = {}
    for name, place in dict(names.placed()).items():
        word = words.keyword(name, [*map(str, TARGET_WORDS), NONE])
        if word and (name == word or not context.roster.meanings(name)):
            if len(names) == 1:
                return next((target for target in TARGET_WORDS if target == word), ())
            context.findings.add(
                place, f"`target: {word}` cannot be part of a list.", "Give names, or it alone."
            )
        elif not context.roster.meanings(name):
            context.roster.report(name, [], place, others=map(str, TARGET_WORDS))
        elif step := context.roster.units(name, place):
            _check_enemy(name, step, units, place, context)
            steps[step] = None
    return tuple(steps)


def _check_enemy(name: str, step: Units, units: Units, place: Place, context: Context) -> None:
    """An ally of another side may be named: a what-if makes and breaks alliances, and it is passed over."""
    if context.teams_change:
        return
    if not set(step).isdisjoint(units):
        context.findings.add(place, f"A unit cannot target itself or its side: '{name}'.", "Name an enemy.")
    elif units and step[0].side == units[0].side:
        cause = f"'{name}' is an ally on its own side, so it would never be targeted."
        context.findings.add(place, cause, "Name an enemy.")


def _behind(name: str, place: Place, units: Units, context: Context) -> UnitRef | None:
    if words.fold(name) in (NONE, "null", "~") and not context.roster.meanings(name):
        return None
    front = context.roster.unit(name, place)
    if units == (front,):
        context.findings.add(place, f"'{name}' cannot be behind itself.", "Name the unit in front of it.")
        return None
    return front
