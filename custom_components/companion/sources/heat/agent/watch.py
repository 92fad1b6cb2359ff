"""What the heat agent may know of a heat watch. It can read one, and no more."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ....runtime.household import OfferKey
from ..wbgt import BAND_NAMES

if TYPE_CHECKING:
    from ..place import Place


class PlaceView:
    """A view of a place that can change nothing."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self.id, self.name = place.id, place.name

    @property
    def wbgt(self) -> float | None:
        """The present WBGT."""
        return self._place.now.wbgt if self._place.now else None

    @property
    def air(self) -> Mapping[str, float | None]:
        """The present temperature and humidity."""
        place = self._place
        return {"temperature": place.temperature, "humidity": place.humidity}

    @property
    def thresholds(self) -> Mapping[str, float]:
        """Where each band but the lowest begins, by its spoken name."""
        language = self._place.part.household.language
        return {name(language): int(band) for band, name in BAND_NAMES.items() if band}

    @property
    def chart(self) -> str | None:
        """The id of the chart's entity."""
        return self._place.image_entity_id

    def summary(self) -> str | None:
        """Return the present in words."""
        return self._place.in_words(self._place.part.household.language)

    def pass_on(self) -> None:
        """Hand this to whoever follows checks, if there is a reading."""
        if self._place.now:
            for checked in self._place.part.household.all(HEAT_CHECKED):
                checked(self)


# Each is called after a check that gave a reading, once the rules have posted.
HEAT_CHECKED: OfferKey[Callable[[PlaceView], None]] = OfferKey()
