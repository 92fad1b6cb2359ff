"""Reading and trimming the notices in the journal."""

from contextlib import suppress
import time
from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ..language import comparable
from ..notice import Kind
from .journal import Journal, NotRecordedError
from .record import Delivery, Record

KEEP_DAYS = 400
KEEP_NOTICES = 100_000
# Small enough that posting never waits long behind one.
_TRIM_STEP = 500
_SEARCH_STEP = 5000

_PAGE = """
SELECT record FROM notices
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
_TRIM = """
DELETE FROM notices WHERE position IN (
    SELECT position FROM (
        SELECT position, posted FROM notices WHERE NOT live ORDER BY position LIMIT ?
    )
    WHERE posted < ? OR position <= (SELECT max(position) FROM notices) - ?
) RETURNING position
"""


class History:
    """The notices that were posted, as they are on disk."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    async def async_live(self) -> list[Record]:
        """Return, oldest first, the notices that someone is still to get."""
        return await self._journal.async_load(
            "SELECT record FROM notices WHERE live ORDER BY position", (), _record
        )

    async def async_page(
        self,
        limit: int,
        *,
        before: str | None = None,
        kind: Kind | None = None,
        search: str | None = None,
    ) -> list[Record]:
        """Return notices, newest first, from just before the one with an id."""
        await self._async_catch_up()
        search = search and comparable(search)
        wanted = {"before": before, "kind": kind, "search": search}
        found: list[Record] = []
        for low, high in await self._async_steps() if kind or search else [(0, 2**62)]:
            step = {"low": low, "high": high, "limit": limit - len(found)}
            found += await self._journal.async_query(_PAGE, wanted | step, _record)
            if len(found) == limit:
                break
        return found

    async def _async_steps(self) -> list[tuple[int, int]]:
        """Return the stretches of positions that a search reads, newest first."""
        ((first, last),) = await self._journal.async_query(_EXTENT, (), lambda *x: x)
        highs = range(last + 1, first, -_SEARCH_STEP)
        return [(high - _SEARCH_STEP, high) for high in highs]

    async def async_get(self, notice_id: str) -> Record | None:
        """Return the notice with an id."""
        await self._async_catch_up()
        found = await self._journal.async_query(
            "SELECT record FROM notices WHERE id = ?", (notice_id,), _record
        )
        return found[0] if found else None

    async def async_id_of(self, key: str) -> str | None:
        """Return the id of the notice with a key."""
        found = await self._journal.async_query(
            "SELECT id FROM notices WHERE key = ? LIMIT 1", (key,), str
        )
        return found[0] if found else None

    async def async_trim(self) -> None:
        """Drop the oldest finished notices beyond what the history keeps."""
        limits = (_TRIM_STEP, time.time() - KEEP_DAYS * 86400, KEEP_NOTICES)
        with suppress(NotRecordedError):
            while await self._journal.async_query(_TRIM, limits, int):
                pass

    async def _async_catch_up(self) -> None:
        with suppress(NotRecordedError):
            await self._journal.async_commit()


def _record(stored: bytes) -> Record:
    return Record.from_json(json_loads_object(stored))


def local_iso(moment: float | None) -> str | None:
    """Return a Unix time as ISO text with the home's offset."""
    if moment is None:
        return None
    local = dt_util.as_local(dt_util.utc_from_timestamp(moment))
    return local.isoformat(timespec="seconds")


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
