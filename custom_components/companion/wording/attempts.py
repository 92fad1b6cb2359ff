"""A model's attempt at a notice, and what the guard makes of it."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Literal

from ..desk.notice import Emotion, Kind, Line, Motion, Notice
from ..runtime.household import Household
from ..runtime.model import CALL_SECONDS, Model, ModelError, Request
from ..runtime.values import frozen
from . import instructions
from .characters import Character
from .guard import replies
from .guard.words import introduces
from .writer import BRIEF_SECONDS

_FIELDS = {
    "emotion": [each.value for each in Emotion],
    "motion": [each.value for each in Motion],
}


@frozen()
class Attempt:
    """What came of asking the model. Only one that is `used` has a line."""

    outcome: Literal["used", "refused", "failed"]
    line: Line | None = None
    # The guard's objection, or the model's failure.
    reason: str | None = None


async def async_attempt(
    household: Household,
    model: Model,
    notice: Notice,
    line: str,
    character: Character,
    *,
    draft: bool,
) -> Attempt:
    """Ask the model about a notice's line, and check what it wrote."""
    who = instructions.persona(await character.async_read(), household.language)
    read: Callable[[str], str]
    if notice.kind is Kind.IDLE:
        task, read = instructions.to_make_small_talk(line), replies.small_talk
    elif draft:
        task = instructions.to_draft(notice, line)
        read = partial(replies.for_review, line=line)
    else:
        task = instructions.to_word(notice, line)
        read = partial(replies.around, line=line)
    brief = draft or notice.kind is Kind.GREETING
    request = Request(
        name="wording",
        instructions=f"{who}\n{task}",
        fields=_FIELDS,
        seconds=BRIEF_SECONDS if brief else CALL_SECONDS,
    )

    def checked(reply: str) -> str:
        text = read(reply)
        if not draft and introduces(reply, character.name, request.instructions):
            raise replies.RefusedError("introduction")
        return text

    try:
        with household.activity.doing("word", f"{character.name}: {notice.text}"):
            answer = await model.async_ask(request)
        text = await household.hass.async_add_executor_job(checked, answer["text"])
    except ModelError as err:
        return Attempt("failed", reason=err.reason)
    except replies.RefusedError as err:
        return Attempt("refused", reason=err.objection)
    emotion = _member(Emotion, answer.get("emotion")) or notice.plain_line.emotion
    motion = _member(Motion, answer.get("motion"))
    return Attempt("used", Line(text, emotion, motion))


def _member[E: StrEnum](choices: type[E], value: str | None) -> E | None:
    value = (value or "").strip().lower()
    return choices(value) if value in choices else None
