"""How much of a set of stat blocks survives `battle import`: python -m tests.benchmarks.imports FILE..."""

import argparse
import re
from pathlib import Path

from runner.bestiary.importer import forms
from runner.bestiary.importer.block import Found, Unusable, text
from runner.bestiary.importer.convert import convert
from runner.bestiary.importer.lineage import Lineage
from runner.bestiary.statline.wording import plain
from runner.bestiary.titles import read_title

DICE = re.compile(r"([0-9]+d[0-9]+)[-+ 0-9]*\)? (?:\w+ )?damage")
# Actions for another form, and for a held, prone or charmed target.
SET_ASIDE = re.compile(
    r"(?i)forms? only|grappled by|charmed by"
    r"|is grappling|one (?:prone|grappled|incapacitated|restrained|frightened) "
)
ROLL = re.compile(r"to hit|attack roll:|saving throw")


def lost(block, creature):
    """The actions that roll and deal damage, and give no damaging action of their name."""
    kept = {action["name"].lower(): str(action) for action in creature.get("actions", ())}
    for entry in block.get("actions", ()):
        desc, name = plain(entry["desc"]), read_title(entry["name"]).name.lower().partition(" (")[0]
        own = " ".join(
            figures for each, figures in kept.items() if each.startswith(name) or f"{each}." in desc
        )
        if (dice := DICE.findall(desc)) and ROLL.search(desc) and not re.search("damage|ongoing", own):
            yield f"{entry['name']} ({dice[0]}): {desc[:260]}"


def count(path, verbose):
    files = sorted(path.rglob("*.md")) if path.is_dir() else [path]
    read = [
        each.read() for file in files for each in forms.find(file.read_text("utf-8"), str(file), file.stem)
    ]
    lineage = Lineage([found for found in read if isinstance(found, Found)])
    loaded = whole = usable = 0
    for found in read:
        name = text(found.block.get("name")) if isinstance(found, Found) else ""
        try:
            if not isinstance(found, Found):
                raise Unusable(found.cause)
            block, base = lineage.inherited(found)
            missing = list(lost(block, convert(block, base)[0]))
            loaded, whole = loaded + 1, whole + (not missing)
            usable += all(SET_ASIDE.search(line) for line in missing)
        except Unusable as reason:
            missing = [f"NOT LOADED: {reason}"]
        for line in missing if verbose else ():
            print(f"  {name}: {line}")
    print(f"| {path.name} | {len(read)} | {loaded} | {whole} | {usable} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--verbose", action="store_true", help="Also list what is lost.")
    options = parser.parse_args()
    for file in options.files:
        count(file, options.verbose)
