"""Random scenarios that mix every feature, the same for the same seed."""

import random

from runner.bestiary import classes, spells
from runner.rules.conditions import CONDITIONS

TYPES = ["slashing", "fire", "poison", "radiant"]
ABILITIES = ["str", "dex", "con", "wis"]
SYSTEMS = ["proportional", "mob", "individual"]


class Maker(random.Random):
    def maybe(self, chance, **keys):
        return keys if self.random() < chance else {}

    def damage(self):
        extra = self.choice(["", "", "", " plus 1d4 cold"])
        dice = f"{self.randint(1, 3)}d{self.choice([4, 6, 12])}{self.randint(-1, 4):+}"
        return f"{dice} {self.choice(TYPES)}{extra}"

    def condition(self, with_save):
        keys = {"condition": self.choice(list(CONDITIONS))} | self.maybe(0.7, rounds=self.randint(1, 3))
        return keys | self.maybe(0.4 * with_save, save_ends=True)

    def boon(self):
        effects = [
            {"ac": 2},
            {"to_hit": "1d4", "saves": "1d4"},
            {"dc": 1},
            {"damage": self.choice(["2", "1d6 fire"]), "only": ["melee"]},
            {"advantage": ["attacks", "dex saves"], "attacked_with": "advantage"},
            {"resist": [self.choice(TYPES)], "immune": ["frightened"]},
            {"evasion": True},
        ]
        when = self.choice(["target wounded", "bloodied", "not hit"])
        return self.choice(effects) | self.choice(effects) | self.maybe(0.2, **{"while": when})

    def save(self):
        keys = {"save": self.choice(ABILITIES), "dc": self.randint(9, 17)}
        if self.random() < 0.25:
            return keys | self.condition(True)
        keys |= {"damage": self.damage()} | self.maybe(0.5, half_on_save=True)
        return keys | self.maybe(0.3, **self.condition(True))

    def action(self, name):
        if self.random() < 0.25:
            keys = self.save() | self.choice(
                [{}, {"area": "15 ft cone"}, {"hits_per_attack": 5, "range": 90}]
            )
        else:
            keys = {"to_hit": self.choice([0, 3, 5, 8, 8, "always"]), "damage": self.damage()}
            keys |= self.choice([{}, {}, {"range": "80/320"}, {"reach": 10}, {"reach": 5, "range": "20/60"}])
            keys |= self.maybe(0.25, on_hit=self.save()) | self.maybe(0.2, attacks=2)
            keys |= self.maybe(
                0.1 * (keys["to_hit"] != "always"), **{self.choice(["advantage", "disadvantage"]): True}
            )
        keys |= {"ammunition": 2} if keys.get("range") == "80/320" and keys.get("attacks") else {}
        keys |= self.maybe(0.15, uses=self.randint(1, 3)) | self.maybe(0.1, recharge="5-6")
        return {"name": name} | keys | self.maybe(0.2, magical=True)

    def fighting(self, lone):
        actions = [self.action(name) for name in "ABC"[: self.choice([0, 1, 1, 1, 2, 2, 3])]]
        names, keys = [action["name"] for action in actions], {}
        if names:
            if self.random() < 0.3:
                actions.append({"name": "Flurry", "multiattack": self.choices(names, k=3)})
            keys |= self.maybe(0.1, tactics=[self.choice(names)])
            keys |= self.maybe(0.3 * lone, legendary_actions=self.choices(names, k=2))
        if any(isinstance(action.get("to_hit"), int) for action in actions):
            keys |= self.maybe(0.1, pack_tactics=True) | self.maybe(0.1, martial_advantage="2d6")
        if self.random() < 0.15:
            actions.append({"name": "Cure", "heal": "2d8+3"} | self.maybe(0.5, uses=3))
        return keys | {"actions": actions}

    def unit(self, name, enemies):
        count = self.choice([1, 1, 2, 5, 20, 60, 150])
        lone = count == 1
        keys = {"name": name, "count": count, "ac": self.randint(10, 19), "initiative": self.randint(-1, 4)}
        keys |= {"hp": self.choice([40, 120, 250] if count < 5 else [5, 11, 22, 60])} | self.fighting(lone)
        for chance, more in [
            (0.3, {"saves": {self.choice(ABILITIES): self.randint(-2, 6)}}),
            (0.2, {self.choice(["resist", "immune", "vulnerable"]): [self.choice(TYPES)]}),
            (0.2, {"size": self.choice(["large", "huge"])}),
            (0.15, {"system": self.choice(SYSTEMS)}),
            (0.1, {"rounding": self.choice(["up", "carry"])}),
            (
                0.25,
                {"target": self.choice(["largest", "weakest", "deadliest", *[self.sample(enemies, 1)] * 3])},
            ),
            (0.25, {"rank": "rear"}),
            (0.1, {"flanks": True}),
            (0.1, {"flying": True}),
            (0.15, {"distance": self.choice([20, 100, 250])}),
            (0.1, {"cover": "half"}),
            (0.1, {"frontage": self.randint(1, 12)}),
            (0.1, {"exposed": self.randint(1, 10)}),
            (0.2, {"morale": {"at": "30%", "dc": 12}}),
            (0.1, {"retreat_at": "60%"}),
            (0.2, {"arrives": self.choice([3, "1d4+1", "event"])}),
            (0.1, {"surprised": True}),
            (0.1, {"regenerate": {"hp": 10, "stopped_by": ["fire"], "rises": count != 20}}),
            (0.1, {"undead_fortitude": True}),
            (0.1, {"magic_resistance": True}),
            (0.5 * lone, {"death_saves": True}),
            (0.3 * lone, {"legendary_resistance": 2}),
        ]:
            keys |= self.maybe(chance, **more)
        return keys

    def side(self, name, names, enemies):
        side = {"name": name, "units": [self.unit(unit, enemies) for unit in names]}
        if self.random() < 0.2:
            wall = {"name": f"{name} wall", "ac": 15, "hp": 150, "structure": True, "threshold": 5}
            side |= {"behind": wall["name"], "units": [*side["units"], wall | self.maybe(0.5, frontage=10)]}
        side |= self.maybe(0.15, frontage=self.randint(2, 30)) | self.maybe(0.15, retreat_at="70%")
        return side | self.maybe(0.1, hold_until=self.randint(3, 8)) | self.maybe(0.2, distance=60)

    def event(self, sides):
        units = [unit for side in sides for unit in side["units"] if not unit.get("structure")]
        one, other, side = self.choice(units)["name"], self.choice(units)["name"], self.choice(sides)["name"]
        leaving = ["falls", "dies", "flees"][len(units) % 3]
        when = self.choice([{leaving: one}, {"unit": self.choice([one, side]), "losses": "40%"}])
        late = [unit["name"] for unit in units if "arrives" in unit]
        key, value = self.choice(
            [
                ("ac", 20),
                ("cover", "three-quarters"),
                ("rank", "rear"),
                ("morale", "fearless"),
                ("team", side),
            ]
        )
        effects = [
            {"damage": {"unit": other, "amount": "6d6 fire"} | self.maybe(0.5, hits=4)},
            {"heal": {"unit": other, "amount": "4d8"}},
            {"kill": {"unit": other, "count": 3}},
            {self.choice(["rout", "retreat", "kill"]): other},
            {"set": {f"{other}.{key}": value}},
            {"set": {f"{other}.{key}": value}},
            *[{"arrive": name} for name in late],
        ]
        trigger = self.choice([{"round": self.randint(1, 6)}, {"when": when}])
        return trigger | {"say": "Something happens."} | self.choice(effects) | self.maybe(0.05, win=side)


