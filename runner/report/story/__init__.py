"""The battle as a story to read aloud. templates/story/ has its words.

The game master's gives damage, and tells of those who never came. The players' has only what was seen.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from runner.engine.log import entries, events, marches
from runner.engine.result import Result
from runner.report import pages, tally
from runner.report import spoken as names
from runner.report.entries import lines
from runner.report.line import Line
from runner.report.places import by_place, in_order
from runner.report.story.beats import Happening, beats
from runner.report.story.cutting import cut
from runner.report.story.phases import phases
from runner.report.story.sentences import Clause, sentences
from runner.scenario.model import Unit, UnitRef

Passage = tuple[str | None, list[list[Clause]]]  # a place, and its sentences

_MOST_SIDES_COUNTED = 4
_TELLING = 5  # the armies are counted again when one has lost such a part of itself
_FEW = 10  # a listener can keep count of a side so small


@dataclass(frozen=True)
class Paragraph:
    rounds: range
    passages: list[Passage]
    had_blows: bool
    standing: list[tuple[str, int]]  # by side, after it; empty where that is not worth saying


@dataclass(frozen=True)
class Story:
    paragraphs: list[Paragraph]
    for_players: bool
    spoken: dict[str, str]  # by a unit's label
    label: dict[UnitRef, str]
    names = names

    def name(self, unit: Unit) -> str:
        return self.spoken[self.label[unit.ref]]

    def all(self, units: Iterable[Unit | str]) -> list[str]:
        """Each is a unit, or its label."""
        return [self.spoken[unit] if isinstance(unit, str) else self.name(unit) for unit in units]


def by_round(result: Result, *, for_players: bool = False) -> list[str]:
    """A paragraph of plain text for each round, from round 1. None tells of a later round."""
    rounds = [range(number, number + 1) for number in range(1, result.rounds + 1)]
    told = _story(result, lines(result), rounds, for_players)
    return pages.render("story/rounds.txt.j2", story=told).split("\n")[:-1]


def in_phases(result: Result, log: list[Line], *, for_players: bool = False) -> Story:
    """For `story/phases.j2`."""
    return _story(result, log, phases(log, result.rounds), for_players)


def _story(result: Result, log: list[Line], spans: Iterable[range], for_players: bool) -> Story:
    standing, first_moves = tally.by_round(result, "standing"), _first_moves(log)
    armies = {side: counts for side, counts in standing.items() if max(counts) > _FEW}
    in_round, order = defaultdict(list), in_order(result, log)
    for line in log:
        if not (for_players and isinstance(line.entry, entries.CalledOff | events.Boon)):
            in_round[line.round].append(line)

    def paragraph(rounds: range) -> Paragraph:
        stretch, last = [line for number in rounds for line in in_round.get(number, ())], rounds[-1]
        places = by_place(order, stretch, closing=last == result.rounds, harm_apart=True)
        passages = [
            (place, told) for place, here in places if (told := sentences(cut(beats(here, first_moves))))
        ]
        left = [(side, counts[last]) for side, counts in armies.items() if counts[last]]
        is_news = (
            any(
                _TELLING * (counts[rounds[0] - 1] - counts[last]) >= max(counts) for counts in armies.values()
            )
            and last < result.rounds
        )
        return Paragraph(
            rounds,
            passages or _on_the_move(stretch),
            any(line.actor for line in stretch),
            left if is_news and len(left) <= _MOST_SIDES_COUNTED else [],
        )

    label = tally.labels(result.units)
    spoken = {label[unit.ref]: names.of_unit(unit, label[unit.ref]) for unit in result.scenario.units}
    return Story([paragraph(rounds) for rounds in spans], for_players, spoken, label)


def _first_moves(log: list[Line]) -> set[Line]:
    """Each unit's, if it began its battle by crossing ground."""
    first: dict[str, Line] = {}
    for line in log:
        if line.actor or isinstance(line.entry, entries.Move | entries.Arrive | marches.SetOut):
            first.setdefault(line.unit, line)
    return {
        line
        for line in first.values()
        if isinstance(move := line.entry, entries.Move) and not move.away and move.feet > 10
    }


def _on_the_move(stretch: list[Line]) -> list[Passage]:
    moves = [line for line in stretch if isinstance(line.entry, entries.Move | marches.March)]
    return [(None, sentences([Happening("on_the_move", moves)]))] if moves else []
