"""The reminders' actions."""

from collections.abc import Awaitable, Callable
from enum import StrEnum

import probatio

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ...desk.actions import NAMES
from ...people.privacy import Viewer
from ...runtime.feature import Action
from ...runtime.household import Household
from ...runtime.permissions import Right
from ...runtime.validators import duration, one_of
from ...text.errors import InputError
from .administration import ADMINISTERED_REMINDERS
from .describe import describe, recipient_names, summarise
from .fields import (
    CRON,
    RECURRENCE_FIELDS,
    REMINDER_FIELDS,
    async_read_when,
    read_day,
    read_details,
    read_recurrence,
)
from .reminder import Reminder, ReminderStatus
from .reminders import MAX_WAITING, REMINDERS, SNOOZE, Reminders
from .schedule import Recurrence


class Sort(StrEnum):
    """Which one-shots to clear."""

    ALL = "all"
    TEMPORARY = "temporary"
    LASTING = "lasting"


_ID: VolDictType = {probatio.Required("id"): cv.string}
_FEW = probatio.All(probatio.Coerce(int), probatio.Range(1, 100))


async def _async_reminders(household: Household, call: ServiceCall) -> Reminders:
    """Return what the caller may use. As in core, an automation is an administrator."""
    viewer = await Viewer.async_calling(household, call.context)
    if viewer.sees_all:
        return household[ADMINISTERED_REMINDERS]
    return household[REMINDERS].seen_by(viewer)


def _on_one(
    name: str,
    act: Callable[[Reminders, Household, ServiceCall], Awaitable[Reminder]],
    fields: VolDictType,
) -> Action:
    """Return an action that answers with the reminder that it made or changed."""

    async def run(household: Household, call: ServiceCall) -> ServiceResponse:
        reminder = await act(await _async_reminders(household, call), household, call)
        return describe(reminder, recipient_names(household))

    return Action(name, run, fields, needs=Right.CONTROL)


async def _async_set(
    reminders: Reminders, household: Household, call: ServiceCall
) -> Reminder:
    if (
        when := await async_read_when(reminders, call.data, household.entry.options)
    ) is None:
        raise InputError("reminder_one_time")
    details = read_details(household.desk, call.data)
    return await reminders.async_set(call.data["message"], when, **details)


async def _async_update(
    reminders: Reminders, household: Household, call: ServiceCall
) -> Reminder:
    data = call.data
    before = reminders.get(data["id"])
    when = await async_read_when(
        reminders, data, household.entry.options, before.recurrence
    )
    details = read_details(household.desk, data, before.ask)
    return await reminders.async_update(
        data["id"], data.get("message"), when, **details
    )


async def _async_pause(
    reminders: Reminders, household: Household, call: ServiceCall
) -> Reminder:
    start, until = call.data.get("start"), call.data.get("until")
    if until:
        first = read_day(start) if start else None
        return await reminders.async_pause_for(call.data["id"], first, read_day(until))
    if start:
        raise InputError("reminder_pause_needs_end")
    return await reminders.async_pause(call.data["id"])


async def _async_complete(
    reminders: Reminders, _household: Household, call: ServiceCall
) -> Reminder:
    reminder = reminders.get(call.data["id"])
    if not call.data["undo"]:
        return await reminders.async_complete(reminder.id)
    if not reminder.status.finished:
        return reminder
    return await reminders.async_reopen(reminder.id)


async def _async_snooze(
    reminders: Reminders, household: Household, call: ServiceCall
) -> Reminder:
    reminder_id = call.data.get("id")
    if reminder_id is None:
        reminder_id = reminders.last_fired(_recipient(household, call)).id
    return await reminders.async_snooze(reminder_id, call.data.get("delay", SNOOZE))


def _recipient(household: Household, call: ServiceCall) -> str | None:
    if "recipient" not in call.data:
        return None
    return household.desk.find_recipients([call.data["recipient"]])[0]


async def _async_run(household: Household, call: ServiceCall) -> None:
    await (await _async_reminders(household, call)).async_run(call.data["id"])


async def _async_delete(household: Household, call: ServiceCall) -> None:
    await (await _async_reminders(household, call)).async_cancel(*call.data["id"])


async def _async_clear(household: Household, call: ServiceCall) -> ServiceResponse:
    reminders, sort = await _async_reminders(household, call), call.data["which"]
    cleared = await reminders.async_clear(
        temporary=None if sort is Sort.ALL else sort is Sort.TEMPORARY,
        recipient_id=_recipient(household, call),
    )
    return {"cleared": cleared}


