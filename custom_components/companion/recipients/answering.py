"""Answering what someone typed to a recipient, on LINE or on a terminal."""

import asyncio
from collections.abc import Awaitable, Callable

import probatio

from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ..const import LOGGER
from ..desk.notice import check_text
from ..runtime.conversations import CONVERSATIONS
from ..runtime.part import Part
from ..runtime.protocols import CHAT, COMMANDS
from ..runtime.translate import async_explain
from ..text.errors import InputError
from ..text.language import Phrase

CONF_MAY_ACT = "may_act"
MAX_QUESTION = 1000
# A LINE reply token lasts a minute.
ANSWER_SECONDS = 50

ANSWERING_FIELDS: VolDictType = {
    probatio.Optional(CONF_MAY_ACT, default=False): selector.BooleanSelector()
}

_MESSAGE = Phrase(ja="メッセージ", en="message")
_NOT_UNDERSTOOD = Phrase(
    ja="ごめんなさい、よくわかりませんでした。「明日のゴミは？」のように聞いてください。",
    en="Sorry, I did not understand. Try asking “What garbage goes out tomorrow?”",
)
_FAILED = Phrase(
    ja="ごめんなさい、いまは答えられません。少ししてからもう一度お願いします。",
    en="Sorry, I cannot answer just now. Please try again in a while.",
)


def check_question(part: Part, text: str) -> None:
    """Raise an `InputError` for text that is too long or cannot be stored."""
    check_text(_MESSAGE(part.household.language), text, MAX_QUESTION)


async def async_answer(
    part: Part,
    text: str,
    member_id: str | None = None,
    *,
    respond: Callable[[str], Awaitable[str | None]] | None = None,
) -> str:
    """Return the answer to some text, and keep both in the recipient's conversation."""
    language = part.household.language
    try:
        check_question(part, text)
    except InputError as err:
        return await async_explain(part.hass, err, language)
    if not (text := text.strip()):
        return _NOT_UNDERSTOOD(language)
    conversations = part.household[CONVERSATIONS]
    conversations.add(part.id, "person", text)
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            asking = respond(text) if respond else _async_ask(part, text, member_id)
            answer = await asking or _NOT_UNDERSTOOD(language)
    except InputError as err:
        answer = await async_explain(part.hass, err, language)
    except Exception:
        LOGGER.exception("Could not answer a message to %s", part.name)
        answer = _FAILED(language)
    conversations.add(part.id, "companion", answer)
    return answer


async def _async_ask(part: Part, text: str, member_id: str | None) -> str | None:
    return await async_sentence(part, text, member_id) or await async_chat(
        part, text, member_id
    )


async def async_sentence(
    part: Part, text: str, member_id: str | None = None
) -> str | None:
    """Carry out one of the household's sentences, or return None for other words."""
    if (commands := part.household.get(COMMANDS)) is None:
        return None
    may_act = part.data.get(CONF_MAY_ACT, False)
    return await commands.async_answer(
        text, part.household.language, part.id, may_act=may_act, member_id=member_id
    )


async def async_chat(part: Part, text: str, member_id: str | None = None) -> str | None:
    """Return the model's answer, if there is a model."""
    if (chat := part.household.get(CHAT)) is None:
        return None
    may_act = part.data.get(CONF_MAY_ACT, False)
    return await chat.async_chat(
        text, part.household.language, part.id, may_act=may_act, member_id=member_id
    )
