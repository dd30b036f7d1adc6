"""Mending the errors of the data that the built-in creatures are imported from."""

from pathlib import Path

from ruamel.yaml import YAML

CORRECTIONS, CORRECTIONS_2024, RULINGS = (
    YAML(typ="safe", pure=True).load(Path(__file__).with_name(name))
    for name in ("corrections.yaml", "corrections-2024.yaml", "rulings.yaml")
)


def corrected(items, corrections):
    """Creatures or actions, with the corrections that are listed under their names."""
    if unknown := corrections.keys() - {item["name"] for item in items}:
        raise LookupError(f"There is nothing called {sorted(unknown)} to correct.")
    return [_mended(item, corrections.get(item["name"], {})) for item in items]


def _mended(item, keys):
    if "actions" in keys:
        keys = keys | {"actions": corrected(item["actions"], keys["actions"])}
    return {key: value for key, value in (item | keys).items() if value is not None}


def ruled(creature):
    """With the keys that `rulings.yaml` gives in place of what could not be read."""
    if not (ruling := RULINGS.get(creature["name"])):
        return creature
    lost, gone = creature["not_simulated"], ruling["in_place_of"]
    if unknown := {*gone} - {name.partition(" (")[0] for name in lost}:
        raise LookupError(f"{creature['name']} does not lose {sorted(unknown)}.")
    actions = {each["name"]: each for each in [*creature.get("actions", ()), *ruling.get("actions", ())]}
    keys = {
        "boons": [*creature.get("boons", ()), *ruling.get("boons", ())],
        "actions": [*actions.values()],
        "not_simulated": [n for n in lost if n.partition(" (")[0] not in gone]
        + ruling.get("not_simulated", []),
    }
    return creature | {key: value for key, value in keys.items() if value}
