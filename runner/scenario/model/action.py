"""What a unit can do on its turn."""

import re
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from typing import Annotated, ClassVar, Literal, NamedTuple

from runner import limits
from runner.declare import NOT_A_KEY, Form, Key, Keywords, declared
from runner.dice.notation import WEAPON_TYPES, DamagePart, Dice
from runner.reading import forms
from runner.rules.areas import caught
from runner.rules.conditions import CONDITIONS
from runner.scenario.model.boon import Boon
from runner.scenario.model.price import SPENDING, Spending, Upcast
from runner.scenario.model.values import (
    AS_SET,
    D20_BONUS,
    IS_BONUS,
    SHORT_LIST,
    Ability,
    DamageText,
    Dc,
    DiceText,
    Feet,
    HitPoints,
    Name,
    Notes,
    Rounds,
    Size,
    Text,
    Uses,
    or_none,
)  # fmt: skip

Shape = Literal["radius", "cone", "cube", "line"]


class Kind(Enum):
    """The kinds of action, by the key that makes one.

    As notes on a key, they are the only kinds that take it. A key with none of them is for every kind.
    """

    ATTACK = "to_hit"
    SAVE = "save"
    MULTIATTACK = "multiattack"
    HEAL = "heal"
    BOON = "boon"
    PARRY = "ac"
    REDUCE = "reduce"
    EXTRA = "extra"


ATTACK, SAVE, MULTIATTACK, HEAL, BOON, PARRY, REDUCE, EXTRA = Kind


class Area(NamedTuple):
    feet: int
    shape: Shape


class Range(NamedTuple):
    """Range(0, 0) is `self`, which only a heal or a boon may have."""

    normal: int
    long: int  # the same as `normal` when the file gives one number


HEALING_RANGES = {"self": Range(0, 0), "touch": Range(5, 5)}

_TO_HIT = Form(type=["integer", "string"], format="to-hit", x_words=["always"], pattern="^always$|d")
_AREA = Form(
    lambda text: Area._make(forms.area_of(text)),
    lambda area: forms.write_area(*area),
    type="string",
    format="area",
)
_RANGE = Form(
    lambda text: HEALING_RANGES.get(text) or Range._make(forms.range_of(str(text))),
    lambda feet: forms.write_range(*feet) if feet.long else "self",
    type=["integer", "string"],
    format="range",
    x_words=[*HEALING_RANGES],
)
_REDUCTION = Form(
    lambda text: text if text == "half" else forms.cached_dice(text),
    str,
    type=["string", "integer"],
    format="dice",
    x_words=["half"],
)
_RECHARGE = Form(
    lambda text: forms.recharge_of(str(text)),
    forms.write_recharge,
    type=["string", "integer"],
    format="recharge",
)


class Cost(IntEnum):
    """What a unit gives up to take an action."""

    ACTION = 0
    BONUS_ACTION = 1
    REACTION = 2
    LEGENDARY = 3
    AFTER_KILL = 4  # its bonus action, in a turn in which it has felled someone
    DEATH = 5
    NOTHING = 6

    @property
    def on_top(self) -> str | None:
        """Its name, where it comes on top of any creature's action."""
        return _ON_TOP.get(self)


_ON_TOP = {
    Cost.BONUS_ACTION: "bonus action",
    Cost.REACTION: "reaction",
    Cost.AFTER_KILL: "bonus action after a kill",
    Cost.DEATH: "on dying",
    Cost.NOTHING: "no action",
}
When = Literal["advantage", "ally near", "target wounded", "target surprised"]


THROWS = 5  # the average of the 2d4 that the SRD gives a monster
_THROWN = re.compile(
    r"\b(javelin|spear|dart|handaxe|hand axe|dagger|trident|harpoon|throwing \w+)s?$", re.IGNORECASE
)

