"""Watches the agency's warnings for one area."""

import asyncio
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
import re
import time
from typing import Any

from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.notice import Level
from ...desk.recipient import local_time
from ...runtime.alarm import Alarm
from ...runtime.http import HttpError
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language
from ...text.spoken import stamp
from .agency import Agency
from .changes import InForce, merge
from .codes import Grade, Product
from .const import CONF_ADVISORIES, CONF_AREA, CONF_AREA_NAME, CONF_JMA_URL, CONF_OFFICE
from .lines import Lines, join
from .memory import Memory
from .reports import Report
from .telling import note_news, official, widened

# All in seconds.
POLL = 120
# After this long without data, what holds is not known.
FRESH = 10 * 60
SILENCE = 3600
LIST_LIFE = 24 * 3600
# A report from further ahead must not make all that follow it look old.
CLOCK_SLACK = 3600
# The XML feed keeps each entry for at least ten minutes.
FEED_EVERY = 8 * 60
# How far its time for a report may be from the file's, and how late the file may be.
FEED_SLACK, FILE_LAG = 120, 5 * 60
# One file without the area may be a slip of the agency's.
MISSES_BEFORE_REPAIR = 2


def topics_of(place_id: str) -> tuple[str, str]:
    """Return the topics of a place's warnings, and of a gap in its data."""
    return f"weather:{place_id}", f"weather:{place_id}:silent"


