"""Garbage in the panel: the week's collections, and the reminder's blueprint."""

from datetime import timedelta

from homeassistant.const import Platform

from ...runtime.household import Household
from ...runtime.views import Blueprint, Content, Json, Piece, changes_of, titles_of
from .const import CATEGORY, CONF_CREDIT
from .feeds import FEEDS
from .garbage import GARBAGE, local_today
from .reminders import GARBAGE_REMINDERS, Reminder
from .rules.model import Span

_REST_OF_WEEK = timedelta(6)


def _today(household: Household) -> Json:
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
            name
            for name, day in next_dates.items()
            if (day is None and not garbage.find(name).always_open) or name in in_doubt
        ],
    }


_REMINDER = Blueprint(
    "garbage_reminder",
    rank=10,
    entities={
        f"{reminder}_{platform}": (platform, f"garbage_{reminder}{ending}")
        for reminder in Reminder
        for platform, ending in ((Platform.TIME, "_time"), (Platform.SWITCH, ""))
    },
)
CONTENT = Content(
    pieces=(
        Piece("today", "garbage", _today, changes_of(GARBAGE)),
        Piece("first_run", "garbage", lambda household: titles_of(household, CATEGORY)),
    ),
    blueprints=(_REMINDER,),
)
