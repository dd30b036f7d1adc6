"""Single values as people type them, each read into its clean form. A schema's `format` names the reader."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from runner.dice.notation import parse_damage, parse_dice
from runner.reading.words import clean, fold

_SIGNS = str.maketrans("−–—‑‒‐’′", "------''")
_NUMBER = r"(?:[0-9]{1,3}(?:[, _'][0-9]{3}){1,9}|[0-9]{1,30})"
_FEET = r"(?:[ -]?(?:ft|feet|foot)\.?|')?"
_GAIT = "(?:walk|swim|climb|burrow)"
_PER_REST = " ?(?:/|per ) ?(?:day|battle|encounter|(?:short or long |short |long )?rest)"
_SHAPES = {
    "radius": "radius", "radius sphere": "radius", "radius cylinder": "radius", "sphere": "radius",
    "cylinder": "radius", "circle": "radius", "cone": "cone", "cube": "cube", "square": "cube",
    "line": "line", "long line": "line",
}  # fmt: skip
TRUTHS = {"true": True, "yes": True, "on": True, "y": True, "1": True}
TRUTHS |= {"false": False, "no": False, "off": False, "n": False, "0": False}

cached_dice = lru_cache(maxsize=1024)(parse_dice)
cached_damage = lru_cache(maxsize=1024)(parse_damage)


class FormError(ValueError):
    """The text is not of this form. The message says what would be, as in "a whole number"."""

    def __init__(self, expected: str, fix: str = "") -> None:
        super().__init__(expected)
        self.fix = fix


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", clean(text[:300])).translate(_SIGNS).lower()


def has_plus(text: str) -> bool:
    """Whether its first number has a + before it."""
    return bool(re.match(r"[a-z ]*\+ ?d?[0-9]", _plain(text)))


def _match(pattern: str, text: str, expected: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, _plain(text)):
        return found
    raise FormError(expected)


def _digits(text: str) -> int:
    return int(re.sub(r"[^0-9]", "", text))


def _whole(before: str = "", after: str = "") -> Callable[[str], int]:
    """A reader of whole numbers, which allows these words around one, and a remark in brackets."""
    pattern = rf"(?:{before})?([+-]?) ?({_NUMBER})(?:\.00?)?(?:{after})?(?: ?\([^()]*\))?"

    def read(text: str) -> int:
        found = _match(pattern, text, "a whole number")
        return _digits(found[2]) * (-1 if found[1] == "-" else 1)

    return read


_round = _whole(before="round ", after=" rounds?")


def rounds_of(text: str) -> int:
    if time := re.fullmatch(r"([0-9]{1,9}) ?(min(?:ute)?|hour)s?\.?", _plain(text)):
        return int(time[1]) * (600 if time[2] == "hour" else 10)
    return _round(text)


_to_hit = _whole(after=" to hit")


def to_hit_of(text: str) -> int | str:
    """A bonus may come with a small die, such as that of a blessing. The d20 itself is no part of it."""
    if found := re.fullmatch(r"([-+]?[0-9]{1,2})([-+][0-9]?d(?:[2-8]|1[02]))", _plain(text).replace(" ", "")):
        return f"{int(found[1])}{found[2]}"
    return _to_hit(text)


def speed_of(text: str) -> int:
    """The first of a stat block's speeds that is not 0."""
    if re.search(r"\bfly", _plain(text)):
        fix = "Give only the speed that it fights at and, for a flier, write `flying: true`."
        raise FormError("one speed", fix)
    read = _whole(before=f"{_GAIT}:? ", after=f"{_FEET}(?: {_GAIT})?")
    speeds = [read(part) for part in re.split(f"[,;] ?(?={_GAIT})|(?<=[t.'])[,;] ", _plain(text))]
    return next(filter(None, speeds), 0)


def dice_of(text: str) -> str:
    # Twice, since the clean form is read again later and may be the longer: d4 becomes 1d4.
    return str(cached_dice(str(cached_dice(text))))


def truth(text: str) -> bool:
    if fold(text) not in TRUTHS:
        raise FormError("true or false")
    return TRUTHS[fold(text)]


def percent(text: str) -> str:
    # The sign is required: a bare 20 could as well be twenty creatures.
    found = _match(r"([0-9]{1,9})(?:\.0+)? ?(?:%|per ?cent)|0", text, "a whole percentage with its % sign")
    return f"{int(found[1] or 0)}%"


def losses_of(text: str) -> int | str:
    try:
        lost = percent(text) if re.search("%|cent", _plain(text)) else _whole()(text)
    except FormError:
        raise FormError("a number of creatures, or a whole percentage") from None
    if isinstance(lost, str) and int(lost.removesuffix("%")) > 100:
        raise FormError("at most 100%")
    return lost


def range_of(text: str) -> tuple[int, int]:
    pattern = rf"({_NUMBER}){_FEET}(?: ?/ ?({_NUMBER}){_FEET})?"
    found = _match(pattern, text, "feet, or normal and long range with a / between")
    normal, long = _digits(found[1]), _digits(found[2] or found[1])
    if long < normal:
        raise FormError("the normal range and then the longer one")
    return normal, long


def area_of(text: str) -> tuple[int, str]:
    expected = "a size in feet and then radius, cone, cube or line"
    found = _match(rf"({_NUMBER}){_FEET}[ -]?([a-z][a-z -]*)\.?", text, expected)
    if not (shape := _SHAPES.get(found[2].replace("-", " "))):
        raise FormError(expected)
    return _digits(found[1]), shape


def recharge_of(text: str) -> int:
    pattern = r"\(?(?:recharge )?([1-6])(?: ?(?:-|to) ?6|\+)?\)?"
    return int(_match(pattern, text, "the faces of a d6 that bring it back, up to 6")[1])


def write_range(normal: int, long: int) -> int | str:
    return normal if normal == long else f"{normal}/{long}"


def write_area(feet: int, shape: str) -> str:
    return f"{feet} ft {shape}"


def write_recharge(lowest: int) -> int | str:
    return 6 if lowest == 6 else f"{lowest}-6"


READERS: dict[str, Callable[[str], int | str]] = {
    "integer": _whole(),
    "feet": _whole(after=_FEET),
    "ac": _whole(before="ac ?"),
    "hp": _whole(after=" ?hp"),
    "dc": _whole(before="dc ?"),
    "to-hit": to_hit_of,
    "uses": _whole(after=_PER_REST),
    "round": _round,
    "rounds": rounds_of,
    "speed": speed_of,
    "percent": percent,
    "losses": losses_of,
    "dice": dice_of,
    "arrival": lambda text: dice_of(re.sub(r"(?i)^\s*(?:(?:in|on|at) )?round ", "", text)),
    "damage": lambda text: str(cached_damage(str(cached_damage(text)))),
    "range": lambda text: write_range(*range_of(text)),
    "area": lambda text: write_area(*area_of(text)),
    "recharge": lambda text: write_recharge(recharge_of(text)),
}
