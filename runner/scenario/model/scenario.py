"""A whole battle, and the rules that it is fought by."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from runner import limits
from runner.declare import NOT_A_KEY, Key, Keywords, declared
from runner.rules.editions import USUAL, Edition
from runner.scenario.model.event import Event
from runner.scenario.model.location import Location
from runner.scenario.model.side import Side
from runner.scenario.model.unit import Unit
from runner.scenario.model.values import FilePath, Name, Notes, Rounding, Rounds, System, Text, UnitRef, Units

Fractions = Literal["drop", "round", "carry", "roll"]
Swing = Literal["none", "standard", "extreme"]

_Variant = Annotated[
    dict[str, Any],
    Keywords(title="a variant", maxProperties=limits.SETTINGS, examples=[{"War mages.count": 0}]),
]

AFTER = r"so_far=\{seed: ([0-9]+), rounds: ([0-9]+)\}"  # the setting that `--after` gives


@declared(
    Key(
        "Options for units that fight as a mob.",
        {"fractions": "carry", "swing": "standard"},
        title="`rules.mob`",
    )
)
@dataclass(frozen=True)
class MobOptions:
    """Only files have this. `Rules` has its keys as fields."""

    fractions: Annotated[
        Fractions,
        Key(
            "What becomes of attackers too few for another gang. With `as_written`, the default is `drop`.",
            "round",
        ),
    ] = "carry"
    swing: Annotated[
        Swing, Key("A d20 for each target that cancels or multiplies a mob's hits.", "standard")
    ] = "none"


@declared(Key("How the battle is fought.", {"system": "mob", "max_rounds": 20}, title="`rules`"))
@dataclass(frozen=True)
class Rules:
    edition: Annotated[
        Edition, Key("Whose monsters, spells and rules of surprise: 2014 is SRD 5.1, and 2024 is 5.2.", 2024)
    ] = USUAL
    system: Annotated[
        System,
        Key(
            "`proportional` rolls once for a whole unit, `mob` counts gangs that each land a hit, and"
            " `individual` rolls every die.",
            "mob",
        ),
    ] = "proportional"
    max_rounds: Annotated[Rounds, Key("The battle is a draw after this many rounds.", 20)] = 100
    as_written: Annotated[
        bool, Key("Applies the published rules alone, without the four corrections or anything else of ours.")
    ] = False
    rounding: Annotated[
        Rounding,
        Key(
            "`up` rounds every volley up to whole kills, `carry` keeps the remainder as wounds, and `auto`"
            " carries only for weak volleys and big creatures.",
            "up",
        ),
    ] = "auto"
    mob: ClassVar[MobOptions]
    fractions: Annotated[Fractions, NOT_A_KEY] = MobOptions.fractions
    swing: Annotated[Swing, NOT_A_KEY] = MobOptions.swing

    @property
    def surprise_costs_a_turn(self) -> bool:
        """Otherwise it gives disadvantage on initiative."""
        return self.edition == 2014


def usual_fractions(as_written: bool) -> Fractions:
    """The published rule rounds down, which costs many small units more than one large one."""
    return "drop" if as_written else MobOptions.fractions


@dataclass(frozen=True)
class Source:
    """How the scenario was read: enough to name its files and to give the command that replays it."""

    path: str = ""  # as the caller gave it
    variant: str | None = None
    settings: tuple[str, ...] = ()  # each --set, as typed
    variants: tuple[str, ...] = ()  # the names that the file offers
    files: tuple[str, ...] = ()  # everything read: the scenario, its bestiaries, records it draws on
    out: str = ""  # the folder that a command writes to
    remarks: tuple[str, ...] = ()  # on what may not do what was meant, such as a `from`
    # The units whose figures come from a record, each with the keys that the file gives in their place.
    carried: tuple[tuple[UnitRef, tuple[str, ...]], ...] = ()

    @property
    def changes(self) -> tuple[str, ...]:
        """The settings, less the one that `--after` gives."""
        return tuple(setting for setting in self.settings if not re.fullmatch(AFTER, setting))


@declared(Key("The first rounds of a battle.", {"seed": 7, "rounds": 3}, title="`so_far`"))
@dataclass(frozen=True)
class Past:
    seed: Annotated[int, Key("The seed that they were played with.", 7, minimum=0, maximum=limits.SEED)]
    rounds: Annotated[
        int, Key("The last of them. 0 keeps only the initiative.", 3, minimum=0, maximum=limits.ROUNDS)
    ]


@declared(
    Key(
        "A battle for Battle Runner. Top-level keys that start with x- are not read, so they can hold YAML"
        " anchors.",
        title="a scenario",
    )
)
@dataclass(frozen=True)
class Scenario:
    name: Annotated[
        Name, Key("The battle's name. Without it, the file's name.", "The Ford at Greywater", required=False)
    ]
    sides: Annotated[
        tuple[Side, ...],
        Key(
            "The sides: two or more, all enemies unless they share a `team`.",
            [
                {"name": "Greywater", "units": [{"creature": "guard", "count": 200}]},
                {"name": "The Host", "units": [{"creature": "orc", "count": 150}]},
            ],
        ),
        Keywords(minItems=2, maxItems=limits.UNITS),
    ]
    rules: Rules = Rules()
    places: Annotated[
        tuple[Location, ...],
        Key(
            "The parts of the field, each with a clash of its own. With these, every unit needs a `place`.",
            [{"name": "North gate", "next_to": {"Market": 300}}, {"name": "Market"}],
        ),
        Keywords(maxItems=limits.PLACES),
    ] = ()
    events: Annotated[
        tuple[Event, ...],
        Key(
            "Things that happen during the battle, each at most once.",
            [{"round": 4, "say": "The riders come", "arrive": "Knights"}],
        ),
        Keywords(maxItems=limits.EVENTS),
    ] = ()
    seed: Annotated[
        int, Key("Picks the dice: the same seed gives the same battle.", 7, minimum=0, maximum=limits.SEED)
    ] = 1
    so_far: Annotated[
        tuple[Past, ...],
        Key(
            "Rounds that have already been played, with the seed that they had. `seed` then gives the dice"
            " for the rest. `battle odds --after` writes this for you.",
            {"seed": 7, "rounds": 3},
        ),
        Keywords(maxItems=limits.LISTED),
    ] = ()
    date: Annotated[Text, Key("When it is fought, as free text.", "14 Mirtul 1492")] = ""
    notes: Notes = ""
    bestiaries: ClassVar[
        Annotated[
            tuple[FilePath, ...],
            Key(
                "Files of your own creatures, relative to this file. They are searched in order, before the"
                " built-in SRD.",
                ["homebrew.yaml"],
            ),
            Keywords(maxItems=limits.BESTIARIES),
        ]
    ]
    variants: ClassVar[
        Annotated[
            dict[str, _Variant],
            Key(
                "What-ifs by name. Each gives paths and new values, as --set does.",
                {"No mages": {"War mages.count": 0}},
            ),
            Keywords(maxProperties=limits.VARIANTS, propertyNames={"minLength": 1, "maxLength": limits.NAME}),
        ]
    ]
    source: Annotated[Source, NOT_A_KEY] = field(default=Source(), compare=False)

    @property
    def units(self) -> tuple[Unit, ...]:
        return tuple(unit for side in self.sides for unit in side.units)

    def dice_for(self, round_: int, seed: int) -> int:
        """The seed whose dice that round has, in the battle with this seed. Round 0 is the initiative."""
        return next((past.seed for past in self.so_far if round_ <= past.rounds), seed)

    @property
    def takes_prisoners(self) -> bool:
        """Whether anyone may be captured."""
        by_events = (
            e.surrender or any(change.key == "surrender_at" for change in e.set) for e in self.events
        )
        by_units = (unit.surrender_at or unit.pursue == "capture" for unit in self.units)
        return any(by_events) or any(by_units) or any(side.surrender_at for side in self.sides)

    def led_by(self, unit: Unit) -> Units:
        """Nobody, unless it is a commander."""
        own_side = (each.ref for each in self.units if each.side == unit.side)
        return tuple(each for each in unit.leads or (own_side if unit.commander else ()) if each != unit.ref)

    @property
    def teams_change(self) -> bool:
        return any(change.key == "team" for event in self.events for change in event.set)

    @property
    def teams(self) -> tuple[str, ...]:
        """Everyone who could win, with any team that an event founds."""
        founded = {str(change.value) for event in self.events for change in event.set if change.key == "team"}
        return tuple(sorted({side.team for side in self.sides} | founded))
