"""Open faults, and speaking up when a snooze or a flap is over."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
import time

from homeassistant.core import HomeAssistant

from ..alarm import Alarm
from ..errors import InputError
from ..language import Language, comparable
from ..listeners import Listeners
from ..notice import Notice, Status
from . import lines
from .journal import RETRY_SECONDS, NotRecordedError, Shelf
from .recipient import local_time
from .topics import Topic, topic_name

MAX_TOPICS = 50_000


class Faults:
    """The topics that the desk remembers. Those that are down are open faults."""

    def __init__(
        self,
        hass: HomeAssistant,
        topics: Shelf,
        language: Callable[[], Language],
        post: Callable[[Notice], Awaitable[object]],
    ) -> None:
        self._hass = hass
        self._topics = topics
        self._language = language
        self._post = post
        self._alarm = Alarm(hass, self._ring)
        self._closed = False
        # By topic, oldest first.
        self.open: dict[str, Topic] = {
            topic.name: topic
            for topic in sorted(topics.values(), key=lambda topic: topic.since)
            if topic.is_fault
        }
        self.changed: Listeners[[]] = Listeners()

    def start(self) -> None:
        """Set the alarm for what is due."""
        dues = [topic.due for topic in self._topics.values() if topic.due]
        if dues and not self._closed:
            self._alarm.set(min(dues))

    def stop(self) -> None:
        """Stop the alarm."""
        self._closed = True
        self._alarm.cancel()

    def known(self, notice: Notice) -> Topic | None:
        """Return what is remembered of a notice's topic."""
        return self._topics.get(topic_name(notice) or "")

    def topic_for(self, notice: Notice) -> Topic | None:
        """Return the topic to remember a new notice under, if it needs one."""
        if (name := topic_name(notice)) is None:
            return None
        return self._topics.get(name) or Topic(name=name)

    def save(self, topic: Topic) -> None:
        """Store a changed topic."""
        self._topics[topic.name] = topic
        if topic.due and not self._closed:
            self._alarm.set(topic.due)
        if topic.is_fault:
            self.open[topic.name] = topic
            self.changed()
        elif self.open.pop(topic.name, None):
            self.changed()

    def find(self, wanted: str) -> list[Topic]:
        """Return the open fault on a topic, or else all that go by a name."""
        if wanted in self.open:
            return [self.open[wanted]]
        name = comparable(wanted)
        found = [
            x for x in self.open.values() if comparable(x.subject or x.name) == name
        ]
        if not found:
            raise InputError("unknown_fault", topic=wanted)
        return found

    def acknowledge(self, name: str) -> None:
        """Keep a fault's repeats folded until it closes or its level rises."""
        fault = self._fault(name)
        fault.acknowledged, fault.snoozed_until = True, None
        self.save(fault)

    def snooze(self, name: str, until: float) -> None:
        """Keep a fault quiet until a Unix time, and tell it again if still open."""
        fault = self._fault(name)
        fault.acknowledged, fault.snoozed_until = False, until
        self.save(fault)

    async def async_close(self, name: str) -> None:
        """Close a fault that will never get its "up", telling nobody."""
        notice = _notice(self._fault(name))
        await self._post(replace(notice, status=Status.UP, untold="closed"))

    def trim(self, now: float) -> None:
        """Forget stale topics, and the longest silent ones beyond the limit."""
        topics = sorted(self._topics.values(), key=lambda topic: -topic.last_heard)
        for place, topic in enumerate(topics):
            if place >= MAX_TOPICS or topic.is_stale(now):
                del self._topics[topic.name]
                if self.open.pop(topic.name, None):
                    self.changed()

    def _fault(self, name: str) -> Topic:
        if name not in self.open:
            raise InputError("unknown_fault", topic=name)
        return self.open[name]

    def _ring(self) -> None:
        self._hass.async_create_task(self._async_speak_up(), "companion faults")

    async def _async_speak_up(self) -> None:
        now = time.time()
        for topic in list(self._topics.values()):
            if topic.due and topic.due <= now and not self._closed:
                await self._async_tell_again(topic, now)
        self.start()

    async def _async_tell_again(self, topic: Topic, now: float) -> None:
        language, notice = self._language(), _notice(topic)
        if topic.settles:
            text = lines.around(lines.SETTLED, topic.text, language)
        else:
            since = lines.moment(local_time(topic.since), local_time(now), language)
            text = lines.around(lines.STILL_OPEN, topic.text, language, since=since)
        told = sorted(topic.aware)
        fingerprint = next(reversed(topic.marks), None)
        flapped = topic.settles is not None
        topic.settles = topic.snoozed_until = None
        topic.downs.clear()
        topic.marks.clear()
        try:
            await self._post(
                replace(
                    notice,
                    text=text,
                    fingerprint=fingerprint or None,
                    audience=notice.audience if topic.is_fault else tuple(told),
                )
            )
        except NotRecordedError:
            if flapped:
                topic.settles = now + RETRY_SECONDS
            else:
                topic.snoozed_until = now + RETRY_SECONDS
        if topic.text == text:
            topic.text = notice.text
        self.save(topic)


def _notice(topic: Topic) -> Notice:
    return Notice(
        kind=topic.kind,
        level=topic.level,
        text=topic.text,
        topic=topic.name,
        subject=topic.subject,
        status=topic.status,
        audience=tuple(topic.audience),
    )
