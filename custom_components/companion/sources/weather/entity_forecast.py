"""Reading a weather entity's forecasts."""

from datetime import datetime
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, UnitOfSpeed
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import SpeedConverter

from .outlook import Hour, Outlook, Prediction

# By `WeatherEntityFeature`.
_DAILY, _HOURLY, _TWICE_DAILY = 1, 2, 4
_TYPES = {_DAILY: "daily", _HOURLY: "hourly", _TWICE_DAILY: "twice_daily"}


async def async_from_entity(hass: HomeAssistant, entity_id: str) -> Prediction:
    """Return its hours and days, or raise `HomeAssistantError`."""
    state = hass.states.get(entity_id)
    if state is None or state.state == STATE_UNAVAILABLE:
        raise HomeAssistantError(f"{entity_id} is unavailable")
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)

    async def rows(feature: int) -> list[tuple[datetime, dict[str, Any]]]:
        if not features & feature:
            return []
        response: Any = await hass.services.async_call(
            "weather",
            "get_forecasts",
            {"entity_id": entity_id, "type": _TYPES[feature]},
            blocking=True,
            return_response=True,
        )
        return [
            (dt_util.as_local(at), row)
            for row in response.get(entity_id, {}).get("forecast", ())
            if (at := dt_util.parse_datetime(str(row.get("datetime"))))
        ]

    def wind(row: dict[str, Any]) -> float | None:
        speed, unit = row.get("wind_speed"), state.attributes.get("wind_speed_unit")
        if speed is None or unit not in SpeedConverter.VALID_UNITS:
            return None
        return SpeedConverter.convert(speed, unit, UnitOfSpeed.METERS_PER_SECOND)

    hours = [
        Hour(
            at,
            row.get("condition"),
            row.get("temperature"),
            _chance(row),
            wind(row),
            row.get("humidity"),
        )
        for at, row in await rows(_HOURLY)
    ]
    days = {
        at.date(): Outlook(
            row.get("condition"),
            row.get("temperature"),
            row.get("templow"),
            _chance(row),
        )
        for at, row in reversed(await rows(_DAILY) or await rows(_TWICE_DAILY))
        if row.get("is_daytime") is not False
    }
    unit = state.attributes.get("temperature_unit", hass.config.units.temperature_unit)
    return Prediction(state.name, unit, hours, days)


def _chance(row: dict[str, Any]) -> float | None:
    return row.get("precipitation_probability")
