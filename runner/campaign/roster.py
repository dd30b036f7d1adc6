"""Each side's units as they stand after the last battle."""

from collections import defaultdict
from typing import NamedTuple

from runner.campaign.history import History
from runner.campaign.outline import Outline
from runner.reading.words import natural
from runner.report.tally import Tally
from runner.scenario.model import UnitRef


class Line(NamedTuple):
    name: str
    side: str  # its own, or the team that it went over to
    battle: Outline  # its last
    strength: int  # what a plain `from` would bring
    routed: int
    captured: int
    is_down: bool
    is_rest: bool  # of a unit that has sent a share on


class Rosters:
    """A unit leaves its roster when a later battle takes it, or fields a new unit of its side and name."""

    def __init__(self, history: History) -> None:
        self._counted = set(history.last_of_each_scenario())
        self._draws = history.draws()
        self._lines: dict[UnitRef, list[Line]] = defaultdict(list)

    def add(self, record: Outline, outcome: Tally) -> None:
        units = (each for side in outcome.sides for each in side.units if not each.unit.structure)
        for each in units if record in self._counted else ():
            ref, heads = each.unit.ref, record.heads[each.unit.ref]
            draws = [draw for _, draw in self._draws.get((record, ref), ()) if any(draw.heads)]
            rest = max(0, 1 - sum(draw.part for draw in draws))
            strength, routed = int(rest * (heads.survivors + heads.withdrew)), int(rest * heads.routed)
            is_down = each.end.fate == "down" and not heads.survivors and rest == 1
            ransomed = sum(draw.heads[-1] * draw.part for draw in draws)
            captured = max(int(heads.captured - ransomed), 0)
            lines = self._lines[ref]
            if not each.unit.origin:
                lines.clear()
            if strength or routed or captured or is_down:
                side = each.end.team if each.turncoat else ref.side
                lines.append(Line(ref.name, side, record, strength, routed, captured, is_down, 0 < rest < 1))

    def by_side(self) -> dict[str, list[Line]]:
        sides: dict[str, list[Line]] = {ref.side: [] for ref in self._lines}
        for ref in sorted(self._lines, key=lambda ref: (natural(ref.name), ref.side)):
            for line in self._lines[ref]:
                sides.setdefault(line.side, []).append(line)
        return dict(sorted(sides.items()))
