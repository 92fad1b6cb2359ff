"""Today: collections, heat, open faults and the next reminders."""

from datetime import timedelta
from itertools import islice

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..runtime.household import Household
from ..sources.alerts.faults import describe as describe_fault
from ..sources.garbage.const import CONF_CREDIT
from ..sources.garbage.feeds import FEEDS
from ..sources.garbage.garbage import GARBAGE, local_today
from ..sources.garbage.reminders import GARBAGE_REMINDERS
from ..sources.garbage.rules.model import Span
from ..sources.heat.heat import HEAT
from ..sources.heat.wbgt import Band
from ..sources.reminders.describe import describe, recipient_names
from ..sources.reminders.reminder import ReminderStatus
from ..sources.reminders.reminders import REMINDERS
from .view import Json, Sources, View, excerpt

FAULTS_LISTED = 20
REMINDERS_LISTED = 8
_REST_OF_WEEK = timedelta(6)


def _garbage(household: Household) -> Json:
    """Return this week's collections, and the next of each category beyond it."""
    garbage, today = household[GARBAGE], local_today()
    waiting = household[GARBAGE_REMINDERS].waiting
    week = Span(today, today + _REST_OF_WEEK)
    next_dates = {each.name: garbage.next_date(each) for each in garbage.categories}
    days = {*garbage.schedule.between(week), *filter(None, next_dates.values())}
    in_doubt = {
        each.name
        for offset in range(_REST_OF_WEEK.days + 1)
        for each in garbage.on(today + timedelta(offset)).unknown
    }
    return {
        "days": [
            {
                "date": day.isoformat(),
                "in_days": (day - today).days,
                "done": not waiting(day),
                "categories": [
                    {"name": each.name, "colour": each.colour, "note": each.note}
                    for each in garbage.on(day).collected
                ],
            }
            for day in sorted(days)
        ],
        "credits": [
            credit
            for feed in household[FEEDS].subentries
            if (credit := feed.data.get(CONF_CREDIT))
        ],
        "unknown": [
            name for name, day in next_dates.items() if day is None or name in in_doubt
        ],
    }


def _heat(household: Household) -> Json:
    summary, registry = household[HEAT].summary(), er.async_get(household.hass)
    for watch in (*summary["places"], *summary["rooms"]):
        watch["entity_id"] = registry.async_get_entity_id(
            Platform.SENSOR, DOMAIN, f"{watch['id']}_wbgt"
        )
    return summary | {"bands": [{"key": band.key, "from": int(band)} for band in Band]}


def _faults(household: Household) -> Json:
    faults = household.desk.faults.open
    return {
        "count": len(faults),
        "newest": [
            describe_fault(fault) | {"text": excerpt(fault.text)}
            for fault in islice(reversed(faults.values()), FAULTS_LISTED)
        ],
    }


def _reminders(household: Household) -> Json:
    reminders, names = household[REMINDERS], recipient_names(household)
    return {
        "count": reminders.count(ReminderStatus.ACTIVE),
        "next": [
            describe(each, names) | {"message": excerpt(each.message)}
            for each in reminders.find(ReminderStatus.ACTIVE, limit=REMINDERS_LISTED)
        ],
        "entity_id": er.async_get(household.hass).async_get_entity_id(
            Platform.TODO, DOMAIN, f"{household.entry.entry_id}_reminders"
        ),
    }


async def _async_read(household: Household) -> Json:
    """Return each card, or None for one whose feature could not start."""
    return {
        "garbage": _garbage(household) if household.all(GARBAGE) else None,
        "heat": _heat(household) if household.all(HEAT) else None,
        "faults": _faults(household),
        "reminders": _reminders(household) if household.all(REMINDERS) else None,
    }


def _sources(household: Household) -> Sources:
    return (
        *(each.changed for each in household.all(GARBAGE)),
        *(each.changed for each in household.all(HEAT)),
        household.desk.faults.changed,
        *(each.changed for each in household.all(REMINDERS)),
    )


VIEWS = {"today": View(_async_read, _sources)}
