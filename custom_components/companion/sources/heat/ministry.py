"""Keeps up with what the Ministry of the Environment publishes for one place."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from datetime import date, datetime, timedelta
from typing import Any

from aiohttp import ClientTimeout

from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...runtime.http import HttpError, async_request
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from . import ministry_feeds as feeds
from .const import (
    CONF_MINISTRY_POINT,
    CONF_MINISTRY_URL,
    CONF_MINISTRY_VALUES,
    MINISTRY_URL,
)
from .estimates import HOUR, Site
from .ministry_feeds import JST, Alert, Point

ATTRIBUTION = "環境省熱中症予防情報サイト"
TIMEOUT = ClientTimeout(total=20)
# The largest file lists some 850 points, a line each.
MAX_BYTES = 2_000_000
# Alerts come on the hour, values at :25 and forecasts at :30; none is quite punctual.
POLL_MINUTES = (5, 35)
# Points lie about 20 km apart. A further one still tells the area, not the heat.
VALUES_WITHIN_KM = 20
AREA_WITHIN_KM = 50


class Ministry:
    """The chosen or nearest point: its values, its forecast and its area's alerts."""

    def __init__(self, part: Part, site: Site, points: StoredDict) -> None:
        self._part, self._site, self._points = part, site, points
        self._url = part.data.get(CONF_MINISTRY_URL, MINISTRY_URL).rstrip("/")
        self._chosen: str | None = part.data.get(CONF_MINISTRY_POINT)
        self._read: dict[str, object] = {}
        self._failing: set[str] = set()
        self._lock = asyncio.Lock()
        # The last day on which one of that day's own files gave a verdict.
        self._judged: date | None = None
        self.point: Point | None = None
        self.measured: dict[datetime, float] = {}
        self.forecast: dict[datetime, float] = {}
        self.area: str | None = None
        self.alerts: dict[date, Alert] = {}
        # The list of points gets renamed, so the point found in it is kept.
        self._asked = {**asdict(site), "chosen": self._chosen}
        if (stored := points.get(part.id)) and stored["asked"] == self._asked:
            self.point = Point(**stored["point"])

    @property
    def is_served(self) -> bool:
        """Whether the place is in Japan, and it is the season."""
        in_japan = feeds.is_in_japan(self._site.latitude, self._site.longitude)
        return in_japan and feeds.is_in_season(dt_util.utcnow())

    def in_force(self) -> dict[date, Alert]:
        """Return the alerts issued for today and later, in order."""
        today, days = dt_util.now(JST).date(), sorted(self.alerts.items())
        return {day: alert for day, alert in days if alert and day >= today}

    def summary(self) -> dict[str, Any]:
        """Return the alerts as JSON."""
        today = dt_util.now(JST).date()
        keys = {day: alert.key for day, alert in self.alerts.items()}
        return {
            "today": keys.get(today),
            "tomorrow": keys.get(today + timedelta(days=1)),
            "area": self.area,
            "point": self.point and f"{self.point.number} {self.point.name}".strip(),
        }

    async def async_refresh(self) -> None:
        """Read each file that is due. What fails is left unknown and tried again."""
        now = dt_util.utcnow()
        async with self._lock:
            known = self.point
            await self._once("points", now.astimezone(JST).date(), self._read_points)
            if (point := self.point) is None:
                return
            if point != known:
                kept = {"asked": self._asked, "point": asdict(point)}
                self._points[self._part.id] = kept
            issues = feeds.recent_issues(now - timedelta(minutes=POLL_MINUTES[0]))
            await self._once(
                "alerts", issues[0], lambda: self._read_alerts(point, issues, now)
            )
            near = self._chosen or self._distance(point) <= VALUES_WITHIN_KM
            if near and self._part.data.get(CONF_MINISTRY_VALUES, True):
                hour = (now - timedelta(minutes=POLL_MINUTES[1])).timestamp() // 3600
                await self._once("values", hour, lambda: self._read_values(point, now))
                await self._once("forecast", hour, lambda: self._read_forecast(point))

    async def _once(
        self, feed: str, edition: object, read: Callable[[], Awaitable[None]]
    ) -> None:
        if self._read.get(feed) == edition:
            return
        try:
            await read()
        except Exception as error:  # noqa: BLE001 - an extra source must break nothing
            if feed not in self._failing:
                LOGGER.info("Cannot read the Ministry's %s: %s", feed, error)
            self._failing.add(feed)
        else:
            self._failing.discard(feed)
            self._read[feed] = edition

    async def _get[T](self, path: str, parse: Callable[[str], T]) -> T:
        hass, url = self._part.hass, f"{self._url}/{path}"
        response = await async_request(
            async_get_clientsession(hass), "GET", url, limit=MAX_BYTES, timeout=TIMEOUT
        )
        text = response.content().decode("utf-8-sig")
        return await hass.async_add_executor_job(parse, text)

    def _distance(self, point: Point) -> float:
        return point.distance(self._site.latitude, self._site.longitude)

    async def _read_points(self) -> None:
        if self._chosen and self.point is None:
            # A number is enough, so a renamed list of points stops nothing.
            self.point = Point(
                self._chosen, "", self._site.latitude, self._site.longitude
            )
        try:
            self.point = await self._get(feeds.POINTS_PATH, self._find_point)
        except HttpError as error:
            self._ask_for_point(error.reason == "HTTP 404" and not self.point)
            raise
        self._ask_for_point(bool(self._chosen) and not self.point)

    def _ask_for_point(self, needed: bool) -> None:
        """Have a person choose, if the list is gone or lacks the chosen point."""
        if needed:
            self._part.raise_issue("heat_no_point")
        else:
            self._part.clear_issue("heat_no_point")

    def _find_point(self, text: str) -> Point | None:
        points = feeds.parse_points(text)
        if self._chosen:
            return next((p for p in points if p.number == self._chosen), None)
        nearest = min(points, key=self._distance)
        return nearest if self._distance(nearest) <= AREA_WITHIN_KM else None

    async def _read_alerts(
        self, point: Point, issues: list[datetime], now: datetime
    ) -> None:
        """Read back from the newest issue until one gives a verdict on today."""
        today = now.astimezone(JST).date()
        days: dict[date, Alert] = {}
        failure = None
        for issue in issues:
            try:
                found = await self._get(
                    feeds.alerts_path(issue),
                    lambda text: feeds.parse_alerts(text, point),
                )
            except (HttpError, ValueError) as error:
                failure = error
                continue
            self.area, days = found.area, found.days | days
            if today in days:
                if issue.date() == today:
                    self._judged = today
                break
        # An alert is never withdrawn during its day.
        self.alerts = {
            day: max(days.get(day, Alert.NONE), self.alerts.get(day, Alert.NONE))
            for day in (*self.alerts, *days)
            if day >= today
        }
        # Last evening's "none" lapses when the morning's issue is due.
        overdue = issues[0].date() == today and self._judged != today
        if overdue and self.alerts.get(today) is Alert.NONE:
            del self.alerts[today]
        if failure:
            raise failure

    async def _read_values(self, point: Point, now: datetime) -> None:
        values = await self._get(
            feeds.measured_path(point.number, now),
            lambda text: feeds.parse_measured(text, point.number),
        )
        known = (self.measured | values).items()
        self.measured = {at: wbgt for at, wbgt in known if at >= now - 48 * HOUR}

    async def _read_forecast(self, point: Point) -> None:
        self.forecast = await self._get(
            feeds.forecast_path(point.number),
            lambda text: feeds.parse_forecast(text, point.number),
        )
