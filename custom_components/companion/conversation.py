"""A conversation agent that tries our sentences, and passes the others on."""

from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assist.feature import CONF_NEXT_AGENT
from .entity import CompanionEntity
from .runtime.household import CompanionConfigEntry
from .runtime.late import LateModule
from .runtime.part import Part
from .runtime.protocols import COMMANDS

if TYPE_CHECKING:
    from .assist import answering
else:
    answering = LateModule(__package__, "assist.answering")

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
        commands = household.get(COMMANDS)
        if (
            commands
            and await commands.async_warm_up()
            and (
                ours := await answering.async_answer_agent(
                    household, said, chat_log.conversation_id
                )
            )
        ):
            answer, asking = ours
            chat_log.async_add_assistant_content_without_tools(
                conversation.AssistantContent(self.entity_id, answer)
            )
            result = conversation.async_get_result_from_chat_log(said, chat_log)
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