async def _async_get(household: Household, call: ServiceCall) -> ServiceResponse:
    reminder = (await _async_reminders(household, call)).get(call.data["id"])
    return describe(reminder, recipient_names(household))


async def _async_list(household: Household, call: ServiceCall) -> ServiceResponse:
    names = recipient_names(household)
    found = (await _async_reminders(household, call)).find(
        *dict.fromkeys(call.data["status"]),
        recipient_id=_recipient(household, call),
        limit=call.data.get("limit"),
    )
    described = await household.hass.async_add_executor_job(
        lambda: [describe(each, names) for each in found]
    )
    return {"reminders": list(described)}


async def _async_summary(household: Household, call: ServiceCall) -> ServiceResponse:
    names = recipient_names(household)
    return summarise(await _async_reminders(household, call), call.data["limit"], names)


async def _async_preview(household: Household, call: ServiceCall) -> ServiceResponse:
    recurrence, times = await household[REMINDERS].async_preview(
        read_recurrence(call.data, Recurrence(call.data["cron"])), call.data["count"]
    )
    return {
        "cron": recurrence.cron,
        "time_zone": recurrence.time_zone or household.hass.config.time_zone,
        "next": [each.isoformat() for each in times],
    }


async def _async_hand_over(household: Household, call: ServiceCall) -> ServiceResponse:
    reminders, data = household[ADMINISTERED_REMINDERS], call.data
    audience = household.desk.find_recipients(data["recipients"])
    if data["context_only"]:
        await reminders.async_add_context(data["message"], audience)
        return {"id": None, "answer": None}
    notice_id, answer = await reminders.async_hand_over(
        data["message"], data["agent"], audience
    )
    return {"id": notice_id, "answer": answer}


ACTIONS = (
    _on_one(
        "set_reminder",
        _async_set,
        {probatio.Required("message"): cv.string, **REMINDER_FIELDS},
    ),
    _on_one(
        "update_reminder",
        _async_update,
        {**_ID, probatio.Optional("message"): cv.string, **REMINDER_FIELDS},
    ),
    _on_one(
        "pause_reminder",
        _async_pause,
        {
            **_ID,
            probatio.Optional("start"): probatio.Maybe(cv.string),
            probatio.Optional("until"): probatio.Maybe(cv.string),
        },
    ),
    _on_one(
        "complete_reminder",
        _async_complete,
        {**_ID, probatio.Optional("undo", default=False): cv.boolean},
    ),
    _on_one("skip_reminder", lambda r, _, call: r.async_skip(call.data["id"]), _ID),
    _on_one("resume_reminder", lambda r, _, call: r.async_resume(call.data["id"]), _ID),
    _on_one(
        "snooze_reminder",
        _async_snooze,
        {
            probatio.Optional("id"): cv.string,
            probatio.Optional("delay"): duration,
            probatio.Optional("recipient"): cv.string,
        },
    ),
    Action("run_reminder", _async_run, _ID, SupportsResponse.NONE, needs=Right.CONTROL),
    Action(
        "delete_reminder",
        _async_delete,
        {probatio.Required("id"): NAMES},
        SupportsResponse.NONE,
        needs=Right.CONTROL,
    ),
    Action(
        "clear_reminders",
        _async_clear,
        {
            probatio.Optional("which", default=Sort.ALL): one_of(Sort),
            probatio.Optional("recipient"): cv.string,
        },
        needs=Right.CONTROL,
    ),
    Action("get_reminder", _async_get, _ID, SupportsResponse.ONLY, needs=Right.READ),
    Action(
        "list_reminders",
        _async_list,
        {
            probatio.Optional("status", default=list): probatio.All(
                cv.ensure_list, [one_of(ReminderStatus)]
            ),
            probatio.Optional("recipient"): cv.string,
            probatio.Optional("limit"): probatio.All(
                probatio.Coerce(int), probatio.Range(1, MAX_WAITING)
            ),
        },
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
    Action(
        "get_reminder_summary",
        _async_summary,
        {probatio.Optional("limit", default=5): _FEW},
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
    Action(
        "preview_cron",
        _async_preview,
        {
            probatio.Required("cron"): CRON,
            probatio.Optional("count", default=5): _FEW,
            **RECURRENCE_FIELDS,
        },
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
    Action(
        "hand_over",
        _async_hand_over,
        {
            probatio.Required("message"): cv.string,
            probatio.Optional("agent", default=HOME_ASSISTANT_AGENT): cv.string,
            probatio.Optional("recipients", default=list): NAMES,
            probatio.Optional("context_only", default=False): cv.boolean,
        },
    ),
)
