"""What each unit dealt and took, summed from the log."""

from collections import Counter
from dataclasses import dataclass, field

from runner.engine.log import entries
from runner.engine.log.volleys import OnHit
from runner.engine.plan.repertoire import pools_of
from runner.report.line import Line
from runner.report.tally import Tally, UnitTally
from runner.scenario.model import UnitRef

_MOST_CHAMPIONS = 12  # past this, only those with death saves are told of one by one


@dataclass
class Account:
    tally: UnitTally
    felled: int = 0  # creatures killed or struck down
    taken: int = 0
    dealt_to: Counter[str] = field(default_factory=Counter)  # hit points, by victim
    dealt_with: Counter[str] = field(default_factory=Counter)  # and by action
    taken_from: Counter[str] = field(default_factory=Counter)
    healed: int = 0
    slew: list[str] = field(default_factory=list)  # lone creatures and structures
    revived: list[str] = field(default_factory=list)
    imposed: list[str] = field(default_factory=list)  # conditions
    down_in: list[int] = field(default_factory=list)  # rounds

    @property
    def dealt(self) -> int:
        return self.dealt_to.total()

    @property
    def spent(self) -> list[tuple[str, int, int]]:
        """The slots, pools and `uses` that it drew on: how many it spent of each, and how many it had."""
        left = self.tally.end.uses_left
        had = {
            pool.name: pool.size
            for pool in pools_of(self.tally.unit)
            if not (pool.recharge or pool.ammunition)
        }
        return [(name, uses - left[name], uses) for name, uses in had.items() if left.get(name, uses) < uses]


def ledger(outcome: Tally, log: list[Line]) -> list[Account]:
    """For those who came to the field, the winners first."""
    accounts: dict[UnitRef, Account] = {
        each.unit.ref: Account(each) for side in outcome.sides for each in side.units
    }
    for line in log:
        if not line.victim:
            continue
        victim = accounts[line.victim.ref]
        victim.taken += line.damage
        if isinstance(line.entry, entries.Leave) and line.entry.fate == "down":
            victim.down_in.append(line.round)
        if line.actor:
            _credit(accounts[line.actor.ref], line)
            victim.taken_from += Counter({line.unit: line.damage})
    return [account for account in accounts.values() if account.tally.appeared]


def _credit(account: Account, line: Line) -> None:
    blow = line.follows if isinstance(line.entry, OnHit) and line.follows else line
    again = line.lone and line.target in account.slew
    account.felled += 0 if line.structure or again else line.killed
    if line.damage:
        account.dealt_to[line.target] += line.damage
        account.dealt_with[getattr(blow.entry, "action", "")] += line.damage
    if line.killed and line.lone and line.target not in account.slew:
        account.slew.append(line.target)
    if line.afflicted and line.condition not in account.imposed:
        account.imposed.append(line.condition)
    if isinstance(line.entry, entries.Heal):
        account.healed += line.entry.healed
    if line.rose and line.target not in account.revived:
        account.revived.append(line.target)


def champions(accounts: list[Account]) -> list[Account]:
    """The lone creatures, with the heroes first."""
    lone = [each for each in accounts if each.tally.unit.count == 1 and not each.tally.unit.structure]
    heroes = [each for each in lone if each.tally.unit.death_saves]
    others = [each for each in lone if not each.tally.unit.death_saves]
    return heroes + others * (len(lone) <= _MOST_CHAMPIONS)
