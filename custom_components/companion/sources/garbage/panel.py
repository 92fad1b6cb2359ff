"""Garbage in the panel: the week's collections, and the reminder's blueprint."""

from datetime import date, timedelta

from ...desk.answers import async_name_of
from ...people.privacy import Viewer
from ...people.rotas import ROTAS
from ...runtime.household import Household
from ...runtime.views import (
    Blueprint,
    Content,
    Json,
    Piece,
    changes_of,
    excerpt,
    titles_of,
)
from ...text.language import Phrase
from ...text.spoken import written_day
from .const import CATEGORY, CONF_CREDIT, CONF_IMPORTED, CONF_KEY, CONF_RULE
from .feeds import FEEDS
from .garbage import GARBAGE, Garbage, local_today
from .reminders import GARBAGE_REMINDERS, Reminder
from .rules.model import Span
from .schedule import Category

_REST_OF_WEEK = timedelta(6)
_FEW_DATES = 6
_NEXT = Phrase(ja="次は{day}", en="Next on {day}")


async def _async_category(household: Household, category: Category, day: date) -> Json:
    put_out, rotas = household[GARBAGE_REMINDERS].put_out, household.get(ROTAS)
    out = category.id in put_out.on(day)
    deed = put_out.deed(day, category.id) if out else None
    turn = rotas.whose_turn(category.id, day) if rotas else None
    return {
        "name": category.name,
        "colour": category.colour,
        "note": household[GARBAGE].note_on(category, day),
        "deadline": category.deadline and f"{category.deadline:%H:%M}",
        "night": category.night,
        "turn": turn and turn.name,
        "paused": category.id in household.paused,
        "out": out,
        "at": deed and deed.at,
        "by": deed and await async_name_of(household, deed.by),
    }


async def _async_today(household: Household, _viewer: Viewer) -> Json:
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
    dateless = {x.name for x in garbage.categories if x.always_open or x.one_off}
    return {
        "days": [
            {
                "date": day.isoformat(),
                "in_days": (day - today).days,
                "done": not waiting(day),
                "categories": [
                    await _async_category(household, each, day)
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
            if (day is None and name not in dateless) or name in in_doubt
        ],
    }


def _in_short(garbage: Garbage, category: Category) -> str:
    """Return a rule or, for a long list of dates, the next one."""
    rule = category.rule
    listed = not rule.on and len(rule.dates) > _FEW_DATES
    if listed and (day := garbage.next_date(category)):
        language = garbage.household.language
        return _NEXT(language, day=written_day(day, language))
    return category.text


def _details(household: Household) -> list[tuple[str, str]]:
    """Return each category's rule, and the town that it was imported from."""
    garbage = household[GARBAGE]
    towns = {x.data[CONF_KEY]: x.title for x in household[FEEDS].subentries}
    rules = {each.id: _in_short(garbage, each) for each in garbage.categories}
    details = []
    for each in household.entry.get_subentries_of_type(CATEGORY):
        town = towns.get((each.data.get(CONF_IMPORTED) or {}).get(CONF_KEY))
        parts = filter(None, (town, rules.get(each.subentry_id, each.data[CONF_RULE])))
        details.append((each.subentry_id, excerpt(" · ".join(parts))))
    return details


_REMINDER = Blueprint(
    "garbage_reminder",
    rank=10,
    switches=tuple(f"garbage_{each}" for each in Reminder),
)
CONTENT = Content(
    pieces=(
        Piece("settings", "details", _details, changes_of(GARBAGE), blank=[]),
        Piece("today", "garbage", _async_today, changes_of(GARBAGE)),
        Piece("first_run", "garbage", lambda household: titles_of(household, CATEGORY)),
    ),
    blueprints=(_REMINDER,),
)
