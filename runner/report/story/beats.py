"""A stretch of the log as the few things worth telling, in the order in which they happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from runner.engine.log import boons, entries
from runner.engine.log.volleys import OnHit, Strike
from runner.report.line import Line
from runner.report.volley_line import VolleyLine
from runner.rules.conditions import CONDITIONS
from runner.scenario.model import Unit, UnitRef

# By kind of entry: its macro in templates/story/happenings.j2, and when it is told, if not always.
_TOLD: dict[str, tuple[str, Callable[[Any], object] | None]] = {
    **{kind: (kind, None) for kind in ("arrive", "surprised", "called_off", "set_out", "reach", "taken")},
    **{kind: (kind, None) for kind in ("boon", "event_boon", "shaken")},
    "leave": ("left", None),
    "rise": ("stayed_dead", None),
    "event_rally": ("rallied", None),
    "rally": ("rallied", lambda entry: entry.rallied),
    "event": ("said", lambda entry: entry.say),
    "morale": ("held", lambda entry: entry.held),
    "heal": ("healed", lambda entry: entry.healed),
    "pursue": ("captured", lambda entry: entry.captured),
    "crewed": ("silent", lambda entry: not entry.working),
    "concentration": ("concentration", lambda entry: entry.throw and not entry.kept),
    "event_now": ("returned", lambda entry: entry.returned),
}
# Blows on both sides of one of these may be summed.
ASIDES = (
    "advanced",
    "reach",
    "held",
    "healed",
    "stayed_dead",
    "some_rose",
    "boon",
    "concentration",
    "shaken",
)


@dataclass(eq=False)
class Harm:
    """All that one deed did to one unit."""

    victim: Unit
    lines: list[Line] = field(default_factory=list)
    fall: "Happening | None" = None  # where it was the end of the unit

    @property
    def killed(self) -> int:
        return sum(line.killed for line in self.lines)

    @property
    def damage(self) -> int:
        return sum(line.damage for line in self.lines)

    @property
    def conditions(self) -> list[str]:
        """A bane goes unsaid beside a death, or a lone creature's wounds."""
        lines = [line for line in self.lines if line.afflicted and not self.fall]
        names = dict.fromkeys(line.condition for line in lines)
        has_more_to_tell = self.killed or (self.damage and self.victim.count == 1)
        return [name for name in names if name in CONDITIONS or not has_more_to_tell]

    @property
    def afflicted(self) -> int:
        return sum(line.afflicted for line in self.lines)

    @property
    def may_rise(self) -> bool:
        return self.victim.death_saves or self.lines[0].slain == "struck down"

    @property
    def went_down(self) -> bool:
        return self.fall is not None and getattr(self.fall.lines[0].entry, "fate", "") == "down"

    @property
    def is_grave(self) -> bool:
        return 2 * self.damage >= self.victim.hp

    @property
    def manner(self) -> str:
        """`shot`, or the type of damage of a blow in melee, for the one that did the most."""
        line = max(self.lines, key=lambda line: line.damage)
        if not (isinstance(line, VolleyLine) and isinstance(line.entry, Strike) and line.action):
            return ""
        kinds = str(line.action.damage)
        kind = next((kind for kind in ("slashing", "bludgeoning", "piercing") if kind in kinds), "")
        return "shot" if kind == "piercing" and not (line.entry.melee or line.thrown) else kind


@dataclass(eq=False)
class Deed:
    """The blows of one unit, summed."""

    actor: Unit | None  # none for harm that nobody dealt, such as an event's
    action: str  # if it is worth naming
    came: str  # how it came to blows: "flank", "charge", "brace" or "pursuit"
    shot_from: str | None  # another place
    harms: list[Harm] = field(default_factory=list)
    reply: Harm | None = None  # what its last victim did to it in return
    helpers: list["Deed"] = field(default_factory=list)  # others' against the same victim
    kind: str = "deed"

    @property
    def actors(self) -> list[Unit]:
        return [deed.actor for deed in (self, *self.helpers) if deed.actor]

    @property
    def began(self) -> int:
        """The round of its first blow."""
        return min(harm.lines[0].round for harm in self.harms)

    @property
    def damage(self) -> int:
        return sum(harm.damage for deed in (self, *self.helpers) for harm in deed.harms)

    @property
    def killed(self) -> int:
        return sum(harm.killed for deed in (self, *self.helpers) for harm in deed.harms)

    @property
    def is_joint(self) -> bool:
        """Whether it is told as one with its helpers'. A lone creature's kills are its own."""
        return bool(self.helpers) and not (self.killed and any(actor.count == 1 for actor in self.actors))

    @property
    def has_one_manner(self) -> bool:
        return all(other.harms[0].manner == self.harms[0].manner for other in self.helpers)

    @property
    def is_plain(self) -> bool:
        """Ordinary blows at one unit, which outlasted them."""
        harm, *others = self.harms
        marked = self.action or self.came or harm.conditions or harm.fall
        return bool(self.actor) and not (others or marked)

    def goes_on_with(self, later: "Deed") -> bool:
        same = self.actor is later.actor and (self.action, self.shot_from) == (later.action, later.shot_from)
        return same and later.came in ("", "brace", self.came)

    def add(self, victim: Unit, lines: list[Line]) -> Harm:
        harm = next((harm for harm in self.harms if harm.victim is victim and not harm.fall), None)
        if not harm:
            self.harms.append(harm := Harm(victim))
        harm.lines += lines
        return harm

    def involves(self, unit: UnitRef) -> bool:
        return any(each.ref == unit for each in (*self.actors, *(harm.victim for harm in self.harms)))


