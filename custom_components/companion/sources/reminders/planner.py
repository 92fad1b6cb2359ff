"""Finding the next runs again, when the clock, a zone or the holidays have changed."""

import asyncio
from dataclasses import replace
from itertools import batched
import time

from homeassistant.util import dt as dt_util

from .index import ReminderIndex
from .reminder import Outcome, Reminder, ReminderStatus
from .runs import Runs
from .schedule import Schedule
from .zones_and_holidays import EARLIEST_YEAR, ZonesAndHolidays

_AT_ONCE = 20
# As in cron: a clock that goes back further than this was wrong, and is now right.
_CORRECTION = 3 * 3600
# A line that was said earlier than this reminded nobody, and is owed again.
_FAR_AHEAD = 24 * 3600


async def async_replan(
    index: ReminderIndex, zones_and_holidays: ZonesAndHolidays, runs: Runs
) -> None:
    """Plan each job from the present, and bring back what ran or was missed early."""
    # Whoever changed the index finishes first.
    await asyncio.sleep(0)
    now = time.time()
    early = [x for x in index.by_last_run() if x.last_run and x.last_run.at > now]
    ids = [
        each.id for each in (*early, *index.having(ReminderStatus.ACTIVE, jobs=True))
    ]
    for some in batched(dict.fromkeys(ids), _AT_ONCE, strict=False):
        for reminder in filter(None, map(index.get, some)):
            planned = _planned(_rewound(reminder, index), zones_and_holidays)
            if planned.rewinds != reminder.rewinds:
                runs.withdraw(reminder)
            if planned != reminder:
                index.put(planned)
            zones_and_holidays.watch(planned.id, planned)
        await asyncio.sleep(0)


def first_run(
    job: Reminder,
    schedule: Schedule,
    zones_and_holidays: ZonesAndHolidays,
    after: float,
) -> float | None:
    """Return the first run after a moment that was not made in another zone."""
    run = job.last_run
    made = zones_and_holidays.moved(run.at, run.zone, schedule) if run else None
    return schedule.next_after(max(after, made or after))


def _is_clock_unset() -> bool:
    """Return whether this is a computer with no battery, just started in the past."""
    return dt_util.utcnow().year < EARLIEST_YEAR


def _rewound(reminder: Reminder, index: ReminderIndex) -> Reminder:
    """Take back a run that a clock which was ahead made it miss, or say far early."""
    now, run = time.time(), reminder.last_run
    if run is None or run.at <= now or _is_clock_unset():
        return reminder
    # An agent may have acted on the home, so it is never asked twice.
    said_early = run.at > now + _FAR_AHEAD and not reminder.agent
    if not (run.outcome is Outcome.MISSED or said_early):
        return reminder
    owed = replace(reminder, last_run=None, rewinds=reminder.rewinds + 1)
    if not reminder.status.finished:
        return owed
    if reminder.recurrence:
        return replace(owed, status=ReminderStatus.ACTIVE, due=run.at)
    replaced = reminder.temporary and index.temporary_for(reminder.audience)
    if replaced or reminder.created > now or reminder.due != run.at:
        return reminder
    # Should it be this clock that is wrong, the line was said at the right time.
    reached = None if run.outcome is Outcome.MISSED else reminder.changed
    return replace(owed, status=ReminderStatus.ACTIVE, clock_was=reached)


def _planned(job: Reminder, zones_and_holidays: ZonesAndHolidays) -> Reminder:
    if not (job.recurrence and job.next):
        return job
    now, schedule = time.time(), zones_and_holidays.schedule(job.recurrence)
    zone = str(schedule.zone)
    if job.zone is None:
        run = job.last_run and replace(job.last_run, zone=zone)
        job = replace(job, zone=zone, last_run=run)
    assert job.due
    # A move east can pass over the run that was waiting, which is then late.
    waiting = zones_and_holidays.moved(job.due, job.zone, schedule)
    if waiting is not None and waiting <= now:
        due = first_run(
            job, schedule, zones_and_holidays, max(waiting - 1, job.created)
        )
    elif waiting is None and job.due <= now:
        due = job.due
    else:
        due = _next_run(job, schedule, zones_and_holidays, now)
    if due in (None, job.due):
        return replace(job, zone=zone)
    seen = max(job.changed, job.clock_was or 0)
    return replace(job, due=due, zone=zone, clock_was=seen if seen > now else None)


def _next_run(
    job: Reminder, schedule: Schedule, zones_and_holidays: ZonesAndHolidays, now: float
) -> float | None:
    after = max(now, job.created) if _is_clock_unset() else now
    due, run = first_run(job, schedule, zones_and_holidays, after), job.last_run
    if due and run and due <= run.at <= max(due, now + _CORRECTION):
        return first_run(job, schedule, zones_and_holidays, run.at)
    return due
