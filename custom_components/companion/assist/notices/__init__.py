"""Sentences and tools about notices in general, which belong to no source."""

from datetime import timedelta
from functools import partial
from itertools import islice

from ...runtime.household import Household
from ..several import async_answer_each
from ..voice import ADDS, WEEK_OF_MINUTES, Tool, Voice, optional, required, whole
from . import answers, hunches, overview, quiet, quiet_hours, told

_NAMED_FAULTS = 50


def _names(household: Household) -> dict[str, list[str]]:
    newest = islice(reversed(household.desk.faults.open.values()), _NAMED_FAULTS)
    return {"SUBJECT": [fault.subject or fault.name for fault in newest]}


_TOOLS = {
    "get_notices": Tool(
        "The last day's notices that the household may have missed.",
        answers.async_missed,
    ),
    "repeat_notice": Tool("The last notice, word for word.", answers.async_repeat),
    "acknowledge": Tool(
        "Note that a person has heard of the open faults and urgent notices.",
        partial(answers.async_acknowledge, in_person=False),
        optional("name", "The name of one fault; leave it out for all"),
        effect=ADDS,
    ),
    "hush": Tool(
        "Hold spoken notices, except urgent ones and reminders.",
        lambda caller, minutes: (
            answers.async_hush(caller, timedelta(minutes=minutes))
            if minutes
            else answers.async_unhush(caller)
        ),
        required("minutes", "For how long; 0 ends it", whole(0, WEEK_OF_MINUTES)),
        effect=ADDS,
    ),
}

VOICE = Voice(
    __name__,
    topic="notices",
    tools=_TOOLS,
    names=_names,
    before_frames=(
        overview.read,
        hunches.read,
        told.read,
        quiet.read_with_reasons,
    ),
    after_frames=(quiet.read_speak_up,),
    cues=f"{overview.CUES}|{told.CUES}|静かもーど|おやすみもーど|quiet",
    hunches=hunches.HUNCHES,
    vet=quiet.vetted,
    reads=(
        overview.async_overview,
        overview.async_how_to,
        quiet_hours.async_get,
        quiet_hours.async_all_days_alike,
        answers.async_how_long_hushed,
        async_answer_each,
        told.async_told,
        hunches.async_how_told,
        hunches.async_while_quiet,
    ),
    changes=(answers.async_acknowledge, answers.async_hush, answers.async_unhush),
    self_contained=(answers.async_unhush,),
)
