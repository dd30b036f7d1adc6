"""Comparing words the way people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))
_QUOTES = str.maketrans("’‘“”", "''\"\"")
_SEPARATORS = dict.fromkeys(map(ord, " _-‑–"))

# Other spellings of keys and keywords, folded. One counts only where its meaning is among the choices.
_SYNONYMS = {
    "strength": "str", "dexterity": "dex", "constitution": "con",
    "intelligence": "int", "wisdom": "wis", "charisma": "cha",
    "armorclass": "ac", "armourclass": "ac", "hitpoints": "hp", "savingthrows": "saves",
    "resistances": "resist", "immunities": "immune", "vulnerabilities": "vulnerable",
    "paralysed": "paralyzed", "exhausted": "exhaustion",
    "1/2": "half", "3/4": "threequarters", "threequarter": "threequarters",
    "back": "rear", "no": "none", "false": "none", "off": "none",
}  # fmt: skip

# Words that people try for a key. They are too loose to be read as it, but they make the right suggestion.
_TRIED = {
    "number": "count", "num": "count", "amount": "count", "quantity": "count", "qty": "count",
    "health": "hp", "flee": "rout", "weapons": "actions",
}  # fmt: skip


def clean(text: str) -> str:
    """A name on one line, without stray spaces, and with accents stored one way."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


@lru_cache(maxsize=8192)
def same(name: str) -> str:
    """Equal for two spellings of one name."""
    return clean(clean(name).translate(_QUOTES).casefold())


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    """Equal for two spellings of one key or keyword."""
    return same(unicodedata.normalize("NFKC", word)).translate(_SEPARATORS).removesuffix(".")


def keyword(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is a spelling of."""
    wanted = (fold(word), _SYNONYMS.get(fold(word)))
    return next((choice for choice in choices if fold(choice) in wanted), None)


def spellings(choice: str) -> list[str]:
    """The folded words that `keyword` takes for it."""
    return [fold(choice), *(word for word, meaning in _SYNONYMS.items() if meaning == fold(choice))]


def meant(word: str, keys: Iterable[str]) -> str | None:
    """The one key that `word` is another word for, or the start of."""
    tried = fold(word)
    found = [key for key in keys if key == _TRIED.get(tried) or (tried[2:] and fold(key).startswith(tried))]
    return found[0] if len(found) == 1 else None


def begin_alike(one: str, other: str) -> bool:
    """Whether either is the start of the other, as `save` is of `saves`."""
    return fold(one).startswith(fold(other)) or fold(other).startswith(fold(one))


def natural(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts "Wave 2" before "Wave 10"."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    by_spelling = {same(choice): choice for choice in choices}
    near = get_close_matches(same(word[:100]), by_spelling, n=1, cutoff=likeness)
    return by_spelling[near[0]] if near else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for a word that is none of the choices."""
    choices = list(choices)
    if near := nearest(word, choices):
        return f"Did you mean '{near}'?"
    return one_of(choices)


def one_of(choices: list[str]) -> str:
    shown = ", ".join(choices[:20]) + (", ..." if len(choices) > 20 else ".")
    return f"Use one of: {shown}" if choices else ""


def quote(text: object) -> str:
    """Something the user wrote, short enough for a message."""
    written = str(text)
    return f"'{written}'" if len(written) <= 80 else f"'{written[:77]}...'"
