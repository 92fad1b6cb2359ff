"""Small talk after a silence, once, and only where someone can hear it."""

from dataclasses import replace
from datetime import time as clock, timedelta
import time

from homeassistant.util import dt as dt_util

from ...desk.desk import Posted
from ...desk.freshness import expiry
from ...desk.notice import Kind, Notice
from ...desk.policy import Policy
from ...runtime.conversations import CONVERSATIONS
from ...runtime.household import Household, OfferKey
from ...runtime.protocols import PRESENCE
from ...storage.stored_dict import StoredDict
from ...text.language import Phrase

_SINCE = "since"
_TOPICS = (
    Phrase(
        ja="少しひと息つきませんか。伸びをすると気持ちがいいですよ。",
        en="How about a little break? A stretch feels good.",
    ),
    Phrase(
        ja="最近うれしかったことがあったら、聞かせてください。",
        en="Tell me about something that made you happy lately.",
    ),
    Phrase(ja="好きな食べものを教えてください。", en="What is your favourite food?"),
    Phrase(
        ja="行ってみたい場所があったら、教えてください。",
        en="Is there a place that you would love to visit?",
    ),
    Phrase(
        ja="子どものころ好きだった遊びを教えてください。",
        en="What did you like to play as a child?",
    ),
    Phrase(ja="そろそろお茶にしませんか。", en="Shall we have some tea?"),
    Phrase(
        ja="好きな歌があったら、教えてください。", en="Do you have a favourite song?"
    ),
)


class IdleChat:
    """Knows since when the house has been silent, across restarts."""

    def __init__(self, household: Household, stored: StoredDict) -> None:
        self._household = household
        self._stored = stored

    def silent_since(self) -> float:
        """Return when a person last spoke to a terminal or to Assist, and store it."""
        # A conversation agent's state is the time at which it was last used.
        states = self._household.hass.states.async_all("conversation")
        used = (dt_util.parse_datetime(state.state) for state in states)
        since: float = max(
            self._stored.get(_SINCE) or time.time(),
            self._household[CONVERSATIONS].last_heard or 0,
            *(each.timestamp() for each in used if each),
        )
        if since != self._stored.get(_SINCE):
            self._stored[_SINCE] = since
        return since

    async def async_chat(
        self, silence: timedelta, hours: tuple[clock, clock], *, someone_home: bool
    ) -> Posted | None:
        """Post small talk if it is due. `hours` are those in which it may be."""
        since, now = self.silent_since(), dt_util.now()
        ends = Policy(quiet_hours=hours).quiet_until(now)
        if ends is None or now.timestamp() - since < silence.total_seconds():
            return None
        text = _TOPICS[int(since // 60) % len(_TOPICS)](self._household.language)
        notice = Notice(kind=Kind.IDLE, text=text, key=f"idle:{since}")
        if not (audience := self._audience(notice, someone_home)):
            return None
        expires = min(ends, dt_util.utc_from_timestamp(expiry(notice, now)))
        return await self._household.desk.async_post(
            replace(notice, audience=audience, expires=expires)
        )

    def _audience(self, notice: Notice, someone_home: bool) -> tuple[str, ...]:
        terminals = {
            each.recipient_id: each.present for each in self._household.all(PRESENCE)
        }
        return tuple(
            each.id
            for each in self._household.desk.recipients.values()
            if each.wants(notice)
            and not (each.paused or each.quiet_until(time.time()))
            and terminals.get(each.id, someone_home)
        )


IDLE_CHAT: OfferKey[IdleChat] = OfferKey()
