"""Today, in the panel and on the family's card."""

import asyncio
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
import time

from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..desk.answers import async_name_of
from ..desk.editing import is_withheld
from ..desk.freshness import due
from ..desk.question import Outcome, Question
from ..desk.questions import QUESTIONS
from ..desk.record import Record
from ..people.privacy import Viewer
from ..runtime.day import DAY_SOURCES, DayKind, DaySource
from ..runtime.household import Household
from ..runtime.permissions import Right, async_right_of
from ..runtime.views import LISTED, Json, Piece, Sources, View, desk_sources, excerpt
from ..text.errors import InputError
from ..text.language import Language, language_of
from .pieces import async_pieces
from .unseen import DAY_SECONDS, async_unseen

_ANSWERED_SECONDS = 3 * 3600
_CALENDAR_SECONDS = 20


async def _async_read(household: Household, user_id: str, *, in_panel: bool) -> Json:
    # A dashboard hangs on a wall, so an administrator's shows no more than another's.
    viewer = Viewer.under_login(household, user_id, sees_all=in_panel)
    right = await async_right_of(household.hass, user_id)
    pieces = await async_pieces(household, "today", viewer)
    return pieces | {"may_act": right >= Right.CONTROL}


def _is_current(question: Question, now: float) -> bool:
    if question.outcome is Outcome.ANSWERED:
        return now - (question.closed or 0) < _ANSWERED_SECONDS
    return not question.is_closed and (
        question.outcome is None or now - question.due < DAY_SECONDS
    )


def _as_question(record: Record) -> Question:
    notice = record.notice
    return Question(
        id=record.id,
        topic=notice.topic,
        opens_fault=False,
        last_said=record.posted,
        expires=record.expires,
        repeats=[],
        name=notice.subject or notice.text,
        due=due(record),
        audience=list(notice.audience),
    )


async def _async_questions(household: Household, viewer: Viewer) -> list[Json]:
    """Return what waits for an answer, and recent answers, which can be undone."""
    questions, names, now = household[QUESTIONS], household.desk.names(), time.time()
    # An urgent notice that opens a fault is acknowledged among the faults.
    urgent = {x.id: _as_question(x) for x in await async_unseen(household, now)} | {
        x.id: x for x in questions.open.values() if not (x.ask or x.opens_fault)
    }
    current = (x for x in (*questions.since(), *urgent.values()) if _is_current(x, now))
    shown = []
    for each in [x for x in current if viewer.sees(x.audience)][-LISTED:]:
        with suppress(InputError):
            if not is_withheld(await viewer.async_get(each.id)):
                shown.append(
                    {
                        "id": each.id,
                        "name": excerpt(each.name),
                        "due": each.due,
                        "for": [names[x] for x in each.audience if x in names],
                        "urgent": each.ask is None,
                        "outcome": each.outcome,
                        "closed": each.closed,
                        "by": await async_name_of(household, each.by),
                    }
                )
    return shown


def _question_sources(household: Household) -> Sources:
    every = household.all(QUESTIONS)
    return (
        *desk_sources(household),
        household.desk.acknowledged,
        *(x for each in every for x in (each.settled, each.stirred)),
    )


def _hush(household: Household, _viewer: Viewer) -> Json:
    speakers = [each for each in household.desk.recipients.values() if each.speaks]
    ends = [each.context.hushed_until(each.id) for each in speakers]
    ahead = [each for each in ends if each > time.time()]
    return {
        "speakers": len(speakers),
        "hushed": len(ahead),
        "until": max(ahead, default=None),
    }


async def _async_items(
    source: DaySource, day: date, language: Language, viewer: Viewer
) -> list[Json]:
    about = {"kind": source.kind, "date": day.isoformat()}
    try:
        async with asyncio.timeout(_CALENDAR_SECONDS):
            items = await source.items(day, language)
    except Exception:
        LOGGER.debug("Could not read the day's %s", source.kind, exc_info=True)
        return [about | {"missing": True, "text": None}]
    return [
        about
        | {
            "missing": each.missing,
            "text": excerpt(each.text if each.missing else each.name or each.text),
            "time": each.time and each.time.timestamp(),
        }
        for each in items
        if viewer.sees(each.audience, each.set_on)
    ]


async def _async_read_events(household: Household, user_id: str, language: str) -> Json:
    """Read the calendars in a view of their own, so a slow one holds up nothing."""
    viewer, today = Viewer.under_login(household, user_id), dt_util.now().date()
    found = await asyncio.gather(
        *(
            _async_items(source, day, language_of(language), viewer)
            for day in (today, today + timedelta(1))
            for source in household.all(DAY_SOURCES)
            if source.kind is DayKind.EVENT
        )
    )
    return {"items": [each for items in found for each in items]}


VIEWS = {
    "today": View(partial(_async_read, in_panel=True), personal=True),
    "card": View(partial(_async_read, in_panel=False), personal=True, pieces="today"),
    "events": View(_async_read_events, every=120, personal=True),
}
PIECES = (
    Piece("today", "questions", _async_questions, _question_sources),
    Piece("today", "hush", _hush, lambda household: (household.desk.hushed,)),
)
