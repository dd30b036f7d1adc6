"""The reasons for advantage and disadvantage. Each is an edge's flags, plus a flag of its own for the log."""

from runner.engine.result import Entry
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE, HELPLESS

LONG_RANGE = DISADVANTAGE | 8
LOCKED = DISADVANTAGE | 16
PACK_TACTICS = ADVANTAGE | 32
MAGIC_RESISTANCE = DISADVANTAGE | 64
MARTIAL_ADVANTAGE = 128
ATTACKER_CONDITION = 256
TARGET_CONDITION = 512

_REASONS = {
    "long_range": LONG_RANGE,
    "locked": LOCKED,
    "pack_tactics": PACK_TACTICS,
    "martial_advantage": MARTIAL_ADVANTAGE,
    "magic_resistance": MAGIC_RESISTANCE,
    "attacker_condition": ATTACKER_CONDITION,
    "target_condition": TARGET_CONDITION,
    "helpless": HELPLESS,
}
_NAMES = {ADVANTAGE: "advantage", DISADVANTAGE: "disadvantage", BOTH: "cancelled"}


def describe(edge: int, from_action: bool) -> Entry:
    why = ["action"] * from_action + [name for name, flags in _REASONS.items() if edge & flags == flags]
    return {key: value for key, value in (("edge", _NAMES.get(edge & BOTH)), ("why", why)) if value}
