"""What the forms for a place and a room refuse."""

from collections.abc import Mapping
from dataclasses import asdict
import re
from typing import Any

from homeassistant.const import CONF_API_KEY, CONF_LOCATION
from homeassistant.helpers import entity_registry as er

from ...const import CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL
from ...runtime import validators
from ...runtime.forecast import ForecastError
from ...runtime.forms import SubentryForm
from ...runtime.household import loaded_household
from ...runtime.weather import FORECASTS
from ...text.errors import InputError
from .const import (
    CONF_HUMIDITY,
    CONF_MINISTRY_POINT,
    CONF_MINISTRY_URL,
    CONF_TEMPERATURE,
)
from .instruments import Instruments, Problem, ReadingError
from .place import site_of

_OWN_PATHS = {
    CONF_OPEN_METEO_URL: ("v1/forecast",),
    CONF_MINISTRY_URL: ("alert/dl", "est15WG", "prev15WG", "man15NH"),
}


async def async_check_room(form: SubentryForm, data: dict[str, Any]) -> dict[str, Any]:
    """Return what to store for a room."""
    _check_sensors(form, data)
    return data


async def async_check_place(form: SubentryForm, data: dict[str, Any]) -> dict[str, Any]:
    """Return what to store for a place."""
    _check_sensors(form, data)
    site = site_of(form.hass, data)
    if not (abs(site.latitude) <= 90 and abs(site.longitude) <= 180):
        raise InputError("heat_location").at(CONF_LOCATION)
    point = validators.pasted(data.get(CONF_MINISTRY_POINT, ""))
    if point and not re.fullmatch("[0-9]{5}", point):
        raise InputError("heat_point")
    tidied = data | {
        # Left out, it follows the home when that is moved.
        CONF_LOCATION: None if site == site_of(form.hass, {}) else asdict(site),
        CONF_API_KEY: validators.token(data.get(CONF_API_KEY, ""), CONF_API_KEY),
        CONF_MINISTRY_POINT: point,
    }
    for field, paths in _OWN_PATHS.items():
        tidied[field] = validators.server_address(data[field], field, *paths)
    await _async_try_server(form, tidied)
    return {key: value for key, value in tidied.items() if value not in (None, "")}


async def _async_try_server(form: SubentryForm, data: Mapping[str, Any]) -> None:
    """Try a new key or address. An outage of the usual one holds nobody up."""
    usual = data[CONF_OPEN_METEO_URL] == FREE_OPEN_METEO_URL and not data[CONF_API_KEY]
    if usual or form.unchanged(data, CONF_OPEN_METEO_URL, CONF_API_KEY):
        return
    household = loaded_household(form.hass)
    if not (forecasts := household and household.get(FORECASTS)):
        raise InputError("heat_no_weather", reason="internal error")
    try:
        await forecasts.async_fetch(data)
    except ForecastError as error:
        raise InputError("heat_no_weather", reason=error.reason) from error


def _check_sensors(form: SubentryForm, data: Mapping[str, Any]) -> None:
    """Refuse a sensor that can never give a reading; one that is away may."""
    instruments = Instruments(form.hass, data)
    chosen = instruments.entity_ids
    if chosen and not {CONF_TEMPERATURE, CONF_HUMIDITY} <= chosen.keys():
        raise InputError("heat_needs_both")
    watches = {each.subentry_id for each in form.namesakes()}
    for field, entity_id in chosen.items():
        entry = er.async_get(form.hass).async_get(entity_id)
        if entry and entry.config_subentry_id in watches:
            raise InputError("heat_own_sensor", sensor=entity_id).at(field)
        try:
            instruments.read(field)
        except ReadingError as error:
            if error.problem is Problem.UNKNOWN_UNIT:
                raise InputError("heat_unit", sensor=entity_id).at(field) from error
