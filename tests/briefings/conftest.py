"""A household with a kitchen robot, a mother with her own chat, and two calendars."""

import asyncio
from datetime import date, datetime, timedelta

import pytest

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from tests.assist.conftest import say
from tests.wording.conftest import automate, meteo

__all__ = ["automate", "meteo", "say"]


class Calendar(CalendarEntity):
    event = None
    _attr_should_poll = False

    def __init__(self, name):
        self._attr_name, self.events = name, []
        self.broken = self.hangs = self.waiting = False

    def add(self, title, start, length=1, **more):
        """Add an event that lasts some hours or, with no time, some days."""
        if " " in start:
            start = datetime.fromisoformat(f"{start}+09:00")
            end = start + timedelta(hours=length)
        else:
            start = date.fromisoformat(start)
            end = start + timedelta(days=length)
        self.events.append(CalendarEvent(start, end, title, **more))

    async def async_get_events(self, hass, start_date, end_date):
        if self.broken:
            raise OSError
        if self.hangs:
            self.waiting = True
            await asyncio.Event().wait()
        return [
            each
            for each in self.events
            if each.start_datetime_local <= end_date
            and each.end_datetime_local >= start_date
        ]


@pytest.fixture
def start_time():
    """A Tuesday."""
    return "2027-01-12 07:00:00+09:00"


@pytest.fixture
async def calendars(home, meteo):
    both = [Calendar("school"), Calendar("work")]
    await home.hass.data["calendar"].async_add_entities(both)
    await home.set_options(calendars=["calendar.school"])
    return both


@pytest.fixture
def school(calendars):
    return calendars[0]


@pytest.fixture
async def work(home, calendars, line):
    """The calendar of the mother, whose own chat is "family"."""
    await home.call(
        "set_person", name="ママ", recipients="family", calendars="calendar.work"
    )
    return calendars[1]
