"""Splitting a volley between the parts of two units that conditions and boons set apart."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from runner import limits
from runner.dice.arrays import Bools, Ints, Numbers, any_of, divide_up, ints, keys, sum_of
from runner.dice.keyed import label, mix, numbered
from runner.engine.creatures.modifiers import EDGE_FOR
from runner.engine.field import able
from runner.engine.state import Battle
from runner.engine.state.conditions import creatures_in
from runner.engine.systems import boons
from runner.engine.systems.volley import Volley
from runner.rules.conditions import Effect
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE, HELPLESS

# Each part is so many creatures, and their edge.
_Parts = list[tuple[Ints, int]]
_Mark = TypeVar("_Mark")

_PETRIFIED, _AT_THE_PRONE = EDGE_FOR["petrified"], EDGE_FOR["knocked_down"]
_NOWHERE = ints([])


class Part(NamedTuple):
    places: Ints  # in the whole volley
    volley: Volley
    later: Ints  # the attempts of the parts still to come, by part
    same_attackers: Bools  # as in the part before


def set_apart(battle: Battle, volley: Volley) -> Ints:
    """The places in the volley where a condition or a boon may divide either unit."""
    table, conditions = battle.plan.boons, battle.conditions
    if not (conditions.has_any.used or table.auras):
        return _NOWHERE
    touched = np.zeros(len(volley.who), np.bool)
    for who, bearing in ((volley.who, table.on_maker), (volley.target, table.on_target)):
        if not table.used:
            touched |= conditions.has_any[who]
            continue
        uneven = bearing.aura[volley.strike]  # one may cover only part of a unit
        if conditions.has_any[who].any():
            has = conditions.share.every_slot(who) > 0
            touched |= any_of(has[table.hindering])
            uneven |= any_of(has[-len(table.all) :] & bearing.by_boon.take(volley.strike, axis=1))
        touched |= uneven & (battle.troops.standing[who] > 1)
    return np.flatnonzero(touched)


def split(battle: Battle, volley: Volley, touched: Ints) -> Iterator[Part]:
    """The first part in every battle, then the second where there is one, and so on."""
    places = np.arange(len(volley.who))
    attempts, attacks, attackers, edges, labels, nth = _pieces(battle, volley[touched])
    previous = np.full(touched.size, -1)
    while touched.size:
        piece, across = (attempts > 0).argmax(axis=0), np.arange(touched.size)
        own, edge, part = (
            volley.attempts.copy(),
            volley.edge + np.zeros_like(volley.strike),
            np.zeros_like(volley.key),
        )
        own[touched], part[touched] = attempts[piece, across], keys(labels)[piece]
        edge[touched] |= edges[piece]
        width, same = volley.targets_per_attack + np.zeros_like(own), np.zeros(len(own), np.bool)
        width[touched] = np.maximum(divide_up(own[touched], np.maximum(attacks[piece, across], 1)), 1)
        same[touched] = attackers[piece] == previous
        attempts[piece, across] = 0
        petrified = stone if (stone := edge & _PETRIFIED != 0).any() else None
        apart = replace(volley, attempts=own, edge=edge, part=part, petrified=petrified, share_of_area=width)
        if nth is not None:
            apart.nth, apart.nth_target = first = np.zeros((2, len(own)), np.int64)
            first[:, touched] = nth[:, piece, across]
            part += mix(numbered(first[0] * limits.COUNT + first[1]))
        yield Part(places, apart, attempts, same)
        more = np.flatnonzero(any_of(attempts > 0))
        places, volley = places[touched[more]], volley[touched[more]]
        attempts, attacks = attempts.take(more, axis=1), attacks.take(more, axis=1)
        nth = None if nth is None else nth.take(more, axis=-1)
        previous, touched = attackers[piece[more]], np.arange(more.size)


def _pieces(battle: Battle, volley: Volley) -> tuple[Ints, Ints, Ints, Ints, list[np.uint64], Ints | None]:
    """The attempts and attacks by piece and battle, and each piece's attackers, edge and label.

    Where boons set pieces apart, last come each piece's `nth` and `nth_target`.
    """
    attackers, targets, each = _attackers(battle, volley), _targets(battle, volley), volley.targets_per_attack
    blessed, warded = _layers(battle, volley)
    pieces = [
        (attempts, attacks, own << 16 | layer, (nth, nth_target), own, theirs)
        for alike, own in _shared_out(volley.attempts // each, attackers)
        for layer, (attacks, nth) in enumerate(_shared_out(alike, blessed))
        for at_alike, theirs in _shared_out(attacks * each, targets)
        for attempts, nth_target in _shared_out(at_alike, warded)
    ]
    edges = ints(
        own
        | theirs
        | (own and EDGE_FOR["attacker_condition"])
        | (theirs & ~_PETRIFIED and EDGE_FOR["target_condition"])
        for *_, own, theirs in pieces
    )
    labels = [_label(own, theirs) for *_, own, theirs in pieces]
    by_piece, made_by, makers, firsts, *_ = zip(*pieces, strict=True)
    nth = None
    if len(blessed) + len(warded) > 2:
        nth = ints([first + 0 * volley.strike for first in side] for side in zip(*firsts, strict=True))
    return np.stack(by_piece), np.stack(made_by), ints(makers), edges, labels, nth


def _layers(battle: Battle, volley: Volley) -> tuple[list[tuple[Ints, Numbers]], list[tuple[Ints, Numbers]]]:
    if not (table := battle.plan.boons).used:
        return [(volley.attempts, 0)], [(volley.attempts, 0)]
    return (
        boons.layers(battle, volley.who, table.affects.take(volley.strike, axis=1)),
        boons.layers(battle, volley.target, table.guards.take(volley.strike, axis=1)),
    )


def _label(own: int, theirs: int) -> np.uint64:
    # The flag's own number must stay out of a label, as it moves when a reason is added.
    words = ("petrified", own, theirs & ~_PETRIFIED) if theirs & _PETRIFIED else ("part", own, theirs)
    return label(*words) if own or theirs else np.uint64(0)


def _shared_out(total: Ints, parts: list[tuple[Ints, _Mark]]) -> list[tuple[Ints, _Mark]]:
    """Divide a total in proportion to the parts, to the nearest whole."""
    if len(parts) == 1:
        return [(total, parts[0][1])]
    everyone = np.maximum(sum(creatures for creatures, _ in parts), 1)
    shares, counted, given = [], np.zeros_like(total), np.zeros_like(total)
    for creatures, edge in parts[:-1]:
        counted = counted + creatures
        upto = (2 * total * counted + everyone) // (2 * everyone)
        shares.append((upto - given, edge))
        given = upto
    return [*shares, (total - given, parts[-1][1])]


def _attackers(battle: Battle, volley: Volley) -> _Parts:
    rolls, acting = battle.plan.strikes.rolls_to_hit[volley.strike], able.to_act(battle, volley.who)
    better, worse = (
        0 if (creatures := able.under(battle, volley.who, effect)) is None else creatures * rolls
        for effect in (Effect.ATTACKS_BETTER, Effect.ATTACKS_WORSE)
    )
    return _parts(acting, np.zeros_like(acting), better, worse)


def _targets(battle: Battle, volley: Volley) -> _Parts:
    standing, shares = (
        battle.troops.standing[volley.target],
        battle.conditions.share.every_slot(volley.target),
    )
    if battle.plan.strikes.then.used:  # the edge of an attack at the prone already allows for that
        at_the_prone = volley.edge & _AT_THE_PRONE == _AT_THE_PRONE
        for condition, name in enumerate(battle.plan.strikes.afflictions.conditions):
            shares[condition] *= np.logical_not(at_the_prone & (name == "prone"))
    stone = _petrified(battle, volley, shares)
    helpless, easier, harder = (
        creatures_in(sum_of(shares * table.take(volley.strike, axis=1)), standing)
        if table.any()
        else np.zeros_like(standing)
        for table in battle.plan.strikes.exploits
    )
    flesh = standing - sum(creatures for creatures, _ in stone)
    return _parts(flesh, np.minimum(helpless, flesh), easier, harder) + stone


def _petrified(battle: Battle, volley: Volley, shares: Ints) -> _Parts:
    """They are a part of their own wherever stone is proof against the strike, and are taken off `shares`."""
    strikes, strike = battle.plan.strikes, volley.strike
    parts = []
    for condition in strikes.afflictions.causing(Effect.RESISTS_ALL):
        share = shares[condition] * strikes.resistible[strike]
        shares[condition] -= share
        creatures = creatures_in(share, battle.troops.standing[volley.target])
        helpless, easier, _ = (table[condition, strike] for table in strikes.exploits)
        parts += [
            (creatures * ~(helpless | easier), _PETRIFIED),
            (creatures * easier, _PETRIFIED | ADVANTAGE),
            (creatures * helpless, _PETRIFIED | ADVANTAGE | HELPLESS),
        ]
    return [part for part in parts if part[0].any()]


def _parts(everyone: Ints, helpless: Ints, better: Numbers, worse: Numbers) -> _Parts:
    """Advantage and disadvantage fall on the same creatures only when there are no others."""
    rest = everyone - helpless
    with_better, with_worse = np.minimum(better, rest), np.minimum(worse, rest)
    both = np.maximum(with_better + with_worse - rest, 0)
    parts = [
        (rest - with_better - with_worse + both, 0),
        (with_worse - both, DISADVANTAGE),
        (with_better - both, ADVANTAGE),
        (both, BOTH),
        (helpless, ADVANTAGE | HELPLESS),
    ]
    return [part for part in parts if part[0].any()] or parts[:1]
