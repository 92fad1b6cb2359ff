"""Bringing back, in one line, the open faults that nobody has acknowledged."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, time as time_of_day
import time
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Level, Notice
from ...desk.policy import next_time
from ...desk.topics import Topic
from ...runtime.alarm import Alarm
from ...runtime.part import Part
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language, Phrase
from ...text.spoken import quoted
from .owners import async_owners, owner_of
from .settings import seconds_at
from .text import digest_of, shorten
from .treatments import CONF_REMIND

_DAY = 86400
# A daily line that falls due outside these hours waits for the morning.
_MORNING, _NIGHT = time_of_day(8), time_of_day(21)
# Faults that have been brought back for this long come back only this often.
_WEEK = 7 * _DAY
_NAMED = 8
_LONGEST_NAME = 80
# A change is looked at after this long, so that a storm costs few passes.
_PAUSE_SECONDS = 60

_LINE = Phrase(
    ja="まだ続いている障害が{count}件あります。{names}{more}です。",
    en="Faults still open: {count}. {names}{more}.",
)
_MORE = Phrase(ja="など", en=", among others")


class Group(NamedTuple):
    """What the faults in one line have in common."""

    kind: Kind
    audience: tuple[str, ...]
    every: float

    @property
    def topic(self) -> str:
        """Return the topic of its line."""
        name = f"{self.kind} {self.audience} {self.every}"
        return f"still_open:{digest_of(name)}"


class StillOpen:
    """Posts each group's line when it is due, and keeps a waiting one true."""

    def __init__(self, part: Part, said: StoredDict, owners: StoredDict) -> None:
        self._part = part
        self._desk = part.household.desk
        # By a line's topic: when it was posted, and the faults that it stood for.
        self._said = said
        self._owners = owners
        self._alarm = Alarm(part.hass, self._ring)
        self._busy = False

    def start(self) -> None:
        """Follow the faults and the settings."""
        part = self._part
        part.on_stop(self._alarm.cancel)
        part.on_stop(self._desk.faults.changed.add(self._changed))
        part.on_stop(self._desk.editing.cleared.add(lambda _: self._changed()))
        part.on_stop(part.household.changed.add(self._changed))
        self._changed()

    def _changed(self) -> None:
        if self._desk.faults.open or self._said or self._owners:
            self._alarm.set(time.time() + (1 if self._said else _PAUSE_SECONDS))

    def _ring(self) -> None:
        if self._busy:
            self._changed()
        else:
            self._part.create_task(self._async_look(), "open faults")

    async def _async_look(self) -> None:
        self._busy = True
        try:
            groups = self._groups()
            for topic in self._said.keys() - {group.topic for group in groups}:
                self._desk.withdraw(topic)
                del self._said[topic]
            for topic in self._owners.keys() - self._desk.faults.open.keys():
                del self._owners[topic]
            for group, faults in groups.items():
                await self._async_attend(group, faults)
        except NotRecordedError:
            self._alarm.set(time.time() + RETRY_SECONDS)
        finally:
            self._busy = False

    def _groups(self) -> dict[Group, list[Topic]]:
        intervals = {
            each.subentry_id: seconds_at(each.data, CONF_REMIND)
            for each in self._part.household.entry.subentries.values()
            if CONF_REMIND in each.data
        }
        groups, unreviewed = defaultdict(list), self._desk.editing.unreviewed()
        paused = self._part.household.paused
        for fault in self._desk.faults.open.values():
            owner = owner_of(fault, self._owners)
            if owner in paused and fault.level is not Level.URGENT:
                continue
            quiet = fault.acknowledged or fault.snoozed_until or fault.settles
            withheld = fault.verdict == "rejected" or fault.text in unreviewed
            if fault.kind in (Kind.ALERT, Kind.MESSAGE) and not (quiet or withheld):
                every = intervals.get(owner) or _DAY
                if (until := self._fresh_until(fault, every)) > time.time():
                    self._alarm.set(until)
                else:
                    audience = tuple(sorted(fault.audience))
                    groups[Group(fault.kind, audience, every)].append(fault)
        return groups

    def _fresh_until(self, fault: Topic, every: float) -> float:
        """Return until when a fault that was told again by itself needs no line."""
        if not fault.since <= fault.retold <= time.time():
            return 0
        waits = () if fault.level is Level.URGENT else fault.aware
        recipients = (x for x in self._desk.recipients.values() if x.id in waits)
        heard = (x.quiet_until(fault.retold) or fault.retold for x in recipients)
        return max(heard, default=fault.retold) + every

    async def _async_attend(self, group: Group, faults: list[Topic]) -> None:
        now, topic = time.time(), group.topic
        said = self._said.get(topic, {"at": 0, "faults": ""})
        if said["at"] > now:
            # The clock has been set back.
            said = self._said[topic] = said | {"at": now}
        began = max(said["at"], min(fault.since for fault in faults))
        names = digest_of("\n".join(fault.name for fault in faults))
        every = _WEEK if _are_stale(group, faults, said["at"]) else group.every
        if now >= (due := _daytime(max(began + every, now), every)):
            await self._async_post(group, faults, group.audience)
            self._said[topic] = {"at": now, "faults": names}
            due = now + group.every
        elif said["at"] and said["faults"] != names:
            recipients = self._desk.recipients.values()
            waiting = tuple(x.id for x in recipients if x.queue.on_topic(topic))
            if waiting:
                await self._async_post(group, faults, waiting)
            self._said[topic] = said | {"faults": names}
        self._alarm.set(due)

    async def _async_post(
        self, group: Group, faults: list[Topic], audience: tuple[str, ...]
    ) -> None:
        text = _line(faults, self._part.household.language)
        minor = all(fault.level is Level.INFO for fault in faults)
        await self._desk.async_post(
            Notice(
                kind=group.kind,
                text=text,
                facts=(text,),
                level=Level.INFO if minor else Level.ALERT,
                topic=group.topic,
                audience=audience,
                supersedes=True,
                everyday=group.every == _DAY and not _has_urgent(faults),
                reword=False,
            )
        )


def _has_urgent(faults: Sequence[Topic]) -> bool:
    return any(fault.level is Level.URGENT for fault in faults)


def _are_stale(group: Group, faults: Sequence[Topic], said_at: float) -> bool:
    """Return whether the daily line has had a week of these, and none is a danger."""
    newest = max(fault.since for fault in faults)
    return group.every == _DAY and said_at - newest >= _WEEK and not _has_urgent(faults)


def _daytime(due: float, every: float) -> float:
    local = datetime.fromtimestamp(due, dt_util.get_default_time_zone())
    if every < _DAY or _MORNING <= local.time() < _NIGHT:
        return due
    return next_time(local, _MORNING).timestamp()


def _name(fault: Topic) -> str:
    """Return a fault's name, or a person's correction if that took the name out."""
    name = fault.subject or fault.name
    taken_out = fault.verdict == "corrected" and name not in fault.text
    return fault.text if taken_out else name


def _line(faults: Sequence[Topic], language: Language) -> str:
    """Name the gravest. Their figures are left out, since those may have moved."""
    named = sorted(faults, key=lambda fault: -fault.level.rank)[:_NAMED]
    names = [shorten(_name(x), _LONGEST_NAME).rstrip("。.") for x in named]
    more = _MORE(language) if len(faults) > _NAMED else ""
    return _LINE(language, count=len(faults), names=quoted(names, language), more=more)


async def async_start(said: StoredDict, part: Part) -> None:
    """Start bringing open faults back."""
    StillOpen(part, said, await async_owners(part.household)).start()
