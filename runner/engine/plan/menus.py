"""Every menu and option of every unit, by number. A unit's action is the menu of its own number."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from runner.dice.arrays import bools, ints
from runner.dice.keyed import label
from runner.engine.batch.fields import Column, Figure
from runner.engine.batch.sets import Sets
from runner.engine.plan.extras import Occasion
from runner.engine.plan.padding import padded
from runner.engine.plan.repertoire import Menu, Option, Repertoire
from runner.engine.plan.strikes import StrikeTable
from runner.scenario.model import Cost


class MenuTable:
    def __init__(self, repertoires: list[Repertoire]) -> None:
        self.all: list[tuple[Repertoire, Menu]] = []
        self.cost: list[Cost] = []
        self.purpose: list[str | int] = []  # sets its dice apart from those of the unit's other menus
        self.first: dict[Cost, Figure[np.int64]] = {}  # the unit's first menu for that cost
        self.count: dict[Cost, Figure[np.int64]] = {}  # how many it has
        for cost in Cost:
            own = [repertoire.menus(cost) for repertoire in repertoires]
            counts = np.array(list(map(len, own)), np.int64)
            self.count[cost], self.first[cost] = (
                Figure(counts),
                Figure(len(self.all) + counts.cumsum() - counts),
            )
            for repertoire, menus in zip(repertoires, own, strict=True):
                for nth, menu in enumerate(menus, 1):
                    self.all.append((repertoire, menu))
                    self.cost.append(cost)
                    self.purpose.append({Cost.ACTION: 0, Cost.LEGENDARY: nth}.get(cost, cost.name))
        self.has_choice = Column(bools(len(menu.options) > 1 for _, menu in self.all))
        # Those who act more than once a round are numbered from 1, to keep their places in melee.
        again = sum(count.values for count in self.count.values()) > np.int64(1)
        self.acts_again = Figure(ints(np.cumsum(again) * again))


class _Step(NamedTuple):
    """So many attacks with one strike, by each creature that takes the option."""

    strike: int
    extras: int  # a bit for each `Occasion` that may add to it
    attacks: int
    label: np.uint64
    pays: list[int]  # the places of its action, unless an earlier step has paid
    needs: list[int]  # likewise, where this is not the first use of a limited action in the option
    nth_use: int


class _Term(NamedTuple):
    """One term of an option's score."""

    option: int
    strike: int
    attacks: int
    place: int
    multiattack: list[int]  # its place, which must not be spent
    continues: bool  # it adds to the term above
    priority: int


class OptionTable:
    """`step_` arrays are by step and option. `term_` arrays are by term and menu."""

    def __init__(self, menus: MenuTable, strikes: StrikeTable) -> None:
        self.all: list[Option] = []
        steps: list[list[_Step]] = []
        terms: list[list[_Term]] = []
        multiattacks, size = [], strikes.set_size
        for (repertoire, menu), purpose in zip(menus.all, menus.purpose, strict=True):
            terms.append([])
            for option in menu.options:
                terms[-1] += _terms(repertoire, option, len(self.all), strikes)
                steps.append(list(_steps(repertoire, option, purpose, strikes)))
                multiattacks.append(_multiattack(repertoire, option))
                self.all.append(option)

        made = [[step.strike for step in row] for row in steps]
        self.menu = ints(number for number, (_, menu) in enumerate(menus.all) for _ in menu.options)
        self.multiattack = Sets.of(multiattacks, size)
        self.strikes = Sets.of((strikes.place[row].tolist() for row in made), size)
        self.melee = bools(strikes.melee[row].any() for row in made)
        self.spreads = Column(bools(strikes.spreads.values[row].any() for row in made))
        self.repeats_limited = Column(bools(any(step.needs for step in row) for row in steps))

        self.step_count = ints(map(len, steps))
        self.step_strike = padded(steps, lambda step: step.strike, np.int64)
        self.step_extras = padded(steps, lambda step: step.extras, np.int64)
        self.step_attacks = padded(steps, lambda step: step.attacks, np.int64)
        self.step_label = padded(steps, lambda step: step.label, np.uint64)
        self.step_nth_use = padded(steps, lambda step: step.nth_use, np.int64)
        self.step_pays = Sets.table([[step.pays for step in row] for row in steps], size)
        self.step_needs = Sets.table([[step.needs for step in row] for row in steps], size)

        self.term_count = ints(map(len, terms))
        self.term_option = padded(terms, lambda term: term.option, np.int64)
        self.term_strike = padded(terms, lambda term: term.strike, np.int64)
        self.term_attacks = padded(terms, lambda term: term.attacks, np.int64)
        self.term_continues = padded(terms, lambda term: term.continues, np.bool)
        self.term_priority = Column(padded(terms, lambda term: term.priority, np.int64))
        self.term_set = Sets.table([[[term.place] for term in row] for row in terms], size)
        self.term_multiattack = Sets.table([[term.multiattack for term in row] for row in terms], size)
        self.on_menu = self.term_set.union()  # by menu: the strikes of all its options
        # By menu: it has a shot, and something else to weigh that against.
        self.weighs_shots = Column(
            bools(len(row) > 1 and any(strikes.shot.values[term.strike] for term in row) for row in terms)
        )
        # By menu: it has a multiattack of strikes that are not on it by themselves.
        self.borrows = Column(
            bools(
                any(s.action.cost != o.action.cost for o in menu.options for s in o.strikes) and cost.on_top
                for (_, menu), cost in zip(menus.all, menus.cost, strict=True)
            )
        )


def _multiattack(repertoire: Repertoire, option: Option) -> list[int]:
    return repertoire.places[option.action.name] if option.action.multiattack else []


def _terms(repertoire: Repertoire, option: Option, number: int, strikes: StrikeTable) -> Iterator[_Term]:
    for nth, (strike, times) in enumerate(Counter(option.strikes).items()):
        yield _Term(
            option=number,
            strike=strikes.numbers[strike.supported if strike.melee and not nth else strike],
            attacks=times * strike.action.attacks,
            place=repertoire.place[strike],
            multiattack=_multiattack(repertoire, option),
            continues=nth > 0,
            priority=repertoire.priority(option),
        )


def _steps(
    repertoire: Repertoire, option: Option, purpose: str | int, strikes: StrikeTable
) -> Iterator[_Step]:
    made: Counter[str] = Counter()
    added: set[tuple[Occasion, int]] = set()
    spent = Counter(
        dict([option.action.spends] if option.action.multiattack and option.action.spends else [])
    )
    for strike in option.strikes:
        action, number = strike.action, strikes.numbers[strike]
        made[action.name] += 1
        nth, pays = made[action.name], repertoire.places[action.name] if repertoire.draws_on(action) else []
        if (action.recharge or action.recharge_with) and nth > 1:
            continue
        if action.spends:
            spent[action.spends.pool] += action.spends.amount
        nth_use = -(-spent[action.spends.pool] // action.spends.amount) if action.spends else nth
        needs = pays if nth_use > 1 else []
        step = _Step(number, 0, action.attacks, label(action.name, nth, purpose), pays, needs, nth_use)
        extras = {each.once for each in strike.extras if each.occasion != Occasion.BRACE} - added
        if extras and option.action.cost != Cost.BONUS_ACTION:
            # Each adds to one attack a turn.
            added |= extras
            yield step._replace(extras=sum(1 << occasion for occasion, _ in extras), attacks=1)
            rest = label(action.name, nth, purpose, "rest")
            step = step._replace(attacks=action.attacks - 1, label=rest, pays=[])
        if step.attacks:
            yield step