@dataclass(eq=False)
class Happening:
    """Anything else. Units to whom the same thing happened share one."""

    kind: str  # a macro of templates/story/happenings.j2
    lines: list[Line]

    @property
    def units(self) -> list[Unit]:
        return list({line.victim.ref: line.victim for line in self.lines if line.victim}.values())

    def total(self, *figures: str) -> int:
        return sum(getattr(line.entry, figure) for line in self.lines for figure in figures)

    def involves(self, unit: UnitRef) -> bool:
        """A few things change the whole scene, so that no later blow can be told before them."""
        if self.kind in ("said", "taken") or (self.kind == "left" and self.lines[0].structure):
            return True
        return self.kind not in ASIDES and any(each.ref == unit for each in self.units)


@dataclass(eq=False)
class Skirmishes:
    """The blows too small to tell one by one."""

    losses: Counter[str]  # by side
    kind: str = "skirmishes"

    def involves(self, unit: UnitRef) -> bool:
        return False

    def beyond(self, worst: int) -> int:
        """The losses of all but that many sides."""
        return sum(fallen for _, fallen in self.losses.most_common()[worst:])


Beat = Deed | Happening | Skirmishes


def touched(beats: Iterable[Beat], units: Sequence[UnitRef]) -> bool:
    return any(beat.involves(unit) for beat in beats for unit in units)


def beats(log: list[Line], first_moves: set[Line]) -> list[Deed | Happening]:
    told: list[Deed | Happening] = []
    for line in log:
        if line.victim and (line.damage or line.killed or line.afflicted):
            _add_blow(told, line, line.victim)
        elif line in first_moves:  # before the blows that it was crossing ground under
            last = max((at for at, beat in enumerate(told) if isinstance(beat, Happening)), default=-1)
            told.insert(last + 1, Happening("advanced", [line]))
        elif kind := _kind(line):
            told.append(happening := Happening(kind, [line]))
            if isinstance(line.entry, entries.Leave) and line.entry.fate in ("destroyed", "down"):
                _note_fall(told, happening, line.entry)
    return told


def _kind(line: Line) -> str | None:
    """None for what the story passes over."""
    if line.turned:
        return "turned"
    if line.rose:
        return "revived" if line.actor else "rose" if line.lone else "some_rose"
    kind, figure = _TOLD.get(line.kind, (None, None))
    return kind if figure is None or figure(line.entry) else None


def _add_blow(told: list[Deed | Happening], line: Line, victim: Unit) -> None:
    """To an earlier deed of the same kind, if nothing has happened to either unit since."""
    deed, units = _deed_of(line), [unit.ref for unit in (line.actor, victim) if unit]
    for earlier in reversed(told):
        if isinstance(earlier, Happening):
            if any(map(earlier.involves, units)):
                break
        elif earlier.harms and earlier.goes_on_with(deed):
            deed = earlier
            break
    if not deed.harms:
        told.append(deed)
    deed.add(victim, [line])


def _deed_of(line: Line) -> Deed:
    blow = line.follows if isinstance(line.entry, OnHit) and line.follows else line
    if not (isinstance(blow, VolleyLine) and isinstance(blow.entry, Strike) and blow.action):
        bane = line.entry.boon if isinstance(line.entry, boons.Ongoing) else ""
        return Deed(line.actor, bane, "pursuit" if isinstance(line.entry, entries.Pursue) else "", None)
    entry, action = blow.entry, blow.action
    marks = (action.area, action.recharge, action.condition, action.bane, entry.how.paid.slot)
    is_special = any(marks) or entry.hits_per_attack > 1
    came = next((reason for reason in ("flank", "brace", "charge") if reason in entry.why), "")
    return Deed(
        line.actor,
        action.name if is_special else "",
        came,
        entry.place if entry.place != line.place else None,
    )


def _note_fall(told: list[Deed | Happening], fall: Happening, entry: entries.Leave) -> None:
    """The blow that ended a unit is told after all else that it did and suffered."""
    blows = [
        (at, deed, harm)
        for at, deed in enumerate(told)
        if isinstance(deed, Deed)
        for harm in deed.harms
        if harm.victim.ref == entry.unit
    ]
    if entry.cause not in (None, "event") or not blows:
        return
    at, deed, harm = max(blows, key=lambda blow: blow[2].lines[-1].number)
    if entry.cause and deed.actor:
        return
    if harm.fall or not harm.lines[-1].killed or harm.lines[-1].round != fall.lines[0].round:
        return
    since, round_ = told[at + 1 : -1], fall.lines[0].round
    deed.harms.remove(harm)
    if touched(since, [entry.unit]) or any(_began(beat) < round_ for beat in since):
        # Only the blows of the last round move, so that the earlier ones keep their place.
        if earlier := [line for line in harm.lines if line.round < round_]:
            deed.harms.append(Harm(harm.victim, earlier))
            harm.lines = harm.lines[len(earlier) :]
        units = [unit.ref for unit in (*deed.actors, *(each.victim for each in deed.harms))]
        happened = touched((beat for beat in since if isinstance(beat, Happening)), units)
        if deed.harms and (happened or deed.began < round_):
            deed = Deed(deed.actor, deed.action, "", deed.shot_from)
        else:
            del told[at]
        told.insert(-1, deed)
    harm.fall = fall
    deed.harms.append(harm)


def _began(beat: Deed | Happening) -> int:
    return beat.began if isinstance(beat, Deed) else beat.lines[0].round
