"""Whether making one side better ever costs it: `python -m tests.benchmarks.upgrades [FIGHTS [FIRST]]`.

Each generated fight is first made about even, where a bad choice shows most. Then one unit or side gets one
upgrade at a time, and is fought again on the same seeds. What seems to cost over 3 points is measured
again on more seeds, and only that figure counts.
"""

import copy
import random
import sys
from collections import Counter
from functools import cache, partial

from runner.scenario.load import from_data
from tests.support import many

BATTLES = 1500
TO_CONFIRM = 4000
SYSTEMS = ["proportional", "mob", "individual"]
TROOPS = [
    "guard", "bandit", "orc", "goblin", "hobgoblin", "skeleton", "zombie", "scout", "thug", "wolf", "gnoll",
    "kobold", "bugbear", "tribal warrior", "veteran", "knight", "ogre", "berserker", "ghoul", "worg",
]  # fmt: skip
LEADERS = ["mage", "priest", "bandit captain", "hill giant", "gladiator", "owlbear", "hell hound"]


def add(*actions):
    return lambda unit, _: unit | {"add_actions": list(actions)}


UPGRADES = {
    "+2 AC": lambda unit, built: unit | {"ac": built.ac + 2},
    "a fifth more hp": lambda unit, built: unit | {"hp": built.hp * 6 // 5 + 1},
    "a tenth more": lambda unit, _: unit | {"count": unit["count"] * 11 // 10 + 1},
    "+3 initiative": lambda unit, built: unit | {"initiative": built.initiative + 3},
    "+10 ft speed": lambda unit, built: unit | {"speed": built.speed + 10},
    "half cover": lambda unit, _: unit | {"cover": "half"},
    "a frontage": lambda unit, _: unit | {"frontage": max(unit["count"], 4)},
    "flying": lambda unit, _: unit | {"flying": True},
    "flanks": lambda unit, _: unit | {"flanks": True},
    "regeneration": lambda unit, _: unit | {"regenerate": {"hp": 2}},
    "a charge": lambda unit, _: unit | {"charge": {"damage": "1d6", "dc": 12}},
    "bracing": lambda unit, _: unit | {"brace": True},
    "a mount": lambda unit, _: unit | {"mount": "warhorse"},
    "a small heal": add({"name": "Bandage", "heal": "1d4"}),
    "a large heal": add({"name": "Cure", "heal": "2d8+3", "uses": 2}),
    "a smite": add({"name": "Smite", "to_hit": 5, "damage": "4d8", "uses": 1}),
    "a sling": add({"name": "Pebble", "to_hit": 2, "damage": "1d4", "range": "30/120"}),
    "a bow": add({"name": "Warbow", "to_hit": 4, "damage": "1d8+1", "range": "150/600"}),
    "a net": add(
        {"name": "Snare", "save": "dex", "dc": 11, "condition": "restrained", "rounds": 1, "range": 15}
    ),
}


def fight(number):
    rng = random.Random(number)

    def side(name):
        units = [
            {"name": f"{name} {place}", "creature": creature, "count": rng.choice([8, 15, 30, 50])}
            for place, creature in enumerate(rng.sample(TROOPS, rng.choice([1, 1, 2, 3])))
        ]
        if len(units) > 1 and rng.random() < 0.3:
            units[-1]["rank"] = "rear"
        if rng.random() < 0.3:
            units.append({"name": f"{name} leader", "creature": rng.choice(LEADERS), "count": 1})
        return {"name": name, "units": units, "distance": rng.choice([0, 0, 20, 60, 100, 150])}

    return {"rules": {"system": SYSTEMS[number % 3]}, "sides": [side("A"), side("B")]}


def chance(data, battles=BATTLES, first_seed=1):
    return 100 * (many(from_data(data), battles, first_seed).winner == 0).mean()


def confirmed(data):
    return chance(data, TO_CONFIRM, BATTLES + 1)


def scaled(data, scale):
    data = copy.deepcopy(data)
    for unit in data["sides"][1]["units"]:
        unit["count"] = max(round(unit["count"] * scale), 2) if unit["count"] > 1 else 1
    return data


def made_even(data):
    """With side B scaled. None if no scale comes near."""
    low, high = 1 / 32, 32
    for _ in range(9):
        scale = (low * high) ** 0.5
        won = chance(tried := scaled(data, scale), 150)
        if 35 < won < 65:
            return tried
        low, high = (scale, high) if won > 50 else (low, scale)
    return None


def in_enemies(data, points):
    """The per cent more enemies that would cost as much, up to 50. Large even fights turn on very few."""
    before = chance(data)
    more = (1, 2, 3, 5, 7, 10, 15, 20, 30)
    return next((each for each in more if before - chance(scaled(data, 1 + each / 100)) >= points), 50)


def upgraded(data, number):
    """Each upgrade, with the fight that has it."""
    rng, built = random.Random(number), {unit.name: unit for unit in from_data(data).units}
    for name, upgrade in UPGRADES.items():
        better = copy.deepcopy(data)
        units = better["sides"][0]["units"]
        place = rng.randrange(len(units))
        units[place] = upgrade(units[place], built[units[place]["name"]])
        yield f"{name} for {units[place]['creature']}", name, better
    better = copy.deepcopy(data)
    better["sides"][0]["units"].append({"name": "Wall", "structure": True, "ac": 15, "hp": 500})
    yield "a wall for nobody", "a wall", better


def main(fights=30, first=0):
    trials, costs = Counter(), []
    for number in range(first, first + fights):
        if data := made_even(fight(number)):
            before, system = chance(data), data["rules"]["system"]
            surely_before = cache(partial(confirmed, data))
            for words, _, better in upgraded(data, number):
                trials[system] += 1
                if before - chance(better) > 3 and (cost := surely_before() - confirmed(better)) > 5:
                    costs.append((system, cost))
                    print(
                        f"Fight {number}, {system}: {words} costs {cost:.0f} points of {before:.0f},",
                        f"as {in_enemies(data, cost)}% more enemies would",
                        flush=True,
                    )
    print("| System | Trials | Cost over 5 points | Over 10 |\n|---|--:|--:|--:|")
    for system in SYSTEMS:
        own = [cost for each, cost in costs if each == system]
        print(f"| `{system}` | {trials[system]} | {len(own)} | {sum(cost > 10 for cost in own)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
