"""A notice as the journal keeps it, with what came of it for each recipient."""

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any

from .notice import Line, Notice, Status


class State(StrEnum):
    """How far a delivery has got."""

    QUEUED = "queued"
    SENDING = "sending"
    DELIVERED = "delivered"
    DIGESTED = "digested"
    MERGED = "merged"
    FOLDED = "folded"
    SUPERSEDED = "superseded"
    WITHDRAWN = "withdrawn"
    REJECTED = "rejected"
    EXPIRED = "expired"
    FAILED = "failed"
    UNKNOWN = "unknown"


UNFINISHED = frozenset({State.QUEUED, State.SENDING})
TOLD = frozenset({State.DELIVERED, State.DIGESTED})
state_of = attrgetter("state")


@dataclass(slots=True, kw_only=True)
class Delivery:
    """One notice on its way to one recipient. Times are Unix times."""

    recipient: str
    name: str
    line: Line
    expires: float
    state: State = State.QUEUED
    reason: str | None = None
    finished: float | None = None
    attempts: int = 0
    first_attempt: float | None = None
    # The recipient may have it already, so its key and body no longer change.
    maybe_heard: bool = False
    # Passes quiet hours, itself or because a later notice on its topic does.
    pressing: bool = False
    # Waits until then for others to share a digest with.
    gather_until: float | None = None
    # The key of the batch that it shares, or shared, with others.
    batch_key: str | None = None
    # Its place in what a terminal has fetched.
    handed: int | None = None
    # What is said before a late line: which time it was for.
    lateness: str | None = None
    # It ends a fault that was urgent or may have been heard, so it must be told.
    owed: bool = False
    # How often it has begun again under a new key, as the far end forgot the last.
    renewals: int = 0


@dataclass(slots=True, kw_only=True)
class Record:
    """A posted notice. Times are Unix times."""

    id: str
    notice: Notice
    posted: float
    expires: float
    deliveries: list[Delivery] = field(default_factory=list)
    # Wording has it: a model is wording it, or a person is reviewing it.
    waiting: bool = False
    # When wording let it go.
    released: float | None = None
    # The one line for a recipient who has heard neither "down" nor this "up".
    recap: str | None = None
    acknowledged: float | None = None
    acknowledged_by: str | None = None
    # When it was dealt with, and the id of the person, user or recipient who said so.
    done: float | None = None
    done_by: str | None = None
    # JSON that features keep with the notice, each under its own name.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def live(self) -> bool:
        """Return whether any recipient is still to get it."""
        return not UNFINISHED.isdisjoint(map(state_of, self.deliveries))

    @property
    def ends_fault_quietly(self) -> bool:
        """Return whether it closes a fault with no line of its own."""
        return self.notice.status is Status.UP and bool(
            self.notice.untold or any(each.gather_until for each in self.deliveries)
        )
