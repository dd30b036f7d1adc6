"""Conditions, boons and banes, with the ways that they end."""

from dataclasses import replace
from typing import NamedTuple

from runner.dice.arrays import bools, ints, keys
from runner.dice.keyed import label
from runner.engine.batch.fields import Column
from runner.engine.plan.defences import defence_number
from runner.rules.conditions import CONDITIONS, Effect
from runner.scenario.model import Ability, Action, Boon, OnHit
from runner.scenario.model.action import Worse

NO_AFFLICTION = NOBODY = -1


class Affliction(NamedTuple):
    """A condition or a boon, and how it ends."""

    condition: str | Boon
    rounds: int | None = None
    save: Ability | None = None
    dc: int = 0
    magical: bool = False
    ends_on_damage: bool = False
    caster: int = NOBODY  # the unit that concentrates on it
    by_event: bool = False  # so a later event may replace it
    holder: int = NOBODY  # the unit whose fall ends it
    failed_by_5: "Affliction | None" = None
    failed_again: "Affliction | None" = None


def bane_of(source: Action | OnHit) -> Boon | None:
    """With the condition that comes and goes with it."""
    return source.bane and replace(source.bane, condition=source.condition)


def imposed_by(action: Action, source: Action | OnHit, unit: int) -> Affliction | None:
    """`source` is the action, or its `on_hit`."""
    if not (condition := bane_of(source) or source.condition or action.boon):
        return None
    save, dc = (source.save, source.dc or 0) if source.save_ends else (None, 0)
    caster = unit if action.concentration else NOBODY
    holder = unit if action.holds or action.ends_with_user or source.ends_with_user else NOBODY
    first = Affliction(
        condition, source.rounds, save, dc, action.magical, source.ends_on_damage, caster, holder=holder
    )

    def worse(way: Worse | None, rounds: int | None) -> Affliction | None:
        if not way:
            return None
        return first._replace(
            condition=way.condition,
            rounds=way.rounds or rounds,
            save=source.save if way.save_ends else None,
            dc=(source.dc or 0) * way.save_ends,
            ends_on_damage=way.ends_on_damage,
        )

    return first._replace(
        failed_by_5=worse(source.failed_by_5, source.rounds), failed_again=worse(source.failed_again, None)
    )


def _effects(boon: Boon) -> Effect:
    effects = Effect.SLOWED | Effect.NO_REACTIONS if boon.slowed else Effect.NONE
    effects |= Effect.NO_REACTIONS if boon.no_reactions else Effect.NONE
    return effects | (Effect.NO_HEALING if boon.no_healing else Effect.NONE)


class AfflictionTable:
    """Conditions are numbered among those that the scenario can impose. Boons are numbered after them."""

    def __init__(self, by_strike: list[Affliction | None], others: list[Affliction]) -> None:
        worse = [then for each in by_strike if each for then in (each.failed_by_5, each.failed_again)]
        self.all = list(dict.fromkeys(filter(None, [*by_strike, *others, *worse])))
        self.numbers = {affliction: number for number, affliction in enumerate(self.all)}
        named = sorted({each.condition for each in self.all if isinstance(each.condition, str)})
        self.boons = list(dict.fromkeys(a.condition for a in self.all if isinstance(a.condition, Boon)))
        self.first_boon = len(named)
        self.conditions = named + [boon.as_condition for boon in self.boons]
        self.plain = [*named, *(boon.condition or "" for boon in self.boons)]  # the game's own condition
        self.effects = [CONDITIONS.get(name, Effect.NONE) for name in self.plain]
        for number, boon in enumerate(self.boons, self.first_boon):
            self.effects[number] |= _effects(boon)
        slots = {condition: number for number, condition in enumerate([*named, *self.boons])}
        self.of_strike = ints(self.numbers[each] if each else NO_AFFLICTION for each in by_strike)
        self.condition = ints(slots[each.condition] for each in self.all)
        self.hinders = bools(self.plain[number] for number in self.condition)
        self.rounds = ints(each.rounds or 0 for each in self.all)  # 0 sets no time
        self.dc = ints(each.dc for each in self.all)  # 0 allows no save
        self.defence = ints(defence_number(each.save or "con") for each in self.all)
        self.magical = bools(each.magical for each in self.all)
        self.caster = ints(each.caster for each in self.all)
        self.ends_on_damage = Column(bools(each.ends_on_damage for each in self.all))
        self.holder = ints(each.holder for each in self.all)
        self.holders = sorted({each.holder for each in self.all} - {NOBODY})
        # Each is an affliction counted from 1, or 0.
        self.failed_by_5 = Column(ints(self._counted(each.failed_by_5) for each in self.all))
        self.failed_again = Column(ints(self._counted(each.failed_again) for each in self.all))
        boons = (each.condition if isinstance(each.condition, Boon) else Boon() for each in self.all)
        once = bools(boon.once or boon.until_it_strikes or boon.ongoing for boon in boons)
        self.may_end_early = Column(
            (self.caster != NOBODY)
            | (self.holder != NOBODY)
            | self.ends_on_damage.values
            | once
            | bools(each.by_event for each in self.all)
        )
        # Being knocked prone ends by standing up, unless the action says that it lasts longer.
        prone = bools(each.condition == "prone" for each in self.all)
        self.knocks_down = Column(prone & (self.rounds <= 1) & (self.dc == 0) & ~self.may_end_early.values)
        names = (self.conditions[number] for number in self.condition)
        self._causing: dict[Effect, list[int]] = {}
        self.label = keys(label("recover", name, each.dc) for name, each in zip(names, self.all, strict=True))

    def _counted(self, affliction: Affliction | None) -> int:
        return self.numbers[affliction] + 1 if affliction else 0

    def causing(self, effect: Effect) -> list[int]:
        """The conditions that have any of these effects."""
        if effect not in self._causing:
            self._causing[effect] = [
                number for number, effects in enumerate(self.effects) if effect & effects
            ]
        return self._causing[effect]
