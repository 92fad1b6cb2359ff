"""The forms for a place outdoors and for a room."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, override

import probatio

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import (
    CONF_API_KEY,
    CONF_LATITUDE,
    CONF_LOCATION,
    CONF_LONGITUDE,
    CONF_NAME,
    Platform,
)
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...const import CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL
from ...runtime.forms import ADDRESS, SECRET, TEXT, SubentryForm, folded
from ...runtime.household import household_language
from ...runtime.late import LateModule
from ...text.language import Phrase
from .const import (
    CONF_BATH_TIME,
    CONF_COLD,
    CONF_HUMIDITY,
    CONF_MINISTRY_POINT,
    CONF_MINISTRY_URL,
    CONF_MINISTRY_VALUES,
    CONF_RADIATION,
    CONF_TEMPERATURE,
    CONF_WIND,
    MINISTRY_URL,
    PLACE,
    ROOM,
)

if TYPE_CHECKING:
    from . import checks
else:
    checks = LateModule(__package__, "checks")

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


class RoomForm(_WatchForm):
    """Adds or changes a room."""

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_TEMPERATURE): _SENSORS[CONF_TEMPERATURE],
            probatio.Required(CONF_HUMIDITY): _SENSORS[CONF_HUMIDITY],
            probatio.Optional(CONF_COLD, default=True): bool,
            probatio.Optional(CONF_BATH_TIME): selector.TimeSelector(),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        return await checks.async_check_room(self, data)


class PlaceForm(_WatchForm):
    """Adds or changes a place. Every field has a default."""

    @override
    def fields(self) -> VolDictType:
        config = self.hass.config
        home = {CONF_LATITUDE: config.latitude, CONF_LONGITUDE: config.longitude}
        name = _HOME(household_language(self.hass))
        return {
            probatio.Required(CONF_NAME, default=name): TEXT,
            probatio.Required(CONF_LOCATION, default=home): selector.LocationSelector(),
            probatio.Optional(CONF_COLD, default=True): bool,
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
                    probatio.Optional(
                        CONF_OPEN_METEO_URL, default=FREE_OPEN_METEO_URL
                    ): ADDRESS,
                    probatio.Optional(CONF_MINISTRY_URL, default=MINISTRY_URL): ADDRESS,
                },
            ),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        return await checks.async_check_place(self, data)
