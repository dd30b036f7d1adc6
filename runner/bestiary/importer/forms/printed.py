"""Stat blocks as they are printed, in the 2014 or the 2024 layout: in plain text, or in any Markdown."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from runner.bestiary.importer.block import ABILITIES, Found, Unread, as_block
from runner.bestiary.importer.forms import paragraphs
from runner.bestiary.importer.forms.markup import Line, joined, visible
from runner.bestiary.names import Data, without_brackets
from runner.bestiary.statline.wording import ABILITY, LONGEST
from runner.reading.tree import Place

_LABELS = {
    "ac": r"armou?r class|ac",
    "hp": r"hit points|hp",
    "initiative": "initiative",
    "speed": "speed",
    "saves": "saving throws|saves",
    "damage_resistances": "(?:damage )?resistances?",
    "damage_vulnerabilities": "(?:damage )?vulnerabilit(?:y|ies)",
    "damage_immunities": "damage immunit(?:y|ies)",
    "condition_immunities": "condition immunit(?:y|ies)",
    "immunities": "immunities",
    "cr": "challenge(?: rating)?|cr",
    "other": "skills?|senses|languages?|gear|proficiency(?: bonus)?|habitat|treasure|environment|source",
}
_LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{key}>{label})" for key, label in _LABELS.items()) + r")\b(?:[:.] ?| |$)",
    re.IGNORECASE,
)
# Some PDFs give several of those lines as one.
_ON_THE_SAME_LINE = re.compile(
    r"(?<!Damage)(?<!Condition)[,;]? (?=(?:Initiative|Hit Points|HP|Speed|CR|Challenge):? [-+0-9]"
    r"|MOD SAVE|STR |(?:Damage |Condition )?(?:Resistances|Immunities|Vulnerabilities)"
    r"|Saving Throws|Skills|Senses|Languages|Gear)"
)
_MAY_BE_ARMOUR = re.compile(r"^.{0,40}?(?:(?i:armou?r).{1,8}(?i:class)|AC(?![A-Za-z]))")
_ARMOUR = re.compile(r"(?:armou?r class|ac)\b[:.]? ?(?:[0-9]|$)", re.IGNORECASE)
_SIZE = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan)\b", re.IGNORECASE)
_KIND = re.compile(
    r"\w+ [\w ()/,-]{3,60}, .*\b(?:good|evil|neutral|unaligned|alignment)\b.{0,30}", re.IGNORECASE
)
_SCORES = re.compile(rf"(?:{ABILITY}|mod(?:ifier)?|save|score|ability|stat|[-+0-9 ():,;/])*+", re.IGNORECASE)
_SMALL_CAPITALS = re.compile(r"\b(S|D|C|I|W) (tr|ex|on|nt|is|ha)\b", re.IGNORECASE)  # as a PDF gives them
_NAMED_SCORE = re.compile(rf"({ABILITY})[: ]*([0-9][0-9]?)(?: [-+]?[0-9]+ ([-+]?[0-9]+))?")
_NEAR = 5  # lines between a block's armour class and its name, or its hit points
_NEAR_IN_SOURCE = 30  # the same, with the lines that show nothing


def find(source: list[str], file: str, title: str) -> Iterator[Unread]:
    """A block is known by its armour class, with its hit points just below."""
    armours = [at for at, line in enumerate(source) if _MAY_BE_ARMOUR.search(line) and _is_armour(source, at)]
    tops = [_top(source, at) for at in armours]
    ends = [*(start for start, _, _ in tops[1:]), len(source)]
    for armour, (start, name, size), end in zip(armours, tops, ends, strict=False):
        top = {"name": name or title, "size": size}
        read = partial(_read, source, range(start, max(end, armour + 1)), armour, top, Place(file, start + 1))
        yield Unread(top["name"], read)


def _is_armour(source: list[str], at: int) -> bool:
    line = next(visible(source, range(at, at + 1)), None)
    if not line or not _ARMOUR.match(line.text) or (line.is_heading and line.text[-1].isalpha()):
        return False
    if source[at].lstrip("> ").startswith("ac:"):  # a key of a Fantasy Statblocks note
        return False
    below = islice(visible(source, range(at, min(at + _NEAR_IN_SOURCE, len(source)))), _NEAR)
    return any(_label(part) == "hp" for each in below for part in _ON_THE_SAME_LINE.split(each.text))


def _label(text: str) -> str:
    found = _LABEL.match(text)
    return (found.lastgroup or "") if found else ""


def _top(source: list[str], armour: int) -> tuple[int, str, str]:
    """Where the block starts, its name, and the line that gives its size."""
    upwards = visible(source, range(armour - 1, max(armour - _NEAR_IN_SOURCE, -1), -1))
    above = list(islice((line for line in upwards if line.text and _label(line.text) != "cr"), _NEAR))
    kinds = (line for line in above[:3] if _SIZE.match(line.text) or _KIND.fullmatch(line.text))
    kind = next((line for line in kinds if not line.is_heading), Line(armour + 1, ""))
    above = above[above.index(kind) + 1 :] if kind.text else above
    headings = [line for line in above[:2] if line.is_heading]
    if not (named := headings or [line for line in above[:1] if re.fullmatch(".{0,99}[^.]", line.text)]):
        return kind.number - 1, "", kind.text
    name = re.sub(r" (?:CR|Challenge) [0-9/]+$", "", named[0].text)
    return named[0].number - 1, name.title() if name.isupper() else name, kind.text


def _read(source: list[str], span: range, armour: int, top: Data, place: Place) -> Found:
    lines = [line for line in visible(source, span) if line.number > armour]
    head: dict[str, str] = {}
    key, used = "", 0
    while used < len(lines) and not (used and _ends_the_head(lines[used : used + 2], key)):
        for part in _ON_THE_SAME_LINE.split(lines[used].text):
            text = _SMALL_CAPITALS.sub(r"\1\2", part)
            if (label := _LABEL.match(part)) and label.lastgroup and (part[0].isupper() or not used):
                key, text = label.lastgroup, part[label.end() :]
            elif _SCORES.fullmatch(text) and head.get(key) and _names_a_score(text):
                key = "stats"
            head[key] = joined(head.get(key, ""), text)[:LONGEST]
        used += 1
    block = top | head | _scores(head.get("stats", ""), head.get("saves", ""))
    if not re.search("[0-9]", block.get("speed", "")):
        block.pop("speed", None)
    return Found(as_block(block | paragraphs.read(lines[used:])), place)


def _ends_the_head(lines: list[Line], last_key: str) -> bool:
    text = lines[0].text
    if label := _LABEL.match(text):  # `Speed Burst. The hare...` only starts as a label does
        name = paragraphs.name_of(lines[:1])
        return len(label[0].strip(" .:")) < len(name) < len(text) - 3
    is_scores = _SCORES.fullmatch(_SMALL_CAPITALS.sub(r"\1\2", text))
    is_a_name = last_key == "cr" and paragraphs.may_be_a_name(text)
    return not is_scores and (lines[0].is_heading or is_a_name or paragraphs.starts_here(lines))


def _names_a_score(text: str) -> bool:
    """A wrapped line of saves, `Wis +4`, does not."""
    return bool(re.search("[A-Za-z]", text)) and not re.match(r"\w+ [-+]", text)


def _scores(table: str, saves: str) -> Data:
    """The 2024 layout has each save beside its score, or in a row beneath."""
    table = re.sub(r"(?<=[-+]) ", "", without_brackets(table.lower()))
    named = {name[:3]: (score, save) for name, score, save in _NAMED_SCORE.findall(table)}
    # A PDF may give some cells after the rest. Each modifier shows whose save is beside it.
    strays = re.findall("([-+][0-9]{1,2}) ([-+][0-9]{1,2})", _NAMED_SCORE.sub("", table))
    for name, (score, save) in named.items():
        if not save and (own := [pair for pair in strays if int(pair[0]) == (int(score) - 10) // 2]):
            named[name] = score, own[0][1]
            strays.remove(own[0])
    numbers = re.findall("[-+]?[0-9]+", table)
    if len(named) == len(ABILITIES):
        scores, bonuses = ([named[name][column] for name in ABILITIES] for column in (0, 1))
    elif len(numbers) == 3 * len(ABILITIES) and "".join(numbers[:6]).isdecimal():
        scores, bonuses = numbers[:6], numbers[12:]
    else:
        scores, bonuses = numbers if len(numbers) == 6 else [n for n in numbers if n.isdecimal()], []
    listed = [f"{name} {bonus}" for name, bonus in zip(ABILITIES, bonuses, strict=False) if bonus]
    return {"stats": scores or None, "saves": ", ".join([*listed, saves])}
