"""How many creatures one area effect catches."""

from runner import limits

_WIDTH_IN_THIRDS = {"radius": 6, "cone": 3, "cube": 3, "line": 1}


def hits_per_attack(feet: int, shape: str, spacing: int, depth: int) -> int:
    """The creatures across the area's width, times the ranks that it covers."""
    across = max(feet * _WIDTH_IN_THIRDS[shape] // (3 * spacing), 1)
    return min(across * min(depth, across), limits.HITS_PER_ATTACK)
