"""The commands that make the examples' reports. `python -m tests.examples` runs them in the checkout."""

import subprocess
import sys

from tests.support import EXAMPLES, ROOT

COMMANDS = [["run", f"scenarios/{path.name}"] for path in EXAMPLES]
COMMANDS += [["sheet", "scenarios/ford.yaml"], ["odds", "scenarios/ford.yaml"]]
COMMANDS += [
    ["balance", "scenarios/ford.yaml", "--vary", "Orcs.count", "--side", "Greywater", "--win", "50%"]
]


def battle(*words, folder):
    subprocess.run([sys.executable, "-m", "runner", *words, "--force"], cwd=folder, check=True)


if __name__ == "__main__":
    for words in COMMANDS:
        battle(*words, folder=ROOT)
    for path in sorted((campaign := ROOT / "scenarios" / "campaign").glob("[0-9]-*.yaml")):
        battle("run", path.name, "--handout", folder=campaign)
    battle("chronicle", ".", folder=campaign)
