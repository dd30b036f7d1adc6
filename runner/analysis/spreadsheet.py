"""Every battle as a line of CSV: seed, winner, rounds, then how many of each unit still stand."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from runner.dice.arrays import Ints
from runner.engine.result import Outcomes
from runner.problems import Problem, UserError
from runner.scenario.model import Scenario

_FIRST_COLUMNS = ("seed", "winner", "rounds")


def header(scenario: Scenario) -> str:
    taken = Counter([*_FIRST_COLUMNS, *(unit.name.casefold() for unit in scenario.units)])
    names = [u.name if taken[u.name.casefold()] == 1 else f"{u.side}/{u.name}" for u in scenario.units]
    return ",".join([*_FIRST_COLUMNS, *map(_cell, names)]) + "\n"


def rows(scenario: Scenario, seeds: Ints, outcomes: Outcomes) -> str:
    cells = [*map(_cell, scenario.teams), ""]  # DRAW is −1
    winners = [cells[winner] for winner in outcomes.winner.tolist()]
    line = "%d,%s,%d" + ",%d" * len(outcomes.standing) + "\n"
    battles = zip(seeds.tolist(), winners, outcomes.rounds.tolist(), *outcomes.standing.tolist(), strict=True)
    return "".join([line % battle for battle in battles])


def refuse_foreign(scenario: Scenario, path: Path) -> None:
    if not path.is_file():
        return
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        if _is_ours(scenario, lines):
            return
    cause = "This file is not a list of this scenario's battles, or has been edited since it was written."
    fix = "Nothing was written. Choose another name, or replace it with --force."
    raise UserError(Problem(cause, fix, str(path)))


def _is_ours(scenario: Scenario, lines: Iterator[str]) -> bool:
    """A CSV has no place for a seal. Ours has this scenario's columns, seeds in order, and nothing else."""
    winners = "|".join(re.escape(_cell(team)) for team in scenario.teams)
    row = re.compile(f"([0-9]{{1,20}}),(?:{winners}|),[0-9]+(?:,[0-9]+){{{len(scenario.units)}}}\n")
    if next(lines, header(scenario)) != header(scenario):  # an empty file has nothing to lose
        return False
    expected = None
    for found in map(row.fullmatch, lines):
        if not found or expected not in (None, int(found[1])):
            return False
        expected = int(found[1]) + 1
    return True


def _cell(name: str) -> str:
    """A spreadsheet would run a name such as `=1+1` as a formula, unless it starts with an apostrophe."""
    shown = "".join(letter if letter >= " " and not "\x7f" <= letter <= "\x9f" else " " for letter in name)
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow([re.sub(r"^(?=\s*[=+\-@])", "'", shown)])
    return line.getvalue()
