"""A creature's or unit's pasted actions, read in place, with any problem at the line of its `desc`."""

from runner.reading.conform import conform
from runner.reading.findings import Findings
from runner.reading.schemas import schema
from runner.reading.tree import Map, Seq, copied


def read_pasted(figures: Map, findings: Findings) -> None:
    """Afterwards no action has a `desc`, and `not_simulated` names what was left over."""
    entries = figures.get("actions", ())
    if not any("desc" in entry for entry in entries):
        return
    from runner.bestiary.statline import read_actions  # its patterns take a while to compile

    reading = read_actions([entry for entry in entries if "name" in entry])
    entries = [entry for entry in entries if "name" in entry]
    actions = Seq(figures["actions"].place)
    actions.faulty = figures["actions"].faulty or bool(reading.failures)
    for index, problem in reading.failures:
        findings.add(entries[index].at("desc"), problem.cause, problem.fix)
    for index, action in reading.actions:
        entry = entries[index]
        if "desc" in entry:  # the figures in the text have the same limits as typed ones
            action = copied(action, entry.at("desc"))
            action.places |= entry.places
            action.faulty |= entry.faulty - set(action)
            action = conform(action, schema("scenario", "$defs/action"), entry.place, findings)
        actions.add(action, entry.place)
    figures["actions"] = actions
    add_not_simulated(figures, reading.not_simulated)


def add_not_simulated(figures: Map, names: list[str]) -> None:
    if names:
        place = figures.at("not_simulated")
        together = dict.fromkeys([*figures.get("not_simulated", ()), *names])
        figures.put("not_simulated", copied(list(together), place), place)