# The keys that an action shares with its `on_hit`.
_SaveDc = Annotated[Dc | None, Key("The difficulty class of the saving throw.", 14)]
_Damage = Annotated[
    DamageText | None, Keywords(examples=["2d6+3 slashing", "2d10+6 piercing plus 1d6 fire", 1]), or_none
]
_HalfOnSave = Annotated[bool, Key("A successful save still takes half the damage.")]
_Condition = Annotated[str | None, Keywords(enum=[*CONDITIONS], examples=["poisoned"]), or_none]
_Duration = Annotated[
    Rounds | None,
    Key(
        "How many of its victim's turns the condition lasts, or how long a boon does. Without it,"
        " the whole battle.",
        3,
    ),
    or_none,
]
_SaveEnds = Annotated[
    bool, Key("The victim repeats the save after each of its turns, and a success ends the condition.")
]
_EndsOnDamage = Annotated[bool, Key("The condition ends for a victim who takes damage.")]
_Bane = Annotated[
    Boon | None, Key("Imposed as a `condition` is: a boon's keys, for the worse.", {"to_hit": "-1d4"})
]


@declared(
    Key(
        "A worse condition, and how it ends. Its name alone will do.", "petrified", title="a worse condition"
    ),
    Keywords(type=["object", "string"], x_short={"condition": "^(?!none$)[a-z]+$"}, pattern="^[A-Za-z]+$"),
)
@dataclass(frozen=True)
class Worse:
    condition: Annotated[str, Keywords(enum=[*CONDITIONS]), Key("The condition.", "unconscious")]
    rounds: _Duration = None
    save_ends: _SaveEnds = False
    ends_on_damage: _EndsOnDamage = False


_FailedBy5 = Annotated[
    Worse | None, Key("A condition on top, for those who fail the save by 5 or more.", "unconscious"), or_none
]
_FailedAgain = Annotated[
    Worse | None,
    Key("With `save_ends`: the condition in its place, for those who fail the next save.", "petrified"),
    or_none,
]
_EndsWithUser = Annotated[bool, Key("The condition or boon ends when its user falls or leaves.")]
_Drains = Annotated[bool, Key("It lowers the hit point maximum by the damage, which cannot be healed.")]
_Feeds = Annotated[bool, Key("Its user regains as many hit points as the damage took.")]


@declared(
    Key(
        "What follows a hit: extra damage, a condition, or both.",
        {"save": "con", "dc": 11, "damage": "2d8 poison", "condition": "poisoned", "rounds": 3},
        title="`on_hit`",
    ),
    or_none,
)
@dataclass(frozen=True)
class OnHit:
    save: Annotated[
        Ability | None, Key("The ability that resists it. Without a save, it follows every hit.", "dex")
    ] = None
    dc: _SaveDc = None
    damage: Annotated[_Damage, Key("Extra damage to each creature that is hit and survives."), IS_BONUS] = (
        None
    )
    half_on_save: _HalfOnSave = False
    condition: Annotated[_Condition, Key("A condition imposed on those that are hit and do not save.")] = None
    rounds: _Duration = None
    save_ends: _SaveEnds = False
    ends_on_damage: _EndsOnDamage = False
    ends_with_user: _EndsWithUser = False
    failed_by_5: _FailedBy5 = None
    failed_again: _FailedAgain = None
    drains: _Drains = False
    feeds: _Feeds = False
    bane: _Bane = None
    max_size: Annotated[
        Size | None, Key("No larger creature gets its condition or bane.", "large"), or_none
    ] = None


