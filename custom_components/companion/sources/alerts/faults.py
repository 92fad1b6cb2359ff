"""The desk's open faults as a sensor."""

from itertools import islice
from typing import Any, override

from homeassistant.components.sensor import (
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import Platform

from ...desk.topics import Topic
from ...entity import CompanionEntity
from ...people.privacy import Viewer
from ...runtime.local_time import local_iso
from ...runtime.part import Part

LISTED_IN_SENSOR = 25

_OPEN_FAULTS = SensorEntityDescription(
    key="open_faults", state_class=SensorStateClass.MEASUREMENT
)


def describe(fault: Topic) -> dict[str, Any]:
    """Return an open fault as automations see it."""
    return {
        "topic": fault.name,
        "name": fault.subject or fault.name,
        "text": fault.text,
        "level": str(fault.level),
        "since": local_iso(fault.since),
        "acknowledged": fault.acknowledged,
        "snoozed_until": local_iso(fault.snoozed_until),
    }


class CompanionOpenFaultsSensor(CompanionEntity, SensorEntity):
    """How many faults are open, with the newest of them."""

    _unrecorded_attributes = frozenset({"faults"})
    _write_due = False

    @property
    @override
    def native_value(self) -> int:
        household = self.part.household
        faults, sees = household.desk.faults, Viewer(household).sees
        hidden = sum(not sees(each.audience) for each in faults.addressed.values())
        return len(faults.open) - hidden

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        newest = Viewer(self.part.household).faults()
        return {"faults": [describe(x) for x in islice(newest, LISTED_IN_SENSOR)]}

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self.part.household.desk.faults.changed.add(self._changed))

    def _changed(self) -> None:
        # One write for each commit, however many faults are in it.
        if not self._write_due:
            self._write_due = True
            self.part.household.journal.after_commit(self._write)

    def _write(self, _stored: bool) -> None:
        self._write_due = False
        self.async_write_ha_state()


async def async_add_sensor(part: Part) -> None:
    """Add the sensor to the household's own device."""
    sensor = CompanionOpenFaultsSensor(part, _OPEN_FAULTS)
    await part.async_add_entities(Platform.SENSOR, [sensor])
