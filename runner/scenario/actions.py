"""Building an action, and refusing any mix of keys of which one would do nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from runner import limits
from runner.bestiary.titles import same_action
from runner.declare import keys_of, marked
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Map, Seq
from runner.scenario import boons, extras, prices
from runner.scenario.fields import given, read_fields
from runner.scenario.model import Action
from runner.scenario.model.action import HEALING_RANGES, Kind
from runner.scenario.prices import Fault

KINDS = tuple(kind.value for kind in Kind)

NO_STRIKE = tuple(kind for kind in KINDS if kind not in ("to_hit", "save", "multiattack"))

_CALLED = {
    "to_hit": "an attack",
    "save": "a saving-throw effect",
    "multiattack": "a multiattack",
    "heal": "a healing action",
    "boon": "a boon",
    "extra": "an addition to a hit",
    "ac": "a reaction that raises AC",
    "reduce": "a reaction that lessens a hit",
}
_NEEDS = (
    ("save", "dc"), ("dc", "save"), ("rounds", "condition"), ("save_ends", "condition"),
    ("save_ends", "save"), ("half_on_save", "save"), ("half_on_save", "damage"), ("areas", "area"),
    ("ends_on_damage", "condition"), ("repeat_with", "lasts"), ("ends_with_user", "condition"),
    ("failed_by_5", "save"), ("failed_by_5", "condition"), ("failed_again", "save_ends"),
)  # fmt: skip
_EXCLUSIVE = (
    ("area", "hits_per_attack", "Keep one: an area is a way to estimate the hits."),
    ("condition", "on_hit", "Move the condition into `on_hit`."),
    ("bane", "on_hit", "Move the bane into `on_hit`."),
    ("recharge_with", "recharge", "Keep one: the other action's recharge is the one that they share."),
    ("lasts", "automatic", "Keep one: an automatic action strikes on every turn."),
)
_LASTING = ("condition", "bane", "lasts")


class Actions:
    """One unit's actions, and the names by which its other keys refer to them."""

    def __init__(self, unit: Map, findings: Findings) -> None:
        listed: Seq = unit.get("actions", Seq(unit.place))
        self._findings, self._schema = findings, schema("scenario", "$defs/action")
        self._unit, self._complete = unit, unit.is_whole("actions")
        self._by_name: dict[str, Map] = {}
        if len(listed) > limits.ACTIONS:
            cause = f"With its spells and those it inherits or pastes, this unit has {len(listed)} actions."
            findings.add(listed.places[-1], cause, f"It may have at most {limits.ACTIONS}.")
        for data in (given(data, self._schema, findings) for data in listed):
            if "name" not in data:
                self._complete = False
            elif self._by_name.setdefault(same_action(data["name"]), data) is not data:
                findings.add(
                    data.at("name"), f"This unit has two actions called '{data['name']}'.", "Rename one."
                )

    @property
    def names(self) -> list[str] | None:
        """None after a problem."""
        return [action["name"] for action in self._by_name.values()] if self._complete else None

    def build(self) -> tuple[Action, ...]:
        listed = self._by_name.values()
        built = {data["name"]: prices.with_pool_named(self._build(data), self._unit) for data in listed}
        for data in (data for data in listed if not data.faulty):
            self._report(data, prices.faults(built[data["name"]], self._unit, built))
            self._report(data, extras.faults(built[data["name"]], [*built.values()], self._complete))
        return tuple(sorted(built.values(), key=lambda action: words.natural(action.name)))

    def named(self, holder: Map, key: str, barred: tuple[str, ...], fix: str) -> tuple[str, ...]:
        """The actions that a list names. Those that have a `barred` key may not be among them."""
        found = []
        for name, place in holder[key].placed() if key in holder else ():
            if action := self._by_name.get(same_action(name)):
                found.append(action["name"])
                for bar in filter(action.get, barred):
                    self._findings.add(place, f"`{key}` cannot name '{name}', which has `{bar}`.", fix)
            elif self._complete:
                known = [action["name"] for action in self._by_name.values()]
                bracket = "," in name and same_action(name.partition(",")[0]) in self._by_name
                advice = f"Put a list in brackets: [{name}]." if bracket else words.suggest(name, known)
                self._findings.add(place, f"This unit has no action called '{name}'.", advice or "Add it.")
        return tuple(found)

    def check_legendary(self, unit: Map) -> None:
        """Each `legendary_only` action is used by a legendary action."""
        used = {same_action(name) for name in unit.get("legendary_actions", ())}
        parts = (self._by_name[name].get("multiattack", ()) for name in used & self._by_name.keys())
        used |= {same_action(part) for listed in parts for part in listed}
        for name, action in self._by_name.items():
            if action.get("legendary_only") and name not in used and unit.is_whole("legendary_actions"):
                cause = f"'{action['name']}' is `legendary_only`, so it would never be used."
                self._findings.add(action.at("legendary_only"), cause, "List it in `legendary_actions`.")

    def _build(self, data: Map) -> Action:
        self._report(data, _faults(data))
        fields = read_fields(Action, data, self._schema, self._findings)
        for key in filter(data.__contains__, ("on_hit", "extra")):
            on_hit = given(data[key], self._schema["properties"][key], self._findings)
            self._report(on_hit, _effect_faults(on_hit, f"`{key}`"))
        fix = "List only attacks and saving-throw effects. What comes on top goes in `bonus_actions`."
        fields["multiattack"] = self.named(
            data, "multiattack", (*NO_STRIKE, "multiattack", "automatic", "charge_only"), fix
        )
        if "recharge_with" in data:
            fields["recharge_with"] = self._with_recharge(data)
        for holder in filter(None, (data, data.get("on_hit"), data.get("extra"))):
            for key, barred in (("boon", ()), ("bane", ("temp_hp",))):
                if key in holder:
                    boons.check(holder[key], self._findings, self.names, barred)
        return _with_named_boons(Action(**fields))

    def _with_recharge(self, data: Map) -> str | None:
        name, others = (
            data["recharge_with"],
            [each for each in self._by_name.values() if each.has("recharge")],
        )
        if (other := self._by_name.get(same_action(name))) in others:
            return str(other["name"])
        if self._complete:
            fix = words.suggest(name, [each["name"] for each in others]) or "Give this one a `recharge`."
            cause = f"This unit has no action with a `recharge` called '{name}'."
            self._findings.add(data.at("recharge_with"), cause, fix)
        return None

    def _report(self, data: Map, faults: Iterator[Fault]) -> None:
        for key, cause, fix in faults:
            self._findings.add(data.at(key), cause, fix)


