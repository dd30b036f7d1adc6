"""`battle volley`: one action from flags, for use at the table."""

from typing import Annotated, Any, Literal

import typer

from runner import limits
from runner.cli import terminal
from runner.cli.options import whole_number


def _number(low: int, high: int, text: str) -> Any:
    return typer.Option(parser=whole_number(low, high), metavar="N", help=text, show_default=False)


def _dice(faces: int, text: str, name: str) -> Any:
    return typer.Option(name, parser=whole_number(1 if faces <= 20 else 0, faces), metavar="N", help=text)


def _flag(name: str, text: str) -> Any:
    return typer.Option(name, help=text)


def _words(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


Number = int | None
Text = str | None
Rolls = list[int] | None


def volley(
    attacks: Annotated[int, _number(1, limits.COUNT, "How many attacks, or casters. 1 if left out.")] = 1,
    to_hit: Annotated[Number, _number(-limits.BONUS, limits.BONUS, "An attack's bonus.")] = None,
    ac: Annotated[Number, _number(1, limits.AC, "The target's armour class.")] = None,
    dc: Annotated[Number, _number(1, limits.DC, "The DC of a save: on a hit, if with --to-hit.")] = None,
    save: Annotated[Text, _words("ABILITY", "The save: dex, or con on a hit, if left out.")] = None,
    save_bonus: Annotated[Number, _number(-limits.BONUS, limits.BONUS, "The target's bonus to it.")] = None,
    damage: Annotated[Text, _words("DICE", "The damage, as in '1d6+1 piercing'.")] = None,
    hp: Annotated[Number, _number(1, limits.HP, "The hit points of one target creature.")] = None,
    d20: Annotated[
        Rolls, _dice(20, "The d20 you rolled; twice for two dice. A mob's swing.", "--d20")
    ] = None,
    damage_roll: Annotated[
        Rolls,
        _dice(limits.ROLL, "The damage you rolled. Repeat for each type, or a mob's hits.", "--damage-roll"),
    ] = None,
    advantage: Annotated[bool, _flag("--advantage", "The attacker has advantage.")] = False,
    disadvantage: Annotated[bool, _flag("--disadvantage", "The attacker has disadvantage.")] = False,
    hits_per_attack: Annotated[Number, _number(1, limits.HITS_PER_ATTACK, "What one effect catches.")] = None,
    area: Annotated[Text, _words("AREA", "Or its area, as in '20 ft radius'.")] = None,
    spacing: Annotated[Number, _number(1, limits.FEET, "Feet between the targets, for --area.")] = None,
    depth: Annotated[Number, _number(1, limits.HITS_PER_ATTACK, "Their ranks, for --area.")] = None,
    half_on_save: Annotated[bool, _flag("--half-on-save", "Those who save take half.")] = False,
    condition: Annotated[Text, _words("NAME", "A condition that it imposes.")] = None,
    on_hit_damage: Annotated[Text, _words("DICE", "Extra damage on a hit.")] = None,
    on_hit_roll: Annotated[Rolls, _dice(limits.ROLL, "The extra damage you rolled.", "--on-hit-roll")] = None,
    save_d20: Annotated[
        Rolls, _dice(20, "The target's d20 against a condition on a hit.", "--save-d20")
    ] = None,
    targets: Annotated[
        Number, _number(1, limits.COUNT, "How many targets stand. Plenty if left out.")
    ] = None,
    wounds: Annotated[Number, _number(0, limits.WOUNDS, "The wounds that they already have.")] = None,
    wounded: Annotated[Number, _number(1, limits.COUNT, "How many of them share those wounds.")] = None,
    resist: Annotated[list[str] | None, _words("TYPE", "A damage type that they resist.")] = None,
    vulnerable: Annotated[list[str] | None, _words("TYPE", "A damage type that hurts them double.")] = None,
    melee: Annotated[Text, _words("SIZE", "Hand to hand with --targets of this size: elbow room.")] = None,
    system: Annotated[Literal["proportional", "mob", "individual"], typer.Option()] = "proportional",
    fractions: Annotated[Text, _words("RULE", "For a mob: carry (the default), drop, round or roll.")] = None,
    swing: Annotated[Text, _words("TABLE", "For a mob: none, standard or extreme.")] = None,
    carried: Annotated[
        float | None, typer.Option(min=0, max=0.9975, metavar="PART", help="The part of a gang carried over.")
    ] = None,
    d10: Annotated[Number, _dice(10, "The d10 you rolled for --fractions roll.", "--d10")] = None,
    rounding: Annotated[Text, _words("RULE", "auto, up or carry.")] = None,
    as_written: Annotated[bool, _flag("--as-written", "Use the published rules alone.")] = False,
    seed: Annotated[Number, _number(0, limits.SEED, "For the dice not given. Random if left out.")] = None,
    as_json: Annotated[bool, _flag("--json", "Print JSON.")] = False,
) -> None:
    """Work out one attack or effect, with your dice or its own.

    \b
    An attack:  --attacks 200 --to-hit 3 --ac 13 --hp 15 --d20 12 --damage-roll 5
    A save:     --attacks 5 --dc 15 --save-bonus 1 --hits-per-attack 8 --hp 15 --damage 8d6
    On a hit:   add --dc 11 --on-hit-damage 2d8 --condition poisoned to an attack
    A mob:      --system mob --attacks 12 --to-hit 1 --ac 18 --swing standard --d20 17
    """
    flags = dict(locals())
    from runner.cli.volley_flags import Flags
    from runner.report import volley as page

    told = Flags(**flags).fight()
    if as_json:
        terminal.say_json(page.as_data(told))
    else:
        terminal.say(page.as_text(told))
