"""Takes our sentences from Assist, and leaves it all the others.

A sentence trigger runs ahead of every agent and cannot decline, so no template is
loose enough for everyday speech and tight enough for the rest. But Assist enters a
sentence in its chat log just before it looks for triggers. The grammar reads it there,
and one that is ours becomes the trigger, word for word.

Until the grammar is loaded, any sentence becomes the trigger and waits for it. One that
then is not ours is handed back.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from hassil.util import normalize_for_matching

from homeassistant.components.conversation import (
    HOME_ASSISTANT_AGENT,
    ConversationInput,
    async_converse,
)
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.chat_log import (
    async_subscribe_chat_logs,
    current_chat_log,
)
from homeassistant.components.conversation.const import ChatLogEventType
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError

from ..const import LOGGER
from ..runtime.care import CARERS
from ..runtime.late import LateModule
from ..runtime.part import Part
from ..text.calls import is_call_for_help, may_tell_of_danger
from ..text.language import Language
from .grammar.devices import is_for_a_device
from .late_commands import FAILED, LateCommands, apologise

if TYPE_CHECKING:
    from . import answering
    from .grammar.sentence import Request
else:
    answering = LateModule(__package__, "answering")

_ESCAPES = {ord(sign): f"\\{sign}" for sign in "\\()[]{}<>|;"}


def _folded(text: str) -> str:
    """Return what is the same in all sentences that one trigger would match."""
    return "".join(normalize_for_matching(text).text.casefold().split())


class AssistHook:
    """Listens to every Assist conversation."""

    def __init__(self, part: Part, commands: LateCommands) -> None:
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
        self._commands.expect_sentences()
        if (commands := self._commands.loaded) is None:
            is_plain = is_for_a_device(text) and not may_tell_of_danger(text)
            if not (self._commands.failed or is_plain):
                self._take(text)
        elif understood := commands.hear(conversation_id, text):
            self._read = {(conversation_id, text): understood}
            self._take(text)
        elif self._sentence and _folded(text) == self._folded:
            self._let_go()

    def _take(self, text: str) -> None:
        if text == self._sentence:
            return
        self._let_go()
        # Punctuation alone makes no template, and would break every trigger.
        if template := normalize_for_matching(text).text.translate(_ESCAPES):
            self._remove_trigger = self._agents.register_trigger(
                [template], self._async_answer
            )
            self._sentence, self._folded = text, _folded(text)

    def _let_go(self) -> None:
        if self._remove_trigger:
            self._remove_trigger()
        self._remove_trigger = self._sentence = self._folded = None

    async def _async_answer(
        self, said: ConversationInput, *_match: object
    ) -> str | None:
        try:
            if len(self._agents.trigger_sentences) == 1:
                # With no trigger at all, Assist skips a step for every other sentence.
                self._let_go()
            elif not self._is_call(said.text) and await self._async_has_own_trigger(
                said
            ):
                return None
            answer = await self._async_carry_out(said)
        except Exception:
            LOGGER.exception("Could not answer a sentence")
            # With no answer, Assist would say that it is done.
            return apologise(self._part)
        return await self._async_hand_back(said) if answer is None else answer

    async def _async_carry_out(self, said: ConversationInput) -> str | None:
        understood = self._read.pop((said.conversation_id, said.text), None)
        log = current_chat_log.get()
        said = replace(said, conversation_id=log.conversation_id) if log else said
        if not understood and (commands := await self._commands.async_get()):
            understood = commands.hear(said.conversation_id or "", said.text)
        return understood and await answering.async_answer_trigger(
            self._part, said, log, understood
        )

    async def _async_hand_back(self, said: ConversationInput) -> str:
        """Return the answer of the agent that a sentence was meant for."""
        self._let_go()
        # In a conversation of its own, since this one is in the middle of a trigger.
        result = await async_converse(
            self._part.hass,
            said.text,
            None,
            said.context,
            said.language,
            said.agent_id,
            said.device_id,
            said.satellite_id,
            said.extra_system_prompt,
        )
        speech = str(result.response.speech.get("plain", {}).get("speech", ""))
        if result.response.error_code and said.agent_id == HOME_ASSISTANT_AGENT:
            # What a trigger returns is reported as done.
            raise HomeAssistantError(speech)
        return speech

    def _is_call(self, text: str) -> bool:
        """Tell whether the family must hear of it, whatever else it sets off."""
        return bool(self._part.household.get(CARERS)) and is_call_for_help(text)

    async def _async_has_own_trigger(self, said: ConversationInput) -> bool:
        """Tell whether one of the household's automations takes the sentence."""
        agent = self._agents.default_agent
        matched = await agent.async_recognize_sentence_trigger(said) if agent else None
        return matched is not None and any(
            self._agents.get_trigger_callback(each) != self._async_answer
            for each in matched.matched_triggers
        )
