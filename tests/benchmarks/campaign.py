"""A long campaign's time and memory: `python -m tests.benchmarks.campaign [FOLDER]`.

Building it takes minutes. With a FOLDER it is kept there, and used again the next time.
"""

import contextlib
import io
import sys
import tempfile
from pathlib import Path

from ruamel.yaml import YAML

import runner
from runner import files
from runner.cli.options import scenario_of
from runner.report import bundle, seals
from tests.benchmarks import armies
from tests.benchmarks.timing import command, heading, row

BATTLES, CREATURES = 2_000, 5_000


def fought(folder, name, data):
    """As `battle run` leaves it, from a scenario laid out as a person would."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.dump(data, text)
    with contextlib.chdir(folder):
        Path(name).write_text(text.getvalue(), encoding="utf-8")
        result = runner.run(scenario_of(Path(name), None, None, Path("reports")))
        pages = bundle.pages(result, bundle.Extras(), happened=False)
        files.write(seals.sealed(Path("reports"), pages, result.scenario, force=True))


def build(folder, *, bestiary):
    """One unit of the twelve is carried from each battle to the next."""
    folder.mkdir(parents=True)
    if bestiary:
        creatures = (f"  - {{name: Beast {number}, ac: 12, hp: 15}}\n" for number in range(CREATURES))
        (folder / "own.yaml").write_text("creatures:\n" + "".join(creatures), encoding="utf-8")
    for number in range(BATTLES):
        data = armies.two_hosts(12, seed=number) | {"name": f"Battle {number}"}
        red, blue = (side["units"] for side in data["sides"])
        if number:
            earlier = {"record": f"reports/battle-{number - 1}-seed-1.json", "share": "50%", "recruits": 60}
            red[0] = {"name": red[0]["name"], "from": earlier}
        if bestiary:
            data["bestiaries"] = ["own.yaml"]
            blue[0]["creature"] = f"Beast {number}"
        fought(folder, f"battle-{number}.yaml", data)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        heading(f"{BATTLES:,} records of 12 units", "Seconds", "CPU seconds", "MB")
        for bestiary in (False, True):
            place = Path([*sys.argv[1:], scratch][0], "bestiary" if bestiary else "plain").absolute()
            if not place.exists():
                build(place, bestiary=bestiary)
            jobs = [["verify", "."], ["chronicle", "."], ["run", f"battle-{BATTLES - 1}.yaml"]]
            for words in jobs[:1] if bestiary else jobs:
                spent = command(*words, folder=place, tries=1)
                label = f"`{words[0]}`" + f", with a flow-style bestiary of {CREATURES:,}" * bestiary
                row(label, f"{spent.seconds:.1f}", f"{spent.cpu_seconds:.1f}", f"{spent.megabytes:.0f}")
