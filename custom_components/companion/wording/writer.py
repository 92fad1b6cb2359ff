"""A notice's line: the plain one, or what the model wrote and the guard passed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from ..desk.notice import MAX_TEXT, Emotion, Kind, Level, Line, Motion, Notice, Status
from ..runtime.household import Household
from ..runtime.model import CALL_SECONDS, Model, ModelError, Request
from . import instructions
from .characters import Character
from .guard.draft import Draft, RefusedError
from .guard.words import introduces
from .style import in_style

URGENT_SECONDS = 5
# A longer notice goes out as it is.
LONGEST_LINE = 1000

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


class Writer:
    """Puts notices in a character's style or voice."""

    def __init__(self, household: Household, model: Model) -> None:
        self._household = household
        self._model = model

    def plain_line(self, notice: Notice, character: Character) -> Line:
        """Return the line that needs no model."""
        plain = notice.plain_line
        text = self._styled(notice.text, notice, character)
        return Line(text, plain.emotion) if len(text) <= MAX_TEXT else plain

    def words(self, notice: Notice) -> bool:
        """Return whether the model is to word a notice."""
        return self._model.chosen and notice.reword and len(notice.text) <= LONGEST_LINE

    def _styled(self, text: str, notice: Notice, character: Character) -> str:
        """Return some of a notice's text in a character's style."""
        if not notice.reword:
            return text
        grave = notice.level is not Level.INFO and notice.status is not Status.UP
        return in_style(text, character.style, self._household.language, grave=grave)

    async def async_word(self, notice: Notice, character: Character) -> Attempt:
        """Return a notice in a character's voice."""
        household, plain = self._household, self.plain_line(notice, character)
        draft = await household.hass.async_add_executor_job(
            self._draft, notice, character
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
                answer = await self._model.async_ask(request)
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
        return Attempt(
            Line(text, emotion, _member(Motion, answer.get("motion"))), "used"
        )

    def _draft(self, notice: Notice, character: Character) -> Draft:
        if notice.kind is Kind.IDLE:
            return Draft()
        grave = notice.level is not Level.INFO or notice.status is not None
        draft = Draft.of(notice.text, notice.facts, grave=grave)
        if self._household.language == "en":
            return draft
        return draft.restyled(lambda text: self._styled(text, notice, character))


def _member[E: StrEnum](choices: type[E], value: str | None) -> E | None:
    value = (value or "").strip().lower()
    return choices(value) if value in choices else None
