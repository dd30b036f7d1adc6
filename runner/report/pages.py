"""The Jinja environment behind every page. It escapes users' text once, as each `{{ value }}` is printed.

What a macro or a `{% set %}` block gives is already escaped. Print it or `join` it; `~` would escape its
other half as HTML.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_environment
from markupsafe import Markup

from runner.bestiary.losses import short_and_long
from runner.report import text

Escape = Callable[[str], str]
AnyEnvironment = TypeVar("AnyEnvironment", bound=Environment)

_PIECES_JOINED = 1_000  # at a time: a long log has millions, which would take ten times the room of the page
_WIDEST_COLUMN = 70
_BEFORE_PUNCTUATION = re.compile(r"\n(?=[,.;:)]+(\s|$))")


def render(template: str, /, **values: Any) -> str:
    """A template from `templates/`: Markdown for `.md.j2`, HTML for `.html.j2`, or else plain text."""
    return "".join(in_pieces(template, **values))


def in_pieces(template: str, /, **values: Any) -> list[str]:
    kind = Path(template.removesuffix(".j2")).suffix
    escape = {".md": text.markdown, ".html": text.html}.get(kind, text.one_line)
    stream = _built_in(escape).get_template(template).stream(values)
    stream.enable_buffering(_PIECES_JOINED)
    return [*stream]


@cache
def _built_in(escape: Escape) -> Environment:
    jinja = environment(Environment, escape, text.number)
    jinja.loader = FileSystemLoader(Path(__file__).with_name("templates"))
    return jinja


def environment(kind: type[AnyEnvironment], escape: Escape, whole: Callable[[int], str]) -> AnyEnvironment:
    """`escape` prints text, and `whole` prints whole numbers."""

    def finalize(value: Any) -> Markup:
        if isinstance(value, Markup):
            return value
        return Markup(whole(value) if type(value) is int else escape(str(value)))

    jinja = kind(
        autoescape=True,  # only so that macros return Markup, which `finalize` then leaves alone
        finalize=finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more than it saves on a page that is rendered once
    )
    stars = "**" if escape is text.markdown else ""
    jinja.filters.update(_FILTERS, strong=lambda value: Markup(f"{stars}{finalize(value)}{stars}"))
    return jinja


def _printed(jinja: Environment, values: Iterable[Any]) -> list[str]:
    assert jinja.finalize
    return [jinja.finalize(value) for value in values]


@pass_environment
def _join(jinja: Environment, values: Iterable[Any], between: str = "") -> Markup:
    return Markup(between.join(_printed(jinja, values)))


@pass_environment
def _series(jinja: Environment, values: Iterable[Any], last: str = "and", most: int | None = None) -> Markup:
    """`a, b and c`; past `most` of them, `a, b and 7 more`."""
    words = _printed(jinja, values)
    if most and len(words) > most + 1:
        words[most:] = [f"{len(words) - most:,} more"]
    return Markup(f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])))


@pass_environment
def _paragraphs(jinja: Environment, prose: str, margin: str = "") -> Markup:
    """Text of several lines, each as a paragraph. `margin` goes before every line but the first."""
    lines = _printed(jinja, filter(None, map(str.strip, prose.split("\n"))))
    return Markup(f"\n{margin.rstrip()}\n{margin}".join(lines))


def _flow(clauses: Markup) -> Markup:
    """A block's lines as one, so that a template can give each optional clause a line of its own."""
    joined = "\n".join(filter(None, map(str.strip, str(clauses).split("\n"))))
    return Markup(_BEFORE_PUNCTUATION.sub("", joined).replace("\n", " "))


def _in_a_row(sentences: Markup, subject: Markup) -> Markup:
    """A block's lines as one sentence, as far as they begin with the same subject."""
    first, *others = str(sentences).strip("\n").split("\n")
    for number, words in enumerate(others, 1):
        if words.startswith(subject):
            link = ", and" if number == len(others) else ","
            first = first.removesuffix(".") + link + words.removeprefix(subject)
        else:
            first += f" {words}"
    return Markup(first)


def _aligned(table: Markup) -> Markup:
    """A Markdown table with its columns lined up, for those who read the raw page."""
    head, rule, *body = (
        [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        for line in str(table).strip().split("\n")
    )
    widths = [min(max(4, *map(len, column)), _WIDEST_COLUMN) for column in zip(head, *body, strict=True)]
    right = [cell.endswith(":") for cell in rule]
    rule = [(":" * end).rjust(width, "-") for width, end in zip(widths, right, strict=True)]

    def padded(row: list[str]) -> str:
        cells = zip(row, widths, right, strict=True)
        return " | ".join(cell.rjust(width) if end else cell.ljust(width) for cell, width, end in cells)

    return Markup("".join(f"| {padded(row)} |\n" for row in [head, rule, *body]))


_FILTERS: dict[str, Callable[..., Any]] = {
    "aligned": _aligned,
    "capital": lambda words: Markup(str(words)[:1].upper() + str(words)[1:]),  # of what is already escaped
    "counted": text.counted,
    "flow": _flow,
    "in_a_row": _in_a_row,
    "join": _join,
    "less": lambda value: Markup(text.term(-value, zero="−")),
    "link": lambda path: Markup(quote(path, errors="surrogateescape")),
    "number": text.number,
    "paragraphs": _paragraphs,
    "percent": text.percent,
    "sentence": text.sentence,
    "series": _series,
    "short_and_long": short_and_long,
    "signed": lambda value: Markup(("+" if value >= 0 else "") + text.number(value)),
    "spelled": text.spelled,
    "term": lambda *given: Markup(text.term(*given)),
    "verbatim": lambda line: Markup(text.one_line(line)),  # only inside a fenced block
}
