"""An entry of the log, with what its wording needs to know about the battle."""

from dataclasses import dataclass

from runner.engine.log import entries, events
from runner.engine.log.entries import Entry
from runner.scenario.model import Boon, Unit


@dataclass(eq=False, kw_only=True, slots=True)
class Line:
    entry: Entry
    round: int = 0
    number: int = 0  # its place in the log
    unit: str = ""  # each as the report calls it
    target: str = ""
    units: tuple[str, ...] = ()
    turned: tuple[str, ...] = ()  # those on the field who change teams here, or their whole side
    actor: Unit | None = None  # the unit, where it has a target
    victim: Unit | None = None  # whose hit points are at stake: the target, or else the unit
    boon: Boon | None = None  # that an event gives
    follows: "Line | None" = None  # the attack or event that it comes of
    place: str | None = None  # where it is told: a blow where it lands, and an event where it was set off
    brief: bool = False  # its page has a key, so that a mark will do for a correction
    repeats: bool = False  # it is the blow just before it, made again

    @property
    def kind(self) -> str:
        return self.entry.kind

    @property
    def killed(self) -> int:
        """By any kind of entry, so that a new kind is counted before it has words in the story."""
        return int(getattr(self.entry, "killed", 0))

    @property
    def damage(self) -> int:
        """The hit points that the victim lost."""
        return int(getattr(self.entry, "damage", 0)) if hasattr(self.entry, "killed") else 0

    @property
    def condition(self) -> str:
        return ""

    @property
    def afflicted(self) -> int:
        """The creatures that it gave the condition to."""
        return 0

    @property
    def lone(self) -> bool:
        return bool(self.victim and self.victim.count == 1)

    @property
    def structure(self) -> bool:
        return bool(self.victim and self.victim.structure)

    @property
    def slain(self) -> str:
        if self.victim and self.victim.regenerate and self.victim.regenerate.rises:
            return "struck down"
        return "destroyed" if self.structure else "killed"

    @property
    def rose(self) -> bool:
        """Whether a creature that was down got up."""
        if isinstance(self.entry, entries.Rise):
            return self.entry.creatures > 0
        if isinstance(self.entry, events.Now):
            return self.lone and self.entry.returned > 0
        if isinstance(self.entry, entries.DeathSave):
            return self.entry.state == "up"
        return isinstance(self.entry, entries.Heal | events.Heal) and self.entry.raised

    def hp_left(self, wounds: int) -> int:
        """Of a lone creature."""
        assert self.victim
        return self.victim.hp - wounds
