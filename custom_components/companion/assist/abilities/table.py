"""Every ability, under the name by which the grammar asks for it."""

from collections.abc import Awaitable, Callable

from . import garbage, garbage_changes, garbage_reminders, heat, notices, reminders

type Ability = Callable[..., Awaitable[str]]

ABILITIES: dict[str, Ability] = {
    "garbage_on": garbage.async_on,
    "garbage_next": garbage.async_next,
    "garbage_item": garbage.async_item,
    "garbage_set": garbage_changes.async_set,
    "garbage_how_to_set": garbage_changes.async_how_to_set,
    "garbage_remove": garbage_changes.async_remove,
    "garbage_list": garbage_reminders.async_list,
    "garbage_done": garbage_reminders.async_done,
    "garbage_waiting": garbage_reminders.async_waiting,
    "garbage_reminders": garbage_reminders.async_reminders,
    "garbage_set_reminders": garbage_reminders.async_set_reminders,
    "garbage_which_reminder": garbage_reminders.async_which_reminder,
    "heat": heat.async_heat,
    "reminder_set": reminders.async_set,
    "reminder_ask_time": reminders.async_ask_time,
    "reminder_list": reminders.async_list,
    "reminder_change": reminders.async_change,
    "reminder_snooze": reminders.async_snooze,
    "ask_day": reminders.async_ask_day,
    "missed": notices.async_missed,
    "repeat": notices.async_repeat,
    "faults": notices.async_faults,
    "investigate": notices.async_investigate,
    "acknowledge": notices.async_acknowledge,
    "hush": notices.async_hush,
    "unhush": notices.async_unhush,
}
