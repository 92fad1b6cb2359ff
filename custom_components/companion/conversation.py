"""A conversation agent that tries our sentences, and passes the others on."""

from contextvars import ContextVar
from dataclasses import replace
from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assist.by_sound import Guessed
from .assist.commands import ASSIST_COMMANDS
from .assist.dialogue import DIALOGUES
from .assist.feature import CONF_NEXT_AGENT
from .entity import CompanionEntity
from .runtime.household import CompanionConfigEntry
from .runtime.part import Part

PARALLEL_UPDATES = 0

_passing_on = ContextVar("passing_on", default=False)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: CompanionConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agent, which passes sentences on even if ours cannot be read."""
    description = EntityDescription(key="conversation")
    async_add_entities([CompanionAgent(Part(entry.runtime_data), description)])


class CompanionAgent(CompanionEntity, conversation.ConversationEntity):
    """Works without the hook, and never passes on what it has carried out."""

    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        household, said = self.part.household, user_input
        commands = household.get(ASSIST_COMMANDS)
        understood = commands and commands.hear(chat_log.conversation_id, said.text)
        # A guess gives way to the next agent.
        if commands and understood and not isinstance(understood[0], Guessed):
            heard = replace(said, conversation_id=chat_log.conversation_id)
            answer = await commands.async_answer_assist(heard, *understood)
            chat_log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(self.entity_id, answer)
            )
            result = conversation.async_get_result_from_chat_log(said, chat_log)
            asking = household[DIALOGUES].is_asking(chat_log.conversation_id)
            result.continue_conversation = asking
            return result
        agent = household.entry.options.get(CONF_NEXT_AGENT)
        # Home Assistant's own stands in for one that is gone, or that leads back here.
        if _passing_on.get() or not conversation.async_get_agent_info(self.hass, agent):
            agent = None
        with _passing_on.set(True):
            return await conversation.async_converse(
                self.hass,
                said.text,
                chat_log.conversation_id,
                said.context,
                said.language,
                agent,
                said.device_id,
                said.satellite_id,
                said.extra_system_prompt,
            )
