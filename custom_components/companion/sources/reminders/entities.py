"""The next-reminder sensor, the calendar and the event."""

from collections.abc import Iterable
from datetime import datetime
import heapq
from itertools import islice, takewhile
import time
from typing import Any, override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEvent,
)
from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity import EntityDescription
from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...entity import CompanionEntity
from ...part import Part
from .almanac import Almanac
from .book import Book
from .reminder import Reminder, ReminderStatus
from .runs import Runs

EVENT_SECONDS = 60
# So that a job for every minute does not crowd out the others.
MOST_EVENTS_OF_ONE = 1500
MOST_EVENTS = 20_000

_SENSOR = SensorEntityDescription(
    key="next_reminder", device_class=SensorDeviceClass.TIMESTAMP
)
_CALENDAR = CalendarEntityDescription(key="reminders")
_EVENT = EventEntityDescription(key="reminder", event_types=["fired"])


class BookEntity(CompanionEntity):
    """Shows the book, and is written once for all that one turn of the loop changes."""

    def __init__(self, part: Part, description: EntityDescription, book: Book) -> None:
        super().__init__(part, description)
        self._book = book
        self._stale = False

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._book.changed.add(self._book_changed))

    def _book_changed(self, reminder_id: str) -> None:
        if not self._stale:
            self._stale = True
            self.hass.loop.call_soon(self._refresh)

    @callback
    def _refresh(self) -> None:
        self._stale = False
        self.async_write_ha_state()


class NextReminderSensor(BookEntity, SensorEntity):
    """When the next reminder fires."""

    _unrecorded_attributes = frozenset({"message", "title"})

    def __init__(self, part: Part, book: Book) -> None:
        super().__init__(part, _SENSOR, book)

    @property
    @override
    def native_value(self) -> datetime | None:
        first = self._book.first()
        return dt_util.utc_from_timestamp(first.due) if first and first.due else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any] | None:
        if (first := self._book.first()) is None:
            return None
        return {"id": first.id, "message": first.message, "title": first.title}


class ReminderCalendar(BookEntity, CalendarEntity):
    """The one-shots, and the jobs' coming runs."""

    def __init__(self, part: Part, book: Book, almanac: Almanac, runs: Runs) -> None:
        super().__init__(part, _CALENDAR, book)
        self._almanac = almanac
        self._runs = runs
        self._fired: tuple[Reminder, float] | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._runs.fired.add(self._remember))

    def _remember(self, reminder: Reminder, run: float, _text: str) -> None:
        self._fired = (reminder, run)

    @property
    @override
    def event(self) -> CalendarEvent | None:
        if self._fired and time.time() < self._fired[1] + EVENT_SECONDS:
            return _event(*self._fired)
        first = self._book.first()
        return _event(first, first.due) if first and first.due else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        start, end = start_date.timestamp() - EVENT_SECONDS, end_date.timestamp()
        return await hass.async_add_executor_job(
            self._events, list(self._book), start, end
        )

    def _events(
        self, reminders: list[Reminder], start: float, end: float
    ) -> list[CalendarEvent]:
        def runs(reminder: Reminder) -> Iterable[tuple[float, str, Reminder]]:
            before_end = takewhile(lambda run: run < end, self._after(reminder, start))
            for run in islice(before_end, MOST_EVENTS_OF_ONE):
                yield run, reminder.id, reminder

        soonest = islice(heapq.merge(*map(runs, reminders)), MOST_EVENTS)
        return [_event(reminder, run) for run, _, reminder in soonest]

    def _after(self, reminder: Reminder, start: float) -> Iterable[float]:
        if reminder.due is None or reminder.status is ReminderStatus.PAUSED:
            return
        if reminder.due > start:
            yield reminder.due
        if reminder.recurrence:
            schedule = self._almanac.schedule(reminder.recurrence)
            yield from schedule.runs_after(max(start, reminder.due))


def _event(reminder: Reminder, run: float) -> CalendarEvent:
    start = local_time(int(run))
    return CalendarEvent(
        start=start,
        end=local_time(int(run) + EVENT_SECONDS),
        summary=reminder.name,
        description=reminder.message if reminder.title else None,
        uid=reminder.id,
        recurrence_id=start.isoformat() if reminder.recurrence else None,
    )


class ReminderEvent(CompanionEntity, EventEntity):
    """Fires with each run, for automations."""

    _unrecorded_attributes = frozenset({"message", "title", "text"})

    def __init__(self, part: Part, runs: Runs) -> None:
        super().__init__(part, _EVENT)
        self._runs = runs

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._runs.fired.add(self._fire))

    def _fire(self, reminder: Reminder, run: float, text: str) -> None:
        self._trigger_event("fired", event_data(reminder, run, text))
        self.async_write_ha_state()


def event_data(reminder: Reminder, run: float, text: str) -> dict[str, Any]:
    """Return what an automation learns of a run."""
    return {
        "id": reminder.id,
        "title": reminder.title,
        "message": reminder.message,
        "text": text,
        "due": local_time(run).isoformat(timespec="seconds"),
    }
