"""Open faults, and speaking up when a snooze or a flap is over."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
import time

from homeassistant.core import HomeAssistant

from ..runtime.alarm import Alarm
from ..runtime.listeners import Listeners
from ..storage.journal import RETRY_SECONDS, NotRecordedError, StoredDict
from ..text.errors import InputError
from ..text.language import Language, Phrase, comparable
from ..text.spoken import stamp
from . import lines
from .notice import Level, Notice, Status
from .pacing import async_paced, async_sorted
from .recipient import local_time
from .subjects import Subjects
from .topics import CLOSED, Topic, topic_name

MAX_TOPICS = 50_000

_CLOSED = Phrase(
    ja="「{name}」の障害を解決済みにしました。", en="The fault of {name} was closed."
)


class Faults:
    """The topics that the desk remembers. Those that are down are open faults."""

    def __init__(
        self,
        hass: HomeAssistant,
        topics: StoredDict,
        language: Callable[[], Language],
        post: Callable[[Notice], Awaitable[object]],
    ) -> None:
        self._hass = hass
        self._topics = topics
        self._language = language
        self._post = post
        self._alarm = Alarm(hass, self._ring)
        self._closed = False
        self._subjects = Subjects()
        # By topic, the Unix time at which the desk speaks of it unprompted.
        self._dues: dict[str, float] = {}
        # By topic, oldest first.
        self.open: dict[str, Topic] = {}
        self.changed: Listeners[[]] = Listeners()
        self._watches: dict[str, Callable[[], bool]] = {}

    async def async_load(self) -> None:
        """Find what is open and what is due among the stored topics."""
        topics = await async_sorted(self._topics.values(), lambda topic: topic.since)
        async for topic in async_paced(topics):
            if topic.is_fault:
                self.open[topic.name] = topic
            if topic.due:
                self._dues[topic.name] = topic.due
        guessed = [topic for topic in topics if topic.about and not topic.outdated]
        guessed = await async_sorted(guessed, lambda topic: topic.last_heard)
        async for topic in async_paced(guessed):
            self._subjects.add(topic)

    def start(self) -> None:
        """Set the alarm for what is due."""
        if self._dues and not self._closed:
            self._alarm.set(min(self._dues.values()))

    def stop(self) -> None:
        """Stop the alarm."""
        self._closed = True
        self._alarm.cancel()

    def watch(self, name: str, holds: Callable[[], bool]) -> Callable[[], None]:
        """Have a source vouch for a fault that it can see; return how to stop."""
        self._watches[name] = holds

        def stop() -> None:
            if self._watches.get(name) is holds:
                del self._watches[name]

        return stop

    def holds(self, name: str) -> bool:
        """Return whether a source sees right now that a fault is still there."""
        return name in self._watches and self._watches[name]()

    def known(self, notice: Notice) -> Topic | None:
        """Return what is remembered of a notice's topic."""
        return self._topics.get(topic_name(notice) or "")

    def topic_for(self, notice: Notice) -> Topic | None:
        """Return the topic to remember a new notice under, if it needs one.

        Earlier texts on its subject are outdated by this.
        """
        if (name := topic_name(notice)) is None:
            return None
        topic = self._topics.get(name) or Topic(name=name)
        for other in self._subjects.hear(notice, topic):
            if outdated := self._topics.get(other):
                outdated.outdate()
                self.save(outdated)
        return topic

    def save(self, topic: Topic) -> None:
        """Store a changed topic."""
        self._topics[topic.name] = topic
        self._dues.pop(topic.name, None)
        if topic.due and not self._closed:
            self._dues[topic.name] = topic.due
            self._alarm.set(topic.due)
        if topic.is_fault:
            self.open[topic.name] = topic
            self.changed()
        elif self.open.pop(topic.name, None):
            self.changed()

    def put_back(self, name: str, topic: Topic | None) -> None:
        """Return a topic to an earlier state, or to being unknown."""
        if topic:
            self.save(topic)
        else:
            self._forget(name)

    def _forget(self, name: str) -> None:
        if topic := self._topics.pop(name, None):
            self._subjects.remove(topic)
        self._dues.pop(name, None)
        if self.open.pop(name, None):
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
        fault = self._fault(name)
        closing = replace(
            _notice(fault),
            text=_CLOSED(self._language(), name=fault.subject or name),
            detail=fault.text,
            level=Level.INFO,
            status=Status.UP,
            readings=(),
            untold=CLOSED,
        )
        await self._post(closing)

    async def async_trim(self, now: float, surely: float) -> None:
        """Forget stale topics, and the longest silent ones beyond the limit.

        A fault is judged by a time that has `surely` come, whatever the clock says.
        """
        topics: list[Topic] = list(self._topics.values())
        if len(topics) > MAX_TOPICS:
            # Open faults go last.
            topics = await async_sorted(
                topics, lambda topic: topic.last_heard + topic.is_fault * now
            )
        async for topic in async_paced(topics):
            if topic is not self._topics.get(topic.name):
                continue
            too_many = len(self._topics) > MAX_TOPICS and topic.last_heard <= now
            stale = topic.is_stale(surely if topic.is_fault else now)
            if too_many or (stale and not self.holds(topic.name)):
                self._forget(topic.name)
            elif topic.rewind(time.time()):
                self.save(topic)

    def _fault(self, name: str) -> Topic:
        if name not in self.open:
            raise InputError("unknown_fault", topic=name)
        return self.open[name]

    def _ring(self) -> None:
        self._hass.async_create_task(self._async_speak_up(), "companion faults")

    async def _async_speak_up(self) -> None:
        now = time.time()
        async for name in async_paced(list(self._dues)):
            topic = self._topics.get(name)
            if not (topic and topic.due and topic.due <= now) or self._closed:
                continue
            ready = [key for key, each in topic.pending.items() if each.until <= now]
            if ready:
                await self._async_tell_reading(topic, ready[0], now)
            else:
                await self._async_tell_again(topic, now)
        self.start()

    async def _async_tell_reading(self, topic: Topic, key: str, now: float) -> None:
        pending = topic.pending[key]
        # Posting takes it away. If the disk refuses that, this is what comes back.
        topic.pending[key] = replace(pending, until=now + RETRY_SECONDS)
        self.save(topic)
        with suppress(NotRecordedError):
            await self._post(pending.notice(topic, key))

    async def _async_tell_again(self, topic: Topic, now: float) -> None:
        language, notice = self._language(), _notice(topic)
        if topic.settles:
            text = lines.around(lines.SETTLED, topic.text, language)
        else:
            since = stamp(local_time(topic.since), local_time(now), language)
            text = lines.around(lines.STILL_OPEN, topic.text, language, since=since)
        told = sorted(topic.aware)
        fingerprint = next(reversed(topic.marks), None)
        before = topic.copy()
        topic.settles = topic.snoozed_until = None
        topic.downs, topic.marks = [], {}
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
            # An urgent one has gone out all the same.
            if notice.level is not Level.URGENT:
                self._put_off(before, now + RETRY_SECONDS)
                return
        if (told_of := self._topics.get(topic.name)) and told_of.text == text:
            told_of.text = notice.text
            self.save(told_of)

    def _put_off(self, topic: Topic, until: float) -> None:
        if topic.settles:
            topic.settles = until
        else:
            topic.snoozed_until = until
        self.save(topic)


def _notice(topic: Topic) -> Notice:
    return Notice(
        kind=topic.kind,
        level=topic.level,
        text=topic.text,
        topic=topic.name,
        subject=topic.subject,
        status=topic.status,
        readings=topic.readings,
        audience=tuple(topic.audience),
    )
