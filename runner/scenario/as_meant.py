"""Actions as people write them for a hero, made into what they plainly mean. All of it works in place."""

import json
import re

from runner.bestiary import spells
from runner.bestiary.inherit import LISTS
from runner.bestiary.titles import same_action
from runner.reading.tree import Map, Seq, copied
from runner.rules.editions import Edition

_MARKS = set(LISTS.values())


def take_by_name(unit: Map, inherited: Map) -> None:
    """A name alone, beside a `creature` or a `class`, keeps its action of that name."""
    own = {same_action(action["name"]): action for action in inherited.get("actions", ()) if "name" in action}
    for action in (action for key in ("actions", *LISTS) for action in unit.get(key, ())):
        if (
            action.keys() == {"name"}
            and not action.faulty
            and (known := own.get(same_action(action["name"])))
        ):
            action.become(copied(dict(known), action.place))
    if (
        "actions" in unit and "spells" in inherited and not unit.has("spells")
    ):  # it keeps its slots and its DC
        alone = (
            action for key in ("actions", *LISTS) for action in unit.get(key, ()) if action.keys() == {"name"}
        )
        if named := [action["name"] for action in alone if spells.is_spell(action["name"])]:
            unit.put("spells", copied(named, unit.at("actions")), unit.at("actions"))


def before_reading(figures: Map, edition: Edition) -> None:
    if "actions" in figures:
        _list_once(figures)
        for action in (action for action in figures["actions"] if "desc" in action and "name" in action):
            _spell_for_its_text(figures, action, edition)


def after_reading(figures: Map) -> None:
    actions = [action for action in figures.get("actions", ()) if "name" in action]
    on_top = {same_action(each["name"]) for each in actions if each.get("bonus_action")}
    for action in actions:
        if "multiattack" in action and not action.keys() & {"bonus_action", "legendary_only", "after_kill"}:
            # A bonus action is taken on top of it anyway.
            parts = action["multiattack"]
            rest = Seq(parts.place, (part for part in parts.placed() if same_action(part[0]) not in on_top))
            action["multiattack"] = rest if rest and not parts.faulty else parts


def _list_once(figures: Map) -> None:
    """The same action among both `actions` and `bonus_actions` is a bonus action."""
    listed = figures["actions"]
    marked = [{k: v for k, v in each.items() if k not in _MARKS} for each in listed if each.keys() & _MARKS]
    figures["actions"] = Seq(listed.place, (entry for entry in listed.placed() if entry[0] not in marked))
    figures["actions"].faulty = listed.faulty


def _spell_for_its_text(figures: Map, action: Map, edition: Edition) -> None:
    """A built-in spell stands in for a text that cannot be read, if it has all the dice that the text has."""
    if not (spells.is_spell(action["name"], edition) and (spell := spells.find(action["name"], edition))):
        return
    from runner.bestiary.statline import read_actions  # its patterns take a while to compile

    text = str(action["desc"])
    if not read_actions([action]).failures or not _dice_in(text) <= _dice_in(json.dumps(spell)):
        return
    place = action.at("desc")
    if "save" in spell and not action.has("dc") and (dc := re.search(r"\bDC ?([0-9]{1,2})\b", text)):
        action.put("dc", int(dc[1]), place)
    del action["desc"]
    if not figures.has("slots"):  # like any action with no limit
        figures.setdefault("spells", Seq(place)).add(f"{action['name']} (at will)", place)


def _dice_in(text: str) -> set[str]:
    return set(re.findall("[0-9]+d[0-9]+", text))
