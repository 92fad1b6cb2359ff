"""The one-shots as a to-do list."""

from datetime import datetime, timedelta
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
from ...runtime.part import Part
from ...runtime.translate import as_validation_error
from ...runtime.written_times import async_prepare_times, typed
from ...text.language import Language, Phrase
from .entities import ReminderEntity
from .hours import hours_of
from .index import ReminderIndex
from .items import is_moved, time_of, words
from .reminder import Reminder, ReminderStatus
from .reminders import Reminders, When
from .schedule import recurrence_of

# Core copies the whole list on the event loop, so it shows only so many of each status.
SHOWN = {
    ReminderStatus.MISSED: 100,
    ReminderStatus.ACTIVE: 1000,
    ReminderStatus.PAUSED: 250,
    ReminderStatus.DONE: 100,
}
# A longer list is written once a second.
_WRITTEN_AT_ONCE = 50
# A missed reminder is still to be done.
_OPEN = (ReminderStatus.MISSED, ReminderStatus.ACTIVE, ReminderStatus.PAUSED)
_NO_TIME = Phrase(
    ja="⏸ 日時を入れるまで、お知らせしません。",
    en="⏸ It will not be said until it has a time.",
)
_PAUSED = Phrase(ja="⏸ 一時停止中です。", en="⏸ It is paused.")


class ReminderList(ReminderEntity, TodoListEntity):
    """An item's summary is said, and then any description."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    def __init__(self, part: Part, index: ReminderIndex, reminders: Reminders) -> None:
        super().__init__(part, EntityDescription(key="reminders"), index)
        self._reminders = reminders
        self._household = part.household
        self._later = Debouncer(
            part.hass, LOGGER, cooldown=1, immediate=False, function=self._refresh
        )

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self._later.async_cancel)

    @override
    def _index_changed(self, reminder_id: str) -> None:
        if self._index.count(*ReminderStatus, jobs=False) > _WRITTEN_AT_ONCE:
            self._later.async_schedule_call()
        else:
            super()._index_changed(reminder_id)

    @property
    @override
    def state(self) -> int:
        return self._reminders.count(*_OPEN, jobs=False)

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        language = self._household.language
        return [
            _item(each, language)
            for status, most in SHOWN.items()
            for each in self._reminders.find(status, jobs=False, limit=most)
        ]

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        summary = item.summary or ""
        when: When | None = time_of(item.due)
        await async_prepare_times(self.hass)
        hours = hours_of(self._household.entry.options)
        if when is None and (split := typed.split_time(summary, dt_util.now(), hours)):
            summary, read = split
            when = (
                read if isinstance(read, datetime | timedelta) else recurrence_of(read)
            )
        message, title = words(summary, item.description)
        with as_validation_error():
            await self._reminders.async_set(message, when, title=title, says_title=True)

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        reminders = self._reminders
        message, title = words(item.summary, _without_note(item.description or ""))
        with as_validation_error():
            reminder = reminders.get(item.uid or "")
            shown = _item(reminder, self._household.language)
            due = time_of(item.due)
            moved = is_moved(reminder.due, due)
            await reminders.async_update(
                reminder.id,
                message,
                due if moved else None,
                title=title,
                says_title=reminder.says_title or not reminder.title,
            )
            if item.status != shown.status and item.status == TodoItemStatus.COMPLETED:
                await reminders.async_complete(reminder.id)
            elif item.status != shown.status or (moved and due is None):
                await reminders.async_reopen(reminder.id, undated=due is None)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        with as_validation_error():
            await self._reminders.async_cancel(*uids)


def _without_note(description: str) -> str:
    for note in (_NO_TIME, _PAUSED):
        description = description.replace(note("ja"), "").replace(note("en"), "")
    return description


def _item(reminder: Reminder, language: Language) -> TodoItem:
    lines = [reminder.message] if reminder.title else []
    if reminder.status is ReminderStatus.PAUSED:
        lines.insert(0, (_PAUSED if reminder.due else _NO_TIME)(language))
    done = reminder.status is ReminderStatus.DONE
    return TodoItem(
        uid=reminder.id,
        summary=reminder.name,
        description="\n".join(lines) or None,
        status=TodoItemStatus.COMPLETED if done else TodoItemStatus.NEEDS_ACTION,
        due=local_time(int(reminder.due)) if reminder.due else None,
        completed=local_time(int(reminder.changed)) if done else None,
    )
