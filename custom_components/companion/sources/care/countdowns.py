"""Each speaker's last report: one that waits for a no, or one that was told."""

import time
from typing import Any

from ...assist.caller import Caller
from ...runtime.part import Part
from ...runtime.recheck import Recheck
from ...storage.stored_dict import StoredDict
from .voice.helping import ask_anew, async_tell

WAIT_SECONDS = 60
# Until the repeats are over, the speaker may still say that all is well.
_KEPT_SECONDS = 20 * 60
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
        for each in (x for x in stored.values() if not x.get("to")):
            ask_anew(Caller(self._household, **each["caller"]), **each["call"])

    def start(
        self,
        caller: Caller,
        words: str,
        about: str | None,
        *,
        own: bool,
        told: tuple[str, ...] = (),
    ) -> None:
        """Tell the family of some words in a minute, unless they were `told`."""
        self._stored[_key(caller)] = {
            "at": time.time(),
            "caller": {each: getattr(caller, each) for each in _OF_A_CALLER},
            "call": {"words": words, "about": about, "own": own},
            "to": [*told],
        }
        self._check.soon()

    def of(self, caller: Caller) -> dict[str, Any]:
        """Return what is stored of a speaker's last report."""
        return dict(self._stored.get(_key(caller), {}))

    def stop(self, caller: Caller) -> None:
        """Forget a speaker's last report, and so tell nobody who is not yet told."""
        self._stored.pop(_key(caller), None)

    async def _async_check(self) -> None:
        for key in list(self._stored):
            if not (each := self._stored.get(key)):
                continue
            due = each["at"] + (_KEPT_SECONDS if each.get("to") else WAIT_SECONDS)
            if time.time() < due:
                self._check.at(due)
            elif not self._stored.pop(key).get("to"):
                caller = Caller(self._household, **each["caller"])
                await async_tell(caller, **each["call"], silent_since=each["at"])


async def async_start(part: Part, stored: StoredDict) -> Countdowns:
    """Take countdowns, and go on with those that a restart broke off."""
    return Countdowns(part, stored)
