"""Scenarios for the benchmarks."""

import random

from tests.benchmarks.baseline import GUARDS, ORCS
from tests.support import data, swing, unit


def guards_and_orcs(system="proportional", times=1):
    guards, orcs = (
        unit(name, count * times, swing(to_hit, f"1d{die}+{bonus}"), ac=ac, hp=hp)
        for name, (count, ac, hp, to_hit, die, bonus) in (("Guards", GUARDS), ("Orcs", ORCS))
    )
    return data(guards, orcs, system=system)


def with_variants(units, variants):
    changes = {f"What if {n}": {f"Company {n % (units // 2)}.count": 10 + n} for n in range(variants)}
    return two_hosts(units, seed=7) | {"variants": changes}


def endless(units, rounds):
    """So tough that every unit fights every round."""
    hosts = two_hosts(units, seed=7)
    for company in (each for side in hosts["sides"] for each in side["units"]):
        company |= {"count": 100, "hp": 20_000}
    return hosts | {"rules": {"max_rounds": rounds}}


def two_hosts(units, seed=0):
    """Assorted infantry, archers and mages, half on each side."""
    rng = random.Random(seed)

    def company(number):
        action = swing(rng.randint(2, 6), f"1d{rng.choice([6, 8, 12])}+{rng.randint(1, 3)}")
        count, actions = rng.randint(40, 200), [action | ({"range": 150} if number % 3 == 1 else {})]
        if number % 6 == 5:
            blast = {
                "name": "Fireball",
                "save": "dex",
                "dc": 14,
                "damage": "8d6 fire",
                "area": "20 ft radius",
            }
            count, actions = 4, [*actions, blast | {"uses": 3}]
        return unit(
            f"Company {number}", count, *actions, ac=rng.randint(12, 17), hp=rng.choice([7, 11, 15, 22])
        )

    return data(*([company(side * units + n) for n in range(units // 2)] for side in range(2)))
