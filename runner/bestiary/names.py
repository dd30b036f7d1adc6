"""When two names are the same: whatever the case, accents, punctuation or plural."""

import re
import unicodedata
from typing import Any

Data = dict[str, Any]  # keys and values as a scenario file has them
Words = tuple[str, ...]

_ENDINGS = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("us", "i"))
_IRREGULAR = {
    "child": "children", "cyclops": "cyclopes", "djinni": "djinn", "efreeti": "efreet",
    "foot": "feet", "goose": "geese", "mouse": "mice", "ox": "oxen", "tooth": "teeth",
}  # fmt: skip


def words(name: str) -> Words:
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(re.findall(r"[^\s!-/:-@\[-`{-~–—]+", bare)) or (name or " ",)


def alike(one: Words, other: Words) -> bool:
    return len(one) == len(other) and all(
        a == b or _is_plural(a, b) or _is_plural(b, a) for a, b in zip(one, other, strict=True)
    )


def without_brackets(name: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", name).strip() or name


def _is_plural(many: str, one: str) -> bool:
    if many[0] != one[0]:
        return False
    return _IRREGULAR.get(one) == many or any(
        one.endswith(ending) and many == one.removesuffix(ending) + plural for ending, plural in _ENDINGS
    )
