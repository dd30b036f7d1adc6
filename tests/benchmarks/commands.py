"""Every command and Python function, on a small and a large input: `python -m tests.benchmarks.commands`."""

import tempfile
from pathlib import Path

import runner
from tests.benchmarks import armies
from tests.benchmarks.timing import command, cpu_seconds, heading, row, saved

NOTE = """```statblock
name: Bog Hag {number}
ac: 14
hp: 40
stats: [14, 12, 12, 10, 10, 10]
actions:
  - name: Claw
    desc: "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) slashing damage."
```
"""


def vault(folder, notes):
    (place := Path(folder, f"vault-{notes}")).mkdir()
    for number in range(notes):
        (place / f"hag-{number}.md").write_text(NOTE.format(number=number), encoding="utf-8")
    return place


def campaign(folder, battles):
    (place := Path(folder, f"campaign-{battles}")).mkdir()
    for number in range(battles):
        path = saved(armies.two_hosts(12, seed=number), place, f"battle-{number}.yaml")
        command("run", path.name, folder=place, tries=1)
    return place


def commands(folder, small, large):
    def timed(name, *inputs):
        seconds = [
            f"{command(*words, folder=folder, tries=3 - 2 * n).seconds:.2f}" for n, words in enumerate(inputs)
        ]
        row(name, *seconds, *[""] * (2 - len(seconds)))

    heading("Command, whole process", "Small, seconds", "Large, seconds")
    timed("`--help`", ["--help"])
    row("`new`", f"{command('new', 'new.yaml', folder=folder, tries=1).seconds:.2f}", "")
    for verb in ("check", "run", "sheet", "odds"):
        timed(f"`{verb}`", [verb, small], [verb, large])
    for verb, *options in (["run", "--html"], ["run", "--chances"], ["odds", "--after", 1, "--seed", 1]):
        timed(f"`{verb} {options[0]}`", *([verb, path, *options, "--force"] for path in (small, large)))
    timed("`odds --levers`", *(["odds", path, "--levers", "--side", "Red"] for path in (small, large)))
    vary = ["--vary", "Company 0.count", "--side", "Red", "--win", "50%"]
    timed("`balance`", ["balance", small, *vary], ["balance", large, *vary])
    volley = ["volley", "--to-hit", 3, "--ac", 13, "--hp", 15, "--damage", "1d6+1", "--attacks"]
    timed("`volley`", [*volley, 200], [*volley, 100_000, "--system", "individual"])
    timed("`creatures`", ["creatures", "orc"], ["creatures"])
    timed(
        "`import`",
        *(["import", vault(folder, notes), "--out", "own.yaml", "--force"] for notes in (10, 1000)),
    )
    campaigns = [campaign(folder, battles) for battles in (3, 200)]
    for verb in ("chronicle", "verify"):
        timed(f"`{verb}`", *([verb, place] for place in campaigns))


def at_the_limits(folder):
    heading("At the limits", "CPU seconds", "MB")
    for label, scenario, verb, *options in [
        ("`check`, 1,000 units with 100 variants", armies.with_variants(1000, 100), "check"),
        ("`odds --runs 1`, 120 units with 100 variants", armies.with_variants(120, 100), "odds", "--runs", 1),
        ("`run`, 120 units for 100 rounds", armies.endless(120, 100), "run", "--out", "shorter"),
        ("`run`, 120 units for 1,000 rounds", armies.endless(120, 1000), "run", "--out", "longer"),
    ]:
        spent = command(verb, saved(scenario, folder, "largest.yaml"), *options, folder=folder, tries=1)
        row(label, f"{spent.cpu_seconds:.1f}", f"{spent.megabytes:.0f}")


def load_after_an_edit(path):
    with path.open("a") as file:
        file.write("\n")  # the loader remembers a file that has not changed
    return runner.load(path)


def functions(*paths):
    heading("Python function", "Small, CPU seconds", "Large, CPU seconds")
    scenarios = [runner.load(path) for path in paths]
    results = [runner.run(scenario) for scenario in scenarios]
    for name, function, inputs, tries in [
        ("load", load_after_an_edit, paths, 3),
        ("run", runner.run, scenarios, 3),
        ("render", runner.render, results, 3),
        ("odds", lambda scenario: runner.odds(scenario, cores=1), scenarios, 1),
    ]:
        seconds = [cpu_seconds(lambda f=function, given=given: f(given), tries) for given in inputs]
        row(f"`runner.{name}`", *(f"{each:.3f}" for each in seconds))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        files = [
            saved(armies.two_hosts(units, seed=7), scratch, f"hosts-{units}.yaml") for units in (12, 120)
        ]
        commands(scratch, *files)
        at_the_limits(scratch)  # a child's peak memory starts from its parent's, so before this process grows
        functions(*files)
