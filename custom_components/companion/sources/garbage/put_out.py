"""What has been put out, by whom and when, and the reminders that told of it."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
import time
from typing import Any, NamedTuple

from ...desk.record import State
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from .garbage import Garbage, local_today

# Each is by day: category ids; a `Deed` by category id; category ids by notice id.
_DONE, _DEEDS, _TOLD = "done", "deeds", "told"


class Deed(NamedTuple):
    """The Unix time at which someone said that it was out, and that someone's id."""

    at: float
    by: str | None


class PutOut:
    """Keeps each reminder's buttons in step with what is out."""

    def __init__(self, garbage: Garbage, stored: StoredDict) -> None:
        self._garbage = garbage
        self._household = garbage.household
        self._stored = stored

    def _of(self, part: str, day: date) -> Any:
        return self._stored.get(part, {}).get(str(day), {})

    def _store(self, part: str, day: date, value: object) -> None:
        days, today = self._stored.get(part, {}), str(local_today())
        kept = {key: each for key, each in days.items() if key >= today}
        self._stored[part] = kept | {str(day): value}

    def on(self, day: date) -> Collection[str]:
        """Return the ids of the categories that are out for a day."""
        return set(self._of(_DONE, day))

    def deed(self, day: date, category_id: str) -> Deed | None:
        """Return who put a category out, and when, if that is known."""
        deed = self._of(_DEEDS, day).get(category_id)
        return Deed(*deed) if deed else None

    def told_in(self, day: date, notice_id: str) -> list[str] | None:
        """Return the ids of the categories that a reminder was for."""
        told: list[str] | None = self._of(_TOLD, day).get(notice_id)
        return told

    def note_told(self, day: date, notice_id: str, category_ids: list[str]) -> None:
        """Remember what a reminder was for."""
        if self.told_in(day, notice_id) is None:
            self._store(_TOLD, day, self._of(_TOLD, day) | {notice_id: category_ids})

    def withdraw(self, day: date, waiting: Collection[str]) -> None:
        """Take back a day's undelivered reminders for none of what is waiting."""
        desk = self._household.desk
        for notice_id, ids in self._of(_TOLD, day).items():
            if ids and set(ids).isdisjoint(waiting) and notice_id in desk.live:
                desk.finish(desk.live[notice_id], State.WITHDRAWN)

    async def async_mark(self, day: date, ids: Collection[str], by: str | None) -> None:
        """Note that some categories are out. Whoever said so first is kept."""
        new = {each: [time.time(), by] for each in set(ids).difference(self.on(day))}
        self._store(_DEEDS, day, self._of(_DEEDS, day) | new)
        await self._async_set(day, {*self.on(day), *ids}, by)

    async def async_unmark(self, day: date, ids: Collection[str]) -> None:
        """Note that some categories are not out after all."""
        await self._async_set(day, set(self.on(day)).difference(ids), None)

    async def _async_set(self, day: date, out: set[str], by: str | None) -> None:
        desk = self._household.desk
        self._store(_DONE, day, sorted(out))
        self._garbage.changed()
        for notice_id, ids in self._of(_TOLD, day).items():
            with suppress(InputError):
                record = await desk.async_get(notice_id)
                if set(ids).difference(self.on(day)):
                    desk.unmark_done(record)
                elif ids:
                    desk.mark_done(record, by)
        await self._household.journal.async_commit()
