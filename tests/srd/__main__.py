"""`python -m tests.srd FOLDER` writes one edition's built-in creatures again, from its source there."""

import argparse
import re
import tempfile
from pathlib import Path

from runner.bestiary.book import SRD
from runner.bestiary.importer.gather import gather
from runner.bestiary.statline.leftovers import LIKELIEST
from runner.bestiary.writing import as_json
from tests.srd.corrections import CORRECTIONS, CORRECTIONS_2024, corrected, ruled
from tests.support import ROOT

# The cells of the will-o'-wisp's Strength have slipped by one.
SLIPPED = re.compile(r"<td>-5</td>\s*<td>-5</td>\s*<td>DEX</td>")
MENDED = "<td>1</td> <td>-5</td> <td>-5</td>"
# The reader is not sure of these creatures' multiattacks. Its readings were compared with the text.
READ_RIGHTLY = (
    "Chimera", "Dragon Turtle", "Medusa", "Roper", "Tarrasque", "Wereboar", "Wererat", "Wyvern",
    "Young Brass Dragon",
)  # fmt: skip


def imported_from(folder, edition):
    if edition == 2014:
        return gather(sorted(folder.rglob("api_monsters_*.json")))
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("monsters-A-Z.md", "animals.md"):
            source = (folder / name).read_text(encoding="utf-8")
            Path(scratch, name).write_text(SLIPPED.sub(MENDED, source), encoding="utf-8")
        return gather([Path(scratch)])


def without_prose(creature):
    """The importer quotes a clause that it has no name for, but the built-in creatures are figures alone."""
    names = (re.sub(r'(?:(?<=reading) of|:) "[^"]*"', "", name) for name in creature.get("not_simulated", ()))
    if creature["name"].startswith(READ_RIGHTLY):
        names = (name for name in names if name != f"Multiattack ({LIKELIEST})")
    names = (re.sub(r'"[^"]*"', "other effects", name) for name in names)
    names = (name for name in names if "(its data has" not in name)  # the source's text is right there
    labels = {}
    for name in names:
        has_remarks = name.count("(") == 1 and not name.endswith("(legendary)")
        action, _, remarks = name.partition(" (") if has_remarks else (name, "", "")
        labels.setdefault((action, bool(remarks)), {}).update(dict.fromkeys(remarks[:-1].split(", ")))
    names = [f"{action} ({', '.join(each)})" if some else action for (action, some), each in labels.items()]
    figures = {key: value for key, value in creature.items() if key != "not_simulated"}
    return figures | ({"not_simulated": [*dict.fromkeys(names)]} if names else {})


parser = argparse.ArgumentParser(prog="python -m tests.srd", description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("--edition", type=int, choices=SRD, default=2014)
given = parser.parse_args()
imported = imported_from(given.folder, given.edition)
if imported.skipped or not imported.creatures:
    parser.error("\n".join(map(str, imported.skipped)) or "there is no stat block in that folder.")
corrections = CORRECTIONS if given.edition == 2014 else CORRECTIONS_2024
creatures = corrected(imported.creatures, corrections)
creatures = map(ruled, creatures) if given.edition == 2014 else creatures
text = as_json([*map(without_prose, creatures)], from_srd=[given.edition])
(ROOT / "runner" / "bestiary" / f"{SRD[given.edition]}.json").write_text(text, encoding="utf-8", newline="\n")
print(f"Wrote {len(imported.creatures)} creatures, {len(corrections)} of them corrected.")
