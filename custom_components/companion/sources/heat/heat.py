"""The household's places and rooms, for voice, the panel and the greeting."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

from ...runtime.day import DayItem
from ...runtime.household import OfferKey
from ...runtime.listeners import Listeners
from ...text.language import Language
from .wbgt import Band

if TYPE_CHECKING:
    from .place import Place
    from .room import Room
    from .watch import Watch


class Heat:
    """Every running watch, in the order they started."""

    def __init__(self) -> None:
        self.places: list[Place] = []
        self.rooms: list[Room] = []
        # A watch came or went, or one of its figures may have changed.
        self.changed: Listeners[[]] = Listeners()

    @property
    def watches(self) -> list[Watch]:
        """The places, then the rooms."""
        return [*self.places, *self.rooms]

    def add[W: (Place, Room)](self, watches: list[W], watch: W) -> Callable[[], None]:
        """Add a watch to `places` or `rooms`, and return the way to remove it."""
        watches.append(watch)
        watch.changed.add(self.changed)
        self.changed()

        def remove() -> None:
            watches.remove(watch)
            self.changed()

        return remove

    def is_hot_outside(self) -> bool:
        """Tell whether any place is at the severe warning level or above."""
        return any(p.now and p.now.band >= Band.SEVERE for p in self.places)

    def summary(self) -> dict[str, Any]:
        """Return all figures as JSON."""
        return {
            "places": [place.summary() for place in self.places],
            "rooms": [room.summary() for room in self.rooms],
        }

    async def async_day(self, day: date, language: Language) -> list[DayItem]:
        """Return what there is to say of a day's heat, and nothing on a mild day."""
        found = await asyncio.gather(*(x.async_day(day, language) for x in self.places))
        return list(dict.fromkeys(item for items in found for item in items))


HEAT: OfferKey[Heat] = OfferKey()
# Each is called after a check, good or bad, once the rules have posted what followed.
HEAT_CHECKED: OfferKey[Callable[[Place], None]] = OfferKey()
