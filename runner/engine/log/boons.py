"""The entries for boons, banes and concentration."""

from typing import Annotated, Literal

from runner.engine.log.entries import Aimed, Entry, Healed, Named, OnTop, Paid, Spread, Throw, Wounds
from runner.engine.log.events import Creatures, Hurt, TempHp


class Give(Entry):
    """A unit gives a boon to itself or an ally."""

    kind = "boon"
    unit: Named
    action: Annotated[str, "The action."]
    cost: OnTop = None
    paid: Paid = Paid()
    target: Aimed
    creatures: Creatures
    temp_hp: TempHp = 0
    same_use: Annotated[bool, "One use, paid for once, made this entry and the one before."] = False


class Ongoing(Hurt):
    """The `ongoing` damage of a bane, or the `thorns` of a boon."""

    kind = "ongoing"
    boon: Annotated[str, "The boon or bane."]
    times: Annotated[int, "How often each of them took the roll."] = 1


class Concentration(Entry):
    """A caster saves to keep up its spell, or loses it by being put out of action."""

    kind = "concentration"
    unit: Named
    throw: Throw | None = None
    kept: Annotated[bool, "Whether the spell goes on."]


class Worsen(Entry):
    """A save that fails badly, or a second time, gives a worse condition."""

    kind = "worsen"
    unit: Named
    condition: Annotated[str, "The worse condition."]
    creatures: Creatures
    cause: Annotated[Literal["failed_by_5", "failed_again"], "The key that imposed it."]


class Drain(Entry):
    """Damage lowers a unit's hit point maximum."""

    kind = "drain"
    unit: Named
    drained: Annotated[int, "Hit points that it can no longer regain."]
    died: Annotated[bool, "It had no maximum left."] = False


class Feed(Entry):
    """A unit regains hit points from damage: that which it `feeds` on, or that which it `absorbs`."""

    kind = "feed"
    unit: Named
    healed: Healed
    absorbed: Annotated[bool, "The damage was aimed at it."] = False
    wounds: Wounds
    spread: Spread = ()
