"""Checking that a unit can use its `charge` and its `brace`."""

from dataclasses import replace

from runner.bestiary.titles import same_action
from runner.reading import words
from runner.reading.findings import Findings
from runner.reading.tree import Map, Place
from runner.scenario.model import Action, Charge, Unit


def with_charges(unit: Unit, data: Map, findings: Findings) -> Unit:
    """The unit, with each attack that a charge names spelt as the attack is."""
    if not data.is_whole("actions") or not data.is_whole("charge"):
        return unit
    melee = [action for action in unit.actions if action.is_melee_attack]
    for key in ("charge", "brace"):
        if getattr(unit, key) and not any(not action.charge_only for action in melee):
            fix = f"Give it one, or remove `{key}`."
            findings.add(data.at(key), f"'{unit.name}' has `{key}`, but no melee attack.", fix)
            return unit
    written = zip(unit.charge, data.get("charge", ()), strict=True)
    charges = tuple(_checked(charge, each, melee, findings) for charge, each in written)
    for at, charge in enumerate(charges):
        if charge.with_ in (earlier.with_ for earlier in charges[:at]):
            cause = f"This second charge with {charge.with_ or 'any attack'} would never be used."
            findings.add(data["charge"][at].place, cause, "Write the two as one.")
    for action in unit.actions:
        if action.charge_only and action.name not in (charge.then for charge in charges):
            cause = f"'{action.name}' is `charge_only`, so it would never be used."
            findings.add(data.at("actions"), cause, "Name it as the `then` of a `charge`.")
    # A hit has one save, and the attack's own comes first.
    lost = [
        f"Charge (knocking down with {action.name})"
        for action in melee
        for charge in charges
        if charge.knocks_down and charge.with_ in (None, action.name) and (action.on_hit or action.condition)
    ]
    not_simulated = tuple(sorted({*unit.not_simulated, *lost}, key=words.natural))
    return replace(unit, charge=charges, not_simulated=not_simulated)


def _checked(charge: Charge, data: Map, melee: list[Action], findings: Findings) -> Charge:
    if not (data.faulty or charge.damage or charge.knocks_down):
        findings.add(data.place, "This charge does nothing.", "Give it `damage`, or a `dc` to knock down.")
    elif charge.dc and charge.prone:
        findings.add(data.at("prone"), "`prone` allows no save, and `dc` gives one.", "Remove one of them.")
    elif charge.then and not (data.has("dc") or charge.prone):
        findings.add(data.at("then"), "`then` is for those whom a charge knocks down.", "Add `dc`.")
    own_turn = [action for action in melee if not (action.charge_only or action.legendary_only)]
    free = [action for action in melee if action.uses is None and not action.recharge]
    return replace(
        charge,
        with_=_named(charge.with_, own_turn, "melee attack", data.at("with"), findings),
        then=_named(charge.then, free, "melee attack that never runs out", data.at("then"), findings),
    )


def _named(name: str | None, among: list[Action], kind: str, place: Place, findings: Findings) -> str | None:
    if name is None:
        return None
    names = [action.name for action in among]
    found = next((each for each in names if same_action(each) == same_action(name)), None)
    if not found:
        findings.add(
            place, f"This unit has no {kind} called '{name}'.", words.suggest(name, names) or "Add it."
        )
    return found
