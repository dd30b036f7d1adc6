"""Short ways to write and fight a scenario in a test."""

from pathlib import Path

import numpy as np

import runner
from runner.engine.plan import prepare
from runner.engine.sequence import fight
from runner.scenario.load import from_data

ROOT = Path(__file__).parent.parent
EXAMPLES = sorted((ROOT / "scenarios").glob("*.yaml"))

FIRST, LAST = {"initiative": 50}, {"initiative": -50}


def unit(name, count=100, *actions, ac=10, hp=10, **keys):
    return {"name": name, "count": count, "ac": ac, "hp": hp, "actions": list(actions)} | keys


def sure(damage=1, name="Blow", **keys):
    """An attack with no luck in it."""
    return {"name": name, "to_hit": "always", "damage": str(damage)} | keys


def swing(to_hit=3, damage="1d6+1", name="Swing", **keys):
    return {"name": name, "to_hit": to_hit, "damage": str(damage)} | keys


def data(red, blue, *more, events=(), rounds=100, **rules):
    """Each side is a unit, a list of units, or a side's keys with its `units`."""
    sides = []
    for name, side in zip(["Red", "Blue", "Green", "Grey"], [red, blue, *more], strict=False):
        if isinstance(side, list) or "units" not in side:
            side = {"units": side if isinstance(side, list) else [side]}
        sides.append({"name": name} | side)
    scenario = {"name": "Test", "rules": rules | {"max_rounds": rounds}, "sides": sides}
    return scenario | ({"events": list(events)} if events else {})


def scenario(*sides, **keys):
    return from_data(data(*sides, **keys))


def run(*sides, seed=1, **keys):
    return runner.run(scenario(*sides, **keys), seed=seed)


def many(scenario, runs, first_seed=1):
    return fight(prepare(scenario), np.arange(first_seed, first_seed + runs))


def lines(result, kind=None, **match):
    """The entries of the log that have these values."""
    match |= {"kind": kind} if kind else {}
    return [entry for entry in result.log if all(entry.get(key) == value for key, value in match.items())]


def column(result, key, kind=None, **match):
    return [entry.get(key) for entry in lines(result, kind, **match)]


def final(result, name):
    return next(unit for unit in result.units if unit.name == name)
