"""Open faults, and speaking up when a snooze or a flap is over."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from itertools import product
import time

from homeassistant.core import HomeAssistant

from ..runtime.alarm import Alarm
from ..runtime.listeners import Listeners
from ..storage.journal import RETRY_SECONDS, NotRecordedError
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import Language, Phrase, comparable
from ..text.spoken import stamp
from . import lines
from .notice import Level, Notice, Status
from .recipient import local_time
from .subjects import Subjects
from .topics import CLOSED, Topic, topic_name

MAX_TOPICS = 20_000
# A fault whose delivery was lost is told again after as long as it has been open,
# within these bounds.
RETELL_SECONDS = (5 * 60, 6 * 3600)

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
        # The few of those that have an audience.
        self.addressed: dict[str, Topic] = {}
        self.changed: Listeners[[]] = Listeners()
        self._watches: dict[str, Callable[[], bool]] = {}

    def load(self) -> None:
        """Find what is open and what is due among the stored topics."""
        topics = sorted(self._topics.values(), key=lambda topic: topic.since)
        for topic in topics:
            self._list(topic.name, topic)
            if topic.due:
                self._dues[topic.name] = topic.due
        guessed = [topic for topic in topics if topic.about and not topic.outdated]
        for topic in sorted(guessed, key=lambda topic: topic.last_heard):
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
        topic: Topic | None = self._topics.get(topic_name(notice) or "")
        return topic

    def topic_for(self, notice: Notice) -> tuple[Topic | None, set[str]]:
        """Return the topic to remember a new notice under, if it needs one.

        Also outdate earlier texts on its subject, and return who had those.
        """
        if (name := topic_name(notice)) is None:
            return None, set()
        topic = self._topics.get(name) or Topic(name=name)
        contradicted = topic.outdate(notice)
        for other in self._subjects.hear(notice, topic):
            if outdated := self._topics.get(other):
                contradicted |= outdated.outdate()
                self.save(outdated)
        return topic, contradicted

    def save(self, topic: Topic) -> None:
        """Store a changed topic."""
        self._topics[topic.name] = topic
        self._dues.pop(topic.name, None)
        if (due := topic.due) and not self._closed:
            self._dues[topic.name] = due
            self._alarm.set(due)
        self._list(topic.name, topic)

    def _list(self, name: str, topic: Topic | None) -> None:
        self.addressed.pop(name, None)
        if topic and topic.is_fault:
            self.open[name] = topic
            if topic.audience:
                self.addressed[name] = topic
            self.changed()
        elif self.open.pop(name, None):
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
        self._list(name, None)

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

    def tell_later(self, notice: Notice, recipient_id: str) -> None:
        """Have an open fault told again to a recipient whose delivery was lost."""
        if notice.status is Status.DOWN and (fault := self.known(notice)):
            now, (soonest, latest) = time.time(), RETELL_SECONDS
            wait = min(max(now - fault.since, soonest), latest)
            fault.untold[recipient_id] = now + wait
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

    def trim(self, now: float, surely: float) -> None:
        """Forget stale topics, and the longest silent ones beyond the limit.

        A fault is judged by a time that has `surely` come, whatever the clock says.
        """
        topics: list[Topic] = list(self._topics.values())
        if len(topics) > MAX_TOPICS:
            # Open faults go last.
            topics.sort(key=lambda topic: topic.last_heard + topic.is_fault * now)
        for topic in topics:
            too_many = len(self._topics) > MAX_TOPICS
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
        for name in list(self._dues):
            topic = self._topics.get(name)
            if not (topic and topic.due and topic.due <= now) or self._closed:
                continue
            ready = [key for key, each in topic.pending.items() if each.until <= now]
            if ready:
                await self._async_tell_reading(topic, ready[0], now)
            elif lost := [who for who, at in topic.untold.items() if at <= now]:
                await self._async_tell_lost(topic, lost, now)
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

    async def _async_tell_lost(self, topic: Topic, lost: list[str], now: float) -> None:
        for who in lost:
            del topic.untold[who]
        self.save(topic)
        # The end of a snooze or a flap tells everyone.
        if topic.acknowledged or topic.snoozed_until or topic.settles:
            return
        for marks, who in product(topic.marks.values(), lost):
            marks.pop(who, None)
        again = self._again(topic, tuple(lost), now)
        try:
            await self._async_repeat(topic, again)
        except NotRecordedError:
            for who in lost:
                self.tell_later(again, who)

    async def _async_tell_again(self, topic: Topic, now: float) -> None:
        audience = topic.audience if topic.is_fault else sorted(topic.aware)
        again, before = self._again(topic, tuple(audience), now), topic.copy()
        topic.settles = topic.snoozed_until = None
        topic.downs, topic.marks, topic.retold = [], {}, now
        try:
            await self._async_repeat(topic, again)
        except NotRecordedError:
            self._put_off(before, now + RETRY_SECONDS)

    def _again(self, topic: Topic, audience: tuple[str, ...], now: float) -> Notice:
        language = self._language()
        if topic.settles:
            text = lines.around(lines.SETTLED, topic.text, language)
        else:
            since = stamp(local_time(topic.since), local_time(now), language)
            text = lines.around(lines.STILL_OPEN, topic.text, language, since=since)
        fingerprint = next(reversed(topic.marks), None) or None
        return replace(
            _notice(topic), text=text, fingerprint=fingerprint, audience=audience
        )

    async def _async_repeat(self, topic: Topic, again: Notice) -> None:
        """Post a topic's state once more, keeping its own words and audience."""
        text, audience, verdict = topic.text, topic.audience, topic.verdict
        try:
            await self._post(again)
        except NotRecordedError:
            # An urgent one has gone out all the same.
            if again.level is not Level.URGENT:
                raise
        if (told := self._topics.get(topic.name)) and told.text == again.text:
            told.text, told.audience, told.verdict = text, audience, verdict
            self.save(told)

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
