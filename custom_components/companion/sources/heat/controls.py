"""A place's interval, its "check now" button and its chart."""

from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.components.image import ImageEntity, ImageEntityDescription
from homeassistant.components.number import (
    NumberDeviceClass,
    NumberEntity,
    NumberEntityDescription,
    NumberMode,
)
from homeassistant.const import EntityCategory, Platform, UnitOfTime
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...runtime.forecast import ForecastError
from ...runtime.translate import in_page_language
from .entity import WatchEntity
from .place import LONGEST_INTERVAL, SHORTEST_INTERVAL, Place

_INTERVAL = NumberEntityDescription(
    key="heat_interval",
    device_class=NumberDeviceClass.DURATION,
    entity_category=EntityCategory.CONFIG,
    mode=NumberMode.BOX,
    native_min_value=SHORTEST_INTERVAL,
    native_max_value=LONGEST_INTERVAL,
    native_step=1,
    native_unit_of_measurement=UnitOfTime.MINUTES,
)
_CHECK = ButtonEntityDescription(key="heat_check")
_CHART = ImageEntityDescription(key="heat_chart")


class IntervalNumber(WatchEntity[Place], NumberEntity):
    """Minutes between checks."""

    @property
    @override
    def native_value(self) -> int:
        return self.watch.interval

    @override
    async def async_set_native_value(self, value: float) -> None:
        await self.watch.async_set_interval(value)


class CheckButton(WatchEntity[Place], ButtonEntity):
    """Checks now."""

    @override
    async def async_press(self) -> None:
        try:
            await self.watch.async_check()
        except ForecastError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="heat_no_weather",
                translation_placeholders=in_page_language(
                    self.hass, {"reason": error.reason}
                ),
            ) from error


class ChartImage(WatchEntity[Place], ImageEntity):
    """The chart, drawn only when someone looks."""

    _attr_content_type = "image/png"

    def __init__(self, place: Place) -> None:
        super().__init__(place, _CHART)
        ImageEntity.__init__(self, place.part.hass)
        self._shown: object = None
        self._drawn: tuple[object, bytes] | None = None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.watch.image_entity_id = self.entity_id

    @override
    def _follow(self) -> None:
        place, now = self.watch, dt_util.now()
        shown = (place.hours, place.now and place.now.wbgt, now.date(), now.hour)
        if shown != self._shown:
            self._shown, self._attr_image_last_updated = shown, now
            super()._follow()

    @override
    async def async_image(self) -> bytes:
        if self._drawn is None or self._drawn[0] is not self._shown:
            self._drawn = (self._shown, await self.watch.async_chart())
        return self._drawn[1]


async def async_add_controls(place: Place) -> None:
    """Add a place's number, button and image."""
    add = place.part.async_add_entities
    await add(Platform.NUMBER, [IntervalNumber(place, _INTERVAL)])
    await add(Platform.BUTTON, [CheckButton(place, _CHECK)])
    await add(Platform.IMAGE, [ChartImage(place)])
