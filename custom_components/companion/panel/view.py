"""What a view is, and what the views have in common."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from homeassistant.helpers.typing import VolDictType

from ..household import Household
from ..listeners import Listeners

EXCERPT_LENGTH = 300

type Json = dict[str, Any]
type Sources = Iterable[Listeners[...]]


@dataclass(frozen=True, slots=True)
class View:
    """What one part of the page shows. `read` gets the values of `fields`."""

    name: str
    read: Callable[..., Awaitable[Json]]
    # It is read again when one of these is called.
    sources: Callable[[Household], Sources]
    fields: VolDictType = field(default_factory=dict)
    # And after this many seconds, for what changes with the clock alone.
    every: float = 60


@dataclass(frozen=True, slots=True)
class Command:
    """Something that the page does, where no action does it."""

    name: str
    run: Callable[..., Awaitable[Json | None]]
    fields: VolDictType = field(default_factory=dict)


def desk_sources(household: Household) -> Sources:
    """Return what tells of new and changed notices."""
    return household.desk.posted, household.desk.changed


def excerpt(text: str) -> str:
    """Return as much of a text as a list has room for."""
    return text if len(text) <= EXCERPT_LENGTH else f"{text[:EXCERPT_LENGTH]}…"
