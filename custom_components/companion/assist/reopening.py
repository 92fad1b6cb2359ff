"""Opens a satellite's microphone after a sentence trigger has asked back.

Assist drops `continue_conversation` from a trigger's answer, so the satellite is asked
to chime and listen once it has finished speaking.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..recipients.chime import chime_url
from ..recipients.satellites import START_CONVERSATION, async_ask_question
from ..recipients.targets import async_call
from .asking_again import keep_question
from .commands import Commands
from .dialogue import DIALOGUES, LAPSE_SECONDS


async def async_listen_on(
    commands: Commands, said: conversation.ConversationInput
) -> None:
    """Take the answers to questions back, until there is no more to ask."""
    household, satellite = commands.household, said.satellite_id or ""
    hass, asker = household.hass, said.conversation_id or ""
    state = hass.states.get(satellite)
    if not (
        state and state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & START_CONVERSATION
    ):
        return
    # Should this fail, the wake word still leads to the same question.
    with suppress(HomeAssistantError, TimeoutError):
        async with asyncio.timeout(LAPSE_SECONDS):
            await _async_until_idle(hass, satellite)
            prompt = {"question_media_id": chime_url(hass)}
            while household[DIALOGUES].is_asking(asker) and (
                words := await async_ask_question(hass, satellite, **prompt)
            ):
                answer = await _async_answer(commands, replace(said, text=words))
                prompt = {"question": answer}
                if answer and not household[DIALOGUES].is_asking(asker):
                    await async_call(
                        hass,
                        "assist_satellite.announce",
                        entity_id=satellite,
                        message=answer,
                        preannounce=False,
                    )


async def _async_until_idle(hass: HomeAssistant, satellite: str) -> None:
    idle = asyncio.Event()

    @callback
    def changed(_event: Event[EventStateChangedData]) -> None:
        if hass.states.is_state(satellite, "idle"):
            idle.set()

    stop = async_track_state_change_event(hass, satellite, changed)
    try:
        await idle.wait()
    finally:
        stop()


async def _async_answer(
    commands: Commands, said: conversation.ConversationInput
) -> str:
    """Answer words of ours, and pass any others to the assistant's agent."""
    ask_again = keep_question(commands.household, said.conversation_id or "")
    if understood := commands.hear(said.conversation_id or "", said.text):
        return await commands.async_answer_assist(said, *understood)
    result = await conversation.async_converse(
        commands.household.hass,
        said.text,
        said.conversation_id,
        said.context,
        said.language,
        said.agent_id,
        said.device_id,
        said.satellite_id,
    )
    missed = result.response.error_code is IntentResponseErrorCode.NO_INTENT_MATCH
    if missed and (question := ask_again()):
        return question
    return str(result.response.speech.get("plain", {}).get("speech", ""))
