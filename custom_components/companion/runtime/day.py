"""What each source has to say about a day, for briefings, answers and cards."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from ..desk.notice import Notice
from ..text.language import Language
from .household import OfferKey
from .values import frozen


class DayKind(StrEnum):
    """What an item is about, in the order in which a briefing says them."""

    WARNING = "warning"
    WEATHER = "weather"
    HEAT = "heat"
    COLD = "cold"
    GARBAGE = "garbage"
    EVENT = "event"
    REMINDER = "reminder"


class ToldAs(NamedTuple):
    """How a notice of its own tells of an item: on a topic, with certain words."""

    topic: str
    words: str


@frozen()
class DayItem:
    """One thing about a day."""

    kind: DayKind
    # Exact and complete in itself.
    text: str
    time: datetime | None = None
    # What a list calls it, where that is shorter.
    name: str | None = None
    # What `Viewer.sees` goes by.
    audience: tuple[str, ...] = ()
    set_on: str | None = None
    # The credit that its source asks for.
    attribution: str | None = None
    # It says what could not be found out.
    missing: bool = False
    # Every day has the like, so it is no reason to speak in the evening.
    routine: bool = False
    # Whoever has just had such a notice is not told again in the greeting.
    told_as: ToldAs | None = None


class Coming(Protocol):
    """An event in the family's calendars."""

    @property
    def title(self) -> str:
        """Return what it is called."""

    @property
    def start(self) -> datetime:
        """Return when it begins, in local time."""

    @property
    def all_day(self) -> bool:
        """Return whether it has no time of day."""


class Dated(NamedTuple):
    """Something else that is coming, as an event is."""

    title: str
    start: datetime
    all_day: bool = False


class DaySource(NamedTuple):
    """Gives a day's items for all listeners. It raises if it cannot tell."""

    kind: DayKind
    items: Callable[[date, Language], Awaitable[list[DayItem]]]


class Day(Protocol):
    """All the sources together."""

    async def async_get(
        self, day: date, language: Language, sees: Sees
    ) -> dict[str, Any]:
        """Return the response of `get_day` for a viewer's `sees`."""


class EveningBriefing(Protocol):
    """Makes one message of the evening's garbage reminder and the briefing."""

    async def async_post_with(self, reminder: Notice) -> list[str]:
        """Post a reminder to whoever has not had it, and return the new ids."""


type Sees = Callable[[tuple[str, ...], str | None], bool]
type PostReminder = Callable[[Notice], Awaitable[list[str]]]

DAY_SOURCES: OfferKey[DaySource] = OfferKey()
# Gives the year's events that a viewer may know of, by their start.
COMING_EVENTS: OfferKey[Callable[[Sees], Awaitable[Sequence[Coming]]]] = OfferKey()
# Gives the one-shot reminders that a viewer may know of, soonest first.
COMING_REMINDERS: OfferKey[Callable[[Sees], Sequence[Coming]]] = OfferKey()
# Gives the coming weeks' dates of the garbage that some words name.
COMING_COLLECTIONS: OfferKey[Callable[[str], Sequence[date]]] = OfferKey()
DAY: OfferKey[Day] = OfferKey()
EVENING_BRIEFING: OfferKey[EveningBriefing] = OfferKey()
# Hands tomorrow's garbage reminders over ahead of their time.
GARBAGE_EVE: OfferKey[Callable[[PostReminder], Awaitable[object]]] = OfferKey()
