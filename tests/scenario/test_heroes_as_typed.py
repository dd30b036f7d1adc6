"""A hero as a newcomer types it is the same as the one that the manual would have."""

import pytest

from tests.support import column, run, swing, unit

BATTLE = "sides:\n- {name: Party, units: [{name: Guard, %s}]}\n- {name: Foes, units: [{creature: ogre}]}"
OWN = "ac: 15, hp: 40, "
CASTER = OWN + "spell_dc: 15, slots: [4, 3, 2], "
MACE = "{name: Mace, to_hit: 5, damage: 1d6}"
WORD = "{name: Word, heal: 1d4+3, range: 60}"
BLAST = "name: Blast, save: dex, damage: 8d6 fire"
GUARDIANS = (
    "When a creature enters the area for the first time on a turn or starts its turn there, it must make a"
    " DC 16 Wisdom saving throw. On a failed save, the creature takes 3d8 radiant damage."
)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("class: Wizard 5", "class: wizard, level: 5"),
        ("class: level 5 rogue", "class: rogue, level: 5"),
        ("class: wizard 5, actions: [Fireball]", "class: wizard, level: 5, spells: [fireball]"),
        ("class: rogue, lvl: 5", "class: rogue, level: 5"),
        ("ac: 15, Max HP: 40, init: +2", OWN + "initiative: 2"),
        (OWN + "spell_slots: {1st: 4, 3: 2}", OWN + "slots: [4, 0, 2]"),
        (OWN + "slots: 4/3/2", OWN + "slots: [4, 3, 2]"),
        (OWN + "ki: 5, pools: {luck: 3}", OWN + "pools: {ki: 5, luck: 3}"),
        (
            OWN + "uncanny_dodge: yes, cunning_action: yes",
            OWN + "reactions: [Uncanny Dodge], bonus_dash: true",
        ),
        (OWN + f"weapons: [{MACE}]", OWN + f"actions: [{MACE}]"),
        (OWN + "attacks: [{name: Mace, attack_bonus: +5, dmg: 1d6}]", OWN + f"actions: [{MACE}]"),
        (CASTER + "cantrips: [fire bolt], spells: [web]", CASTER + "spells: [fire bolt, web]"),
        (
            CASTER + "spells: 'fire bolt, web (DC 12, 1/day)'",
            CASTER + "spells: [fire bolt, 'web (DC 12, 1/day)']",
        ),
        (CASTER + "spells: {cantrips: [fire bolt], 2nd: web}", CASTER + "spells: [fire bolt, web]"),
        (CASTER + "level: 11, spells: [fire bolt]", CASTER + "caster_level: 11, spells: [fire bolt]"),
        (CASTER + "actions: [Web], reactions: [Counterspell]", CASTER + "spells: [web, counterspell]"),
        (
            OWN + f"slots: [1], actions: [{{{BLAST}, save_dc: 15, level: 1, half: yes}}]",
            OWN + f"slots: [1], actions: [{{{BLAST}, dc: 15, slot: 1, half_on_save: true}}]",
        ),
        (
            OWN + "ki: 2, actions: [{name: A, to_hit: 1, damage: 1, crit: 19-20, cost: 2 ki}]",
            OWN + "pools: {ki: 2}, actions: [{name: A, to_hit: 1, damage: 1, critical_on: 19, spends: 2 ki}]",
        ),
        (OWN + f"actions: [{WORD}], bonus_actions: [{WORD}]", OWN + f"bonus_actions: [{WORD}]"),
        (
            OWN + f"actions: [{MACE}, {{name: Turn, multiattack: [Word, Mace]}}], bonus_actions: [{WORD}]",
            OWN + f"actions: [{MACE}, {{name: Turn, multiattack: [Mace]}}], bonus_actions: [{WORD}]",
        ),
        (
            OWN + "actions: [{name: Bless, desc: Up to three creatures add 1d4 to attack rolls and saves.}]",
            OWN + "spells: [bless (at will)]",
        ),
        (
            OWN + f"slots: [0, 0, 2], actions: [{{name: Spirit Guardians, desc: '{GUARDIANS}'}}]",
            OWN + "slots: [0, 0, 2], spell_dc: 16, spells: [spirit guardians]",
        ),
        (
            "class: paladin, level: 1, actions: [Lay on Hands]",
            "class: paladin, level: 1, actions: [{name: Lay on Hands, heal: 5, range: touch, uses: 1}]",
        ),
    ],
)
def test_it_means_the_same(files, typed, clean):
    assert files.unit(text=BATTLE % typed) == files.unit(text=BATTLE % clean)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (OWN + "actions: [{name: Bless, desc: Three creatures add 1d6 to their rolls.}]", "gives no action"),
        (OWN + f"actions: [{{name: Word, heal: 9}}], bonus_actions: [{WORD}]", "two actions called"),
        (f"creature: orc, weapons: [{MACE}]", "Did you mean 'actions'?"),
        ("ac: 15, hp: 20, max_hp: 40", "hp"),
        (OWN + "actions: [{name: Mace, to_hit: 3+1d20, damage: 1}]", "takes a whole number"),
    ],
)
def test_what_could_mean_two_things_is_refused(files, typed, words):
    (problem,) = files.problems(BATTLE % typed)
    assert words in f"{problem.cause} {problem.fix}"


@pytest.mark.parametrize(("typed", "bonuses"), [("3+1d4", {4, 5, 6, 7}), ("+3 − d4", {-1, 0, 1, 2})])
def test_a_die_in_to_hit_is_rolled(typed, bonuses):
    result = run(unit("Hero", 1, swing(typed, 1)), unit("Post", 1, hp=1000), rounds=40)
    assert set(column(result, "bonus", "attack")) == bonuses


def test_a_what_if_may_give_to_hit_a_die(files):
    guard = files.unit(settings=["Guard.Spear.to_hit=5+1d4"])
    assert (guard.actions[0].to_hit, str(guard.boons[0].to_hit)) == (5, "1d4")


@pytest.mark.parametrize(
    "typed",
    [
        "slots: 2/0/1, hp: 9, left: {ki: 2, luck: 1}",
        "spell slots: {1st: 2, 3rd: 1}, current_hp: 9, ki: 2, pools: {luck: 1}",
    ],
)
def test_the_table_is_written_in_as_a_sheet_has_it(files, typed):
    hero = BATTLE % (OWN + "slots: [4, 3, 2], pools: {ki: 5, luck: 3}")
    (now,) = files.load(f"{hero}\nevents: [{{round: 1, now: {{unit: Guard, {typed}}}}}]").events[0].now
    assert (now.slots, now.hp, dict(now.left)) == ((2, 0, 1), 9, {"ki": 2, "luck": 1})
