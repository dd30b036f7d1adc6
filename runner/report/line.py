"""An entry of the log with the arithmetic that its working shows. All of it is exact."""

from fractions import Fraction
from typing import Any

from runner.engine.result import Entry
from runner.report.text import number, term
from runner.rules.mob import GANG
from runner.rules.proportional import WHOLE_SHARE


class Line:
    """The entry's keys are its attributes, and one that it lacks reads as None."""

    def __init__(self, entry: Entry) -> None:
        self.__dict__.update(entry)

    def __getattr__(self, key: str) -> Any:
        if key.startswith(("_", "jinja_")):
            raise AttributeError(key)
        return None

    @property
    def lone(self) -> bool:
        return bool(self.victim and self.victim.count == 1)

    @property
    def slain(self) -> str:
        return "destroyed" if self.victim and self.victim.structure else "killed"

    @property
    def roll_sum(self) -> str:
        """The top of a proportional share: `12 + 3 − 3`."""
        if self.kind == "attack":
            return f"{self.d20} {term(self.bonus)} {term(10 - self.against, zero='−')}"
        return f"{self.d20} {term(-self.bonus, zero='−')} {term(self.against - 10)}"

    @property
    def formula(self) -> str:
        """`(12 + 3 − 3) / 20 × 200 × 5 / 15 = 40`: in creatures, or in hit points where they are carried."""
        if self.kind == "on_hit":
            factors, each = [self.damage_roll, self.affected], 1
        else:
            each = self.hits_per_attack if self.struck == self.attacks * self.hits_per_attack else 1
            factors = [self.struck // each, self.damage_roll]
        carried = self.rounding == "carry"
        if carried and self.effective_hp:
            factors.append(self.hp)
        written = " × ".join([*self._share_written(), *map(number, factors)])
        if self.effective_hp or not carried:
            written += f" / {number(self.effective_hp or self.hp)}"
        return f"{written}{f' × {number(each)}' if each > 1 else ''} {_equals(self._result)}"

    @property
    def is_whole(self) -> bool:
        return self._result.denominator == 1

    def reach(self, in_full: bool = False) -> str:
        """How a share comes to its hits: `12 / 20 × 41 = 24.6, so 25`."""
        if self.share is None:
            return number(self.hits)
        share = f"({self.roll_sum})" if in_full and self.share > 0 else max(self.share, 0)
        exact = Fraction(max(self.share, 0) * self.struck, WHOLE_SHARE)
        rounded = "" if exact == self.hits else f", so {'all ' * (exact >= self.hits + 1)}{number(self.hits)}"
        return f"{share} / 20 × {number(self.struck)} {_equals(exact)}{rounded}"

    @property
    def gang_sum(self) -> str:
        """`12 / 5 = 2.4`, or `200 × 11 / 20 = 110` where a gang is not a whole number of attackers."""
        attackers, chance = number(self.gangs[0] // self.chance), Fraction(self.chance, GANG)
        times = f" × {chance.numerator}" if chance.numerator > 1 else ""
        return f"{attackers}{times} / {chance.denominator} {_equals(Fraction(*self.gangs))}"

    def each(self, key: str) -> list[int]:
        """One figure from each listed blow that has it."""
        return [blow[key] for blow in self.rolls or () if blow.get(key)]

    @property
    def damage_of_blows(self) -> list[int]:
        """Of each listed blow that hit or did harm. Empty where none did any."""
        landed = [blow["damage"] for blow in self.rolls or () if blow["hit"] or blow["damage"]]
        return landed if any(landed) else []

    @staticmethod
    def decimal(top: int, bottom: int) -> str:
        return _equals(Fraction(top, bottom)).removeprefix("= ").replace("≈", "about")

    @property
    def _result(self) -> Fraction:
        return Fraction(*self.worth) * (int(self.hp) if self.rounding == "carry" else 1)

    def _share_written(self) -> list[str]:
        if self.share is None:
            return []
        share = f"({self.roll_sum}) / 20"
        if not self.half_on_save:
            return [share]
        return [f"(1 + {share}) / 2" if self.share >= 0 else "1 / 2"]


def _equals(value: Fraction) -> str:
    """`= 22.4` or `≈ 36.7`, with enough places to show which way it rounds."""
    places = 2 if (value * 100).denominator == 1 else 1
    while (near := round(value, places)) != value and (2 * near).denominator == 1:
        places += 1
    whole, part = divmod(int(near * 10**places), 10**places)
    shown = f"{number(whole)}.{part:0{places}}".rstrip("0").removesuffix(".")
    return f"{'=' if near == value else '≈'} {shown}"
