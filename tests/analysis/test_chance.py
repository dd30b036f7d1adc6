from math import comb

import pytest

from runner.analysis.chance import paired, wilson


# Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method.
@pytest.mark.parametrize(
    ("hits", "runs", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_gives_the_published_intervals(hits, runs, low, high):
    assert wilson(hits, runs) == pytest.approx((low, high), abs=5e-5)
    assert wilson(runs - hits, runs) == pytest.approx((1 - high, 1 - low), abs=5e-5)


def test_never_seen_is_not_impossible():
    assert wilson(0, 10_000)[0] == 0 < wilson(0, 10_000)[1]
    assert wilson(10_000, 10_000)[0] < 1 == wilson(10_000, 10_000)[1]
    low, high = paired(0, 0, 10_000)
    assert low < 0 < high


@pytest.mark.parametrize(("up", "down"), [(0.3, 0.1), (0.05, 0.05), (0.5, 0.0), (0.02, 0.01)])
def test_the_paired_interval_holds_the_true_change_95_times_in_100(up, down):
    runs, covered = 150, 0
    for gained in range(runs + 1):
        for lost in range(runs - gained + 1):
            low, high = paired(gained, lost, runs)
            if low <= up - down <= high:
                ways = comb(runs, gained) * comb(runs - gained, lost)
                covered += ways * up**gained * down**lost * (1 - up - down) ** (runs - gained - lost)
    assert 0.935 < covered < 0.99
