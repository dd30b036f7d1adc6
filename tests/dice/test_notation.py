import pytest

from runner.dice.notation import Dice, NotationError, parse_damage, parse_dice


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2D6 + 3", "2d6+3"),
        ("d8", "1d8"),
        ("1d4 − 1", "1d4-1"),
        ("1d4 – 1", "1d4-1"),
        ("1d6 + -1", "1d6-1"),
        ("7 (2d6)", "2d6"),
        ("3 + 1d4 + 2d6 + 1d4", "2d6+2d4+3"),
        ("1d20 - 1d4", "1d20-1d4"),
        ("1,000", "1000"),
        ("0", "0"),
    ],
)
def test_dice_as_people_type_them(typed, clean):
    assert str(parse_dice(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("13 (2d8 + 4) Piercing damage plus 3 (1d6) cold damage.", "2d8+4 piercing plus 1d6 cold"),
        ("1d8 slashing + 1d6 fire", "1d8 slashing plus 1d6 fire"),
        ("1d8 fire and 2 fire", "1d8+2 fire"),
        ("1", "1"),
    ],
)
def test_damage_as_people_type_it(typed, clean):
    assert str(parse_damage(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("", "not damage"),
        ("2d", "not damage"),
        ("2d6 3", "not a dice roll"),
        ("1 2", "not a dice roll"),
        ("0d6", "rolls nothing"),
        ("2d6 slasing", "Did you mean 'slashing'"),
        ("101d6", "too many dice"),
        ("100d101", "too large"),
        ("1d6 or 1d8", "not a dice roll"),
    ],
)
def test_what_is_not_damage_is_named(typed, says):
    with pytest.raises(NotationError, match=says):
        parse_damage(typed)


def test_bounds():
    dice = Dice(((2, 6), (-1, 4)), 3)
    assert (dice.lowest, dice.highest, dice.twice_average) == (1, 14, 15)
