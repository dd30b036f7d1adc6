"""Every option of every unit, by number, and the *menus* that a unit chooses them from.

A unit's own turn is the menu of its own number. Each legendary action is one more menu.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from runner.dice.arrays import Ints, column
from runner.dice.keyed import label
from runner.engine.tables.repertoire import Option, Repertoire, is_limited
from runner.engine.tables.strikes import StrikeTable
from runner.scenario.model import Action

FREE = -1  # in place of the number of a limited action


def padded(rows: Sequence[Sequence[Any]], field: str, blank: int = 0, dtype: Any = np.int64) -> Ints:
    """One field of lists of unequal length, as an array by place in the list and list."""
    table = np.full((max([1, *map(len, rows)]), len(rows)), blank, dtype)
    for number, row in enumerate(rows):
        table[: len(row), number] = [getattr(item, field) for item in row]
    return table


def limit_number(repertoire: Repertoire, action: Action) -> int:
    return repertoire.limited.index(action) if is_limited(action) else FREE


class _Step(NamedTuple):
    strike: int
    supported: int  # the strike to use instead when an ally is near the target
    attacks: int
    label: np.uint64
    spends: int
    needs: int  # how many uses must be left at the start of the turn
    limit: int


class _Line(NamedTuple):
    """One term of an option's score."""

    option: int
    strike: int
    attacks: int
    bit: int
    gate: int  # the bit that must be ready, for a limited multiattack
    continues: bool  # it adds to the line above
    priority: int


class OptionTable:
    def __init__(self, repertoires: list[Repertoire], strikes: StrikeTable) -> None:
        menus = [(repertoire, repertoire.own_turn(), 0) for repertoire in repertoires]
        self.first_legendary_menu = np.zeros(len(repertoires), np.int64)
        for unit, repertoire in enumerate(repertoires):
            self.first_legendary_menu[unit] = len(menus)
            for nth, name in enumerate(repertoire.unit.legendary_actions, 1):
                menus.append((repertoire, repertoire.named(name), nth))

        self.all: list[Option] = []
        steps: list[list[_Step]] = []
        lines: list[list[_Line]] = []
        spends = []
        for repertoire, options, legendary in menus:
            lines.append([])
            for option in options:
                lines[-1] += _lines(repertoire, option, len(self.all), strikes)
                steps.append(list(_steps(repertoire, option, legendary, strikes)))
                spends.append(limit_number(repertoire, option.action) if option.action.multiattack else FREE)
                self.all.append(option)

        self.spends = column(spends)
        self.any_limited_multiattack = (self.spends != FREE).any()
        self.menu = column(number for number, (_, options, _) in enumerate(menus) for _ in options)
        self.step_count = column(map(len, steps))
        self.legendary = column((legendary > 0 for _, options, legendary in menus for _ in options), bool)
        self.melee = column((any(strike.melee for strike in option.strikes) for option in self.all), bool)
        self.step_strike, self.step_supported = padded(steps, "strike"), padded(steps, "supported")
        made = [[step.strike for step in row] for row in steps]
        self.bits = column((np.bitwise_or.reduce(strikes.bit[row]) for row in made), strikes.bits_type)
        self.spreads = column((strikes.spreads[row].any() for row in made), bool)
        self.step_attacks, self.step_label = padded(steps, "attacks"), padded(steps, "label", 0, np.uint64)
        self.step_spends, self.step_needs = padded(steps, "spends", FREE), padded(steps, "needs")
        self.step_limit = padded(steps, "limit", FREE)

        self.menu_label = column((label("menu", legendary) for _, _, legendary in menus), np.uint64)
        self.has_choice = column((len(options) > 1 for _, options, _ in menus), bool)
        self.line_count = column(map(len, lines))
        self.line_option, self.line_strike = padded(lines, "option"), padded(lines, "strike")
        self.line_attacks, self.line_priority = padded(lines, "attacks"), padded(lines, "priority")
        self.line_continues = padded(lines, "continues", 0, bool)
        self.line_bit = padded(lines, "bit", 0, strikes.bits_type)
        self.line_gate = padded(lines, "gate", 0, strikes.bits_type)
        self.any_choice, self.any_tactics = self.has_choice.any(), self.line_priority.any()
        self.any_repeats_limited = ((self.step_limit != FREE) & (self.step_needs > 1)).any()
        self.menu_bits = np.bitwise_or.reduce(self.line_bit, axis=0)


def _lines(repertoire: Repertoire, option: Option, number: int, strikes: StrikeTable) -> Iterator[_Line]:
    action = option.action
    gate = repertoire.action_bits[action.name] if action.multiattack and is_limited(action) else 0
    for place, (strike, times) in enumerate(Counter(option.strikes).items()):
        scored = strikes.numbers[strike.supported if strike.melee and not place else strike]
        attacks, bit = times * strike.action.attacks, repertoire.strike_bit[strike]
        yield _Line(number, scored, attacks, bit, gate, place > 0, repertoire.priority(option))


def _steps(repertoire: Repertoire, option: Option, legendary: int, strikes: StrikeTable) -> Iterator[_Step]:
    made: Counter[str] = Counter()
    supportable = next((strike for strike in option.strikes if strike.supported is not strike), None)
    for strike in option.strikes:
        action, number = strike.action, strikes.numbers[strike]
        made[action.name] += 1
        nth, limit = made[action.name], limit_number(repertoire, action)
        if action.recharge and nth > 1:
            continue
        step = _Step(number, number, action.attacks, label(action.name, nth, legendary), limit, nth, limit)
        if strike is supportable and nth == 1:
            # Martial Advantage adds to one attack a turn.
            yield step._replace(supported=strikes.numbers[strike.supported], attacks=1)
            rest = label(action.name, nth, legendary, "rest")
            step = step._replace(attacks=action.attacks - 1, label=rest, spends=FREE)
        if step.attacks:
            yield step
