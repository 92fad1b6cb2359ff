"""The reminders as a calendar."""

from collections.abc import Iterator
from datetime import datetime
import heapq
from itertools import islice, takewhile
from operator import itemgetter
import time
from typing import Any, Self, override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEvent,
)
from homeassistant.components.calendar.const import (
    EVENT_DESCRIPTION,
    EVENT_RRULE,
    EVENT_START,
    EVENT_SUMMARY,
    CalendarEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...runtime.part import Part
from ...runtime.translate import as_worded_error
from ...text.errors import InputError
from .entities import ReminderEntity
from .index import ReminderIndex
from .items import is_moved, time_of, words
from .reminder import Reminder, ReminderStatus
from .reminders import Reminders
from .runs import Runs
from .zones_and_holidays import ZonesAndHolidays

EVENT_SECONDS = 60
# So that a job for every minute does not crowd out the others.
MOST_EVENTS_OF_ONE = 1500
MOST_EVENTS = 20_000

type _Occurrence = tuple[float, Reminder]
_TIME = itemgetter(0)


class ReminderCalendar(ReminderEntity, CalendarEntity):
    """The one-shots, which can be edited here, and the jobs' coming runs."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
    )

    def __init__(
        self,
        part: Part,
        index: ReminderIndex,
        zones_and_holidays: ZonesAndHolidays,
        runs: Runs,
        reminders: Reminders,
    ) -> None:
        super().__init__(part, CalendarEntityDescription(key="reminders"), index)
        self._zones_and_holidays = zones_and_holidays
        self._runs = runs
        self._reminders = reminders
        self._fired: tuple[Reminder, float] | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._runs.fired.add(self._remember))

    def _remember(self, reminder: Reminder, run: float, _text: str) -> None:
        if self._reminders.shows(reminder):
            self._fired = (reminder, run)

    @property
    @override
    def event(self) -> CalendarEvent | None:
        if self._fired and 0 <= time.time() - self._fired[1] < EVENT_SECONDS:
            return _event(*self._fired)
        first = self._reminders.first()
        return _event(first, first.due) if first and first.due else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        start, end = start_date.timestamp() - EVENT_SECONDS, end_date.timestamp()
        return await hass.async_add_executor_job(
            self._events, list(filter(self._reminders.shows, self._index)), start, end
        )

    def _events(
        self, reminders: list[Reminder], start: float, end: float
    ) -> list[CalendarEvent]:
        once = [
            (run, each)
            for each in reminders
            if (run := _only_or_last_run(each)) and start < run < end
        ]
        once.sort(key=_TIME)
        coming = (self._coming(job, start, end) for job in reminders if job.recurrence)
        soonest = islice(heapq.merge(once, *coming, key=_TIME), MOST_EVENTS)
        return [_event(reminder, run) for run, reminder in soonest]

    def _coming(self, job: Reminder, start: float, end: float) -> Iterator[_Occurrence]:
        if job.recurrence and job.next and job.next < end:
            schedule = self._zones_and_holidays.schedule(job.recurrence)
            runs = schedule.runs_after(max(start, job.next - 1))
            for run in islice(takewhile(lambda at: at < end, runs), MOST_EVENTS_OF_ONE):
                yield run, job

    @override
    async def async_create_event(self, **kwargs: Any) -> None:
        async with as_worded_error(self.hass):
            message, title, when = _read(kwargs)
            await self._reminders.async_set(message, when, title=title, says_title=True)

    @override
    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        async with as_worded_error(self.hass):
            message, title, when = _read(event)
            before = self._one_shot(uid)
            moved = is_moved(before.due, when)
            await self._reminders.async_update(
                uid,
                message,
                when if moved else None,
                title=title,
                says_title=before.says_title or not before.title,
            )

    @override
    async def async_delete_event(
        self,
        uid: str,
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        async with as_worded_error(self.hass):
            await self._reminders.async_cancel(self._one_shot(uid).id)

    def _one_shot(self, uid: str) -> Reminder:
        if (reminder := self._reminders.get(uid)).recurrence:
            raise InputError("reminder_calendar_repeats")
        return reminder


def _only_or_last_run(reminder: Reminder) -> float | None:
    run = reminder.last_run
    if reminder.recurrence:
        # Calendar triggers and the day's view still find a run that has just fired.
        return run.at if run and run.at != reminder.due else None
    # One that was ticked off beforehand never had its run.
    ran = (
        reminder.status is not ReminderStatus.PAUSED and run and run.at == reminder.due
    )
    return reminder.due if ran else reminder.next


def _read(event: dict[str, Any]) -> tuple[str, str | None, datetime | None]:
    if event.get(EVENT_RRULE):
        raise InputError("reminder_calendar_repeats")
    message, title = words(event[EVENT_SUMMARY], event.get(EVENT_DESCRIPTION))
    return message, title, time_of(event[EVENT_START])


class _Moment(datetime):
    def __deepcopy__(self, _memo: object) -> Self:
        """Spare core a copy of each event's times, which was most of an answer."""
        return self


class _Event(CalendarEvent):
    @override
    def __post_init__(self) -> None:
        """Skip core's validation, which is most of the work and cannot fail here."""


def _event(reminder: Reminder, run: float) -> CalendarEvent:
    zone = dt_util.get_default_time_zone()
    start = _Moment.fromtimestamp(int(run), zone)
    return _Event(
        start=start,
        end=_Moment.fromtimestamp(int(run) + EVENT_SECONDS, zone),
        summary=reminder.name,
        description=reminder.message if reminder.title else None,
        uid=reminder.id,
        recurrence_id=start.isoformat() if reminder.recurrence else None,
    )
