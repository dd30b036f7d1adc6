"""How a stored battle differs from what its scenario, or a replay, gives today."""

import json
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from runner.campaign.differences import Difference, differences
from runner.engine.result import Result
from runner.report.record import log_of, outcome
from runner.scenario.dump import to_data
from runner.scenario.load import from_data
from runner.scenario.model import Scenario
from runner.scenario.stored import Stored, fingerprint_of

# The rest of an origin shows in the unit's count, or is checked against the earlier battle's own record.
_WHERE_FROM = ("origin", "merged", "record", "side", "unit")


def has_same_outcome(stored: Stored, result: Result) -> bool:
    now = outcome(result)
    ended_alike = all(stored.data[key] == now[key] for key in ("winner", "ending", "rounds"))
    return ended_alike and stored.fingerprint == fingerprint_of(now["units"])


def in_replay(stored: Stored, result: Result) -> Difference | None:
    """The first difference in the outcome or the log."""
    again = json.loads(json.dumps(outcome(result)))
    then, log = {key: stored.written[key] for key in again}, stored.written["log"]
    again["units"] = _as_stored(again["units"], then["units"])
    if then != again and (first := next(differences(then, again), None)):
        return first
    if all(old == new for old, new in zip_longest(log, log_of(result))):
        return None
    then, again = {"log": [*log]}, json.loads(json.dumps({"log": result.log}))
    return next(differences(then, {"log": _as_stored(again["log"], then["log"])}), None)


def _as_stored(rows: list[dict[str, Any]], stored: list[Any]) -> list[dict[str, Any]]:
    """Without any detail that this release has added to entries like the stored ones."""
    known = {key for row in stored if isinstance(row, dict) for key in row}
    return [{key: value for key, value in row.items() if key in known} for row in rows]


def in_scenario(stored: Stored, then: Scenario, today: Scenario) -> list[Difference]:
    """Not counting `seed`, which --seed may have given, nor a default that an upgrade has changed."""
    today = replace(today, seed=then.seed)
    if today == then:
        return []
    found = [*differences(to_data(then), now := to_data(today))]
    if found and stored.data != stored.written:
        as_written = to_data(from_data(stored.written["scenario"], str(stored.path)))
        edited = {change.path for change in differences(as_written, now)}
        found = [
            change
            for change in found
            if any(change.path[: len(path)] == path[: len(change.path)] for path in edited)
        ]
    return [change for change in found if not is_of_origin(change) or change.path[-1] in _WHERE_FROM]


def is_of_origin(change: Difference) -> bool:
    return "origin" in change.path or "merged" in change.path
