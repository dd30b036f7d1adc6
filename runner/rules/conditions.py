"""What each fifth-edition condition does in a mass battle."""

from enum import Flag, auto


class Effect(Flag):
    NONE = 0
    SITS_OUT = auto()
    CANNOT_MOVE = auto()
    ATTACKS_WORSE = auto()
    ATTACKS_BETTER = auto()
    EASIER_IN_MELEE = auto()
    EASIER_AT_RANGE = auto()
    HARDER_IN_MELEE = auto()
    HARDER_AT_RANGE = auto()
    MELEE_HITS_ARE_CRITICAL = auto()
    DODGES_WORSE = auto()  # disadvantage on Dexterity saves
    FAILS_BODY_SAVES = auto()  # Strength and Dexterity
    CANNOT_STAND = auto()
    RESISTS_ALL = auto()  # and is immune to poison
    # Only banes have these.
    SLOWED = auto()
    NO_REACTIONS = auto()
    NO_HEALING = auto()


_EASIER = Effect.EASIER_IN_MELEE | Effect.EASIER_AT_RANGE
_HELD = Effect.CANNOT_MOVE | Effect.CANNOT_STAND
_HELPLESS = Effect.SITS_OUT | _HELD | Effect.FAILS_BODY_SAVES | _EASIER

CONDITIONS: dict[str, Effect] = {
    "blinded": Effect.ATTACKS_WORSE | _EASIER,
    "charmed": Effect.SITS_OUT,
    "frightened": Effect.ATTACKS_WORSE | Effect.CANNOT_MOVE,
    "grappled": _HELD,
    "incapacitated": Effect.SITS_OUT,
    "invisible": Effect.ATTACKS_BETTER | Effect.HARDER_IN_MELEE | Effect.HARDER_AT_RANGE,
    "paralyzed": _HELPLESS | Effect.MELEE_HITS_ARE_CRITICAL,
    "petrified": _HELPLESS | Effect.RESISTS_ALL,
    "poisoned": Effect.ATTACKS_WORSE,
    "prone": Effect.ATTACKS_WORSE | Effect.EASIER_IN_MELEE | Effect.HARDER_AT_RANGE,
    "restrained": Effect.ATTACKS_WORSE | _HELD | Effect.DODGES_WORSE | _EASIER,
    "stunned": _HELPLESS,
    "unconscious": _HELPLESS | Effect.MELEE_HITS_ARE_CRITICAL,
}

# A creature may be immune to these, but they change nothing in a battle, so no action may impose them.
IDLE_CONDITIONS = ("deafened", "exhaustion")
