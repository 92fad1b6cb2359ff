"""Finding the next runs again, when the clock, a zone or the holidays have changed."""

import asyncio
from dataclasses import replace
from itertools import batched
import time

from .almanac import Almanac
from .book import Book
from .reminder import Outcome, Reminder, ReminderStatus
from .schedule import Schedule

_AT_ONCE = 20
# As in cron: a clock that goes back further than this was wrong, and is now right.
_CORRECTION = 3 * 3600


async def async_replan(book: Book, almanac: Almanac) -> None:
    """Plan each job from the present, and bring back what was missed too early."""
    # Whoever changed the book finishes first.
    await asyncio.sleep(0)
    jobs = book.listed(ReminderStatus.ACTIVE, jobs=True)
    for some in batched(
        jobs + book.listed(ReminderStatus.MISSED), _AT_ONCE, strict=False
    ):
        for reminder in filter(None, (book.get(each.id) for each in some)):
            if (planned := _planned(reminder, book, almanac)) is not reminder:
                book.put(planned)
            almanac.watch(planned.id, planned)
        await asyncio.sleep(0)


def _planned(reminder: Reminder, book: Book, almanac: Almanac) -> Reminder:
    now, run = time.time(), reminder.last_run
    if reminder.due is None or reminder.due <= now:
        return reminder
    if reminder.recurrence and reminder.next:
        due = _next_run(reminder, almanac.schedule(reminder.recurrence), now)
        if due in (None, reminder.due):
            return reminder
        seen = max(reminder.changed, reminder.clock_was or 0)
        return replace(reminder, due=due, clock_was=seen if seen > now else None)
    missed = run and run.outcome is Outcome.MISSED and reminder.created <= now
    replaced = reminder.temporary and book.temporary_for(reminder.audience)
    if reminder.status is ReminderStatus.MISSED and missed and not replaced:
        return replace(reminder, status=ReminderStatus.ACTIVE)
    return reminder


def _next_run(job: Reminder, schedule: Schedule, now: float) -> float | None:
    # A computer with no battery starts with its clock in the past.
    due, run = schedule.next_after(max(now, job.created)), job.last_run
    if due is None or run is None or run.outcome is Outcome.MISSED:
        return due
    if due <= run.at <= max(due, now + _CORRECTION):
        return schedule.next_after(run.at)
    return due
