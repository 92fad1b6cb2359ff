"""Fetching today's outlook from a weather entity, or else from Open-Meteo."""

import asyncio
from datetime import datetime
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ..weather.open_meteo import OpenMeteo, OpenMeteoError
from .outlook import WMO_SKIES, Hour, Outlook, from_hours

FETCH_SECONDS = 15
# By `WeatherEntityFeature`, best first.
_FORECAST_TYPES = {1: "daily", 4: "twice_daily", 2: "hourly"}


async def async_outlook(
    hass: HomeAssistant, entity_id: str | None, open_meteo_url: str
) -> Outlook:
    """Return today's outlook, which is empty if no forecast comes."""
    now = dt_util.now()
    try:
        async with asyncio.timeout(FETCH_SECONDS):
            if entity_id:
                return await _async_from_entity(hass, entity_id, now)
            return await _async_from_open_meteo(hass, open_meteo_url, now)
    except (HomeAssistantError, OpenMeteoError, TimeoutError) as err:
        LOGGER.warning("Could not reach the forecast for the greeting: %r", err)
        return Outlook()


async def _async_from_open_meteo(
    hass: HomeAssistant, url: str, now: datetime
) -> Outlook:
    client = OpenMeteo(async_get_clientsession(hass), url)
    forecast = await client.async_forecast(
        hass.config.latitude, hass.config.longitude, now
    )
    hours = [
        Hour(
            dt_util.as_local(each.at),
            None if each.wmo_code is None else WMO_SKIES.get(each.wmo_code),
            each.temperature,
            each.rain_chance,
        )
        for each in forecast.hours
    ]
    return from_hours(hours, now)


async def _async_from_entity(
    hass: HomeAssistant, entity_id: str, now: datetime
) -> Outlook:
    state = hass.states.get(entity_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    kind = next((name for bit, name in _FORECAST_TYPES.items() if features & bit), None)
    if state is None or kind is None:
        raise HomeAssistantError(f"{entity_id} has no forecast")
    response: Any = await hass.services.async_call(
        "weather",
        "get_forecasts",
        {"entity_id": entity_id, "type": kind},
        blocking=True,
        return_response=True,
    )
    unit = state.attributes.get("temperature_unit", "°C")
    rows = [
        (dt_util.as_local(at), row)
        for row in response[entity_id]["forecast"]
        if (at := dt_util.parse_datetime(str(row.get("datetime"))))
    ]
    if kind == "hourly":
        return from_hours([_hour(*each) for each in rows], now, unit)
    for at, row in rows:
        if at.date() == now.date() and row.get("is_daytime") is not False:
            day = _hour(at, row)
            low = row.get("templow")
            return Outlook(day.sky, day.temperature, low, day.rain_chance, unit)
    return Outlook()


def _hour(at: datetime, row: dict[str, Any]) -> Hour:
    return Hour(
        at,
        row.get("condition"),
        row.get("temperature"),
        row.get("precipitation_probability"),
    )
