"""The reminders that are still to come on a day."""

from datetime import date, timedelta
from itertools import islice, takewhile

from homeassistant.util import dt as dt_util

from ...desk.notice import MAX_LABEL
from ...desk.recipient import local_time
from ...people.rotas import ROTAS, turn_line
from ...runtime.day import DayItem, DayKind
from ...runtime.household import Household
from ...text import spoken
from ...text.language import Language, Phrase, sentence
from .index import ReminderIndex
from .lines import cut
from .reminder import Reminder
from .workdays import Days
from .zones_and_holidays import ZonesAndHolidays

_AT = Phrase(
    ja="{day}は{when}に「{name}」のリマインダーがあります。",
    en="There is a reminder at {when} {day}: {name}",
)
_OFTEN = Phrase(
    ja="{day}は{when}から何度か「{name}」のリマインダーがあります。",
    en="There is a repeated reminder from {when} {day}: {name}",
)
_MOST_TIMES = 4


def _is_daily(reminder: Reminder) -> bool:
    runs = reminder.recurrence
    return (
        runs is not None
        and (runs.days, runs.every) == (Days.EVERY_DAY, 1)
        and all(each.endswith(" * * *") for each in runs.expressions)
    )


async def async_day(
    household: Household,
    index: ReminderIndex,
    zones: ZonesAndHolidays,
    day: date,
    language: Language,
) -> list[DayItem]:
    """Return one item for each reminder, with its times and whose turn it is."""
    now, rotas = dt_util.now(), household.get(ROTAS)
    start = dt_util.start_of_local_day(day).timestamp()
    end = dt_util.start_of_local_day(day + timedelta(1)).timestamp()
    on = spoken.near(day, now, language) or spoken.day(day, now, language)

    def runs_of(reminder: Reminder) -> list[float]:
        if (first := reminder.next) is None:
            return []
        if not reminder.recurrence:
            return [first] if first >= start else []
        runs = zones.schedule(reminder.recurrence).runs_after(max(start, first) - 1)
        return list(islice(takewhile(lambda at: at < end, runs), _MOST_TIMES + 1))

    def item_of(reminder: Reminder, runs: list[float]) -> DayItem:
        times = [local_time(each) for each in runs]
        clocks = [spoken.clock(each.time(), language) for each in times]
        name, often = cut(reminder.name, MAX_LABEL), len(runs) > _MOST_TIMES
        when = clocks[0] if often else spoken.listed(clocks, language)
        line = (_OFTEN if often else _AT)(language, day=on, when=when, name=name)
        text = sentence(line, language)
        turn = rotas.whose_turn(reminder.id, day) if rotas and reminder.is_job else None
        if turn:
            text += " " * (language != "ja") + turn_line(turn, language)
        return DayItem(
            DayKind.REMINDER,
            text,
            times[0],
            name,
            reminder.audience,
            reminder.shown_at,
            routine=not turn and _is_daily(reminder),
        )

    due = [each for each in index.due_by(end - 0.001) if not each.agent]
    found = await household.hass.async_add_executor_job(
        lambda: [(each, runs) for each in due if (runs := runs_of(each))]
    )
    return [item_of(*each) for each in found]