@declared(
    Key(
        "One thing a unit can do on its turn. It has exactly one key that says how it works, such as"
        " `to_hit`, `save`, `multiattack` or `heal`, or a `desc` that gives one.",
        {"name": "Spear", "to_hit": 3, "damage": "1d6+1 piercing"},
        title="an action",
    )
)
@dataclass(frozen=True)
class Action:
    """Exactly one of the keys that `Kind` lists is set."""

    name: Annotated[Name, Key("What the action is called. It is unique within the unit.", "Spear")]
    desc: ClassVar[
        Annotated[
            Text,
            Key(
                "A line pasted from a stat block, in 2014 or 2024 wording. Keys typed beside it override what"
                " it says.",
                "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) piercing damage.",
            ),
        ]
    ]
    to_hit: Annotated[
        int | Literal["always"] | None,
        Key("Makes this an attack, with this bonus. `always` never misses.", 5, "always", "3+1d4"),
        _TO_HIT,
        D20_BONUS,
        ATTACK,
    ] = None
    save: Annotated[
        Ability | None,
        Key("Makes this a saving-throw effect: the ability its targets save with. It needs `dc`.", "dex"),
        SAVE,
    ] = None
    dc: Annotated[_SaveDc, SAVE] = None
    damage: Annotated[_Damage, Key("The damage of one hit, or of one failed save."), ATTACK, SAVE] = None
    attacks: Annotated[
        int,
        Key("How many times each creature does this in one turn.", 2, minimum=1, maximum=limits.ATTACKS),
        ATTACK,
        SAVE,
        HEAL,
    ] = 1
    hits_per_attack: Annotated[
        int | None,
        Key("How many creatures one use catches. Give this or `area`.", 8, default=1),
        Keywords(minimum=1, maximum=limits.HITS_PER_ATTACK),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    area: Annotated[
        Area | None,
        Key(
            "A radius, cone, cube or line. The number caught is estimated from it and from the target's"
            " `spacing` and `depth`.",
            "20 ft radius",
            "60 ft cone",
            "15 ft cube",
            "100 ft line",
        ),
        _AREA,
        Keywords(minimum=1, maximum=limits.AREA),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    areas: Annotated[
        int,
        Key("How many such areas one use covers. A creature in several is affected once.", 4),
        Keywords(minimum=1, maximum=limits.ATTACKS),
        ATTACK,
        SAVE,
    ] = 1
    half_on_save: Annotated[_HalfOnSave, SAVE] = False
    # On an attack, every hit imposes it, and there is no `on_hit`.
    condition: Annotated[
        _Condition, Key("A condition imposed by a failed save or, on an attack, by every hit."), ATTACK, SAVE
    ] = None
    bane: Annotated[_Bane, ATTACK, SAVE] = None
    rounds: Annotated[_Duration, ATTACK, SAVE, BOON] = None
    save_ends: Annotated[_SaveEnds, SAVE] = False
    ends_on_damage: Annotated[_EndsOnDamage, ATTACK, SAVE] = False
    ends_with_user: Annotated[_EndsWithUser, ATTACK, SAVE, BOON] = False
    failed_by_5: Annotated[_FailedBy5, SAVE] = None
    failed_again: Annotated[_FailedAgain, SAVE] = None
    drains: Annotated[_Drains, ATTACK, SAVE] = False
    feeds: Annotated[_Feeds, ATTACK, SAVE] = False
    target_is: Annotated[
        tuple[Annotated[str, Keywords(enum=[*CONDITIONS])], ...],
        Key("It is only for a creature that has one of these conditions.", ["grappled", "restrained"]),
        SHORT_LIST,
        AS_SET,
        ATTACK,
        SAVE,
    ] = ()
    holds: Annotated[
        int | None,
        Key(
            "How many victims each user can keep under its condition at once. They go free when it falls.", 1
        ),
        Keywords(minimum=1, maximum=limits.HITS_PER_ATTACK),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    concentration: Annotated[
        bool,
        Key("What it gives or imposes ends if its user loses concentration. It keeps up one at a time."),
        ATTACK,
        SAVE,
        BOON,
    ] = False
    lasts: Annotated[
        Rounds | None,
        Key("It strikes again on its user's later turns, for this many rounds in all.", 10, minimum=2),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    repeat_with: Annotated[
        Literal["action", "bonus action"] | None,
        Key("What it costs to strike again with one that `lasts`. Without this, nothing.", "bonus action"),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    repeats: Annotated[str, NOT_A_KEY] = ""  # the name of the lasting action that this is the repeat of
    automatic: Annotated[
        bool, Key("It takes no action, and strikes as each of the unit's turns begins."), ATTACK, SAVE
    ] = False
    max_hp: Annotated[
        HitPoints | None,
        Key("It affects only as many creatures as have this much `hp` between them.", 22),
        or_none,
        ATTACK,
        SAVE,
    ] = None
    max_size: Annotated[
        Size | None, Key("It affects no creature that is larger.", "medium"), or_none, ATTACK, SAVE
    ] = None
    on_hit: Annotated[OnHit | None, ATTACK] = None
    advantage: Annotated[bool, Key("The action is rolled with advantage."), ATTACK, SAVE] = False
    disadvantage: Annotated[bool, Key("The action is rolled with disadvantage."), ATTACK, SAVE] = False
    ignores_cover: Annotated[
        bool, Key("The target gains nothing from half or three-quarters cover."), ATTACK, SAVE
    ] = False
    magical: Annotated[
        bool, Key("The action ignores defences against nonmagical damage."), ATTACK, SAVE, HEAL, BOON
    ] = False
    spell: Annotated[bool, Key("It is a spell, so a boon for `weapons` does not help it."), ATTACK] = False
    range: Annotated[
        Range | None,
        Key(
            "Makes the action ranged: feet, or normal/long range. With neither `range` nor `reach`, an"
            " attack is melee, an area reaches its own length, and another saving-throw effect reaches 60 ft."
            " A heal or a boon may also have `touch`, which is 5 ft, or `self`, for its user alone.",
            "150/600",
            120,
        ),
        _RANGE,
        Keywords(minimum=1, maximum=limits.FEET),
        or_none,
        ATTACK,
        SAVE,
        HEAL,
        BOON,
    ] = None
    reach: Annotated[
        Feet | None,
        Key("Melee reach in feet. With `range` as well, the action may be used either way.", 10),
        or_none,
        ATTACK,
        SAVE,
        HEAL,
        BOON,
    ] = None
    uses: Annotated[Uses | None, Key("How many times it can be used in a battle.", 3), or_none] = None
    ammunition: Annotated[
        int | Literal["unlimited"] | None,
        Key(
            "How many times each creature can shoot or throw it. Without this, a thrown weapon has"
            f" {THROWS} and anything else is `unlimited`.",
            20,
            "unlimited",
        ),
        Form(type=["integer", "string"], x_words=["unlimited"], pattern="^unlimited$"),
        Keywords(minimum=0, maximum=limits.USES),
        ATTACK,
        SAVE,
    ] = None
    # The lowest face that brings it back.
    recharge: Annotated[
        int | None, Key("Once used, it comes back on these faces of a d6.", "5-6", 6), _RECHARGE, or_none
    ] = None
    recharge_with: Annotated[
        Name | None,
        Key("Another action, whose `recharge` it shares. Using either spends both.", "Fire Breath"),
    ] = None
    multiattack: Annotated[
        tuple[Name, ...],
        Key(
            "Makes this a multiattack: the unit's attacks and saving-throw effects to use in one turn, each"
            " with its own dice. One that is spent is skipped.",
            ["Bite", "Claw", "Claw"],
        ),
        Keywords(minItems=1, maxItems=limits.MULTIATTACK),
        MULTIATTACK,
    ] = ()
    heal: Annotated[
        DiceText | None,
        Key(
            "Makes this a healing action: dice taken off an ally's wounds. It raises only a creature with"
            " `death_saves` who is down but not dead.",
            "1d8+3",
        ),
        HEAL,
    ] = None
    boon: Annotated[
        Boon | None,
        Key("Makes this an action that gives a boon to its user or its allies.", {"ac": 2}),
        BOON,
    ] = None
    targets: Annotated[
        int,
        Key("How many creatures get the boon, or are healed.", 3, minimum=1, maximum=limits.HITS_PER_ATTACK),
        HEAL,
        BOON,
    ] = 1
    ac: Annotated[
        int | None,
        Key("Makes this a reaction that adds so much to its AC against an attack that would hit.", 2),
        Keywords(minimum=1, maximum=limits.BONUS),
        IS_BONUS,
        PARRY,
    ] = None
    until_next_turn: Annotated[
        bool, Key("The `ac` lasts until its next turn, as a shield spell's does."), PARRY
    ] = False
    reduce: Annotated[
        Dice | Literal["half"] | None,
        Key(
            "Makes this a reaction that takes `half`, or these dice, off one hit. For a lone creature.",
            "half",
            "1d10+8",
        ),
        _REDUCTION,
        REDUCE,
    ] = None
    against: Annotated[
        Literal["melee", "ranged"] | None,
        Key("The only attacks that it works against.", "melee"),
        or_none,
        PARRY,
        REDUCE,
    ] = None
    extra: Annotated[
        OnHit | None,
        Key(
            "Makes this an addition to the hits of the unit's attacks: damage, or what an `on_hit`"
            " can do. It is paid for only when it hits.",
            "2d8 radiant",
            {"save": "con", "dc": 15, "condition": "stunned", "rounds": 1},
        ),
        Keywords(
            type=["object", "string", "integer"], x_short={"damage": "^[+]?[0-9]*d?[0-9]"}, pattern="[0-9]"
        ),
        EXTRA,
    ] = None
    only: Annotated[
        tuple[Name, ...],
        Key(
            "The attacks that it adds to: their names, or `melee` or `ranged`. Without it, all but spells.",
            ["melee"],
        ),
        Keywords(maxItems=limits.ACTIONS),
        EXTRA,
    ] = ()
    when: Annotated[
        tuple[When, ...],
        Key("It adds only when one of these holds.", ["advantage", "ally near"]),
        SHORT_LIST,
        AS_SET,
        EXTRA,
    ] = ()
    once_a_turn: Annotated[bool, Key("It adds to only one hit of each creature in a turn."), EXTRA] = False
    when_bloodied: Annotated[
        DamageText | None,
        Key("Its damage for a creature at half its hit points or fewer, as a swarm's.", "1d6 piercing"),
        ATTACK,
    ] = None
    critical_on: Annotated[
        int, Key("The lowest face of the d20 that is a critical hit.", 19, minimum=2, maximum=20), ATTACK
    ] = 20
    silvered: Annotated[bool, Key("It is made with a silvered weapon."), ATTACK] = False
    adamantine: Annotated[bool, Key("It is made with an adamantine weapon."), ATTACK] = False
    on_death: Annotated[
        bool, Key("It is no action, but bursts from each creature that dies, at those fighting it."), SAVE
    ] = False
    after_kill: Annotated[
        bool,
        Key("It is a bonus action, for a creature that has just felled another in melee."),
        ATTACK,
        SAVE,
        MULTIATTACK,
    ] = False
    bonus_action: Annotated[bool, Key("It is a bonus action, taken on top of the unit's action.")] = False
    reaction: Annotated[
        bool,
        Key("It is a reaction: the unit uses it on whoever has just hurt it."),
        ATTACK,
        SAVE,
        MULTIATTACK,
        PARRY,
        REDUCE,
    ] = False
    slot: Annotated[
        int | None,
        Key("It takes one of the unit's `slots`, of this level or higher.", 3),
        Keywords(minimum=1, maximum=limits.SLOT_LEVELS),
        or_none,
    ] = None
    upcast: Annotated[Upcast | None, ATTACK, SAVE, HEAL, BOON, EXTRA] = None
    spends: Annotated[
        Spending | None, Key("What it takes from one of the unit's `pools`.", "ki", "2 ki"), SPENDING, or_none
    ] = None
    legendary_only: Annotated[
        bool, Key("The action is used only through `legendary_actions`, never on the unit's own turn.")
    ] = False
    charge_only: Annotated[
        bool, Key("The attack is made only as the `then` of a `charge`, never as an action."), ATTACK
    ] = False
    notes: Notes = ""

    def catches(self, spacing: int, depth: int) -> int:
        """How many creatures one attack catches, in a large unit that stands so."""
        each = caught(self.area, self.hits_per_attack, spacing, depth)
        return min(each * self.areas, limits.HITS_PER_ATTACK)

    @property
    def cost(self) -> Cost:
        if self.automatic:
            return Cost.NOTHING
        if self.reaction or self.ac or self.reduce:
            return Cost.REACTION
        if self.on_death or self.after_kill:
            return Cost.DEATH if self.on_death else Cost.AFTER_KILL
        return (
            Cost.LEGENDARY if self.legendary_only else Cost.BONUS_ACTION if self.bonus_action else Cost.ACTION
        )

    def cast_at(self, level: int) -> "Action":
        """As it is with a slot of that level."""
        if not (self.upcast and self.slot):
            return self
        more, cast = self.upcast, self
        for _ in range((min(level, more.up_to) - self.slot) // more.every):
            cast = replace(cast, attacks=min(cast.attacks + more.attacks, limits.ATTACKS))
            if more.targets and cast.boon:
                cast = replace(cast, targets=min(cast.targets + more.targets, limits.HITS_PER_ATTACK))
            elif more.targets:
                cast = replace(
                    cast,
                    hits_per_attack=min((cast.hits_per_attack or 1) + more.targets, limits.HITS_PER_ATTACK),
                )
            if more.max_hp and cast.max_hp:
                cast = replace(cast, max_hp=cast.max_hp + more.max_hp)
            if more.ongoing and cast.bane and cast.bane.ongoing:
                cast = replace(
                    cast, bane=replace(cast.bane, ongoing=cast.bane.ongoing.with_more(more.ongoing))
                )
            cast = cast._with_more(more.dice) if more.dice else cast
        return cast

    def _with_more(self, dice: Dice) -> "Action":
        if self.heal:
            return replace(self, heal=self.heal + dice)
        if self.boon and self.boon.temp_hp:
            return replace(self, boon=replace(self.boon, temp_hp=self.boon.temp_hp + dice))
        if self.extra and self.extra.damage:
            return replace(self, extra=replace(self.extra, damage=self.extra.damage.with_more(dice)))
        return replace(self, damage=self.damage and self.damage.with_more(dice))

    @property
    def is_melee_attack(self) -> bool:
        return self.to_hit is not None and (self.reach is not None or not (self.range or self.area))

    @property
    def kills_outright(self) -> bool:
        """As power word kill does: its damage only stands for more than any victim can have."""
        if not (self.to_hit == "always" and self.max_hp and self.damage):
            return False
        return any(not part.type and part.dice.lowest >= 2 * self.max_hp for part in self.damage.parts)

    @property
    def shots(self) -> int | None:
        """For each creature; None never runs out. A thrown weapon has a reach too, or is named as one."""
        if self.ammunition is not None:
            return None if self.ammunition == "unlimited" else self.ammunition
        weapon = (
            self.range and self.to_hit is not None and not (self.magical or self.slot) and self.uses is None
        )
        kind = self.damage.parts[0].type if self.damage else None
        is_held_too = self.reach is not None and kind in (None, *WEAPON_TYPES)
        return THROWS if weapon and (is_held_too or _THROWN.search(self.name)) else None

    @property
    def damage_parts(self) -> list[DamagePart]:
        """All that a hit can deal, `on_hit` included."""
        damages = (self.damage, self.on_hit and self.on_hit.damage)
        return [part for damage in damages if damage for part in damage.parts]
