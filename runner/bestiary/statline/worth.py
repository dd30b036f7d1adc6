"""A rough measure of actions, for choosing among those that a stat block offers."""

from runner.bestiary.names import Data
from runner.dice.notation import NotationError, parse_damage

_CAUGHT_BY_AN_AREA = 3


def worth(action: Data) -> int:
    """Twice its average damage, if everything lands."""
    on_hit = action.get("on_hit")
    rolls = [action.get("damage"), on_hit.get("damage") if isinstance(on_hit, dict) else None]
    try:
        total = sum(
            part.dice.twice_average for roll in rolls if roll for part in parse_damage(str(roll)).parts
        )
    except NotationError:  # `damage: none`
        return 0
    several = action.get("hits_per_attack")
    return total * (_CAUGHT_BY_AN_AREA if "area" in action else several if isinstance(several, int) else 1)


def is_limited(action: Data) -> bool:
    """Whether it cannot be counted on in every turn."""
    return bool(action.keys() & {"uses", "recharge", "recharge_with", "target_is"})
