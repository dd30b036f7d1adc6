"""One Loader shares units among what-ifs. None of them may leave a trace in another."""

import random
import shutil
from pathlib import Path

import pytest

from runner.problems import UserError
from runner.scenario.load import Loader, load

EXAMPLES = Path(__file__).parents[2] / "scenarios"
ENGINES = """\
sides:
  - name: Town
    units:
      - {name: Ballistae, creature: ballista, count: 2}
      - {name: Guard, creature: guard, count: 20, arrives: 3, target: Orcs}
  - name: Host
    units: [{name: Orcs, creature: orc, count: 50}]
"""


def outcome(read):
    try:
        return read()
    except UserError as error:
        return [(problem.cause, problem.line) for problem in error.problems]


def some_settings(scenario, rng):
    unit, side = rng.choice(scenario.units), rng.choice(scenario.sides)
    path = f"{unit.side}/{unit.name}"
    choices = [
        f"{path}.count=1", f"{path}.saves.dex=9", f"{path}.name=Renamed", f"{path}.creature=ogre",
        f"{path}.ac=lots", *(f"{path}.{action.name}.damage=9d4" for action in unit.actions[:1]),
        f"{side.name}/*.morale=10%", f"{side.name}/*.units.1.hp=77", f"{side.name}/*.name=Others",
        f"{side.name}/*.team=Alone", "rules.max_rounds=2", "rules.edition=2024", "events=[]", "places=[]",
    ]  # fmt: skip
    return rng.sample(choices, rng.randint(0, 2))


@pytest.mark.parametrize("name", ["three-gates", "marlow-field", "siege", "barrow-hill"])
def test_a_what_if_is_the_same_whatever_was_loaded_before_it(tmp_path, name):
    rng, path = random.Random(name), Path(shutil.copy(EXAMPLES / f"{name}.yaml", tmp_path))
    loader = Loader(path)
    scenario = loader.load()
    for _ in range(12):
        variant, settings = rng.choice([None, *loader.variants]), some_settings(scenario, rng)
        path.write_text(
            path.read_text(encoding="utf-8") + "\n", encoding="utf-8"
        )  # so that it is read afresh
        alone = outcome(lambda v=variant, s=settings: load(path, variant=v, settings=s))
        assert outcome(lambda v=variant, s=settings: loader.load(v, s)) == alone, (variant, settings)
    assert loader.load() == scenario


def test_only_the_unit_that_changes_is_built_again(files):
    loader = Loader(files.write())
    before, after = loader.load().units, loader.load(settings=["Orcs.count=3"]).units
    assert [old.name for old, new in zip(before, after, strict=True) if old is not new] == ["Orcs"]


@pytest.mark.parametrize(
    ("setting", "words"),
    [("rules.max_rounds=2", "`arrives` is round 3"), ("Orcs.name=Foes", "called 'Orcs'")],
)
def test_a_what_if_can_make_a_mistake_of_a_unit_that_it_leaves_alone(files, setting, words):
    loader = Loader(files.write(ENGINES))
    loader.load()
    with pytest.raises(UserError, match=words):
        loader.load(settings=[setting])


def test_an_automatic_crew_can_be_set(files):
    settings = [
        "Ballistae crew.count=9",
        "Town/Ballistae crew.creature=veteran",
        "ballistae crew.saves.dex=7",
    ]
    crew = files.unit("Ballistae crew", ENGINES, settings=settings)
    assert (crew.count, crew.hp, crew.saves[1]) == (9, 58, 7)
    assert (
        files.unit("Ballistae crew", ENGINES, settings=["Ballistae.count=5", "Ballistae crew.ac=3"]).count
        == 15
    )


def test_a_unit_that_is_no_engine_has_no_crew_to_set(files):
    (problem,) = files.problems(ENGINES, settings=["Guard crew.count=9"])
    assert "no unit or side called 'Guard crew'" in problem.cause
