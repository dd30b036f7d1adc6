"""What was rolled for a stretch of blows, and the log's account of it."""

from dataclasses import dataclass

import numpy as np

from runner.dice.arrays import Bools, Ints, Keys
from runner.engine import afflictions, journal
from runner.engine.battle import Battle
from runner.engine.result import Entry
from runner.engine.systems.damage import Rolled
from runner.engine.volley import Outcome, Volley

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


def working(battle: Battle, volley: Volley, stretches: list[tuple[Blows, Bools]], outcome: Outcome) -> Entry:
    def each(name: str) -> Ints:
        """One value for each blow that was made; 0 where there was no such roll."""
        found = [(getattr(blows, name), made) for blows, made in stretches]
        return np.concatenate([[0]] + [(made * (0 if got is None else got))[made] for got, made in found])[1:]

    hit, d20, damage, extra = each("hit"), each("d20"), each("damage"), each("extra")
    entry = journal.entry(
        d20=None, damage_roll=None, hits=hit.sum(), killed=outcome.killed, wounds=outcome.wounds
    )
    if len(hit) == 1:
        entry["d20"] = d20.item() or None
        if (rolled := stretches[0][0].rolled).written and (hit.item() or damage.item()):
            entry |= journal.entry(damage_roll=rolled.dealt.flat[0]) | rolled.working()
    entry |= journal.optional(criticals=(each("critical") * hit).sum(), extra_damage=extra.sum())
    entry |= journal.optional(resisted=each("resisted").sum(), fortitude=each("endures").sum())
    if len(hit) <= _MOST_LISTED:
        listed = zip(d20, hit, each("critical") * hit, damage - extra, each("save_d20"), extra, strict=True)
        entry["rolls"] = [
            journal.optional(d20=roll)
            | journal.entry(hit=bool(landed), damage=dealt)
            | journal.optional(critical=bool(critical), save_d20=save, extra=more)
            for roll, landed, critical, dealt, save, more in listed
        ]
    return entry | afflictions.working(battle, volley.target, volley.strike, outcome.afflicted)