def equip(maker, unit):
    """Slots, pools, bonus actions and reactions."""
    actions, lone = unit["actions"], unit["count"] == 1
    if maker.random() < 0.4:
        unit["slots"] = maker.choice([[2], [2, 1, 1], [0, 2]])
        more = maker.choice(["1d6", {"attacks": 1}, {"dice": "1d8", "every": 2}])
        spell = maker.action("Spell") | {"slot": 1}
        actions.append(spell | maker.maybe("damage" in spell, upcast=more))
        word = {"name": "Word", "heal": "1d4+3", "slot": 1, "upcast": "1d4", "bonus_action": True}
        shield = {"name": "Shield", "ac": 5, "until_next_turn": True, "slot": 1}
        actions += maker.sample([word, shield], maker.randint(0, 2))
    if maker.random() < 0.3:
        unit["pools"] = {"ki": 3}
        actions.append(maker.action("Jab") | {"bonus_action": True} | maker.maybe(0.6, spends="2 ki"))
    if maker.random() < 0.4:
        guards = [{"name": "Parry", "ac": 2, "against": "melee"}, maker.action("Riposte")]
        guards += [{"name": "Dodge", "reduce": maker.choice(["half", "1d10+3"])}] * lone
        unit["reactions"] = maker.sample(guards, maker.randint(1, 2))


