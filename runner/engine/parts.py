"""Splitting a volley between the parts of two units that conditions set apart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from runner.dice.arrays import ALL, Ints, Some, among, column
from runner.dice.keyed import label
from runner.engine import conditions
from runner.engine.battle import Battle
from runner.engine.edges import ATTACKER_CONDITION, TARGET_CONDITION
from runner.engine.volley import Volley
from runner.rules.conditions import Effect
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE, HELPLESS

# Each part is so many creatures, and their edge.
_Parts = list[tuple[Ints, int]]


def split(battle: Battle, volley: Volley) -> Iterator[tuple[Some, Volley]]:
    """The first part in every battle, then the second where there is one, and so on."""
    touched = among(_touched(battle, volley)) if battle.has.conditions else None
    if touched is None:
        yield ALL, volley
        return
    struck, edges, labels = _pieces(battle, volley[touched])
    where = np.arange(len(volley.who))[touched]
    first = True
    while where.size:
        piece, across = (struck > 0).argmax(axis=0), np.arange(where.size)
        some, inside = (ALL, where) if first else (where, ALL)
        part = volley[some]
        part = replace(part, struck=part.struck.copy(), edge=part.edge.copy(), part=part.part.copy())
        part.struck[inside], part.part[inside] = struck[piece, across], labels[piece]
        part.edge[inside] |= edges[piece]
        yield some, part
        struck[piece, across] = 0
        more = struck.any(axis=0)
        struck, where, first = struck[:, more], where[more], False


def _touched(battle: Battle, volley: Volley) -> Ints:
    return sum(share[volley.who.cell] + share[volley.target.cell] for share in battle.afflicted) > 0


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
