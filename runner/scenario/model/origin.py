"""A unit that comes from an earlier battle: what its file asks for, and what was found."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from runner import limits
from runner.declare import Form, Key, Keywords, declared
from runner.scenario.model.values import IS_BONUS, NAME, REFERENCES, Count, FilePath, Name, Percent, UnitRef

_RECORD = "../reports/ford-seed-7.json"
ORIGIN = {
    "record": "ford-seed-7.json",
    "fingerprint": "5f1c0a9e22d47b63",
    "battle": "The Ford",
    "side": "Greywater",
    "unit": "Town guard",
    "survivors": 120,
}
_USES_BY_ACTION = Form(
    lambda uses: tuple(sorted(uses.items())),
    dict,
    type="object",
    maxProperties=limits.ACTIONS + limits.POOLS + limits.SLOT_LEVELS,
    additionalProperties={"type": "integer", "minimum": 0, "maximum": limits.USES},
)


@declared(
    Key(
        "Takes the figures and the survivors of a unit in an earlier battle's record. A list of these merges"
        " several units into one.",
        {"record": _RECORD, "unit": "Town guard", "recover": "25%"},
        title="`from`",
    ),
    Keywords(type=["object", "string", "array"], x_short={"record": r"[/\\]|[.]\w+$"}),
)
@dataclass(frozen=True)
class From:
    """Only files have this. scenario/carry.py turns it into figures and an `Origin`."""

    record: Annotated[
        FilePath,
        Key("The record's JSON file, relative to this file. It is read, and never fought again.", _RECORD),
    ]
    unit: Annotated[
        tuple[str, ...],
        Key(
            "The unit in that record, or a list of units to merge. Without it, the one that has this unit's"
            " name.",
            "Town guard",
        ),
        REFERENCES,
        Keywords(maxItems=limits.MERGED),
    ] = ()
    recover: Annotated[Percent, Key("The part of its fallen who return, rounded down.", "25%")] = 0
    rally: Annotated[Percent, Key("The part of those who were routed who return, rounded down.", "50%")] = 0
    ransom: Annotated[
        Percent, Key("The part of its prisoners who are ransomed, freed or escape, rounded down.", "100%")
    ] = 0
    share: Annotated[
        Percent, Key("The part of all those who return that comes to this battle, rounded down.", "50%")
    ] = 100
    losses: Annotated[
        int | str,
        Key(
            "Creatures lost since that battle: a number, or a part of those who come, rounded down.",
            12,
            "10%",
        ),
        Form(type=["integer", "string"], format="losses", minimum=0, maximum=limits.COUNT),
    ] = 0
    recruits: Annotated[Count, Key("New creatures added to it.", 20), IS_BONUS] = 0
    keep_wounds: Annotated[
        bool, Key("Its wounded keep the wounds they ended with, which otherwise heal.")
    ] = False
    keep_uses: Annotated[
        bool, Key("It keeps the `uses`, `slots` and `pools` that it had left, which otherwise return.")
    ] = False


# A note that lets `from` be a list.
OR_SEVERAL = Keywords(
    items={"$ref": "#/$defs/from", "type": ["object", "string"]}, minItems=1, maxItems=limits.MERGED
)


@declared(
    Key(
        "Where a unit made with `from` came from. Records hold this; there is no need to type it.",
        ORIGIN,
        title="`origin`",
    )
)
@dataclass(frozen=True)
class Origin:
    record: Annotated[FilePath, Key("The earlier record, relative to the scenario file.", _RECORD)]
    # To notice when history changes.
    fingerprint: Annotated[Name, Key("A hash of that battle's outcome.", "5f1c0a9e22d47b63")]
    battle: Annotated[Name, Key("That battle's name.", "The Ford")]
    side: ClassVar[Annotated[Name, Key("The unit's side there.", "Greywater", required=True)]]
    unit: Annotated[UnitRef, Key("The unit's name there.", "Town guard"), NAME]
    survivors: Annotated[Count, Key("How many survived.", 120)]
    withdrew: Annotated[Count, Key("How many had withdrawn in good order.", 60)] = 0
    recovered: Annotated[Count, Key("How many of the fallen returned.", 20)] = 0
    rallied: Annotated[Count, Key("How many of those who fled returned.", 5)] = 0
    ransomed: Annotated[Count, Key("How many of its prisoners returned.", 5)] = 0
    share: Annotated[Percent, Key("The part of all those that came.", "50%")] = 100
    losses: Annotated[Count, Key("How many of that part were lost since.", 12)] = 0
    recruits: Annotated[Count, Key("How many were added.", 20)] = 0
    full_uses: Annotated[
        tuple[tuple[str, int], ...],
        Key("The full uses of each action or pool that `keep_uses` left with fewer.", {"Fireball": 3}),
        _USES_BY_ACTION,
    ] = ()
