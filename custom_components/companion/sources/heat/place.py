"""Watches one place outdoors."""

import asyncio
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, Self, override

from homeassistant.const import CONF_LOCATION
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_utc_time_change
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.notice import Kind, Level, Notice
from ...runtime.alarm import Alarm
from ...runtime.day import DayItem, DayKind, ToldAs
from ...runtime.forecast import ATTRIBUTION, Forecast, ForecastError, Weather
from ...runtime.late import LateModule
from ...runtime.part import Part
from ...runtime.values import frozen
from ...runtime.weather import FORECASTS
from ...storage.journal import Journal
from ...storage.stored_dict import StoredDict
from ...text import spoken
from ...text.errors import InputError
from ...text.language import Language
from . import estimates
from .estimates import HOUR, Estimate, Site, Source
from .heat import HEAT_CHECKED
from .instruments import Problem, ReadingError
from .ministry import POLL_MINUTES, Ministry
from .ministry_feeds import JST, Alert
from .warner import BLIND_AFTER, DAY, News, Warner
from .watch import Reading, Watch, describe, topic_of
from .wbgt import Band

_CHART = LateModule(__package__, "chart")

DEFAULT_INTERVAL, SHORTEST_INTERVAL, LONGEST_INTERVAL = 60, 5, 360
RETRY_MINUTES = 10
# The first check gives the Ministry this long, lest the model's margin warn in vain.
MINISTRY_SECONDS = 5
FIRST_CHECK_SECONDS = 16
# Without one of these hours, a day's highest known value is not its peak.
_MIDDAY = range(10, 17)


@frozen()
class StoredHeat:
    """What places and rooms store, each by subentry id."""

    warners: StoredDict
    intervals: StoredDict
    points: StoredDict

    @classmethod
    async def async_open(cls, journal: Journal) -> Self:
        """Return the journal's."""
        return cls(
            warners=await journal.async_stored_dict("heat_warners", Warner.from_json),
            intervals=await journal.async_stored_dict("heat_intervals"),
            points=await journal.async_stored_dict("heat_points"),
        )


def site_of(hass: HomeAssistant, data: Mapping[str, Any]) -> Site:
    """Return a subentry's location, by default the home's."""
    if location := data.get(CONF_LOCATION):
        return Site(location["latitude"], location["longitude"])
    return Site(hass.config.latitude, hass.config.longitude)


