"""Which of a list of damage types a proviso is for."""

import pytest

from runner.dice.notation import DAMAGE_TYPES
from runner.reading.defences import read


@pytest.mark.parametrize(
    ("line", "found", "unread"),
    [
        ("acid, cold, and fire damage from spells", [], ["acid, cold, fire from spells"]),
        ("poison; acid and cold from spells", ["poison"], ["acid, cold from spells"]),
        ("poison, fire (from its ring)", ["poison"], ["fire (from its ring)"]),
        ("cold, slashing from nonmagical attacks", ["cold", "nonmagical slashing"], []),
    ],
)
def test_a_source_after_a_list_is_for_all_of_it_unless_it_has_weapons(line, found, unread):
    assert read(line, DAMAGE_TYPES)[:2] == (found, unread)
