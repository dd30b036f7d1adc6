"""Putting beats together into sentences, so that the story does not read as a list."""

from typing import NamedTuple

from runner.report.story.beats import Beat, Deed, Happening, touched
from runner.scenario.model import Unit

_MOST_HELPERS = 3
_LEADS_ON = ("advanced", "reach", "rose")  # "advanced and cut down", with no comma


class Clause(NamedTuple):
    beat: Beat
    link: str = (
        ""  # to the clause before: "and", "then", "while" or "who" after a comma, or else a bare "and"
    )
    same_subject: bool = False


def sentences(beats: list[Beat]) -> list[list[Clause]]:
    told: list[list[Clause]] = []
    for beat in _shared(beats):
        if told and len(told[-1]) == 1 and (clause := _following(told[-1][0].beat, beat)):
            told[-1].append(clause)
        else:
            told.append([Clause(beat)])
    return told


def _shared(beats: list[Beat]) -> list[Beat]:
    """A plain deed joins an earlier one against the same unit, or one that it answered."""
    told: list[Beat] = []
    for beat in beats:
        if not (isinstance(beat, Deed) and beat.is_plain and _joins(beat, told)):
            told.append(beat)
    return told


def _joins(deed: Deed, told: list[Beat]) -> bool:
    harm = deed.harms[0]
    assert deed.actor
    for earlier in reversed(told):
        if not isinstance(earlier, Deed) or any(each.fall for each in earlier.harms):
            if touched([earlier], [deed.actor.ref, harm.victim.ref]):
                return False
        elif not (earlier.reply or earlier.action) and earlier.shot_from == deed.shot_from:
            last = earlier.harms[-1]
            alike = earlier.is_plain and last.victim is harm.victim and bool(last.killed) == bool(harm.killed)
            if alike and len(earlier.helpers) < _MOST_HELPERS and deed.actor not in earlier.actors:
                earlier.helpers.append(deed)
                return True
            answers = earlier.actor is harm.victim and last.victim is deed.actor and len(earlier.harms) == 1
            if answers and last.killed and harm.killed and not (last.conditions or earlier.helpers):
                earlier.reply = harm
                return True
        if isinstance(earlier, Deed) and earlier.began < deed.began:
            return False  # it would be told before the blows of an earlier round
    return False


def _following(first: Beat, second: Beat) -> Clause | None:
    """The second as the rest of the first one's sentence, if it reads well there."""
    if "said" in (first.kind, second.kind) or (isinstance(first, Deed) and (first.reply or first.helpers)):
        return None
    is_short = not isinstance(second, Deed) or (len(second.harms) == 1 and not second.helpers)
    chasers = [first.lines[0].actor] if isinstance(first, Happening) and first.kind == "captured" else []
    if isinstance(second, Deed) and len(second.harms) > 2 and first.kind not in _LEADS_ON:
        return None
    if (subject := chasers or _subject(first)) and subject == _subject(second):
        return Clause(second, "" if first.kind in _LEADS_ON else "then", same_subject=True)
    if isinstance(first, Deed) and len(first.harms) == 1 and _subject(second) == [first.harms[0].victim]:
        is_busy = (
            first.harms[0].conditions or first.harms[0].victim.count == 1 or getattr(second, "reply", None)
        )
        if not (is_busy or first.harms[0].fall):
            return Clause(second, "who", same_subject=True)
    if not is_short or (isinstance(first, Deed) and len(first.harms) > 1):
        return None
    if second.kind == "taken" or (first.kind == "left" == second.kind):
        return Clause(second, "and")
    if isinstance(first, Deed) and isinstance(second, Deed) and first.actor and second.actor:
        is_busy = second.reply or first.harms[0].fall or first.harms[0].conditions or first.shot_from
        if (
            not is_busy
            and first.actor is not second.actor
            and first.harms[0].victim is not second.harms[0].victim
        ):
            return Clause(
                second, "and" if second.harms[0].fall or first.actor.side == second.actor.side else "while"
            )
    return None


def _subject(beat: Beat) -> list[Unit]:
    """Those who do something in it, where their names begin it."""
    if isinstance(beat, Deed):
        return [beat.actor] if beat.actor and not (beat.action or beat.helpers or beat.shot_from) else []
    if isinstance(beat, Happening) and beat.kind in (
        "advanced",
        "reach",
        "held",
        "rallied",
        "rose",
        "set_out",
        "arrive",
        "left",
    ):
        return [] if getattr(beat.lines[0].entry, "fate", "") == "destroyed" else beat.units
    return []
