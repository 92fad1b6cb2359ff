"""Each recipient's conversation: when someone last spoke, and what came before."""

from dataclasses import dataclass
import time
from typing import Literal

from .desk.journal import Shelf
from .feature import Feature
from .household import Slot
from .listeners import Listeners
from .part import Part

TURNS_KEPT = 20
TURN_SECONDS = 24 * 3600
_EVERYONE = "everyone"

type Speaker = Literal["person", "companion", "context"]


@dataclass(frozen=True, slots=True)
class Turn:
    """Something said, or given as background."""

    speaker: Speaker
    text: str
    at: float


class Conversations:
    """The recent turns by recipient id, where None is the whole household."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        # Unix time at which a person last spoke to any terminal, since the start.
        self.last_heard: float | None = None
        self.changed: Listeners[[str | None]] = Listeners()

    def heard(self) -> None:
        """Note that a person just spoke."""
        self.last_heard = time.time()

    def add(self, recipient_id: str | None, speaker: Speaker, text: str) -> None:
        """Add a turn."""
        if speaker == "person":
            self.heard()
        key = recipient_id or _EVERYONE
        turns = [*self._shelf.get(key, ()), Turn(speaker, text, time.time())]
        self._shelf[key] = turns[-TURNS_KEPT:]
        self.changed(recipient_id)

    def turns(self, recipient_id: str | None) -> list[Turn]:
        """Return the last day's turns, with the household's, oldest first."""
        keys = {recipient_id or _EVERYONE, _EVERYONE}
        turns: list[Turn] = [turn for key in keys for turn in self._shelf.get(key, ())]
        recent = (turn for turn in turns if time.time() - turn.at < TURN_SECONDS)
        return sorted(recent, key=lambda turn: turn.at)[-TURNS_KEPT:]


CONVERSATIONS: Slot[Conversations] = Slot()


async def _async_start(part: Part) -> None:
    shelf = await part.household.journal.async_shelf(
        "conversations", lambda turns: [Turn(**turn) for turn in turns]
    )
    part.household.offer(CONVERSATIONS, Conversations(shelf))


FEATURE = Feature(start=_async_start)
