"""What `battle volley` prints."""

from typing import Any

from runner.engine.result import Entry
from runner.report import entries

_OF_A_BATTLE = ("round", "side", "unit", "action", "target", "target_side")


def as_text(log: list[Entry]) -> str:
    text = "\n".join(entries.describe(entry | {"unit": None} for entry in log))
    return text[0].upper() + text[1:]


def as_data(log: list[Entry]) -> dict[str, Any]:
    """The volley's own entry, with the totals after any `on_hit`."""
    first, *rest = ({key: value for key, value in entry.items() if key not in _OF_A_BATTLE} for entry in log)
    data = first | {"working": as_text(log)}
    for on_hit in rest:
        data |= {key: first[key] + on_hit[key] for key in ("killed", "damage")}
        data |= {
            key: on_hit[key] for key in ("standing", "wounds", "condition", "afflicted") if key in on_hit
        }
        data |= {"killed_outright": first["killed"], "on_hit": on_hit}
    return data
