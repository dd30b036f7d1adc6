"""The log's entries for a volley: what the systems share, around each system's own working."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from runner.dice.arrays import Ints
from runner.engine.batch.who import Who
from runner.engine.creatures import modifiers
from runner.engine.creatures.damage import Harm
from runner.engine.log import volleys
from runner.engine.plan import routes
from runner.engine.state import Battle
from runner.engine.systems import add_ons
from runner.engine.systems.volley import Outcome, Volley
from runner.rules.conditions import Effect
from runner.rules.d20 import ADVANTAGE, BOTH, DISADVANTAGE

EDGE_NAMES: dict[int, Literal["advantage", "disadvantage", "cancelled"]] = {
    ADVANTAGE: "advantage",
    DISADVANTAGE: "disadvantage",
    BOTH: "cancelled",
}


def write(
    battle: Battle,
    volley: Volley,
    route: routes.Route,
    outcome: Outcome,
    how: volleys.Circumstances,
    later: Ints | None,
) -> None:
    """Call before the outcome is applied. `later` has the attempts of the volley's parts still to come."""
    assert outcome.working
    strikes, number, target = battle.plan.strikes, volley.strike.item(), volley.target
    strike, working = strikes.all[number], outcome.working
    action, each, used = strike.action, np.asarray(volley.targets_per_attack).item(), outcome.used.item()
    edge, bonus, defence = np.asarray(volley.edge).item(), volley.bonus.item(), volley.defence.item()
    why = ["action"] * bool(strikes.edge.values[number]) + modifiers.reasons(edge)
    hp, standing, wounds = (
        figure[target].item() for figure in (battle.units.hp, battle.troops.standing, battle.troops.wounds)
    )
    swept = bool(outcome.harm.killed == volley.max_kills)

    guards = [*working.guards]
    if how.crowded and how.crowded.limit == "elbow_room":
        guards.append("elbow_room")
    if route != routes.chosen(strike, battle.plan.rules) and not battle.plan.rules.as_written:
        guards.append("lone_creature")
    attacking = strikes.afflictions.causing(Effect.ATTACKS_BETTER | Effect.ATTACKS_WORSE)
    exploited = np.flatnonzero(np.any([table[:, number] for table in strikes.exploits], axis=0)).tolist()
    entry = (volleys.Save if action.save else volleys.Attack)(
        unit=battle.name_of(volley.who),
        action=action.name,
        target=battle.name_of(target),
        system=route.system,
        attacks=-(-used // each),
        struck=used if working.struck is None else working.struck,
        hits_per_attack=each,
        melee=strike.melee,
        bonus=defence if action.save else None if action.to_hit == "always" else bonus,
        against=bonus if action.save else defence,
        save=action.save,
        cover=modifiers.cover(battle, target).item() if strikes.meets_cover[number] else 0,
        add_ons=add_ons.working(battle, volley, outcome.hits),
        braced=0 if volley.braced is None else volley.braced.item(),
        attacker_is=_conditions(battle, volley.who, attacking) if "attacker_condition" in why else (),
        target_is=_conditions(battle, target, exploited) if "target_condition" in why else (),
        edge=EDGE_NAMES.get(edge & BOTH),
        why=tuple(why),
        boons=volley.at_work,
        soaked=np.asarray(outcome.harm.soaked).item(),
        working=working.volley,
        how=how,
        spare=(volley.attempts.item() - used) // each,
        exposed=battle.figures.exposed[target].item() if swept and volley.max_kills < standing else 0,
        guards=tuple(guards),
        after=_after(hp, standing, wounds, working.volley.killed, working.harm),
        unneeded=int((later // each).sum()) if swept and later is not None else 0,
    )
    battle.write(entry)
    if rider := working.rider:
        after = _after(hp, entry.after.standing, entry.after.wounds, rider.killed, outcome.harm)
        battle.write(
            volleys.OnHit(
                unit=entry.unit,
                action=entry.action,
                target=entry.target,
                system=entry.system,
                attacks=entry.attacks,
                working=rider,
                after=after,
            )
        )


def _after(hp: int, standing: int, wounds_before: int, killed: int, harm: Harm) -> volleys.Aftermath:
    wounds = harm.wounds.item() * (killed != standing)
    damage = killed * hp + wounds - wounds_before
    return volleys.Aftermath(
        damage=damage,
        hp=hp,
        wounds_before=wounds_before,
        standing=standing - killed,
        wounds=wounds,
        spread=harm.spread,
    )


def _conditions(battle: Battle, who: Who, numbers: Iterable[int]) -> tuple[str, ...]:
    names = battle.plan.strikes.afflictions.conditions
    return tuple(names[number] for number in numbers if battle.conditions.share[number, who])
