"""The entries for attacks and saving-throw effects, and each system's working."""

from typing import Annotated, Literal

from runner.engine.log.entries import (
    Aimed,
    Entry,
    Figures,
    Named,
    OnTop,
    Paid,
    Spread,
    Standing,
    Throw,
    Wounds,
)
from runner.scenario.model import Ability, Fractions, System

Guard = Literal["wounds", "no_overkill", "elbow_room", "lone_creature"]
Guards = Annotated[tuple[Guard, ...], "The corrections that changed a number."]
Killed = Annotated[int, "Creatures killed or downed."]
Lost = Annotated[int, "Hit points really lost."]
Soaked = Annotated[int, "Damage that temporary hit points took."]
BoonEffect = Literal[
    "to_hit", "dc", "damage", "ac", "saves", "advantage", "disadvantage", "evasion", "ward", "critical"
]
Hits = Annotated[int, "Attacks that hit, or creatures that failed their save."]
Resisted = Annotated[int, "Failed saves cancelled by legendary resistance."]
Total = Annotated[int | None, "After resistance. Null where there is no damage, or many were rolled."]
Die = Annotated[
    int | None, "The d20 that counted. Null where none or many were rolled. A mob's is its swing."
]


class DamagePart(Figures):
    type: Annotated[str | None, "The damage type."]
    rolled: Annotated[int, "On the dice."]
    dealt: Annotated[int, "After resistance, vulnerability and immunity."]

    @property
    def halved(self) -> bool:
        return self.dealt == self.rolled // 2 != self.rolled


Parts = Annotated[tuple[DamagePart, ...], "The roll by damage type, where the total does not tell all."]


class DamageRoll(Figures):
    damage_roll: Total
    damage_parts: Parts = ()
    threshold: Annotated[int, "The damage threshold, where it stopped the roll."] = 0
    evaded: Annotated[int, "Proportional: the roll before Evasion halved it."] = 0


class Imposed(Figures):
    condition: Annotated[str, "The condition that it imposes."]
    afflicted: Annotated[int, "Creatures given the condition."]


class Formula(Figures):
    """What the proportional formula came to."""

    rounding: Annotated[Literal["up", "carry"], "Proportional: it was rounded up, or carried as wounds."]
    carried: Annotated[int, "Proportional: hit points that joined the wounds."] = 0
    shared_by: Annotated[int, "Proportional: the creatures that an area spread them over."] = 0
    most_each: Annotated[int, "Proportional: all the damage rolled, where that limited each one's part."] = 0
    on_the_wounded: Annotated[bool, "Proportional: several were wounded, and it fell on the worst."] = False
    soaked: Soaked = 0
    guards: Guards = ()
    as_written: Annotated[int | None, "What the bare formula kills, where a correction changed it."] = None
    worth: Annotated[tuple[int, int], "Proportional: the exact kills, as [numerator, denominator]."]


class Proportional(Figures):
    """One d20 and one damage roll for the whole volley."""

    d20: Die
    share: Annotated[int | None, "Proportional: the share, in twentieths. Null where it is 1, with no roll."]
    d20s: Annotated[tuple[int, ...], "Both dice, with advantage or disadvantage."] = ()
    roll: DamageRoll
    hits: Hits
    half_on_save: Annotated[bool, "Proportional: the share for damage was raised to (1 + share) / 2."] = False
    effective_hp: Annotated[int, "Proportional: what Undead Fortitude or Relentless made of `hp`."] = 0
    killed: Killed
    formula: Formula
    imposed: Imposed | None = None


class Blow(Figures):
    d20: Annotated[int, "The attacker's die or, for a save, the target's."] = 0
    hit: Annotated[bool, "It hit, or the save failed."]
    damage: Annotated[int, "Its damage."]
    critical: Annotated[bool, "A critical hit."] = False
    parried: Annotated[bool, "It would have hit, but for a reaction."] = False
    save_d20: Annotated[int, "The save against `on_hit`."] = 0
    extra: Annotated[int, "The damage of `on_hit`."] = 0


class Swing(Figures):
    d20: Die
    swing: Annotated[str, "Mob: the swing table."]
    multiplier: Annotated[int, "Mob: what the swing die gave."]


class Gangs(Figures):
    """How a mob came to its hits."""

    stumbling: Annotated[int, "Mob: attacks lost to last round's 1."] = 0
    fractions: Annotated[Fractions, "Mob: the rule used for part of a gang."]
    whole: Annotated[int, "Mob: whole gangs, by that rule."]
    carried_in: Annotated[int | None, "Mob: 400ths of a gang from earlier rounds."] = None
    carried_out: Annotated[int | None, "Mob: 400ths of a gang kept for later."] = None
    swung: Swing | None = None
    d10: Annotated[int | None, "Mob: the roll for part of a gang."] = None
    d400: Annotated[int | None, "Mob: that roll, for under a tenth of a gang."] = None
    extra: Annotated[int | None, "Mob: the hit that this roll gave."] = None
    needed: Annotated[int, "Mob: AC − to hit."]
    chance: Annotated[int, "Mob: the chance to hit, in 400ths."]
    gangs: Annotated[tuple[int, int], "Mob: the gangs, as [numerator, 400]."]


