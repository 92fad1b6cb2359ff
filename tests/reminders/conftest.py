"""Reminders, driven through their actions."""

import asyncio

import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
)

from homeassistant.components import conversation
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component


class Reminding:
    """The reminders' actions, and what came of them."""

    def __init__(self, home):
        self.home = home

    async def set(self, message="薬", **fields):
        return (await self.home.call("set_reminder", message=message, **fields))["id"]

    async def get(self, reminder_id):
        return await self.home.call("get_reminder", id=reminder_id)

    async def next(self, reminder_id):
        return (await self.get(reminder_id))["next"]

    async def messages(self, **fields):
        listed = await self.home.call("list_reminders", **fields)
        return [each["message"] for each in listed["reminders"]]

    async def told(self):
        notices = reversed(await self.home.history(limit=1000))
        return [each["text"] for each in notices if each["deliveries"]]

    async def untold(self):
        notices = reversed(await self.home.history(limit=1000))
        return [(each["untold"], each["text"]) for each in notices if each["untold"]]

    async def refusal(self, action, **fields):
        with pytest.raises(ServiceValidationError) as refused:
            await self.home.call(action, **fields)
        # An error with no translation would show its key.
        assert " " in str(refused.value)
        return refused.value.translation_key


@pytest.fixture
def reminders(home):
    return Reminding(home)


class Agent(conversation.AbstractConversationAgent):
    """A conversation agent that answers as the test says."""

    supported_languages = "*"

    def __init__(self):
        self.asked = []
        self.answer = "晴れでした。"
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    async def async_process(self, user_input):
        self.asked.append(user_input)
        await self.may_answer.wait()
        response = intent.IntentResponse(user_input.language)
        if isinstance(self.answer, Exception):
            raise self.answer
        if self.answer is None:
            response.async_set_error(intent.IntentResponseErrorCode.UNKNOWN, "no quota")
        else:
            response.async_set_speech(self.answer)
        return conversation.ConversationResult(response)


@pytest.fixture
async def agent(home):
    assert await async_setup_component(home.hass, "homeassistant", {})
    assert await async_setup_component(home.hass, "conversation", {})
    agent = Agent()
    agent.entry = MockConfigEntry(domain="test")
    agent.entry.add_to_hass(home.hass)
    agent.id = agent.entry.entry_id
    conversation.async_set_agent(home.hass, agent.entry, agent)
    return agent


@pytest.fixture
def set_clock(home):
    """Returns a function that steps the wall clock, as a time server does."""

    async def set_clock(local_time):
        home.clock.move_to(f"{local_time}+09:00")
        async_fire_time_changed(home.hass, fire_all=True)
        await home.settle()

    return set_clock
