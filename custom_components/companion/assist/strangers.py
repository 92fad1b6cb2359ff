"""Tells the sentences that need no reading: those met before, and the plainly foreign.

Home Assistant answers most sentences in less time than ours take to be ruled out.
What makes one ours is stored, or is a name, or is the day.
"""

from collections.abc import Sequence
import time

from ..people.privacy import Viewer
from ..runtime.part import Part
from ..text.calls import may_tell_of_danger
from ..text.patterns import pattern
from ..text.tokens import fold
from .glance import MAY_BE_OURS, weigh
from .grammar.cues import Cues
from .grammar.utterance import Utterance
from .voice import Voice, other_names, seen_names, sounds_grave

_MOST = 256
_HOUR = 3600
# A title is often called by one of its words.
_WORD = pattern("[一-龥]+|[ァ-ヶー]{2,}|[a-zA-Z]{4,}")


class Strangers:
    """Starts afresh when anything is stored, told or set up, and on the hour."""

    def __init__(self, part: Part, cues: Cues, voices: Sequence[Voice]) -> None:
        self._household, self._cues, self._voices = part.household, cues, voices
        self._sure_cues = pattern(
            "|".join(filter(None, (each.sure_cues for each in voices)))
        )
        self._texts: set[str] = set()
        self._own_words: set[str] | None = None
        self._state = (0, 0.0)
        part.on_stop(part.household.changed.add(self._forget))

    def _forget(self) -> None:
        self._texts.clear()
        self._own_words = None

    def __contains__(self, text: str) -> bool:
        state = (self._household.journal.edits, time.time() // _HOUR)
        if state != self._state:
            self._state = state
            self._forget()
        return text in self._texts

    def is_foreign(self, text: str) -> bool:
        """Tell by a glance that it is not ours, where nothing speaks against that."""
        if weigh(text) >= MAY_BE_OURS:
            return False
        utterance = Utterance(text)
        return not (
            self._sure_cues.search(fold(utterance.raw))
            or self._cues.has_a_word(utterance.text)
            or may_tell_of_danger(text)
            or sounds_grave(self._voices, utterance.text)
            or any(map(utterance.text.__contains__, self._named()))
        )

    def _named(self) -> set[str]:
        """Return what the household's people, reminders and events may be called."""
        if self._own_words is None:
            household = self._household
            names = [
                *(each.name for each in household.people),
                *other_names(self._voices, household),
                *seen_names(self._voices, Viewer(household, sees_all=True)),
            ]
            self._own_words = {*map(fold, (*names, *_WORD.findall(" ".join(names))))}
        return self._own_words

    def add(self, text: str) -> None:
        """Note a sentence that was just looked for here, and is not ours."""
        if len(self._texts) >= _MOST:
            self._texts.clear()
        self._texts.add(text)
