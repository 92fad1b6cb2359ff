"""When a job runs, as a person would say it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise
import re

from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...text import spoken
from ...text.durations import say_duration
from ...text.language import Language, Phrase
from .schedule import Recurrence, Span, Unit
from .workdays import Days

_MOST_TIMES = 6
_MOST_BREAKS = 5

_DAYS = {
    Days.EVERY_DAY: Phrase(ja="毎日", en="every day"),
    Days.WEEKDAYS: Phrase(ja="月曜から金曜", en="on weekdays"),
    Days.WEEKENDS: Phrase(ja="毎週土日", en="on weekends"),
    Days.WORKING_DAYS: Phrase(ja="祝日を除く平日", en="on working days"),
    Days.REST_DAYS: Phrase(ja="土日と祝日", en="on days off"),
}
_EVERY = {
    Unit.DAYS: Phrase(ja="{count}日ごと", en="every {count} days"),
    Unit.WEEKS: Phrase(ja="{count}週間ごと", en="every {count} weeks"),
    Unit.MONTHS: Phrase(ja="{count}か月ごと", en="every {count} months"),
}
_YEARLY = Phrase(
    ja="毎年{day.month}月{day.day}日", en="every year on {day:%B} {day.day}"
)
_SOME_DAYS = Phrase(ja="決まった日", en="on set days")
_AT = Phrase(ja="{days}の{times}", en="{days} at {times}")
_PACE = Phrase(
    ja="{days}、{first}から{last}まで{step}ごと",
    en="{days} every {step} from {first} to {last}",
)
_MANY_TIMES = Phrase(ja="{days}、1日{count}回", en="{days}, {count} times a day")
_FROM = Phrase(ja="{day}から", en="starting {day}")
_UNTIL = Phrase(ja="{day}まで", en="until {day}")
_OFF = Phrase(ja="{when}は休み", en="but not {when}")
_OFF_DAYS = Phrase(ja="{first}から{last}まで", en="from {first} to {last}")


def _day(day: date, language: Language) -> str:
    now = dt_util.now()
    said = spoken.near(day, now, language) or spoken.day(day, now, language)
    return said.removeprefix("on ")


def moment_in_words(moment: float | None, language: Language) -> str:
    """Return a Unix time as it is said now."""
    return spoken.moment(local_time(moment or 0), dt_util.now(), language)


def _each_day(span: re.Match[str]) -> str:
    return ",".join(map(str, range(int(span[1]), int(span[2]) + 1)))


def _dates(fields: str, language: Language) -> str:
    """Return the last three fields of a cron expression in words."""
    dates, month, weekdays = fields.split()
    try:
        if weekdays == "*" and month == "*":
            numbers = [spoken.LAST if x == "L" else int(x) for x in dates.split(",")]
            return spoken.listed(
                [spoken.month_day(x, language) for x in numbers], language
            )
        if weekdays == "*":
            days = [date(2000, int(month), int(each)) for each in dates.split(",")]
            return spoken.listed([_YEARLY(language, day=x) for x in days], language)
        if dates == month == "*":
            spelled = re.sub(r"(\d)-(\d)(?![\d/])", _each_day, weekdays).split(",")
            named = [x.replace("L", "#-1").partition("#") for x in spelled]
            ranked = [((int(day) - 1) % 7, int(nth or 0)) for day, _, nth in named]
            return spoken.listed(spoken.weekdays(ranked, language), language)
    except ValueError:
        pass
    return _SOME_DAYS(language)


def _days(rule: Recurrence, fields: str, language: Language) -> str:
    said = [] if fields == "* * *" else [_dates(fields, language)]
    if rule.days is not Days.EVERY_DAY or not (
        said or (rule.unit is Unit.DAYS and rule.every > 1)
    ):
        said.append(_DAYS[rule.days](language))
    if rule.every > 1:
        pace = _EVERY[rule.unit](language, count=rule.every)
        plain = (x.replace("毎週", "").replace("毎月", "") for x in said)
        said = [pace, *(x.replace("every ", "on ", x != "every day") for x in plain)]
    return ("の" if language == "ja" else " ").join(said)


def _on_days(days: str, times: Sequence[timedelta], language: Language) -> str:
    said = [spoken.clock(time(*divmod(x.seconds // 60, 60)), language) for x in times]
    if len(times) <= _MOST_TIMES:
        return _AT(language, days=days, times=spoken.listed(said, language))
    step, *others = {later - earlier for earlier, later in pairwise(times)}
    if others:
        return _MANY_TIMES(language, days=days, count=len(times))
    hours, minutes = divmod(step.seconds // 60, 60)
    length = f"{hours}h " * bool(hours) + f"{minutes}m" * bool(minutes)
    pace = say_duration(length, japanese=language == "ja")
    return _PACE(language, days=days, first=said[0], last=said[-1], step=pace)


def _break(span: Span, language: Language) -> str:
    begins, ends = span
    first, last = (local_time(each).date() for each in (begins, ends - 1))
    if ends - begins <= 1:
        when = moment_in_words(begins, language)
    elif first == last:
        when = _day(first, language)
    else:
        first = max(first, dt_util.now().date())
        when = _OFF_DAYS(
            language, first=_day(first, language), last=_day(last, language)
        )
    return _OFF(language, when=when)


def schedule_in_words(rule: Recurrence, language: Language) -> str:
    """Return when a job runs, as a person would say it."""
    by_days: dict[str, list[str]] = defaultdict(list)
    for each in rule.expressions:
        by_days[each.split(maxsplit=2)[2]].append(each)
    now = dt_util.now()
    said = [
        _on_days(
            _days(rule, fields, language),
            Recurrence("; ".join(crons)).times_of_day(),
            language,
        )
        for fields, crons in by_days.items()
    ]
    start = date.fromisoformat(rule.start) if rule.start else now.date()
    if start > now.date() and rule.every == 1:
        said.append(_FROM(language, day=_day(start, language)))
    if rule.until:
        last = datetime.fromisoformat(rule.until)
        at = f" {spoken.clock(last.time(), language)}" if "T" in rule.until else ""
        said.append(_UNTIL(language, day=_day(last.date(), language) + at))
    ahead = [each for each in rule.breaks if each[1] > now.timestamp()]
    said += [_break(each, language) for each in ahead[:_MOST_BREAKS]]
    return ("、" if language == "ja" else ", ").join(said)
