"""What makes a sentence ours in one household or at one moment, but not always."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
import time

from ..desk.notice import Kind, Level
from ..desk.record import Record
from ..runtime.part import Part

# For this long, "got it" or "five more minutes" alone answers what was just told.
REPLY_SECONDS = 600
# Readers try other wordings of a sentence, and others of those. In all, a short
# sentence comes to a thousand letters at most, and a long message to three thousand.
_MOST_LETTERS = 8000


class TooTangledError(Exception):
    """A sentence has too many wordings to try while the event loop waits."""


class Situation:
    """The household, and what it was told last."""

    def __init__(self, part: Part) -> None:
        self.household = part.household
        self._alerted = 0.0
        self._letters_left = inf
        self._told: dict[Kind, float] = {}
        part.on_stop(self.household.desk.changed.add(self._note))
        part.on_stop(self.household.desk.posted.add(self._note))

    def _note(self, record: Record) -> None:
        notice, faults = record.notice, self.household.desk.faults.open
        if notice.untold or record.acknowledged:
            return
        self._told[notice.kind] = time.time()
        if notice.kind is not Kind.REMINDER and (
            notice.level is Level.URGENT or notice.topic in faults
        ):
            self._alerted = time.time()

    @contextmanager
    def limited(self) -> Iterator[None]:
        """Bound the reading of one sentence."""
        self._letters_left = _MOST_LETTERS
        try:
            yield
        finally:
            self._letters_left = inf

    def spend(self, letters: int) -> None:
        """Count one more wording against that bound."""
        self._letters_left -= letters
        if self._letters_left < 0:
            raise TooTangledError

    @property
    def awaits_acknowledgement(self) -> bool:
        """Return whether a fault or an urgent notice was just told."""
        return time.time() - self._alerted < REPLY_SECONDS

    def just_told(self, kind: Kind) -> bool:
        """Return whether a notice of some kind was just told."""
        return time.time() - self._told.get(kind, 0) < REPLY_SECONDS
