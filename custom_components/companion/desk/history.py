"""Reading and trimming the notices in the journal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
import time
from typing import Any

from ..runtime.local_time import local_iso
from ..storage.journal import Journal, NotRecordedError
from ..text.language import comparable
from .notice import Kind
from .record import Delivery, Record
from .rows import EXCERPT, RECORD, read_record

KEEP_DAYS = 400
KEEP_NOTICES = 100_000
KEEP_BYTES = 256 * 2**20
# A clock is believed once it has run, or notices have been posted, for this many days.
_DAYS_TO_BELIEVE = 14
_DAY = 86400
# Small enough that posting never waits long behind one.
_TRIM_STEP = 500
_SHRINK_STEP = 50
_SEARCH_STEP = 5000
_SIFT_STEP = 500

_LIVE = "id IN (SELECT id FROM deliveries WHERE live)"
_FINISHED = "NOT EXISTS (SELECT 1 FROM deliveries WHERE id = notices.id AND live)"
_PAGE = f"""
SELECT {RECORD} FROM notices
WHERE position >= :low AND position < min(
    :high, coalesce((SELECT position FROM notices WHERE id = :before), :high)
)
  AND (:kind IS NULL OR kind = :kind)
  AND (:search IS NULL OR instr(text, :search))
ORDER BY position DESC LIMIT :limit
"""
_EXTENT = """
SELECT (SELECT coalesce(min(position), 0) FROM notices),
       (SELECT coalesce(max(position), 0) FROM notices)
"""
_TRIM = f"""
DELETE FROM notices WHERE position IN (
    SELECT position FROM (
        SELECT position, posted FROM notices WHERE {_FINISHED} ORDER BY position LIMIT ?
    )
    WHERE posted < ? OR position <= (SELECT max(position) FROM notices) - ?
) RETURNING position
"""
_BYTES_USED = """
SELECT (page_count - freelist_count) * page_size
FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_LATEST_DAYS = """
SELECT DISTINCT CAST(posted / ? AS INTEGER) FROM notices ORDER BY position DESC LIMIT ?
"""
_OLDEST = f"SELECT posted FROM notices WHERE {_FINISHED} ORDER BY position LIMIT ?"
_IN_FULL = f"""
SELECT {RECORD} FROM notices
WHERE position < (SELECT position FROM notices WHERE id = :id)
  AND CAST(record AS TEXT) ->> '$.notice.topic' IS :topic
  AND CAST(record AS TEXT) ->> '$.notice.fingerprint' IS :fingerprint
  AND CAST(record AS TEXT) ->> :excerpt IS NULL
ORDER BY position DESC LIMIT 1
"""


