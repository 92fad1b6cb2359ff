"""Being away: its actions, and a sensor for the household and for each person."""

from contextlib import suppress
from datetime import date, datetime
from typing import Any, override

import probatio

from homeassistant.components.binary_sensor import (
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.core import ServiceCall, ServiceResponse, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from ..entity import CompanionEntity
from ..runtime.feature import Action
from ..runtime.household import Household
from ..runtime.part import Part
from ..runtime.permissions import Right
from ..runtime.written_times import typed
from ..text.errors import InputError
from .absences import Absence

_AWAY = BinarySensorEntityDescription(key="away")


async def async_set_away(
    household: Household, person_id: str | None, until: date, start: date | None = None
) -> Absence:
    """Note that a person or, with None, the household is away."""
    today = dt_util.now().date()
    absence = Absence(start or today, until)
    household.people.absences.add(person_id, absence, today)
    await household.journal.async_commit()
    return absence


async def async_end_away(household: Household, person_id: str | None) -> Absence | None:
    """End the present absence or else the next, and return it."""
    ended = household.people.absences.end(person_id, dt_util.now().date())
    await household.journal.async_commit()
    return ended


def read_date(value: Any) -> date:
    """Validate a date, also as people type it."""
    if isinstance(value, datetime):
        return dt_util.as_local(value).date()
    now, when = dt_util.now(), None
    with suppress(InputError):
        # The day's last second, so that today is not taken for the next such day.
        when = typed.parse_time(
            f"{value} 23:59:59", dt_util.get_default_time_zone(), now
        )
    if not (isinstance(when, datetime) and str(value).strip()):
        raise probatio.Invalid("not a date")
    return when.date()


def _person_id(household: Household, call: ServiceCall) -> str | None:
    name = call.data.get("person", "").strip()
    return household.people.find(name).id if name else None


async def _async_set(household: Household, call: ServiceCall) -> ServiceResponse:
    absence = await async_set_away(
        household,
        _person_id(household, call),
        call.data["until"],
        call.data.get("start"),
    )
    return {"start": absence.start.isoformat(), "until": absence.until.isoformat()}


async def _async_end(household: Household, call: ServiceCall) -> None:
    await async_end_away(household, _person_id(household, call))


ACTIONS = (
    Action(
        "set_away",
        _async_set,
        {
            probatio.Required("until"): read_date,
            probatio.Optional("start"): read_date,
            probatio.Optional("person"): cv.string,
        },
        needs=Right.CONTROL,
    ),
    Action(
        "end_away",
        _async_end,
        {probatio.Optional("person"): cv.string},
        needs=Right.CONTROL,
    ),
)


class CompanionAwaySensor(CompanionEntity, BinarySensorEntity):
    """On through each day of an absence."""

    def __init__(self, part: Part, person_id: str | None) -> None:
        super().__init__(part, _AWAY)
        self._absences = part.household.people.absences
        self._person_id = person_id

    @override
    async def async_added_to_hass(self) -> None:
        write = callback(lambda *_now: self.async_write_ha_state())
        self.async_on_remove(self._absences.changed.add(write))
        self.async_on_remove(async_track_time_change(self.hass, write, 0, 0, 0))

    @property
    @override
    def is_on(self) -> bool:
        return self._absences.is_away(dt_util.now().date(), self._person_id)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, str]:
        coming = self._absences.of(self._person_id, dt_util.now().date())
        return (
            {"start": str(coming[0].start), "until": str(coming[0].until)}
            if coming
            else {}
        )
