"""Opening, writing and mending the journal and its last-good copy. It blocks."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
import sqlite3
import time

from .database import Changes, DamageError, Database, delete, files_of, is_damage
from .last_good import ENTERED, LastGood
from .migration import open_migrated


@dataclass(slots=True)
class Loss:
    """What a mended journal lacks, in whole or in part."""

    # Where the damaged file is kept. None if there was nothing to keep.
    aside: Path | None = None
    notices: bool = True
    entered: bool = True
    other_documents: bool = True


class JournalFiles:
    """Keeps the two files in step."""

    def __init__(self, path: Path, *, expected: bool) -> None:
        self.database = Database(path)
        # There has been a journal, so a missing one is a loss.
        self.expected = expected
        self._copy = LastGood(_copy_path(path))

    def open(self) -> Loss | None:
        """Open the journal, mending it if need be."""
        first = not (self.expected or _copy_path(self.database.path).exists())
        try:
            try:
                open_migrated(self.database, create=first)
                self.expected = True
                self._copy.match(self.database)
            except sqlite3.DatabaseError as err:
                if is_damage(err):
                    return self.mend()
                raise
        except BaseException:
            self.close()
            raise
        return None

    def close(self) -> None:
        """Close both files."""
        self.database.close()
        self._copy.close()

    def write(self, changes: Changes) -> None:
        """Commit changes, and return once both files have them."""
        if self.database.is_open and not self.database.path.exists():
            raise DamageError("the file was deleted")
        self.database.write(changes)
        self._copy.follow(self.database, changes)

    def mend(self) -> Loss:
        """Replace the journal by a new one, with all that can be recovered."""
        path = self.database.path
        self.database.close()
        # Built beside it, so that a crash never leaves half a journal in its place.
        new = Database(path.with_name(f"{path.name}.new"))
        delete(new.path)
        try:
            with closing(new):
                new.open()
                loss = self._recover(new)
            for file, ending in zip(files_of(path), ("", "-wal", "-shm"), strict=True):
                if loss.aside and file.exists():
                    file.rename(f"{loss.aside}{ending}")
                file.unlink(missing_ok=True)
            new.path.rename(path)
        finally:
            delete(new.path)
        self.database.open()
        self._copy.match(self.database)
        return loss

    def _recover(self, new: Database) -> Loss:
        from .salvage import Salvage  # noqa: PLC0415 - few homes ever need it

        path, loss = self.database.path, Loss()
        if path.exists() and path.stat().st_size:
            (salvage := Salvage(path, new)).run()
            loss.aside = path.with_name(f"{path.name}.corrupt.{time.time():.0f}")
            loss.notices = salvage.lost_notices
            loss.entered = loss.other_documents = salvage.lost_documents
        # The copy wins, since a journal that lost its last commits is behind it.
        if (entered := self._copy.read()) is not None:
            for name in ENTERED:
                new.query("DELETE FROM documents WHERE name = ?", (name,))
            new.write(Changes(documents=entered))
            loss.entered = False
        return loss


def delete_journal(path: Path) -> None:
    """Delete a journal, its copy, and the damaged ones that were set aside."""
    delete(_copy_path(path))
    delete(path)


def _copy_path(path: Path) -> Path:
    return path.with_suffix(".entered")
