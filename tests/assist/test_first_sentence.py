"""The sentences are loaded when a household first speaks, and none is lost by that."""

import asyncio
from unittest.mock import patch

import pytest

from custom_components.companion.assist import first_sentence, start
from custom_components.companion.runtime.model import TOOLBOX
from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import Context
from homeassistant.helpers import chat_session, intent

OURS = "10分後に薬って教えて"


async def converse(home, text):
    result = await conversation.async_converse(home.hass, text, None, Context(), "ja")
    return result.response


async def messages(home):
    listed = await home.call("list_reminders")
    return sorted(each["message"] for each in listed["reminders"])


def is_loaded(home):
    return home.entry.runtime_data.get(TOOLBOX) is not None


async def test_they_load_at_each_start_once_the_household_has_spoken(home):
    assert not is_loaded(home)
    await converse(home, OURS)
    assert await messages(home) == ["薬"]

    await home.restart()
    assert is_loaded(home)


async def test_a_pipeline_waits_for_them_too(home):
    said = conversation.ConversationInput(OURS, Context(), None, None, None, "ja", "x")
    with (
        chat_session.async_get_chat_session(home.hass, None) as session,
        conversation.async_get_chat_log(home.hass, session, said) as log,
    ):
        assert "薬" in await conversation.async_handle_sentence_triggers(
            home.hass, said, log
        )


async def test_a_first_sentence_that_is_not_ours_gets_its_usual_answer(home):
    response = await converse(home, "ほにゃらら")
    assert response.response_type is intent.IntentResponseType.ERROR


async def test_first_sentences_at_once_are_each_carried_out_once(home):
    await asyncio.gather(converse(home, OURS), converse(home, "20分後に水って教えて"))
    assert await messages(home) == ["水", "薬"]


@pytest.mark.parametrize("speaks", [False, True])
async def test_core_is_left_as_it_was(home, speaks):
    if speaks:
        await converse(home, OURS)
    await home.hass.config_entries.async_unload(home.entry.entry_id)

    agent = get_agent_manager(home.hass).default_agent
    assert not [
        name
        for name in vars(agent)
        if hasattr(type(agent), name) and callable(getattr(type(agent), name))
    ]


async def test_they_load_at_once_where_core_cannot_wait(home):
    with patch.object(first_sentence, "_WAYS_IN", ("renamed",)):
        await home.restart()
    assert is_loaded(home)
    assert "assist_failed" not in home.repairs


async def test_assist_goes_on_if_they_cannot_be_loaded(home):
    with patch.object(start, "Grammar", side_effect=RuntimeError):
        assert "0時" in (await converse(home, "今何時")).speech["plain"]["speech"]
    assert "assist_failed" in home.repairs
