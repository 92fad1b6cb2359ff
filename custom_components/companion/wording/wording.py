"""All that words a notice, for the desk, the sources and the panel."""

import asyncio
from collections.abc import Mapping
from typing import Any, Self

from ..desk.editing import is_withheld
from ..desk.notice import Kind, Level, Line, Notice, check_text
from ..desk.record import Record
from ..runtime.part import Part
from ..text.errors import InputError
from . import instructions
from .characters import Characters
from .guard.draft import screened
from .guard.words import objection_to, own_statement
from .lessons import Feedback, Lesson, Lessons
from .models.chosen import ChosenModel
from .review import NOTE as REVIEW_NOTE, Reviews
from .style import in_style
from .verdicts import Verdict, Verdicts
from .writer import LONGEST_LINE, Writer

NOTE = "wording"


class Wording:
    """The characters, the model that speaks for them, its guard, and review."""

    def __init__(
        self,
        part: Part,
        model: ChosenModel,
        characters: Characters,
        lessons: Lessons,
        verdicts: Verdicts,
    ) -> None:
        self._household = household = part.household
        self._writer = Writer(household, model)
        self.model = model
        self.characters = characters
        self.lessons = lessons
        self._verdicts = verdicts
        self.reviews = Reviews(household, characters, lessons, verdicts)

    @classmethod
    async def async_open(cls, part: Part) -> Self:
        """Return the wording with what it had stored."""
        stored = part.household.journal.async_stored_dict
        model = ChosenModel(part, await stored("model_calls"))
        characters = Characters(part.household)
        waiting = await stored("feedback", lambda data: Feedback(**data))
        learned = await stored("lessons", Lesson.from_json)
        lessons = Lessons(part, model, characters, waiting, learned)
        decided = await stored("verdicts", lambda data: Verdict(**data))
        return cls(part, model, characters, lessons, Verdicts(part.household, decided))

    def plain_line(self, notice: Notice, character: str | None) -> Line:
        """Return the line that goes out unless it is reworded."""
        return self._writer.plain_line(notice, self.characters.get(character))

    def amend(self, record: Record) -> None:
        """Apply to a new notice what a person decided of the one that it repeats."""
        self._verdicts.amend(record)

    def claim(self, record: Record) -> bool:
        """Return whether a new notice is to wait for the model or a person."""
        if reviewed := self.reviews.wants(record):
            self._verdicts.await_decision(record)
        return reviewed or self._writer.words(record.notice)

    async def async_edit(self, record: Record) -> None:
        """Word a notice once for each character in use, then hold it for review."""
        in_review = REVIEW_NOTE in record.notes
        if not in_review and self._writer.words(record.notice):
            speakers: dict[str, list[str | None]] = {}
            for given in self._household.desk.characters(record):
                speakers.setdefault(self.characters.get(given).id, []).append(given)
            await asyncio.gather(
                *(self._async_word(record, *each) for each in speakers.items())
            )
        if in_review or is_withheld(record) or self.reviews.wants(record):
            await self.reviews.async_hold(record)

    async def _async_word(
        self, record: Record, character_id: str, given_as: list[str | None]
    ) -> None:
        if character_id in record.notes.get(NOTE, ()):
            return
        character = self.characters.get(character_id)
        attempt = await self._writer.async_word(record.notice, character)
        record.notes.setdefault(NOTE, {})[character_id] = {
            "name": character.name,
            "outcome": attempt.outcome,
            "reason": attempt.reason,
        }
        for given in given_as:
            self._household.desk.reword(record, given, attempt.line)

    async def async_try(
        self, text: str, character: str | None = None, level: Level = Level.INFO
    ) -> dict[str, Any]:
        """Return, as JSON, how a character would say a message. Nothing is sent."""
        check_text("message", text, LONGEST_LINE)
        notice = Notice(kind=Kind.MESSAGE, text=text, level=level)
        attempt = await self._writer.async_word(notice, self.characters.find(character))
        line = attempt.line
        return {
            "text": line.text,
            "emotion": line.emotion.value,
            "motion": line.motion and line.motion.value,
            "outcome": attempt.outcome,
            "reason": attempt.reason,
        }

    async def async_describe(self) -> dict[str, Any]:
        """Return the characters with their files, and the model's use, as JSON."""
        characters = []
        for each in self.characters.all():
            papers = await each.async_read()
            characters.append(
                {
                    "id": each.id,
                    "name": each.name,
                    "style": each.style.value,
                    "soul": papers.soul,
                    "skills": papers.skills,
                }
            )
        model = self.model
        return {
            "characters": characters,
            "model": model.chosen,
            "calls_today": model.calls_today,
            "daily_calls": model.budget,
        }

    async def async_persona(self, recipient_id: str | None) -> str:
        """Return instructions to speak as a recipient's character, with its skills."""
        papers = await self.characters.of(recipient_id).async_read()
        return instructions.persona(papers, self._household.language)

    def styled(self, text: str, recipient_id: str | None) -> str:
        """Return a polite line in the style of a recipient's character."""
        style = self.characters.of(recipient_id).style
        return in_style(text, style, self._household.language, grave=False)

    async def async_objection(self, words: str) -> str | None:
        """Return why a model may not add these words to a notice, if it may not."""
        return await self._household.hass.async_add_executor_job(
            lambda: (
                objection_to(words) or ("statement" if own_statement(words) else None)
            )
        )

    async def async_screened(self, text: str, slots: Mapping[str, str]) -> str:
        """Return text with its slots filled, less sentences with figures of its own."""
        return await self._household.hass.async_add_executor_job(screened, text, slots)

    async def async_verdict(self, notice_id: str) -> Mapping[str, str] | None:
        """Return what a person made of a notice in review, if one has."""
        try:
            record = await self._household.desk.async_get(notice_id)
        except InputError:
            return None
        note = record.notes.get(REVIEW_NOTE, {})
        if note.get("outcome", "unanswered") == "unanswered":
            return None
        return {key: note[key] for key in ("outcome", "text", "comment") if note[key]}
