"""Learning from a person's corrections, and undoing what was learned."""

import asyncio
from dataclasses import replace
import difflib
import time
from typing import TYPE_CHECKING, Any

from ..const import LOGGER
from ..runtime.alarm import Alarm
from ..runtime.late import LateModule, async_load
from ..runtime.listeners import Listeners
from ..runtime.local_time import local_iso
from ..runtime.model import Model, ModelError, Request
from ..runtime.part import Part
from ..runtime.values import frozen
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from .characters import Characters
from .folder import SOUL, file_name
from .proposed_lines import ProposedLines

if TYPE_CHECKING:
    from . import instructions
else:
    instructions = LateModule(__package__, "instructions")


LESSONS_KEPT = 100
RETRY_SECONDS = 3600


@frozen()
class Feedback:
    """A line that a person edited or, with no `edited`, rejected."""

    character: str
    line: str
    edited: str | None
    comment: str | None


@frozen()
class Lesson:
    """What the model wrote to a skill. A new file has no `before`."""

    feedback: Feedback
    file: str
    before: str | None
    after: str
    at: float
    undone: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Lesson:
        """Read a stored lesson."""
        data["feedback"] = Feedback(**data["feedback"])
        return cls(**data)


class Lessons:
    """The only way by which a model writes a file."""

    def __init__(
        self,
        part: Part,
        model: Model,
        characters: Characters,
        proposed: ProposedLines,
        waiting: StoredDict,
        learned: StoredDict,
    ) -> None:
        self._part = part
        self._model = model
        self._characters = characters
        self._proposed = proposed
        self._waiting = waiting
        self._learned = learned
        self._lock = asyncio.Lock()
        self._retry = Alarm(part.hass, self.resume)
        part.on_stop(self._retry.cancel)
        self.changed: Listeners[[]] = Listeners()

    def take(self, feedback: Feedback) -> None:
        """Learn from feedback in the background, if there is a model."""
        if self._model.chosen:
            _keep(self._waiting, feedback)
            self.resume()

    def resume(self) -> None:
        """Work through the feedback that waits."""
        if self._waiting:
            self._part.create_task(self._async_study(), "learning")

    async def async_describe(self) -> list[dict[str, Any]]:
        """Return the lessons as JSON, newest first."""
        lessons = sorted(self._learned.items(), reverse=True)
        return await self._part.hass.async_add_executor_job(
            lambda: [_describe(*each) for each in lessons]
        )

    async def async_undo(self, lesson_id: str) -> None:
        """Put a skill back as it was before a lesson."""
        lesson: Lesson | None = self._learned.get(lesson_id)
        if lesson is None:
            raise InputError("unknown_lesson", id=lesson_id[:100])
        if lesson.undone:
            return
        character = self._characters.find(lesson.feedback.character)
        if (await character.async_read()).skills.get(lesson.file) != lesson.after:
            raise InputError("lesson_overtaken", file=lesson.file)
        await character.async_write(lesson.file, lesson.before)
        self._learned[lesson_id] = replace(lesson, undone=True)
        self.changed()
        await self._part.household.journal.async_commit()

    async def _async_study(self) -> None:
        async with self._lock:
            for key, feedback in sorted(self._waiting.items()):
                try:
                    await self._async_learn(feedback)
                except ModelError as err:
                    if err.reason not in ("no_model", "refusal"):
                        self._retry.set(time.time() + RETRY_SECONDS)
                        return
                except InputError as err:
                    LOGGER.warning("A lesson was not written: %s", err.key)
                self._waiting.pop(key, None)

    async def _async_learn(self, feedback: Feedback) -> None:
        household = self._part.household
        character = self._characters.find(feedback.character)
        papers = await character.async_read()
        await async_load(instructions)
        who = instructions.persona(papers, household.language)
        request = Request(
            name="learning",
            instructions=instructions.to_learn(
                who, feedback.line, feedback.edited, feedback.comment
            ),
            fields={"file": (), "lines": ()},
        )
        with household.activity.doing("learn", f"{character.name}: {feedback.line}"):
            answer = await self._model.async_ask(request)
        self._proposed.take(character, answer.get("lines", ""))
        if not (text := "\n".join(answer["text"].strip().splitlines())):
            return
        file, now = file_name(answer.get("file", "")), await character.async_read()
        if file == SOUL or file in now.unread:
            raise InputError("invalid_skill_name", name=file)
        if (before := now.skills.get(file)) != papers.skills.get(file):
            # A person changed it meanwhile, so learn again from their version.
            await self._async_learn(feedback)
        elif (after := f"{text}\n") != before:
            await character.async_write(file, after)
            _keep(self._learned, Lesson(feedback, file, before, after, time.time()))
            self.changed()


def _keep(stored: StoredDict, item: object) -> None:
    """Add an item under a key that sorts last, and drop the oldest."""
    newest = int(max(stored, default="0").removeprefix("n"))
    stored[f"n{newest + 1:06}"] = item
    for key in sorted(stored)[:-LESSONS_KEPT]:
        del stored[key]


def _describe(lesson_id: str, lesson: Lesson) -> dict[str, Any]:
    feedback = lesson.feedback
    diff = difflib.unified_diff(
        (lesson.before or "").splitlines(), lesson.after.splitlines(), lineterm=""
    )
    return {
        "id": lesson_id,
        "character": feedback.character,
        "file": lesson.file,
        "at": local_iso(lesson.at),
        "line": feedback.line,
        "edited": feedback.edited,
        "comment": feedback.comment,
        "diff": "\n".join(list(diff)[2:]),
        "undone": lesson.undone,
    }
