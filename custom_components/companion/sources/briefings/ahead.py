"""Follows the calendars, and says each timed event some minutes ahead."""

import asyncio
from datetime import datetime, timedelta
from hashlib import sha256

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Notice
from ...people.calendars import chosen_calendars
from ...runtime.alarm import Alarm
from ...runtime.part import Part
from ...text import spoken
from ...text.language import Phrase
from .calendars import Agenda, Calendars
from .events import Event

CONF_EVENT_LEAD = "event_lead"
# A calendar's state tells only of its next event, so other edits have to be looked for.
_LOOK_EVERY = timedelta(minutes=5)
_TITLES_EVERY = timedelta(minutes=30)
_REPAIR_AFTER = timedelta(minutes=30)
_REPAIR = "calendar_unreadable"
_TOPIC = "event:"
_SOON = Phrase(ja="{clock}から「{title}」です。", en="“{title}” starts at {clock}.")
_WHERE = Phrase(ja="場所は{place}です。", en=" Place: {place}.")


class Ahead:
    """Reads the calendars again just before it speaks, so edits are followed."""

    def __init__(self, part: Part, calendars: Calendars) -> None:
        self._part, self._household, self._calendars = part, part.household, calendars
        self._alarm = Alarm(part.hass, self._look_soon)
        self._lock = asyncio.Lock()
        self._chosen: object = None
        self._unfollow: CALLBACK_TYPE = lambda: None
        self._titles_read: datetime | None = None
        self._events: list[Event] = []
        self._unread_since: dict[str, datetime] = {}

    @property
    def _lead(self) -> timedelta:
        minutes = self._household.entry.options.get(CONF_EVENT_LEAD)
        return timedelta(minutes=minutes or 0)

    def start(self) -> None:
        """Begin once the calendars' own integrations have."""
        part = self._part

        @callback
        def begin(_hass: object) -> None:
            part.on_stop(self._household.changed.add(self._follow))
            self._follow()

        part.on_stop(self._stop)
        part.on_stop(async_at_started(part.hass, begin))

    def _stop(self) -> None:
        self._alarm.cancel()
        self._unfollow()

    def _follow(self) -> None:
        chosen = chosen_calendars(self._household)
        if (chosen, self._lead) != self._chosen:
            self._chosen = chosen, self._lead
            self._unfollow()
            self._unfollow = async_track_state_change_event(
                self._part.hass, list(chosen), self._changed
            )
            self._changed()

    @callback
    def _changed(self, _event: object = None) -> None:
        self._titles_read = None
        self._look_soon()

    def _look_soon(self) -> None:
        self._part.create_task(self._async_look(), "calendars")

    async def _async_look(self) -> None:
        async with self._lock:
            now, lead = dt_util.now(), self._lead
            if chosen_calendars(self._household):
                self._alarm.set((now + _LOOK_EVERY).timestamp())
            agenda = Agenda([], [])
            if lead:
                agenda = await self._calendars.async_read(
                    now, now + lead + 2 * _LOOK_EVERY
                )
            self._note_unread(agenda, now)
            await self._async_tell(agenda, lead)
            if not self._titles_read or now - self._titles_read >= _TITLES_EVERY:
                self._titles_read = now
                await self._calendars.async_year()

    def _note_unread(self, agenda: Agenda, now: datetime) -> None:
        since = {x.name: self._unread_since.get(x.name, now) for x in agenda.unread}
        self._unread_since = since
        if names := [name for name, at in since.items() if now - at >= _REPAIR_AFTER]:
            self._part.raise_issue(_REPAIR, {"calendars": ", ".join(names)})
        else:
            self._part.clear_issue(_REPAIR)

    async def _async_tell(self, agenda: Agenda, lead: timedelta) -> None:
        desk, now = self._household.desk, dt_util.now()
        # A calendar that cannot be read has not been emptied.
        unread = {each.calendar for each in agenda.unread}
        known = [*agenda.events, *(x for x in self._events if x.calendar in unread)]
        self._events = [x for x in known if not x.all_day and x.start > now]
        shared = {(x.title, x.start) for x in self._events if not x.audience}
        coming = {
            _topic(each): each
            for each in self._events
            if not each.audience or (each.title, each.start) not in shared
        }
        waiting = {each.notice.topic or "" for each in desk.live.values()}
        for topic in () if unread else waiting.difference(coming):
            if topic.startswith(_TOPIC):
                desk.withdraw(topic)
        for topic, event in coming.items():
            if (due := event.start - lead) > now:
                self._alarm.set(due.timestamp())
            elif not self._household.journal.in_doubt(due.timestamp()):
                await desk.async_post(self._notice(topic, event))

    def _notice(self, topic: str, event: Event) -> Notice:
        language = self._household.language
        clock = spoken.clock(event.start.time(), language)
        text = _SOON(language, clock=clock, title=event.title)
        if event.location:
            text += _WHERE(language, place=event.location)
        return Notice(
            kind=Kind.REMINDER,
            text=text,
            key=topic,
            topic=topic,
            subject=event.title,
            audience=event.audience,
            expires=event.start,
        )


def _topic(event: Event) -> str:
    """Name an occurrence. One that is moved is another, and is said again."""
    identity = repr((event.title, event.start.timestamp(), event.audience))
    return _TOPIC + sha256(identity.encode()).hexdigest()[:24]
