"""Checking that a commander has someone to lead."""

from runner.scenario.context import Context
from runner.scenario.model import Scenario, Unit
from runner.scenario.roster import Named


def check(scenario: Scenario, context: Context) -> list[str]:
    """Returns a remark for each whose command can do nothing. That is no reason to refuse the file."""
    remarks = []
    changes = (change for event in scenario.events for change in event.set if change.key == "morale")
    mortal = {unit for change in changes for unit in change.units}
    mortal |= {unit.ref for unit in scenario.units if unit.morale}
    for unit in scenario.units if context.roster.complete else ():
        if not (data := context.roster.data.get(Named(unit.side, unit.name))) or data.faulty:
            continue
        if data.keys().isdisjoint(("commander", "leads", "leadership")):
            continue
        led, add = scenario.led_by(unit), context.findings.add
        place = data.at("leads" if "leads" in data else "commander")
        enemies = [each for each in led if context.teams[each.side] != context.teams[unit.side]]
        if not (unit.commander or data.get("leads")):
            if unit.leadership != Unit.leadership and "commander" not in data:
                cause = f"'{unit.name}' has `leadership`, but is no commander."
                add(data.at("leadership"), cause, "Add `commander: true`, or say whom it `leads`.")
        elif enemies and not context.teams_change:
            add(place, f"'{unit.name}' cannot lead '{enemies[0].name}', an enemy.", "Name its allies.")
        elif mortal.isdisjoint(led) and (unit.leads or not data.get("leads")):
            remarks.append(
                f"{unit.name}: it leads nobody who has `morale`, so its command does nothing."
                " Give its side `morale`, as in `morale: 50%`."
            )
    return remarks
