"""Durable storage: notices, and the small documents that features keep."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
import sqlite3
import time
from typing import Any, Protocol

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.json import json_loads

from ..const import DOMAIN, LOGGER
from ..runtime.alarm import Alarm
from ..runtime.issues import clear_issue, raise_issue
from ..runtime.listeners import Listeners
from ..runtime.values import frozen
from .database import LOG_PAGES, Changes, Parameters, Row, is_damage
from .journal_files import JournalFiles, Loss
from .losses import report_loss
from .stored_dict import StoredDict

RETRY_SECONDS = 30
# The longest that a change which may wait does so.
LATER_SECONDS = 2
# What one turn of the event loop encodes, or calls back after a commit.
_AT_ONCE = 128
_GROWTH_BYTES = 8 * 2**20


class NotRecordedError(HomeAssistantError):
    """Something could not be stored, so whoever sent it must try again."""

    def __init__(self, key: str = "not_recorded") -> None:
        super().__init__(translation_domain=DOMAIN, translation_key=key)


@frozen()
class Gap:
    """The Unix times at which a backup was taken, and at which it was restored."""

    since: float
    until: float


class Storable(Protocol):
    """A notice with its deliveries, which the journal's `write` turns into rows."""

    id: str


def journal_path(hass: HomeAssistant, entry_id: str) -> Path:
    """Return where a household's journal lives."""
    return Path(hass.config.path(STORAGE_DIR, f"{DOMAIN}.{entry_id}.db"))


