"""Sensors of a place or a room."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory, Platform, UnitOfTemperature
from homeassistant.helpers.typing import StateType

from ...runtime.forecast import ATTRIBUTION
from . import ministry
from .entity import WatchEntity
from .estimates import Estimate, Source
from .instruments import Problem
from .ministry_feeds import Alert, is_in_japan
from .place import Place
from .watch import Watch, describe
from .wbgt import Band

_CREDITS = {
    Source.OPEN_METEO: ATTRIBUTION,
    Source.MINISTRY: ministry.ATTRIBUTION,
    Source.MINISTRY_FORECAST: ministry.ATTRIBUTION,
}
_OFF_SEASON = "off_season"


@dataclass(frozen=True, kw_only=True)
class HeatSensorDescription[W: Watch](SensorEntityDescription):
    """A sensor, and where it finds its state."""

    value_fn: Callable[[W], StateType | datetime]
    attributes_fn: Callable[[W], Mapping[str, Any] | None] = lambda _: None
    credit_fn: Callable[[W], str | None] = lambda _: None


def _wbgt[W: Watch](
    key: str, pick: Callable[[W], Estimate | None], *, present: bool = False
) -> HeatSensorDescription[W]:
    def attributes(watch: W) -> dict[str, Any]:
        # The present's time would make a new state of every look at the clock.
        left_out = ("wbgt", "time") if present else ("wbgt",)
        described = describe(pick(watch)) or {}
        return {name: described[name] for name in described if name not in left_out}

    # No device class: the bands are in °C, so the figure is never shown in °F.
    return HeatSensorDescription(
        key=key,
        native_unit_of_measurement=UnitOfTemperature.CELSIUS,
        state_class=SensorStateClass.MEASUREMENT if present else None,
        value_fn=lambda watch: found.wbgt if (found := pick(watch)) else None,
        attributes_fn=attributes,
        credit_fn=lambda watch: (
            _CREDITS.get(found.source) if (found := pick(watch)) else None
        ),
    )


def _peak(key: str, days_ahead: int) -> list[HeatSensorDescription[Place]]:
    def pick(place: Place) -> Estimate | None:
        return place.peak(days_ahead)

    time = HeatSensorDescription[Place](
        key=f"{key}_time",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda place: found.at if (found := pick(place)) else None,
    )
    return [_wbgt(key, pick), time]


def _air_credit(place: Place) -> str | None:
    own = place.now and place.now.source is Source.SENSORS
    return None if own else ATTRIBUTION


_SENSORS: tuple[HeatSensorDescription[Any], ...] = (
    _wbgt("wbgt", lambda watch: watch.now, present=True),
    HeatSensorDescription[Watch](
        key="heat_band",
        device_class=SensorDeviceClass.ENUM,
        options=[band.key for band in Band],
        value_fn=lambda watch: watch.now.band.key if watch.now else None,
    ),
    HeatSensorDescription[Watch](
        key="heat_data",
        device_class=SensorDeviceClass.ENUM,
        entity_category=EntityCategory.DIAGNOSTIC,
        options=["ok", *Problem],
        value_fn=lambda watch: watch.problem or ("ok" if watch.now else None),
    ),
)
_PLACE_SENSORS: tuple[HeatSensorDescription[Place], ...] = (
    HeatSensorDescription(
        key="temperature",
        device_class=SensorDeviceClass.TEMPERATURE,
        native_unit_of_measurement=UnitOfTemperature.CELSIUS,
        state_class=SensorStateClass.MEASUREMENT,
        value_fn=lambda place: place.temperature,
        credit_fn=_air_credit,
    ),
    HeatSensorDescription(
        key="humidity",
        device_class=SensorDeviceClass.HUMIDITY,
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        value_fn=lambda place: place.humidity,
        credit_fn=_air_credit,
    ),
    *_peak("wbgt_peak_today", 0),
    *_peak("wbgt_peak_tomorrow", 1),
    HeatSensorDescription(
        key="wbgt_change",
        native_unit_of_measurement=UnitOfTemperature.CELSIUS,
        value_fn=lambda place: place.change if place.now else None,
    ),
)
_OFFICIAL_ALERT = HeatSensorDescription[Place](
    key="official_heat_alert",
    device_class=SensorDeviceClass.ENUM,
    options=[*(alert.key for alert in Alert), _OFF_SEASON],
    value_fn=lambda place: (
        place.ministry.summary()["today"] if place.ministry.is_served else _OFF_SEASON
    ),
    attributes_fn=lambda place: place.ministry.summary(),
    credit_fn=lambda _: ministry.ATTRIBUTION,
)
_DANGER = BinarySensorEntityDescription(
    key="heat_danger", device_class=BinarySensorDeviceClass.SAFETY
)


class HeatSensor[W: Watch](WatchEntity[W], SensorEntity):
    """One figure of a place or a room."""

    entity_description: HeatSensorDescription[W]

    @property
    @override
    def native_value(self) -> StateType | datetime:
        return self.entity_description.value_fn(self.watch)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any] | None:
        return self.entity_description.attributes_fn(self.watch)

    @property
    @override
    def attribution(self) -> str | None:
        return self.entity_description.credit_fn(self.watch)


class DangerSensor(WatchEntity[Watch], BinarySensorEntity):
    """On while a danger warning is in force."""

    @property
    @override
    def is_on(self) -> bool | None:
        return self.watch.in_danger


async def async_add_sensors(watch: Watch) -> None:
    """Add a room's sensors, or the longer list of a place."""
    descriptions = list(_SENSORS)
    if isinstance(watch, Place):
        descriptions += _PLACE_SENSORS
        if is_in_japan(watch.site.latitude, watch.site.longitude):
            descriptions.append(_OFFICIAL_ALERT)
    add = watch.part.async_add_entities
    await add(Platform.SENSOR, (HeatSensor(watch, each) for each in descriptions))
    await add(Platform.BINARY_SENSOR, [DangerSensor(watch, _DANGER)])
