"""A scenario with every reference resolved and every default filled in.

Fields carry the names of the file's keys. Sides, units and actions are sorted by name, so that the order
of the file changes nothing. A side's defaults are already copied onto its units.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from runner.dice.notation import Damage, DamagePart, Dice

System = Literal["proportional", "mob", "individual"]
Rounding = Literal["auto", "up", "carry"]
Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Cover = Literal["none", "half", "three-quarters"]
Rank = Literal["front", "rear"]
Fractions = Literal["drop", "round", "carry", "roll"]
Swing = Literal["none", "standard", "extreme"]
Shape = Literal["radius", "cone", "cube", "line"]

ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")


class UnitRef(NamedTuple):
    side: str
    name: str


Units = tuple[UnitRef, ...]
# Each step of a preference is one name from the file: a unit, or all the units of a side.
Target = tuple[Units, ...] | Literal["largest", "weakest", "deadliest"]


class Area(NamedTuple):
    feet: int
    shape: Shape


class Range(NamedTuple):
    """Range(0, 0) is `self`, which only a heal may have."""

    normal: int
    long: int  # the same as `normal` when the file gives one number


class Morale(NamedTuple):
    at: int = 50  # per cent of hit points lost
    dc: int = 10


class Regeneration(NamedTuple):
    hp: int
    stopped_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class OnHit:
    save: Ability | None = None
    dc: int | None = None
    damage: Damage | None = None
    half_on_save: bool = False
    condition: str | None = None
    rounds: int | None = None
    save_ends: bool = False


@dataclass(frozen=True)
class Action:
    """Exactly one of `to_hit`, `save`, `multiattack` and `heal` is set."""

    name: str
    to_hit: int | Literal["always"] | None = None
    save: Ability | None = None
    dc: int | None = None
    damage: Damage | None = None
    attacks: int = 1
    hits_per_attack: int | None = None
    area: Area | None = None
    half_on_save: bool = False
    condition: str | None = None  # on an attack: every hit imposes it, and there is no `on_hit`
    rounds: int | None = None
    save_ends: bool = False
    on_hit: OnHit | None = None
    advantage: bool = False
    disadvantage: bool = False
    magical: bool = False
    range: Range | None = None
    reach: int | None = None
    uses: int | None = None
    recharge: int | None = None  # the lowest face of a d6 that brings it back
    multiattack: tuple[str, ...] = ()  # attacks and saving-throw effects of the same unit
    heal: Dice | None = None
    legendary_only: bool = False
    notes: str = ""

    @property
    def damage_parts(self) -> list[DamagePart]:
        """All that a hit can deal, `on_hit` included."""
        damages = (self.damage, self.on_hit and self.on_hit.damage)
        return [part for damage in damages if damage for part in damage.parts]


@dataclass(frozen=True)
class Origin:
    """Where a unit made with `from` came from."""

    record: str  # relative to the scenario file, with forward slashes
    fingerprint: str  # of that record's outcome, to notice when history changes
    battle: str
    unit: UnitRef
    survivors: int
    recovered: int = 0
    rallied: int = 0
    recruits: int = 0
    full_uses: tuple[tuple[str, int], ...] = ()  # by action, where `keep_uses` left it with fewer


@dataclass(frozen=True)
class Unit:
    side: str
    name: str
    ac: int
    hp: int
    count: int = 1  # may be 0
    wounds: int = 0  # at the start; less than `hp`
    initiative: int = 0
    saves: tuple[int, ...] = (0,) * 6  # in the order of ABILITIES
    actions: tuple[Action, ...] = ()
    resist: tuple[str, ...] = ()  # "fire", "nonmagical slashing"
    immune: tuple[str, ...] = ()  # likewise, and conditions
    vulnerable: tuple[str, ...] = ()
    size: Size = "medium"
    spacing: int = 5
    depth: int = 1
    system: System | None = None
    rounding: Rounding | None = None
    target: Target = ()
    tactics: tuple[str, ...] = ()
    rank: Rank | None = None  # None fights as "front"; it matters whether the file gave one
    flanks: bool = False
    flying: bool = False
    distance: int | None = None  # likewise, None is 0
    speed: int = 30  # 0 for a structure that was given none
    cover: Cover = "none"
    structure: bool = False
    threshold: int = 0
    behind: UnitRef | None = None
    frontage: int | None = None  # its own, in place of its side's
    exposed: int | None = None
    morale: Morale | None = None  # None is fearless
    retreat_at: int | None = None  # per cent; its own, beside its side's
    arrives: Dice | Literal["event"] | None = None
    surprised: bool = False
    regenerate: Regeneration | None = None
    death_saves: bool = False
    legendary_resistance: int = 0
    legendary_actions: tuple[str, ...] = ()
    pack_tactics: bool = False
    martial_advantage: Dice | None = None
    undead_fortitude: bool = False
    magic_resistance: bool = False
    not_simulated: tuple[str, ...] = ()
    creature: str | None = None
    origin: Origin | None = None
    notes: str = ""

    @property
    def ref(self) -> UnitRef:
        return UnitRef(self.side, self.name)


@dataclass(frozen=True)
class Side:
    name: str
    team: str  # its own name unless the file gives one
    units: tuple[Unit, ...]
    frontage: int | None = None  # shared by those of its units that have none of their own
    retreat_at: int | None = None  # per cent, of the side as a whole
    hold_until: int | None = None
    notes: str = ""


@dataclass(frozen=True)
class Rules:
    system: System = "proportional"
    max_rounds: int = 100
    as_written: bool = False
    rounding: Rounding = "auto"
    fractions: Fractions = "drop"  # rules.mob.fractions
    swing: Swing = "none"  # rules.mob.swing


Settable = Literal[
    "ac", "cover", "rank", "frontage", "exposed", "morale", "retreat_at",
    "target", "team", "behind", "speed", "distance", "flying", "flanks",
]  # fmt: skip


@dataclass(frozen=True)
class Change:
    """One key that an event sets. `value` has the type of the Unit field of that name; a team is its name."""

    key: Settable
    value: int | str | Morale | UnitRef | Target | None
    units: Units
    side: str | None = None  # when the path named a side: then `frontage` and `retreat_at` are the side's


@dataclass(frozen=True)
class Trigger:
    """Fires when all of `units` are dead or fled or, given `losses`, have together lost that per cent."""

    units: Units
    losses: int | None = None


@dataclass(frozen=True)
class Harm:
    """An event's `damage`: one roll off each unit's hit points, or off `hits` creatures each."""

    units: Units
    amount: Damage
    hits: int | None = None


@dataclass(frozen=True)
class Cure:
    units: Units
    amount: Dice


@dataclass(frozen=True)
class Kill:
    units: Units
    count: int | None = None  # of each unit; None is all


@dataclass(frozen=True)
class Event:
    """Has `round` or `when`. Its effects happen in the order of these fields."""

    round: int | None = None
    when: Trigger | None = None
    say: str = ""
    arrive: Units = ()
    set: tuple[Change, ...] = ()
    damage: tuple[Harm, ...] = ()
    heal: tuple[Cure, ...] = ()
    kill: tuple[Kill, ...] = ()
    rout: Units = ()
    retreat: Units = ()
    win: str | None = None  # a team


@dataclass(frozen=True)
class Source:
    """How the scenario was read: enough to name its files and to give the command that replays it."""

    path: str = ""  # as the caller gave it
    variant: str | None = None
    settings: tuple[str, ...] = ()  # each --set, as typed
    variants: tuple[str, ...] = ()  # the names that the file offers
    files: tuple[str, ...] = ()  # everything read: the scenario, its bestiaries, records it draws on
    remarks: tuple[str, ...] = ()  # why each `from` that brings nobody does so


@dataclass(frozen=True)
class Scenario:
    name: str
    sides: tuple[Side, ...]
    rules: Rules = Rules()
    events: tuple[Event, ...] = ()
    seed: int = 1
    date: str = ""
    notes: str = ""
    source: Source = field(default=Source(), compare=False)

    @property
    def units(self) -> tuple[Unit, ...]:
        return tuple(unit for side in self.sides for unit in side.units)

    @property
    def teams(self) -> tuple[str, ...]:
        """Everyone who could win, with any team that an event founds."""
        founded = {str(change.value) for event in self.events for change in event.set if change.key == "team"}
        return tuple(sorted({side.team for side in self.sides} | founded))
