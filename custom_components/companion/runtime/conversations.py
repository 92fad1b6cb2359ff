"""Each recipient's conversation: when someone last spoke, and what came before."""

from collections.abc import Callable, Container, MutableMapping
from dataclasses import replace
import time
from typing import Literal

from .feature import Feature
from .household import OfferKey
from .listeners import Listeners
from .part import Part
from .values import frozen

TURNS_KEPT = 20
TURN_SECONDS = 24 * 3600
_EVERYONE = "everyone"

type Speaker = Literal["person", "companion", "context"]


@frozen()
class ChatLine:
    """Something said, or given as background."""

    speaker: Speaker
    text: str
    at: float


class Conversations:
    """The recent turns by recipient id, where None is the whole household."""

    def __init__(
        self,
        stored: MutableMapping[str, list[ChatLine]],
        unreviewed: Callable[[], Container[str]] = tuple,
    ) -> None:
        self._unreviewed = unreviewed
        self._stored = stored
        # Unix time at which a person last spoke to any terminal, since the start.
        self.last_heard: float | None = None
        self.changed: Listeners[[str | None]] = Listeners()
        self.spoke: Listeners[[str]] = Listeners()

    def heard(self, someone: str | None = None) -> None:
        """Note that a person just spoke: by their id or their recipient's, if known."""
        self.last_heard = time.time()
        if someone:
            self.spoke(someone)

    def add(self, recipient_id: str | None, speaker: Speaker, text: str) -> None:
        """Add a turn."""
        if speaker == "person":
            self.heard()
        key = recipient_id or _EVERYONE
        turns = [*self._stored.get(key, ()), ChatLine(speaker, text, time.time())]
        self._stored[key] = turns[-TURNS_KEPT:]
        self.changed(recipient_id)

    def forget(self, recipient_id: str) -> None:
        """Drop a recipient's own turns."""
        if self._stored.pop(recipient_id, None):
            self.changed(recipient_id)

    def correct(self, before: str, after: str | None) -> None:
        """Follow a person's correction of a notice or, with None, its rejection."""
        for key, turns in list(self._stored.items()):
            kept = [
                turn if stands else replace(turn, text=after or "")
                for turn in turns
                if (stands := turn.speaker == "person" or turn.text != before) or after
            ]
            if kept != turns:
                self._stored[key] = kept
                self.changed(None if key == _EVERYONE else key)

    def turns(self, recipient_id: str | None) -> list[ChatLine]:
        """Return the last day's turns, with the household's, oldest first."""
        keys = {recipient_id or _EVERYONE, _EVERYONE}
        turns = [turn for key in keys for turn in self._stored.get(key, ())]
        held = self._unreviewed()
        recent = (
            turn
            for turn in turns
            if time.time() - turn.at < TURN_SECONDS
            and (turn.speaker == "person" or turn.text not in held)
        )
        return sorted(recent, key=lambda turn: turn.at)[-TURNS_KEPT:]


# Without its stored turns, conversations go on in memory.
CONVERSATIONS: OfferKey[Conversations] = OfferKey(lambda: Conversations({}))


async def _async_start(part: Part) -> None:
    stored = await part.household.journal.async_stored_dict(
        "conversations", lambda turns: [ChatLine(**turn) for turn in turns]
    )
    conversations = Conversations(stored, part.household.desk.editing.unreviewed)
    part.household.offer(CONVERSATIONS, conversations)
    part.on_stop(part.household.desk.editing.corrected.add(conversations.correct))
    parted = part.household.people.parted
    part.on_stop(parted.add(lambda each: conversations.forget(each.recipient_id)))


FEATURE = Feature(start=_async_start)
