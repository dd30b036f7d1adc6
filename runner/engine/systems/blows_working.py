"""What was rolled for a stretch of blows, and the log's account of it."""

from collections import Counter
from dataclasses import dataclass, field

from runner.dice.arrays import Bools, Ints, Keys
from runner.engine import journal
from runner.engine.result import Entry
from runner.engine.systems.damage import Rolled

_MOST_LISTED = 12


@dataclass(slots=True)
class Blows:
    luck: Keys
    hit: Bools  # or, for a saving throw, failed
    damage: Ints
    rolled: Rolled
    d20: Ints | None = None
    critical: Bools | None = None
    afflicts: Bools | None = None
    resisted: Bools | None = None
    save_d20: Ints | None = None
    extra: Ints | None = None
    endures: Bools | None = None


@dataclass
class Account:
    """Totals for any number of blows, and the rolls of the first few."""

    count: int = 0
    totals: Counter[str] = field(default_factory=Counter)
    rolls: list[Entry] = field(default_factory=list)
    first: Rolled | None = None

    def add(self, blows: Blows, made: Bools) -> None:
        def each(values: Ints | None) -> Ints:
            return (made * (0 if values is None else values))[made]

        hit, extra = each(blows.hit), each(blows.extra)
        critical = each(blows.critical) * hit
        self.count, self.first = self.count + len(hit), self.first or blows.rolled
        sums = {"hits": hit, "criticals": critical, "extra_damage": extra}
        sums |= {"resisted": each(blows.resisted), "fortitude": each(blows.endures)}
        self.totals.update({name: int(values.sum()) for name, values in sums.items()})
        if self.count <= _MOST_LISTED:
            dice = each(blows.d20), hit, critical, each(blows.damage) - extra, each(blows.save_d20), extra
            self.rolls += [
                journal.optional(d20=roll)
                | journal.entry(hit=bool(landed), damage=dealt)
                | journal.optional(critical=bool(doubled), save_d20=save, extra=more)
                for roll, landed, doubled, dealt, save, more in zip(*dice, strict=True)
            ]

    def entry(self) -> Entry:
        entry: Entry = {"d20": None, "damage_roll": None, "hits": 0} | journal.optional(**self.totals)
        if self.count == 1 and self.first:
            (only,) = self.rolls
            entry["d20"] = only.get("d20")
            if self.first.written and (only["hit"] or only["damage"]):
                entry |= journal.entry(damage_roll=self.first.dealt.flat[0]) | self.first.working()
        return entry | ({"rolls": self.rolls} if self.count <= _MOST_LISTED else {})
