"""Reads the household's own sensors, in whatever units they use."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any

from homeassistant.const import (
    ATTR_UNIT_OF_MEASUREMENT,
    PERCENTAGE,
    UnitOfIrradiance,
    UnitOfSpeed,
    UnitOfTemperature,
)
from homeassistant.core import HomeAssistant
from homeassistant.util.unit_conversion import (
    BaseUnitConverter,
    SpeedConverter,
    TemperatureConverter,
)

from ...runtime.forecast import Weather
from ...runtime.values import frozen
from ...text.language import comparable
from .const import CONF_HUMIDITY, CONF_RADIATION, CONF_TEMPERATURE, CONF_WIND
from .warner import BLIND_AFTER


class Problem(StrEnum):
    """Why a source gave no reading."""

    SENSOR_UNAVAILABLE = "sensor_unavailable"
    SENSOR_SILENT = "sensor_silent"
    UNKNOWN_UNIT = "unknown_unit"
    IMPOSSIBLE_TEMPERATURE = "impossible_temperature"
    IMPOSSIBLE_HUMIDITY = "impossible_humidity"
    IMPOSSIBLE_VALUE = "impossible_value"
    UNREACHABLE = "unreachable"
    BUSY = "busy"
    REFUSED = "refused"
    UNREADABLE = "unreadable"
    INCOMPLETE = "incomplete"


class ReadingError(Exception):
    """A sensor's state is no reading."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@frozen()
class _Quantity:
    unit: str
    lowest: float
    highest: float
    impossible: Problem = Problem.IMPOSSIBLE_VALUE
    converter: type[BaseUnitConverter] | None = None
    # Units that no converter knows, each with its size in `unit`.
    others: tuple[tuple[str, float], ...] = ()

    def metric(self, value: float, written_unit: str | None) -> float:
        # People write ℃, °c and ％ in their templates.
        written = comparable(str(written_unit))
        units = self.converter.VALID_UNITS if self.converter else ()
        unit = next((x for x in units if comparable(str(x)) == written), None)
        sizes = {comparable(x): size for x, size in ((self.unit, 1), *self.others)}
        if self.converter and unit:
            value = self.converter.convert(value, unit, self.unit)
        elif written in sizes:
            value *= sizes[written]
        else:
            raise ReadingError(Problem.UNKNOWN_UNIT)
        if not self.lowest <= value <= self.highest:
            raise ReadingError(self.impossible)
        return value


_QUANTITIES = {
    CONF_TEMPERATURE: _Quantity(
        UnitOfTemperature.CELSIUS,
        -60,
        70,
        Problem.IMPOSSIBLE_TEMPERATURE,
        TemperatureConverter,
    ),
    CONF_HUMIDITY: _Quantity(
        PERCENTAGE, 1, 100, Problem.IMPOSSIBLE_HUMIDITY, others=(("%RH", 1),)
    ),
    CONF_RADIATION: _Quantity(
        UnitOfIrradiance.WATTS_PER_SQUARE_METER,
        0,
        1600,
        others=((UnitOfIrradiance.BTUS_PER_HOUR_SQUARE_FOOT, 3.15459),),
    ),
    CONF_WIND: _Quantity(
        UnitOfSpeed.METERS_PER_SECOND, 0, 120, converter=SpeedConverter
    ),
}


@frozen()
class Air:
    """Temperature in °C and humidity in %, and when either was last reported."""

    temperature: float
    humidity: float
    reported_at: datetime


class Instruments:
    """The sensors that a subentry names."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        self._hass = hass
        self.entity_ids: dict[str, str] = {
            field: data[field] for field in _QUANTITIES if data.get(field)
        }

    def read(self, field: str) -> tuple[float, datetime]:
        """Return one sensor's metric value and its time, or raise `ReadingError`."""
        if (state := self._hass.states.get(self.entity_ids[field])) is None:
            raise ReadingError(Problem.SENSOR_UNAVAILABLE)
        try:
            value = float(state.state)
        except ValueError as error:
            raise ReadingError(Problem.SENSOR_UNAVAILABLE) from error
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        return _QUANTITIES[field].metric(value, unit), state.last_reported

    def air(self, now: datetime) -> Air:
        """Read temperature and humidity, or raise `ReadingError`."""
        temperature, temperature_at = self.read(CONF_TEMPERATURE)
        humidity, humidity_at = self.read(CONF_HUMIDITY)
        # A flat battery leaves the last values standing. Either alone may hold still.
        reported_at = max(temperature_at, humidity_at)
        if now - reported_at >= BLIND_AFTER:
            raise ReadingError(Problem.SENSOR_SILENT)
        return Air(temperature, humidity, reported_at)

    def weather(self, air: Air, model: Weather) -> Weather:
        """Return the measured weather, with the model's sun and wind if need be."""
        return Weather(
            model.at,
            air.temperature,
            air.humidity,
            wind=self._read_or(CONF_WIND, model.wind, model.at),
            radiation=self._read_or(CONF_RADIATION, model.radiation, model.at),
        )

    def _read_or(self, field: str, other: float | None, now: datetime) -> float | None:
        if field not in self.entity_ids:
            return other
        try:
            value, reported_at = self.read(field)
        except ReadingError:
            return other
        return value if now - reported_at < BLIND_AFTER else other
