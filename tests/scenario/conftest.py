import pytest

from runner.problems import UserError
from runner.scenario.load import load

# Each slot has a line of its own, so that a test knows where its problem should be reported.
TEMPLATE = """\
name: Ford
sides:
  - name: Town
    {side}
    units:
      - name: Guard
        ac: 16
        hp: 11
        {unit}
        actions:
          - {{name: Spear, to_hit: 3, damage: 1d6+1 piercing}}
          {action}
      - {{name: Gate, ac: 15, hp: 100, structure: true}}
  - name: Host
    units:
      - {{name: Orcs, creature: orc, count: 150}}
      - {{name: Ogres, creature: ogre, count: 4}}
{top}
"""
LINES = {"side": 4, "unit": 9, "action": 12, "top": 18}


class Files:
    """Writes a small scenario with something added, and reads it."""

    def __init__(self, path):
        self.path = path

    def write(self, text=None, *, side="", unit="", action="", top=""):
        if text is None:
            action = action and f"- {{name: X, {action}}}"
            side, unit = side.replace("\n", "\n    "), unit.replace("\n", "\n        ")
            text = TEMPLATE.format(side=side, unit=unit, action=action, top=top)
        self.path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.path

    def load(self, text=None, *, variant=None, settings=(), **slots):
        return load(self.write(text, **slots), variant=variant, settings=settings)

    def unit(self, name="Guard", text=None, **more):
        return next(unit for unit in self.load(text, **more).units if unit.name == name)

    def action(self, keys):
        return self.unit(action=keys).actions[1]

    def problems(self, text=None, **more):
        with pytest.raises(UserError) as caught:
            self.load(text, **more)
        return list(caught.value.problems)

    def refuses(self, words, **slot):
        """One problem, on the slot's line, that says these words."""
        (problem,) = self.problems(**slot)
        assert words in f"{problem.cause} {problem.fix}"
        assert (problem.file, problem.line) == (str(self.path), LINES[list(slot)[-1]])


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path / "ford.yaml")
