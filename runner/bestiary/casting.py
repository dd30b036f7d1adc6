"""Turning a unit's `spells` into its actions, in place, with any problem at its line."""

from runner.bestiary import spells
from runner.bestiary.names import Data, without_brackets
from runner.bestiary.pasted import add_not_simulated
from runner.bestiary.titles import same_action
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.tree import Map, Place, Seq, copied
from runner.rules.editions import USUAL, Edition, searched

_KINDS = ("to_hit", "save", "multiattack", "heal", "boon", "ac", "reduce", "extra", "desc")


def learn_spells(figures: Map, findings: Findings, edition: Edition = USUAL) -> None:
    """An action with a spell's name replaces it or, if it does not say how it works, changes its keys."""
    _name_the_unsimulated(figures, edition)
    actions = figures.get("actions", ())
    typed = {same_action(action["name"]): action for action in actions if "name" in action}
    listed = [*figures["spells"].placed()] if "spells" in figures else []
    listed += [
        (action["name"], action.at("name"))
        for action in typed.values()
        if not _is_whole(action) and spells.is_spell(action["name"], edition)
    ]
    if not listed:
        _check_idle_keys(figures, findings)
    elif not (figures.has("spell_dc") or figures.has("spell_attack")):
        _take_dc_from_a_spell(figures, [*typed.values()])
    known: set[str] = set()
    for written, place in listed:
        spell = spells.find(written, edition)
        name = same_action(spell["name"] if spell else without_brackets(written))
        if name not in known and not (name in typed and _is_whole(typed[name])):
            try:
                _learn(figures, _marked(spell, edition), written, place, typed.get(name))
            except spells.CannotCast as problem:
                _refuse(figures, problem, place, findings)
                if name in typed:  # so that it is not also said to lack a kind
                    typed[name].faulty.add("save")
        known.add(name)
    for key in spells.CASTER_KEYS:
        figures.pop(key, None)
        figures.faulty.discard(key)


def _marked(spell: Data | None, edition: Edition) -> Data | None:
    """The report says when a spell is not of the battle's edition."""
    if spell and "level" in spell and not spells.is_spell(spell["name"], edition):
        return spell | {"notes": f"A spell from the {searched(edition)[1]} rules."}
    return spell


def _name_the_unsimulated(figures: Map, edition: Edition) -> None:
    """An action that is only the name of such a spell is as if it were among the `spells`."""
    for action in [each for each in figures.get("actions", ()) if "name" in each and not each.faulty]:
        spell = action.keys() <= {"name", "reaction", "bonus_action"} and spells.find(action["name"], edition)
        if spell and "level" not in spell:
            nth = figures["actions"].index(action)
            del figures["actions"][nth], figures["actions"].places[nth]
            add_not_simulated(figures, [spell["name"]])


def _take_dc_from_a_spell(figures: Map, typed: list[Map]) -> None:
    """Where the spells that are typed out agree on one."""
    dcs = {action["dc"] for action in typed if "dc" in action and spells.is_spell(action["name"])}
    if len(dcs) == 1:
        figures.put("spell_dc", dcs.pop(), figures.place)


def _is_whole(action: Map) -> bool:
    return any(map(action.has, _KINDS))


def _refuse(figures: Map, problem: spells.CannotCast, place: Place, findings: Findings) -> None:
    if not figures.faulty & {"slots", *spells.CASTER_KEYS}:
        findings.add(place, *problem.args)
    figures.setdefault("actions", Seq(place)).faulty = True


def _check_idle_keys(figures: Map, findings: Findings) -> None:
    for key in () if figures.has("spells") else filter(figures.has, spells.CASTER_KEYS):
        findings.add(
            figures.at(key), f"`{key}` is for `spells`, and there are none.", "List some, or remove it."
        )


def _learn(figures: Map, spell: Data | None, written: str, place: Place, typed: Map | None) -> None:
    if spell is None:
        near = words.nearest(without_brackets(written), spells.names(), 0.75)
        fix = "Type it as an action of that name, or move it to `not_simulated`."
        cause = f"The SRD has no spell called {words.quote(written)}."
        raise spells.CannotCast(cause, f"Did you mean '{near}'?" if near else fix)
    if "level" not in spell:
        add_not_simulated(figures, [spell["name"]])
        return
    limited = typed is not None and (typed.has("uses") or typed.has("recharge")) and "slots" not in figures
    action = spells.Caster(
        figures | {"spell_dc": typed["dc"]} if typed and "dc" in typed else figures
    ).action(spell, f"{written} (at will)" if limited else written)
    add_not_simulated(figures, [f"{spell['name']} ({spell['left_out']})"] if "left_out" in spell else [])
    if typed is not None:
        for key, value in action.items():
            if not typed.has(key):
                typed.put(key, copied(value, place), place)
    elif "boon" in action and not any(value not in (0, "0") for value in action["boon"].values()):
        return  # it is no better than the caster's armour
    elif spell.get("beforehand"):
        _cast_beforehand(figures, action, place)
    else:
        figures.setdefault("actions", Seq(place)).add(copied(action, place), place)


def _cast_beforehand(figures: Map, action: Data, place: Place) -> None:
    """With the lowest slot that will do. A unit from an earlier battle may be under it still."""
    if any(boon.get("name") == action["name"] for boon in figures.get("boons", ())):
        return
    if "slot" in action:
        slots = [*figures["slots"]]
        level = next((level for level in range(action["slot"] - 1, len(slots)) if slots[level]), None)
        if level is None:
            return
        slots[level] -= 1
        figures["slots"] = copied(slots, figures.at("slots"))
    figures.setdefault("boons", Seq(place)).add(
        copied({"name": action["name"]} | action["boon"], place), place
    )
