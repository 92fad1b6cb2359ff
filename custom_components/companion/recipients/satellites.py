"""Having an Assist satellite listen."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

# The feature, whose module is too heavy to import for one number.
START_CONVERSATION = 2


async def async_ask_question(hass: HomeAssistant, entity_id: str, **data: Any) -> str:
    """Return the words that follow a question, or none after silence."""
    try:
        answer = await hass.services.async_call(
            "assist_satellite",
            "ask_question",
            {"entity_id": entity_id, "preannounce": False, **data},
            blocking=True,
            return_response=True,
        )
    except HomeAssistantError as err:
        # The question was said. Silence has had a key of its own only since 2026.12.
        if err.translation_key == "no_answer" or str(err).startswith("No answer from"):
            return ""
        raise
    return str((answer or {}).get("sentence") or "")
