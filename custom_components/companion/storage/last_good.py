"""A second file with what people entered, should the journal be lost. It blocks."""

from contextlib import suppress
from pathlib import Path
import sqlite3

from ..const import LOGGER
from .database import Changes, DamageError, Database, Documents, delete, is_json
from .migration import open_migrated

# Stored dicts that people fill, and that neither alerts nor timers alone change often.
ENTERED = (
    "reminders",
    "absences",
    "members",
    "rotas",
    "garbage_changes",
    "garbage_reminders",
    "hushes",
    "feedback",
    "lessons",
)
# Written with the first filling, so that a copy without it is not taken for whole.
_WHOLE = ("copy", "whole")


class LastGood:
    """Is never behind the journal: a copy that cannot follow is deleted."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)

    def read(self) -> Documents | None:
        """Return what it holds, or None if it is missing or not whole."""
        with suppress(sqlite3.Error, OSError):
            open_migrated(self._database, create=False)
            documents = _read(self._database, (*ENTERED, _WHOLE[0]))
            if documents.pop(_WHOLE, None):
                return documents
        return None

    def match(self, journal: Database) -> None:
        """Make it the same as the journal, writing only what differs."""
        entered = _read(journal, ENTERED)
        if (held := self.read()) is None:
            self._discard()
            self._write(entered | {_WHOLE: b"true"})
        elif held != entered:
            self._write(dict.fromkeys(held) | entered)

    def follow(self, journal: Database, changes: Changes) -> None:
        """Take over what a commit changed of the entered dicts, if anything."""
        entered = {k: x for k, x in changes.documents.items() if k[0] in ENTERED}
        if entered and self._database.is_open:
            self._write(entered)
        elif entered:
            self.match(journal)

    def close(self) -> None:
        """Close the file."""
        self._database.close()

    def _write(self, documents: Documents) -> None:
        try:
            if not self._database.is_open:
                self._database.open()
            self._database.write(Changes(documents=documents))
        except (sqlite3.Error, OSError) as err:
            LOGGER.warning("The copy of the reminders cannot be written: %s", err)
            self._discard()

    def _discard(self) -> None:
        self.close()
        with suppress(OSError):
            delete(self._database.path)


def _read(database: Database, names: tuple[str, ...]) -> Documents:
    rows = [
        row
        for name in names
        for row in database.query("SELECT * FROM documents WHERE name = ?", (name,))
    ]
    if not all(is_json(value) for *_, value in rows):
        raise DamageError("a document is not JSON")
    return {(name, key): value for name, key, value in rows}
