"""The log, and the entries for all that is not a volley or an event.

A field's description is its annotation; schemas/record.schema.json is made from them. `as_data` leaves out a
field that is at its default. Each kind is worded by the template of its name in report/templates/log/.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, dataclass_transform

from runner.scenario.model import Ability, UnitRef

Named = Annotated[UnitRef, "The unit that acts or is affected."]
Aimed = Annotated[UnitRef, "The unit it is aimed at."]
Wounds = Annotated[int, "Wounds afterwards: hit points lost that have not yet killed anyone."]
Spread = Annotated[
    tuple[tuple[int, int], ...], "Where several are wounded: [creatures, the wounds of each], worst first."
]
Healed = Annotated[int, "Hit points restored."]
Raised = Annotated[bool, "A creature that was down rose."]
OnTop = Annotated[str | None, "`bonus action` or `reaction`, where it was one."]
Commander = Annotated[str | None, "The commander who was at hand."]
Leadership = Annotated[int, "The part of `bonus` that the commander gave."]
Standing = Annotated[int, "Creatures left."]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Figures:
    """Some of an entry's figures. Each subclass is a dataclass, which mypy keeps from being changed.

    They share these methods, since making them for each class would add a tenth to the time of `run`.
    """

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in vars(self).items())})"


class Entry(Figures):
    """One thing that happened."""

    kind: ClassVar[str]
    place: Annotated[str | None, "Where the unit was, in a battle with places."] = None


# Entries share equal values of these, which saves a third of a long battle's memory.
_MUCH_ALIKE = ("unit", "target", "how", "guards")


class Log:
    """Entries with their rounds. It is only ever appended to."""

    def __init__(self) -> None:
        self._entries: list[tuple[int, Entry]] = []
        self._seen: dict[object, object] = {}

    def append(self, round_: int, entry: Entry) -> None:
        for name in _MUCH_ALIKE:
            if (value := getattr(entry, name, None)) is not None:
                setattr(entry, name, self._seen.setdefault(value, value))
        self._entries.append((round_, entry))

    def copy(self) -> "Log":
        log = Log()
        log._entries = self._entries.copy()
        return log

    def __iter__(self) -> Iterator[tuple[int, Entry]]:
        return iter(self._entries)


class Throw(Figures):
    """A saving throw."""

    d20: Annotated[int, "The die that counted."]
    bonus: Annotated[int, "The save bonus, with any cover."]
    against: Annotated[int, "The DC."]
    save: Annotated[Ability | None, "The ability of the saving throw."] = None
    with_boons: Annotated[tuple[str, ...], "The boons and banes that are in the bonus."] = ()

    @property
    def total(self) -> int:
        return self.d20 + self.bonus


class Paid(Figures):
    """What an action took from the pools that its unit's actions share."""

    slot: Annotated[int, "The level of the slot that it took."] = 0
    spent: Annotated[str | None, "What it took from a pool, such as `2 ki`."] = None


class Guarded(Figures):
    ac: Annotated[int, "What it added to AC."] = 0
    creatures: Annotated[int, "Creatures that took it."] = 1
    hits: Annotated[int, "Hits that it turned into misses, where each had its own die."] = 0
    blow: Annotated[int, "The damage of the hit that it lessened."] = 0
    dealt: Annotated[int, "What was left of that."] = 0


class React(Entry):
    """A reaction that guards against the attack that follows it in the log."""

    kind = "react"
    unit: Named
    action: Annotated[str, "The reaction."]
    target: Annotated[UnitRef, "The attacker."]
    paid: Paid
    lasts: Annotated[bool, "The AC lasts until its next turn."] = False
    guarded: Guarded


class Arrive(Entry):
    """A unit comes to the field."""

    kind = "arrive"
    unit: Named
    standing: Annotated[int, "Its creatures."]


CalledOffBy = Literal["side_retreat", "side_surrender", "event", "too_late"]


class CalledOff(Entry):
    """A unit that was due will now never come."""

    kind = "called_off"
    unit: Named
    cause: Annotated[CalledOffBy, "`too_late`: the side that had to hold was lost first."]


class Surprised(Entry):
    """A unit loses its first turn."""

    kind = "surprised"
    unit: Named


class SitsOut(Entry):
    """A condition keeps creatures from acting."""

    kind = "sits_out"
    unit: Named
    creatures: Annotated[int, "Those who cannot act."]
    standing: Annotated[int, "All of the unit."]


class StandUp(Entry):
    """Prone creatures get to their feet."""

    kind = "stand_up"
    unit: Named
    creatures: Annotated[int, "Those who did."]
    standing: Annotated[int, "All of the unit."]


class Idle(Entry):
    """A unit that has an enemy to fight does nothing."""

    kind = "idle"
    unit: Named
    cause: Annotated[
        Literal["no_room", "holding_ground", "harmless"],
        "Every place in melee is taken, it waits in its position, or it cannot hurt those before it.",
    ]


class Move(Entry):
    """A unit closes."""

    kind = "move"
    unit: Named
    feet: Annotated[int, "How far it went."]
    distance: Annotated[int, "Feet from the clash afterwards; under 0 is past it."]
    bonus_dash: Annotated[bool, "Its bonus action went on moving further."] = False
    dash: Annotated[bool, "It did nothing else."]
    away: Annotated[bool, "It was keeping its distance."] = False


class DrawBack(Entry):
    """A unit that is too near for its charge makes room for it."""

    kind = "draw_back"
    unit: Named
    feet: Annotated[int, "The run that it takes."]


