"""A `_copy` of 5etools as the whole monster, from an original and templates in any file of one import."""

import json
from typing import Any

from runner import limits
from runner.bestiary.importer.block import Unusable
from runner.bestiary.importer.forms.fivetools import changes
from runner.bestiary.names import Data

_MOST_CHANGES = 100


class Shelf:
    """Everything is put on it before anything is read."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str, str], Data] = {}

    def __len__(self) -> int:
        return len(self._known)

    def add(self, data: Any) -> None:
        for kind in ("monster", "monsterTemplate") if isinstance(data, dict) else ():
            for item in changes.each(data.get(kind)):
                if isinstance(item, dict):
                    self._known.setdefault(_key(kind, item), item)

    def resolved(self, item: Data, kind: str = "monster", depth: int = 0) -> tuple[Data, list[str]]:
        """Also the names of the changes that could not be made. Without its original, it stays a copy."""
        copy = item.get("_copy")
        if not copy or (original := self._known.get(_key(kind, copy), item)) is item:
            return item, []
        if depth > limits.CHAIN:
            raise Unusable("The creatures that it copies go round in a circle, or are too many.")
        original, unread = self.resolved(original, kind, depth + 1)
        if "_copy" in original:
            return item, []
        whole, todo = dict(original), changes.listed(copy)
        for named in changes.each(copy.get("_templates")) if kind == "monster" else ():
            if template := self._known.get(_key("monsterTemplate", named)):
                applied = self.resolved(template, "monsterTemplate", depth + 1)[0].get("apply", {})
                whole, todo = whole | applied.get("_root", {}), todo + changes.listed(applied)
            else:
                unread.append(changes.template_name(named))
        if len(todo) > _MOST_CHANGES:
            raise Unusable(f"It makes more than {_MOST_CHANGES} changes to its original.")
        whole = json.loads(
            json.dumps({k: v for k, v in (whole | item).items() if v is not None and k != "_copy"})
        )
        # As in the tool, a change to all the text comes after the lists have changed.
        for key, change in sorted(todo, key=lambda each: each[0] == "*"):
            if not changes.make(whole, key, change) and changes.matters(key, change):
                unread.append(changes.name_of(change))
        return changes.filled_in(whole), unread


def _key(kind: str, item: Data) -> tuple[str, str, str]:
    return kind, str(item.get("name")).lower(), str(item.get("source")).lower()
