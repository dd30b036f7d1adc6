"""How sure a count of battles lets us be. Every interval here is a 95% one."""

from math import sqrt

Interval = tuple[float, float]

Z = 1.959963984540054


def wilson(hits: int, runs: int, z: float = Z) -> Interval:
    """Wilson's score interval, which stays honest when something happened never or always."""
    square = z * z
    middle = (hits + square / 2) / (runs + square)
    spread = z * sqrt(hits * (runs - hits) / runs + square / 4) / (runs + square)
    return (middle - spread if hits else 0.0, middle + spread if hits < runs else 1.0)


def paired(gained: int, lost: int, runs: int) -> Interval:
    """The change in a win rate between two versions of a battle, fought on the same seeds.

    Only the seeds whose result changed add doubt. This is Bonett and Price's interval: it imagines one more
    seed gained and one more lost, so that seeing no change is not taken for proof of none.
    """
    up, down = (gained + 1) / (runs + 2), (lost + 1) / (runs + 2)
    change = up - down
    spread = Z * sqrt((up + down - change * change) / (runs + 2))
    return max(change - spread, -1.0), min(change + spread, 1.0)
