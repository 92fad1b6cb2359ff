"""Telling a recipient who was out of reach of the run that it never got."""

from contextlib import suppress

from ...desk.notice import Kind, Notice
from ...desk.record import Record, State
from ...runtime.part import Part
from ...storage.journal import NotRecordedError
from . import lines
from .index import ReminderIndex
from .reminder import TOPIC_PREFIX

_LOOKED_BACK = 200


class Undelivered:
    """Puts an apology, which waits for as long as it takes, in a lost run's place."""

    def __init__(self, part: Part, book: ReminderIndex) -> None:
        self._part = part
        self._desk = part.household.desk
        self._book = book

    def start(self) -> None:
        """Follow the desk until the part stops."""
        self._part.on_stop(self._desk.changed.add(self._check))
        if next(self._book.by_last_run(), None):
            self._part.create_task(self._async_look_back(), "reminders undelivered")

    async def _async_look_back(self) -> None:
        """Find the runs that went stale before this started."""
        with suppress(NotRecordedError):
            recent = await self._desk.history.async_page(
                _LOOKED_BACK, kind=Kind.REMINDER
            )
            for record in recent:
                self._check(record)

    def _check(self, record: Record) -> None:
        notice = record.notice
        if not (notice.due and notice.chosen_time) or record.acknowledged:
            return
        reminder = self._book.get((notice.topic or "").removeprefix(TOPIC_PREFIX))
        run = reminder.last_run if reminder else None
        # A later run stands for this one.
        if not (reminder and run and notice.key == reminder.key(run.at)):
            return
        for delivery in record.deliveries:
            lost = delivery.state in (State.EXPIRED, State.FAILED)
            if lost and delivery.recipient in self._desk.recipients:
                language = self._part.household.language
                apology = Notice(
                    kind=Kind.REMINDER,
                    text=lines.missed(reminder, run.at, run.at, language),
                    key=f"{notice.key}:undelivered:{delivery.recipient}",
                    topic=reminder.undelivered_topic,
                    audience=(delivery.recipient,),
                    holds=True,
                    reword=False,
                )
                self._part.create_task(self._async_post(apology), "reminder apology")

    async def _async_post(self, apology: Notice) -> None:
        # The journal has raised its own repair, and the next start tries again.
        with suppress(NotRecordedError):
            await self._desk.async_post(apology)
