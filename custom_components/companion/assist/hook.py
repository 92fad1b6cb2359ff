"""Takes our sentences from Assist, and leaves it all the others.

A sentence trigger runs ahead of every agent and cannot decline, so no template is
loose enough for everyday speech and tight enough for the rest. But Assist enters a
sentence in its chat log just before it looks for triggers. The grammar reads it there,
and one that is ours becomes the trigger, word for word.
"""

from collections.abc import Callable
from contextvars import Context
from dataclasses import replace
from typing import Any

from hassil.util import normalize_for_matching

from homeassistant.components.conversation import (
    ConversationInput,
    async_handle_intents,
)
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.chat_log import (
    async_subscribe_chat_logs,
    current_chat_log,
)
from homeassistant.components.conversation.const import ChatLogEventType
from homeassistant.core import callback

from ..const import LOGGER
from ..runtime.care import CARERS
from ..runtime.part import Part
from ..text.calls import is_call_for_help
from ..text.language import Language
from .by_sound import Guessed
from .commands import FAILED, Commands
from .dialogue import DIALOGUES
from .grammar.sentence import Request
from .grammar.utterance import Utterance
from .reopening import async_listen_on

_ESCAPES = {ord(sign): f"\\{sign}" for sign in "\\()[]{}<>|;"}


class AssistHook:
    """Listens to every Assist conversation."""

    def __init__(self, part: Part, commands: Commands) -> None:
        self._part = part
        self._commands = commands
        self._agents = get_agent_manager(part.hass)
        # Beside the household's own triggers, ours stays until the next of our
        # sentences, because each change has Home Assistant parse them all again.
        self._sentence: str | None = None
        self._folded: str | None = None
        self._remove_trigger: Callable[[], None] | None = None
        # By conversation and text: the one sentence that is read and not yet answered.
        self._read: dict[tuple[str | None, str], tuple[Request, Language]] = {}
        part.clear_issue(FAILED)
        part.on_stop(self._let_go)
        part.on_stop(async_subscribe_chat_logs(part.hass, self._log_changed))

    @callback
    def _log_changed(self, *change: Any, **named: Any) -> None:
        try:
            self._read_log(*change, **named)
        except Exception:
            # This runs inside Assist, which must work whatever core now passes.
            LOGGER.exception("Could not take a sentence from Assist")
            self._part.raise_issue(FAILED)

    def _read_log(
        self, conversation_id: str, event: ChatLogEventType, data: dict[str, Any]
    ) -> None:
        if event is ChatLogEventType.CREATED:
            # Since 2026.12 a new log already holds its first sentence.
            content = data["chat_log"]["content"][-1]
        elif event is ChatLogEventType.CONTENT_ADDED:
            content = data["content"]
        else:
            return
        # An AI task adds its instructions to a log that is already open.
        log = current_chat_log.get()
        if content["role"] != "user" or (
            log and log.conversation_id == conversation_id
        ):
            return
        self._read_sentence(conversation_id, content["content"])

    def _read_sentence(self, conversation_id: str, text: str) -> None:
        if (understood := self._commands.hear(conversation_id, text)) is None:
            if self._sentence and Utterance(text).text == self._folded:
                self._let_go()
            return
        self._read = {(conversation_id, text): understood}
        if text != self._sentence:
            self._let_go()
            template = normalize_for_matching(text).text.translate(_ESCAPES)
            self._remove_trigger = self._agents.register_trigger(
                [template], self._async_answer
            )
            self._sentence, self._folded = text, Utterance(text).text

    def _let_go(self) -> None:
        if self._remove_trigger:
            self._remove_trigger()
        self._remove_trigger = self._sentence = self._folded = None

    async def _async_answer(
        self, said: ConversationInput, *_match: object
    ) -> str | None:
        try:
            return await self._async_carry_out(said)
        except Exception:
            LOGGER.exception("Could not answer a sentence")
            # With no answer, Assist would say that it is done.
            return self._commands.apologise()

    async def _async_carry_out(self, said: ConversationInput) -> str | None:
        if len(self._agents.trigger_sentences) == 1:
            # With no trigger at all, Assist skips a step for every other sentence.
            self._let_go()
        elif not self._is_call(said.text) and await self._async_has_own_trigger(said):
            return None
        understood = self._read.pop((said.conversation_id, said.text), None)
        log = current_chat_log.get()
        said = replace(said, conversation_id=log.conversation_id) if log else said
        asker = said.conversation_id or ""
        if not (
            understood := understood or self._commands.understand(said.text, asker)
        ):
            return None
        if (
            log
            and isinstance(understood[0], Guessed)
            and (own := await async_handle_intents(self._part.hass, said, log))
        ):
            # What Home Assistant understands as written was not misheard.
            return str(own.speech.get("plain", {}).get("speech", ""))
        answer = await self._commands.async_answer_assist(said, *understood)
        if said.satellite_id and self._part.household[DIALOGUES].is_asking(asker):
            # Outside this sentence's context, whose chat log is about to close.
            listening = async_listen_on(self._commands, said)
            Context().run(self._part.create_task, listening, "listen")
        return answer

    def _is_call(self, text: str) -> bool:
        """Tell whether the family must hear of it, whatever else it sets off."""
        return bool(self._part.household.get(CARERS)) and is_call_for_help(text)

    async def _async_has_own_trigger(self, said: ConversationInput) -> bool:
        """Tell whether one of the household's automations takes the sentence."""
        agent = self._agents.default_agent
        matched = await agent.async_recognize_sentence_trigger(said) if agent else None
        return matched is not None and len(matched.matched_triggers) > 1
