"""Gives a sentence that Home Assistant's own agent has missed a try by its sound.

Nothing announces a miss in time to answer it, so this wraps a private method of that
agent. What it understands is thus never taken from it, and never waits.
"""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..const import LOGGER
from .commands import Commands
from .dialogue import DIALOGUES

_METHOD = "_async_handle_message"
_MISSES = (
    IntentResponseErrorCode.NO_INTENT_MATCH,
    IntentResponseErrorCode.NO_VALID_TARGETS,
)


def follow_misses(hass: HomeAssistant, commands: Commands) -> Callable[[], None]:
    """Begin, and return what ends it."""
    agent = get_agent_manager(hass).default_agent
    handle = getattr(agent, _METHOD)

    async def handle_or_guess(
        said: conversation.ConversationInput, log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        result: conversation.ConversationResult = await handle(said, log)
        if result.response.error_code not in _MISSES:
            return result
        heard = replace(said, conversation_id=log.conversation_id)
        try:
            answer = await commands.async_answer_by_sound(heard)
        except Exception:
            LOGGER.exception("Could not try a sentence by its sound")
            return result
        if answer is None:
            return result
        log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(said.agent_id, answer)
        )
        result = conversation.async_get_result_from_chat_log(said, log)
        dialogues = commands.household[DIALOGUES]
        result.continue_conversation = dialogues.is_asking(log.conversation_id)
        return result

    setattr(agent, _METHOD, handle_or_guess)
    return lambda: delattr(agent, _METHOD)
