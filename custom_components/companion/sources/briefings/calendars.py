"""Reads the family's calendars."""

import asyncio
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...people.calendars import chosen_calendars
from ...runtime.day import DayItem, DayKind, Sees
from ...runtime.household import Household, OfferKey
from ...text.language import Language, Phrase
from .events import Event

READ_SECONDS = 10
YEAR = timedelta(days=366)
_UNREAD = Phrase(
    ja="カレンダー「{name}」は読み込めませんでした。",
    en="I could not read the calendar “{name}”.",
)


class Unread(NamedTuple):
    """A calendar that gave no answer."""

    calendar: str
    name: str
    audience: tuple[str, ...]

    def line(self, language: Language) -> str:
        """Say so."""
        return _UNREAD(language, name=self.name)


class Agenda(NamedTuple):
    """Events by their start, and the calendars whose events are not known."""

    events: list[Event]
    unread: list[Unread]

    def seen(self, sees: Sees) -> Agenda:
        """Return what a viewer may know of it."""
        return Agenda(
            [each for each in self.events if sees(each.audience, None)],
            [each for each in self.unread if sees(each.audience, None)],
        )


class Calendars:
    """Asks each calendar by itself, so that one's failure hides no other's events."""

    def __init__(self, household: Household) -> None:
        self._household = household
        # The coming year's, by which a sentence is known to be about an event.
        self._titles: dict[tuple[str, tuple[str, ...]], None] = {}

    @property
    def titles(self) -> set[str]:
        """Return the titles of the coming year's events, as last read."""
        return {title for title, _ in self._titles}

    def titles_seen(self, sees: Sees) -> Iterator[str]:
        """Yield those that a viewer may know of, the soonest first."""
        return (title for title, audience in self._titles if sees(audience, None))

    async def async_read(self, start: datetime, end: datetime) -> Agenda:
        """Return what the calendars hold between two times."""
        chosen, agenda = chosen_calendars(self._household), Agenda([], [])
        await asyncio.gather(
            *(self._async_add(agenda, *each, start, end) for each in chosen.items())
        )
        agenda.events.sort(key=lambda x: (x.start, not x.all_day, x.title, x.calendar))
        agenda.unread.sort()
        return agenda

    async def _async_add(
        self,
        agenda: Agenda,
        calendar: str,
        people: tuple[str, ...],
        start: datetime,
        end: datetime,
    ) -> None:
        hass = self._household.hass
        data = {
            ATTR_ENTITY_ID: calendar,
            "start_date_time": start,
            "end_date_time": end,
        }
        try:
            async with asyncio.timeout(READ_SECONDS):
                found: Any = await hass.services.async_call(
                    Platform.CALENDAR, "get_events", data, True, return_response=True
                )
            rows = found[calendar]["events"]
            agenda.events.extend([Event.read(calendar, people, each) for each in rows])
        except Exception as err:  # noqa: BLE001 - Each integration raises its own.
            LOGGER.debug("Could not read %s: %s", calendar, type(err).__name__)
            state = hass.states.get(calendar)
            name = state.name if state else calendar
            agenda.unread.append(Unread(calendar, name, people))

    async def async_between(self, first: date, last: date) -> Agenda:
        """Return the events of some days."""
        midnight = dt_util.start_of_local_day
        found = await self.async_read(midnight(first), midnight(last + timedelta(1)))
        # Some calendars add the events that only touch the range.
        events = [
            x for x in found.events if x.start.date() <= last and x.last_day >= first
        ]
        return Agenda(events, found.unread)

    async def async_year(self) -> Agenda:
        """Return the events from today for a year."""
        today = dt_util.now().date()
        found = await self.async_between(today, today + YEAR)
        kept = self._titles if found.unread else {}
        self._titles = dict.fromkeys((x.title, x.audience) for x in found.events) | kept
        return found

    async def async_coming(self, sees: Sees) -> list[Event]:
        """Return those of the year's events that a viewer may know of."""
        return (await self.async_year()).seen(sees).events

    async def async_day(self, day: date, language: Language) -> list[DayItem]:
        """Return a day's events, and name each calendar that cannot be read."""
        events, unread = await self.async_between(day, day)
        return [
            DayItem(DayKind.EVENT, x.line(language), audience=x.audience, missing=True)
            for x in unread
        ] + [
            DayItem(
                DayKind.EVENT,
                each.line(day, language),
                None if each.all_day or each.start.date() < day else each.start,
                each.title,
                each.audience,
            )
            for each in events
        ]


CALENDARS: OfferKey[Calendars] = OfferKey()
