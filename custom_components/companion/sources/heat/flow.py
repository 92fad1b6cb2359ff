"""The forms for a place outdoors and for a room."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
import re
from typing import Any, override

import probatio

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_API_KEY, CONF_LOCATION, CONF_NAME, Platform
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.typing import VolDictType

from ... import validators
from ...errors import InputError
from ...forms import ADDRESS, SECRET, TEXT, SubentryForm, folded
from ...household import household_language
from ...language import Phrase
from ...open_meteo import FREE_URL, OpenMeteoError
from . import ministry
from .const import (
    CONF_HUMIDITY,
    CONF_MINISTRY_POINT,
    CONF_MINISTRY_URL,
    CONF_MINISTRY_VALUES,
    CONF_OPEN_METEO_URL,
    CONF_RADIATION,
    CONF_TEMPERATURE,
    CONF_WIND,
    PLACE,
    ROOM,
)
from .instruments import Instruments, Problem, ReadingError
from .place import async_fetch, site_of

_HOME = Phrase(ja="自宅", en="Home")
_SENSORS = {
    field: selector.EntitySelector(
        {"domain": Platform.SENSOR, "device_class": device_class}
    )
    for field, device_class in (
        (CONF_TEMPERATURE, SensorDeviceClass.TEMPERATURE),
        (CONF_HUMIDITY, SensorDeviceClass.HUMIDITY),
        (CONF_RADIATION, SensorDeviceClass.IRRADIANCE),
        (CONF_WIND, SensorDeviceClass.WIND_SPEED),
    )
}


class _WatchForm(SubentryForm):
    @override
    def namesakes(self) -> Iterable[ConfigSubentry]:
        subentries = self._get_entry().subentries.values()
        return [each for each in subentries if each.subentry_type in (PLACE, ROOM)]

    def _check_sensors(self, data: Mapping[str, Any]) -> None:
        """Refuse a sensor that can never give a reading; one that is away may."""
        instruments = Instruments(self.hass, data)
        chosen = instruments.entity_ids
        if chosen and not {CONF_TEMPERATURE, CONF_HUMIDITY} <= chosen.keys():
            raise InputError("heat_needs_both")
        watches = {each.subentry_id for each in self.namesakes()}
        for field, entity_id in chosen.items():
            entry = er.async_get(self.hass).async_get(entity_id)
            if entry and entry.config_subentry_id in watches:
                raise InputError("heat_own_sensor", sensor=entity_id).at(field)
            try:
                instruments.read(field)
            except ReadingError as error:
                if error.problem is Problem.UNKNOWN_UNIT:
                    raise InputError("heat_unit", sensor=entity_id).at(field) from error


class RoomForm(_WatchForm):
    """Adds or changes a room."""

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_TEMPERATURE): _SENSORS[CONF_TEMPERATURE],
            probatio.Required(CONF_HUMIDITY): _SENSORS[CONF_HUMIDITY],
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        self._check_sensors(data)
        return data


class PlaceForm(_WatchForm):
    """Adds or changes a place. Every field has a default."""

    @override
    def fields(self) -> VolDictType:
        home = asdict(site_of(self.hass, {}))
        name = _HOME(household_language(self.hass))
        return {
            probatio.Required(CONF_NAME, default=name): TEXT,
            probatio.Required(CONF_LOCATION, default=home): selector.LocationSelector(),
            **folded(
                "sensors",
                {probatio.Optional(field): each for field, each in _SENSORS.items()},
            ),
            **folded(
                "advanced",
                {
                    probatio.Optional(CONF_API_KEY): SECRET,
                    probatio.Optional(CONF_MINISTRY_VALUES, default=True): bool,
                    probatio.Optional(CONF_MINISTRY_POINT): TEXT,
                    probatio.Optional(CONF_OPEN_METEO_URL, default=FREE_URL): ADDRESS,
                    probatio.Optional(CONF_MINISTRY_URL, default=ministry.URL): ADDRESS,
                },
            ),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        self._check_sensors(data)
        site = site_of(self.hass, data)
        if not (abs(site.latitude) <= 90 and abs(site.longitude) <= 180):
            raise InputError("heat_location").at(CONF_LOCATION)
        point = validators.narrow(data.get(CONF_MINISTRY_POINT, ""))
        if point and not re.fullmatch("[0-9]{5}", point):
            raise InputError("heat_point")
        tidied = data | {
            # Left out, it follows the home when that is moved.
            CONF_LOCATION: None if site == site_of(self.hass, {}) else asdict(site),
            CONF_API_KEY: validators.token(data.get(CONF_API_KEY, ""), CONF_API_KEY),
            CONF_MINISTRY_POINT: point,
        }
        for field in (CONF_OPEN_METEO_URL, CONF_MINISTRY_URL):
            tidied[field] = validators.web_address(data[field], field)
        await self._async_try_server(tidied)
        return {key: value for key, value in tidied.items() if value not in (None, "")}

    async def _async_try_server(self, data: Mapping[str, Any]) -> None:
        """Try a new key or address. An outage of the usual one holds nobody up."""
        usual = data[CONF_OPEN_METEO_URL] == FREE_URL and not data[CONF_API_KEY]
        if usual or self.unchanged(data, CONF_OPEN_METEO_URL, CONF_API_KEY):
            return
        try:
            await async_fetch(self.hass, data, site_of(self.hass, data))
        except OpenMeteoError as error:
            raise InputError("heat_no_weather", reason=error.detail) from error
