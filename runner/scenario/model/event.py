"""Things that happen during a battle."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from runner import limits
from runner.declare import NOT_A_KEY, Form, Key, Keywords, declared, marked
from runner.scenario.model.boon import EventBoon
from runner.scenario.model.price import POOLS
from runner.scenario.model.side import Side
from runner.scenario.model.unit import EVENT, Morale, Target, Unit
from runner.scenario.model.values import (
    IS_BONUS,
    Count,
    DamageText,
    DiceText,
    Name,
    NamedUnits,
    Percent,
    Rounds,
    Text,
    UnitRef,
    Units,
)  # fmt: skip

SETTABLE = (*marked(Unit, EVENT), *marked(Side, EVENT))

TriggerKind = Literal["falls", "dies", "flees", "losses", "taken"]

_Affected = Annotated[NamedUnits, Key("Units or sides.", "Ogres", name="unit")]


@dataclass(frozen=True)
class Change:
    """One key that an event sets. `value` has the type of the Unit field of that name; a team is its name."""

    key: str  # one of SETTABLE
    value: int | str | tuple[str, ...] | Morale | UnitRef | Target | None
    units: Units
    side: str | None = None  # when the path named a side: then `frontage` and `retreat_at` are the side's


@declared(
    Key(
        "It happens after the turn in which this comes true: `falls`, `dies`, `flees`, `taken`, or `unit`"
        " with `losses`.",
        {"falls": "Gate"},
        {"unit": "Town guard", "losses": "50%"},
        title="`when`",
    )
)
@dataclass(frozen=True)
class Trigger:
    """`units` are those that it watches, under whichever key its `kind` writes them."""

    falls: ClassVar[Annotated[NamedUnits, Key("Units or sides that must all be dead or fled.", "Gate")]]
    dies: ClassVar[Annotated[NamedUnits, Key("Units or sides that must all be dead.", "Warlord")]]
    flees: ClassVar[
        Annotated[
            NamedUnits,
            Key(
                "Units or sides that must all be out of the fight, some by leaving or surrendering.",
                "Goblins",
            ),
        ]
    ]
    units: Annotated[
        NamedUnits,
        Key("Units or sides whose `losses` are counted together.", "Town guard", name="unit", required=False),
    ]
    losses: Annotated[
        Percent | None, Key("The part of their hit points that they must lose.", "50%", minimum=1)
    ] = None
    taken: Annotated[
        Name | None, Key("A place that must be taken from those who first held it.", "Market")
    ] = None
    by: Annotated[Name | None, Key("With `taken`: the side or team that must take it.", "The Host")] = None
    kind: Annotated[TriggerKind, NOT_A_KEY] = "falls"


@declared(
    Key("Damage dealt by an event.", {"unit": "Ogres", "amount": "6d6 fire"}, title="an event's `damage`")
)
@dataclass(frozen=True)
class Harm:
    units: _Affected
    amount: Annotated[DamageText, Key("The damage, rolled once.", "6d6 fire")]
    hits: Annotated[
        Count | None,
        Key(
            "How many creatures of each unit take that damage. Without it, the roll comes once off the"
            " unit's hit points.",
            8,
            minimum=1,
        ),
    ] = None


@declared(Key("Healing given by an event.", {"unit": "Captain", "amount": "4d8"}, title="an event's `heal`"))
@dataclass(frozen=True)
class Cure:
    units: _Affected
    amount: Annotated[DiceText, Key("The hit points taken off each unit's wounds.", "4d8"), IS_BONUS]


@declared(
    Key(
        "A unit or side to kill outright, or a number of its creatures.",
        {"unit": "Orcs", "count": 20},
        title="an event's `kill`",
    ),
    Keywords(type=["object", "string"], format="name"),
)
@dataclass(frozen=True)
class Kill:
    units: _Affected
    count: Annotated[Count | None, Key("How many of each unit die. Without it, all do.", 20, minimum=1)] = (
        None
    )


@declared(
    Key(
        "How a unit really stands at the table. What is left out stays as the battle has it.",
        {"unit": "Orcs", "standing": 40},
        {"unit": "Ilsa", "hp": 12, "slots": [4, 3, 1]},
        title="an event's `now`",
    )
)
@dataclass(frozen=True)
class Now:
    units: _Affected
    standing: Annotated[Count | None, Key("How many of its creatures are in the fight.", 40, minimum=0)] = (
        None
    )
    hp: Annotated[
        int | None, Key("The hit points that a lone creature has left.", 12, minimum=0, maximum=limits.HP)
    ] = None
    slots: Annotated[
        tuple[Annotated[int, Keywords(minimum=0, maximum=limits.USES)], ...],
        Key("The spell slots that it has left of each level, from the first.", [4, 3, 1]),
        Keywords(maxItems=limits.SLOT_LEVELS),
    ] = ()
    left: Annotated[
        tuple[tuple[str, int], ...],
        Key(
            "What it has left of a pool, of an action's uses or of its ammunition.", {"ki": 2, "Fireball": 0}
        ),
        POOLS,
    ] = ()


@declared(
    Key(
        "Something that happens once, in a `round` or `when` a unit suffers.",
        {"round": 4, "say": "The riders come", "arrive": "Knights"},
        title="an event",
    )
)
@dataclass(frozen=True)
class Event:
    """Has `round` or `when`. Its effects happen in the order of these fields."""

    round: Annotated[Rounds | None, Key("It happens at the start of this round.", 4, format="round")] = None
    when: Trigger | None = None
    say: Annotated[Text, Key("What the report says when it happens.", "The gate gives way")] = ""
    arrive: Annotated[
        NamedUnits, Key("Units that join the battle now. They must have `arrives`.", "Second wave")
    ] = ()
    now: Annotated[
        tuple[Now, ...],
        Key("What really happened at the table: one entry or a list.", {"unit": "Orcs", "standing": 40}),
        Keywords(maxItems=limits.UNITS),
    ] = ()
    set: Annotated[
        tuple[Change, ...],
        Key(
            f"Paths and their new values. An event can set {', '.join(SETTABLE[:-1])} and {SETTABLE[-1]},"
            " and `hp`, `saves`, `resist`, `immune`, `evasion`, `temp_hp` and an action's figures.",
            {"Greywater.cover": "none"},
        ),
        Form(type="object", maxProperties=limits.SETTINGS),
    ] = ()
    boon: Annotated[
        tuple[EventBoon, ...],
        Key("Boons or banes to give: one entry or a list.", {"unit": "Levy", "to_hit": "1d4", "rounds": 3}),
        Keywords(maxItems=limits.SETTINGS),
    ] = ()
    damage: Annotated[
        tuple[Harm, ...],
        Key("Damage to deal: one entry or a list.", {"unit": "Ogres", "amount": "6d6 fire"}),
        Keywords(maxItems=limits.LISTED),
    ] = ()
    heal: Annotated[
        tuple[Cure, ...],
        Key("Healing to give: one entry or a list.", {"unit": "Captain", "amount": "4d8"}),
        Keywords(maxItems=limits.LISTED),
    ] = ()
    kill: Annotated[
        tuple[Kill, ...],
        Key("Units or sides to kill, or entries with a `count`.", "Warlord", {"unit": "Orcs", "count": 20}),
        Keywords(maxItems=limits.UNITS),
    ] = ()
    rout: Annotated[NamedUnits, Key("Units or sides that flee.", "Goblins")] = ()
    retreat: Annotated[NamedUnits, Key("Units or sides that withdraw in good order.", "The Host")] = ()
    surrender: Annotated[NamedUnits, Key("Units or sides that are taken prisoner.", "Bandits")] = ()
    rally: Annotated[NamedUnits, Key("Units or sides that come back, if they were routed.", "Levy")] = ()
    # Always a team, once built.
    win: Annotated[Name | None, Key("The side or team that wins at once.", "Greywater")] = None

    @property
    def only_brings(self) -> bool:
        """Whether `arrive` is all that it does."""
        others = self.set, self.boon, self.damage, self.heal, self.kill, self.rout, self.retreat, self.win
        return bool(self.arrive) and not (any(others) or self.surrender or self.rally or self.now)
