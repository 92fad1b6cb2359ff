"""The times for which each recipient has been asked to be quiet."""

import time

from ..storage.stored_dict import StoredDict

type Span = tuple[float, float]


class Hushes:
    """The end of each one's present hush, and the spans of those that begin later."""

    def __init__(self, stored: StoredDict) -> None:
        self._stored = stored

    def spans(self, recipient_id: str) -> list[Span]:
        """Return those that are not yet over, the earliest first."""
        later = self._stored.get(f"{recipient_id} later", ())
        every = [(0, self._stored.get(recipient_id, 0)), *later]
        return [(start, end) for start, end in every if end > time.time()]

    def until(self, recipient_id: str) -> float:
        """Return when the hushes that have begun end, or ended."""
        later = self._stored.get(f"{recipient_id} later", ())
        begun = [end for start, end in later if start <= time.time()]
        return float(max([self._stored.get(recipient_id, 0), *begun]))

    def plus(self, recipient_id: str, start: float, end: float) -> list[Span]:
        """Return them with one more. From now it replaces the present one.

        One of no length is leave to speak, and replaces them all.
        """
        now, spans = time.time(), self.spans(recipient_id)
        kept = [x for x in spans if start > now or (x[0] > now and end > now)]
        return [*kept, (start, end)]

    def put(self, recipient_id: str, spans: list[Span]) -> None:
        """Replace them all."""
        now = time.time()
        ends = (end for start, end in spans if start <= now)
        self._stored[recipient_id] = max(ends, default=now)
        if later := [[start, end] for start, end in sorted(spans) if start > now]:
            self._stored[f"{recipient_id} later"] = later
        else:
            self._stored.pop(f"{recipient_id} later", None)

    def forget(self, recipient_id: str) -> None:
        """Drop those of a recipient that is gone."""
        for key in (recipient_id, f"{recipient_id} later"):
            self._stored.pop(key, None)