class History:
    """The notices that were posted, as they are on disk."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._steady_since = self._last_seen = time.time()

    async def async_live(self) -> list[Record]:
        """Return, oldest first, the notices that someone is still to get."""
        return await self._journal.async_load(
            f"SELECT {RECORD} FROM notices WHERE {_LIVE} ORDER BY position",
            (),
            read_record,
        )

    async def async_page(
        self,
        limit: int,
        *,
        before: str | None = None,
        kind: Kind | None = None,
        search: str | None = None,
        only: Callable[[Record], bool] | None = None,
    ) -> list[Record]:
        """Return notices, newest first, from just before the one with an id."""
        if only:
            return await self._async_sift(only, limit, before, kind, search)
        await self._async_catch_up()
        search = search and comparable(search)
        wanted = {"before": before, "kind": kind, "search": search}
        found: list[Record] = []
        for low, high in await self._async_steps() if kind or search else [(0, 2**62)]:
            step = {"low": low, "high": high, "limit": limit - len(found)}
            found += await self._journal.async_query(_PAGE, wanted | step, read_record)
            if len(found) == limit:
                break
        return found

    async def _async_sift(
        self,
        only: Callable[[Record], bool],
        limit: int,
        before: str | None,
        kind: Kind | None,
        search: str | None,
    ) -> list[Record]:
        found: list[Record] = []
        size = limit
        while True:
            page = await self.async_page(size, before=before, kind=kind, search=search)
            found += filter(only, page)
            if len(found) >= limit or len(page) < size:
                return found[:limit]
            before, size = page[-1].id, _SIFT_STEP

    async def _async_steps(self) -> list[tuple[int, int]]:
        """Return the stretches of positions that a search reads, newest first."""
        ((first, last),) = await self._journal.async_query(_EXTENT, (), lambda *x: x)
        highs = range(last + 1, first, -_SEARCH_STEP)
        return [(high - _SEARCH_STEP, high) for high in highs]

    async def async_get(self, notice_id: str) -> Record | None:
        """Return the notice with an id."""
        return next(iter(await self.async_get_all([notice_id])), None)

    async def async_get_all(self, ids: Sequence[str]) -> list[Record]:
        """Return those of some notices that the history has."""
        await self._async_catch_up()
        marks = ",".join("?" * len(ids))
        return await self._journal.async_query(
            f"SELECT {RECORD} FROM notices WHERE id IN ({marks})", ids, read_record
        )

    async def async_id_of(self, key: str) -> str | None:
        """Return the id of the notice with a key."""
        found = await self._journal.async_query(
            "SELECT id FROM notices WHERE key = ? LIMIT 1", (key,), str
        )
        return found[0] if found else None

    async def async_in_full(self, record: Record) -> Record:
        """Return a record or, if it is an excerpt, the notice that it repeated."""
        if EXCERPT not in record.notes:
            return record
        wanted = {
            "id": record.id,
            "topic": record.notice.topic,
            "fingerprint": record.notice.fingerprint,
            "excerpt": f"$.notes.{EXCERPT}",
        }
        found = await self._journal.async_query(_IN_FULL, wanted, read_record)
        return found[0] if found else record

    async def async_believed_now(self) -> float:
        """Return a time that has surely come, even if the clock has jumped ahead."""
        now = time.time()
        if self._clock_is_steady(now):
            return now
        days = await self._journal.async_query(
            _LATEST_DAYS, (_DAY, _DAYS_TO_BELIEVE), int
        )
        return min(now, (min(days, default=0) + _DAYS_TO_BELIEVE) * _DAY)

    def _clock_is_steady(self, now: float) -> bool:
        if abs(now - self._last_seen) > 2 * _DAY:
            self._steady_since = now
        self._last_seen = now
        return now - self._steady_since >= _DAYS_TO_BELIEVE * _DAY

    async def async_trim(self) -> None:
        """Drop the oldest finished notices beyond what the history keeps."""
        with suppress(NotRecordedError):
            limits = (_TRIM_STEP, await self._async_cutoff(), KEEP_NOTICES)
            while await self._journal.async_query(_TRIM, limits, int):
                pass
            await self._async_shrink()

    async def _async_cutoff(self) -> float:
        now, kept = time.time(), KEEP_DAYS * _DAY
        if not self._clock_is_steady(now):
            # Asking the history is worth it only where something would go.
            oldest = await self._journal.async_query(_OLDEST, (_TRIM_STEP,), float)
            if min(oldest, default=now) >= now - kept:
                # Nor may one go that is finished meanwhile.
                return 0
            now = await self.async_believed_now()
        return now - kept

    async def _async_shrink(self) -> None:
        query = self._journal.async_query
        while over := (await query(_BYTES_USED, (), int))[0] > KEEP_BYTES:
            if not await query(_TRIM, (_SHRINK_STEP, 0, 0), int):
                break
        self._journal.full = over

    async def _async_catch_up(self) -> None:
        with suppress(NotRecordedError):
            await self._journal.async_commit()


def describe(record: Record) -> dict[str, Any]:
    """Return a notice as the history shows it."""
    notice = record.notice
    return {
        "id": record.id,
        "kind": notice.kind.value,
        "level": notice.level.value,
        "text": notice.text,
        "topic": notice.topic,
        "status": notice.status and notice.status.value,
        "detail": notice.detail,
        "untold": notice.untold,
        "posted": local_iso(record.posted),
        "expires": local_iso(record.expires),
        "acknowledged": local_iso(record.acknowledged),
        "done": local_iso(record.done),
        "wording": list(record.notes.get("wording", {}).values()),
        "deliveries": [_describe_delivery(each) for each in record.deliveries],
    }


def _describe_delivery(delivery: Delivery) -> dict[str, Any]:
    return {
        "recipient": delivery.name,
        "state": delivery.state.value,
        "text": delivery.line.text,
        "reason": delivery.reason,
        "attempts": delivery.attempts,
        "finished": local_iso(delivery.finished),
    }
