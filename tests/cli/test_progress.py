import json
import time
from pathlib import Path

import pytest

from runner.cli import progress
from tests.support import data, swing, unit


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(progress, "monotonic", lambda: now[0])
    return now


def test_the_time_left_follows_the_pace(clock):
    work = progress.Meter(1000)
    assert work.seconds_left() is None
    clock[0] += 10
    work.advance(250)
    clock[0] += 4
    assert work.seconds_left() == 26


def test_a_forecast_holds_until_the_pace_is_known(clock):
    work = progress.Meter(1000)
    work.expect(60)
    clock[0] += 10
    work.advance(10)
    assert work.seconds_left() == 50
    work.advance(490)
    assert work.seconds_left() == 10
    clock[0] += 11
    assert work.seconds_left() is None


@pytest.mark.parametrize(
    ("seconds", "words"), [(1, "5 seconds"), (42, "40 seconds"), (200, "3 minutes"), (11_000, "3 hours")]
)
def test_a_guess_is_rounded(seconds, words):
    assert progress.in_words(seconds) == f"about {words}"


@pytest.mark.parametrize(
    ("seconds", "said"), [(3, ""), (120, "This will take about 2 minutes more. Ctrl-C stops it.\n")]
)
def test_outside_a_terminal_long_work_says_so_once(clock, capsys, monkeypatch, seconds, said):
    monkeypatch.setattr(progress, "PATIENCE", 0.001)
    with progress.meter(10, "things") as work:
        work.expect(seconds)
        time.sleep(0.2)
    assert capsys.readouterr().err == said


@pytest.mark.parametrize(
    "words", ["odds", "odds --levers", "run --chances", "balance --vary A.count --side Red --runs 400"]
)
def test_each_long_command_has_a_forecast_before_any_work_is_done(battle, monkeypatch, words):
    done_by_then = []
    monkeypatch.setattr(progress.Meter, "expect", lambda work, _seconds: done_by_then.append(work.done))
    Path("a.yaml").write_text(json.dumps(data(unit("A", 50, swing()), unit("B", 50, swing()))))
    assert battle(*words.split(), "a.yaml").code == 0
    assert done_by_then[0] == 0
