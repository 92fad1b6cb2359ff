"""A home that never speaks is spared the sentences, and loses none by that."""

import asyncio
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.companion.assist import start
from custom_components.companion.assist.commands import ASSIST_COMMANDS
from custom_components.companion.runtime.protocols import COMMANDS
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from tests.care.conftest import daughter, flat, mother, unwatched

from .test_agent import AGENT, Other

__all__ = ["daughter", "flat", "mother", "unwatched"]

OURS = "10分後に薬って教えて"


def is_loaded(home):
    return home.entry.runtime_data.get(ASSIST_COMMANDS) is not None


@pytest.fixture
async def silent(home):
    await home.restart_cold()
    assert not is_loaded(home)
    return home


async def converse(home, text, talk=None, language="ja", agent=None):
    return await conversation.async_converse(
        home.hass, text, talk, Context(), language, agent
    )


async def answer(home, *said, **how):
    return (await converse(home, *said, **how)).response.speech["plain"]["speech"]


async def messages(home):
    listed = await home.call("list_reminders")
    return sorted(each["message"] for each in listed["reminders"])


async def test_a_new_household_has_them_ready(home):
    assert is_loaded(home)


@pytest.mark.parametrize("text", [OURS, "電気をつけて"])
async def test_they_load_at_each_start_once_the_household_has_spoken(silent, text):
    await converse(silent, text)
    await silent.restart_cold()
    assert is_loaded(silent)


@pytest.mark.parametrize(
    "entity_id", ["stt.whisper", "assist_satellite.kitchen", "conversation.model"]
)
async def test_they_load_where_something_listens(silent, entity_id):
    silent.hass.states.async_set(entity_id, "unknown")
    await silent.settle()
    assert is_loaded(silent)
    await silent.restart_cold()
    assert is_loaded(silent)


async def test_they_load_where_someone_is_looked_after(home, flat):
    await home.restart_cold()
    assert is_loaded(home)


@pytest.mark.parametrize("agent", [None, AGENT])
async def test_a_dialogue_can_be_the_first(silent, agent):
    asked = await converse(silent, "薬をリマインドして", agent=agent)
    await converse(silent, "明日の朝7時", asked.conversation_id, agent=agent)
    assert await messages(silent) == ["薬"]


async def test_a_pipeline_and_a_chat_wait_too(silent, say):
    commands = silent.entry.runtime_data[COMMANDS]
    await asyncio.gather(
        say(OURS),
        commands.async_answer("5分後に犬って教えて", "ja", None, may_act=False),
        converse(silent, "20分後に水って教えて"),
    )
    assert await messages(silent) == ["水", "犬", "薬"]


async def test_a_call_for_help_can_be_the_first(home, unwatched, daughter):
    await home.restart_cold()
    assert not is_loaded(home)
    assert "花子" in await answer(home, "助けて")
    await home.settle()
    assert any("助けて" in each for each in daughter.texts)


@pytest.mark.parametrize("text", ["ガスの匂いがする", "ガスくさい換気扇つけて"])
async def test_a_danger_can_be_the_first(silent, text):
    assert "元栓" in await answer(silent, text)


async def test_the_first_can_answer_what_was_told_before_it(silent):
    await silent.call("say", message="停電です。", level="urgent")
    await converse(silent, "わかった")
    assert (await silent.history())[0]["acknowledged"]


@pytest.mark.parametrize("agent", [None, AGENT])
@pytest.mark.parametrize("text", ["ほにゃらら", "？", "(a|b) {c} \\"])
async def test_what_is_not_ours_gets_its_usual_answer(silent, text, agent):
    first, second = [await converse(silent, text, "talk", agent=agent) for _ in "12"]
    assert first.response.speech == second.response.speech
    assert bool(first.response.error_code) == bool(second.response.error_code)
    assert first.conversation_id == "talk"
    assert "assist_failed" not in silent.repairs


async def test_what_is_not_ours_is_carried_out_once(silent):
    assert await async_setup_component(silent.hass, "intent", {})
    silent.hass.states.async_set("switch.kettle", "off", {"friendly_name": "kettle"})
    calls = async_mock_service(silent.hass, "switch", "turn_on")
    result = await converse(silent, "turn on the kettle", language="en")
    assert result.response.response_type is intent.IntentResponseType.ACTION_DONE
    assert len(calls) == 1


async def test_another_agent_gets_what_was_meant_for_it(silent, say):
    (model := Other()).entity_id = "conversation.some_model"
    await silent.hass.data["conversation"].async_add_entities([model])
    assert not is_loaded(silent)
    assert await say("冗談を言って") == "other: 冗談を言って"


@pytest.mark.parametrize("text", ["ゴミ出した", "開けゴマ"])
async def test_the_households_own_trigger_wins(silent, text):
    automation = {
        "triggers": {"trigger": "conversation", "command": text},
        "actions": {"set_conversation_response": "えらい"},
    }
    await async_setup_component(silent.hass, "automation", {"automation": automation})
    await silent.settle()
    assert await answer(silent, text) == "えらい"


async def test_assist_goes_on_if_they_cannot_be_loaded(silent):
    with patch.object(start, "Grammar", side_effect=RuntimeError):
        for agent in (None, None, AGENT):
            assert "2027" in await answer(silent, "what is the date", None, "en", agent)
    assert "assist_failed" in silent.repairs
