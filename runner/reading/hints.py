"""What to write in place of a key that people try, and that a file does not have."""

from runner.reading.words import fold

_IN_ITS_FIGURES = "Put what it changes in `ac`, `hp`, `saves` or an action, and the rest in `notes`."
_NO_MATTER = "A battle makes no use of it. Put it in `notes`."

# By the words that mean the same.
_OF_A_UNIT = {
    "race species background subclass archetype feat feats multiclass fighting_style": _IN_ITS_FIGURES,
    "stats abilities ability_scores proficiency proficiency_bonus hit_dice"
    " strength dexterity constitution intelligence wisdom charisma": _IN_ITS_FIGURES,
    "equipment items magic_items gear inventory armor armour": _IN_ITS_FIGURES,
    "alignment cr challenge xp skills senses darkvision languages type player": _NO_MATTER,
    "spellcasting": "List them in `spells`, with a `spell_dc` and `slots`.",
    "current_hp": "Give its full `hp`, and what it has lost as `wounds`.",
    "rages superiority_dice channel_divinity resources": (
        "Write it as in `pools: {ki: 5}`, and give an action `spends: ki`."
    ),
    "rage": "Use `class: barbarian`, or see its Rage with `battle creatures barbarian 1`.",
    "action_surge second_wind": "Use `class: fighter`, or see it with `battle creatures fighter 2`.",
    "smite divine_smite": "Write `add_actions: [{name: Divine Smite}]`, with `slots`.",
    "uncanny_dodge": "Write `reactions: [Uncanny Dodge]`.",
    "parry": "Write `reactions: [{name: Parry, ac: +2, against: melee}]`.",
    "shield": "Count a shield in `ac`. For the spell, write `spells: [shield]`.",
    "extra_attack extra_attacks": "Give the attack `attacks: 2`.",
    "death_burst": "Give a saving-throw effect `on_death: true`.",
    "swarm": "Give its attack the damage that it does `when_bloodied`.",
    "potions potion": "Write it as in `add_actions: [{name: Potion, heal: 2d4+2, range: self, uses: 1}]`.",
    "lair_actions": "Write them as `events`.",
    "traits features counterspell opportunity_attack opportunity_attacks wild_shape": (
        "Use the keys for what it does, or name it in `not_simulated`."
    ),
}
_OF_AN_ACTION = {
    "cost costs ki": "Write it as in `spends: 2 ki`, or give `slot`, `bonus_action` or `reaction`.",
    "extra_damage bonus_damage smite": "Put it in `on_hit` or, if it is limited, in an action with `extra`.",
    "critical": "Write it as in `critical_on: 19`.",
    "trigger": "A reaction with `ac` or `reduce` meets a hit, and any other strikes back when hurt.",
    "duration": "Write `rounds`.",
}
_BY_TITLE = {"a unit": _OF_A_UNIT, "a creature": _OF_A_UNIT, "an action": _OF_AN_ACTION}


def instead_of(key: str, owner: str) -> str | None:
    hints = _BY_TITLE.get(owner, {}).items()
    return next((hint for tried, hint in hints if fold(key) in map(fold, tried.split())), None)
