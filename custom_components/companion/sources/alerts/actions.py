"""The actions for open faults, and for trying out the rules."""

from dataclasses import asdict
import time
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv

from ...desk.notice import check_text
from ...people.privacy import Viewer
from ...runtime.feature import Action
from ...runtime.household import Household
from ...runtime.permissions import Right
from ...runtime.validators import duration
from ...text.errors import InputError
from ...text.language import comparable
from .faults import describe
from .listener import LISTENERS, async_interpreter
from .report import MAX_TEXT_LENGTH, Body, FreeText
from .text import tidy

if TYPE_CHECKING:
    from .interpreter import Interpreter, Reading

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


async def _async_preview(household: Household, call: ServiceCall) -> ServiceResponse:
    text, language = call.data["text"], household.language
    check_text("text", text, MAX_TEXT_LENGTH)
    interpreter = await _async_interpreter(household, call.data.get("listener"))
    heard = FreeText(tidy(text)) if interpreter.chat else Body(text.encode())

    def read() -> list[Any]:
        return [_described(each) for each in interpreter.read(heard, language)]

    return {"alerts": await household.hass.async_add_executor_job(read)}


async def _async_interpreter(household: Household, name: str | None) -> Interpreter:
    """Return a named listener's rules, else the only listener's, else the defaults."""
    listeners = household.all(LISTENERS)
    if not name:
        if len(listeners) == 1:
            return listeners[0].interpreter
        return await async_interpreter(household, "preview", {}, chat=False)
    for listener in listeners:
        part = listener.part
        if name == part.id or comparable(name) == comparable(part.name):
            return listener.interpreter
    known = ", ".join(listener.part.name for listener in listeners) or "-"
    raise InputError("unknown_listener", name=name, known=known)


def _described(reading: Reading) -> dict[str, Any]:
    verdict = {"treatment": str(reading.treatment), "pattern": reading.pattern}
    if (notice := reading.notice) is None:
        return verdict
    figures = asdict(reading.draft.figures) if reading.draft else {}
    return verdict | {
        "text": notice.text,
        "level": notice.level.value,
        "status": notice.status and notice.status.value,
        "topic": notice.topic,
        "facts": list(notice.facts),
        "figures": {
            name: value for name, value in figures.items() if value is not None
        },
    }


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
        _async_preview,
        {
            probatio.Required("text"): cv.string,
            probatio.Optional("listener"): cv.string,
        },
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
)
