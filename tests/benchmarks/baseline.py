"""The yardstick for speed: 200 guards against 150 orcs, creature by creature, in tight plain Python."""

import random

# count, AC, hp, to hit, damage die, damage bonus
GUARDS = (200, 16, 11, 3, 6, 1)
ORCS = (150, 13, 15, 5, 12, 3)


def battle(seed):
    """Returns whether the guards win."""
    roll = random.Random(seed).random
    sides = [GUARDS, ORCS]
    standing, wounds = [GUARDS[0], ORCS[0]], [0, 0]
    acting = roll() < 0.5
    while True:
        target = not acting
        _, _, _, to_hit, die, bonus = sides[acting]
        _, ac, hp, _, _, _ = sides[target]
        needed, left, hurt = ac - to_hit, standing[target], wounds[target]
        for _ in range(standing[acting]):
            d20 = int(roll() * 20) + 1
            if d20 >= needed:
                hurt += int(roll() * die) + 1 + bonus
                if d20 == 20:
                    hurt += int(roll() * die) + 1
                if hurt >= hp:
                    hurt = 0
                    left -= 1
                    if not left:
                        return not acting
        standing[target], wounds[target], acting = left, hurt, target
