"""Finding a person's or a group's id from a code that they send."""

import secrets
import time

from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from .api import LineApi
from .events import LineEvent

DIGITS = 8
PAIRING_SECONDS = 30 * 60
MAX_GUESSES = 20


class Pairing:
    """A code that works once, while its form is open."""

    def __init__(self, api: LineApi, secret: str) -> None:
        self.api = api
        self.secret = secret
        self.code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        # The id of the chat that sent the code.
        self.chat: str | None = None
        # Whether anything signed with the secret has arrived.
        self.heard = False
        self._ends = time.time() + PAIRING_SECONDS
        self._guesses = 0

    @property
    def lapsed(self) -> bool:
        """Return whether the code is too old, or has been guessed at too often."""
        return time.time() >= self._ends or self._guesses >= MAX_GUESSES

    def take(self, event: LineEvent) -> bool:
        """Return whether an event is the one that pairs."""
        guess = event.digits
        is_code = len(guess) == DIGITS and guess.isascii() and guess.isdigit()
        if self.chat or self.lapsed or not is_code:
            return False
        if secrets.compare_digest(guess, self.code):
            self.chat = event.chat
            return True
        self._guesses += 1
        return False


# By flow id.
PAIRINGS: HassKey[dict[str, Pairing]] = HassKey(f"{DOMAIN}_line_pairings")
