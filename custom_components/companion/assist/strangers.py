"""Remembers the sentences that were not ours, so that they are not read again.

Home Assistant answers a sentence that it has met before in less time than ours take
to be ruled out. What makes one ours is stored, or is a name, or is the day.
"""

import time

from ..runtime.part import Part

_MOST = 256
_HOUR = 3600


class Strangers:
    """Forgets them all when anything is stored, told or set up, and on the hour."""

    def __init__(self, part: Part) -> None:
        self._journal = part.household.journal
        self._texts: set[str] = set()
        self._state = (0, 0.0)
        part.on_stop(part.household.changed.add(self._texts.clear))

    def __contains__(self, text: str) -> bool:
        state = (self._journal.edits, time.time() // _HOUR)
        if state != self._state:
            self._state = state
            self._texts.clear()
        return text in self._texts

    def add(self, text: str) -> None:
        """Note a sentence that was just looked for here, and is not ours."""
        if len(self._texts) >= _MOST:
            self._texts.clear()
        self._texts.add(text)
