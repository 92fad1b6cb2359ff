"""A notice's line from the phrasebook, and a model's free words where they may be."""

from collections import defaultdict
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ..desk.notice import MAX_TEXT, Kind, Level, Line, Notice
from ..runtime.household import Household
from ..runtime.late import LateModule
from ..runtime.model import Model
from .characters import Character
from .guard.subjects import is_delicate, names_a_warning
from .joining import joined
from .occasions import AS_WRITTEN, INFO, URGENT, Occasion, occasion_of, weight_of
from .phrasebook import CLOSING, OPENING, Turns
from .style import Style, in_style

if TYPE_CHECKING:
    from . import attempts
else:
    attempts = LateModule(__package__, "attempts")


# For what would be as good without the model: a draft, and the greeting's remark.
BRIEF_SECONDS = 10
# A longer notice gets no word of a model's.
LONGEST_LINE = 1000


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
    ) -> attempts.Attempt:
        """Return a notice with the model's free words, or its `draft` for review."""
        line = self._styled(notice, character)
        return await attempts.async_attempt(
            self._household, self._model, notice, line, character, draft=draft
        )
