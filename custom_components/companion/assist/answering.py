"""Answers a sentence of ours as Assist's trigger or agent, or at a recipient."""

from contextvars import Context
from dataclasses import replace

from homeassistant.components.conversation import (
    ChatLog,
    ConversationInput,
    async_handle_intents,
)

from ..runtime.household import Household
from ..runtime.part import Part
from ..text.language import Language
from .asking_again import keep_question
from .by_sound import Guessed
from .commands import ASSIST_COMMANDS, Commands
from .dialogue import DIALOGUES
from .grammar.devices import is_for_a_device
from .grammar.sentence import Request
from .reopening import async_listen_on


async def async_answer_trigger(
    part: Part,
    said: ConversationInput,
    log: ChatLog | None,
    understood: tuple[Request, Language],
) -> str:
    """Carry it out, and have a satellite listen on if the answer asks back."""
    commands, asker = part.household[ASSIST_COMMANDS], said.conversation_id or ""
    if (
        log
        and isinstance(understood[0], Guessed)
        and (own := await async_handle_intents(part.hass, said, log))
    ):
        # What Home Assistant understands as written was not misheard.
        return str(own.speech.get("plain", {}).get("speech", ""))
    answer = await commands.async_answer_assist(said, *understood)
    if said.satellite_id and part.household[DIALOGUES].is_asking(asker):
        # Outside this sentence's context, whose chat log is about to close.
        Context().run(part.create_task, async_listen_on(commands, said), "listen")
    return answer


async def async_answer_typed(
    commands: Commands,
    text: str,
    language: Language,
    recipient_id: str | None,
    *,
    may_act: bool,
    member_id: str | None,
) -> str | None:
    """Answer on LINE or a terminal, and ask again if no model will take a reply."""
    asker = (recipient_id, member_id)
    ask_again = keep_question(commands.household, asker)
    answer = await commands.async_answer(
        text, language, recipient_id, may_act=may_act, member_id=member_id
    )
    if answer or is_for_a_device(text) or commands.has_model(asker):
        return answer
    return ask_again()


async def async_answer_agent(
    household: Household, said: ConversationInput, conversation_id: str
) -> tuple[str, bool] | None:
    """Return the answer to a sentence of ours, and whether it asks back."""
    commands = household[ASSIST_COMMANDS]
    understood = commands.hear(conversation_id, said.text)
    # A guess gives way to the next agent.
    if understood is None or isinstance(understood[0], Guessed):
        return None
    heard = replace(said, conversation_id=conversation_id)
    answer = await commands.async_answer_assist(heard, *understood)
    return answer, household[DIALOGUES].is_asking(conversation_id)