class Place:
    """Polls, remembers what is in force, and tells each change once."""

    def __init__(self, part: Part, memories: StoredDict) -> None:
        self.part, self.id, self.name = part, part.id, part.name
        self.area: str = part.data[CONF_AREA]
        self.area_name: str = part.data[CONF_AREA_NAME]
        self.changed: Listeners[[]] = Listeners()
        self._topic, self._silence_topic = topics_of(part.id)
        self._desk = part.household.desk
        self._memories = memories
        self._memory: Memory = deepcopy(memories.get(part.id)) or Memory(self.area)
        if self._memory.area != self.area:
            self._memory = Memory(self.area)
            for topic in topics_of(part.id):
                self._desk.withdraw(topic)
        self._agency = Agency(part.hass, part.data[CONF_JMA_URL])
        self._office: str = part.data[CONF_OFFICE]
        self._listed, self._list_due, self._misses = True, 0.0, 0
        self._types: set[str] = set()
        self._feed_due = 0.0
        self._failure: str | None = None
        self._started = time.time()
        self._check: asyncio.Task[None] | None = None
        self._alarm = Alarm(part.hass, self.check_soon)
        part.on_stop(self._alarm.cancel)

    @property
    def in_force(self) -> list[InForce]:
        """Return what was in force when that was last known, gravest first."""
        return self._memory.in_force

    @property
    def products(self) -> list[Product]:
        """Return the same without their times."""
        return [each.product for each in self.in_force]

    @property
    def known(self) -> bool:
        """Return whether the data is fresh and covers the area."""
        return not self._misses and time.time() - self._memory.seen < FRESH

    @property
    def seen(self) -> float | None:
        """Return the Unix time at which the agency's data was last read."""
        return self._memory.seen or None

    @property
    def names(self) -> list[str]:
        """Return what it is called: 豊田市西部 is also 豊田市 and 豊田."""
        town = re.match("(.{2,})[市区町村]", self.area_name)
        return [self.name, self.area_name, *(town.group(0, 1) if town else ())]

    @property
    def label(self) -> str:
        """Return the name to say, which never hides the agency's own."""
        same = self.area_name in self.name
        return self.name if same else f"{self.name}（{self.area_name}）"

    def describe(self, warning: InForce) -> dict[str, Any]:
        """Return a warning as JSON."""
        product = warning.product
        return {
            "place": self.name,
            "area": self.area,
            "area_name": self.area_name,
            "code": product.code,
            "name": product.name,
            "english": product.english,
            "hazard": product.hazard,
            "river": product.river or None,
            "grade": product.grade.key,
            "since": warning.since,
        }

    def in_words(self, language: Language) -> list[str]:
        """Say what is in force, or that this is not known."""
        lines = Lines(self.label, language)
        return (lines.state if self.known else lines.not_known)(self.products)

    def check_soon(self) -> None:
        """Ask the agency now, unless that is under way."""
        if self._check is None or self._check.done():
            self._check = self.part.create_task(self._async_check(), "weather warnings")

    async def async_refresh(self, patience: float) -> None:
        """Ask the agency, and wait some seconds at most for its answer."""
        self.check_soon()
        assert self._check
        await asyncio.wait([self._check], timeout=patience)

    async def _async_check(self) -> None:
        try:
            await self._async_read()
            self._store()
            self.changed()
            with suppress(NotRecordedError):
                await self._async_tell()
                await self._async_mind_silence()
            await self._async_check_list()
            await self._async_check_feed()
        finally:
            if not (self._check and self._check.cancelling()):
                self._alarm.cancel()
                self._alarm.set(time.time() + POLL)

    async def _async_read(self) -> None:
        reports: dict[str, Report] = {}
        failure = None
        try:
            found = await self._agency.async_reports(self._office, self.area)
        except HttpError as err:
            failure = err.reason
        else:
            self._misses = 0 if found and self._listed else self._misses + 1
            self._types = set(found)
            reports = {key: x for key, x in found.items() if self._is_current(x)}
            if self._misses or len(reports) < len(found):
                failure = "unexpected answer"
        # The rivers' list is asked for apart, and matters only while it has a warning.
        with suppress(HttpError):
            rivers = await self._agency.async_rivers(self.area)
            reports[rivers.type] = rivers
        if any(each.report not in reports for each in self.in_force):
            failure = failure or "unexpected answer"
        self._take(reports)
        if self._is_frozen():
            failure = failure or "unexpected answer"
        self._note(failure)

    def _is_current(self, report: Report) -> bool:
        """Return whether it is no older than one already read, as a cache's may be."""
        return report.sent >= self._memory.sent.get(report.type, 0)

    def _lacks(self, sent: float) -> bool:
        """Return whether every report that has been read is from before a time."""
        return max(self._memory.sent.values(), default=0) < sent - FEED_SLACK

    def _is_frozen(self) -> bool:
        """Return whether the file has fallen behind the feed. Age alone is normal."""
        memory = self._memory
        if not self._lacks(memory.awaited):
            memory.awaited = 0
        return 0 < memory.awaited <= time.time() - FILE_LAG

    def _take(self, reports: dict[str, Report]) -> None:
        memory, latest = self._memory, time.time() + CLOCK_SLACK
        lowest = Grade.ADVISORY if self.part.data[CONF_ADVISORIES] else Grade.WARNING
        memory.in_force, changes = merge(memory.in_force, reports, lowest)
        memory.sent |= {key: x.sent for key, x in reports.items() if x.sent < latest}
        if changes:
            note_news(memory, changes, self.label, self.part.household.language)

    def _note(self, failure: str | None) -> None:
        if failure and not self._failure:
            LOGGER.info("No warnings data for %s: %s", self.name, failure)
        self._failure = failure
        if failure is None:
            self._memory.seen = time.time()
            self.part.clear_issue("weather_no_data")
            if self._memory.silence_told:
                self._memory.silence_told = False
                self._desk.withdraw(self._silence_topic)
        self._mind_area()

    def _mind_area(self) -> None:
        if not self._listed or self._misses >= MISSES_BEFORE_REPAIR:
            self.part.raise_issue("weather_area_gone", {"area": self.area_name})
        else:
            self.part.clear_issue("weather_area_gone")

    def _store(self) -> None:
        memory, stored = self._memory, self._memories.get(self.id)
        if stored and not any(each.told for each in memory.in_force):
            stored = replace(stored, seen=memory.seen)
        if memory != stored:
            self._memories[self.id] = deepcopy(memory)

    async def _async_tell(self) -> None:
        while self._memory.untold:
            news = self._memory.untold[0]
            notice = official(
                news.text,
                Level(news.level),
                key=news.key,
                topic=self._topic,
                subject=self.name,
                holds=True,
                supersedes=news.supersedes,
            )
            try:
                await self._desk.async_post(widened(self._desk, notice, news.reach))
            except NotRecordedError:
                # The desk sends an urgent line without a disk, so none may wait here.
                if len(self._memory.untold) == 1:
                    raise
            del self._memory.untold[0]
            self._store()

    async def _async_mind_silence(self) -> None:
        memory, now = self._memory, time.time()
        if self._failure is None:
            return
        if now - max(memory.seen, self._started) >= SILENCE and not self._misses:
            self.part.raise_issue("weather_no_data", {"reason": self._failure})
        warned = [each for each in self.products if each.grade >= Grade.WARNING]
        since = memory.seen or self._started
        # Just after a start, the network may not be up yet.
        overdue = now - since >= SILENCE and now - self._started >= POLL
        if not warned or not overdue or memory.silence_told:
            return
        language = self.part.household.language
        when = stamp(local_time(since), dt_util.now(), language)
        notice = official(
            join(Lines(self.label, language).silent(when, warned), language),
            Level.ALERT,
            key=f"{self._silence_topic}:{since}",
            topic=self._silence_topic,
            subject=self.name,
            holds=True,
        )
        await self._desk.async_post(widened(self._desk, notice, memory.peak))
        memory.silence_told = True
        self._store()

    async def _async_check_feed(self) -> None:
        """Note the first report that the agency has sent and its file lacks."""
        if (now := time.time()) < self._feed_due or self._memory.awaited:
            return
        self._feed_due = now + FEED_EVERY
        with suppress(HttpError):
            listed = await self._agency.async_bulletins(self._office)
            ours = (sent for kind, sent in listed if kind in self._types)
            self._memory.awaited = min(filter(self._lacks, ours), default=0)
            self._store()

    async def _async_check_list(self) -> None:
        """Notice an area that has been split, dropped or given to another office."""
        if (now := time.time()) < self._list_due:
            return
        self._list_due = now + SILENCE
        with suppress(HttpError):
            office = await self._agency.async_office(self.area)
            self._office, self._listed = office or self._office, bool(office)
            if office:
                self._list_due = now + LIST_LIFE
            else:
                self._misses += 1
            self._mind_area()
            self.changed()
