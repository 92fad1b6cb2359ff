"""Carrying out two requests that came in one sentence."""

from collections.abc import Sequence

from ..runtime.translate import async_explain
from ..text.errors import InputError
from .caller import Caller
from .dialogue import DIALOGUES
from .grammar.sentence import Request, Sentence


async def async_each(caller: Caller, requests: Sequence[Request]) -> str:
    """Answer each in turn. Those after a question back wait for its answer."""
    household, (first, *rest) = caller.household, requests
    dialogues = household[DIALOGUES]
    try:
        answer = await first.ability(caller, **first.arguments)
    except InputError as err:
        answer = await async_explain(household.hass, err, caller.language)
    if not rest:
        return answer
    asked = dialogues.expected(household, caller.asker)
    if not (asked and asked.is_question):
        return caller.join(answer, await async_each(caller, rest))

    def read(reply: Sentence) -> Request | None:
        found = asked.read(reply)
        return found and Request(async_each, requests=[found, *rest])

    dialogues.expect(caller, read, is_question=True)
    return answer


async def async_answer_each(caller: Caller, requests: Sequence[Request]) -> str:
    """`async_each` for questions, which anyone who may read can have answered."""
    return await async_each(caller, requests)
