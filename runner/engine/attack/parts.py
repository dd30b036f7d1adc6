"""Splitting a volley between the parts of two units that conditions set apart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from runner.dice.arrays import Bools, Ints, column
from runner.dice.keyed import label
from runner.engine import conditions
from runner.engine.battle import Battle
from runner.engine.edges import ATTACKER_CONDITION, TARGET_CONDITION
from runner.engine.volley import Volley
from runner.rules.conditions import Effect
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE, HELPLESS

# Each part is so many creatures, and their edge.
_Parts = list[tuple[Ints, int]]


def needed(battle: Battle, volley: Volley) -> bool:
    return battle.has.conditions and _touched(battle, volley).any()


def split(battle: Battle, volley: Volley) -> Iterator[tuple[Ints, Volley]]:
    """The first part in every battle, then the second where there is one, and so on; each with its places."""
    places, touched = np.arange(len(volley.who)), _touched(battle, volley).nonzero()[0]
    struck, edges, labels = _pieces(battle, volley[touched])
    while touched.size:
        piece, across = (struck > 0).argmax(axis=0), np.arange(touched.size)
        edge, key = volley.edge + np.zeros_like(volley.strike), np.zeros_like(volley.key)
        part = replace(volley, struck=volley.struck.copy(), edge=edge, part=key)
        part.struck[touched], part.part[touched] = struck[piece, across], labels[piece]
        part.edge[touched] |= edges[piece]
        yield places, part
        struck[piece, across] = 0
        more = struck.any(axis=0).nonzero()[0]
        places, volley = places[touched[more]], volley[touched[more]]
        struck, touched = struck.take(more, axis=1), np.arange(more.size)


def _touched(battle: Battle, volley: Volley) -> Bools:
    return battle.is_afflicted[volley.who.cell] | battle.is_afflicted[volley.target.cell]


def _pieces(battle: Battle, volley: Volley) -> tuple[Ints, Ints, Ints]:
    """What is struck by piece and battle, and each piece's edge and label."""
    attackers, targets = _attackers(battle, volley), _targets(battle, volley)
    pieces = [
        (struck, own, theirs)
        for attacks, own in _shared_out(volley.struck // volley.each, attackers)
        for struck, theirs in _shared_out(attacks * volley.each, targets)
    ]
    edges = column(
        own | theirs | bool(own) * ATTACKER_CONDITION | bool(theirs) * TARGET_CONDITION
        for _, own, theirs in pieces
    )
    labels = column((label("part", *piece[1:]) if any(piece[1:]) else 0 for piece in pieces), np.uint64)
    return np.stack([struck for struck, _, _ in pieces]), edges, labels


def _shared_out(total: Ints, parts: _Parts) -> _Parts:
    """Divide a total in proportion to the parts, to the nearest whole."""
    everyone = np.maximum(sum(creatures for creatures, _ in parts), 1)
    shares, counted, given = [], 0, 0
    for creatures, edge in parts[:-1]:
        counted += creatures
        upto = (2 * total * counted + everyone) // (2 * everyone)
        shares.append((upto - given, edge))
        given = upto
    return [*shares, (total - given, parts[-1][1])]


def _attackers(battle: Battle, volley: Volley) -> _Parts:
    rolls = battle.plan.strikes.rolls_to_hit[volley.strike]
    better, worse = (
        0 if (creatures := conditions.suffering(battle, volley.who, effect)) is None else creatures * rolls
        for effect in (Effect.ATTACKS_BETTER, Effect.ATTACKS_WORSE)
    )
    return _parts(conditions.able(battle, volley.who), 0, better, worse)


def _targets(battle: Battle, volley: Volley) -> _Parts:
    standing, shares = battle.standing[volley.target.cell], battle.afflicted.take(volley.target.cell, axis=1)
    helpless, easier, harder = (
        conditions.creatures_in((shares * table.take(volley.strike, axis=1)).sum(axis=0), standing)
        if table.any()
        else 0
        for table in battle.plan.strikes.exploits
    )
    return _parts(standing, helpless, easier, harder)


def _parts(everyone: Ints, helpless: Ints, better: Ints, worse: Ints) -> _Parts:
    """Advantage and disadvantage fall on the same creatures only when there are no others."""
    rest = everyone - helpless
    better, worse = np.minimum(better, rest), np.minimum(worse, rest)
    both = np.maximum(better + worse - rest, 0)
    parts = [
        (rest - better - worse + both, 0),
        (worse - both, DISADVANTAGE),
        (better - both, ADVANTAGE),
        (both, BOTH),
        (helpless, ADVANTAGE | HELPLESS),
    ]
    return [part for part in parts if np.any(part[0])] or parts[:1]
