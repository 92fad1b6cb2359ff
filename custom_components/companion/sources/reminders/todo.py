"""The one-shots as a to-do list."""

from datetime import date, datetime, time
from itertools import islice
from typing import override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.entity import EntityDescription
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.recipient import local_time
from ...part import Part
from ...translate import as_validation_error
from .book import Book
from .entities import BookEntity
from .reminder import Reminder, ReminderStatus
from .reminders import Reminders

TIME_FOR_A_DATE = time(9)
MOST_OF_A_STATUS = 250
# Core copies the whole list at each write, so a longer one is written once a second.
_WRITTEN_AT_ONCE = 50
# A missed reminder is still to be done.
_OPEN = (ReminderStatus.MISSED, ReminderStatus.ACTIVE, ReminderStatus.PAUSED)


class ReminderList(BookEntity, TodoListEntity):
    """An item's description, if it has one, is what is said; otherwise its summary."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    def __init__(self, part: Part, book: Book, reminders: Reminders) -> None:
        super().__init__(part, EntityDescription(key="reminders"), book)
        self._reminders = reminders
        self._later = Debouncer(
            part.hass, LOGGER, cooldown=1, immediate=False, function=self._refresh
        )

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._later.async_cancel)

    @override
    def _book_changed(self, reminder_id: str) -> None:
        if self._book.count(*ReminderStatus, jobs=False) > _WRITTEN_AT_ONCE:
            self._later.async_schedule_call()
        else:
            super()._book_changed(reminder_id)

    @property
    @override
    def state(self) -> int:
        return self._book.count(*_OPEN, jobs=False)

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        return [
            _item(reminder)
            for status in (*_OPEN, ReminderStatus.DONE)
            for reminder in islice(
                self._book.having(status, jobs=False), MOST_OF_A_STATUS
            )
        ]

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        message, title = _words(item)
        with as_validation_error():
            await self._reminders.async_set(message, _time(item.due), title=title)

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        reminders, (message, title) = self._reminders, _words(item)
        with as_validation_error():
            shown = _item(reminder := reminders.get(item.uid or ""))
            due = _time(item.due)
            moved = _minute(due) != _minute(_time(shown.due))
            await reminders.async_update(
                reminder.id, message, due if moved else None, title=title
            )
            if item.status != shown.status and item.status == TodoItemStatus.COMPLETED:
                await reminders.async_complete(reminder.id)
            elif item.status != shown.status or (moved and due is None):
                await reminders.async_reopen(reminder.id, undated=due is None)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        with as_validation_error():
            await self._reminders.async_cancel(*uids)


def _item(reminder: Reminder) -> TodoItem:
    done = reminder.status is ReminderStatus.DONE
    return TodoItem(
        uid=reminder.id,
        summary=reminder.name,
        description=reminder.message if reminder.title else None,
        status=TodoItemStatus.COMPLETED if done else TodoItemStatus.NEEDS_ACTION,
        due=local_time(int(reminder.due)) if reminder.due else None,
        completed=local_time(int(reminder.changed)) if done else None,
    )


def _words(item: TodoItem) -> tuple[str, str | None]:
    """Return an item's message and title."""
    if description := (item.description or "").strip():
        return description, item.summary
    return item.summary or "", None


def _time(due: date | None) -> datetime | None:
    if due is None or isinstance(due, datetime):
        return due
    return datetime.combine(due, TIME_FOR_A_DATE, dt_util.get_default_time_zone())


def _minute(when: datetime | None) -> float | None:
    """Return a time as the list's editor sends it back, without its seconds."""
    return when.timestamp() // 60 if when else None
