"""Durable storage: notices, and the small documents that features keep."""

import asyncio
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path
import sqlite3
import time
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.json import json_loads

from ..alarm import Alarm
from ..const import DOMAIN, LOGGER
from ..issues import clear_issue, raise_issue
from ..language import comparable
from ..listeners import Listeners
from .database import Changes, Database, Parameters, Row, is_damage
from .record import Record

RETRY_SECONDS = 30


class NotRecordedError(HomeAssistantError):
    """Something could not be stored, so whoever sent it must try again."""

    def __init__(self, key: str = "not_recorded") -> None:
        super().__init__(translation_domain=DOMAIN, translation_key=key)


def journal_path(hass: HomeAssistant, entry_id: str) -> Path:
    """Return where a household's journal lives."""
    return Path(hass.config.path(STORAGE_DIR, f"{DOMAIN}.{entry_id}.db"))


class Shelf(MutableMapping[str, Any]):
    """A feature's JSON documents, read from memory and written behind.

    Assign a document again after changing it. Await `Journal.async_commit` where
    the change must be on disk before going on.
    """

    def __init__(self, items: dict[str, Any], changed: Callable[[str], None]) -> None:
        self._items = items
        self._changed = changed

    @override
    def __getitem__(self, key: str) -> Any:
        return self._items[key]

    @override
    def __setitem__(self, key: str, value: Any) -> None:
        self._items[key] = value
        self._changed(key)

    @override
    def __delitem__(self, key: str) -> None:
        del self._items[key]
        self._changed(key)

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    @override
    def __len__(self) -> int:
        return len(self._items)


class Journal:
    """Writes whatever is waiting in one commit, and never waits on a timer."""

    def __init__(self, hass: HomeAssistant, path: Path) -> None:
        self._hass = hass
        self._database = Database(path)
        self._lock = asyncio.Lock()
        self._shelves: dict[str, dict[str, Any]] = {}
        self._unsaved_records: dict[str, Record] = {}
        self._unsaved_keys: set[tuple[str, str]] = set()
        self._waiters: list[Callable[[bool], None]] = []
        self._writer: asyncio.Task[None] | None = None
        self._retry = Alarm(hass, self._write_soon)
        self._closed = False
        self.failing = False
        # The file was damaged and begun afresh: save again what is in memory.
        self.restarted: Listeners[[]] = Listeners()

    async def async_open(self) -> None:
        """Open the file. If that fails, every commit does until a reload."""
        with suppress(NotRecordedError):
            await self._async_run(self._database.open)
            clear_issue(self._hass, "journal_failed")

    async def async_recovered(self) -> bool:
        """Return whether a file that could not be read at the start now can."""
        if self._database.is_open:
            return False
        probe = Database(self._database.path)
        try:
            await self._hass.async_add_executor_job(probe.open)
        except sqlite3.Error, OSError:
            return False
        await self._hass.async_add_executor_job(probe.close)
        return True

    async def async_close(self) -> None:
        """Write what is waiting, and close the file."""
        while self._writer:
            await asyncio.shield(self._writer)
        self._closed = True
        self._retry.cancel()
        async with self._lock:
            await self._hass.async_add_executor_job(self._database.close)

    async def async_shelf(
        self, name: str, read: Callable[[Any], Any] = lambda document: document
    ) -> Shelf:
        """Return a shelf. `read` turns a stored document back into a dataclass."""
        if name not in self._shelves:
            items = await self.async_load(
                "SELECT key, value FROM shelves WHERE shelf = ?",
                (name,),
                lambda key, value: (key, read(json_loads(value))),
            )
            self._shelves.setdefault(name, dict(items))

        def changed(key: str) -> None:
            self._unsaved_keys.add((name, key))
            self._write_soon()

        return Shelf(self._shelves[name], changed)

    def save(self, record: Record) -> None:
        """Write a record with the next commit."""
        self._unsaved_records[record.id] = record
        self._write_soon()

    def forget(self, record: Record) -> None:
        """Stop trying to write a record."""
        self._unsaved_records.pop(record.id, None)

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
        try:
            return await self.async_query(statement, parameters, read)
        except NotRecordedError:
            # Later writes must not replace what could not be read.
            await self._async_run(self._database.close)
            return []

    async def async_hold_file(self, hold: bool) -> None:
        """Keep the main file unchanged during a backup; commits go to its log."""
        if hold:
            await self.async_query("PRAGMA wal_checkpoint(TRUNCATE)", (), _ignore)
        pages = 0 if hold else 1000
        await self.async_query(f"PRAGMA wal_autocheckpoint = {pages}", (), _ignore)

    def _write_soon(self) -> None:
        if self._writer is None:
            # Not eager, so that all that this turn of the loop changes goes together.
            self._writer = self._hass.async_create_task(
                self._async_write(), "companion journal", eager_start=False
            )

    async def _async_write(self) -> None:
        try:
            while self._unsaved_records or self._unsaved_keys or self._waiters:
                waiters, self._waiters = self._waiters, []
                stored = await self._async_write_once()
                for waiter in waiters:
                    try:
                        waiter(stored)
                    except Exception:
                        LOGGER.exception("Error after a commit")
                if not stored and not self._waiters:
                    if not self._closed:
                        self._retry.set(time.time() + RETRY_SECONDS)
                    return
        finally:
            self._writer = None

    async def _async_write_once(self) -> bool:
        records, self._unsaved_records = self._unsaved_records, {}
        keys, self._unsaved_keys = self._unsaved_keys, set()
        if not records and not keys:
            return True
        try:
            changes = Changes([_row(record) for record in records.values()])
            for name, key in keys:
                if key in (shelf := self._shelves[name]):
                    changes.shelved.append((name, key, json_bytes(shelf[key])))
                else:
                    changes.unshelved.append((name, key))
        except TypeError:
            LOGGER.exception("Something that is not JSON was given to the journal")
            return False
        try:
            await self._async_run(lambda: self._database.write(changes))
        except NotRecordedError:
            self._unsaved_records = records | self._unsaved_records
            self._unsaved_keys |= keys
            return False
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
        aside = await self._hass.async_add_executor_job(
            self._database.set_aside, f"corrupt.{time.time():.0f}"
        )
        LOGGER.error("The journal was damaged, and is kept as %s", aside)
        raise_issue(
            self._hass,
            "journal_damaged",
            {"file": aside.name},
            persistent=True,
            severity=IssueSeverity.ERROR,
        )
        self._unsaved_keys |= {
            (name, key) for name, shelf in self._shelves.items() for key in shelf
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


def _row(record: Record) -> Row:
    notice = record.notice
    return (
        record.id,
        notice.key,
        notice.kind.value,
        record.posted,
        record.live,
        comparable(notice.text),
        json_bytes(record),
    )


def _readable[T](rows: list[Row], read: Callable[..., T]) -> Iterator[T]:
    for row in rows:
        try:
            yield read(*row)
        except (KeyError, TypeError, ValueError) as err:
            LOGGER.error("Skipped a damaged row of the journal: %s", type(err).__name__)


def _ignore(*_row: object) -> None:
    pass
