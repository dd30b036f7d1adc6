"""Checking a file thoroughly: a scenario with each of its variants, or every creature of a bestiary."""

import re
from dataclasses import replace
from pathlib import Path

from runner import limits
from runner.bestiary.casting import learn_spells
from runner.bestiary.lookup import Bestiary
from runner.bestiary.mounts import mount_up
from runner.problems import UserError
from runner.reading import document
from runner.reading.findings import Findings
from runner.reading.tree import Map, Place, copied
from runner.scenario.context import Context
from runner.scenario.load import Loader
from runner.scenario.locations import Locations
from runner.scenario.model import Scenario, Unit
from runner.scenario.roster import Roster
from runner.scenario.units import build_unit


def is_bestiary(path: Path) -> bool:
    text = document.decode(document.read_bytes(path), str(path))
    creatures, sides = (
        re.search(rf"""(?im)^[{{ ]*["']?{key}["']? *:""", text) for key in ("creatures", "sides")
    )
    return bool(creatures) and not sides


def check_scenario(path: Path) -> Scenario:
    findings, loader = Findings(), Loader(path)
    with findings.catching():
        scenario = loader.load()
    of_file = set(findings.problems)
    for name in loader.variants:
        try:
            loader.load(name)
        except UserError as error:
            new = (problem for problem in error.problems if problem not in of_file)
            findings.include(
                *(replace(problem, cause=f"In variant '{name}': {problem.cause}") for problem in new)
            )
    findings.raise_any()
    return scenario


def check_bestiary(path: Path) -> list[Unit]:
    """Each creature, as a unit of one."""
    bestiary, findings = Bestiary([path]), Findings()
    bestiary.check()
    nowhere = Locations(Map(Place(str(path))), {}, findings)
    context = Context(findings, Roster([], findings), limits.ROUNDS, {}, teams_change=False, places=nowhere)
    units = []
    for name in bestiary.names:
        figures = copied(bestiary.find(name), Place(str(path)))
        mount_up(figures, bestiary, findings)
        learn_spells(figures, findings)
        units.append(build_unit("", figures, context))
    findings.raise_any()
    return units
