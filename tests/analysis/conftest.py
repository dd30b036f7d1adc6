from pathlib import Path

import pytest

FIELD = """
name: The field
sides:
  - name: Town
    units:
      - {name: Guards, count: 200, ac: 16, hp: 11, actions: [{name: Spear, to_hit: 3, damage: 1d6+1}]}
  - name: Host
    units:
      - {name: Orcs, count: 110, ac: 13, hp: 15, actions: [{name: Axe, to_hit: 5, damage: 1d12+3}]}
"""

# Teams, heroes who go down, a gate, flight, late arrivals and draws.
MELEE = """
name: The melee
rules: {max_rounds: 9}
sides:
  - name: Town
    team: Allies
    units:
      - {name: Guards, count: 14, ac: 14, hp: 11, morale: {at: 50%, dc: 9},
         actions: &spear [{name: Spear, to_hit: 3, damage: 1d6+1}]}
      - {name: Gate, structure: true, ac: 12, hp: 30}
      - {name: Riders, count: 4, ac: 16, hp: 20, arrives: 1d10+2, actions: *spear}
  - name: Party
    team: Allies
    units:
      - {name: Aria, ac: 14, hp: 24, death_saves: true, actions: [{name: Sword, to_hit: 6, damage: 2d6+4}]}
      - {name: Bram, ac: 12, hp: 18, death_saves: true, actions: [{name: Axe, to_hit: 6, damage: 1d12+4}]}
  - name: Host
    units:
      - {name: Orcs, count: 10, ac: 13, hp: 15, actions: [{name: Axe, to_hit: 5, damage: 1d12+3}]}
      - {name: Guards, count: 0, ac: 13, hp: 15}
"""

VARIANTS = """
variants:
  More orcs: {Orcs.count: 150}
  A new banner: {Orcs.notes: Red}
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(name, text):
        Path(name).write_text(text, encoding="utf-8")
        return name

    return save


@pytest.fixture
def field(write):
    return write("field.yaml", FIELD)


@pytest.fixture
def melee(write):
    return write("melee.yaml", MELEE)


@pytest.fixture
def what_ifs(write):
    return write("what-ifs.yaml", FIELD + VARIANTS)
