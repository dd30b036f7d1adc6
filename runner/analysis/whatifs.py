"""A scenario against its variants, or under each system, on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from runner.analysis.chance import Interval, paired, wilson
from runner.analysis.histogram import Spread
from runner.analysis.odds import SideOdds, side_odds
from runner.analysis.survey import Survey
from runner.problems import UserError
from runner.scenario.load import Loader, load
from runner.scenario.model import Scenario, System

# By name: the scenario as changed, or the reason why it cannot be fought.
Versions = dict[str, Scenario | str]


@dataclass(frozen=True)
class SideChange(SideOdds):
    difference: float  # its win rate here, less its win rate in the scenario as it stands
    difference_interval: Interval


@dataclass(frozen=True)
class WhatIf:
    name: str
    sides: tuple[SideChange, ...] = ()
    draws: int | None = None
    rounds: Spread | None = None
    refused: str | None = None  # then it has no figures


def variants(scenario: Scenario) -> Versions:
    """None when the scenario is itself one of its file's variants."""
    source = scenario.source
    names = source.variants if source.variant is None else ()
    loader = Loader(source.path) if names else None
    return {name: loader.load(name, source.settings) for name in names if loader}


def systems(scenario: Scenario) -> Versions:
    source, versions = scenario.source, Versions()
    for system in get_args(System):
        try:
            settings = (*source.settings, f"rules.system={system}")
            versions[system] = load(source.path, variant=source.variant, settings=settings)
        except UserError as error:
            versions[system] = " ".join(problem.cause for problem in error.problems)
    return versions


def to_fight(scenario: Scenario, *versions: Versions) -> Sequence[Scenario]:
    """Each different battle once, leaving out the scenario itself."""
    distinct = dict.fromkeys(other for group in versions for other in group.values())
    return [other for other in distinct if isinstance(other, Scenario) and other != scenario]


def compare(survey: Survey, versions: Versions) -> tuple[WhatIf, ...]:
    return tuple(
        WhatIf(name, refused=other) if isinstance(other, str) else _what_if(survey, name, other)
        for name, other in versions.items()
    )


def _what_if(survey: Survey, name: str, other: Scenario) -> WhatIf:
    base, teams = survey.tally.score, survey.scenario.teams
    if other == survey.scenario:
        score, won_both = base, None
    else:
        at = survey.others.index(other)
        score, won_both = survey.scores[at], dict(zip(teams, survey.won_both[at].tolist(), strict=True))
    runs, sides = base.runs, {side.name: side for side in side_odds(score)}
    # A team that the what-if does away with wins nothing there.
    nobody = SideOdds("", 0, 0.0, wilson(0, runs), Spread(0, 0, 0, 0, 0))
    changes = []
    for team in sorted({*teams, *sides}):
        side, before = sides.get(team, replace(nobody, name=team)), base.wins(team)
        interval = (0.0, 0.0)
        if won_both is not None:
            interval = paired(side.wins - won_both.get(team, 0), before - won_both.get(team, 0), runs)
        changes.append(
            SideChange(**vars(side), difference=(side.wins - before) / runs, difference_interval=interval)
        )
    return WhatIf(name, tuple(changes), score.wins(None), score.rounds.spread(0))