def _with_named_boons(action: Action) -> Action:
    if action.on_hit and action.on_hit.bane:
        return replace(
            action, on_hit=replace(action.on_hit, bane=boons.named(action.on_hit.bane, action.name))
        )
    if action.extra and action.extra.bane:
        return replace(action, extra=replace(action.extra, bane=boons.named(action.extra.bane, action.name)))
    if action.bane:
        return replace(action, bane=boons.named(action.bane, action.name))
    return replace(action, boon=boons.named(action.boon, action.name)) if action.boon else action


@cache
def keys_taken(kind: Kind) -> list[str]:
    restricted = {key for other in Kind for key in marked(Action, other)}
    return [key for key in keys_of(Action) if key in marked(Action, kind) or key not in restricted]


def _uses(data: Map, key: str) -> bool:
    return data.has(key) and data.get(key) is not False


def _faults(data: Map) -> Iterator[Fault]:
    name, kinds = f"'{data['name']}'", [kind for kind in KINDS if kind in data]
    # One that is faulty may be only a guess at a misspelt key, so it is never said to clash.
    kinds = kinds or [kind for kind in KINDS if data.has(kind)][:1]
    if len(kinds) > 1:
        both = kinds[:2] == ["to_hit", "save"]
        fix = (
            "For a save after a hit, put `save` and `dc` under `on_hit`." if both else "Make it two actions."
        )
        yield kinds[1], f"{name} has both `{kinds[0]}` and `{kinds[1]}`.", fix
    elif kinds:
        yield from _kind_faults(data, name, kinds[0])
    elif not data.faulty:
        yield (
            "name",
            f"{name} does not say how it works.",
            "Give `to_hit`, `save`, `multiattack`, `heal` or `boon`.",
        )


