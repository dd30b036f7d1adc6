"""The tallies, against the same seeds fought one at a time."""

import dataclasses
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import runner
from runner.analysis import workers
from runner.analysis.chances import chances
from runner.analysis.odds import summarise
from runner.analysis.seeds import typical_win
from runner.analysis.survey import Survey
from runner.analysis.whatifs import compare
from runner.engine.plan import Plan

RUNS, FIRST = 90, 5


@cache
def fought(scenario):
    return runner.odds(scenario, RUNS, FIRST), [runner.run(scenario, FIRST + n) for n in range(RUNS)]


@pytest.fixture
def both(melee):
    return fought(runner.load(melee))


def spread(values):
    ordered = sorted(values)
    return (ordered[0], *(ordered[-(-len(values) * at // 100) - 1] for at in (5, 50, 95)), ordered[-1])


def left(result, team):
    """The part of its hit points that a team kept, and that its enemies kept."""
    shares = []
    for ours in (True, False):
        pairs = zip(result.scenario.units, result.units, strict=True)
        units = [(u, end) for u, end in pairs if (end.team == team) == ours and not u.structure]
        kept = sum(max(end.standing * u.hp - end.wounds, 0) for u, end in units)
        shares.append(kept / sum(u.count * u.hp for u, _ in units))
    return shares


def test_wins_endings_and_lengths(both):
    odds, results = both
    winners = Counter(result.winner for result in results)
    assert len(winners) == 3
    assert {None: odds.draws} | {side.name: side.wins for side in odds.sides} == winners
    assert [side.win_rate for side in odds.sides] == [winners["Allies"] / RUNS, winners["Host"] / RUNS]
    endings = Counter((result.winner, result.ending) for result in results)
    assert {(row.winner, row.ending): row.battles for row in odds.endings} == endings
    assert dataclasses.astuple(odds.rounds) == spread([result.rounds for result in results])
    assert +Counter(dict(enumerate(odds.lengths))) == Counter(result.rounds for result in results)


def test_each_units_lot(both):
    odds, results = both
    for at, lot in enumerate(odds.units):
        ends = [(result.units[at], result.winner) for result in results]
        fates = Counter(end.fate for end, _ in ends)
        saved = sum(end.fate == "down" and winner in (None, end.team) for end, winner in ends)
        assert dataclasses.astuple(lot.fallen) == spread([end.fallen for end, _ in ends])
        assert lot.down_rate == saved / RUNS
        assert lot.wiped_out_rate == (fates["destroyed"] + fates["down"] - saved) / RUNS
        assert lot.survival_rate == pytest.approx(1 - lot.wiped_out_rate)
        assert lot.fled_rate == (fates["routed"] + fates["retreated"]) / RUNS
        assert lot.absent_rate == fates["absent"] / RUNS
    for rate in ("down_rate", "wiped_out_rate", "fled_rate", "absent_rate"):
        assert any(0 < getattr(lot, rate) < 1 for lot in odds.units), f"the scenario must exercise {rate}"


def test_a_heros_hit_points_and_a_teams_losses(both):
    odds, results = both
    at = [lot.name for lot in odds.units].index("Aria")
    expected = spread([result.musters[-1].hit_points[at] for result in results])
    assert dataclasses.astuple(odds.units[at].hit_points) == expected
    lost = [sum(u.fallen for u in r.units if u.team == "Allies" and u.name != "Gate") for r in results]
    assert dataclasses.astuple(odds.sides[0].fallen) == spread(lost)


def test_finished_battles_keep_their_last_strength(both):
    odds, results = both
    units = results[0].scenario.units
    for band in odds.strength:
        members = [at for at, unit in enumerate(units) if unit.side == band.side and not unit.structure]
        assert len(band.median) == odds.rounds.most + 1
        for round, figures in enumerate(zip(band.low, band.median, band.high, strict=True)):
            musters = [result.musters[min(round, result.rounds)] for result in results]
            assert figures == spread([sum(m.hit_points[at] for at in members) for m in musters])[1:4]


def test_the_seeds_worth_reading_are_what_they_claim(both):
    odds, results = both
    named = {(seed.kind, seed.side): results[seed.seed - FIRST] for seed in odds.seeds}
    for seed in odds.seeds:
        result = results[seed.seed - FIRST]
        assert (seed.winner, seed.ending, seed.rounds) == (result.winner, result.ending, result.rounds)
        if seed.winner:
            assert seed.strength_left == pytest.approx(left(result, seed.winner)[0], abs=0.001)
    for team in ("Allies", "Host"):
        wins = [result for result in results if result.winner == team]
        assert named["best", team] is max(wins, key=lambda r: left(r, team)[0] - left(r, team)[1])
    closest = min((result for result in results if result.winner), key=lambda r: left(r, r.winner)[0])
    assert named["closest", closest.winner] is closest
    outsider, favourite = sorted(odds.sides, key=lambda side: side.wins)
    assert named["typical", favourite.name].winner == favourite.name
    assert named["upset", outsider.name].winner == outsider.name


def test_the_typical_battle_is_middling(field):
    scenario = runner.load(field)
    odds = runner.odds(scenario, runs=150)
    wins = [result for seed in range(1, 151) if (result := runner.run(scenario, seed)).winner == "Town"]
    standing = sorted(result.units[1].standing for result in wins)
    typical = runner.run(scenario, odds.seeds[0].seed)
    assert standing[len(wins) // 3] <= typical.units[1].standing <= standing[2 * len(wins) // 3]
    assert typical.rounds == spread([result.rounds for result in wins])[2]


def test_typical_win_finds_the_same_battle_as_odds_or_none(field):
    scenario = runner.load(field)
    seeds = {
        seed.side: seed.seed for seed in runner.odds(scenario).seeds if seed.kind in ("typical", "upset")
    }
    assert {team: typical_win(scenario, team) for team in ("Town", "Host")} == seeds
    assert typical_win(runner.load(field, settings=["Orcs.count=2"]), "Host") is None


def test_a_side_that_never_wins_has_a_best_defeat_and_no_upset(field):
    odds = runner.odds(runner.load(field, settings=["Orcs.count=5"]), runs=200)
    assert [(seed.kind, seed.side, seed.winner) for seed in odds.seeds] == [
        ("typical", "Town", "Town"),
        ("best", "Host", "Town"),
        ("best", "Town", "Town"),
        ("closest", "Town", "Town"),
    ]


def test_a_side_that_turns_on_its_ally_can_win(write, melee):
    event = "events: [{when: {falls: Host/Orcs}, set: {Party.team: Rebels}}]\n"
    write(melee, Path(melee).read_text() + event)
    scenario = runner.load(melee, settings=["rules.max_rounds=40", "Aria.hp=70", "Bram.hp=70"])
    odds, results = fought(scenario)
    assert {side.name: side.wins for side in odds.sides if side.wins} == Counter(
        r.winner for r in results if r.winner
    )
    best = next(seed for seed in odds.seeds if (seed.kind, seed.side) == ("best", "Rebels"))
    assert best.winner == "Rebels"
    assert best.strength_left == pytest.approx(left(results[best.seed - FIRST], "Rebels")[0], abs=0.001)


@pytest.mark.parametrize("batch_size", [7, 64])
def test_batch_size_changes_nothing(both, monkeypatch, batch_size):
    odds, results = both
    monkeypatch.setattr(Plan, "batch_size", batch_size)
    assert runner.odds(results[0].scenario, RUNS, FIRST) == odds


def test_workers_change_nothing_and_stop_cleanly_even_in_a_script_with_no_guard(write, field):
    script = """
import multiprocessing, os, time, runner, runner.analysis.workers as workers
scenario = runner.load("field.yaml")
alone = runner.odds(scenario, 150_000, cores=1)
workers.LONG_WORK = workers.WORTH_SHARING = workers.CHUNK = 0
print(runner.odds(scenario, 150_000, cores=3) == alone)

def job(seeds):
    open(f"begun-{seeds.start}", "w").close()
    time.sleep(0.02 * (seeds.start % 2))
    return seeds.start, os.getpid()

parts = workers.WorkerPool(2).share(job, range(10**9), 1)
seeds, pids = zip(*(next(parts) for _ in range(50)))
print("in order", seeds == tuple(range(50)), "shared", pids[-1] != os.getpid())
time.sleep(1)
print("waits for its reader", len(os.listdir()) < 90)
parts.close()
print(multiprocessing.active_children())
"""
    ran = subprocess.run(
        [sys.executable, write("mine.py", script)], capture_output=True, text=True, timeout=120
    )
    assert (ran.stdout, ran.stderr) == (
        "True\nin order True shared True\nwaits for its reader True\n[]\n",
        "",
    )


def test_what_ifs_and_chances_are_the_same_on_several_cores(field, monkeypatch):
    scenario, weaker = runner.load(field), runner.load(field, settings=["Orcs.count=30"])

    def worked_out(cores):
        survey, told = Survey(scenario, [weaker]), []
        survey.fight(range(1, 401), workers.WorkerPool(cores, told.append))
        assert sum(told) == pytest.approx(400)
        by_round = chances(runner.run(scenario), workers.WorkerPool(cores))
        return summarise(survey.tally, 1), compare(survey, {"Weaker": weaker}), by_round

    alone = worked_out(1)
    monkeypatch.setattr(workers, "LONG_WORK", 0)
    monkeypatch.setattr(workers, "WORTH_SHARING", 0)
    assert worked_out(3) == alone


def test_short_work_starts_no_workers(field, monkeypatch):
    monkeypatch.setitem(sys.modules, "joblib", None)  # importing it now fails
    assert runner.odds(runner.load(field), runs=20_000).runs == 20_000


@pytest.mark.parametrize(("runs", "first"), [(0, 1), (10**9, 1), (10, -1), (10, 10**15)])
def test_impossible_seeds_are_refused(field, runs, first):
    with pytest.raises(runner.UserError, match="must be from"):
        runner.odds(runner.load(field), runs, first)
