"""What makes a sentence ours in one household or at one moment, but not always."""

import time

from ..desk.notice import Kind, Level
from ..desk.record import Record
from ..runtime.part import Part

# For this long, "got it" or "five more minutes" alone answers what was just told.
REPLY_SECONDS = 600


class Situation:
    """The household, and what it was told last."""

    def __init__(self, part: Part) -> None:
        self.household = part.household
        self._alerted = 0.0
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

    @property
    def awaits_acknowledgement(self) -> bool:
        """Return whether a fault or an urgent notice was just told."""
        return time.time() - self._alerted < REPLY_SECONDS

    def just_told(self, kind: Kind) -> bool:
        """Return whether a notice of some kind was just told."""
        return time.time() - self._told.get(kind, 0) < REPLY_SECONDS
