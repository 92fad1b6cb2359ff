"""What the webhook and the chat listener share: reading reports and posting them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import batched
import time
from typing import TYPE_CHECKING, Any, Self, override

from homeassistant.components.sensor import (
    RestoreSensor,
    SensorDeviceClass,
    SensorEntityDescription,
)
from homeassistant.const import EntityCategory, Platform
from homeassistant.util import dt as dt_util

from ...desk.notice import Notice, Status
from ...entity import CompanionEntity
from ...runtime.household import Household, OfferKey
from ...runtime.late import LateModule
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from . import pausing
from .owners import async_owners
from .report import Body, Dialect, FreeText

if TYPE_CHECKING:
    from .interpreter import Interpreter, Reading

# Its expressions are slow to compile, and many households have no listener.
_INTERPRETER = LateModule(__package__, "interpreter")
# Reading more text than this would hold up the event loop.
_READ_INLINE = 1_500
_POSTED_TOGETHER = 25

LAST_HEARD = SensorEntityDescription(
    key="last_heard",
    device_class=SensorDeviceClass.TIMESTAMP,
    entity_category=EntityCategory.DIAGNOSTIC,
)


async def async_interpreter(
    household: Household, listener_id: str, data: Mapping[str, Any], *, chat: bool
) -> Interpreter:
    """Return the interpreter for a subentry's data, compiled off the event loop."""
    make: type[Interpreter] = (await _INTERPRETER.async_import()).Interpreter
    return await household.hass.async_add_executor_job(
        make.of, listener_id, data, chat, household.desk.faults.known
    )


class CompanionLastHeardSensor(CompanionEntity, RestoreSensor):
    """When a listener last got a message, whether or not it was told."""

    _minute = 0.0

    @override
    async def async_added_to_hass(self) -> None:
        if stored := await self.async_get_last_sensor_data():
            self._attr_native_value = stored.native_value

    def hear(self) -> None:
        """Note a message, to the minute so that a burst is one change of state."""
        minute = time.time() // 60 * 60
        if minute != self._minute and self.enabled and self.hass:
            self._minute = minute
            self._attr_native_value = dt_util.utc_from_timestamp(minute)
            self.async_write_ha_state()


@dataclass(slots=True)
class Heard:
    """A message, and how it was read. It is kept in memory only."""

    message: Body | FreeText
    dialect: Dialect = Dialect.TEXT
    readings: Sequence[Reading] = ()
    error: InputError | None = None

    @property
    def notices(self) -> list[Notice]:
        """Return the notices for its alerts."""
        return [reading.notice for reading in self.readings if reading.notice]


class Listener:
    """A running listener of text."""

    def __init__(
        self, part: Part, interpreter: Interpreter, owners: StoredDict
    ) -> None:
        self.part = part
        self.interpreter = interpreter
        self.last: Heard | None = None
        self._owners = owners
        self._last_heard = CompanionLastHeardSensor(part, LAST_HEARD)

    @classmethod
    async def async_start(cls, part: Part, *, chat: bool) -> Self:
        """Return the listener of a subentry, with its entity added."""
        household = part.household
        interpreter = await async_interpreter(household, part.id, part.data, chat=chat)
        listener = cls(part, interpreter, await async_owners(household))
        await part.async_add_entities(Platform.SENSOR, [listener._last_heard])
        part.on_stop(part.household.offer(LISTENERS, listener))
        return listener

    async def async_read(self, message: Body | FreeText) -> Heard:
        """Read the alerts in a message."""
        self._last_heard.hear()
        self.last = heard = Heard(message)
        size = len(message.content if isinstance(message, Body) else message.text)
        try:
            if size <= _READ_INLINE:
                self._read(heard)
            else:
                await self.part.hass.async_add_executor_job(self._read, heard)
        except InputError as err:
            heard.error = err
            raise
        for reading in heard.readings:
            if reading.notice and reading.notice.status is Status.DOWN:
                self._claim(reading.notice.topic or "")
        return heard

    def _read(self, heard: Heard) -> None:
        message, language = heard.message, self.part.household.language
        if isinstance(message, Body):
            heard.dialect, heard.readings = self.interpreter.read_body(
                message, language
            )
        else:
            heard.readings = self.interpreter.read(message, language)

    def _claim(self, topic: str) -> None:
        own = self.part.id
        if not topic.endswith(own) and self._owners.get(topic) != own:
            self._owners[topic] = own

    async def async_post(self, notices: Sequence[Notice]) -> None:
        """Return once all are on disk, in order, or raise `NotRecordedError`."""
        post = partial(pausing.async_post, self.part)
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
