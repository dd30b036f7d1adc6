import pytest

from runner import limits


def many_units(number):
    units = ["    - {name: U, ac: 1, hp: 1}".replace("U", f"U{n}") for n in range(number)]
    return "\n".join(["sides:", "- name: A", "  units:", units[0], "- name: B", "  units:", *units[1:]])


def test_the_most_units(files):
    assert len(files.load(many_units(limits.UNITS)).units) == limits.UNITS
    assert "more than 1,000 units" in files.problems(many_units(limits.UNITS + 1))[0].cause


def test_units_made_by_aliases_count_too(files):
    units = ", ".join(f"{{name: U{n}, ac: 1, hp: 1}}" for n in range(101))
    sides = ", ".join(f"{{name: S{n}, units: *all}}" for n in range(10))
    assert "1,010 units" in files.problems(f"x-all: &all [{units}]\nsides: [{sides}]")[0].cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * (limits.FILE_BYTES + 1), "larger than"),
        ("a: " + "[" * 5000, "nested more than"),
        ("- " * 5000, "nested more than"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000)), "nested more than"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            "aliases make",
        ),
        (f"a: &a {'x' * 50_000}\nb: [{'*a,' * 400}]", "aliases make"),
        ("a: &a [*a]", "no such anchor"),
        ("".join(f"key{n}: 1\n" for n in range(500)), "more problems"),
    ],
    ids=range(8),
)
def test_a_file_past_a_limit(files, text, words):
    assert words in files.problems(text)[-1].cause


def test_a_mistake_in_an_anchor_is_not_met_without_end(files):
    units = ", ".join(["{actions: *actions}"] * 100)
    text = f"x-a: &a {{nme: A}}\nx-b: &actions [{'*a,' * 30}]\nsides: [&s {{name: S, units: [{units}]}}, *s]"
    assert [problem.fix for problem in files.problems(text)] == [
        "Did you mean 'name'?",
        "Fix these, then check again.",
    ]


def test_too_many_values(files, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 100)
    assert "more than 100 keys and values" in files.problems(f"x-a: [{'1,' * 100}]")[0].cause


@pytest.mark.parametrize(
    ("path", "most"),
    [
        ("seed", limits.SEED),
        ("rules.max_rounds", limits.ROUNDS),
        ("Guard.count", limits.COUNT),
        ("Guard.hp", limits.HP),
        ("Guard.ac", limits.AC),
        ("Guard.initiative", limits.BONUS),
        ("Guard.distance", limits.FEET),
        ("Guard.morale.dc", limits.DC),
        ("Guard.Spear.to_hit", limits.BONUS),
        ("Guard.Spear.attacks", limits.ATTACKS),
        ("Guard.Spear.hits_per_attack", limits.HITS_PER_ATTACK),
        ("Guard.Spear.range", limits.FEET),
        ("Guard.Spear.uses", limits.USES),
        ("Guard.Spear.damage", limits.ROLL),
    ],
)
def test_a_number_at_and_past_its_limit(files, path, most):
    files.load(settings=[f"{path}={most}"])
    assert f"at most {most:,}" in str(files.problems(settings=[f"{path}={most + 1}"])[0])
    assert len(files.problems(settings=[f"{path}={'9' * 5000}"])) == 1


def test_other_sizes(files):
    files.refuses("1 ft to 1,000 ft", action="to_hit: 1, damage: 1, area: 1001 ft cone")
    files.refuses("1 ft to 100,000 ft", action="to_hit: 1, damage: 1, range: 5/100001")
    files.refuses(f"within {limits.TEXT:,}", unit=f"notes: {'x' * (limits.TEXT + 1)}")
    files.refuses(f"within {limits.NAME}", side=f"team: {'x' * (limits.NAME + 1)}")
    added = ", ".join(f"{{name: A{n}, heal: 1}}" for n in range(limits.ACTIONS))
    files.refuses(f"at most {limits.ACTIONS}", unit=f"add_actions: [{added}]")


@pytest.mark.parametrize(
    ("action", "each"),
    [
        ("to_hit: 1, damage: 1, attacks: 2, hits_per_attack: 5", 10),
        ("multiattack: [Spear, Spear, Spear, Spear]", 4),
        ("save: dex, dc: 9, damage: 1, area: 20 ft radius", 8 * 5),
    ],
)
def test_rolled_attacks(files, action, each):
    def settings(count):
        return ["Guard.system=mob", "Orcs.depth=5", f"Guard.count={count}"]

    most = limits.ROLLED_ATTACKS // each
    files.load(action=action, settings=settings(most))
    assert "proportional" in files.problems(action=action, settings=settings(most + 1))[0].fix


def test_the_boons_of_all_events_are_counted_together(files):
    event = "{round: 1, boon: [" + ", ".join(["{unit: Orcs, ac: 1}"] * 151) + "]}"
    files.refuses("The events give 302 boons, and the limit is 300.", top=f"events: [{event}, {event}]")
