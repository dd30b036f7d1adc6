"""Entries that follow "one of the following breaths:" go back under it, and under its recharge."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from runner.bestiary.names import Data
from runner.bestiary.statline import line, spells
from runner.bestiary.statline.wording import LONGEST, plain
from runner.bestiary.titles import read_title

_ANNOUNCES = re.compile(r"one of the (?:following ([\w ]+)|(\w+) below\b)(?!.*(?:\bDC\b|[0-9]d[0-9]|: \w))")
_AN_ATTACK = re.compile(r"to hit|attack roll:|\bmakes \w+ [\w ]{0,30}attacks")


@dataclass
class _Offer:
    at: int  # among the joined entries
    kind: set[str]  # the words that name its options, such as "breath"
    options: int
    of_kind: int
    takes_any: bool = True  # of the entries that come next, where their names do not tell

    def takes(self, name: str, text: str) -> bool:
        is_of_kind = bool(self.kind & set(name.lower().split()))
        self.of_kind += is_of_kind
        self.takes_any &= is_of_kind or not (_AN_ATTACK.search(text) or spells.is_list(text))
        # An offer has at least two options, whatever they are called.
        is_option = is_of_kind or (self.takes_any and (not self.of_kind or self.options < 2))
        self.options += is_option
        return is_option


def join(entries: Iterable[Data]) -> tuple[list[tuple[int, Data]], dict[str, int]]:
    """The entries that are left, and the names of those that were moved, each with its place."""
    moved: dict[str, int] = {}
    joined: list[tuple[int, Data]] = []
    offer = None
    for index, entry in enumerate(entries):
        name, desc = read_title(str(entry.get("name", ""))).name, entry.get("desc", "")[:LONGEST]
        is_bare = entry.keys() == {"name", "desc"} and name == entry["name"]
        if offer and is_bare and offer.takes(name, plain(desc)):
            at, heading = joined[offer.at]
            joined[offer.at] = at, heading | {"desc": f"{heading['desc']} {name.title()}. {entry['desc']}"}
            moved[name] = index
            continue
        if offer:
            offer.takes_any = False
        offer = _announced(desc, len(joined)) or offer
        joined.append((index, entry))
    return joined, moved


def _announced(desc: str, at: int) -> _Offer | None:
    if "one of the" not in plain(desc):
        return None
    lead, own = line.options(desc)
    if len(own) > 1 or not (found := _ANNOUNCES.search(lead[-300:])):
        return None
    said = (found[1] or found[2]).lower().split()[:2]
    return _Offer(at, {word.removesuffix("s") for word in said}, len(own), len(own))
