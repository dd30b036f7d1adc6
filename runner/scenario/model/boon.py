"""Boons and banes: what makes a creature better or worse for a while."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from runner import limits
from runner.declare import NOT_A_KEY, Key, Keywords, declared
from runner.dice.notation import DAMAGE_TYPES
from runner.rules.conditions import CONDITIONS
from runner.scenario.model.values import (
    ABILITIES,
    AS_SET,
    IS_BONUS,
    SHORT_LIST,
    Ability,
    Bonus,
    DamageText,
    Defence,
    DiceText,
    Feet,
    HitPoints,
    Immunity,
    Name,
    NamedUnits,
    Rounds,
)  # fmt: skip

_SAVES = [*(f"{ability} saves" for ability in ABILITIES), *(f"saves against {name}" for name in CONDITIONS)]
_Roll = Annotated[str, Keywords(enum=["attacks", "saves", *_SAVES])]
_Rolls = Annotated[tuple[_Roll, ...], SHORT_LIST, AS_SET]
_Resisted = Annotated[
    Defence, Keywords(enum=["all", *DAMAGE_TYPES, *(f"nonmagical {k}" for k in DAMAGE_TYPES)])
]

While = Literal[
    "target wounded", "target surprised", "target yet to act", "target grappled",
    "bloodied", "not hit", "ally near",
]  # fmt: skip
WAYS = ("melee", "ranged", "weapons")  # what `only` takes besides the names of actions


@declared(
    Key(
        "What a boon or a bane does to each creature that has it. Two of the same name do not add up.",
        {"to_hit": "1d4", "saves": "1d4"},
        title="a boon",
    )
)
@dataclass(frozen=True)
class Boon:
    name: Annotated[Name, Key("What the report calls it. An action's has that action's name.", "Bless")] = ""
    ac: Annotated[Bonus, Key("Added to its armour class.", 2)] = 0
    to_hit: Annotated[DiceText | None, Key("Added to its attack rolls.", "1d4", -2), IS_BONUS] = None
    saves: Annotated[DiceText | None, Key("Added to its saving throws.", 3, "-1d4"), IS_BONUS] = None
    only_saves: Annotated[
        tuple[Ability, ...],
        Key("Its `saves` are added only to those of these abilities.", ["dex"]),
        SHORT_LIST,
        AS_SET,
    ] = ()
    dc: Annotated[Bonus, Key("Added to the DC of its saving-throw effects.", 1)] = 0
    damage: Annotated[
        DamageText | None,
        Key("Added to the damage of each hit. Without a type, it has the attack's.", 2, "1d6 fire"),
        IS_BONUS,
    ] = None
    attacks: Annotated[
        int,
        Key("More attacks with its action: with the first of them, or with each that `only` names.", 1),
        Keywords(minimum=-limits.ATTACKS, maximum=limits.ATTACKS),
        IS_BONUS,
    ] = 0
    critical_hits: Annotated[bool, Key("All its hits are critical, except under `proportional`.")] = False
    advantage: Annotated[
        _Rolls, Key("Its rolls that have advantage.", ["attacks", "str saves", "saves against frightened"])
    ] = ()
    disadvantage: Annotated[_Rolls, Key("Its rolls that have disadvantage.", ["attacks"])] = ()
    only: Annotated[
        tuple[Name, ...],
        Key(
            "Its attacks and DCs change only for these actions, or for `melee`, `ranged` or `weapons`.",
            ["melee"],
        ),
        Keywords(maxItems=limits.ACTIONS),
    ] = ()
    attacked_with: Annotated[
        Literal["advantage", "disadvantage"] | None, Key("What attack rolls against it have.", "advantage")
    ] = None
    resist: Annotated[
        tuple[_Resisted, ...], Key("Damage types that it halves, or `all`.", ["fire"]), SHORT_LIST, AS_SET
    ] = ()
    immune: Annotated[
        tuple[Immunity, ...],
        Key("Damage types that do nothing to it, and conditions that it cannot be given.", ["frightened"]),
        SHORT_LIST,
        AS_SET,
    ] = ()
    evasion: Annotated[bool, Key("It has `evasion`.")] = False
    temp_hp: Annotated[
        DiceText | None,
        Key("Temporary hit points, which it gets once and keeps until lost.", "1d4+4"),
        IS_BONUS,
    ] = None
    ongoing: Annotated[
        DamageText | None, Key("Damage that it takes as each of its turns begins.", "1d6 fire")
    ] = None
    stacks: Annotated[bool, Key("Its `ongoing` damage is taken once for each time that it was imposed.")] = (
        False
    )
    slowed: Annotated[
        bool, Key("It makes one attack a turn, at half speed, and has no bonus action or reaction.")
    ] = False
    no_reactions: Annotated[bool, Key("It cannot take reactions.")] = False
    no_healing: Annotated[bool, Key("It cannot regain hit points.")] = False
    thorns: Annotated[
        DamageText | None, Key("Damage to whoever hits it with a melee attack of 5 ft reach.", "1d10 fire")
    ] = None
    condition: Annotated[str | None, NOT_A_KEY] = None  # of the action that imposes this bane with it
    once: Annotated[bool, Key("It ends after the first volley that it changes.")] = False
    until_it_strikes: Annotated[
        bool, Key("It ends when it attacks or forces a save, as invisibility does.")
    ] = False
    while_: Annotated[
        While | None,
        Key(
            "It works only while this holds. `bloodied` is at half its hit points or fewer, and `not hit` is"
            " since its last turn.",
            "target wounded",
        ),
    ] = None

    @property
    def plain(self) -> "Boon":
        """Without the keys that say who gets it."""
        return Boon(**{field.name: getattr(self, field.name) for field in fields(Boon)})

    @property
    def lasts(self) -> bool:
        """Whether it does more than give temporary hit points."""
        return self.plain != Boon(self.name, temp_hp=self.temp_hp)

    @property
    def as_condition(self) -> str:
        state = f"hurt each turn by {self.name}" if self.ongoing else f"under {self.name}"
        return f"{self.condition} and {state}" if self.condition else state


@declared(
    Key(
        "A boon that it and its allies have while they are near it, and it can act.",
        {"saves": 3, "range": 10},
        title="an aura",
    )
)
@dataclass(frozen=True)
class Aura(Boon):
    range: Annotated[Feet, Key("Its radius in feet.", 30, minimum=5, maximum=limits.AREA)] = 10


@declared(
    Key(
        "A boon or a bane that an event gives.",
        {"unit": "Levy", "advantage": ["attacks"], "rounds": 2},
        title="an event's `boon`",
    )
)
@dataclass(frozen=True, kw_only=True)
class EventBoon(Boon):
    units: Annotated[NamedUnits, Key("Units or sides.", "Levy", name="unit")]
    rounds: Annotated[Rounds | None, Key("How long it lasts. Without it, the whole battle.", 2)] = None
    less_hp: Annotated[
        HitPoints | None, Key("From now on, its hit point maximum is so much under its `hp`.", 10, minimum=0)
    ] = None
    ends: Annotated[bool, Key("It only takes away the boon of this `name` that an earlier event gave.")] = (
        False
    )