def sharpen(maker, unit):
    """What adds to a hit or follows a death, and special metals."""
    actions = unit["actions"]
    attacks = [action for action in actions if "to_hit" in action and "damage" in action]
    unit |= maker.maybe(0.1, silvered=True) | maker.maybe(0.1, adamantine=True)
    unit |= maker.maybe(0.15, resist=["nonmagical slashing"], bypassed_by=["silvered"])
    if maker.random() < 0.15:
        actions.append({"name": "Burst", "area": "10 ft radius", "on_death": True} | maker.save())
    if not attacks:
        return
    unit |= maker.maybe(0.2, bonus_dash=True) | maker.maybe(0.4 * (unit["count"] == 1), die_by_die=True)
    unit |= maker.maybe(0.2, sneak_attack="3d6")
    attacks[0] |= maker.maybe(0.2, when_bloodied="1d4 cold") | maker.maybe(0.2, critical_on=18)
    attacks[-1] |= maker.maybe(0.1, silvered=True) | maker.maybe(0.1, adamantine=True)
    when = maker.sample(["advantage", "ally near", "target wounded", "target surprised"], 2)
    more = [
        {"name": "Slayer", "extra": "1d8", "when": when, "once_a_turn": True},
        {"name": "Stun", "extra": maker.save(), "uses": 2, "only": ["melee"]},
        {"name": "Rampage", "to_hit": 4, "damage": "1d4", "after_kill": True},
    ]
    more += [{"name": "Smite", "extra": "2d8 radiant", "slot": 1, "upcast": "1d8"}] * 2 * ("slots" in unit)
    actions += {each["name"]: each for each in maker.sample(more, maker.randint(0, 2))}.values()


def with_heroes(seed):
    data = (in_places if seed % 5 == 0 else generated)(seed)
    for unit in (unit for side in data["sides"] for unit in side["units"] if "actions" in unit):
        equip(maker := Maker(f"{seed} {unit['name']}"), unit)
        sharpen(maker, unit)
    if seed % 2:
        maker = Maker(seed)
        hero = {"name": "Hero", "class": maker.choice(classes.NAMES), "level": maker.choice(classes.LEVELS)}
        data["sides"][0]["units"].append(hero)
    return data


def in_places(seed):
    """A generated battle spread over a few places, with orders and routes."""
    maker, data = Maker(-seed), generated(seed)
    names = ["Ford", "Hill", "Mill", "Wood"][: maker.randint(2, 4)]
    data["places"] = [
        {"name": name, "next_to": {maker.choice(names[:n]): maker.choice([40, 150, 300])} if n else {}}
        | maker.maybe(0.2, frontage=6)
        for n, name in enumerate(names)
    ]
    for side in data["sides"]:
        side |= {"place": maker.choice(names)} | maker.maybe(0.15, must_take=maker.choice(names))
        for unit in side["units"]:
            unit |= maker.maybe(0.4, place=maker.choice(names))
            if not unit.get("structure"):
                unit |= maker.maybe(0.3, orders=maker.choice(["hold", "assault", "skirmish"]))
                unit |= maker.maybe(0.2, route=maker.sample(names, 2))
                unit |= maker.maybe(0.3, falls_back_to=maker.choice(names))
    taken = {"when": {"taken": maker.choice(names)}, "say": "A banner falls."}
    return data | {"events": [*data.get("events", []), taken], "rules": data["rules"] | {"max_rounds": 25}}


