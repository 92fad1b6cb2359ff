"""Bringing a journal of version 1, as 0.1.0 wrote it, up to date. It blocks."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
import sqlite3
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ..text.language import comparable
from .database import DamageError, Database, OlderJournalError, Row, delete

OLD_DOCUMENTS = "shelves"
# A delivery's fields that have another name now.
_RENAMED = {"sealed": "maybe_heard", "carrier": "batch_key", "key": "batch_key"}


def open_migrated(database: Database, *, create: bool) -> None:
    """Open a database, migrating it first if need be."""
    try:
        database.open(create=create)
    except OlderJournalError:
        _migrate(database.path)
        database.open(create=False)


def _migrate(path: Path) -> None:
    """Fill a new file, whose pages are smaller. Only then does the old one go."""
    new = Database(path.with_name(f"{path.name}.new"))
    delete(new.path)
    try:
        with closing(sqlite3.connect(path)) as old, closing(new):
            new.open()
            # Neither file may leave a log behind, for the other to be read with.
            new.query("PRAGMA journal_mode = MEMORY")
            new.fill(_rows(old))
            old.execute("PRAGMA journal_mode = DELETE")
        new.path.replace(path)
    finally:
        delete(new.path)


def _rows(old: sqlite3.Connection) -> Iterator[tuple[str, Row]]:
    for row in old.execute(f"SELECT * FROM {OLD_DOCUMENTS}"):
        yield "documents", row
    for row in old.execute("SELECT * FROM notices"):
        yield from split_notice(row)


def split_notice(row: Row) -> list[tuple[str, Row]]:
    """Return the rows that a notice of version 1 becomes, each with its table."""
    try:
        return list(_split(*row))
    except (AttributeError, KeyError, TypeError, ValueError) as err:
        raise DamageError("a notice cannot be read") from err


def _split(*row: Any) -> Iterator[tuple[str, Row]]:
    position, notice_id, key, kind, posted, live, search, stored = row
    record: Any = json_loads(stored)
    notice, review = record["notice"], record["notes"].get("review", {})
    if review.get("outcome") == "edited" and notice["text"] != review["text"]:
        # A person's correction was kept beside the text, not in it.
        detail = notice["detail"] or notice["text"]
        notice.update(text=review["text"], detail=detail, facts=(), reword=False)
        search = comparable(review["text"])
    for place, old in enumerate(record.pop("deliveries")):
        old.update(old.pop("line"))
        if old["text"] == notice["text"]:
            del old["text"]
        delivery = {
            _RENAMED.get(name, name): value
            for name, value in old.items()
            if value is not None and value is not False
        }
        waits = live and old["state"] in ("queued", "sending")
        yield "deliveries", (notice_id, place, waits, json_bytes(delivery))
    record["notice"] = {name: x for name, x in notice.items() if x not in (None, [])}
    stored = json_bytes(record)
    yield "notices", (position, notice_id, key, kind, posted, search, stored)
