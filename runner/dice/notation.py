"""Dice as people write them: `2d6+3`, `d8`, `7 (2d6)`, `2d10+6 piercing plus 1d6 fire`."""

import re
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches

from runner import limits

WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
    "piercing", "poison", "psychic", "radiant", "slashing", "thunder",
)  # fmt: skip

_LONGEST = 200
_MINUSES = str.maketrans("−–—‑‒", "-----")
_TERM = re.compile(r"\s*([+-]?)\s*(-?)\s*(?:([0-9]*)\s*d\s*([0-9]+)|([0-9]+))\s*")
_PRINTED_AVERAGE = re.compile(r"(?:[0-9]+\s*)?\(([^()]*)\)")
THOUSANDS_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")
_PART_BREAK = re.compile(r",?\s+(?:plus|and)\s+|(?<=[a-z]{2})\s*[+,]\s*")
_PART = re.compile(r"(.*?[0-9)])\s*([a-z]{2,})?")


class NotationError(ValueError):
    """The text is not dice. The message gives the cause and the fix."""


@dataclass(frozen=True)
class Dice:
    """`pools` holds (how many, faces), largest die first. Dice that are subtracted have a negative count."""

    pools: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(count, count * faces) for count, faces in self.pools)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(count, count * faces) for count, faces in self.pools)

    @property
    def twice_average(self) -> int:
        """Doubled, so that it is a whole number."""
        return self.lowest + self.highest

    def __add__(self, other: "Dice") -> "Dice":
        counts: Counter[tuple[bool, int]] = Counter()
        for count, faces in self.pools + other.pools:
            counts[count > 0, faces] += count
        pools = tuple((count, faces) for (_, faces), count in sorted(counts.items(), reverse=True))
        return Dice(pools, self.bonus + other.bonus)

    def __str__(self) -> str:
        text = "".join(f"{count:+}d{faces}" for count, faces in self.pools)
        return (text + (f"{self.bonus:+}" if self.bonus or not text else "")).removeprefix("+")


@dataclass(frozen=True)
class DamagePart:
    dice: Dice
    type: str | None = None

    def __str__(self) -> str:
        return f"{self.dice} {self.type}" if self.type else str(self.dice)


@dataclass(frozen=True)
class Damage:
    """One part for each damage type, in the order written."""

    parts: tuple[DamagePart, ...]

    def __add__(self, other: "Damage") -> "Damage":
        by_type: dict[str | None, Dice] = {}
        for part in self.parts + other.parts:
            by_type[part.type] = by_type.get(part.type, Dice()) + part.dice
        return Damage(tuple(DamagePart(dice, kind) for kind, dice in by_type.items()))

    def with_more(self, dice: Dice) -> "Damage":
        """Of its first type."""
        return self + Damage((DamagePart(dice, self.parts[0].type),))

    def __str__(self) -> str:
        return " plus ".join(map(str, self.parts))


def parse_dice(text: str) -> Dice:
    """Read a sum of dice and whole numbers. In `7 (2d6)` the dice win over the printed average."""
    written = _plain(text)
    if bracketed := _PRINTED_AVERAGE.fullmatch(written):
        written = bracketed[1]
    dice, at = Dice(), 0
    while at < len(written) or not at:
        term = _TERM.match(written, at)
        if not term or (at and not term[1]):
            raise NotationError(f"'{text}' is not a dice roll. Write it like 2d6+3, d8 or 5.")
        dice += _term(term, text)
        at = term.end()
    _check_size([dice], text)
    return dice


def parse_damage(text: str) -> Damage:
    """Read dice with damage types. Parts of one type are added together, as resistance halves their sum."""
    if re.search(r"(?<!non[- ])\bmagic(?:al)?\b", _plain(text)):
        raise NotationError(
            f"'{text}' is not damage. Leave out 'magical', and give the action `magical: true`."
        )
    damage = Damage(())
    for written in _PART_BREAK.split(re.sub(r"\s*\bdamage\b", "", _plain(text)).removesuffix(".")):
        part = _PART.fullmatch(written)
        if not part:
            raise NotationError(
                f"'{text}' is not damage. Write it like 2d6+3 slashing, or 1d8 piercing plus 1d6 fire."
            )
        damage += Damage((DamagePart(parse_dice(part[1]), _damage_type(part[2])),))
    if len(damage.parts) > limits.DAMAGE_TYPES:
        raise NotationError(f"'{text}' has too many damage types. Use at most {limits.DAMAGE_TYPES}.")
    _check_size([part.dice for part in damage.parts], text)
    return damage


def _plain(text: str) -> str:
    if len(text) > _LONGEST:
        raise NotationError(f"This dice roll is too long. Keep it within {_LONGEST} characters.")
    return THOUSANDS_COMMA.sub("", " ".join(text.translate(_MINUSES).lower().split()))


def _term(term: re.Match[str], text: str) -> Dice:
    sign = -1 if (term[1] == "-") != (term[2] == "-") else 1
    if term[5]:
        return Dice(bonus=sign * int(term[5]))
    count, faces = int(term[3] or 1), int(term[4])
    if not count or not faces:
        raise NotationError(f"'{text}' rolls nothing. Roll at least one die, with at least one face.")
    return Dice(((sign * count, faces),))


def _damage_type(word: str | None) -> str | None:
    if word is None or word in DAMAGE_TYPES:
        return word
    near = get_close_matches(word, DAMAGE_TYPES, n=1)
    fix = f"Did you mean '{near[0]}'?" if near else f"Use one of: {', '.join(DAMAGE_TYPES)}."
    raise NotationError(f"'{word}' is not a damage type. {fix}")


def _check_size(rolls: list[Dice], text: str) -> None:
    pools = [(abs(count), faces) for dice in rolls for count, faces in dice.pools]
    if sum(count for count, _ in pools) > limits.DICE:
        raise NotationError(f"'{text}' has too many dice. Roll at most {limits.DICE}.")
    if sum(count * faces for count, faces in pools) + sum(abs(dice.bonus) for dice in rolls) > limits.ROLL:
        raise NotationError(f"'{text}' is too large. A roll may reach at most {limits.ROLL:,}.")
