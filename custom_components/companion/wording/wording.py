"""All that words a notice, for the desk, the sources and the panel."""

import asyncio
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from ..desk.editing import is_withheld
from ..desk.notice import Kind, Level, Line, Notice, check_text
from ..desk.record import Record, State
from ..runtime.late import LateModule, async_load
from ..runtime.part import Part
from ..text.errors import InputError
from .characters import Characters
from .lessons import Feedback, Lesson, Lessons
from .models.chosen import ChosenModel
from .proposed_lines import ProposedLines
from .review import DRAFTS, NOTE as REVIEW_NOTE, Reviews
from .style import in_style
from .verdicts import Verdict, Verdicts
from .writer import LONGEST_LINE, Writer

if TYPE_CHECKING:
    from . import instructions
    from .guard import replies
else:
    replies = LateModule(__package__, "guard.replies")
    instructions = LateModule(__package__, "instructions")


NOTE = "wording"


class Wording:
    """The characters, the model that speaks for them, its guard, and review."""

    def __init__(
        self,
        part: Part,
        model: ChosenModel,
        characters: Characters,
        proposed: ProposedLines,
        lessons: Lessons,
        verdicts: Verdicts,
    ) -> None:
        self._household = household = part.household
        self._writer = Writer(household, model)
        self.model = model
        self.characters = characters
        self.proposed = proposed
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
        lines = await stored("proposed_lines")
        proposed = ProposedLines(part.household, model, characters, lines)
        lessons = Lessons(part, model, characters, proposed, waiting, learned)
        decided = await stored("verdicts", lambda data: Verdict(**data))
        verdicts = Verdicts(part.household, decided)
        return cls(part, model, characters, proposed, lessons, verdicts)

    def plain_line(self, notice: Notice, character: str | None) -> Line:
        """Return the phrasebook's line, which goes out unless it is reworded."""
        return self._writer.line(notice, self.characters.get(character))

    def next_line(self, notice: Notice, character: str | None) -> Line:
        """Return what `plain_line` would, without using up a line of the phrasebook."""
        return self._writer.line(notice, self.characters.get(character), ahead=True)

    def would_claim(self, record: Record) -> bool:
        """Return what `claim` would, and leave no trace."""
        return self.reviews.wants(record) or self._writer.may_add(record.notice)

    def amend(self, record: Record) -> None:
        """Apply to a new notice what a person decided of the one that it repeats."""
        self._verdicts.amend(record)

    def claim(self, record: Record) -> bool:
        """Return whether a new notice is to wait for the model or a person."""
        if reviewed := self.reviews.wants(record):
            self._verdicts.await_decision(record)
        return reviewed or self._writer.may_add(record.notice)

    async def async_edit(self, record: Record) -> None:
        """Ask the model once for each character in use, then hold it for review."""
        notice, writer = record.notice, self._writer
        begun = REVIEW_NOTE in record.notes
        reviewed = begun or is_withheld(record) or self.reviews.wants(record)
        asks = writer.may_add(notice)
        if reviewed:
            # A phone does not show a private notice, so could approve a draft unread.
            asks = writer.may_draft(notice) and not self.reviews.is_private(record)
        if asks and not begun:
            speakers: dict[str, list[str | None]] = {}
            for given in self._household.desk.characters(record):
                speakers.setdefault(self.characters.get(given).id, []).append(given)
            await asyncio.gather(
                *(self._async_word(record, *x, reviewed) for x in speakers.items())
            )
        if reviewed:
            await self.reviews.async_hold(record)

    async def _async_word(
        self, record: Record, character_id: str, given_as: list[str | None], draft: bool
    ) -> None:
        if character_id in record.notes.get(NOTE, ()):
            return
        character, desk = self.characters.get(character_id), self._household.desk
        attempt = await self._writer.async_word(record.notice, character, draft=draft)
        record.notes.setdefault(NOTE, {})[character_id] = {
            "name": character.name,
            "outcome": "drafted" if draft and attempt.line else attempt.outcome,
            "reason": attempt.reason,
        }
        if attempt.line and draft:
            # It is in no delivery, so only an approval can send it.
            record.notes.setdefault(DRAFTS, {})[character_id] = asdict(attempt.line)
        elif attempt.line:
            for given in given_as:
                desk.reword(record, given, attempt.line)
        desk.save(record)

    def choose(self, recipient_id: str, name: str | None) -> None:
        """Give a terminal the character that it asks for, or with None its own."""
        desk = self._household.desk
        recipient = desk.recipients[recipient_id]
        before = self.characters.of(recipient_id)
        recipient.asked_character = self.characters.find(name).id if name else None
        if (character := self.characters.of(recipient_id)).id == before.id:
            return
        for item in list(recipient.queue):
            record, delivery = item.record, item.delivery
            begun = delivery.attempts or delivery.state is not State.QUEUED
            if not (
                begun
                or REVIEW_NOTE in record.notes
                or delivery.line.text == record.recap
            ):
                delivery.line = self._writer.line(record.notice, character)
                desk.save(record)

    async def async_try(
        self, text: str, name: str | None = None, level: Level = Level.INFO
    ) -> dict[str, Any]:
        """Return, as JSON, how a character would say a message. Nothing is sent."""
        check_text("message", text, LONGEST_LINE)
        notice = Notice(kind=Kind.MESSAGE, text=text, level=level, free_words=True)
        character = self.characters.find(name)
        await character.async_read()
        attempt = None
        if self._writer.may_add(notice):
            attempt = await self._writer.async_word(notice, character)
        line = (attempt and attempt.line) or self._writer.line(notice, character)
        return {
            "text": line.text,
            "emotion": line.emotion.value,
            "motion": line.motion and line.motion.value,
            "outcome": attempt.outcome if attempt else "phrasebook",
            "reason": attempt and attempt.reason,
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
                    "phrasebook": each.phrasebook.as_json(),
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
        await async_load(instructions)
        return instructions.persona(papers, self._household.language)

    def styled(self, text: str, recipient_id: str | None) -> str:
        """Return a polite line in the style of a recipient's character."""
        return in_style(text, self.characters.of(recipient_id).style)

    async def async_screened(
        self,
        reply: str,
        slots: Mapping[str, str],
        asked: str,
        *,
        only_slots: bool = False,
    ) -> str:
        """Return an answer with its slots filled, less what a model may not say."""
        await async_load(replies)
        return await self._household.hass.async_add_executor_job(
            partial(replies.screened, reply, slots, asked, only_slots=only_slots)
        )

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
