"""A creature's figures by name: from the user's own bestiaries first, and then from the built-in ones."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from runner import limits
from runner.bestiary import classes
from runner.bestiary.aliases import ALSO_CALLED, name_in
from runner.bestiary.book import SRD, Book, Entry, built_in, open_book
from runner.bestiary.inherit import build_on
from runner.bestiary.names import Data, alike, words
from runner.bestiary.pasted import read_pasted
from runner.bestiary.whole import figures_in
from runner.problems import Problem
from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Map, Place, copied, plain
from runner.reading.words import nearest, quote, same
from runner.rules.editions import USUAL, Edition, searched

_SUGGESTED = 4


@cache
def _character(kind: str, level: int, edition: Edition) -> Entry:
    def read(findings: Findings) -> Map:
        tidied: Map = conform(
            classes.character(kind, level, edition), schema("bestiary", "$defs/creature"), Place(), findings
        )
        return tidied

    return Entry(classes.title(kind, level), Place(), read)


class Bestiary:
    """Raises UserError, here or in `find`, with each problem at its line in the bestiary's file."""

    def __init__(self, paths: Sequence[Path] = (), edition: Edition = USUAL) -> None:
        findings = Findings()
        self.edition = edition
        self.files = [str(path) for path in dict.fromkeys(paths)]
        self._books = [open_book(file, findings) for file in self.files]
        self._resolved: dict[Entry, Map] = {}
        self._resolve_all([book for book in self._books if book.is_read], findings)

    @property
    def names(self) -> list[str]:
        """Of the user's own creatures."""
        return list(dict.fromkeys(entry.name for book in self._books for entry in book.entries.values()))

    def check(self) -> None:
        """Read every creature of the user's files, even those of a large one that no battle has asked for."""
        self._resolve_all(self._books, Findings())

    def find(self, name: str, edition: Edition | None = None) -> Data | None:
        """A fresh copy. An own creature's is a Map, which knows its lines.

        `edition` is searched first in place of the bestiary's. Figures of any other than that one say so.
        """
        entry = next(self._candidates(name, edition), None)
        if entry is None:
            return None
        findings = Findings()
        figures = self._figures(entry, findings, ())
        findings.raise_any()
        return figures

    def search(self, text: str, edition: Edition | None = None) -> list[str]:
        """Every name in one edition that holds each word of `text`, own creatures first."""
        wanted = words(text) if text else ()
        found: dict[tuple[str, ...], str] = {}
        for book in (*self._books, built_in(SRD[edition or self.edition]), built_in("troops")):
            for key, entry in book.entries.items():
                if all(any(word in part or alike((word,), (part,)) for part in key) for word in wanted):
                    found.setdefault(key, entry.name)
        return list(found.values())

    def unknown(self, name: str) -> Problem:
        every = [short for names in ALSO_CALLED.values() for short in names]
        every += (known for edition in searched(self.edition) for known in self.search("", edition))
        close = nearest(name, every, 0.8)
        # A looser likeness is a slip of the pen only if it starts the same: a pirate is no sprite.
        loose = nearest(name, (other for other in every if same(other)[:1] == same(name)[:1]), 0.65)
        near = [close] if close else self.search(name)[:_SUGGESTED] or [*filter(None, [loose])]
        fix = (
            f"Did you mean {' or '.join(map(quote, near))}?" if near else "`battle creatures` lists them all."
        )
        number, _, rest = name.partition(" ")
        if number.isdecimal() and rest:
            fix = f"Give the number apart: `creature: {rest}` and `count: {number}`."
        if (kind := words(name)[0].removesuffix("s")) in classes.NAMES:
            fix = f"For a character, give a level from 1 to 20, as in '{kind} 8'."
        return Problem(f"There is no creature called {quote(name)}.", fix)

    def _candidates(self, name: str, edition: Edition | None, after: Entry | None = None) -> Iterator[Entry]:
        """`after` leaves out that creature's file and those before it."""
        skipped = max((at + 1 for at, b in enumerate(self._books) if after in b.entries.values()), default=0)
        yield from filter(None, (book.find(name) for book in self._books[skipped:]))
        if character := classes.named(name):
            yield _character(*character, self.edition)
        first, other = searched(edition or self.edition)
        books = (SRD[first], "troops", SRD[other])  # each is loaded only if the search comes to it
        yield from filter(None, (built_in(book).find(name_in(book, name)) for book in books))

    def _resolve_all(self, books: list[Book], findings: Findings) -> None:
        for book in books:
            for entry in book.entries.values():
                self._figures(entry, findings, ())
        findings.raise_any()

    def _figures(self, entry: Entry, findings: Findings, builders: tuple[Entry, ...]) -> Data:
        known_problems = len(findings)
        if (figures := self._resolved.get(entry)) is None:
            own = entry.read(findings)
            classes.as_creature(own, findings)
            figures = build_on(self._base(entry, own, findings, builders), own)
            figures.pop("creature", None)
            if entry.edition not in (None, self.edition):
                figures.put("edition", entry.edition, entry.place)
            figures.pop("statblock", None)
            read_pasted(figures, findings)
            if len(findings) == known_problems:
                self._resolved[entry] = figures
        # A mistake that involves a built-in creature is in the user's line that names it.
        copy: Data = copied(figures, Place()) if entry.place.file in self.files else plain(figures)
        return copy

    def _base(self, entry: Entry, own: Map, findings: Findings, builders: tuple[Entry, ...]) -> Data:
        if "statblock" in own:
            return figures_in(own, findings) or {}
        if "creature" not in own:
            for key in () if own.has("creature") else ("ac", "hp"):
                if not own.has(key):
                    fix = "Give it one, or a `creature` to build on."
                    findings.add(own.place, f"{quote(entry.name)} needs `{key}`.", fix)
            return {}
        name, place, chain = own["creature"], own.at("creature"), (*builders, entry)
        base = next(self._candidates(name, own.get("edition")), None)
        # An "Orc" that builds on "orc" means the next.
        if base and alike(words(base.name), words(entry.name)):
            base = next(self._candidates(name, own.get("edition"), after=entry), None)
        if base is None:
            problem = self.unknown(name)
            findings.add(place, problem.cause, problem.fix)
        elif base in chain:
            circle = ", which builds on ".join(quote(link.name) for link in chain[chain.index(base) :])
            findings.add(
                place, f"{quote(entry.name)} builds on {circle}.", "Give one of them its own figures."
            )
        elif len(chain) > limits.CHAIN:
            findings.add(place, f"More than {limits.CHAIN} creatures build on one another.", "Use fewer.")
        else:
            return self._figures(base, findings, chain)
        return {}