def with_troops(seed):
    """A generated battle, in places if the seed is odd, with the keys of docs/troops.md."""
    maker, data = Maker(f"troops {seed}"), in_places(seed) if seed % 2 else generated(seed)
    for side in data["sides"]:
        for unit in [each for each in side["units"] if not each.get("structure")]:
            melee = [a for a in unit["actions"] if "to_hit" in a and ("reach" in a or "range" not in a)]
            if melee:
                charge = {"damage": maker.damage(), "dc": 13} | maker.maybe(0.5, feet=30)
                if not melee[0].keys() & {"uses", "recharge"}:
                    charge |= maker.maybe(0.5, then=melee[0]["name"])
                unit |= maker.maybe(0.4, charge=charge, speed=60) | maker.maybe(0.3, brace=True)
            unit |= maker.maybe(0.15, mount=maker.choice(["warhorse", "griffon", "elephant"]))
            unit |= maker.maybe(0.4, morale={"at": "10%", "dc": 14}) | maker.maybe(0.1, surrender_at="50%")
            unit |= maker.maybe(0.4, pursue=maker.choice(["kill", "capture"])) | maker.maybe(0.1, reload=1)
        first, *others = side["units"]
        if any("morale" in unit for unit in others):
            first |= maker.maybe(0.8, commander=True, leadership=maker.randint(1, 8))
        engine = {"name": f"{side['name']} engine", "creature": maker.choice(["ballista", "ram"]), "count": 2}
        if maker.random() < 0.4:
            side["units"].append(engine | maker.maybe(0.4, crewed_by=first["name"]))
        side |= maker.maybe(0.15, surrender_at="60%")
    name = maker.choice(data["sides"])["units"][0]["name"]
    event = maker.choice([{"when": {"flees": name}, "rally": name}, {"round": 3, "surrender": name}])
    data["events"] = [*data.get("events", []), event]
    return data


def with_boons(seed):
    """A generated battle with boons, banes, auras, temporary hit points and concentration."""
    maker, data = Maker(f"boons {seed}"), generated(seed)
    units = [unit for side in data["sides"] for unit in side["units"] if not unit.get("structure")]
    for unit in units:
        unit |= maker.maybe(0.3, temp_hp=maker.choice([3, 20])) | maker.maybe(0.2, evasion=True)
        unit |= maker.maybe(0.3, boons=[maker.boon()]) | maker.maybe(0.2, aura=maker.boon() | {"range": 30})
        for action in (action for action in unit["actions"] if "to_hit" in action or "save" in action):
            if "condition" in action:
                action |= maker.maybe(0.4, ends_on_damage=True) | maker.maybe(0.4, concentration=True)
            elif "on_hit" not in action and maker.random() < 0.3:
                bane = maker.choice([{"to_hit": "-1d4"}, {"ongoing": "1d6 fire"}, {"ac": -2, "once": True}])
                action |= {"bane": bane} | maker.maybe(0.5, rounds=2) | maker.maybe(0.3, concentration=True)
        if maker.random() < 0.5:
            gift = {"name": "Gift", "boon": maker.boon() | maker.maybe(0.3, temp_hp="2d4")}
            gift |= maker.choice([{"range": "self"}, {"targets": 3}, {"targets": 30, "range": 30}])
            gift |= (
                maker.maybe(0.5, rounds=2) | maker.maybe(0.5, concentration=True) | maker.maybe(0.5, uses=2)
            )
            unit["actions"].append(gift)
        more = Maker(f"spells {seed} {unit['name']}")
        if more.random() < 0.3:
            known = more.sample([name for name in spells.names() if spells.is_spell(name)], 6)
            unit |= {"spells": known, "spell_dc": 14, "slots": [1] * 9}
        if more.random() < 0.15:
            unit["actions"].append(more.save() | {"name": "Reek", "area": "10 ft radius", "automatic": True})
        unit |= more.maybe(0.1, boons={"thorns": "1d6 fire", "advantage": ["saves against poisoned"]})
    boon = maker.boon() | {"unit": maker.choice(units)["name"]} | maker.maybe(0.5, rounds=2, temp_hp=5)
    return data | {"events": [*data.get("events", []), {"round": 2, "boon": boon}]}