class Journal:
    """Writes whatever is waiting in one commit, and of a notice only what changed."""

    def __init__(
        self,
        hass: HomeAssistant,
        path: Path,
        write: Callable[[Changes, Any, int | None], None],
        *,
        expected: bool,
    ) -> None:
        self._hass = hass
        self._write = write
        self.path = path
        self._files = JournalFiles(path, expected=expected)
        self._database = self._files.database
        self._lock = asyncio.Lock()
        self._dicts: dict[str, dict[str, Any]] = {}
        # By stored dict, what turns one of its values into JSON.
        self._writers: dict[str, Callable[[Any], Any]] = {}
        # By id and, if no more has changed, the place of one delivery.
        self._unsaved_records: dict[tuple[str, int | None], Storable] = {}
        self._unsaved_keys: set[tuple[str, str]] = set()
        # Encoded, and kept until a commit succeeds.
        self._changes = Changes()
        self._waiters: list[Callable[[bool], None]] = []
        self._writer: asyncio.Task[None] | None = None
        # Something is unsaved that may not wait.
        self._due = False
        # The alarm is set for what may.
        self._waiting = False
        self._alarm = Alarm(hass, self._write_soon)
        self._closed = False
        self._written = 0
        # How often anything was changed, for those who remember what follows from it.
        self.edits = 0
        self.failing = False
        # Undelivered notices alone fill it to its limit in bytes.
        self.full = False
        # Set for a while after a backup was restored.
        self.gap: Gap | None = None
        # Enough has been written for its size to be checked.
        self.grew: Listeners[[]] = Listeners()
        # The file was damaged and has been replaced: save again what is in memory.
        self.restarted: Listeners[[]] = Listeners()

    async def async_open(self) -> None:
        """Open the file. If that fails, every commit does until a reload."""
        with suppress(NotRecordedError):
            if loss := await self._async_run(self._files.open):
                report_loss(self._hass, loss)
            clear_issue(self._hass, "journal_failed")

    def in_doubt(self, moment: float) -> bool:
        """Return whether what was due then may have been done, unknown to a backup."""
        gap = self.gap
        return gap is not None and (moment < gap.until or moment <= gap.since)

    async def async_recovered(self) -> bool:
        """Return whether a file that could not be read at the start now can."""
        if self._database.is_open:
            return False

        def probe() -> Loss | None:
            with closing(
                JournalFiles(self.path, expected=self._files.expected)
            ) as files:
                return files.open()

        try:
            async with self._lock:
                loss = await self._hass.async_add_executor_job(probe)
        except sqlite3.Error, OSError:
            return False
        if loss:
            report_loss(self._hass, loss)
        return True

    async def async_close(self) -> None:
        """Write what is waiting, and close the file."""
        self._write_soon()
        while self._writer:
            await asyncio.shield(self._writer)
        self._closed = True
        self._alarm.cancel()
        async with self._lock:
            await self._hass.async_add_executor_job(self._files.close)

    async def async_stored_dict(
        self,
        name: str,
        read: Callable[[Any], Any] = lambda document: document,
        *,
        write: Callable[[Any], Any] = lambda value: value,
        later: bool = False,
    ) -> StoredDict:
        """Return a stored dict. `read` turns a document back into a dataclass."""
        self._writers.setdefault(name, write)
        if name not in self._dicts:
            items = await self.async_load(
                "SELECT key, value FROM documents WHERE name = ?",
                (name,),
                lambda key, value: (key, read(json_loads(value))),
            )
            self._dicts.setdefault(name, dict(items))

        def changed(key: str) -> None:
            self.edits += 1
            self._unsaved_keys.add((name, key))
            self._write_later() if later else self._write_soon()

        return StoredDict(self._dicts[name], changed)

    def save(
        self, record: Storable, *, only: int | None = None, later: bool = False
    ) -> None:
        """Write a record with the next commit, which `later` does not hasten.

        Where just one delivery has changed, `only` is its place.
        """
        self.edits += 1
        self._unsaved_records[record.id, only] = record
        self._write_later() if later else self._write_soon()

    def forget(self, record: Storable) -> None:
        """Stop trying to write a record that has never been written."""
        self._unsaved_records.pop((record.id, None), None)
        self._changes.notices.pop(record.id, None)
        place = 0
        while self._changes.deliveries.pop((record.id, place), None):
            place += 1

    def after_commit(self, then: Callable[[bool], None]) -> None:
        """Call back, in order, with whether all changes so far reached the disk."""
        self._waiters.append(then)
        self._write_soon()

    async def async_commit(self) -> None:
        """Return once all changes so far are on disk, or raise `NotRecordedError`."""
        future: asyncio.Future[bool] = self._hass.loop.create_future()
        self.after_commit(lambda ok: None if future.done() else future.set_result(ok))
        if not await future:
            raise NotRecordedError

    async def async_query[T](
        self, statement: str, parameters: Parameters, read: Callable[..., T]
    ) -> list[T]:
        """Return `read` of each row, leaving out rows that are damaged."""
        return await self._async_run(
            lambda: list(_readable(self._database.query(statement, parameters), read))
        )

    async def async_load[T](
        self, statement: str, parameters: Parameters, read: Callable[..., T]
    ) -> list[T]:
        """Query at start-up, where a failed disk must not stop urgent notices."""

        def load() -> tuple[int, list[T]]:
            rows = self._database.query(statement, parameters)
            return len(rows), list(_readable(rows, read))

        try:
            rows, items = await self._async_run(load)
        except NotRecordedError:
            # Later writes must not replace what could not be read.
            await self._async_run(self._files.close)
            return []
        if len(items) < rows:
            raise_issue(self._hass, "journal_rows_damaged")
        return items

    async def async_hold_file(self, hold: bool) -> None:
        """Keep the main file unchanged during a backup; commits go to its log."""
        if hold:
            await self.async_query("PRAGMA wal_checkpoint(TRUNCATE)", (), _ignore)
        pages = 0 if hold else LOG_PAGES
        await self.async_query(f"PRAGMA wal_autocheckpoint = {pages}", (), _ignore)

    def _write_later(self) -> None:
        if not (self._waiting or self._closed):
            self._waiting = True
            self._alarm.set(time.time() + LATER_SECONDS)

    def _write_soon(self) -> None:
        self._due = True
        if self._writer is None:
            # Not eager, so that all that this turn of the loop changes goes together.
            self._writer = self._hass.async_create_task(
                self._async_write(), "companion journal", eager_start=False
            )

    async def _async_write(self) -> None:
        try:
            while self._due:
                whole = await self._async_encode()
                self._due = self._waiting = False
                self._alarm.cancel()
                waiters, self._waiters = self._waiters, []
                stored = whole and await self._async_write_changes()
                for count, waiter in enumerate(waiters, 1):
                    if count % _AT_ONCE == 0:
                        await asyncio.sleep(0)
                    try:
                        waiter(stored)
                    except Exception:
                        LOGGER.exception("Error after a commit")
                self._due |= not whole
                if whole and not stored and not self._waiters:
                    if not self._closed:
                        self._alarm.set(time.time() + RETRY_SECONDS)
                    return
        finally:
            self._writer = None

    async def _async_encode(self) -> bool:
        """Encode until nothing is left, so that a commit holds one moment's state."""
        whole, records, keys = True, self._unsaved_records, self._unsaved_keys
        while records or keys:
            try:
                for at in list(islice(records, _AT_ONCE)):
                    self._write(self._changes, records.pop(at), at[1])
                for _ in range(min(_AT_ONCE, len(keys))):
                    self._encode_document(*keys.pop())
            except TypeError:
                LOGGER.exception("Something that is not JSON was given to the journal")
                whole = False
            if records or keys:
                await asyncio.sleep(0)
        return whole

    def _encode_document(self, name: str, key: str) -> None:
        items, write = self._dicts[name], self._writers[name]
        document = json_bytes(write(items[key])) if key in items else None
        self._changes.documents[name, key] = document

    async def _async_write_changes(self) -> bool:
        if not self._changes:
            return True
        changes = self._changes
        try:
            await self._async_run(lambda: self._files.write(changes))
        except NotRecordedError:
            return False
        self._changes = Changes()
        self._written += changes.size
        if self._written > _GROWTH_BYTES:
            self._written = 0
            self.grew()
        if self.failing:
            self.failing = False
            LOGGER.info("The journal can be written again")
            clear_issue(self._hass, "journal_failed")
        return True

    async def _async_run[T](self, job: Callable[[], T]) -> T:
        async with self._lock:
            if self._closed:
                raise NotRecordedError
            try:
                return await self._async_run_or_restart(job)
            except (sqlite3.Error, OSError) as err:
                self._report_failure(err)
                raise NotRecordedError from err

    async def _async_run_or_restart[T](self, job: Callable[[], T]) -> T:
        try:
            return await self._hass.async_add_executor_job(job)
        except sqlite3.DatabaseError as err:
            if not is_damage(err):
                raise
        loss = await self._hass.async_add_executor_job(self._files.mend)
        report_loss(self._hass, loss)
        self._unsaved_keys |= {
            (name, key) for name, items in self._dicts.items() for key in items
        }
        self.restarted()
        self._write_soon()
        return await self._hass.async_add_executor_job(job)

    def _report_failure(self, error: Exception) -> None:
        if not self.failing:
            self.failing = True
            LOGGER.error("The journal cannot be used: %s", error)
            raise_issue(
                self._hass,
                "journal_failed",
                {"error": str(error)},
                severity=IssueSeverity.CRITICAL,
            )


def _readable[T](rows: list[Row], read: Callable[..., T]) -> Iterator[T]:
    for row in rows:
        try:
            yield read(*row)
        except (KeyError, TypeError, ValueError) as err:
            LOGGER.error("Skipped a damaged row of the journal: %s", type(err).__name__)


def _ignore(*_row: object) -> None:
    pass
