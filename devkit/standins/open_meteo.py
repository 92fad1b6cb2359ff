"""Open-Meteo's forecast endpoint, with weather to order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
import math
from typing import Any, override

from aiohttp import web

from .base import StandIn

JST = timezone(timedelta(hours=9))


@dataclass(frozen=True)
class Sky:
    """Weather in °C, %, m/s and W/m². None is served as null."""

    temperature: float | None
    humidity: float | None = 60
    wind: float | None = 2
    radiation: float | None = 0
    rain_chance: float | None = 10
    wmo_code: int | None = 1


# WBGT 33.1, and 19.0.
HOT = Sky(35, 60, 2, 800)
MILD = Sky(23, 60)

_VARIABLES = {
    "temperature_2m": ("temperature", "°C"),
    "relative_humidity_2m": ("humidity", "%"),
    "wind_speed_10m": ("wind", "m/s"),
    "shortwave_radiation_instant": ("radiation", "W/m²"),
    "precipitation_probability": ("rain_chance", "%"),
    "weather_code": ("wmo_code", "wmo code"),
}


def summer_day(at: datetime) -> Sky:
    """Return the weather of a Japanese day that turns dangerous around noon."""
    local = at.astimezone(JST)
    hour = local.hour + local.minute / 60
    warmth = math.cos((hour - 14) * math.pi / 12)
    sun = max(0, math.cos((hour - 12) * math.pi / 14))
    return Sky(
        round(30.5 + 4.5 * warmth, 1), round(66 - 14 * warmth), 2, round(850 * sun)
    )


class OpenMeteo(StandIn):
    """Answers with `weather`: one sky for all times, or a function of the time."""

    def __init__(self, weather: Sky | Callable[[datetime], Sky] = MILD) -> None:
        super().__init__()
        self.weather = weather
        # Overrides the present alone.
        self.current: Sky | None = None
        self.api_key: str | None = None
        self.queries: list[dict[str, str]] = []

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.get("/v1/forecast", self._forecast)]

    def _sky(self, at: datetime) -> Sky:
        return self.weather if isinstance(self.weather, Sky) else self.weather(at)

    async def _forecast(self, request: web.Request) -> web.Response:
        query = dict(request.query)
        self.queries.append(query)
        try:
            return web.json_response(self._reply(query))
        except (KeyError, ValueError) as error:
            return web.json_response({"error": True, "reason": str(error)}, status=400)

    def _reply(self, query: dict[str, str]) -> dict[str, Any]:
        if self.api_key and query.get("apikey") != self.api_key:
            raise ValueError("The API key is invalid")
        if (query["timeformat"], query["wind_speed_unit"]) != ("unixtime", "ms"):
            raise ValueError("This stand-in serves Unix times and m/s only")
        now = datetime.now(UTC).replace(second=0, microsecond=0)
        now -= timedelta(minutes=now.minute % 15)
        times = [
            now.replace(hour=0, minute=0) + timedelta(hours=hour)
            for hour in range(
                -24 * int(query.get("past_days", 0)),
                24 * int(query.get("forecast_days", 7)),
            )
        ]
        present, skies = self.current or self._sky(now), [self._sky(t) for t in times]
        current, hourly = query["current"].split(","), query["hourly"].split(",")
        self.show(f"Open-Meteo: {present.temperature} °C, {present.humidity}%")
        return {
            "latitude": float(query["latitude"]),
            "longitude": float(query["longitude"]),
            "utc_offset_seconds": 0,
            "current_units": {name: _VARIABLES[name][1] for name in current},
            "current": {"time": int(now.timestamp()), "interval": 900}
            | {name: getattr(present, _VARIABLES[name][0]) for name in current},
            "hourly_units": {name: _VARIABLES[name][1] for name in hourly},
            "hourly": {"time": [int(time.timestamp()) for time in times]}
            | {
                name: [getattr(sky, _VARIABLES[name][0]) for sky in skies]
                for name in hourly
            },
        }
