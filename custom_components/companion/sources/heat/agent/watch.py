"""What the heat agent may know of a heat watch. It can read one, and no more."""

from collections.abc import Callable, Mapping
from typing import Protocol

from ....runtime.household import OfferKey


class HeatWatch(Protocol):
    """A place whose heat is checked."""

    @property
    def id(self) -> str:
        """Return its subentry's id."""

    @property
    def name(self) -> str:
        """Return its name."""

    @property
    def wbgt(self) -> float | None:
        """Return the present WBGT."""

    @property
    def air(self) -> Mapping[str, float | None]:
        """Return the present `temperature` in °C and `humidity` in %."""

    @property
    def thresholds(self) -> Mapping[str, float]:
        """Return the WBGT at which each band begins, by the band's spoken name."""

    @property
    def chart(self) -> str | None:
        """Return the id of its chart's image entity."""

    def summary(self) -> str | None:
        """Return the present reading as exact sentences, each figure with its label."""


# Each is called after a check that gave a reading, once the rules have posted.
HEAT_CHECKED: OfferKey[Callable[[HeatWatch], None]] = OfferKey()
