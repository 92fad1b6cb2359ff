"""The household's warning areas, for actions, voice, briefings and the panel."""

import asyncio
from collections.abc import Callable, Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

from homeassistant.util import dt as dt_util

from ...runtime.household import Household, OfferKey
from ...runtime.late import LateModule, async_load
from ...runtime.listeners import Listeners
from ...text.errors import InputError
from ...text.language import Language, comparable
from .const import AREA, CREDIT

if TYPE_CHECKING:
    from . import lines, telling
    from .place import Place
else:
    telling = LateModule(__package__, "telling")
    lines = LateModule(__package__, "lines")

# A longer silence passes for no answer. The request itself goes on.
REFRESH_SECONDS = 5


class Places:
    """Every running place, in the order they started."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self.running: list[Place] = []
        self.changed: Listeners[[]] = Listeners()

    def add(self, place: Place) -> Callable[[], None]:
        """Add a place, and return the way to remove it."""
        self.running.append(place)
        place.changed.add(self.changed)
        self.changed()
        return lambda: self.running.remove(place)

    @property
    def failed(self) -> list[str]:
        """Return the names of the places that could not start."""
        running = {each.id for each in self.running} | self._household.paused
        subentries = self._household.entry.get_subentries_of_type(AREA)
        return [each.title for each in subentries if each.subentry_id not in running]

    @property
    def paused(self) -> list[str]:
        """Return the names of the places that are paused."""
        return self._household.paused_names(AREA)

    def named(self, name: str | None) -> list[Place]:
        """Return the places with a name or an area's code, by default all."""
        wanted = comparable(name or "")
        return [
            each
            for each in self.running
            if wanted in ("", each.area, *map(comparable, each.names))
        ]

    def paused_named(self, name: str | None) -> list[str]:
        """Return the names of the paused places with a name, by default all."""
        return [x for x in self.paused if comparable(name or x) == comparable(x)]

    async def async_fresh(self, name: str | None = None) -> list[Place]:
        """Return places that have just asked the agency, or raise if there are none."""
        if not (places := self.named(name)):
            if paused := self.paused_named(name):
                raise InputError("weather_paused", name=", ".join(paused))
            if name and self.running:
                raise InputError("weather_unknown_place", name=name)
            raise InputError("feature_down" if self.failed else "weather_no_place")
        await _async_refresh(places)
        return places

    async def async_summary(self) -> dict[str, Any]:
        """Return `summary`, once the places that lack data have asked again."""
        await _async_refresh(each for each in self.running if not each.known)
        return self.summary()

    def summary(self) -> dict[str, Any]:
        """Return all that is in force, and the places for which that is not known."""
        places, stopped = self.running, self.failed + self.paused
        return {
            "warnings": [x.describe(each) for x in places for each in x.in_force],
            "places": [each.name for each in places] + stopped,
            "unknown": [each.name for each in places if not each.known] + stopped,
            "attribution": CREDIT,
        }

    async def async_briefing(self, day: date, language: Language) -> list[str]:
        """Return what is in force now, which bears on today and tomorrow only."""
        if (day - dt_util.now().date()).days not in (0, 1):
            return []
        await _async_refresh(each for each in self.running if not each.known)
        if self.failed:
            await async_load(telling)
        worth_saying = (x for x in self.running if x.in_force or not x.known)
        said = self.in_words(worth_saying, language)
        return [said] if said else []

    def in_words(self, places: Iterable[Place], language: Language) -> str:
        """Say how things stand in some places, and in any that could not start."""
        said = [line for each in places for line in each.in_words(language)]
        for name in self.failed:
            said += lines.Lines(name, language).not_known(())
        return telling.credited(said, language) if said else ""


async def _async_refresh(places: Iterable[Place]) -> None:
    await asyncio.gather(*(each.async_refresh(REFRESH_SECONDS) for each in places))


PLACES: OfferKey[Places] = OfferKey()
