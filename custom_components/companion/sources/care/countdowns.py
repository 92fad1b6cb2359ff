"""What may be grave goes to the family, unless whoever said it soon says no."""

import time

from ...assist.caller import Caller
from ...runtime.part import Part
from ...runtime.recheck import Recheck
from ...storage.stored_dict import StoredDict
from .voice.helping import async_tell

WAIT_SECONDS = 60
_OF_A_CALLER = ("language", "recipient_id", "user_id", "member_id", "conversation_id")


def _key(caller: Caller) -> str:
    """Return what stays the same when a satellite begins a new conversation."""
    return f"{caller.recipient_id}:{caller.member_id or caller.user_id}"


class Countdowns:
    """One for each speaker. They are stored, so that a restart loses none."""

    def __init__(self, part: Part, stored: StoredDict) -> None:
        self._household, self._stored = part.household, stored
        self._check = Recheck(part, self._async_check, "countdowns")
        self._check.soon()

    def start(
        self, caller: Caller, words: str, about: str | None, *, own: bool
    ) -> None:
        """Tell the family of some words in a minute."""
        self._stored[_key(caller)] = {
            "at": time.time(),
            "caller": {each: getattr(caller, each) for each in _OF_A_CALLER},
            "call": {"words": words, "about": about, "own": own},
        }
        self._check.at(time.time() + WAIT_SECONDS)

    def stop(self, caller: Caller) -> str | None:
        """Tell nobody after all. Return the words, if they were still waiting."""
        waiting = self._stored.pop(_key(caller), None)
        return str(waiting["call"]["words"]) if waiting else None

    async def _async_check(self) -> None:
        for key, each in list(self._stored.items()):
            if time.time() < (due := each["at"] + WAIT_SECONDS):
                self._check.at(due)
            elif self._stored.pop(key, None):
                caller = Caller(self._household, **each["caller"])
                await async_tell(caller, **each["call"], silent_since=each["at"])


async def async_start(part: Part, stored: StoredDict) -> Countdowns:
    """Take countdowns, and go on with those that a restart broke off."""
    return Countdowns(part, stored)
