"""All that can be done with reminders, for actions, entities, voice and the panel."""

import asyncio
from copy import copy
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import batched, islice
import time
from typing import Self, TypedDict, Unpack

from homeassistant.util import dt as dt_util

from ...desk.notice import Ask, Level
from ...desk.recipient import local_time
from ...people.privacy import Viewer
from ...runtime.household import Household, OfferKey
from ...runtime.validators import MAX_DURATION
from ...text.errors import InputError
from ...text.language import comparable
from .agent import RunError
from .index import ReminderIndex
from .planner import first_run
from .reminder import WAITING, IfMissed, Outcome, Reminder, ReminderStatus
from .runs import Runs
from .schedule import Recurrence, Schedule, Span
from .zones_and_holidays import ZonesAndHolidays

MAX_WAITING = 200_000
SNOOZE = timedelta(minutes=10)
# A template's `now()` is a moment old by the time that it arrives.
_JUST_NOW = 1.0
_REMOVED_AT_ONCE = 50
MOST_BREAKS = 100

type When = datetime | timedelta | Recurrence
"""A time (the home's, if it has no zone), a delay (zero is now), or a recurrence."""


class Details(TypedDict, total=False):
    """The fields of a `Reminder` that its maker may choose."""

    title: str | None
    says_title: bool
    audience: tuple[str, ...]
    owner: str | None
    sender: str | None
    signed: bool
    level: Level
    ask: Ask | None
    temporary: bool
    own_grace: float
    if_missed: IfMissed
    agent: str | None


