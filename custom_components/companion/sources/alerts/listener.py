"""What the webhook and the chat listener share: reading reports and posting them."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import batched
from typing import TYPE_CHECKING, Any, Self, override

from homeassistant.components.sensor import (
    RestoreSensor,
    SensorDeviceClass,
    SensorEntityDescription,
)
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...desk.notice import Notice
from ...entity import CompanionEntity
from ...runtime.household import OfferKey
from ...runtime.late import LateModule
from ...runtime.part import Part
from .report import Body, FreeText

if TYPE_CHECKING:
    from .interpreter import Interpreter

# Its expressions are slow to compile, and many households have no listener.
_INTERPRETER = LateModule(__package__, "interpreter")
# Reading more text than this would hold up the event loop.
_READ_INLINE = 1_500
_POSTED_TOGETHER = 25

_LAST_HEARD = SensorEntityDescription(
    key="last_heard",
    device_class=SensorDeviceClass.TIMESTAMP,
    entity_category=EntityCategory.DIAGNOSTIC,
)


async def async_interpreter(
    hass: HomeAssistant, listener_id: str, data: Mapping[str, Any], *, chat: bool
) -> Interpreter:
    """Return the interpreter for a subentry's data, compiled off the event loop."""
    make: type[Interpreter] = (await _INTERPRETER.async_import()).Interpreter
    return await hass.async_add_executor_job(make.of, listener_id, data, chat)


class CompanionLastHeardSensor(CompanionEntity, RestoreSensor):
    """When a listener last got a message, whether or not it was told."""

    @override
    async def async_added_to_hass(self) -> None:
        if stored := await self.async_get_last_sensor_data():
            self._attr_native_value = stored.native_value

    def hear(self) -> None:
        """Note a message, to the minute so that a burst is one change of state."""
        minute = dt_util.utcnow().replace(second=0, microsecond=0)
        if self.enabled and self.hass and minute != self._attr_native_value:
            self._attr_native_value = minute
            self.async_write_ha_state()


class Listener:
    """A running listener of text."""

    def __init__(self, part: Part, interpreter: Interpreter) -> None:
        self.part = part
        self.interpreter = interpreter
        self._last_heard = CompanionLastHeardSensor(part, _LAST_HEARD)

    @classmethod
    async def async_start(cls, part: Part, *, chat: bool) -> Self:
        """Return the listener of a subentry, with its entity added."""
        listener = cls(
            part, await async_interpreter(part.hass, part.id, part.data, chat=chat)
        )
        await part.async_add_entities(Platform.SENSOR, [listener._last_heard])
        part.on_stop(part.household.offer(LISTENERS, listener))
        return listener

    async def async_read(self, heard: Body | FreeText) -> list[Notice]:
        """Return the notices for the alerts in a message."""
        self._last_heard.hear()
        read = partial(self.interpreter.read, heard, self.part.household.language)
        size = len(heard.content if isinstance(heard, Body) else heard.text)
        if size <= _READ_INLINE:
            readings = read()
        else:
            readings = await self.part.hass.async_add_executor_job(read)
        return [reading.notice for reading in readings if reading.notice]

    async def async_post(self, notices: Sequence[Notice]) -> None:
        """Return once all are on disk, in order, or raise `NotRecordedError`."""
        post = self.part.household.desk.async_post
        if len(notices) == 1:
            await post(notices[0])
            return
        # Go on after a failure: the desk tells an urgent one even without its disk.
        results = [
            result
            for batch in batched(notices, _POSTED_TOGETHER, strict=False)
            for result in await asyncio.gather(
                *map(post, batch), return_exceptions=True
            )
        ]
        for result in results:
            if isinstance(result, BaseException):
                raise result


LISTENERS: OfferKey[Listener] = OfferKey()
