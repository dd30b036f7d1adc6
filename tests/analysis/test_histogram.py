import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from runner.analysis.histogram import Histograms


def spread_of(top, *batches):
    whole = Histograms([top])
    for values in batches:
        part = Histograms([top])
        part.count(np.array([values]))
        whole.merge(part)
    return whole.spread(0)


def percentile(values, per_cent):
    return sorted(values)[-(-len(values) * per_cent // 100) - 1]


@given(st.lists(st.lists(st.integers(0, 10_000), min_size=1), min_size=1, max_size=4))
def test_up_to_ten_thousand_every_figure_is_exact(batches):
    values, spread = [value for batch in batches for value in batch], spread_of(10_000, *batches)
    assert (spread.least, spread.most) == (min(values), max(values))
    assert [spread.low, spread.median, spread.high] == [percentile(values, at) for at in (5, 50, 95)]


@given(st.lists(st.integers(0, 999_999), min_size=1))
def test_above_that_it_is_within_one_part_in_five_thousand(values):
    spread = spread_of(999_999, values)
    assert spread.least == min(values) <= spread.low <= spread.high <= spread.most == max(values)
    assert 0 <= spread.median - percentile(values, 50) < 200


def test_none_and_all_stay_exact_in_a_huge_unit():
    spread = spread_of(999_999, [0] * 10 + [999_999] * 11)
    assert (spread.low, spread.median) == (0, 999_999)
