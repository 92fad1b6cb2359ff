"""The one timer behind all reminders."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
import time

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ...const import LOGGER
from ...runtime.alarm import LONGEST_SLEEP, Alarm
from ...runtime.part import Part
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from .index import ReminderIndex
from .planner import async_replan
from .reminder import IfMissed, Reminder, ReminderStatus
from .runs import ON_TIME, Runs
from .zones_and_holidays import ZonesAndHolidays

# These share a commit, and are few enough not to hold the event loop.
_AT_ONCE = 10
# Time servers make smaller steps than this as a matter of course.
_JUMP = 1.0


class Clock:
    """Takes up each reminder as it falls due, and decides whether it is too late."""

    def __init__(
        self,
        part: Part,
        index: ReminderIndex,
        zones_and_holidays: ZonesAndHolidays,
        runs: Runs,
    ) -> None:
        self._part = part
        self._journal = part.household.journal
        self._index = index
        self._zones_and_holidays = zones_and_holidays
        self._runs = runs
        self._alarm = Alarm(part.hass, self._look)
        self._loaded = self._last_seen = time.time()
        self._interrupted = [(each, each.running) for each in index if each.running]
        self._running_since: float | None = None
        self._working = False
        self._not_before = 0.0
        index.changed.add(lambda _: self._look())

    async def async_start(self) -> None:
        """Settle what a stop broke off, then keep time."""
        for reminder, run in self._interrupted:
            with suppress(NotRecordedError):
                await self._runs.async_miss(reminder, run, run)
        await async_replan(self._index, self._zones_and_holidays, self._runs)
        self._running_since = self._loaded
        self._part.on_stop(
            async_track_time_interval(
                self._part.hass,
                self._tick,
                timedelta(seconds=LONGEST_SLEEP),
                cancel_on_shutdown=True,
            )
        )
        self._look()

    def stop(self) -> None:
        """Begin no more runs."""
        self._running_since = None
        self._alarm.cancel()

    def replan(self) -> None:
        """Find the next runs again."""
        work = async_replan(self._index, self._zones_and_holidays, self._runs)
        self._part.create_task(work, "reminders replan")

    @callback
    def _tick(self, _now: datetime) -> None:
        """Look at the time, since no alarm rings for a clock that goes back."""
        self._look()

    def _look(self) -> None:
        if self._working or self._running_since is None:
            return
        before, self._last_seen = self._last_seen, time.time()
        if self._last_seen < before - _JUMP:
            self._running_since = self._not_before = 0.0
            self._alarm.cancel()
            self.replan()
        if (first := self._index.first()) is None or first.due is None:
            self._alarm.cancel()
        elif (when := max(first.due, self._not_before)) > time.time():
            self._alarm.set(when)
        else:
            self._working = True
            self._part.create_task(self._async_work(self._running_since), "reminders")

    async def _async_work(self, running_since: float) -> None:
        # Whoever changed the index finishes first.
        await asyncio.sleep(0)
        now = time.time()
        while due := list(islice(self._index.due_by(now), _AT_ONCE)):
            steps = (self._async_step(each.id, now, running_since) for each in due)
            if not all(await asyncio.gather(*steps)):
                self._not_before = time.time() + RETRY_SECONDS
                break
        self._working = False
        self._look()

    async def _async_step(self, reminder_id: str, now: float, since: float) -> bool:
        """Deal with a reminder's earliest runs, and return whether that is recorded."""
        reminder = self._index.get(reminder_id)
        if not (reminder and reminder.next and reminder.next <= now):
            return True
        reached = reminder.clock_was
        late = now - reminder.next > ON_TIME
        if late and reached and reminder.next <= reached <= now:
            self._index.put(replace(self._past(reminder, reached), clock_was=None))
            return True
        grace = reminder.grace if reminder.if_missed is IfMissed.FIRE_ONCE else 0
        cutoff = min(now - grace, max(since, now - ON_TIME))
        try:
            if not await self._async_is_over(reminder, reminder.next, cutoff):
                await self._async_take_up(reminder, reminder.next, now, cutoff)
        except NotRecordedError:
            return False
        except Exception:
            LOGGER.exception("Paused the reminder %s, which cannot run", reminder_id)
            self._index.put(reminder.paused())
        return True

    def _past(self, reminder: Reminder, reached: float) -> Reminder:
        """Return it without the runs that it made before the clock was behind."""
        if not reminder.recurrence:
            return replace(reminder, status=ReminderStatus.DONE)
        owed = self._zones_and_holidays.schedule(reminder.recurrence).next_after(
            reached
        )
        return replace(reminder, due=owed or reminder.due)

    async def _async_is_over(
        self, reminder: Reminder, due: float, cutoff: float
    ) -> bool:
        """Return whether a run was made before, or changed while that was checked."""
        # For a plain line on time, posting it is the check.
        if not reminder.is_job and due >= cutoff and not self._journal.in_doubt(due):
            return False
        recalled = await self._runs.async_recall(reminder, due)
        return recalled or self._index.get(reminder.id) is not reminder

    async def _async_take_up(
        self, reminder: Reminder, due: float, now: float, cutoff: float
    ) -> None:
        doubted = self._journal.in_doubt(due)
        if doubted and self._journal.gap:
            now = min(now, self._journal.gap.until)
        latest = due
        if reminder.recurrence:
            latest = self._zones_and_holidays.schedule(reminder.recurrence).latest(
                due, now
            )
        if doubted or reminder.running or latest < cutoff:
            await self._runs.async_miss(reminder, due, latest)
        elif latest != due:
            # Stored before it fires, so that after a crash the run has the same key.
            self._index.put(replace(reminder, due=latest, passed_over=due))
        else:
            await self._runs.async_fire(reminder, due)
