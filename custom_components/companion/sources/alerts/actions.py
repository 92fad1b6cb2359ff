"""The actions for open faults, and for trying out the rules."""

import time
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from ...people.privacy import Viewer
from ...runtime.feature import Action
from ...runtime.household import Household
from ...runtime.late import LateModule
from ...runtime.permissions import Right
from ...runtime.validators import duration
from .faults import describe

if TYPE_CHECKING:
    from . import preview
else:
    preview = LateModule(__package__, "preview")

_TOPIC = probatio.Required("topic")


async def _async_get_faults(household: Household, call: ServiceCall) -> ServiceResponse:
    faults = list((await Viewer.async_calling(household, call.context)).faults())
    described = map(describe, faults)
    return {"faults": await household.hass.async_add_executor_job(list, described)}


async def _async_snooze(household: Household, call: ServiceCall) -> None:
    until = time.time() + call.data["duration"].total_seconds()
    viewer = await Viewer.async_calling(household, call.context)
    for fault in viewer.find_faults(call.data["topic"]):
        household.desk.faults.snooze(fault.name, until)
    await household.journal.async_commit()


async def _async_close(household: Household, call: ServiceCall) -> ServiceResponse:
    """Take a fault off the list, or only acknowledge it if its sensor still has it."""
    desk = household.desk
    outcome: dict[str, Any] = {"closed": [], "still_open": []}
    viewer = await Viewer.async_calling(household, call.context)
    for fault in viewer.find_faults(call.data["topic"]):
        await desk.async_acknowledge_fault(fault.name, call.context.user_id)
        holds = desk.faults.holds(fault.name)
        if not holds and fault.name in desk.faults.open:
            await desk.faults.async_close(fault.name)
        outcome["still_open" if holds else "closed"].append(fault.name)
    return outcome


ACTIONS = (
    Action(
        "get_faults",
        _async_get_faults,
        response=SupportsResponse.ONLY,
        needs=Right.READ,
    ),
    Action(
        "snooze_fault",
        _async_snooze,
        {_TOPIC: cv.string, probatio.Optional("duration", default=3600): duration},
        SupportsResponse.NONE,
        needs=Right.CONTROL,
    ),
    Action(
        "close_fault",
        _async_close,
        {_TOPIC: cv.string},
        SupportsResponse.OPTIONAL,
        needs=Right.CONTROL,
    ),
    Action(
        "preview_alert",
        preview.async_preview,
        {
            probatio.Required("text"): cv.string,
            probatio.Optional("listener"): cv.string,
        },
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
)
