"""Sentences and tools about the day ahead."""

from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.voice import Tool, Voice, optional, required, whole
from ....people.away import read_date
from . import answers, days_off, event_sentences, giveaways, hunches, sentences
from .titles import soonest_titles


async def _async_plans(caller: Caller, date: date | None = None, days: int = 1) -> str:
    first = date or dt_util.now().date()
    return await answers.async_plans(
        caller, [first + timedelta(each) for each in range(days)], notes=True
    )


VOICE = Voice(
    __name__,
    topic="calendars",
    # A question that names garbage, the weather or a reminder is theirs.
    priority=-1,
    tools={
        "get_day": Tool(
            "The family's calendar events, with their notes, and a day's reminders.",
            _async_plans,
            optional("date", "YYYY-MM-DD; leave it out for today", read_date)
            | optional("days", "How many days from that date", whole(1, 31)),
        ),
        "find_event": Tool(
            "When an event in the family's calendars is, within the coming year.",
            answers.async_find,
            required("name", "Words from its title"),
        ),
    },
    before_frames=(
        sentences.read_topics,
        giveaways.read_first,
        giveaways.read_what_to_do,
    ),
    after_frames=(
        sentences.read_hello,
        sentences.read_day,
        sentences.read_plans,
        event_sentences.read_event,
        giveaways.read_about_plans,
    ),
    cues=sentences.CUES,
    sure_cues=r"いつ|何時(?:に|から)|\bwhen",
    self_contained=(answers.async_find,),
    seen_names=soonest_titles,
    hunches=hunches.HUNCHES,
    claims=hunches.CLAIMS,
    covers=hunches.COVERS,
    reads=(
        answers.async_hello,
        answers.async_good_night,
        answers.async_cannot_edit,
        answers.async_day,
        answers.async_plans,
        answers.async_around,
        answers.async_on_day_of,
        answers.async_how_to_have_it_daily,
        days_off.async_date,
        answers.async_next,
        days_off.async_holiday,
        answers.async_free_days,
    ),
)