def with_monsters(seed):
    """A generated battle with draining, holds, worsening conditions, slowing and the like."""
    maker, data = Maker(f"monsters {seed}"), with_heroes(seed)
    units = [unit for side in data["sides"] for unit in side["units"] if not unit.get("structure")]
    banes = [
        {"slowed": True},
        {"no_healing": True},
        {"no_reactions": True},
        {"ongoing": "1d6", "stacks": True},
    ]
    for unit in units:
        unit |= maker.maybe(0.2, relentless=7) | maker.maybe(0.2, siege_monster=True)
        unit |= maker.maybe(0.2, absorbs=[maker.choice(TYPES)])
        save = {"save": maker.choice(ABILITIES), "dc": maker.randint(11, 18)} | maker.condition(False)
        save |= maker.choice(
            [{"failed_by_5": "unconscious"}, {"save_ends": True, "failed_again": "petrified"}]
        )
        attack = {"to_hit": 6, "damage": maker.damage()}
        hidden = {"advantage": ["attacks"], "attacked_with": "disadvantage", "until_it_strikes": True}
        ways = [
            save | maker.maybe(0.5, area="15 ft cone") | maker.maybe(0.5, ends_with_user=True),
            attack | {"on_hit": save},
            attack | {"drains": True} | maker.maybe(0.5, feeds=True),
            attack | {"on_hit": {"save": "con", "dc": 13, "drains": True}},
            attack | {"bane": maker.choice(banes)} | maker.maybe(0.5, rounds=2),
            attack | {"condition": "restrained", "bane": {"ongoing": "2d6 acid"}, "holds": 1},
            attack | {"target_is": maker.sample(list(CONDITIONS), 5)},
            {"boon": maker.choice([hidden, {"attacks": 1}]), "targets": 5},
        ]
        added = [way | {"name": f"Trick {nth}"} for nth, way in enumerate(maker.sample(ways, 2))]
        unit["add_actions"] = [*unit.get("add_actions", ()), *added]
        unit |= maker.maybe(0.5, tactics=[added[0]["name"]])
    lowered = {"round": 2, "set": {f"{maker.choice(units)['name']}.hp": maker.choice([3, 30])}}
    return data | {"events": [*data.get("events", []), lowered]}


def generated(seed):
    maker = Maker(seed)
    names = {
        side: [f"{side} {number}" for number in range(maker.randint(1, 3))]
        for side in ["Red", "Blue", "Green"][: maker.choice([2, 2, 3])]
    }
    teams = {side: side for side in names} | maker.maybe(0.3 * (len(names) == 3), Red="League", Blue="League")
    sides = [
        maker.side(
            side, own, [name for other in names if teams[other] != teams[side] for name in names[other]]
        )
        | {"team": teams[side]}
        for side, own in names.items()
    ]
    rules = {"system": maker.choice(SYSTEMS), "max_rounds": 15} | maker.maybe(0.1, as_written=True)
    rules["mob"] = {
        "fractions": maker.choice(["drop", "round", "carry", "roll"]),
        "swing": maker.choice(["none", "standard", "extreme"]),
    }
    events = [maker.event(sides) for _ in range(maker.choice([0, 1, 3]))]
    return {"name": f"Generated {seed}", "rules": rules, "sides": sides} | (
        {"events": events} if events else {}
    )
