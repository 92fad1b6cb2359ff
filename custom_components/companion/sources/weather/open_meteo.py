"""A client for Open-Meteo's forecast. Weather data by Open-Meteo.com, CC BY 4.0."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta, timezone
import json
from typing import Any

from aiohttp import ClientSession, ClientTimeout

from ...const import FREE_OPEN_METEO_URL
from ...runtime.forecast import (
    Forecast,
    ForecastError,
    Weather,
)
from ...runtime.http import HttpError, async_request
from ...runtime.values import frozen

CUSTOMER_URL = "https://customer-api.open-meteo.com"
TIMEOUT = ClientTimeout(total=15)
# A real reply has about 12 kB, and no hour further away than these.
MAX_BYTES = 200_000
HORIZON = timedelta(days=3)
LAST_DAY = timedelta(days=9)
# A relay may serve an old reply, whose hours then know the present better.
CURRENT_LIFE = timedelta(hours=3)

_CURRENT = (
    "temperature_2m,relative_humidity_2m,wind_speed_10m,shortwave_radiation_instant"
)
_HOURLY = f"{_CURRENT},precipitation_probability,weather_code"
_TO_METRIC: dict[str, Callable[[float], float]] = {
    **dict.fromkeys(("°C", "%", "m/s", "W/m²", "wmo code"), float),
    "°F": lambda value: (value - 32) / 1.8,
    "km/h": lambda value: value / 3.6,
    "mp/h": lambda value: value * 0.44704,
    "kn": lambda value: value * 0.514444,
}

_ESSENTIAL = ("temperature_2m", "relative_humidity_2m")


@frozen()
class OpenMeteo:
    """Asks Open-Meteo, or a server that answers like it."""

    session: ClientSession
    url: str = FREE_OPEN_METEO_URL
    api_key: str | None = None

    async def async_forecast(
        self, latitude: float, longitude: float, now: datetime
    ) -> Forecast:
        """Fetch yesterday, today and the week ahead in any time zone."""
        url = self.url.rstrip("/").removesuffix("/v1/forecast")
        query = {
            "latitude": f"{latitude:.3f}",
            "longitude": f"{longitude:.3f}",
            "current": _CURRENT,
            "hourly": _HOURLY,
            "wind_speed_unit": "ms",
            "timeformat": "unixtime",
            # The service cuts days in UTC, so a local day needs one more each side.
            "past_days": "2",
            "forecast_days": "9",
        }
        if self.api_key:
            query["apikey"] = self.api_key
            url = CUSTOMER_URL if url == FREE_OPEN_METEO_URL else url
        url += "/v1/forecast"
        try:
            response = await async_request(
                self.session, "GET", url, limit=MAX_BYTES, params=query, timeout=TIMEOUT
            )
            reply = json.loads(response.content())
        except HttpError as error:
            raise ForecastError(error.cause, error.reason) from error
        except (ValueError, RecursionError) as error:
            raise ForecastError("unreadable", "unexpected answer") from error
        return parse_forecast(reply, now)


def parse_forecast(reply: Any, now: datetime) -> Forecast:
    """Read a reply, in which any value, series or block may be missing."""
    try:
        zone = timezone(timedelta(seconds=reply.get("utc_offset_seconds") or 0))
        values = reply.get("current") or {}
        time = values.get("time")
        if reply.get("hourly") and time and now - _moment(time, zone) >= CURRENT_LIFE:
            values = {}
        current = _weather(now, values, reply.get("current_units") or {})
        hours = _hours(reply, zone, now)
    except (AttributeError, TypeError, ValueError, OverflowError, OSError) as error:
        raise ForecastError("unreadable", "unexpected answer") from error
    if all(weather.temperature is None for weather in (current, *hours)):
        raise ForecastError("incomplete", "no weather")
    near = tuple(hour for hour in hours if hour.at - now <= HORIZON)
    return Forecast(current, near, hours[len(near) :])


def _hours(
    reply: Mapping[str, Any], zone: timezone, now: datetime
) -> tuple[Weather, ...]:
    columns = {name: row for name, row in (reply.get("hourly") or {}).items() if row}
    units = reply.get("hourly_units") or {}
    indexes = {
        _moment(time, zone): index
        for index, time in enumerate(columns.get("time", ()))
        if time is not None
    }
    return tuple(
        _weather(
            at,
            {name: row[index] for name, row in columns.items() if index < len(row)},
            units,
        )
        for at, index in sorted(indexes.items())
        if -HORIZON <= at - now <= LAST_DAY
    )


def _moment(time: float | str, zone: timezone) -> datetime:
    if not isinstance(time, str):
        return datetime.fromtimestamp(time, UTC)
    moment = datetime.fromisoformat(time)
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)


def _weather(
    at: datetime, values: Mapping[str, Any], units: Mapping[str, str]
) -> Weather:
    def read(name: str, lowest: float, highest: float) -> float | None:
        value = values.get(name)
        if not isinstance(value, int | float):
            return None
        # With no unit declared, it is the one that was asked for.
        convert = _TO_METRIC.get(units[name]) if units.get(name) else float
        if convert is None:
            if name in _ESSENTIAL:
                raise ForecastError("unknown_unit", "unknown unit")
            return None
        metric = convert(value)
        return metric if lowest <= metric <= highest else None

    radiation = read("shortwave_radiation_instant", 0, 1600)
    code = read("weather_code", 0, 99)
    return Weather(
        at,
        temperature=read("temperature_2m", -90, 65),
        humidity=read("relative_humidity_2m", 1, 100),
        wind=read("wind_speed_10m", 0, 120),
        radiation=(
            read("shortwave_radiation", 0, 1600) if radiation is None else radiation
        ),
        rain_chance=read("precipitation_probability", 0, 100),
        wmo_code=None if code is None else int(code),
    )
