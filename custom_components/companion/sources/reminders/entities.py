"""The next-reminder sensor and the event."""

import asyncio
from dataclasses import replace
from datetime import datetime
from typing import Any, override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.core import callback
from homeassistant.helpers.entity import EntityDescription
from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...entity import CompanionEntity
from ...people.privacy import WITHHELD, Viewer
from ...runtime.household import Household
from ...runtime.part import Part
from .index import ReminderIndex
from .reminder import Reminder
from .reminders import Reminders
from .runs import Runs

_SENSOR = SensorEntityDescription(
    key="next_reminder", device_class=SensorDeviceClass.TIMESTAMP
)
_EVENT = EventEntityDescription(key="reminder", event_types=["fired"])


class ReminderEntity(CompanionEntity):
    """Shows the reminders, written once for all that a turn of the loop changes."""

    def __init__(
        self, part: Part, description: EntityDescription, index: ReminderIndex
    ) -> None:
        super().__init__(part, description)
        self._index = index
        self._pending: asyncio.Handle | None = None

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._index.changed.add(self._index_changed))
        # What is private follows the settings of people and recipients.
        self.async_on_remove(self.part.household.changed.add(self._refresh))
        self.async_on_remove(self._cancel_refresh)

    def _index_changed(self, reminder_id: str) -> None:
        if self._pending is None:
            self._pending = self.hass.loop.call_soon(self._refresh)

    def _cancel_refresh(self) -> None:
        if self._pending:
            self._pending.cancel()
            self._pending = None

    @callback
    def _refresh(self) -> None:
        self._cancel_refresh()
        self.async_write_ha_state()


class NextReminderSensor(ReminderEntity, SensorEntity):
    """When the household's next reminder fires."""

    _unrecorded_attributes = frozenset({"message", "title"})

    def __init__(self, part: Part, index: ReminderIndex, reminders: Reminders) -> None:
        super().__init__(part, _SENSOR, index)
        self._reminders = reminders

    @property
    @override
    def native_value(self) -> datetime | None:
        first = self._reminders.first()
        return dt_util.utc_from_timestamp(first.due) if first and first.due else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any] | None:
        if (first := self._reminders.first()) is None:
            return None
        return {"id": first.id, "message": first.message, "title": first.title}


class ReminderEvent(CompanionEntity, EventEntity):
    """Fires with each run, for automations."""

    _unrecorded_attributes = frozenset({"message", "title", "text"})

    def __init__(self, part: Part, runs: Runs) -> None:
        super().__init__(part, _EVENT)
        self._runs = runs

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._runs.fired.add(self._fire))

    def _fire(self, reminder: Reminder, run: float, text: str) -> None:
        self._trigger_event(
            "fired", event_data(self.part.household, reminder, run, text)
        )
        self.async_write_ha_state()


def event_data(
    household: Household, reminder: Reminder, run: float, text: str
) -> dict[str, Any]:
    """Return what an automation learns of a run. A private one has no words."""
    private = not Viewer(household).sees(reminder.audience, reminder.shown_at)
    if private:
        text = WITHHELD(household.language)
        reminder = replace(reminder, message=text, title=None)
    return {
        "id": reminder.id,
        "title": reminder.title,
        "message": reminder.message,
        "text": text,
        "private": private,
        "due": local_time(run).isoformat(timespec="seconds"),
    }
