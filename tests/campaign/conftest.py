import json
from pathlib import Path

import pytest

from tests.support import data, sure, unit


@pytest.fixture
def fight(battle):
    """Write and run a battle in war/, in which Red loses 2 and then kills all 20 of Blue."""

    def call(stem, red=None, *options, **keys):
        red = red or unit("Axes", 100, sure(2), initiative=-50)
        file = Path("war/scenarios", f"{stem}.yaml")
        file.parent.mkdir(parents=True, exist_ok=True)
        scenario = data(red, unit("Folk", 20, sure(1), initiative=50)) | {"name": stem.title()} | keys
        file.write_text(json.dumps(scenario, indent=1))
        assert battle("run", file, "--out", "war/reports", *options).code == 0
        return file

    return call


@pytest.fixture
def heirs():
    def carried(stem, name="Axes", **keys):
        return {"name": name, "from": {"record": f"../reports/{stem}-seed-1.json", "unit": "Axes"} | keys}

    return carried
