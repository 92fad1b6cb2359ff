"""Filling a journal with a long history, quickly."""

from contextlib import closing
import sqlite3

from .instance import Instance

_COPY_LAST = """
WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
INSERT INTO notices (id, key, kind, posted, text, record)
SELECT copy, 'key' || copy, kind, posted, text || n, CAST(
    json_set(CAST(record AS TEXT), '$.id', copy, '$.notice.text', text || n) AS BLOB
)
FROM (SELECT * FROM notices ORDER BY position DESC LIMIT 1),
     (SELECT n, printf('%026d', n) AS copy FROM copies)
"""
_COPY_DELIVERIES = """
INSERT OR IGNORE INTO deliveries
SELECT notices.id, place, 0, body FROM notices, deliveries
WHERE position > :last
  AND deliveries.id = (SELECT id FROM notices WHERE position = :last)
"""


async def lengthen_history(home: Instance, notices: int) -> None:
    """Restart an instance with that many copies of its last notice."""
    await home.stop()
    (journal,) = home.folder.glob(".storage/companion.*.db")
    with closing(sqlite3.connect(journal)) as database, database:
        (last,) = database.execute("SELECT max(position) FROM notices").fetchone()
        database.execute(_COPY_LAST, (notices,))
        database.execute(_COPY_DELIVERIES, {"last": last})
    await home.start()
