"""A volley in the log, with the arithmetic that its working shows. All of it is exact."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from runner.engine.log.volleys import (
    Blow,
    Formula,
    Gangs,
    Guard,
    OneByOne,
    OnHit,
    Proportional,
    Strike,
    Volley,
)
from runner.report.decimals import decimal, equals
from runner.report.line import Line
from runner.report.text import number, term
from runner.rules.mob import GANG
from runner.rules.proportional import WHOLE_SHARE
from runner.scenario.model import Action


@dataclass(eq=False, kw_only=True, slots=True)
class VolleyLine(Line):
    entry: Volley
    action: Action | None = None
    # `battle volley` may not have been told the target's numbers or hit points.
    knows_numbers: bool = True
    knows_hp: bool = True

    @property
    def damage(self) -> int:
        return self.entry.after.damage

    @property
    def standing(self) -> int | None:
        return self.entry.after.standing if self.knows_numbers else None

    @property
    def condition(self) -> str:
        return self.entry.imposed.condition if self.entry.imposed else ""

    @property
    def afflicted(self) -> int:
        return self.entry.imposed.afflicted if self.entry.imposed else 0

    @property
    def guards(self) -> tuple[Guard, ...]:
        if isinstance(self.entry, Strike):
            return self.entry.guards
        return self.entry.working.formula.guards if self.entry.working.formula else ()

    @property
    def thrown(self) -> bool:
        return bool(
            self.action and self.action.reach and isinstance(self.entry, Strike) and not self.entry.melee
        )

    @property
    def spare(self) -> int:
        return self.entry.spare + self.entry.unneeded if isinstance(self.entry, Strike) else 0

    @property
    def sums(self) -> "ProportionalSums | BlowSums":
        if isinstance(self.entry, Strike) and isinstance(self.entry.working, OneByOne):
            return BlowSums(
                self.entry, self.entry.working, self.entry.working.rolls if self.knows_hp else None
            )
        return ProportionalSums(self.entry)


class ProportionalSums:
    def __init__(self, entry: Volley) -> None:
        assert not isinstance(entry.working, OneByOne)
        self._entry, self._working = entry, entry.working

    @property
    def wasted(self) -> int:
        """Carried hit points that neither killed nor wounded, as everyone struck was dead."""
        formula, after = self._formula, self._entry.after
        if not (formula.carried and after.standing) or formula.shared_by or "no_overkill" in formula.guards:
            return 0
        return formula.carried - after.damage

    @property
    def roll_sum(self) -> str:
        """The top of a share: `12 + 3 − 3`."""
        entry, d20 = self._entry, self._working.d20
        assert isinstance(entry, Strike) and entry.bonus is not None
        if entry.save:
            return f"{d20} {term(-entry.bonus, zero='−')} {term(entry.against - 10)}"
        return f"{d20} {term(entry.bonus)} {term(10 - entry.against, zero='−')}"

    @property
    def formula(self) -> str:
        """`(12 + 3 − 3) / 20 × 200 × 5 / 15 = 40`: in creatures, or in hit points where they are carried."""
        entry, roll, hp = self._entry, self._working.roll.damage_roll or 0, self._entry.after.hp
        if isinstance(entry, OnHit):
            factors, each = [roll, entry.working.affected], 1
        else:
            each = entry.hits_per_attack if entry.struck == entry.attacks * entry.hits_per_attack else 1
            factors = [entry.struck // each, roll]
        carried = self._formula.rounding == "carry"
        effective_hp = self._working.effective_hp if isinstance(self._working, Proportional) else 0
        if carried and effective_hp:
            factors.append(hp)
        written = " × ".join([*self._share_written(), *map(number, factors)])
        per_creature = f" / {number(effective_hp or hp)}" if effective_hp or not carried else ""
        written += per_creature + (f" × {number(each)}" if each > 1 else "")
        if soaked := self._formula.soaked:
            scaled = f" × {number(hp)}" if carried and effective_hp else ""
            written += f" − {number(soaked)}{scaled}{per_creature}"
        return f"{written} {equals(self._result)}"

    @property
    def is_whole(self) -> bool:
        return self._result.denominator == 1

    @property
    def kills_are(self) -> Literal["exact", "more", "fewer"]:
        """Against the formula's result."""
        killed, worth = self._working.killed, Fraction(*self._formula.worth)
        return "exact" if killed == worth else "more" if killed > worth else "fewer"

    def reach(self, in_full: bool = False) -> str:
        """How a share comes to its hits: `12 / 20 × 41 = 24.6, so 25`."""
        entry, working = self._entry, self._working
        assert isinstance(entry, Strike) and isinstance(working, Proportional)
        if working.share is None:
            return number(working.hits)
        share = f"({self.roll_sum})" if in_full and working.share > 0 else max(working.share, 0)
        exact, hits = Fraction(max(working.share, 0) * entry.struck, WHOLE_SHARE), working.hits
        rounded = "" if exact == hits else f", so {'all ' * (exact >= hits + 1)}{number(hits)}"
        return f"{share} / 20 × {number(entry.struck)} {equals(exact)}{rounded}"

    @property
    def _formula(self) -> Formula:
        assert self._working.formula
        return self._working.formula

    @property
    def _result(self) -> Fraction:
        return Fraction(*self._formula.worth) * (
            self._entry.after.hp if self._formula.rounding == "carry" else 1
        )

    def _share_written(self) -> list[str]:
        working = self._working
        if not isinstance(working, Proportional) or working.share is None:
            return []
        share = f"({self.roll_sum}) / 20"
        if not working.half_on_save:
            return [share]
        return [f"(1 + {share}) / 2" if working.share >= 0 else "1 / 2"]


class BlowSums:
    def __init__(self, entry: Strike, working: OneByOne, rolls: tuple[Blow, ...] | None) -> None:
        self._entry, self._working, self.rolls = entry, working, rolls or ()

    def each(self, figure: str) -> list[int]:
        """That figure of each listed blow that has it."""
        return [value for blow in self.rolls if (value := getattr(blow, figure))]

    @property
    def total(self) -> int:
        """Of a single d20, with its bonus."""
        return self.rolls[0].d20 + (self._entry.bonus or 0)

    @property
    def damage(self) -> list[int]:
        """Of each listed blow that hit or did harm. Empty where none did any."""
        landed = [blow.damage for blow in self.rolls if blow.hit or blow.damage]
        return landed if any(landed) else []

    @property
    def mob(self) -> "GangSums | None":
        return GangSums(mob, self._working.hits) if (mob := self._working.mob) and mob.chance else None


class GangSums:
    def __init__(self, mob: Gangs, hits: int) -> None:
        gangs, chance = Fraction(*mob.gangs), Fraction(mob.chance, GANG)
        self.attackers, self.size = int(gangs / chance), decimal(1 / chance)
        self.is_one, self.is_whole = gangs == 1, gangs == mob.whole
        self.carried_in, self.carried_out = (
            decimal(Fraction(part or 0, GANG)) for part in (mob.carried_in, mob.carried_out)
        )
        self.fewer_sufficed = hits < mob.whole * ((mob.swung and mob.swung.multiplier) or 1)
        # `12 / 5 = 2.4`, or `200 × 11 / 20 = 110` where a gang is not a whole number of attackers.
        times = f" × {chance.numerator}" if chance.numerator > 1 else ""
        self.sum = f"{number(self.attackers)}{times} / {chance.denominator} {equals(gangs)}"
