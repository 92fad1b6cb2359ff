"""Shows what the rules would make of a text."""

from dataclasses import asdict
from typing import Any

from homeassistant.core import ServiceCall, ServiceResponse

from ...desk.notice import check_text
from ...runtime.household import Household
from ...text.errors import InputError
from ...text.language import comparable
from .interpreter import Interpreter, Reading
from .listener import LISTENERS, async_interpreter
from .report import MAX_TEXT_LENGTH, Body, FreeText
from .text import tidy


async def async_preview(household: Household, call: ServiceCall) -> ServiceResponse:
    """Return the alerts in a text, and tell nobody."""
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
