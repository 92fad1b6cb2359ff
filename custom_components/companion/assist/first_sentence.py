"""Has Assist wait with a household's first sentence until ours are loaded.

The hook must read a sentence without waiting, and a trigger cannot hand one back. So
until then, this stands before the two ways in which core looks for triggers.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.core import callback

from ..runtime.part import Part

_WAYS_IN = ("_async_handle_message", "async_handle_sentence_triggers")


def wait_for_first_sentence(
    part: Part,
    load: Callable[[], None],
    read: Callable[[str, str], Awaitable[None]],
) -> Callable[[], None]:
    """Await `read` for each sentence, and return the way to leave core as it was.

    `load` is called for any conversation, whichever agent has it.
    """
    agent = get_agent_manager(part.hass).default_agent
    usual = {name: getattr(agent, name) for name in _WAYS_IN}

    async def wait(name: str, user_input: ConversationInput, chat_log: ChatLog) -> Any:
        await read(chat_log.conversation_id, user_input.text)
        step = getattr(agent, name)
        return await (usual[name] if step is ours[name] else step)(user_input, chat_log)

    ours = {name: partial(wait, name) for name in _WAYS_IN}
    undo = [async_subscribe_chat_logs(part.hass, callback(lambda *_, **__: load()))]
    for name, step in ours.items():
        earlier = vars(agent).get(name)
        setattr(agent, name, step)
        undo.append(
            partial(setattr, agent, name, earlier)
            if earlier
            else partial(delattr, agent, name)
        )

    def stop() -> None:
        while undo:
            undo.pop()()

    return stop
