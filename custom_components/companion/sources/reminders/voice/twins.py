"""The reminder that is there already, when the same is asked for again."""

from dataclasses import replace
from datetime import datetime

from ..reminder import Reminder, ReminderStatus
from ..reminders import Details, Reminders, When
from ..schedule import Recurrence
from .finding import MOST_SEARCHED


async def async_twin(
    reminders: Reminders, message: str, when: When, details: Details
) -> Reminder | None:
    """Return the reminder that says just this, to the same people, at just then."""
    alike = [
        each
        for each in reminders.find(ReminderStatus.ACTIVE, limit=MOST_SEARCHED)
        if each.message == message and replace(each, **details) == each
    ]
    if isinstance(when, datetime):
        once = (each for each in alike if not each.recurrence)
        return next((each for each in once if each.next == when.timestamp()), None)
    if not (alike and isinstance(when, Recurrence)):
        return None
    rule, (first,) = await reminders.async_preview(when, 1)
    for each in alike:
        # Rules that began on different days are the same if they next run together.
        old = each.recurrence and replace(each.recurrence, start=rule.start)
        if old and _plain(old) == _plain(rule) and each.next == first.timestamp():
            return each
    return None


def _plain(rule: Recurrence) -> Recurrence:
    return replace(rule, breaks=(), or_month_end=False)
