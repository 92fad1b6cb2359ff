"""What features may know of each other."""

from typing import Any, Protocol

from ..text.language import Language
from .household import OfferKey
from .listeners import Listeners


class Presence(Protocol):
    """A terminal that knows whether anyone is there."""

    @property
    def present(self) -> bool:
        """Return whether someone could hear it now."""

    @property
    def last_poll(self) -> float | None:
        """Return the Unix time at which it last fetched."""

    @property
    def listened(self) -> float:
        """Return the Unix time at which it last reported words, or silence."""

    @property
    def recipient_id(self) -> str:
        """Return the recipient that it is."""


class Commands(Protocol):
    """The household's own sentences, which never reach an administrator's work."""

    async def async_warm_up(self) -> bool:
        """Wait until a sentence can be read, and tell whether it can."""

    async def async_answer(
        self,
        text: str,
        language: Language,
        recipient_id: str | None,
        *,
        may_act: bool,
        member_id: str | None = None,
    ) -> str | None:
        """Carry out a sentence and answer it, or return None if it is not ours.

        Without `may_act` it starts no errand. `member_id` is who wrote it in a group.
        """

    def is_answer(self, text: str, recipient_id: str, member_id: str) -> bool:
        """Tell whether some words answer what a group's member was just asked."""


class Chat(Protocol):
    """The model, for what is not one of the household's sentences."""

    async def async_chat(
        self,
        text: str,
        language: Language,
        recipient_id: str,
        *,
        may_act: bool,
        member_id: str | None = None,
    ) -> str | None:
        """Answer in the recipient's character, or return None if there is no model."""


class Errands(Protocol):
    """Looking into something in the background."""

    async def async_investigate(
        self,
        request: str,
        recipient_id: str | None,
        language: Language | None = None,
        *,
        announce: bool = False,
    ) -> str:
        """Start an errand, and say so: by default in the household's language."""


class Proposals(Protocol):
    """What a model has proposed, and only an administrator in Review can accept."""

    @property
    def changed(self) -> Listeners[[]]:
        """Return what tells of proposals that come and go."""

    def pending(self) -> list[dict[str, Any]]:
        """Return those that wait, as JSON with an `id` and a `type`."""

    async def async_decide(
        self, proposal_id: str, *, approve: bool, text: str | None
    ) -> None:
        """Accept a pending one, perhaps in other words, or drop it."""


PRESENCE: OfferKey[Presence] = OfferKey()
COMMANDS: OfferKey[Commands] = OfferKey()
PROPOSALS: OfferKey[Proposals] = OfferKey()
CHAT: OfferKey[Chat] = OfferKey()
ERRANDS: OfferKey[Errands] = OfferKey()
