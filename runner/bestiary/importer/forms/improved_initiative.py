"""A stat block of Improved Initiative."""

from runner.bestiary.importer.block import with_note
from runner.bestiary.importer.forms.paragraphs import with_options
from runner.bestiary.names import Data

_LISTS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "mythic_actions")
_LINES = (
    "speed",
    "damage_vulnerabilities",
    "damage_resistances",
    "damage_immunities",
    "condition_immunities",
)


def read(monster: Data) -> Data:
    given = {key: monster.get(key.title().replace("_", "")) or [] for key in (*_LISTS, *_LINES)}
    scores = monster.get("Abilities") or {}
    return (
        {key: ", ".join(given[key]) for key in _LINES}
        | {key: with_options(list(map(_entry, given[key]))) for key in _LISTS}
        | {
            "name": monster["Name"],
            "size": monster.get("Type"),
            "ac": with_note(monster["AC"]["Value"], monster["AC"].get("Notes")),
            "hp": monster["HP"]["Value"],
            "cr": monster.get("Challenge"),
            "stats": scores or None,
            # The tool adds its modifier to that of Dexterity.
            "initiative": (int(scores.get("Dex", 10)) - 10) // 2
            + int(monster.get("InitiativeModifier") or 0),
            "saves": {save["Name"]: save["Modifier"] for save in monster.get("Saves") or ()},
        }
    )


def _entry(entry: Data) -> Data:
    usage = (entry.get("Usage") or "").strip("() ")
    return {"name": entry["Name"] + (f" ({usage})" if usage else ""), "desc": entry.get("Content") or ""}
