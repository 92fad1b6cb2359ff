"""The calendar of collections, where single dates can be added, moved and deleted."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any, Self, override

from homeassistant.components.calendar import (
    EVENT_DESCRIPTION,
    EVENT_END,
    EVENT_RRULE,
    EVENT_START,
    EVENT_SUMMARY,
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEntityFeature,
    CalendarEvent,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...runtime.part import Part
from ...runtime.translate import as_worded_error
from ...text.errors import InputError
from .const import CONF_CREDIT, FEED
from .entities import GarbageEntity
from .garbage import local_today
from .rules.model import Span
from .schedule import Category

_ONE_DAY = timedelta(1)
_MOMENT = timedelta(microseconds=1)
_DAYS_ON_THE_LOOP = 400


class _EventDate(date):
    """Spares the deep copy that is half the cost of `calendar.get_events`."""

    def __deepcopy__(self, _memo: object) -> Self:
        return self


# Home Assistant validates each new event, which costs more than finding its date.
@lru_cache(maxsize=2048)
def _event(day: date, category_id: str, name: str, note: str | None) -> CalendarEvent:
    start, end = (_EventDate(d.year, d.month, d.day) for d in (day, day + _ONE_DAY))
    return CalendarEvent(start, end, name, description=note, uid=f"{category_id}/{day}")


def _span(start: date, end: date) -> Span:
    """Return the local days from a start up to, but not including, an end."""
    if isinstance(start, datetime) and isinstance(end, datetime):
        return Span(
            dt_util.as_local(start).date(),
            dt_util.as_local(max(start, end - _MOMENT)).date(),
        )
    return Span(start, max(start, end - _ONE_DAY))


class GarbageCalendar(GarbageEntity, CalendarEntity):
    """An all-day event for each category on each of its days."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
    )

    def __init__(self, part: Part) -> None:
        super().__init__(
            part, CalendarEntityDescription(key="garbage"), Platform.CALENDAR
        )

    @property
    @override
    def attribution(self) -> str | None:
        feeds = self.part.household.entry.get_subentries_of_type(FEED)
        sources = {feed.data.get(CONF_CREDIT) for feed in feeds}
        return " / ".join(sorted(filter(None, sources))) or None

    @property
    @override
    def event(self) -> CalendarEvent | None:
        schedule, today = self.garbage.schedule, local_today()
        dates = (schedule.next_date(each, today) for each in schedule.categories)
        if (day := min(filter(None, dates), default=None)) is None:
            return None
        return self._events({day: schedule.on(day).collected})[0]

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        days = await self.garbage.async_between(_span(start_date, end_date))
        if len(days) > _DAYS_ON_THE_LOOP:
            return await hass.async_add_executor_job(self._events, days)
        return self._events(days)

    def _events(self, days: Mapping[date, Sequence[Category]]) -> list[CalendarEvent]:
        note_on = self.garbage.note_on
        return [
            _event(day, c.id, c.name, note_on(c, day))
            for day, categories in days.items()
            for c in categories
        ]

    @override
    async def async_create_event(self, **kwargs: Any) -> None:
        async with as_worded_error(self.hass):
            await self.garbage.async_book(
                kwargs[EVENT_SUMMARY],
                _single_day(kwargs),
                kwargs.get(EVENT_DESCRIPTION),
            )

    @override
    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        async with as_worded_error(self.hass):
            category, day = self._collection(uid)
            if self.garbage.find(event[EVENT_SUMMARY]) is not category:
                raise InputError("garbage_event_renamed")
            await self.garbage.async_change_date(
                category,
                skip=day,
                add=_single_day(event),
                note=event.get(EVENT_DESCRIPTION),
            )

    @override
    async def async_delete_event(
        self,
        uid: str,
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        async with as_worded_error(self.hass):
            category, day = self._collection(uid)
            await self.garbage.async_change_date(category, skip=day)

    def _collection(self, uid: str) -> tuple[Category, date]:
        category_id, _, written = uid.partition("/")
        day = dt_util.parse_date(written)
        for category in self.garbage.categories:
            if category.id == category_id and day:
                return category, day
        raise InputError("garbage_event_unknown")


def _single_day(event: Mapping[str, Any]) -> date:
    span = _span(event[EVENT_START], event[EVENT_END])
    if event.get(EVENT_RRULE) or len(span) > 1:
        raise InputError("garbage_event_one_day")
    return span.first
