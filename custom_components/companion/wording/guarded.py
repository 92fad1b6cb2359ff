"""Having the model write, and passing what it wrote through the guard."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from homeassistant.core import HomeAssistant

from ..desk.notice import Emotion, Kind, Level, Line, Motion, Notice
from ..runtime.model import CALL_SECONDS, ModelError, Request
from . import instructions
from .characters import Character
from .guard.draft import Draft, RefusedError, screened
from .guard.words import introduces, objection_to, own_statement
from .writer import Writer

URGENT_SECONDS = 5

_FIELDS = {
    "emotion": [each.value for each in Emotion],
    "motion": [each.value for each in Motion],
}


@dataclass(frozen=True, slots=True)
class Attempt:
    """A line, and how it came about. Unless `used`, it is the plain one."""

    line: Line
    outcome: Literal["used", "refused", "failed"]
    # The guard's objection, or the model's failure.
    reason: str | None = None


async def async_word(writer: Writer, notice: Notice, character: Character) -> Attempt:
    """Return a notice in a character's voice."""
    household, plain = writer.household, writer.plain_line(notice, character)
    draft = await household.hass.async_add_executor_job(
        _draft, writer, notice, character
    )
    papers = await character.async_read()
    who = instructions.persona(papers, household.language)
    request = Request(
        name="wording",
        instructions=instructions.to_word(who, notice, draft),
        fields=_FIELDS,
        seconds=URGENT_SECONDS if notice.level is Level.URGENT else CALL_SECONDS,
    )
    try:
        with household.activity.doing("word", f"{character.name}: {notice.text}"):
            answer = await writer.model.async_ask(request)
        text = await household.hass.async_add_executor_job(
            draft.fill, answer["text"], papers.soul
        )
    except ModelError as err:
        return Attempt(plain, "failed", err.reason)
    except RefusedError as err:
        return Attempt(plain, "refused", err.objection)
    if introduces(answer["text"], character.name, request.instructions):
        return Attempt(plain, "refused", "introduction")
    emotion = _member(Emotion, answer.get("emotion")) or plain.emotion
    return Attempt(Line(text, emotion, _member(Motion, answer.get("motion"))), "used")


def _draft(writer: Writer, notice: Notice, character: Character) -> Draft:
    if notice.kind is Kind.IDLE:
        return Draft()
    grave = notice.level is not Level.INFO or notice.status is not None
    draft = Draft.of(notice.text, notice.facts, grave=grave)
    if writer.household.language == "en":
        return draft
    return draft.restyled(lambda text: writer.styled(text, notice, character))


def _member[E: StrEnum](choices: type[E], value: str | None) -> E | None:
    value = (value or "").strip().lower()
    return choices(value) if value in choices else None


async def async_objection(hass: HomeAssistant, words: str) -> str | None:
    """Return why a model may not add these words to a notice, if it may not."""
    return await hass.async_add_executor_job(
        lambda: objection_to(words) or ("statement" if own_statement(words) else None)
    )


async def async_screened(
    hass: HomeAssistant, text: str, slots: Mapping[str, str]
) -> str:
    """Return text with its slots filled, less sentences with figures of its own."""
    return await hass.async_add_executor_job(screened, text, slots)
