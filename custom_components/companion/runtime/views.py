"""What a feature can bring to the panel. See docs/architecture.md."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import field
from typing import Any

from ..text.language import Language
from .activity import Stage
from .household import Household, OfferKey
from .listeners import Listeners
from .values import frozen

EXCERPT_LENGTH = 300
# The most rows of one sort that Today and the card get.
LISTED = 200

type Json = dict[str, Any]
type Sources = Iterable[Listeners[...]]
# Something that the page does, where no action does it.
type Command = Callable[..., Awaitable[Json | None]]


@frozen()
class View:
    """What one part of the page shows. `read` gets the values of its fields."""

    read: Callable[..., Awaitable[Json]]
    # It is read again when one of these is called.
    sources: Callable[[Household], Sources] = lambda _: ()
    # And after this many seconds, for what changes with the clock alone.
    every: float = 60
    # `read` also gets the reader's `user_id`.
    personal: bool = False
    # The view whose pieces it shows, if not its own.
    pieces: str | None = None


@frozen()
class Piece:
    """One key in a shared view. Lists under the same key are joined."""

    view: str
    key: str
    # Gets the household, then a record in `notice` or a `Viewer` in `today`. It may
    # be async.
    read: Callable[..., Any]
    sources: Callable[[Household], Sources] = lambda _: ()
    # Stands in if `read` raises, as it does while its feature is down.
    blank: Any = None


@frozen()
class Card:
    """Work on the board, among its `cards`. The page words `note`, a key."""

    stage: Stage
    text: str
    # When it began or ended or, for a wait, will end.
    at: float | None
    done: bool = False
    note: str | None = None
    recipient: str | None = None
    count: int | None = None
    # Why it failed, in each language.
    explained: Mapping[Language, str] | None = None


@frozen()
class Blueprint:
    """A bundled blueprint, as the page offers it."""

    name: str
    # The page lists the lowest first.
    rank: int
    # It does nothing until devices are picked in the automation editor.
    needs_choices: bool = False
    # The input that takes the phone which a person picks.
    phone_input: str | None = None
    phone_in_list: bool = False
    # The keys of Companion's switches, without one of which it does nothing.
    switches: tuple[str, ...] = ()


@frozen(kw_only=True)
class Content:
    """All that one folder shows and does in the panel."""

    views: Mapping[str, View] = field(default_factory=dict)
    commands: Mapping[str, Command] = field(default_factory=dict)
    pieces: tuple[Piece, ...] = ()
    blueprints: tuple[Blueprint, ...] = ()


def changes_of(key: OfferKey[Any]) -> Callable[[Household], Sources]:
    """Return the `sources` of what follows an offer's `changed`."""
    return lambda household: (each.changed for each in household.all(key))


def titles_of(household: Household, *types: str) -> list[str]:
    """Return the names of the subentries of some types."""
    subentries = household.entry.subentries.values()
    return [each.title for each in subentries if each.subentry_type in types]


def desk_sources(household: Household) -> Sources:
    """Return what tells of new and changed notices."""
    return household.desk.posted, household.desk.changed


def excerpt(text: str) -> str:
    """Return as much of a text as a list has room for."""
    return text if len(text) <= EXCERPT_LENGTH else f"{text[:EXCERPT_LENGTH]}…"
