"""Finding who a user means by a name."""

from runner.problems import Problem, UserError
from runner.reading import words
from runner.scenario.model import Scenario


def team_named(scenario: Scenario, name: str) -> str:
    """The team of that name, or else the team of the side of that name, in any letter case."""
    teams = {side.name: side.team for side in scenario.sides} | {team: team for team in scenario.teams}
    if team := teams.get(name) or {words.same(known): teams[known] for known in teams}.get(words.same(name)):
        return team
    cause = f"There is no side or team called {words.quote(name)}."
    raise UserError(Problem(cause, words.suggest(name, teams), scenario.source.path))
