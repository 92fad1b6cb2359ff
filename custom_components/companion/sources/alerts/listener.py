"""What the webhook and the chat listener share: reading reports and posting them."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from itertools import batched
from typing import Self, override

from homeassistant.components.sensor import (
    RestoreSensor,
    SensorDeviceClass,
    SensorEntityDescription,
)
from homeassistant.const import EntityCategory, Platform
from homeassistant.util import dt as dt_util

from ...entity import CompanionEntity
from ...household import Slot
from ...notice import Notice
from ...part import Part
from .interpreter import Interpreter
from .report import Report
from .settings import CONF_DIGEST, rules_of

# Reading more text than this would hold up the event loop.
_READ_INLINE = 1_500
_POSTED_TOGETHER = 25

_LAST_HEARD = SensorEntityDescription(
    key="last_heard",
    device_class=SensorDeviceClass.TIMESTAMP,
    entity_category=EntityCategory.DIAGNOSTIC,
)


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

    def __init__(self, part: Part, *, chat: bool) -> None:
        self.part = part
        self.interpreter = Interpreter(
            listener_id=part.id,
            rules=rules_of(part.data),
            chat=chat,
            digest=part.data.get(CONF_DIGEST, True),
        )
        self._last_heard = CompanionLastHeardSensor(part, _LAST_HEARD)

    @classmethod
    async def async_start(cls, part: Part, *, chat: bool) -> Self:
        """Return the listener of a subentry, with its entity added."""
        listener = cls(part, chat=chat)
        await part.async_add_entities(Platform.SENSOR, [listener._last_heard])
        part.on_stop(part.household.offer(LISTENERS, listener))
        return listener

    async def async_read(
        self, reports: Callable[[], Iterable[Report]], size: int
    ) -> list[Notice]:
        """Return the notices for the reports in a message of some size."""
        self._last_heard.hear()
        language = self.part.household.language

        def read() -> list[Notice]:
            return [
                reading.notice
                for report in reports()
                for reading in self.interpreter.read(report, language)
                if reading.notice
            ]

        if size <= _READ_INLINE:
            return read()
        return await self.part.hass.async_add_executor_job(read)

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


LISTENERS: Slot[Listener] = Slot()
