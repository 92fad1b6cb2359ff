"""Reading the history back past any number of repeats."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from homeassistant.helpers.json import json_dumps

from ..storage.journal import Journal, NotRecordedError
from ..text.language import comparable
from .notice import Level
from .record import Record
from .rows import RECORD, read_record

# Small enough that posting never waits long behind one.
_STEP = 500

_STRETCH = """
SELECT min(position), max(posted) FROM (
    SELECT position, posted FROM notices WHERE position < ?
    ORDER BY position DESC LIMIT ?
)
"""
_NEWS = f"""
SELECT {RECORD} FROM notices
WHERE position >= :low AND position < :high AND posted >= :since
  AND (
    :level IS NULL OR CAST(record AS TEXT) ->> '$.notice.level' = :level
    OR CAST(record AS TEXT) ->> '$.notice.topic'
       IN (SELECT value FROM json_each(:topics))
  )
  AND instr(text, :search) AND (
    SELECT min(instr(CAST(body AS TEXT), '"state":"folded"'))
    FROM deliveries WHERE id = notices.id
  ) IS NOT TRUE
ORDER BY position DESC
"""


async def async_news(
    journal: Journal,
    since: float = 0,
    search: str = "",
    level: Level | None = None,
    or_topics: Iterable[str] = (),
) -> AsyncIterator[Record]:
    """Yield, newest first, the notices since a Unix time that were not just repeats.

    With a `level`, they are those at that level and those on any of `or_topics`.
    """
    with suppress(NotRecordedError):
        await journal.async_commit()
    high = 2**62
    wanted = {"since": since, "search": comparable(search), "level": level}
    wanted["topics"] = json_dumps(list(or_topics))
    while True:
        ((low, newest),) = await journal.async_query(
            _STRETCH, (high, _STEP), lambda *row: row
        )
        if low is None or newest < since:
            return
        for record in await journal.async_query(
            _NEWS, wanted | {"low": low, "high": high}, read_record
        ):
            yield record
        high = low
