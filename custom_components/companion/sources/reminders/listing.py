"""The panel's list of reminders, with what its form needs to change each."""

from ...runtime.household import Household
from ...runtime.views import Json, View, changes_of
from .administration import ADMINISTERED_REMINDERS
from .describe import describe, held_by_pause
from .reminder import WAITING, Reminder, ReminderStatus
from .reminders import REMINDERS
from .schedule import MOST_EXPRESSIONS, Recurrence
from .schedule_words import schedule_in_words


def _repeat(rule: Recurrence | None) -> Json:
    if rule is None:
        return {"in_words": None, "times": None, "dates": None}
    dates, *others = {each.split(maxsplit=2)[2] for each in rule.expressions}
    times = rule.times_of_day()
    # The picker has one set of dates, and writes an expression for each time.
    fits = not others and len(times) <= MOST_EXPRESSIONS
    clock = [f"{x.seconds // 3600:02}:{x.seconds // 60 % 60:02}" for x in times]
    return {
        "in_words": {each: schedule_in_words(rule, each) for each in ("ja", "en")},
        "times": clock if fits else None,
        "dates": dates if fits else None,
    }


def _row(reminder: Reminder) -> Json:
    # Without names, people and recipients are given by id.
    return describe(reminder, {}) | _repeat(reminder.recurrence)


async def _async_read(household: Household, limit: int) -> Json:
    reminders = household[ADMINISTERED_REMINDERS]
    # The paused come first, since nothing else shows them.
    found = reminders.find(ReminderStatus.PAUSED, ReminderStatus.ACTIVE, limit=limit)
    held = {each.id: held_by_pause(household, each) for each in found}
    return {
        "reminders": await household.hass.async_add_executor_job(
            lambda: [_row(each) | {"held_for": held[each.id]} for each in found]
        ),
        "count": reminders.count(*WAITING),
        "names": household.desk.names(),
    }


VIEW = View(_async_read, changes_of(REMINDERS))