def _kind_faults(data: Map, name: str, kind: str) -> Iterator[Fault]:
    unused = [key for key in data if key not in keys_taken(Kind(kind)) and _uses(data, key)]
    for key in unused:
        yield key, f"{name} is {_CALLED[kind]}, which makes no use of `{key}`.", _instead_of(key, kind)
    if "range" not in unused:
        yield from _range_faults(data, name, kind)
    if unused or kind not in ("to_hit", "save"):
        return
    yield from _effect_faults(data, name)
    for one, other, fix in _EXCLUSIVE:
        if one in data and other in data:
            yield one, f"{name} has both `{one}` and `{other}`.", fix
    yield from _lasting_faults(data, name)
    for key in ("advantage", "disadvantage"):
        if data.get("to_hit") == "always" and data.get(key):
            yield key, f"{name} never misses, so `{key}` would do nothing.", "Remove it."


def _instead_of(key: str, kind: str) -> str:
    if key == "reaction":
        return "A reaction has `ac` or `reduce`, or is an attack or a saving-throw effect."
    if kind == "multiattack":
        return "Put it on the actions that it lists."
    return (
        "For a save after a hit, use `on_hit`."
        if kind == "to_hit" and key in keys_taken(Kind.SAVE)
        else "Remove it."
    )


def _range_faults(data: Map, name: str, kind: str) -> Iterator[Fault]:
    word = data.get("range")
    if word in HEALING_RANGES and kind not in ("heal", "boon"):
        fix = "Write `reach: 5`." if word == "touch" else "Remove it: an `area` starts from its user anyway."
        yield "range", f"`range: {word}` is for healing or a boon, and {name} is {_CALLED[kind]}.", fix
    elif word == "self" and "reach" in data:
        yield "reach", f"{name} reaches only its user, so `reach` would do nothing.", "Remove one of them."
    if data.get("range") == "self" and data.get("targets", 1) > 1:
        yield "targets", f"{name} is only for its user, so `targets` would do nothing.", "Remove one of them."


def _lasting_faults(data: Map, name: str) -> Iterator[Fault]:
    on_hit = data.get("on_hit", {})
    if data.get("concentration") and not any(key in each for key in _LASTING for each in (data, on_hit)):
        yield "concentration", f"Nothing of {name} lasts, so `concentration` would do nothing.", "Remove it."
    if "holds" in data and not any(key in each for key in ("condition", "bane") for each in (data, on_hit)):
        yield "holds", f"{name} has `holds` but no `condition`.", "Add `condition`, or remove `holds`."
    for key in filter(data.get, ("drains", "feeds")) if "damage" not in data else ():
        yield key, f"{name} has `{key}` but no `damage`.", f"Add `damage`, or remove `{key}`."


def _effect_faults(data: Map, name: str) -> Iterator[Fault]:
    for key, needed in _NEEDS:
        if (
            key in data
            and _uses(data, key)
            and not (data.has(needed) or (needed == "condition" and data.has("bane")))
        ):
            yield key, f"{name} has `{key}` but no `{needed}`.", f"Add `{needed}`, or remove `{key}`."
    if not data.faulty and not any(
        key in data for key in ("damage", "condition", "bane", "on_hit", "drains", "feeds")
    ):
        yield "name", f"{name} does nothing to its target.", "Give it `damage` or a `condition`."
