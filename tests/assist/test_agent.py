"""Companion as a conversation agent."""

from unittest.mock import patch

import pytest

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import intent

AGENT = "conversation.companion"


class Other(conversation.ConversationEntity):
    entity_id = "conversation.other"
    supported_languages = "*"
    passes_back = False

    async def async_process(self, said):
        if self.passes_back:
            return await conversation.async_converse(
                self.hass, said.text, None, said.context, "en", AGENT
            )
        response = intent.IntentResponse("en")
        response.async_set_speech(f"other: {said.text}")
        return conversation.ConversationResult(response, said.conversation_id)


@pytest.fixture
async def other(home):
    await home.hass.data["conversation"].async_add_entities([agent := Other()])
    await home.set_options(assist={"next_agent": agent.entity_id})
    return agent


async def ask(home, text):
    result = await conversation.async_converse(
        home.hass, text, "talk", Context(), "en", AGENT
    )
    return result.response.speech["plain"]["speech"]


async def test_ours_are_carried_out_once_and_the_rest_is_home_assistants(home):
    assert "call mum" in await ask(home, "remind me to call mum tomorrow at 7 pm")
    assert (await ask(home, "what reminders do I have")).count("call mum") == 1
    assert (await ask(home, "what time is it"))[0].isdigit()


async def test_the_chosen_agent_gets_the_rest_and_repeats_itself(home, other):
    assert "other" not in await ask(home, "what reminders do I have")
    for text in ("tell me a joke", "say that again"):
        assert await ask(home, text) == f"other: {text}"


async def test_an_agent_that_leads_back_or_is_gone(home, other):
    other.passes_back = True
    assert (await ask(home, "what time is it"))[0].isdigit()
    await other.async_remove()
    assert (await ask(home, "what time is it"))[0].isdigit()


async def test_it_cannot_be_chosen_itself(home):
    with pytest.raises(InvalidData):
        await home.set_options(assist={"next_agent": AGENT})


async def test_it_works_without_the_hook(home):
    hook = "custom_components.companion.assist.hook.get_agent_manager"
    with patch(hook, side_effect=AttributeError):
        await home.restart()
    assert "call mum" in await ask(home, "remind me to call mum tomorrow at 7 pm")
    assert "assist_failed" in str(home.repairs)
