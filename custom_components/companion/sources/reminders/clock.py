"""The one timer behind all reminders."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from itertools import batched, islice, takewhile
import time

from ...alarm import Alarm
from ...const import LOGGER
from ...desk.journal import RETRY_SECONDS, NotRecordedError
from ...part import Part
from .almanac import Almanac
from .book import Book
from .reminder import IfMissed, Reminder, ReminderStatus
from .runs import ON_TIME, Runs

# These share a commit, and are few enough not to hold the event loop.
_AT_ONCE = 20


class Clock:
    """Takes up each reminder as it falls due, and decides whether it is too late."""

    def __init__(self, part: Part, book: Book, almanac: Almanac, runs: Runs) -> None:
        self._part = part
        self._book = book
        self._almanac = almanac
        self._runs = runs
        self._alarm = Alarm(part.hass, self._look)
        self._loaded = time.time()
        self._interrupted = [(each, each.running) for each in book if each.running]
        self._running_since: float | None = None
        self._working = False
        self._not_before = 0.0
        book.changed.add(lambda _: self._look())

    async def async_start(self) -> None:
        """Settle what a stop broke off, then keep time."""
        for reminder, run in self._interrupted:
            with suppress(NotRecordedError):
                await self._runs.async_miss(reminder, run, run)
        await self.async_replan()
        self._running_since = self._loaded
        self._look()

    def stop(self) -> None:
        """Begin no more runs."""
        self._running_since = None
        self._alarm.cancel()

    async def async_replan(self) -> None:
        """Find each job's next run again, since zones and holidays change."""
        jobs = [job.id for job in self._book.having(ReminderStatus.ACTIVE, jobs=True)]
        for some in batched(jobs, _AT_ONCE, strict=False):
            for job in filter(None, map(self._book.get, some)):
                self._replan(job)
                self._almanac.watch(job.id, self._book.get(job.id))
            await asyncio.sleep(0)

    def _replan(self, job: Reminder) -> None:
        # A computer with no battery starts with its clock in the past.
        now = max(time.time(), job.changed)
        if job.recurrence and job.next and job.next > now:
            due = self._almanac.schedule(job.recurrence).next_after(now)
            if due and due != job.due:
                self._book.put(replace(job, due=due))

    def _look(self) -> None:
        if self._working or self._running_since is None:
            return
        if (first := self._book.first()) is None or first.due is None:
            self._alarm.cancel()
        elif (when := max(first.due, self._not_before)) > time.time():
            self._alarm.set(when)
        else:
            self._working = True
            self._part.create_task(self._async_work(self._running_since), "reminders")

    async def _async_work(self, running_since: float) -> None:
        # Whoever changed the book finishes first.
        await asyncio.sleep(0)
        now = time.time()
        while due := self._due(now):
            steps = (self._async_step(each, now, running_since) for each in due)
            if not all(await asyncio.gather(*steps)):
                self._not_before = time.time() + RETRY_SECONDS
                break
        self._working = False
        self._look()

    def _due(self, now: float) -> list[str]:
        soonest = islice(self._book.having(ReminderStatus.ACTIVE), _AT_ONCE)
        due = takewhile(lambda each: each.due and each.due <= now, soonest)
        return [each.id for each in due]

    async def _async_step(self, reminder_id: str, now: float, since: float) -> bool:
        """Deal with a reminder's earliest runs, and return whether that is recorded."""
        reminder = self._book.get(reminder_id)
        if not (reminder and reminder.next and reminder.next <= now):
            return True
        grace = reminder.grace if reminder.if_missed is IfMissed.FIRE_ONCE else 0
        cutoff = min(now - grace, max(since, now - ON_TIME))
        try:
            await self._async_take_up(reminder, reminder.next, now, cutoff)
        except NotRecordedError:
            return False
        except Exception:
            LOGGER.exception("Paused the reminder %s, which cannot run", reminder_id)
            self._book.put(reminder.paused())
        return True

    async def _async_take_up(
        self, reminder: Reminder, due: float, now: float, cutoff: float
    ) -> None:
        if reminder.running:
            await self._runs.async_miss(reminder, due, due)
        elif due < cutoff:
            last = self._latest(reminder, due, cutoff - 0.001)
            await self._runs.async_miss(reminder, due, last)
        elif (latest := self._latest(reminder, due, now)) != due:
            # Stored before it fires, so that after a crash the run has the same key.
            self._book.put(replace(reminder, due=latest))
        else:
            await self._runs.async_fire(reminder, due)

    def _latest(self, reminder: Reminder, due: float, until: float) -> float:
        if reminder.recurrence is None:
            return due
        return self._almanac.schedule(reminder.recurrence).latest(due, until)
