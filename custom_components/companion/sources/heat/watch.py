"""What watching a place and watching a room have in common."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Sequence
from copy import deepcopy
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_utc_time_change,
)
from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Level, Notice
from ...desk.question import original_of
from ...desk.record import Record
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from ...runtime.values import frozen
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language, Phrase
from .estimates import Estimate
from .instruments import Instruments, Problem
from .lines import Lines
from .warner import DAY, MORNING, Advisory, News, Situation, Warner
from .wbgt import Band

# Sensors and the network come up after Home Assistant does.
START_GRACE = timedelta(minutes=10)
# Mere signs of life are stored this seldom, to spare the disk.
SAVE_EVERY = timedelta(minutes=10)
TROPICS = 23.5
# The WHO's least for a lived-in room.
COLD_BELOW = 18
_EVERYDAY = (News.AHEAD, News.SEVERE, News.EASED)
_COLD = Phrase(ja="{name}の温度は{degrees}℃です。", en="{name}: it is {degrees} °C.")


@frozen()
class Reading:
    """The present, and the time of the newest data behind it."""

    estimate: Estimate
    data_at: datetime
    temperature: float | None = None
    humidity: float | None = None
    fresh: bool = True


class Watch(ABC):
    """Keeps a reading up to date, and posts what the warner advises."""

    indoors: bool

    def __init__(self, part: Part, warners: StoredDict) -> None:
        self.part = part
        self.id, self.name = part.id, part.name
        # None while there is no fresh data, and then `problem` says why.
        self.reading: Reading | None = None
        self.problem: Problem | None = None
        # Hourly from yesterday to tomorrow, in order. A room has none.
        self.hours: Sequence[Estimate] = ()
        self.image_entity_id: str | None = None
        self.changed: Listeners[[]] = Listeners()
        self._instruments = Instruments(part.hass, part.data)
        self._started = dt_util.utcnow()
        self._warners = warners
        self._warner: Warner = warners.get(self.id) or Warner(self._started)
        self._warning_band = self._warner.band
        self._reviewing = asyncio.Lock()
        self._key_prefix = f"heat:{self.id}:"

    @property
    def now(self) -> Estimate | None:
        """The present estimate, if it is known."""
        return self.reading.estimate if self.reading else None

    @property
    def temperature(self) -> float | None:
        """The air's °C, to one decimal."""
        value = self.reading.temperature if self.reading else None
        return None if value is None else round(value, 1)

    @property
    def humidity(self) -> int | None:
        """The air's relative humidity, in whole %."""
        value = self.reading.humidity if self.reading else None
        return None if value is None else round(value)

    @property
    def is_cold(self) -> bool:
        """Whether the temperature is the figure to lead with, and not WBGT."""
        return self.temperature is not None and self.temperature < COLD_BELOW

    @property
    def in_danger(self) -> bool | None:
        """Whether a danger warning is in force. Unknown is never all clear."""
        if self._warning_band is Band.DANGER:
            return True
        return False if self.reading else None

    def lines(self, language: Language) -> Lines:
        """Return the wording for this place or room."""
        return Lines(self.name, self.indoors, language, dt_util.get_default_time_zone())

    def in_words(self, language: Language) -> str | None:
        """Return the present as an exact sentence, if it is known."""
        if self.is_cold:
            return self.temperature_in_words(language)
        return self.lines(language).present(self.now) if self.now else None

    def temperature_in_words(self, language: Language) -> str | None:
        """Return the temperature as a sentence, if it is known."""
        if self.temperature is None:
            return None
        return _COLD(language, name=self.name, degrees=self.temperature)

    def summary(self) -> dict[str, Any]:
        """Return the present as JSON."""
        return {
            "id": self.id,
            "name": self.name,
            "now": describe(self.now),
            "temperature": self.temperature,
            "humidity": self.humidity,
            "cold": self.is_cold,
            "danger": self.in_danger,
            "problem": self.problem,
        }

    def start(self) -> None:
        """Follow the sensors and the clock until the part stops."""
        hass, on_stop = self.part.hass, self.part.on_stop
        sensors = self._instruments.entity_ids.values()
        on_stop(async_track_state_change_event(hass, sensors, self._review_soon))
        on_stop(
            async_track_utc_time_change(hass, self._review_soon, minute="/5", second=0)
        )
        on_stop(self.part.household.desk.acknowledged.add(self._acknowledged))

    def _acknowledged(self, record: Record) -> None:
        if record.notice.topic == topic_of(self.id, News.DANGER):
            self.part.create_task(self._async_answer(record.notice), "heat answer")

    async def _async_answer(self, notice: Notice) -> None:
        async with self._reviewing:
            warner, key = deepcopy(self._warner), notice.key or ""
            if key.startswith(self._key_prefix):
                warner.answer(key.removeprefix(self._key_prefix))
            elif notice.level is Level.URGENT and (not key or original_of(notice)):
                # A copy that a person asked for, or a question's repeat.
                warner.unanswered = None
            self._remember(warner)

    @callback
    def _review_soon(self, _cause: object = None) -> None:
        async def review() -> None:
            # A device sets its two sensors in turn, and half a report is no reading.
            await asyncio.sleep(0)
            await self._async_review()

        self.part.create_task(review(), "heat review")

    @abstractmethod
    def _read(self, now: datetime) -> Reading | None:
        """Return the best reading there is, and set `problem` and `hours`."""

    @abstractmethod
    def _is_heat_likely(self, now: datetime) -> bool:
        """Tell whether missing data matters, whatever the last reading was."""

    def _is_unseen_summer(self, latitude: float, now: datetime) -> bool:
        """Tell whether the calendar is all there is to go by, and says heat."""
        warner = self._warner
        if warner.seen_wbgt is not None and now - warner.seen_at < DAY:
            return False
        summer = (6, 7, 8, 9) if latitude > 0 else (12, 1, 2, 3)
        return abs(latitude) < TROPICS or now.month in summer

    async def _async_review(self) -> None:
        async with self._reviewing:
            now = dt_util.now()
            reading = self._read(now)
            self.reading = reading if reading and reading.fresh else None
            situation = Situation(
                now=now,
                estimate=reading.estimate if reading else None,
                fresh=self.reading is not None,
                hours=self.hours,
                may_be_blind=bool(self.problem) and now - self._started >= START_GRACE,
                heat_likely=self._is_heat_likely(now),
                indoors=self.indoors,
            )
            # What could not be recorded is not remembered, and so is advised again.
            warner = deepcopy(self._warner)
            advisories = warner.advance(situation, reading.data_at if reading else None)
            self._warning_band = warner.band
            self.changed()
            if self._warner.blind_told and not warner.blind_told:
                self.part.household.desk.withdraw(topic_of(self.id, News.BLIND))
            for advisory in advisories:
                if not await self._async_advise(advisory):
                    return
            self._remember(warner)

    async def _async_advise(self, advisory: Advisory) -> bool:
        """Tell an advisory, or return False to be given it again."""
        return await self._async_post(self._notice(advisory))

    async def _async_post(self, notice: Notice) -> bool:
        try:
            await self.part.household.desk.async_post(notice)
        except NotRecordedError:
            return False
        return True

    def _remember(self, warner: Warner) -> None:
        self._warner = warner
        saved = self._warners.get(self.id)
        if warner != saved or warner.seen_at - saved.seen_at >= SAVE_EVERY:
            self._warners[self.id] = warner

    def _notice(self, advisory: Advisory) -> Notice:
        news = advisory.news
        wording = self.lines(self.part.household.language).advisory(advisory)
        deadline = _deadline(advisory)
        level = Level.INFO if news is News.EASED else Level.ALERT
        return Notice(
            kind=Kind.HEAT,
            level=Level.URGENT if advisory.urgent else level,
            text=wording.text,
            facts=wording.facts,
            key=self._key_prefix + advisory.key,
            topic=topic_of(self.id, news),
            expires=deadline,
            holds=deadline is None,
            subject=self.name,
            supersedes=True,
            everyday=not self.indoors and news in _EVERYDAY,
            image=self.image_entity_id
            if self.hours and news not in (News.EASED, News.BLIND)
            else None,
        )


def topic_of(watch_id: str, news: News) -> str:
    """Return a notice's topic. A forecast or a gap in the data replaces no warning."""
    apart = news in (News.AHEAD, News.BLIND)
    return f"heat:{watch_id}:{news}" if apart else f"heat:{watch_id}"


def _deadline(advisory: Advisory) -> datetime | None:
    """Return when a notice is stale. None holds until it is replaced or withdrawn."""
    if advisory.news is News.AHEAD and advisory.spell:
        return advisory.spell.end
    if advisory.urgent or advisory.news in (News.EASED, News.BLIND):
        return None
    # Heat that lasts until then is told anew, with the morning's figure.
    now = dt_util.now()
    return datetime.combine(now.date() + DAY, MORNING, now.tzinfo)


def describe(estimate: Estimate | None) -> dict[str, Any] | None:
    """Return an estimate as JSON."""
    if estimate is None:
        return None
    return {
        "time": dt_util.as_local(estimate.at).isoformat(timespec="seconds"),
        "wbgt": estimate.wbgt,
        "band": estimate.band.key,
        "source": estimate.source.value,
        "radiation_estimated": estimate.radiation_estimated,
    }
