"""All the reminders, kept in order so that the next one is known at once."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
import heapq
from itertools import takewhile
import math
import secrets
import time

from ...runtime.listeners import Listeners
from ...storage.journal import Journal, NotRecordedError
from ...storage.stored_dict import StoredDict
from .reminder import WAITING, Reminder, ReminderStatus

KEEP_FINISHED_DAYS = 30
KEEP_FINISHED = 10_000
# More than one, so that a backlog shrinks; few, so that a change stays quick.
_DROPPED_AT_ONCE = 20
_ID_LENGTH = 6
# Without the letters and digits that are mistaken for each other.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz"
_ID_CHARACTERS = _ID_LETTERS + "23456789"

# Its rank, a serial number, and the reminder.
type _Entry = tuple[float, int, Reminder]


class ReminderIndex:
    """The stored reminders, sorted by status and time."""

    def __init__(self, journal: Journal, stored: StoredDict) -> None:
        self._journal = journal
        self._stored = stored
        # By status and `is_job`: the soonest first, or the last finished first.
        self._sections: dict[tuple[ReminderStatus, bool], list[_Entry]]
        self._sections = defaultdict(list)
        self._entries: dict[str, _Entry] = {}
        self._indexed = 0
        # Those that not everyone may see are among these.
        self.guarded: dict[str, Reminder] = {}
        # Gets the id of a reminder that was added, changed or removed.
        self.changed: Listeners[[str]] = Listeners()
        for reminder in sorted(stored.values(), key=lambda each: each.created):
            self._index(reminder)

    def __iter__(self) -> Iterator[Reminder]:
        return iter(self._stored.values())

    def get(self, reminder_id: str) -> Reminder | None:
        """Return the reminder with an id."""
        reminder: Reminder | None = self._stored.get(reminder_id)
        return reminder

    def new_id(self) -> str:
        """Return a free id. Its first letter keeps YAML from reading a number."""
        while True:
            rest = (secrets.choice(_ID_CHARACTERS) for _ in range(_ID_LENGTH - 1))
            if (new := secrets.choice(_ID_LETTERS) + "".join(rest)) not in self._stored:
                return new

    def count(self, *statuses: ReminderStatus, jobs: bool | None = None) -> int:
        """Return how many have one of the statuses."""
        return sum(len(each) for s in statuses for each in self._sections_of(s, jobs))

    def having(
        self, *statuses: ReminderStatus, jobs: bool | None = None
    ) -> Iterator[Reminder]:
        """Yield each status's reminders in order. Change nothing meanwhile."""
        for status in statuses:
            for _, _, reminder in heapq.merge(*self._sections_of(status, jobs)):
                yield reminder

    def due_by(self, moment: float) -> Iterator[Reminder]:
        """Yield the active reminders that are due by a moment, soonest first."""
        active = self.having(ReminderStatus.ACTIVE)
        return takewhile(lambda each: (each.due or math.inf) <= moment, active)

    def by_last_run(self) -> Iterator[Reminder]:
        """Yield those that have run, the latest first."""
        runs = [(each.last_run.at, each.id, each) for each in self if each.last_run]
        return (each for _, _, each in sorted(runs, reverse=True))

    def first(self) -> Reminder | None:
        """Return the reminder that fires next."""
        return next(self.having(ReminderStatus.ACTIVE), None)

    def temporary_for(self, audience: Iterable[str]) -> str | None:
        """Return the id of the temporary reminder that waits for an audience."""
        wanted = set(audience)
        waiting = (each for each in self if each.temporary and each.status in WAITING)
        return next((each.id for each in waiting if set(each.audience) == wanted), None)

    def put(self, reminder: Reminder) -> None:
        """Store a reminder with the next commit."""
        self._set(reminder.id, replace(reminder, changed=time.time()))
        if reminder.status.finished:
            self._drop_old(self._sections[reminder.status, reminder.is_job])

    async def async_change(self, changes: Mapping[str, Reminder | None]) -> None:
        """Store reminders, or remove those given as None: on disk, or not at all."""
        before = {reminder_id: self.get(reminder_id) for reminder_id in changes}
        for reminder_id, reminder in changes.items():
            if reminder:
                self.put(reminder)
            else:
                self._set(reminder_id, None)
        made = {reminder_id: self.get(reminder_id) for reminder_id in changes}
        try:
            await self._journal.async_commit()
        except NotRecordedError:
            for reminder_id, reminder in before.items():
                if self.get(reminder_id) is made[reminder_id]:
                    self._set(reminder_id, reminder)
            raise

    def _sections_of(
        self, status: ReminderStatus, jobs: bool | None
    ) -> list[list[_Entry]]:
        sorts = (False, True) if jobs is None else (jobs,)
        return [self._sections[status, is_job] for is_job in sorts]

    def _set(self, reminder_id: str, reminder: Reminder | None) -> None:
        if earlier := self.get(reminder_id):
            section = self._sections[earlier.status, earlier.is_job]
            del section[bisect_left(section, self._entries.pop(reminder_id)[:2])]
            self.guarded.pop(reminder_id, None)
        if reminder:
            self._stored[reminder_id] = reminder
            self._index(reminder)
        elif earlier:
            del self._stored[reminder_id]
        self.changed(reminder_id)

    def _index(self, reminder: Reminder) -> None:
        if reminder.audience or reminder.agent:
            self.guarded[reminder.id] = reminder
        finished = reminder.status.finished
        rank = -reminder.changed if finished else reminder.due or math.inf
        # Those with the same time fire in the order in which they were set.
        self._indexed += 1
        self._entries[reminder.id] = entry = (rank, self._indexed, reminder)
        insort(self._sections[reminder.status, reminder.is_job], entry)

    def _drop_old(self, finished: list[_Entry]) -> None:
        oldest_kept = time.time() - KEEP_FINISHED_DAYS * 86400
        for rank, _, reminder in reversed(finished[-_DROPPED_AT_ONCE:]):
            # A missed one is still to be done, however much time the clock claims.
            aged = -rank < oldest_kept and reminder.status is ReminderStatus.DONE
            if aged or len(finished) > KEEP_FINISHED:
                self._set(reminder.id, None)
