"""What a view is, and what the views have in common."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..runtime.household import Household
from ..runtime.listeners import Listeners

EXCERPT_LENGTH = 300

type Json = dict[str, Any]
type Sources = Iterable[Listeners[...]]
# Something that the page does, where no action does it.
type Command = Callable[..., Awaitable[Json | None]]


@dataclass(frozen=True, slots=True)
class View:
    """What one part of the page shows. `read` gets the values of its fields."""

    read: Callable[..., Awaitable[Json]]
    # It is read again when one of these is called.
    sources: Callable[[Household], Sources]
    # And after this many seconds, for what changes with the clock alone.
    every: float = 60


def desk_sources(household: Household) -> Sources:
    """Return what tells of new and changed notices."""
    return household.desk.posted, household.desk.changed


def excerpt(text: str) -> str:
    """Return as much of a text as a list has room for."""
    return text if len(text) <= EXCERPT_LENGTH else f"{text[:EXCERPT_LENGTH]}…"
