"""A notice's line from the phrasebook, and a model's free words where they may be."""

from collections import defaultdict
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Literal

from homeassistant.util import dt as dt_util

from ..desk.notice import MAX_TEXT, Emotion, Kind, Level, Line, Motion, Notice
from ..runtime.household import Household
from ..runtime.model import CALL_SECONDS, Model, ModelError, Request
from ..runtime.values import frozen
from . import instructions
from .characters import Character
from .guard import replies
from .guard.subjects import is_delicate, names_a_warning
from .guard.words import introduces
from .joining import joined
from .occasions import AS_WRITTEN, INFO, URGENT, Occasion, occasion_of, weight_of
from .phrasebook import CLOSING, OPENING, Turns
from .style import Style, in_style

# For what would be as good without the model: a draft, and the greeting's remark.
BRIEF_SECONDS = 10
# A longer notice gets no word of a model's.
LONGEST_LINE = 1000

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


class Writer:
    """Puts notices in a character's voice."""

    def __init__(self, household: Household, model: Model) -> None:
        self._household = household
        self._model = model
        self._turns: defaultdict[str, Turns] = defaultdict(Turns)
        # By character, so that all its recipients hear one notice in the same words.
        self._latest: dict[str, tuple[Notice, Line]] = {}

    def occasion(self, notice: Notice) -> Occasion:
        """Return what a notice is the occasion for, here and now."""
        south = self._household.hass.config.latitude < 0
        return occasion_of(notice, dt_util.now(), south=south)

    def line(
        self, notice: Notice, character: Character, *, ahead: bool = False
    ) -> Line:
        """Return the plain line, whole, between an opening and a closing.

        With `ahead`, those two do not count as said.
        """
        plain, book = notice.plain_line, character.phrasebook
        if not notice.reword or (character.style is Style.POLITE and not book.own):
            return plain
        latest = self._latest.get(character.id)
        if latest and latest[0] is notice:
            return latest[1]
        occasion, turns = self.occasion(notice), self._turns[character.id]
        pick = turns.choose if ahead else turns.take
        opening = pick(book.suiting(occasion, OPENING))
        closing = pick(book.suiting(occasion, CLOSING))
        call = opening.text if opening else self._call(occasion, character)
        text = joined(
            call, self._styled(notice, character), closing.text if closing else ""
        )
        line = Line(text, plain.emotion)
        if leading := opening or closing:
            line = Line(text, leading.emotion or plain.emotion, leading.motion)
        line = line if len(text) <= MAX_TEXT else plain
        if not ahead:
            self._latest[character.id] = notice, line
        return line

    def _call(self, occasion: Occasion, character: Character) -> str:
        """Return what stands for friendly endings in English, which has none."""
        english = self._household.language == "en"
        if not english or character.style is not Style.FRIENDLY:
            return ""
        if occasion.weight == URGENT or occasion.kind in AS_WRITTEN:
            return ""
        return "Hey!" if occasion.weight == INFO else "Heads up!"

    def _styled(self, notice: Notice, character: Character) -> str:
        relayed = notice.kind is Kind.MESSAGE and notice.sender
        if relayed or notice.kind in AS_WRITTEN:
            return notice.text
        if notice.kind is Kind.REMINDER and notice.sender and notice.facts:
            # Its fact is what the person who set it said.
            parts = notice.text.split(own := notice.facts[0])
            return own.join(in_style(each, character.style) for each in parts)
        return in_style(notice.text, character.style)

    def may_draft(self, notice: Notice) -> bool:
        """Return whether the model may write a line for a person to approve."""
        return (
            self._model.chosen
            and notice.reword
            and notice.level is not Level.URGENT
            and notice.kind not in AS_WRITTEN
            and len(notice.text) <= LONGEST_LINE
            and not names_a_warning(notice.text)
        )

    def may_add(self, notice: Notice) -> bool:
        """Return whether the model may add words that nobody has read."""
        return (
            (notice.free_words or notice.kind is Kind.IDLE)
            and self.may_draft(notice)
            and notice.status is None
            and weight_of(notice) == INFO
            and not is_delicate(notice.text)
        )

    async def async_word(
        self, notice: Notice, character: Character, *, draft: bool = False
    ) -> Attempt:
        """Return a notice with the model's free words, or its `draft` for review."""
        household, line = self._household, self._styled(notice, character)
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
                answer = await self._model.async_ask(request)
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
