"""What other features may ask of the care for a person."""

from datetime import time
from typing import Protocol

from ..desk.notice import Notice
from ..text.language import Language
from .household import OfferKey

WAKES, SLEEPS = time(7), time(22)


class Carer(Protocol):
    """Looks after one person."""

    @property
    def person_id(self) -> str:
        """Return who that is."""

    @property
    def family(self) -> tuple[str, ...]:
        """Return the people and recipients who are told."""

    @property
    def is_away(self) -> bool:
        """Return whether the person is away today."""

    def has_room(self, room_id: str) -> bool:
        """Return whether the person lives in a watched room."""

    def note_temperature(self, room: str, celsius: float) -> None:
        """Take a reading of one of their rooms, by its name."""

    def note_told(self, notice: Notice) -> None:
        """Take something that the family was told of the person."""

    async def async_call_for_help(self, words: str, language: Language) -> str:
        """Tell the family of a call, and return what to answer."""

    async def async_hear(
        self, words: str, language: Language, *, is_request: bool
    ) -> str | None:
        """Take the person's words. If they went to the family, return the answer."""


CARERS: OfferKey[Carer] = OfferKey()
