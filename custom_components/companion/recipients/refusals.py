"""Refusals that may pass, so that the notice is kept and tried again."""

from ..desk.channel import TokenRejectedError, UnreachableError


class TurnedAwayError(UnreachableError):
    """The far end said no, as one does while it starts or is being updated."""


class _TokenDoubtedError(TokenRejectedError):
    wait = 60


def token_rejected(reason: str, *, insist: bool) -> TokenRejectedError:
    """Return a token's rejection, after which what cannot wait is soon tried again."""
    return _TokenDoubtedError(reason) if insist else TokenRejectedError(reason)