class Place(Watch):
    """Own sensors, the Ministry's point and Open-Meteo, preferred in that order."""

    indoors = False

    def __init__(self, part: Part, stored: StoredHeat) -> None:
        super().__init__(part, stored.warners)
        self._forecasts = part.household[FORECASTS]
        self.site = site_of(part.hass, part.data)
        self.ministry = Ministry(part, self.site, stored.points)
        self.forecast: Forecast | None = None
        # WBGT at the last check less that at the one before.
        self.change: float | None = None
        # Unix time.
        self.next_check: float | None = None
        # The keys of the Ministry's alerts that the desk has.
        self._alerts_told: set[str | None] = set()
        self._intervals = stored.intervals
        self._model: list[Estimate] = []
        self._failure: Problem | None = None
        self._tried_at: datetime | None = None
        self._last_checked: Estimate | None = None
        self._hottest: Estimate | None = None
        self._check: asyncio.Task[ForecastError | None] | None = None
        self._alarm = Alarm(part.hass, self._ring)

    @property
    def interval(self) -> int:
        """Minutes between checks."""
        return int(self._intervals.get(self.id, DEFAULT_INTERVAL))

    async def async_set_interval(self, minutes: float) -> None:
        """Change the minutes between checks, or raise `InputError`."""
        if not SHORTEST_INTERVAL <= minutes <= LONGEST_INTERVAL:
            raise InputError(
                "heat_interval", shortest=SHORTEST_INTERVAL, longest=LONGEST_INTERVAL
            )
        self._intervals[self.id] = round(minutes)
        self._schedule()
        self.changed()
        await self.part.household.journal.async_commit()

    def peak(self, days_ahead: int = 0) -> Estimate | None:
        """Return the peak of today, or of a later day, if it is known."""
        day = dt_util.now().date() + days_ahead * DAY
        hours = estimates.hours_of(self.hours, day, dt_util.get_default_time_zone())
        if not any(dt_util.as_local(hour.at).hour in _MIDDAY for hour in hours):
            return None
        return estimates.peak([*hours, *self._hottest_on(day)])

    async def async_day(self, day: date, language: Language) -> list[DayItem]:
        """Return what is worth saying about the heat of today or tomorrow."""
        ahead = (day - dt_util.now().date()).days
        if ahead not in (0, 1):
            return []
        if self._tried_at is None:
            # Just after a start, no figure does not mean no heat.
            await asyncio.wait([self._check_soon()], timeout=FIRST_CHECK_SECONDS)
        now, peak, lines = dt_util.now(), self.peak(ahead), self.lines(language)
        name = spoken.day_name(day, now, language)
        items = [DayItem(DayKind.HEAT, x) for x in self.alert_in_words(language, ahead)]
        if peak is None and self._is_heat_likely(now):
            return [DayItem(DayKind.HEAT, lines.no_peak(name), missing=True), *items]
        if peak and peak.band >= Band.WARNING and peak.at > now:
            warning = ToldAs(topic_of(self.id, News.AHEAD), lines.peak_ahead(peak))
            text = lines.peak(peak, name)
            return [DayItem(DayKind.HEAT, text, peak.at, told_as=warning), *items]
        return items

    def alert_in_words(
        self, language: Language, days_ahead: int = 0
    ) -> tuple[str, ...]:
        """Return a sentence on the Ministry's alert for a day, if there is one."""
        area, day = self.ministry.area, dt_util.now(JST).date() + days_ahead * DAY
        if not (area and (alert := self.ministry.alerts.get(day))):
            return ()
        return self.lines(language).official(area, day, alert).facts

    @override
    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "today": describe(self.peak()),
            "tomorrow": describe(self.peak(1)),
            "change": self.change,
            "interval": self.interval,
            "official_alert": self.ministry.summary(),
            "hours": [describe(hour) for hour in self.hours],
        }

    async def async_chart(self) -> bytes:
        """Return a PNG of yesterday, today and tomorrow."""
        hass = self.part.hass
        chart = await _CHART.async_import()
        credit = ATTRIBUTION
        if self.ministry.measured or self.ministry.forecast:
            credit += " and Japan's Ministry of the Environment"
        with self.part.household.activity.doing("chart", self.name):
            png: bytes = await hass.async_add_executor_job(
                chart.draw_chart, self.hours, self.now, dt_util.now(), credit
            )
        return png

    @override
    def start(self) -> None:
        super().start()
        self.part.on_stop(self._alarm.cancel)
        self.part.on_stop(
            async_track_utc_time_change(
                self.part.hass, self._ministry_is_due, minute=POLL_MINUTES, second=0
            )
        )
        self._check_soon()

    async def async_check(self) -> None:
        """Fetch the weather now, and tell what follows. Raises `ForecastError`."""
        # Callers share one request, which belongs to the part and ends with it.
        if failure := await asyncio.shield(self._check_soon()):
            raise failure

    def _check_soon(self) -> asyncio.Task[ForecastError | None]:
        if self._check is None or self._check.done():
            self._check = self.part.create_task(self._async_check(), "heat check")
        return self._check

    async def _async_check(self) -> ForecastError | None:
        failure = None
        part, activity = self.part, self.part.household.activity
        asking = self._ask_ministry_soon()
        try:
            with activity.doing("fetch", self.name):
                self._take(await self._forecasts.async_fetch(part.data))
        except ForecastError as error:
            self._fail(failure := error)
        if asking and not asking.done() and self._tried_at is None:
            await asyncio.wait([asking], timeout=MINISTRY_SECONDS)
        self._tried_at = dt_util.utcnow()
        self._schedule()
        with activity.doing("check", self.name):
            await self._async_review()
        self._note_change()
        for checked in part.household.all(HEAT_CHECKED):
            checked(self)
        return failure

    def _note_change(self) -> None:
        before, now = self._last_checked, self.now
        # A step from one source to another is no change in the weather.
        if before and now and before.source is now.source:
            self.change = round(now.wbgt - before.wbgt, 1)
        else:
            self.change = None
        self._last_checked = now
        self.changed()

    def _take(self, forecast: Forecast) -> None:
        hours = (self.site.estimate(hour, Source.OPEN_METEO) for hour in forecast.hours)
        model = [hour for hour in hours if hour]
        present = estimates.weather_at(forecast, forecast.current.at)
        if self.site.estimate(present, Source.OPEN_METEO) is None:
            self._model = model or self._model
            raise ForecastError("incomplete", "no weather")
        if self._failure:
            LOGGER.info("Open-Meteo answers again for %s", self.name)
        self.forecast, self._model, self._failure = forecast, model, None
        self.part.clear_issue("heat_refused")

    def _fail(self, error: ForecastError) -> None:
        if not self._failure:
            LOGGER.info("No weather from Open-Meteo for %s: %s", self.name, error)
        self._failure = Problem(error.cause)
        if self._failure is Problem.REFUSED:
            self.part.raise_issue("heat_refused", {"reason": error.reason})

    def _schedule(self) -> None:
        if self._tried_at:
            wait = min(self.interval, RETRY_MINUTES) if self._failure else self.interval
            self.next_check = self._tried_at.timestamp() + 60 * wait
            self._alarm.cancel()
            self._alarm.set(self.next_check)

    def _ring(self) -> None:
        self._check_soon()

    @callback
    def _ministry_is_due(self, _now: datetime) -> None:
        self._ask_ministry_soon()

    def _ask_ministry_soon(self) -> asyncio.Task[None] | None:
        if not self.ministry.is_served:
            return None
        return self.part.create_task(self._async_ask_ministry(), "heat ministry")

    async def _async_ask_ministry(self) -> None:
        await self.ministry.async_refresh()
        await self._async_review()
        if not (area := self.ministry.area):
            return
        for day, alert in self.ministry.in_force().items():
            notice = self._alert_notice(area, day, alert)
            if notice.key not in self._alerts_told and await self._async_post(notice):
                self._alerts_told.add(notice.key)

    def _alert_notice(self, area: str, day: date, alert: Alert) -> Notice:
        """Return the notice of an alert. Places in one area share its key."""
        wording = self.lines(self.part.household.language).official(area, day, alert)
        return Notice(
            kind=Kind.HEAT,
            level=Level.URGENT if alert is Alert.SPECIAL else Level.ALERT,
            text=wording.text,
            facts=wording.facts,
            key=f"heat:official:{area}:{day}:{alert.key}",
            topic=f"heat:official:{area}",
            subject=area,
            everyday=alert is not Alert.SPECIAL,
            expires=datetime.combine(day + DAY, time(), JST),
        )

    @override
    async def _async_review(self) -> None:
        # Before the first check, the sun and the hours ahead would be guesses.
        if self._tried_at:
            await super()._async_review()

    @override
    def _read(self, now: datetime) -> Reading | None:
        self.hours = estimates.combine_hours(
            self._model, self.ministry.forecast, self.ministry.measured
        )
        self.problem = self._failure
        reading = self._measure(now) or self._consult(now)
        if reading and reading.fresh:
            self._hottest = estimates.peak(
                [*self._hottest_on(now.date()), reading.estimate]
            )
        return reading

    def _model_weather(self, now: datetime) -> Weather:
        """Return the model's present, or only the time once that is too old."""
        forecast = self.forecast
        patience = max(BLIND_AFTER, timedelta(minutes=self.interval) + HOUR)
        if forecast is None or now - forecast.current.at >= patience:
            return Weather(now)
        return estimates.weather_at(forecast, now)

    def _measure(self, now: datetime) -> Reading | None:
        if not self._instruments.entity_ids:
            return None
        try:
            air = self._instruments.air(now)
        except ReadingError as error:
            self.problem = error.problem
            return None
        weather = self._instruments.weather(air, self._model_weather(now))
        estimate = self.site.estimate(weather, Source.SENSORS)
        assert estimate
        return Reading(estimate, air.reported_at, air.temperature, air.humidity)

    def _consult(self, now: datetime) -> Reading | None:
        model = self._model_weather(now)
        air = model.temperature, model.humidity
        measured = self.ministry.measured
        if estimate := estimates.latest_measurement(measured, self._model, now):
            return Reading(estimate, estimate.at, *air)
        if self.forecast and (estimate := self.site.estimate(model, Source.OPEN_METEO)):
            return Reading(estimate, self.forecast.current.at, *air)
        old = next((hour for hour in self.hours if now - HOUR < hour.at <= now), None)
        return Reading(old, old.at, fresh=False) if old else None

    def _hottest_on(self, day: date) -> list[Estimate]:
        seen = [self._hottest] if self._hottest else []
        return estimates.hours_of(seen, day, dt_util.get_default_time_zone())

    @override
    def _is_heat_likely(self, now: datetime) -> bool:
        has_forecast = bool(self.hours) and self.hours[-1].at > now
        return not has_forecast and self._is_unseen_summer(self.site.latitude, now)