class Reminders:
    """What anyone may do. A job that calls an agent can be seen here, and no more.

    It knows only the household's reminders, unless it is `seen_by` someone else.
    Bad input raises `InputError`. A change is on disk when its method returns.
    """

    def __init__(
        self,
        household: Household,
        index: ReminderIndex,
        zones_and_holidays: ZonesAndHolidays,
        runs: Runs,
    ) -> None:
        self._household = household
        self._index = index
        self._zones_and_holidays = zones_and_holidays
        self._runs = runs
        self._viewer = Viewer(household)
        self.changed = index.changed
        self.async_zone = zones_and_holidays.async_zone

    def seen_by(self, viewer: Viewer) -> Self:
        """Return the same, knowing just the reminders that a viewer may see."""
        narrowed = copy(self)
        narrowed._viewer = viewer  # noqa: SLF001
        return narrowed

    def shows(self, reminder: Reminder) -> bool:
        """Tell whether the viewer may know of a reminder."""
        if reminder.agent and self._viewer.converses:
            return False
        return self._viewer.sees(reminder.audience, reminder.shown_at)

    def _may_change(self, reminder: Reminder) -> bool:
        return reminder.agent is None

    def _allowed(self, reminder: Reminder) -> Reminder:
        if not self._may_change(reminder):
            raise InputError("reminder_needs_administrator")
        return reminder

    def get(self, reminder_id: str) -> Reminder:
        """Return the reminder with an id, in any letter case or width."""
        reminder = self._index.get(comparable(reminder_id))
        if reminder is None or not self.shows(reminder):
            raise InputError("unknown_reminder", id=reminder_id)
        return reminder

    def look_up(self, reminder_id: str) -> Reminder | None:
        """Return the reminder with just that id, if it is still there."""
        reminder = self._index.get(reminder_id)
        return reminder if reminder and self.shows(reminder) else None

    def find(
        self,
        *statuses: ReminderStatus,
        recipient_id: str | None = None,
        limit: int | None = None,
        jobs: bool | None = None,
    ) -> list[Reminder]:
        """List reminders by status, then soonest first. Each filter is optional."""
        having = self._index.having(*statuses or ReminderStatus, jobs=jobs)
        found = (each for each in having if self.shows(each))
        if recipient_id:
            found = (each for each in found if self._hears(recipient_id, each))
        return list(islice(found, limit))

    def _hears(self, recipient_id: str | None, reminder: Reminder) -> bool:
        """Tell whether a recipient or a person gets a reminder. None stands for any."""
        people, audience = self._household.people, reminder.audience
        if not (recipient_id and audience) or people.includes(audience, recipient_id):
            return True
        return not set(people.recipients_of([recipient_id])).isdisjoint(audience)

    def count(self, *statuses: ReminderStatus, jobs: bool | None = None) -> int:
        """Return how many reminders have one of the statuses."""
        hidden = sum(
            each.status in statuses
            and jobs in (None, each.is_job)
            and not self.shows(each)
            for each in self._index.guarded.values()
        )
        return self._index.count(*statuses, jobs=jobs) - hidden

    def first(self) -> Reminder | None:
        """Return the reminder that fires next."""
        return next(iter(self.find(ReminderStatus.ACTIVE, limit=1)), None)

    def recent(self, limit: int) -> list[Reminder]:
        """Return the reminders that ran last, newest first."""
        return list(islice(filter(self.shows, self._index.by_last_run()), limit))

    def last_fired(self, recipient_id: str | None = None) -> Reminder:
        """Return the reminder that a recipient, or anyone, was given last."""
        for each in filter(self.shows, self._index.by_last_run()):
            fired = each.last_run and each.last_run.outcome is Outcome.FIRED
            if fired and self._hears(recipient_id, each):
                return each
        raise InputError("reminder_none_fired")

    async def async_set(
        self, message: str, when: When | None, **details: Unpack[Details]
    ) -> Reminder:
        """Make a reminder. One with no time waits, paused, until it is given one."""
        when, now = await self._async_checked(when), time.time()
        if self._index.count(*WAITING) >= MAX_WAITING:
            raise InputError("too_many_reminders", limit=MAX_WAITING)
        reminder = Reminder(
            id=self._index.new_id(),
            message=message,
            created=now,
            changed=now,
            **details,
        )
        return await self._async_store(
            reminder.paused() if when is None else self._timed(reminder, when)
        )

    async def async_update(
        self,
        reminder_id: str,
        message: str | None = None,
        when: When | None = None,
        **details: Unpack[Details],
    ) -> Reminder:
        """Change what is given. A new time activates all but a paused job."""
        when = await self._async_checked(when)
        before = self._allowed(self.get(reminder_id))
        reminder = replace(
            before, message=before.message if message is None else message, **details
        )
        if when is not None:
            reminder = self._timed(reminder, when)
            if before.recurrence and before.status is ReminderStatus.PAUSED:
                reminder = reminder.paused() if reminder.recurrence else reminder
        return await self._async_store(reminder)

    async def async_pause(self, reminder_id: str) -> Reminder:
        """Hold a reminder. The runs that pass meanwhile are not missed ones."""
        return await self._async_store(self._waiting(reminder_id).paused())

    async def async_pause_for(
        self, reminder_id: str, first: date | None, last: date
    ) -> Reminder:
        """Leave out a job's runs on some days, by default from now. It then goes on."""
        job, schedule = self._job(reminder_id)
        if first and first > last:
            raise InputError("reminder_ends_first")
        begins, ends = schedule.span(first or last, last)
        if ends <= time.time():
            raise InputError("reminder_past", now=_now(time.time()))
        if job.status is ReminderStatus.PAUSED:
            first = None
        return await self._async_break(job, (begins if first else time.time(), ends))

    async def async_skip(self, reminder_id: str, run: float | None = None) -> Reminder:
        """Leave out one run of a job, by default its next."""
        job, schedule = self._job(reminder_id)
        if job.next is None:
            raise InputError("reminder_is_paused", name=job.name)
        run = run or job.next
        day = datetime.fromtimestamp(run, schedule.zone).date()
        begins, ends = schedule.span(day, day)
        plain = replace(schedule, recurrence=replace(schedule.recurrence, breaks=()))
        alone = plain.next_after(begins - 1) == plain.latest(run, ends - 1)
        # A day off stays one if the time of day is changed afterwards.
        return await self._async_break(job, (begins, ends) if alone else (run, run + 1))

    def schedule(self, recurrence: Recurrence) -> Schedule:
        """Return the schedule of a stored job's recurrence."""
        return self._zones_and_holidays.schedule(recurrence)

    def _job(self, reminder_id: str) -> tuple[Reminder, Schedule]:
        job = self._waiting(reminder_id)
        if not job.recurrence:
            raise InputError("reminder_not_repeating", name=job.name)
        return job, self.schedule(job.recurrence)

    async def _async_break(self, job: Reminder, span: Span) -> Reminder:
        assert job.recurrence
        breaks = {each for each in job.recurrence.breaks if each[1] > time.time()}
        if len(breaks) >= MOST_BREAKS:
            raise InputError("reminder_too_many_breaks", limit=MOST_BREAKS)
        rule = replace(job.recurrence, breaks=tuple(sorted(breaks | {span})))
        if self.schedule(rule).next_after(time.time()) is None:
            return await self.async_complete(job.id)
        return await self._async_store(self._timed(job, rule))

    async def async_resume(self, reminder_id: str) -> Reminder:
        """Let a paused reminder fire again, also on the days that were left out."""
        reminder = self._waiting(reminder_id)
        if (rule := reminder.recurrence) and rule.breaks:
            reminder = replace(reminder, recurrence=replace(rule, breaks=()))
        elif reminder.status is ReminderStatus.ACTIVE:
            return reminder
        when = reminder.recurrence or dt_util.utc_from_timestamp(reminder.due or 0)
        if isinstance(when, datetime) and when <= dt_util.utcnow():
            raise InputError("reminder_needs_time", name=reminder.name)
        return await self._async_store(replace(self._timed(reminder, when), failures=0))

    async def async_snooze(
        self, reminder_id: str, delay: timedelta = SNOOZE
    ) -> Reminder:
        """Have a reminder come back after a delay, and return the one that will.

        A one-shot that is still to come is put off. A recurring job keeps its schedule,
        and gets a one-shot beside it.
        """
        reminder, now = self._allowed(self.get(reminder_id)), time.time()
        reminder = self._runs.put_off(reminder)
        if reminder.recurrence:
            reminder = replace(
                reminder,
                id=_snooze_id(reminder.id),
                created=now,
                running=None,
                last_run=None,
                failures=0,
            )
        elif reminder.next:
            delay += timedelta(seconds=max(reminder.next - now, 0))
        return await self._async_store(self._timed(reminder, delay))

    async def async_complete(self, reminder_id: str) -> Reminder:
        """Mark a reminder as done, so that it says no more."""
        reminder = self._allowed(self.get(reminder_id)).paused()
        done = await self._async_store(replace(reminder, status=ReminderStatus.DONE))
        self._runs.withdraw(done)
        return done

    async def async_reopen(
        self, reminder_id: str, *, undated: bool = False
    ) -> Reminder:
        """Take back "done". With no time ahead, a one-shot waits for a new one."""
        reminder = self._allowed(self.get(reminder_id)).paused()
        if undated:
            reminder = replace(reminder, due=None)
        elif reminder.due and reminder.due > time.time():
            reminder = replace(reminder, status=ReminderStatus.ACTIVE)
        return await self._async_store(reminder)

    async def async_put_back(self, earlier: Reminder) -> Reminder:
        """Store a waiting reminder as it was. Its runs since then stay run."""
        if current := self.look_up(earlier.id):
            earlier = replace(earlier, last_run=current.last_run)
        if earlier.next:
            when = earlier.recurrence or dt_util.utc_from_timestamp(earlier.next)
            earlier = self._timed(earlier, when)
        return await self._async_store(replace(earlier, running=None))

    async def async_run(self, reminder_id: str) -> None:
        """Fire a reminder now. That finishes a one-shot; a job keeps its schedule."""
        reminder = self._allowed(self.get(reminder_id))
        if reminder.running:
            raise InputError("reminder_running", name=reminder.name)
        # No two runs share a time, since that is their key.
        run = max(time.time(), reminder.last_run.at + 0.001 if reminder.last_run else 0)
        if not reminder.recurrence:
            reminder = await self._async_store(
                replace(reminder, due=run, status=ReminderStatus.DONE)
            )
        result = await self._runs.async_fire(reminder, run)
        if isinstance(result, asyncio.Task):
            result = await asyncio.shield(result)
        await self._household.journal.async_commit()
        if result.error:
            raise RunError(result.error)

    async def async_cancel(self, *reminder_ids: str) -> None:
        """Delete reminders, with their snoozes and what is undelivered of them."""
        reminders = [self._allowed(self.get(each)) for each in reminder_ids]
        snoozes = (self._index.get(_snooze_id(each.id)) for each in reminders)
        reminders += [each for each in snoozes if each and self._may_change(each)]
        await self._async_remove(reminders)

    async def async_clear(
        self, *, temporary: bool | None = None, recipient_id: str | None = None
    ) -> int:
        """Delete the waiting one-shots, or some of them, and return how many."""
        reminders = [
            each
            for each in self._index
            if each.status in WAITING
            and not each.recurrence
            and self._may_change(each)
            and self.shows(each)
            and temporary in (None, each.temporary)
            and (recipient_id is None or len(each.audience) == 1)
            and self._hears(recipient_id, each)
        ]
        await self._async_remove(reminders)
        return len(reminders)

    async def async_preview(
        self, recurrence: Recurrence, count: int
    ) -> tuple[Recurrence, list[datetime]]:
        """Return a recurrence in standard form, and its next times in its own zone."""
        schedule = self._zones_and_holidays.schedule(
            await self._zones_and_holidays.async_check(recurrence)
        )
        now = time.time()
        runs = await self._household.hass.async_add_executor_job(
            list, islice(schedule.runs_after(now), count)
        )
        if not runs:
            raise _never(schedule.recurrence)
        times = [datetime.fromtimestamp(run, schedule.zone) for run in runs]
        return schedule.recurrence, times

    def _waiting(self, reminder_id: str) -> Reminder:
        reminder = self._allowed(self.get(reminder_id))
        if reminder.status.finished:
            raise InputError("reminder_finished", name=reminder.name)
        return reminder

    async def _async_checked(self, when: When | None) -> When | None:
        if isinstance(when, Recurrence):
            return await self._zones_and_holidays.async_check(when)
        return when

    def _timed(self, reminder: Reminder, when: When) -> Reminder:
        now = time.time()
        reminder = replace(
            reminder,
            status=ReminderStatus.ACTIVE,
            created=min(reminder.created, now),
            passed_over=None,
            clock_was=None,
        )
        if not isinstance(when, Recurrence):
            return replace(reminder, recurrence=None, due=_due(when, now))
        old, run = reminder.recurrence, reminder.last_run
        if run and not (old and old.cron == when.cron):
            # New times owe nothing to the last run, wherever that was.
            reminder = replace(reminder, last_run=replace(run, zone=None))
        schedule = self._zones_and_holidays.schedule(when)
        if (
            due := first_run(reminder, schedule, self._zones_and_holidays, now)
        ) is None:
            raise _never(when)
        return replace(reminder, recurrence=when, due=due, zone=str(schedule.zone))

    async def _async_store(self, reminder: Reminder) -> Reminder:
        self._allowed(self._index.get(reminder.id) or reminder)
        self._allowed(reminder).check()
        changes: dict[str, Reminder | None] = {}
        waits = reminder.temporary and not reminder.status.finished
        earlier = self._index.temporary_for(reminder.audience) if waits else None
        if earlier and self.shows(self._index.guarded.get(earlier, reminder)):
            changes[earlier] = None
        await self._index.async_change(changes | {reminder.id: reminder})
        return reminder

    async def _async_remove(self, reminders: list[Reminder]) -> None:
        for some in batched(reminders, _REMOVED_AT_ONCE, strict=False):
            await self._index.async_change(dict.fromkeys(each.id for each in some))
            for reminder in some:
                self._runs.withdraw(reminder)


REMINDERS: OfferKey[Reminders] = OfferKey()


def _due(when: datetime | timedelta, now: float) -> float:
    if isinstance(when, timedelta):
        ahead = when.total_seconds()
        due = now + ahead
    else:
        when = when.replace(tzinfo=when.tzinfo or dt_util.get_default_time_zone())
        ahead = (when - dt_util.utc_from_timestamp(now)).total_seconds()
        due = when.timestamp()
    if ahead <= -_JUST_NOW:
        raise InputError("reminder_past", now=_now(now))
    if ahead > MAX_DURATION.total_seconds():
        raise InputError("reminder_too_far")
    return max(due, now)


def _now(now: float) -> str:
    return f"{local_time(now):%Y-%m-%d %H:%M}"


def _never(recurrence: Recurrence) -> InputError:
    if recurrence.until:
        return InputError("reminder_ends_first")
    return InputError("cron_never", cron=recurrence.cron)


def _snooze_id(reminder_id: str) -> str:
    return f"{reminder_id}z"
