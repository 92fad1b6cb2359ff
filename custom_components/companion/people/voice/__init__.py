"""Sentences and tools about people."""

from datetime import date

import probatio

from homeassistant.helpers import config_validation as cv

from ...assist.caller import Caller
from ...assist.voice import ADDS, Tool, Voice, optional, required
from ..away import read_date
from . import (
    absence,
    answers,
    away_answers,
    away_dialogue,
    away_hunches,
    calling_ja,
    going_on,
    greetings,
    hunches,
    introducing,
    taking_back,
    telling,
    telling_en,
    telling_ja,
    whereabouts,
)
from .addressing import resolve

_WHO = "One person's name, me, or everyone; leave it out if that was not said"
_NAMES = probatio.All(cv.ensure_list, [cv.string], probatio.Length(min=1, max=20))
_DAY = probatio.All(cv.string, read_date)


async def _async_tell(
    caller: Caller, to: list[str], message: str, when_home: bool = False
) -> str:
    # A model gets an error for a wrong name, where a person would be asked.
    resolve(caller, to)
    return await answers.async_tell(caller, to, message, to if when_home else None)


async def _async_set_away(
    caller: Caller, until: date, start: date | None = None, person: str | None = None
) -> str:
    return await away_answers.async_set_away(
        caller, until, start, [person] if person else []
    )


_TOOLS = {
    "tell": Tool(
        "Pass a message on to members of the household, now or when they come home.",
        _async_tell,
        required("to", "Names as they were said, or everyone", _NAMES)
        | required("message", "What to pass on, in the speaker's words")
        | optional("when_home", "Wait until they are home", cv.boolean),
        effect=ADDS,
    ),
    "set_away": Tool(
        "Pause routine notices on the days of a trip.",
        _async_set_away,
        required("until", "The last day away, as YYYY-MM-DD", _DAY)
        | optional("start", "The first day, if it is not today", _DAY)
        | optional("person", _WHO),
        effect=ADDS,
    ),
    "end_away": Tool(
        "End an absence early, or call it off.",
        lambda caller, person=None: away_answers.async_end_away(
            caller, [person] if person else []
        ),
        optional("person", _WHO),
        effect=ADDS,
    ),
}

VOICE = Voice(
    __name__,
    topic="people",
    tools=_TOOLS,
    # A message may be about anything, and may have a time in it.
    priority=2,
    other_names=lambda household: (
        *(name for each in household.people for name in each.aliases),
        *household.desk.names().values(),
    ),
    before_frames=(
        taking_back.read,
        going_on.read_sharing,
        calling_ja.read,
        telling_ja.read,
        telling_en.read,
        absence.read_question,
        away_hunches.read_last_day,
        absence.read_return,
        absence.read,
    ),
    after_frames=(telling_ja.read_note, introducing.read, whereabouts.read),
    sure_cues=(
        "伝|つたえ|(?:って|と|ように)、?(?:[言送教]|い[っう]|おしえ)"
        r"|tell (?!me)|\blet |text|message"
    ),
    offer=telling.offered,
    hunches=hunches.HUNCHES,
    claims={
        **away_hunches.CLAIMS,
        "帰(?:宅|る)予定": greetings.moved,
    },
    reads=(
        taking_back.async_waiting,
        whereabouts.async_who_is_home,
        away_answers.async_get_away,
        away_answers.async_only_hours,
        taking_back.async_what_came_of_it,
        greetings.async_reply,
        greetings.async_note_move,
        whereabouts.async_not_seen,
        greetings.async_greet_return,
        greetings.async_offer_return,
    ),
    reported=(away_dialogue.async_end_away,),
    cues="|".join(
        x.CUES
        for x in (
            telling_ja,
            calling_ja,
            telling_en,
            absence,
            introducing,
            taking_back,
            whereabouts,
        )
    ),
)