class OneByOne(Figures):
    """Blows that land one by one: a mob's, or those with a die each."""

    d20: Die
    damage_roll: Total
    hits: Hits
    criticals: Annotated[int, "Mob and individual: critical hits."] = 0
    extra_damage: Annotated[int, "Mob and individual: the total rolled for `on_hit`."] = 0
    resisted: Resisted = 0
    followed_up: Annotated[
        int, "Individual: attacks whose roll was changed by the condition of an earlier one."
    ] = 0
    fortitude: Annotated[
        int, "Mob and individual: creatures that Undead Fortitude or Relentless kept standing."
    ] = 0
    damage_parts: Parts = ()
    rolls: Annotated[tuple[Blow, ...] | None, "Mob and individual: each blow, if at most 12."] = None
    killed: Killed
    imposed: Imposed | None = None
    mob: Gangs | None = None


class BoonAtWork(Figures):
    boon: Annotated[str, "The boon or bane."]
    effect: Annotated[BoonEffect, "What it changed. Advantage is the attacker's."]
    amount: Annotated[int, "What it added to that figure."] = 0


class Crowded(Figures):
    reached: Annotated[int, "Creatures that reached it."]
    of: Annotated[int, "Creatures that tried."]
    limit: Annotated[Literal["elbow_room", "frontage"], "What held the rest back."]
    taken: Annotated[int, "The places that others had taken, or that were kept for them."] = 0


class Circumstances(Figures):
    """How the volley came to be made."""

    part_of: Annotated[str | None, "The multiattack that it is part of."] = None
    legendary: Annotated[bool, "A legendary action."] = False
    cost: OnTop = None
    paid: Paid = Paid()
    crowded: Annotated[Crowded | None, "Where not all could reach the target in melee."] = None
    estimate: Annotated[int, "What the area could catch, where the unit was too small for it."] = 0
    splash: Annotated[bool, "The rest of an area, falling on an ally of its target."] = False


class AddOn(Figures):
    name: Annotated[str, "Sneak Attack, an action with `extra`, or a weakness."]
    dice: Annotated[str | None, "The damage that it added to each hit."] = None
    paid: Paid


class Aftermath(Figures):
    """How the target stands."""

    damage: Lost
    hp: Annotated[int, "Of one creature of the target."]
    wounds_before: Annotated[int, "The target's wounds beforehand."]
    standing: Standing
    wounds: Wounds
    spread: Spread = ()


class _Aimed(Entry):
    unit: Named
    action: Annotated[str, "The action."]
    target: Aimed
    system: Annotated[System, "The system that resolved it."]
    attacks: Annotated[int, "Attacks made: creatures acting × attacks each, less any spare."]


class Strike(_Aimed):
    """What attacks and saving-throw effects share."""

    struck: Annotated[int, "Creatures that these attacks can strike."]
    hits_per_attack: Annotated[int, "What each attack catches here."]
    melee: Annotated[bool, "Whether it was made in melee."]
    bonus: Annotated[int | None, "To hit, or the save bonus with any cover. Null if it always hits."]
    against: Annotated[int, "The AC with any cover, or the DC."]
    save: Annotated[Ability | None, "The ability of the saving throw."] = None
    cover: Annotated[int, "The bonus that cover gave."] = 0
    add_ons: Annotated[tuple[AddOn, ...], "What was added to its hits, and is in their damage."] = ()
    braced: Annotated[int, "The bonus to AC that a reaction gave."] = 0
    attacker_is: Annotated[tuple[str, ...], "The attacker's conditions behind its edge."] = ()
    target_is: Annotated[tuple[str, ...], "The target's conditions behind the edge."] = ()
    edge: Annotated[
        Literal["advantage", "disadvantage", "cancelled"] | None,
        "The attacker's. On a save, `advantage` means that the defender rolls worse.",
    ] = None
    why: Annotated[tuple[str, ...], "What gave that edge, or set this part of the unit apart."] = ()
    boons: Annotated[tuple[BoonAtWork, ...], "What boons and banes did. The other figures include it."] = ()
    soaked: Soaked = 0
    working: Proportional | OneByOne
    how: Circumstances
    spare: Annotated[int, "Attacks that were not needed, and could go on to another target."] = 0
    exposed: Annotated[int, "The target's `exposed`, where it was reached."] = 0
    guards: Guards = ()
    after: Aftermath
    unneeded: Annotated[int, "Those of `spare` that other parts of the unit had."] = 0

    @property
    def killed(self) -> int:
        return self.working.killed

    @property
    def imposed(self) -> Imposed | None:
        return self.working.imposed


class Attack(Strike):
    """Attacks by one unit on another."""

    kind = "attack"


class Save(Strike):
    """A saving-throw effect."""

    kind = "save"


class Rider(Figures):
    """What a proportional volley's hits did beyond their own damage."""

    hits: Hits
    affected: Annotated[int, "Hits, less those killed outright."]
    d20: Die
    roll: DamageRoll
    killed: Killed
    formula: Formula | None = None
    imposed: Imposed | None = None
    exposed_to: Annotated[int | None, "Survivors who had to save against the condition."] = None
    throw: Throw | None = None
    resisted: Resisted = 0
    saved: Annotated[bool | None, "Whether a lone creature made its save against the extra damage."] = None


class OnHit(_Aimed):
    """What follows on the hits of the proportional attack before it."""

    kind = "on_hit"
    working: Rider
    after: Aftermath

    @property
    def killed(self) -> int:
        return self.working.killed

    @property
    def imposed(self) -> Imposed | None:
        return self.working.imposed


Volley = Strike | OnHit
