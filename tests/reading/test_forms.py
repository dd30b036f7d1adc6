from hypothesis import given
from hypothesis import strategies as st

from runner.dice.notation import NotationError, parse_dice
from runner.reading.forms import READERS, FormError

PIECES = [*"0123456789dD+-−–/,.()%' ²٣", " ft", " cone", " fire", " plus ", " and ", "1d6", "20", " damage"]
TERMS = st.lists(
    st.tuples(st.sampled_from([1, -1]), st.integers(1, 9), st.integers(0, 20)), min_size=1, max_size=5
)


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=7).map("".join), max_size=20))
def test_a_clean_form_reads_as_itself(texts):
    for text in texts:
        for read in READERS.values():
            try:
                clean = read(text)
            except (FormError, NotationError):
                continue
            assert read(str(clean)) == clean


@given(TERMS, st.sampled_from(["", " "]), st.sampled_from("-−–"), st.sampled_from("dD"))
def test_dice_however_they_are_spaced(terms, space, minus, letter):
    """A term of 0 faces stands for a plain number."""
    written = [
        f"{'+' if sign > 0 else minus}{space}{count}{f'{letter}{faces}' if faces else ''}"
        for sign, count, faces in terms
    ]
    dice = parse_dice(READERS["dice"](space.join(written)))
    ends = [sorted((sign * count, sign * count * (faces or 1))) for sign, count, faces in terms]
    assert (dice.lowest, dice.highest) == tuple(map(sum, zip(*ends, strict=True)))
