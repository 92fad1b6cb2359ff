"""Repeating reminders as chores that a rota can share out."""

from datetime import date

from ...people.rotas import Chore
from .index import ReminderIndex
from .reminder import Reminder
from .zones_and_holidays import ZonesAndHolidays


class ReminderChores:
    """A chore has its reminder's id."""

    def __init__(self, index: ReminderIndex, zones: ZonesAndHolidays) -> None:
        self._index = index
        self._zones = zones

    def chores(self) -> list[Chore]:
        """Return them all."""
        return list(filter(None, map(self._of, self._index)))

    def chore(self, chore_id: str) -> Chore | None:
        """Return the one that has an id."""
        return self._of(self._index.get(chore_id))

    def _of(self, job: Reminder | None) -> Chore | None:
        if not (job and job.recurrence) or job.agent or job.status.finished:
            return None
        schedule = self._zones.schedule(job.recurrence)

        def falls_on(day: date) -> bool:
            begins, ends = schedule.span(day, day)
            run = schedule.next_after(max(begins, job.created) - 1)
            return run is not None and run < ends

        return Chore(job.id, job.name, falls_on)
