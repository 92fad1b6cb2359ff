"""The journal's SQLite file. Everything here blocks, so it runs in the executor."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import batched, chain
from pathlib import Path
import shutil
import sqlite3
import threading
from typing import Any

from ..text.language import comparable

VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE notices (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    key TEXT,
    kind TEXT NOT NULL,
    posted REAL NOT NULL,
    live INTEGER NOT NULL,
    text TEXT NOT NULL, -- evened out, for searching
    record BLOB NOT NULL
);
CREATE INDEX notices_by_key ON notices (key) WHERE key IS NOT NULL;
CREATE INDEX live_notices ON notices (position) WHERE live;
CREATE TABLE shelves (
    shelf TEXT NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (shelf, key)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_SAVE_NOTICES = """
INSERT INTO notices (id, key, kind, posted, live, text, record) VALUES {}
ON CONFLICT (id) DO UPDATE
SET live = excluded.live, text = excluded.text, record = excluded.record
"""
_SHELVE = "REPLACE INTO shelves VALUES {}"
_UNSHELVE = "DELETE FROM shelves WHERE (shelf, key) IN (SELECT * FROM (VALUES {}))"
# Each statement gives up the GIL and waits for it again, so one takes many rows.
_ROWS_AT_ONCE = 32
_SUFFIXES = ("", "-wal", "-shm")
# What the log shrinks to after a backup has let it grow.
_LOG_BYTES = 8 * 2**20

type Parameters = Sequence[Any] | Mapping[str, Any]
type Row = tuple[Any, ...]
# By shelf and key. None deletes one.
type Documents = dict[tuple[str, str], bytes | None]


class DamageError(sqlite3.DatabaseError):
    """The file is missing, empty or broken in a way that SQLite does not mind."""


class NewerJournalError(Exception):
    """A later release of Companion wrote the file."""


@dataclass(slots=True)
class Changes:
    """What one transaction writes."""

    # By id.
    notices: dict[str, Row] = field(default_factory=dict)
    documents: Documents = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.notices or self.documents)


class Database:
    """One connection, used by one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        # SQLite opens a file that it cannot write as read-only, and for good.
        self._read_only = False
        # A cancelled caller leaves its thread running.
        self._lock = threading.Lock()

    @property
    def is_open(self) -> bool:
        """Return whether the file is open."""
        return self._connection is not None or self._read_only

    def open(self, *, create: bool = True) -> None:
        """Open the file. Without `create`, a missing or empty one is damage."""
        self.close()
        self._connection = self._connect(create=create)

    def _connect(self, *, create: bool) -> sqlite3.Connection:
        if not self.path.exists():
            if not create:
                raise DamageError("the file is missing")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        # Those that SQLite made beside a read-only file are read-only themselves.
        for file in files_of(self.path)[1:]:
            with suppress(OSError):
                shutil.copymode(self.path, file)
        connection = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise NewerJournalError
            if version == 0 and not create:
                raise DamageError("the file is empty")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
            if version == 0:
                connection.executescript(_SCHEMA)
        except BaseException:
            connection.close()
            raise
        return connection

    def close(self) -> None:
        """Close the file, if it is open."""
        with self._lock:
            self._read_only = False
            if self._connection:
                self._connection.close()
                self._connection = None

    def write(self, changes: Changes) -> None:
        """Commit changes, and return once they are on disk."""
        with self._lock:
            if self._read_only and self._connection:
                self._connection.close()
                self._connection = None
        try:
            self._write(changes)
        except sqlite3.OperationalError as err:
            self._read_only |= _code(err) == sqlite3.SQLITE_READONLY
            raise
        self._read_only = False

    def _write(self, changes: Changes) -> None:
        notices = [
            (*start, comparable(text), record)
            for *start, text, record in changes.notices.values()
        ]
        documents = changes.documents.items()
        with self._lock, self._open_connection() as connection:
            for statement, rows in (
                (_SAVE_NOTICES, notices),
                (_SHELVE, [(*place, value) for place, value in documents if value]),
                (_UNSHELVE, [place for place, value in documents if not value]),
            ):
                for some in batched(rows, _ROWS_AT_ONCE, strict=False):
                    marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
                    connection.execute(statement.format(marks), list(chain(*some)))

    def query(self, statement: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and return its rows."""
        with self._lock, self._open_connection() as connection:
            return connection.execute(statement, parameters).fetchall()

    def fill(self, table: str, rows: Iterable[Row]) -> None:
        """Commit whole rows, leaving out those that do not fit."""
        with self._lock, self._open_connection() as connection:
            for row in rows:
                marks = ",".join("?" * len(row))
                connection.execute(
                    f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row
                )

    def _open_connection(self) -> sqlite3.Connection:
        if self._connection is None and self._read_only:
            self._connection = self._connect(create=False)
        if self._connection is None:
            raise sqlite3.OperationalError("the journal is not open")
        return self._connection


def files_of(path: Path) -> list[Path]:
    """Return a database file and the two that SQLite keeps beside it."""
    return [path.with_name(path.name + suffix) for suffix in _SUFFIXES]


def delete(path: Path) -> None:
    """Delete a database, and every file that is named after it."""
    for file in path.parent.glob(f"{path.name}*"):
        file.unlink()


def is_damage(error: Exception) -> bool:
    """Return whether an error means a broken file, not a passing fault."""
    broken = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, DamageError) or _code(error) in broken


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
