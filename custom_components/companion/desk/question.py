"""A notice that wants an answer, and how far the asking has got."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from .notice import Ask, Notice

# What begins the key of each notice that follows a question up.
UNANSWERED = "unanswered"


class Outcome(StrEnum):
    """What came of a question."""

    ANSWERED = "answered"
    UNANSWERED = "unanswered"
    # It reached none of its recipients in time.
    UNASKED = "unasked"
    # Its source had no more need of an answer.
    ENDED = "ended"


@dataclass(slots=True, kw_only=True)
class Question:
    """The journal stores these fields under their names. Times are Unix times."""

    # Its first notice's.
    id: str = ""
    topic: str | None
    opens_fault: bool
    last_said: float
    expires: float
    # The id of each repeat, or nothing for one that had nobody to go to.
    repeats: list[str]
    # None is an urgent notice, which follows the household's options.
    ask: Ask | None = None
    # Its subject or else its text, the time that it was for, and who it was put to.
    name: str = ""
    due: float = 0
    audience: list[str] = field(default_factory=list)
    # When each recipient last had it.
    heard: dict[str, float] = field(default_factory=dict)
    # It is held back on purpose, so the wait has not begun.
    held: bool = False
    outcome: Outcome | None = None
    # When it was answered or ended, and by whom.
    closed: float | None = None
    by: str | None = None
    # Its source's words to the family for that.
    closing: str | None = None
    # How often an answer was taken back.
    undone: int = 0

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Read a stored question."""
        ask, outcome = data.get("ask"), data.get("outcome")
        data.update(
            ask=ask and Ask.from_json(ask), outcome=outcome and Outcome(outcome)
        )
        return cls(**data)

    @property
    def is_closed(self) -> bool:
        """Return whether an answer would change nothing."""
        return self.outcome in (Outcome.ANSWERED, Outcome.ENDED)

    def key(self, step: int | str) -> str:
        """Return the key of a follow-up, which is therefore posted only once."""
        return f"{UNANSWERED}:{self.id}:{step}" + f"+{self.undone}" * bool(self.undone)


def original_of(notice: Notice) -> str | None:
    """Return the id of the notice that this one follows up, if it does."""
    parts = (notice.key or "").split(":")
    return parts[1] if len(parts) > 2 and parts[0] == UNANSWERED else None
