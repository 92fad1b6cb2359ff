"""Reminders as JSON, for actions and the panel."""

import time
from typing import Any

from ...desk.notice import Level
from ...runtime.household import Household
from ...runtime.local_time import local_iso
from .reminder import Reminder, ReminderStatus
from .reminders import Reminders


def recipient_names(household: Household) -> dict[str, str]:
    """Return the recipients' names by their ids."""
    return household.desk.names()


def held_by_pause(household: Household, reminder: Reminder) -> list[str]:
    """Return the names of those it is for whom a pause would keep from hearing it."""
    people = household.people
    if not people.paused or reminder.level is Level.URGENT:
        return []
    names = recipient_names(household)
    reached = {each: household.desk.reached([each]) for each in reminder.audience}
    return [
        names[x]
        for x, ids in reached.items()
        if ids and all(map(people.is_paused, ids))
    ]


def describe(reminder: Reminder, names: dict[str, str]) -> dict[str, Any]:
    """Return a reminder under the names of the fields that set it."""
    recurrence, run, ask = reminder.recurrence, reminder.last_run, reminder.ask
    at = None if recurrence else local_iso(reminder.due)
    coming = reminder.next
    return {
        "id": reminder.id,
        "message": reminder.message,
        "title": reminder.title,
        "status": str(reminder.status),
        "next": at if at and coming == reminder.due else local_iso(coming),
        "at": at,
        "cron": recurrence and recurrence.cron,
        "time_zone": recurrence and recurrence.time_zone,
        "days": recurrence and recurrence.days.value,
        "country": recurrence and recurrence.country,
        "every": recurrence and recurrence.every,
        "unit": recurrence and recurrence.unit.value,
        "start": recurrence and recurrence.start,
        "until": recurrence and recurrence.until,
        "breaks": [
            {"start": local_iso(begins), "end": local_iso(ends)}
            for begins, ends in (recurrence.breaks if recurrence else ())
            if ends > time.time()
        ],
        "level": str(reminder.level),
        "recipients": [names.get(each, each) for each in reminder.audience],
        "confirm": ask and ask.wait,
        "tell": [names.get(each, each) for each in (ask.tell if ask else ())],
        "owner": reminder.owner and names.get(reminder.owner),
        "temporary": reminder.temporary,
        "grace": reminder.grace,
        "if_missed": str(reminder.if_missed),
        "agent": reminder.agent,
        "failures": reminder.failures,
        "last_run": run
        and {"at": local_iso(run.at), "outcome": run.outcome.value, "error": run.error},
    }


def summarise(
    reminders: Reminders, limit: int, names: dict[str, str]
) -> dict[str, Any]:
    """Return the count of each status, and the next and the latest reminders."""
    upcoming = reminders.find(ReminderStatus.ACTIVE, limit=limit)
    return {
        **{status.value: reminders.count(status) for status in ReminderStatus},
        "upcoming": [describe(each, names) for each in upcoming],
        "recent": [describe(each, names) for each in reminders.recent(limit)],
    }