class Recharge(Entry):
    """A roll to get an action back."""

    kind = "recharge"
    unit: Named
    action: Annotated[str, "The action."]
    d6: Annotated[int, "The roll."]
    recharged: Annotated[bool, "Whether it came back."]


class OutOfAmmunition(Entry):
    """A unit has shot or thrown its last."""

    kind = "out_of_ammunition"
    unit: Named
    action: Annotated[str, "The action."]


class Throws(Figures):
    """A saving throw for each of several creatures."""

    count: Annotated[int, "How many rolled."]
    bonus: Annotated[int, "The save bonus, with any cover."]
    against: Annotated[int, "The DC."]
    save: Annotated[Ability | None, "The ability of the saving throw."] = None


class Recover(Entry):
    """A condition runs out, or is saved against."""

    kind = "recover"
    unit: Named
    condition: Annotated[str, "The condition."]
    creatures: Annotated[int, "Those who had it."]
    throw: Throw | None = None
    throws: Annotated[Throws | None, "In place of `throw`, where each creature saved for itself."] = None
    recovered: Annotated[bool, "Whether it ended."]


class Morale(Entry):
    """A morale save."""

    kind = "morale"
    unit: Named
    throw: Throw
    lost: Annotated[int, "Per cent of its hit points lost."]
    held: Annotated[bool, "Whether it stayed."]
    commander: Commander = None
    leadership: Leadership = 0


class Rally(Entry):
    """A commander tries to bring back a unit that has broken."""

    kind = "rally"
    unit: Named
    creatures: Annotated[int, "Those who were running."]
    throw: Throw
    commander: Commander
    leadership: Leadership
    rallied: Annotated[bool, "Whether they came back."]


class Shaken(Entry):
    """A unit has lost its commander."""

    kind = "shaken"
    unit: Named
    commander: Annotated[str, "The commander."]
    at: Annotated[int, "The per cent lost at which it must save on its next turn."]


class Pursue(Entry):
    """A unit chases one that has left the field."""

    kind = "pursue"
    unit: Named
    target: Aimed
    d10: Annotated[int, "The roll."]
    faster_by: Annotated[int, "The difference of their speeds."]
    edge: Annotated[int, "What that adds to the roll."]
    share: Annotated[int, "The share that is overtaken, in twentieths."]
    orderly: Annotated[bool, "They withdrew in good order, which halves it."]
    fleeing: Annotated[int, "Those who were chased."]
    overtaken: Annotated[int, "That share of them."]
    pursuers: Annotated[int, "Those who were free to chase them."]
    killed: Annotated[int, "Those cut down."]
    captured: Annotated[int, "Those taken prisoner."]

    @property
    def caught(self) -> int:
        return self.killed + self.captured


class Crewed(Entry):
    """The number of a unit's engines that have no crew has changed."""

    kind = "crewed"
    unit: Named
    working: Annotated[int, "Engines that have a crew."]
    standing: Annotated[int, "All of its engines."]
    crew: Annotated[int, "The hands that each takes."]


class Reload(Entry):
    """A unit spends its turn loading."""

    kind = "reload"
    unit: Named
    turns_left: Annotated[int, "Turns of loading still to come."]


LeftBy = Literal[
    "morale",
    "retreat_at",
    "side_retreat",
    "surrender_at",
    "side_surrender",
    "event",
    "death_saves",
    "massive_damage",
]


class Leave(Entry):
    """A unit leaves the fight. One that is `down` may rise again."""

    kind = "leave"
    unit: Named
    fate: Annotated[str, "How: `destroyed`, `down`, `routed`, `retreated` or `surrendered`."]
    creatures: Annotated[int, "Those who got away, or surrendered."]
    cause: Annotated[LeftBy | None, "Why, if not by damage."] = None
    lost: Annotated[int | None, "Per cent lost, for a retreat."] = None
    excess: Annotated[int | None, "Massive damage: what the blow had left at 0 hit points."] = None


class DeathSave(Entry):
    """A death saving throw."""

    kind = "death_save"
    unit: Named
    d20: Annotated[int, "The roll."]
    successes: Annotated[int, "So far."]
    failures: Annotated[int, "So far."]
    state: Annotated[Literal["dying", "stable", "dead", "up"], "Afterwards."]


class Heal(Entry):
    """A unit heals an ally."""

    kind = "heal"
    unit: Named
    action: Annotated[str, "The action."]
    cost: OnTop = None
    paid: Paid = Paid()
    target: Aimed
    roll: Annotated[int, "One roll, for every healer."]
    healers: Annotated[int, "How many times it was used."]
    healed: Healed
    raised: Raised
    wounds: Wounds
    spread: Spread = ()


class Regenerate(Entry):
    """A unit regenerates."""

    kind = "regenerate"
    unit: Named
    healed: Healed
    creatures: Annotated[int, "Where several were wounded: those who regenerated."] = 0
    burnt: Annotated[int, "Where several were wounded: those whom `stopped_by` prevented."] = 0
    wounds: Wounds
    spread: Spread = ()
    stopped: Annotated[bool, "Damage of a type in `stopped_by` prevented it."]


class Rise(Entry):
    """Creatures that regenerate from 0 hit points get up, or die."""

    kind = "rise"
    unit: Named
    creatures: Annotated[int, "Those who got up."]
    hit_points: Annotated[int, "What each of them has."]
    burnt: Annotated[int, "Those who died, of a type of damage in `stopped_by`."]
    abandoned: Annotated[int, "Those who died because their side did not hold the field."]
    standing: Standing
