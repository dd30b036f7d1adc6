"""The stat blocks in an Obsidian note: in `statblock` fences, or in frontmatter marked as one."""

import re
from collections.abc import Iterator

from runner.bestiary.importer.block import PARENT_KEYS, Found, as_block
from runner.bestiary.statline.wording import unlink
from runner.problems import Problem, UserError
from runner.reading.findings import Findings
from runner.reading.parse import parse
from runner.reading.tree import Place

_FENCE = re.compile(r"([> \t]*)(`{3,}|~{3,}) *([\w-]*)[^`]*")
_IS_STATBLOCK = re.compile(r"""^["']?statblock["']?: *["']?true\b""", re.MULTILINE | re.IGNORECASE)
_NAME = re.compile(r"""^["']?name["']?: *["']?(.+?)["']?$""", re.MULTILINE)


def read(note: str, file: str, stem: str) -> Iterator[Found | Problem]:
    """A block that names neither itself nor a creature takes the name of its note."""
    lines = re.split(r"\r\n|\r|\n", note)
    front = _frontmatter(lines)
    sources = list(_fenced(lines))
    if _IS_STATBLOCK.search(front):
        sources.insert(0, (front, 2))
    title = named[1] if (named := _NAME.search(front)) else stem
    for source, line in sources:
        findings = Findings()
        try:
            # The plugin allows a bare [[wikilink]], which YAML would take for the start of a list.
            data = parse(unlink(source), file, findings, line)
            findings.raise_any()
        except UserError as error:
            yield error.problems[0]
            continue
        if not isinstance(data, dict):
            yield Problem("This stat block has no keys.", "", file, line)
            continue
        block = as_block(data)
        if not block.keys() & {"name", *PARENT_KEYS}:
            block["name"] = title
        yield Found(block, Place(file, line))


def _frontmatter(lines: list[str]) -> str:
    ends = [at for at, line in enumerate(lines) if line.rstrip() == "---"]
    return "\n".join(line.rstrip() for line in lines[1 : ends[1]]) if len(ends) > 1 and ends[0] == 0 else ""


def _fenced(lines: list[str]) -> Iterator[tuple[str, int]]:
    """Each block's text and first line. A block in a callout loses its margin."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        fence = _FENCE.fullmatch(line[:300])
        if not fence or fence[3].startswith("ad-"):  # an admonition's fence may hold a stat block
            continue
        margin = re.compile(rf"^(?: *> ?){{{fence[1].count('>')}}}")
        body = []
        for _, inner in numbered:
            if inner.lstrip("> \t").startswith(fence[2]):
                break
            body.append(margin.sub("", inner))
        if fence[3].lower() == "statblock":
            yield "\n".join(body), number + 1
