"""Another Home Assistant calendar as the source of a schedule."""

import asyncio
from collections import defaultdict
from datetime import date, datetime, timedelta
from typing import override

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.calendar.const import DATA_COMPONENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...const import DOMAIN, LOGGER
from ...text.errors import InputError
from .download import Source
from .garbage import local_today
from .readers.document import MAX_EVENTS, Document, SideFiles, Timetable
from .readers.titles import BIN_MARK, by_category, category_in
from .rules.model import Span

_BEHIND, _AHEAD = timedelta(31), timedelta(400)
_PATIENCE_SECONDS = 30
_LONGEST_EVENT = 7
_ONLY_COLLECTIONS = "waste_collection_schedule"


class Events(Document):
    """A calendar entity's events, whose titles name their categories."""

    has_titles = True

    def __init__(self, events: list[CalendarEvent]) -> None:
        self._events = events

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        by_title: dict[str, set[date]] = defaultdict(set)
        for event in self._events:
            span = _days(event)
            name = category_in(event.summary.strip().lstrip(BIN_MARK), span.first)
            if name and len(span) <= _LONGEST_EVENT:
                by_title[name].update(span)
        every = set().union(*by_title.values())
        # Many calendars forget the past, which does not make today unknown.
        period = Span(min(today, *every), max(every)) if every else None
        return Timetable.of_dates(by_category(by_title), period)


def _days(event: CalendarEvent) -> Span:
    if isinstance(event.start, datetime):
        day = dt_util.as_local(event.start).date()
        return Span(day, day)
    return Span(event.start, max(event.start, event.end - timedelta(1)))


async def async_read_calendar(hass: HomeAssistant, entity_id: str) -> Source:
    """Return a calendar's coming year. One that cannot be read is never empty."""
    entry = er.async_get(hass).async_get(entity_id)
    if entry and entry.platform == DOMAIN:
        raise InputError("import_own_calendar")
    entity = hass.data[DATA_COMPONENT].get_entity(entity_id)
    if entity is None or not entity.available:
        raise InputError("import_calendar_down", name=entity_id)
    # Whole months, so that the stored rules do not change every day.
    month = local_today().replace(day=1)
    start, end = map(dt_util.start_of_local_day, (month - _BEHIND, month + _AHEAD))
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            events = await entity.async_get_events(hass, start, end)
    except Exception as err:  # another integration's code may raise anything
        LOGGER.debug("Could not read %s: %s", entity_id, type(err).__name__)
        raise InputError("import_calendar_down", name=entity_id) from err
    if len(events) > MAX_EVENTS:
        raise InputError("import_too_many_events", limit=MAX_EVENTS)
    if not events:
        raise InputError("import_calendar_empty", name=entity_id)
    state = hass.states.get(entity_id)
    name = state.name if state else entity_id
    shared = entity.platform.platform_name != _ONLY_COLLECTIONS
    return Source(Events(events), {}, name, calendar=entity_id, shared=shared)
