import icepool
import numpy as np
import pytest

from runner.dice import keyed
from runner.dice.distribution import DiceTable, weights
from runner.dice.notation import parse_dice
from runner.rules import d20

ORACLE = {
    "1d6+1": icepool.d6 + 1,
    "8d6": 8 @ icepool.d6,
    "2d10+1d4-3": 2 @ icepool.d10 + icepool.d4 - 3,
    "1d20-1d4": icepool.d20 - icepool.d4,
    "26d6": 26 @ icepool.d6,
    "5": icepool.Die([5]),
}


def test_the_mixer_is_splitmix64():
    # The published first outputs of SplitMix64 from the state 1234567.
    luck = keyed.mix(keyed.numbered(np.arange(1, 4)) + np.uint64(1234567))
    assert luck.tolist() == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_labels_are_pinned():
    # From `printf 'Greywater\x1fTown guard' | b2sum -l 64`, and likewise.
    assert keyed.label("Greywater", "Town guard") == 0x621D97699ADCB770
    assert keyed.label("Ærø", 3) == 0xD0099CA7A2638232


@pytest.mark.parametrize("text", ORACLE)
def test_weights_are_exact(text):
    dice = parse_dice(text)
    assert dict(enumerate(weights(dice), dice.lowest)) == dict(ORACLE[text].items())


@pytest.mark.parametrize("text", ORACLE)
def test_evenly_spread_luck_gives_the_exact_distribution(text):
    table = DiceTable()
    table.add(parse_dice("3d8"))
    number = table.add(parse_dice(text))
    luck = np.arange(0, 2**32, 2**12, dtype=np.uint64)
    counts = np.bincount(table.roll(number, luck), minlength=200)
    oracle = ORACLE[text].clip(0, None)
    for total, count in enumerate(counts):
        assert abs(count - oracle.probability(total) * len(luck)) <= 1


@pytest.mark.parametrize(
    ("edge", "oracle"),
    [
        (0, icepool.d20),
        (d20.ADVANTAGE, icepool.d20.highest(2)),
        (d20.DISADVANTAGE, icepool.d20.lowest(2)),
        (d20.BOTH, icepool.d20),
    ],
)
def test_advantage(edge, oracle):
    counts = np.bincount(d20.counted(np.arange(400), edge))
    for face in range(1, 21):
        assert counts[face] == oracle.probability(face) * 400
        assert d20.chance(face, edge) == oracle.probability(">=", face) * 400


def test_the_d20_and_the_damage_of_one_key_are_independent():
    table = DiceTable()
    number = table.add(parse_dice("1d6"))
    luck = keyed.mix(keyed.numbered(np.arange(120_000)))
    pairs = np.bincount(keyed.die(luck, 20) * 6 + table.roll(number, luck) - 1)
    assert ((pairs - 1000) ** 2 / 1000).sum() < 173  # chi-squared, 119 degrees of freedom, p = 0.001
