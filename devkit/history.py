"""Filling a journal with a long history, quickly."""

from contextlib import closing
import sqlite3

from .instance import Instance

_COPY_LAST = """
WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
INSERT INTO notices (id, key, kind, posted, live, text, record)
SELECT copy, 'key' || copy, kind, posted, 0, text || n, CAST(
    json_set(CAST(record AS TEXT), '$.id', copy, '$.notice.text', text || n) AS BLOB
)
FROM (SELECT * FROM notices WHERE NOT live ORDER BY position DESC LIMIT 1),
     (SELECT n, printf('%026d', n) AS copy FROM copies)
"""


async def lengthen_history(home: Instance, notices: int) -> None:
    """Restart an instance with that many copies of its last finished notice."""
    await home.stop()
    (journal,) = home.folder.glob(".storage/companion.*.db")
    with closing(sqlite3.connect(journal)) as database, database:
        database.execute(_COPY_LAST, (notices,))
    await home.start()
