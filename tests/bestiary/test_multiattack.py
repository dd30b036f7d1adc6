import pytest

from runner.bestiary.statline import read_actions

ACTIONS = [
    {"name": "Pike", "to_hit": 3, "damage": "1d10"},
    {"name": "Beak", "to_hit": 3, "damage": "1d8"},
    {"name": "Talon", "to_hit": 3, "damage": "1d6"},
    {"name": "Sling", "to_hit": 3, "damage": "1d4", "range": 30},
    {"name": "Dread Roar", "save": "wis", "dc": 10, "condition": "frightened", "recharge": 6},
]


def read(desc):
    return read_actions([{"name": "Multiattack", "desc": desc}, *ACTIONS])


def routines(reading):
    return " | ".join(" ".join(action["multiattack"]) for index, action in reading.actions if index == 0)


@pytest.mark.parametrize(
    ("desc", "expected"),
    [
        ("It makes three attacks: one with its beak and two with its talons.", "Beak Talon Talon"),
        ("The pike lord makes one Beak attack and two Talon attacks.", "Beak Talon Talon"),
        ("It makes two attacks, using Pike or Sling in any combination.", "Pike Pike | Sling Sling"),
        ("It makes two attacks, using Pike and Sling in any combination.", "Pike Pike | Sling Sling"),
        (
            "It makes two attacks: one with its pike and one with its beak or 2 with its sling.",
            "Pike Beak | Sling Sling",
        ),
        (
            "It makes two attacks: one with its beak and one with its talons or pike.",
            "Beak Talon | Beak Pike",
        ),
        ("It makes two Pike attacks, or it makes three Sling attacks.", "Pike Pike | Sling Sling Sling"),
        ("It can use its Dread Roar. It then makes two pike attacks.", "Dread Roar Pike Pike"),
        ("It makes two Pike attacks and uses Dread Roar if available.", "Pike Pike Dread Roar"),
        ("It makes two ranged attacks.", "Sling Sling"),
        ("It makes two melee attacks, each one with a different weapon.", "Pike Beak"),
        ("It attacks twice with its pike.", "Pike Pike"),
        ("It uses Sling three times.", "Sling Sling Sling"),
        ("Two pike attacks", "Pike Pike"),
        (
            "It makes one Pike and one Talon attack. It can replace one attack with its roar.",
            "Pike Talon | Pike Dread Roar",
        ),
        ("It makes two Pike attacks. It can use Sling in place of any attack.", "Pike Pike | Sling Sling"),
    ],
)
def test_each_alternative_is_one_multiattack(desc, expected):
    reading = read(desc)
    assert (routines(reading), reading.not_simulated, reading.failures) == (expected, [], [])
    names = [action["name"] for _, action in reading.actions]
    assert names[0] == "Multiattack"
    assert len(set(names)) == len(names)


def test_an_attack_that_depends_on_something_is_named_and_left_out():
    reading = read("It makes two Talon attacks. If both hit, it makes one Beak attack.")
    assert routines(reading) == "Talon Talon"
    assert "if both hit" in reading.not_simulated[0]


@pytest.mark.parametrize(
    ("desc", "why"),
    [
        ("It makes three attacks: one with its beak and two with its claws.", "'claws' is not an attack"),
        ("It makes some Beak attacks.", "only one of the attacks"),
        ("It makes 21 Beak attacks.", "more than 20"),
    ],
)
def test_a_list_that_cannot_be_followed_is_refused(desc, why):
    [(index, problem)] = read(desc).failures
    assert (index, why in problem.cause) == (0, True)


@pytest.mark.parametrize("said", ["short swords", "sword", "swords", "shortswords"])
def test_a_weapon_may_be_split_or_called_by_its_kind(said):
    blade = {"name": "Elven Shortsword", "to_hit": 3, "damage": "1d6"}
    desc = f"It makes three attacks: one with its beak and two with its {said}."
    reading = read_actions([{"name": "Multiattack", "desc": desc}, blade, *ACTIONS])
    assert routines(reading) == "Beak Elven Shortsword Elven Shortsword"


def test_a_kind_of_weapon_is_no_name_where_it_has_two():
    blades = [{"name": name, "to_hit": 3, "damage": "1d6"} for name in ("Shortsword", "Longsword")]
    reading = read_actions([{"name": "Multiattack", "desc": "It makes two sword attacks."}, *blades])
    assert routines(reading) == ""
