"""The journal's SQLite file. Everything here blocks, so it runs in the executor."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import batched, chain
from operator import itemgetter
from pathlib import Path
import shutil
import sqlite3
import threading
from typing import Any

from homeassistant.util.json import json_loads

VERSION = 2
# A commit writes whole pages, one of each table and index that it touches.
PAGE_SIZE = 512

# A disk loses 4 kB at once. The padding keeps the file's header, the documents' first
# page and that of the notices in different blocks.
_SCHEMA = f"""
BEGIN;
CREATE TABLE padding AS SELECT zeroblob(4096);
CREATE TABLE documents (name TEXT, key TEXT, value BLOB, PRIMARY KEY (name, key))
WITHOUT ROWID;
CREATE TABLE more_padding AS SELECT zeroblob(4096);
CREATE TABLE notices (position INTEGER PRIMARY KEY,
id TEXT, key TEXT, kind TEXT, posted REAL, text TEXT, record BLOB);
CREATE TABLE deliveries (id TEXT, place INT, live INT, body BLOB);
CREATE UNIQUE INDEX by_id ON notices (id);
CREATE INDEX by_key ON notices (key) WHERE key IS NOT NULL;
CREATE UNIQUE INDEX by_place ON deliveries (id, place);
CREATE INDEX live ON deliveries (id) WHERE live;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_CASCADE = """
CREATE TEMP TRIGGER trimmed AFTER DELETE ON notices
BEGIN DELETE FROM deliveries WHERE id = old.id; END
"""
_SAVE_NOTICES = """
INSERT INTO notices (id, key, kind, posted, text, record) VALUES {}
ON CONFLICT (id) DO UPDATE SET text = excluded.text, record = excluded.record
"""
_SAVE_DELIVERIES = """
INSERT INTO deliveries VALUES {}
ON CONFLICT (id, place) DO UPDATE SET live = excluded.live, body = excluded.body
"""
_SAVE_DOCUMENTS = "REPLACE INTO documents VALUES {}"
_DELETE_DOCUMENTS = """
DELETE FROM documents WHERE (name, key) IN (SELECT * FROM (VALUES {}))
"""
# Each statement gives up the GIL and waits for it again, so one takes many rows.
_ROWS_AT_ONCE = 64
_SUFFIXES = ("", "-wal", "-shm")
# What the log shrinks to after a backup has let it grow.
_LOG_BYTES = 8 * 2**20
# The log is copied into the main file when it has this many.
LOG_PAGES = 4000

type Parameters = Sequence[Any] | Mapping[str, Any]
type Row = tuple[Any, ...]
# By a stored dict's name and key. None deletes one.
type Documents = dict[tuple[str, str], bytes | None]


class DamageError(sqlite3.DatabaseError):
    """The file is missing, empty or broken in a way that SQLite does not mind."""


class OlderJournalError(DamageError):
    """An earlier release wrote the file, which `migration` brings up to date."""


class NewerJournalError(Exception):
    """A later release of Companion wrote the file."""


@dataclass(slots=True)
class Changes:
    """What one transaction writes."""

    # By id.
    notices: dict[str, Row] = field(default_factory=dict)
    # By the notice's id, and the place among its deliveries.
    deliveries: dict[tuple[str, int], Row] = field(default_factory=dict)
    documents: Documents = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.notices or self.deliveries or self.documents)

    @property
    def size(self) -> int:
        """Return about how many bytes it adds to the history."""
        rows = chain(self.notices.values(), self.deliveries.values())
        return sum(map(len, map(itemgetter(-1), rows)))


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
            if 0 < version < VERSION:
                raise OlderJournalError
            connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            connection.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
            if version == 0:
                connection.executescript(_SCHEMA)
            connection.execute(_CASCADE)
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
        documents = changes.documents.items()
        with self._lock, self._open_connection() as connection:
            for statement, rows in (
                (_SAVE_NOTICES, changes.notices.values()),
                (_SAVE_DELIVERIES, changes.deliveries.values()),
                (_SAVE_DOCUMENTS, [(*at, value) for at, value in documents if value]),
                (_DELETE_DOCUMENTS, [at for at, value in documents if not value]),
            ):
                for some in batched(rows, _ROWS_AT_ONCE, strict=False):
                    marks = ",".join([_marks(len(some[0]))] * len(some))
                    connection.execute(statement.format(marks), list(chain(*some)))

    def query(self, statement: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and return its rows."""
        with self._lock, self._open_connection() as connection:
            return connection.execute(statement, parameters).fetchall()

    def fill(self, rows: Iterable[tuple[str, Row]]) -> None:
        """Commit whole rows, each to its table, leaving out those that do not fit."""
        with self._lock, self._open_connection() as connection:
            for table, row in rows:
                statement = f"INSERT OR IGNORE INTO {table} VALUES {_marks(len(row))}"
                connection.execute(statement, row)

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


@cache
def _marks(count: int) -> str:
    return f"({','.join('?' * count)})"


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_json(value: bytes) -> bool:
    """Return whether a stored value is whole. SQLite does not check that."""
    try:
        json_loads(value)
    except ValueError:
        return False
    return True
