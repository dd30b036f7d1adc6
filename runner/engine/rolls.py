"""Where a battle's dice come from."""

from typing import Literal

from runner.dice import keyed
from runner.dice.arrays import Ints, Keys
from runner.dice.distribution import DiceTable
from runner.rules import d20

# What a roll is for, so that real dice from the table can stand in for it.
Purpose = Literal["volley", "defence", "damage", "extra", "fraction"]


class Rolls:
    def __init__(self, dice: DiceTable) -> None:
        self._dice = dice

    def pair(self, luck: Keys, purpose: Purpose) -> Ints:
        """How two d20s fell."""
        return keyed.die(luck, d20.PAIRS)

    def d20(self, luck: Keys, edge: Ints, purpose: Purpose) -> Ints:
        return d20.counted(self.pair(luck, purpose), edge)

    def total(self, dice: Ints, luck: Keys, purpose: Purpose) -> Ints:
        return self._dice.roll(dice, luck)
