"""The small interface that every way of reaching someone sits behind."""

from abc import ABC, abstractmethod
from typing import ClassVar

from ..runtime.values import frozen
from .notice import Line, Notice


@frozen(kw_only=True)
class Message:
    """What a channel sends. Every attempt gets the same one."""

    id: str
    line: Line
    notice: Notice
    expires: float
    # The start of a late line, which says what time it was for.
    lateness: str = ""
    # Further messages for the same request, where the channel takes bundles.
    bundled: tuple[Message, ...] = ()
    # The id of its digest or bundle, which outlives any notice in it.
    batch_id: str | None = None
    # How often it has begun again under a new key.
    renewals: int = 0

    @property
    def key(self) -> str:
        """Return the idempotency key."""
        key = self.batch_id or self.id
        return f"{key}-{self.renewals}" if self.renewals else key


class Channel(ABC):
    """Sends a message, raising a `SendError` when it cannot."""

    # A repeat under the same message key is harmless, so an unknown outcome is retried.
    idempotent: ClassVar[bool] = False
    # Seconds for which the far end remembers a key.
    id_lifetime: ClassVar[float | None] = None
    # How many short messages one request may carry.
    bundle: ClassVar[int] = 1
    # Or else how many requests may be under way together in a storm of alerts.
    abreast: ClassVar[int] = 1

    async def async_prepare(self, message: Message) -> None:  # noqa: B027
        """Do what comes before each attempt and tells nobody, so may safely fail."""

    @abstractmethod
    async def async_send(self, message: Message) -> None:
        """Return once the far end has accepted the message."""


class SendError(Exception):
    """A send that did not succeed. `reason` is shown, so it holds no secret."""

    retry: ClassVar[bool] = True
    # The message may have arrived all the same.
    uncertain: ClassVar[bool] = False
    # Counts against the recipient's health.
    fault: ClassVar[bool] = True
    # Seconds before the next attempt, in place of the usual back-off.
    wait: ClassVar[float | None] = None

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class UnreachableError(SendError):
    """It certainly did not arrive, and may next time."""


class NoAnswerError(SendError):
    """Nobody knows whether it arrived."""

    uncertain = True


class AbsentError(SendError):
    """Nobody is there to hear it yet, which is no fault."""

    fault = False
    wait = 10


class BusyError(SendError):
    """It is saying something else, and will be free in a moment."""

    fault = False
    wait = 1


class RefusedError(SendError):
    """The far end will never take this message."""

    retry = False


class DeclinedError(SendError):
    """The channel chose not to send this message."""

    retry = False
    fault = False


class TokenRejectedError(SendError):
    """Nothing gets through until the owner gives a new token."""

    wait = 15 * 60


class QuotaSpentError(SendError):
    """The month's allowance is used up."""

    wait = 30 * 60
