"""Companion's tools for the Assist API."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.llm import LLM_API_ASSIST, LLMContext

from .assist.tools import tools_of
from .assist.voice import load_voices
from .runtime.features import FEATURES
from .runtime.household import loaded_household

# Core imports this in the executor, when a model first asks for tools.
_VOICES = load_voices(FEATURES)


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: LLMContext, api_id: str
) -> LLMTools | None:
    """Return the tools, unless another API asks or the household is not running."""
    if api_id != LLM_API_ASSIST or (household := loaded_household(hass)) is None:
        return None
    return tools_of(household, _VOICES)
