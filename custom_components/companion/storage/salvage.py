"""Reading what is left of a damaged journal. Everything here blocks."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
import shutil
import sqlite3

from .database import PAGE_SIZE, DamageError, Database, Row, delete, files_of, is_json
from .migration import OLD_DOCUMENTS, split_notice

# Where SQLite's header counts the pages and lists the free ones.
_PAGE_COUNTS = slice(28, 40)
_DROP_ORPHANS = "DELETE FROM deliveries WHERE id NOT IN (SELECT id FROM notices)"
_MOST_AT_ONCE = 256
_SKIPS = (*range(1, 256), *(2**n for n in range(8, 40)))


class Salvage:
    """Copies the readable rows of one journal into a new one."""

    def __init__(self, damaged: Path, new: Database) -> None:
        self._damaged = damaged
        self._new = new
        self.lost_notices = self.lost_documents = False

    def run(self) -> None:
        """Work on a copy, so that the damaged file stays as it was found."""
        work = self._new.path.with_name(f"{self._new.path.name}.old")
        try:
            for file, target in zip(
                files_of(self._damaged), files_of(work), strict=True
            ):
                if file.exists() and not file.name.endswith("-shm"):
                    shutil.copyfile(file, target)
            with closing(self._connect(work)) as source:
                self._new.fill(self._rows(source))
            self._new.query(_DROP_ORPHANS)
        finally:
            delete(work)

    def _connect(self, path: Path) -> sqlite3.Connection:
        with suppress(sqlite3.DatabaseError), closing(_lenient(path)) as source:
            source.execute("SELECT 1 FROM notices LIMIT 0")
            return _lenient(path)
        # The pages that say where the tables begin are the same in every journal.
        self._new.query("PRAGMA wal_checkpoint(TRUNCATE)")
        tables = self._new.query("SELECT rootpage FROM sqlite_schema")
        empty = bytearray(self._new.path.read_bytes())
        empty[_PAGE_COUNTS] = bytes(len(empty[_PAGE_COUNTS]))
        with path.open("r+b") as file:
            for start in range(0, len(empty), PAGE_SIZE):
                if (start // PAGE_SIZE + 1,) not in tables:
                    file.seek(start)
                    file.write(empty[start : start + PAGE_SIZE])
        return _lenient(path)

    def _rows(self, source: sqlite3.Connection) -> Iterator[tuple[str, Row]]:
        old = False
        with suppress(sqlite3.DatabaseError):
            old = source.execute("PRAGMA user_version").fetchone() == (1,)
        for row in self._documents(source, OLD_DOCUMENTS if old else "documents"):
            yield "documents", row
        for row in self._whole_rows(source, "notices"):
            try:
                yield from split_notice(row) if old else [("notices", row)]
            except DamageError:
                self.lost_notices = True
        for row in () if old else self._whole_rows(source, "deliveries"):
            yield "deliveries", row

    def _documents(self, source: sqlite3.Connection, table: str) -> Iterator[Row]:
        """Read from the start up to the damage, then from the end."""
        for order in ("1, 2", "1 DESC, 2 DESC"):
            try:
                for row in source.execute(f"SELECT * FROM {table} ORDER BY {order}"):
                    if is_json(row[-1]):
                        yield row
                    else:
                        self.lost_documents = True
            except sqlite3.DatabaseError:
                self.lost_documents = True
            else:
                return

    def _whole_rows(self, source: sqlite3.Connection, table: str) -> Iterator[Row]:
        after = partial(_after, source, table)
        position: int | None = 0
        count = 1
        while position is not None and (rows := after(position, count)) != []:
            if rows:
                whole = [row[1:] for row in rows if is_json(row[-1])]
                self.lost_notices |= len(whole) < len(rows)
                yield from whole
                position, count = rows[-1][0], min(2 * count, _MOST_AT_ONCE)
            elif count > 1:
                count = 1
            else:
                self.lost_notices = True
                position = _past_damage(after, position)


def _lenient(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path)
    # Without this, SQLite reads nothing of a file that was cut short.
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _after(
    source: sqlite3.Connection, table: str, position: int, count: int
) -> list[Row] | None:
    """Return the rows after a position, or None if damage is in the way."""
    try:
        rows = source.execute(
            f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT ?",
            (position, count),
        ).fetchall()
    except sqlite3.DatabaseError:
        return None
    return None if rows and rows[-1][0] <= position else rows


def _past_damage(after: Callable[[int, int], object], position: int) -> int | None:
    """Return the next position from which rows can be read."""

    def readable(skip: int) -> bool:
        return after(position + skip, 1) is not None

    if far := next(filter(readable, _SKIPS), None):
        return position + bisect_left(range(far), True, far // 2, key=readable)
    return None
