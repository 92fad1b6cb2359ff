"""The last day's urgent notices that nobody has acknowledged."""

import asyncio
import time

from ..desk.desk import Desk
from ..desk.news import async_news
from ..desk.notice import Kind, Level, Status
from ..desk.question import original_of
from ..desk.record import Record, State
from ..runtime.household import Household, OfferKey
from ..runtime.views import LISTED

DAY_SECONDS = 86400
# Heat, warnings and care have rows of their own, which end when the danger does.
_WITHOUT_ROWS = frozenset({Kind.ALERT, Kind.MESSAGE, Kind.REMINDER})
_NO_LONGER_TRUE = frozenset({State.WITHDRAWN, State.SUPERSEDED})


def _is_unseen(record: Record, now: float) -> bool:
    notice, states = record.notice, {each.state for each in record.deliveries}
    return notice.kind in _WITHOUT_ROWS and not (
        record.acknowledged
        or record.posted < now - DAY_SECONDS
        or notice.ask
        or notice.untold
        or original_of(notice)
        or notice.status is Status.UP
        or (notice.topic and notice.status)
        or (notice.expires and notice.expires.timestamp() <= now)
        or states & _NO_LONGER_TRUE
        or states == {State.FOLDED}
    )


class _Unseen:
    """Reads the history once, and after that follows the desk."""

    def __init__(self, desk: Desk) -> None:
        self._records: dict[str, Record] = {}
        # The history may have some that are not here.
        self._partial = True
        self._reading = asyncio.Lock()
        desk.posted.add(self._follow)
        desk.changed.add(self._follow)

    def _follow(self, record: Record) -> None:
        if record.notice.level is Level.URGENT:
            self._records[record.id] = record
            if len(self._records) > 2 * LISTED and not self._reading.locked():
                self._newest(time.time())

    def _newest(self, now: float) -> list[Record]:
        """Return the newest, oldest first, and forget the others."""
        unseen = [each for each in self._records.values() if _is_unseen(each, now)]
        self._partial |= len(unseen) > LISTED
        newest = sorted(unseen, key=lambda each: (each.posted, each.id))[-LISTED:]
        self._records = {each.id: each for each in newest}
        return newest

    async def async_get(self, household: Household, now: float) -> list[Record]:
        async with self._reading:
            if len(self._newest(now)) < LISTED and self._partial:
                self._partial = await self._async_read(household, now)
            return self._newest(now)

    async def _async_read(self, household: Household, now: float) -> bool:
        """Add those in the history, and return whether it has too many."""
        found, since = 0, now - DAY_SECONDS
        async for record in async_news(household.journal, since, level=Level.URGENT):
            if _is_unseen(record, now):
                self._records.setdefault(record.id, record)
                if (found := found + 1) == LISTED:
                    return True
        return False


_UNSEEN: OfferKey[_Unseen] = OfferKey()


async def async_unseen(household: Household, now: float) -> list[Record]:
    """Return, oldest first, those that wait, whether or not they are repeated."""
    if household.get(_UNSEEN) is None:
        household.offer(_UNSEEN, _Unseen(household.desk))
    return await household[_UNSEEN].async_get(household, now)
