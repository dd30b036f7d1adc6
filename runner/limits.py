"""The largest input accepted. The schemas take theirs from here: see `python -m tests.reference`.

The engine's largest product is share × count × attacks × hits per attack × damage. These limits keep it
inside a 64-bit integer.
"""

UNITS = 1_000
COUNT = 1_000_000
ROUNDS = 1_000
HP = 100_000
WOUNDS = COUNT * (HP - 1)  # of a whole unit
AC = 99
DC = 99
BONUS = 50  # to hit, saves and initiative, either way from 0
FEET = 100_000
ATTACKS = 100
HITS_PER_ATTACK = 1_000
BOONS = 10
ACTIONS = 60  # of one unit
WAYS = 64  # to use them: the engine keeps a bit for each in one integer
SLOT_LEVELS = 9
EXTRAS = 4  # actions of one unit that have `extra`
POOLS = 10  # of one unit, besides its slots
MULTIATTACK = 20
CREW = 1_000  # of one engine
CHARGES = 4  # in one unit's list
EVENTS = 200
EVENT_BOONS = 300  # that all the events give: each is weighed in every volley
MERGED = 50  # earlier units that one `from` joins into one
FORMATION = 1_000  # a unit's spacing in feet, and its depth
LEGENDARY_RESISTANCE = 100

DICE = 100  # in one expression
ROLL = 10_000  # the highest total that one expression may reach
DAMAGE_TYPES = 4  # in one expression

ROLLED_ATTACKS = 100_000  # in one round, by all `individual` and `mob` units together

SEED = 10**15
RUNS = 100_000_000
SHEET_LINES = 20_000  # one for each action against each enemy unit

FILE_BYTES = 1_000_000  # a scenario or a bestiary
RECORD_BYTES = 200_000_000
VALUES = 60_000  # keys and values in one file
ALIASED_VALUES = 150_000  # the same, with its aliases written out
NESTING = 20
NAME = 100  # characters
TEXT = 10_000
AREA = 1_000  # feet
USES = 1_000
VARIANTS = 100
LEVERS = 300
PLACES = 100
SETTINGS = 1_000  # in one variant or event
LISTED = 100  # damage types in one list, and entries of an event's `damage` or `heal`
NOT_SIMULATED = 200  # names in that list, and characters in each
PATH = 1_000  # characters
BESTIARIES = 20  # of one scenario
CREATURES = 5_000  # in one bestiary
CHAIN = 50  # creatures that build on one another
PROBLEMS = 100  # listed in one run
IMPORT_BYTES = 50_000_000  # one note or JSON file given to `battle import`
